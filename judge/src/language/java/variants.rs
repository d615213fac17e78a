//! Common bugs in Java, and how its variants are combined. Each variant is inside an interface,
//! which makes its classes static.

use judge_core::problem::{self, Class, Parameter};

use crate::language::variants::{Shared, Variants, arguments, definitions, fill, first_parameters};
use crate::language::{Job, method_name};
use crate::syntax::{Node, Syntax, ancestors, children, parts};

pub static VARIANTS: Variants = Variants {
    swaps: &[
        "poll peek pop pollLast",
        "remove contains add",
        "offer push",
        "add addFirst",
        "addFirst addLast",
        "getFirst getLast",
        "offerFirst offerLast",
        "removeFirst removeLast clear",
        "pollFirst pollLast",
        "put putIfAbsent",
        "containsKey containsValue",
        "MAX_VALUE MIN_VALUE",
        "LinkedList PriorityQueue",
        "ArrayList HashSet",
    ],
    wrappers: &[
        "new ArrayList<>($)",
        "new HashSet<>($)",
        "$.clone()",
        "(char) ($)",
        "($ - '0')",
        "($ + '0')",
        "($ - 'a')",
    ],
    negation: "!$",
    tick: "StepLimit_.tick();",
    shared,
    isolate: |job, syntax, splices, number| {
        let unedited = job.language.parse(job.source);
        let method = Method::first(job, &unedited);
        let template = include_str!("templates/adapter.java.in");
        let adapter =
            job.signature.class().map(|own| fill_for_class(template, job, &unedited, own));
        let values = [
            ("$NUMBER", &*number.to_string()),
            ("$SOURCE", &syntax.spliced(splices)),
            ("$ADAPTER", &adapter.unwrap_or_default()),
            ("$ANSWER", &method.result),
            ("$PARAMETERS", &method.parameters),
            ("$CALL", &method.call_and_return(&method.path)),
        ];
        fill(include_str!("templates/variant.java.in"), job, &values)
    },
    dispatch: |job, numbers| {
        let method = Method::first(job, &job.language.parse(job.source));
        let case = |number| {
            format!("case {number}: {}\n", method.call_and_return(&format!("V{number}.judged")))
        };
        let values = [
            ("$ANSWER", &*method.result),
            ("$PARAMETERS", &method.parameters),
            ("$CASES", &String::from_iter(numbers.iter().map(case))),
        ];
        fill(include_str!("templates/dispatch.java.in"), job, &values)
    },
    class: |job, class| {
        let template = include_str!("templates/class.java.in");
        fill_for_class(template, job, &job.language.parse(job.source), class)
    },
};

/// Each of the methods passes its call on to `own_`.
fn fill_for_class(template: &str, job: &Job, syntax: &Syntax, class: &Class) -> String {
    let method = |own: &problem::Method| {
        let name = own.name_in_file;
        let method = Method::find(job, syntax, Some(class), name, own.parameters);
        let body = method.call_and_return(&format!("own_.{name}"));
        format!("{} {name}({}) throws Throwable {{ {body} }}\n", method.result, method.parameters)
    };
    let declared = definitions(syntax, &["class_declaration"], &[class.name]);
    let path = declared.first().map_or(Vec::new(), |&own| classes_down_to(own));
    let names = Vec::from_iter(path.iter().map(|&own| syntax.field(own, "name")));
    let values = [
        ("$CLASS", &*names.join(".")),
        ("$CONSTRUCTOR", &constructor(syntax, &path)),
        ("$PARAMETERS", &Method::first(job, syntax).parameters),
        ("$METHODS", &String::from_iter(class.methods.iter().map(method))),
    ];
    fill(template, job, &values)
}

fn shared(syntax: &Syntax, node_classes: &[&str]) -> Shared {
    let mut shared = Shared::of_kinds(syntax, &["import_declaration", "package_declaration"]);
    for class in definitions(syntax, &["class_declaration"], node_classes) {
        // It may come from inside another class, and cannot stay `static` or `private`.
        let code = syntax.text(class).strip_prefix(modifiers(syntax, class));
        shared.add(code.unwrap_or_default(), syntax.blank(class));
    }
    shared
}

/// A method or a constructor, with the types that the unedited file gives it.
#[derive(Default)]
struct Method {
    /// Such as `new Solution().twoSum`.
    path: String,
    parameters: String,
    arguments: String,
    result: String,
}

impl Method {
    /// The one that `judged` calls.
    fn first(job: &Job, syntax: &Syntax) -> Method {
        let parameters = first_parameters(job);
        match job.signature.class() {
            Some(class) => Method {
                path: "new Adapter_".into(),
                result: "Judged_".into(),
                ..Method::find(job, syntax, Some(class), class.name, &parameters)
            },
            None => Method::find(job, syntax, None, &method_name(&job.signature), &parameters),
        }
    }

    /// A helper may have the same name, so this is the method whose parameters fit best.
    fn find(
        job: &Job,
        syntax: &Syntax,
        class: Option<&Class>,
        name: &str,
        parameters: &[Parameter],
    ) -> Method {
        let kinds = ["method_declaration", "constructor_declaration"];
        let mut methods = definitions(syntax, &kinds, &[name]);
        methods.retain(|&method| {
            let owner = method.parent().and_then(|body| body.parent());
            let owner = owner.map_or("", |own| syntax.field(own, "name"));
            method.child_by_field_name("body").is_some()
                && parameter_types(syntax, method).len() == parameters.len()
                && class.is_none_or(|class| class.name == owner)
        });
        let best = methods.into_iter().min_by_key(|&method| {
            let types = parameter_types(syntax, method).into_iter().zip(parameters);
            types
                .filter(|(own, wanted)| job.language.types.shape(own) != Some(wanted.shape))
                .count()
        });
        let Some(method) = best else { return Method::default() };
        let types = parameter_types(syntax, method).into_iter().zip(parameters);
        let declared = types.map(|(own, parameter)| format!("{own} {}", parameter.names[0]));
        Method {
            path: format!("{}().{name}", constructor(syntax, &classes_down_to(method))),
            parameters: Vec::from_iter(declared).join(", "),
            arguments: arguments(parameters),
            result: declared_type(syntax, method),
        }
    }

    fn call_and_return(&self, path: &str) -> String {
        let call = format!("{path}({})", self.arguments);
        if self.result == "void" { format!("{call}; return;") } else { format!("return {call};") }
    }
}

fn parameter_types(syntax: &Syntax, method: Node) -> Vec<String> {
    let parameters = method.child_by_field_name("parameters").map_or(Vec::new(), parts);
    parameters.into_iter().map(|parameter| declared_type(syntax, parameter)).collect()
}

/// An array may also be declared as `int nums[]`.
fn declared_type(syntax: &Syntax, declaration: Node) -> String {
    [syntax.field(declaration, "type"), syntax.field(declaration, "dimensions")].concat()
}

/// An editor's plug-in may have put the solution's class inside another. The outermost comes first.
fn classes_down_to(node: Node) -> Vec<Node> {
    let mut classes = Vec::from_iter([node].into_iter().chain(ancestors(node)));
    classes.retain(|own| own.kind() == "class_declaration");
    classes.reverse();
    classes
}

/// What makes an object of the last of these classes, such as `new Outer().new Solution`.
fn constructor(syntax: &Syntax, classes: &[Node]) -> String {
    let (mut path, mut code) = (Vec::new(), String::new());
    for &class in classes {
        let name = syntax.field(class, "name");
        path.push(name);
        code = match code.is_empty() || modifiers(syntax, class).contains("static") {
            true => format!("new {}", path.join(".")),
            false => format!("{code}().new {name}"),
        };
    }
    code
}

fn modifiers<'a>(syntax: &Syntax<'a>, class: Node) -> &'a str {
    let found = children(class).into_iter().find(|part| part.kind() == "modifiers");
    found.map_or("", |modifiers| syntax.text(modifiers))
}
