//! Common bugs in Java, and how its variants are combined. Each variant is inside an interface,
//! which makes its classes static.

use crate::language::variants::{Shared, Variants, definitions, fill};
use crate::language::{Job, arguments, method_name};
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
        let method = Method::of(job);
        let values = [
            ("$NUMBER", &*number.to_string()),
            ("$SOURCE", &syntax.spliced(splices)),
            ("$ANSWER", &method.result),
            ("$PARAMETERS", &method.parameters),
            ("$CALL", &call_and_return(job, &method.path)),
        ];
        fill(include_str!("templates/variant.java.in"), job, &values)
    },
    dispatch: |job, numbers| {
        let method = Method::of(job);
        let case = |number| {
            format!("case {number}: {}\n", call_and_return(job, &format!("V{number}.judged")))
        };
        let values = [
            ("$ANSWER", &*method.result),
            ("$PARAMETERS", &method.parameters),
            ("$CASES", &String::from_iter(numbers.iter().map(case))),
        ];
        fill(include_str!("templates/dispatch.java.in"), job, &values)
    },
};

fn shared(syntax: &Syntax, node_classes: &[&str]) -> Shared {
    let mut shared = Shared::of_kinds(syntax, &["import_declaration", "package_declaration"]);
    for class in definitions(syntax, &["class_declaration"], node_classes) {
        // It may come from inside another class, and cannot stay `static` or `private`.
        let code = syntax.text(class).strip_prefix(modifiers(syntax, class));
        shared.add(code.unwrap_or_default(), syntax.blank(class));
    }
    shared
}

fn call_and_return(job: &Job, method: &str) -> String {
    let call = format!("{method}({})", arguments(job));
    if job.signature.is_in_place { format!("{call}; return;") } else { format!("return {call};") }
}

/// The solution's method, with the types that the unedited file gives it.
#[derive(Default)]
struct Method {
    /// Such as `new Solution().twoSum`.
    path: String,
    parameters: String,
    result: String,
}

impl Method {
    fn of(job: &Job) -> Method {
        let (syntax, name) = (job.language.parse(job.source), method_name(&job.signature));
        let Some(method) = overload(job, &syntax, &name) else { return Method::default() };
        let parameters = parameter_types(&syntax, method).into_iter();
        let parameters = parameters.zip(job.signature.parameter_names());
        Method {
            path: format!("{}.{name}", new_object(&syntax, method)),
            parameters: Vec::from_iter(parameters.map(|(own, name)| format!("{own} {name}")))
                .join(", "),
            result: declared_type(&syntax, method),
        }
    }
}

/// A helper may have the same name, so this is the method whose parameters fit best.
fn overload<'t>(job: &Job, syntax: &'t Syntax, name: &str) -> Option<Node<'t>> {
    let shapes = job.signature.shapes();
    let mut methods = definitions(syntax, &["method_declaration"], &[name]);
    methods.retain(|&method| {
        method.child_by_field_name("body").is_some()
            && parameter_types(syntax, method).len() == shapes.len()
    });
    methods.into_iter().min_by_key(|&method| {
        let types = parameter_types(syntax, method).into_iter().zip(&shapes);
        types.filter(|(own, shape)| job.language.types.shape(own) != Some(**shape)).count()
    })
}

fn parameter_types(syntax: &Syntax, method: Node) -> Vec<String> {
    let parameters = method.child_by_field_name("parameters").map_or(Vec::new(), parts);
    parameters.into_iter().map(|parameter| declared_type(syntax, parameter)).collect()
}

/// An array may also be declared as `int nums[]`.
fn declared_type(syntax: &Syntax, declaration: Node) -> String {
    [syntax.field(declaration, "type"), syntax.field(declaration, "dimensions")].concat()
}

/// An editor's plug-in may have put the method's class inside another.
fn new_object(syntax: &Syntax, method: Node) -> String {
    let classes = Vec::from_iter(ancestors(method).filter(|own| own.kind() == "class_declaration"));
    let (mut path, mut object) = (Vec::new(), String::new());
    for &class in classes.iter().rev() {
        let name = syntax.field(class, "name");
        path.push(name);
        object = match object.is_empty() || modifiers(syntax, class).contains("static") {
            true => format!("new {}()", path.join(".")),
            false => format!("{object}.new {name}()"),
        };
    }
    object
}

fn modifiers<'a>(syntax: &Syntax<'a>, class: Node) -> &'a str {
    let found = children(class).into_iter().find(|part| part.kind() == "modifiers");
    found.map_or("", |modifiers| syntax.text(modifiers))
}
