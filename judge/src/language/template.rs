//! LeetCode's template for a signature. This file decides what a template has, and each language's
//! [`Style`] says how it is written.

use judge_core::model::{Nodes, Shape};
use judge_core::problem::{Collection, Form, Method, Parameter, Signature, Site};

use super::Language;

pub struct Style {
    /// This language's spelling of a name that the signature has.
    pub spell: fn(&Signature, &str) -> String,
    /// A function up to its body.
    pub header: fn(&Function) -> String,
    /// A whole function, which only says that it is not implemented.
    pub definition: fn(&Function) -> String,
    /// Puts the functions into their class, if the language has one for them.
    pub enclose: fn(&Signature, &str) -> String,
    /// The lines that this code needs before it.
    pub imports: fn(&str) -> String,
    /// A field of a node, with its type.
    pub field: fn(&str, Shape) -> String,
    /// The expression that makes a node. `$` stands for its class.
    pub new_node: &'static str,
    /// The name of the class of these nodes.
    pub class_of_nodes: fn(Nodes) -> &'static str,
}

/// One function that the person has to write.
pub struct Function<'a> {
    pub signature: &'a Signature<'a>,
    /// As the language spells it. A constructor has the name of its class.
    pub name: String,
    pub is_constructor: bool,
    pub parameters: Vec<Parameter>,
    pub result: Option<Shape>,
    pub result_collection: Collection,
}

/// An empty attempt.
pub fn attempt(language: &Language, signature: &Signature) -> String {
    let style = language.style;
    let definitions = Vec::from_iter(functions(style, signature).iter().map(style.definition));
    let code = (style.enclose)(signature, &definitions.join("\n"));
    let comments = kinds_of_node(signature).into_iter().map(|own| describe(language, own));
    let mut parts = vec![(style.imports)(&code)];
    parts.extend(comments.chain([code]));
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}

/// One line for a method, and several for a class.
pub fn declaration(language: &Language, signature: &Signature) -> String {
    let style = language.style;
    let headers = Vec::from_iter(functions(style, signature).iter().map(style.header)).join("\n");
    match signature.class() {
        Some(_) => (style.enclose)(signature, &format!("{headers}\n")).trim_end().into(),
        None => headers,
    }
}

/// The name of the class that holds the functions.
pub fn class_name(signature: &Signature) -> &'static str {
    signature.class().map_or("Solution", |class| class.name)
}

pub fn indented(code: &str) -> String {
    let indent = |line: &str| if line.is_empty() { "\n".into() } else { format!("    {line}\n") };
    code.lines().map(indent).collect()
}

/// A function whose body is one statement in braces.
pub fn with_body(header: &str, statement: &str) -> String {
    format!("{header} {{\n    {statement}\n}}\n")
}

/// Whether this is a list such as `neighbors`, none of whose nodes is null.
pub fn is_list_of_links(shape: Shape) -> bool {
    matches!(shape, Shape::List(Shape::Node(nodes)) if nodes.class == Nodes::UNKNOWN.class)
}

fn functions<'a>(style: &Style, signature: &'a Signature) -> Vec<Function<'a>> {
    let of_class = |method: &Method| Function {
        signature,
        name: (style.spell)(signature, method.name),
        is_constructor: false,
        parameters: method.parameters.into(),
        result: method.result,
        result_collection: Collection::Usual,
    };
    match signature.form {
        Form::Series(class) => {
            let name = class.name.into();
            let constructor =
                Function { name, is_constructor: true, ..of_class(&class.constructor) };
            [constructor].into_iter().chain(class.methods.iter().map(of_class)).collect()
        }
        // There is nothing to write in its constructor.
        Form::RoundTrip(class) => {
            class.methods.iter().map(of_class).map(with_text_as_code).collect()
        }
        Form::OneCall | Form::Prefix(_) => vec![Function {
            signature,
            name: match signature.site {
                Site::File => signature.method.into(),
                _ => (style.spell)(signature, signature.method),
            },
            is_constructor: false,
            parameters: signature.passed(),
            result: signature.result(),
            result_collection: signature.answer_collection,
        }],
    }
}

/// A job may let an encoder return null too, but its template has a string.
fn with_text_as_code(mut function: Function) -> Function {
    let shapes = function.parameters.iter_mut().map(|own| &mut own.shape);
    for shape in shapes.chain(&mut function.result).filter(|own| **own == Shape::Json) {
        *shape = Shape::Text;
    }
    function
}

/// One for each class of nodes in the signature.
fn kinds_of_node(signature: &Signature) -> Vec<Nodes> {
    let mut kinds = Vec::from_iter(super::nodes_in(signature));
    kinds.sort_by_key(|own| own.class);
    kinds.dedup_by_key(|own| own.class);
    kinds
}

/// The comment that tells the person what a node has.
fn describe(language: &Language, nodes: Nodes) -> String {
    let Style { field, new_node, class_of_nodes, .. } = language.style;
    let class = class_of_nodes(nodes);
    let link = |name: &&str| match Nodes::is_list(name) {
        true => field(name, Shape::list_of(nodes.shape())),
        false => field(name, nodes.shape()),
    };
    let fields = [field("val", nodes.value())].into_iter().chain(nodes.links.iter().map(link));
    let text = format!(
        "{class} is already defined. It has these fields:\n{}To make a node: {}",
        indented(&Vec::from_iter(fields).join("\n")),
        new_node.replace('$', class)
    );
    text.lines().map(|line| format!("{} {line}\n", language.comment)).collect()
}
