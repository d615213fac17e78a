//! Which class `Node` is, and what a problem's examples show about its nodes and its answer.

use anyhow::{Context, Result, ensure};
use judge_core::case::Case;
use judge_core::model::value::items;
use judge_core::model::{Nodes, Notation, Shape};
use judge_core::problem::{Form, Parameter, Role, Signature};
use serde_json::Value;

use super::method::leaked;
use crate::regex::pattern;
use crate::syntax::Syntax;

/// LeetCode's name for the index at which a list has its cycle.
const POSITION: &str = "pos";

/// By its definition, which is usually in a comment of the template.
pub fn named_node(syntax: &Syntax) -> Result<Nodes> {
    let start = r"(?:class|struct|type|function) _?Node\b";
    // The fields come before the first closing brace, empty line or end of a docstring.
    let definition = pattern(&format!(r#"(?s){start}(.*?)(\}}|\n[\s#/*]*\n|"""|$)"#));
    let kind_of = |fields: &str| {
        let fields = fields.to_lowercase();
        let has = |link: &&str| {
            fields.split(|letter: char| !letter.is_alphanumeric()).any(|word| word == *link)
        };
        let is_exact = |kind: &Nodes| {
            let mut links = Nodes::NAMED_NODE.iter().flat_map(|own| own.links);
            links.all(|link| has(link) == kind.links.contains(link))
        };
        Nodes::NAMED_NODE.into_iter().find(is_exact)
    };
    let definitions = Vec::from_iter(definition.captures_iter(syntax.source));
    ensure!(
        !definitions.is_empty(),
        "LeetCode has many classes named Node. Copy the comment that defines it from the template"
    );
    definitions.iter().rev().find_map(|own| kind_of(&own[1])).context(
        "the judge does not support a Node with these fields. It supports lists, binary trees, trees with children, and graphs",
    )
}

/// The signature for an answer such as `2, nums = [1,2,_]`, if the statement has one.
pub fn with_prefix(signature: Signature<'static>, statement: &str) -> Option<Signature<'static>> {
    let name = pattern(r"(?:Output|输出)(?:</\w+>|\W)*\d+, ?(\w+) ?= ?\[").captures(statement)?;
    let fits = signature.parameter_named(&name[1]) == Some(0)
        && matches!(signature.parameters[0].shape, Shape::List(_) | Shape::Json)
        && matches!(signature.result()?, Shape::Int | Shape::Long | Shape::Number | Shape::Json);
    let (form, answer) = (Form::Prefix(signature.answer), Shape::List(&Shape::Json));
    fits.then_some(Signature { form, answer, ..signature })
}

/// Gives the nodes the notations that the examples use. Those were read with no types, and have values
/// with these names.
pub fn as_in_examples(
    signature: Signature<'static>,
    names: &[String],
    examples: &[Case],
    statement: &str,
) -> Signature<'static> {
    let mut parameters = with_unpassed(&signature, names, examples);
    let named = Signature { parameters: &parameters.clone(), ..signature };
    for (column, name) in names.iter().enumerate() {
        if let Some(at @ 1..) = named.parameter_named(name) {
            let (first, shape) = (parameters[0].shape, &mut parameters[at].shape);
            // The comment of a template may give the type of only the first parameter.
            if *shape == Shape::Json && first.nodes().is_some() && is_called_a_node(name, statement)
            {
                *shape = first;
            }
            if examples.iter().any(|own| names_a_node(*shape, &own.instance.input.0[column])) {
                *shape = by_value(*shape);
            }
        }
    }
    let has_letters = |own: &Case| items(&own.instance.input.0[0]).iter().any(Value::is_string);
    if examples.iter().any(has_letters) && !signature.answer.has_nodes() {
        for parameter in &mut parameters {
            if let Shape::Node(&nodes) = parameter.shape
                && nodes.notation == Notation::Levels
            {
                parameter.shape = Nodes { holds_letter: true, ..nodes }.shape();
            }
        }
    }
    let answer = match signature.is_in_place {
        true => parameters[0].shape,
        false => answer(&signature, &parameters, examples, statement),
    };
    Signature { parameters: parameters.leak(), answer, ..signature }
}

/// The parameters, and the one value that an example may have besides.
fn with_unpassed(signature: &Signature, names: &[String], examples: &[Case]) -> Vec<Parameter> {
    let mut parameters = signature.parameters.to_vec();
    let first = parameters[0].shape;
    let starts_with_node =
        examples.iter().any(|own| own.instance.input.0.get(1).is_some_and(Value::is_number));
    if names.len() != parameters.len() + 1 || first.nodes().is_none() {
        return parameters;
    }
    let unpassed = |name: &str, shape, role| Parameter {
        role,
        ..Parameter::new(vec![leaked(name)].leak(), shape)
    };
    if first == Shape::Linked && names[1..] == [POSITION] {
        parameters.push(unpassed(POSITION, Shape::Int, Role::Cycle));
    } else if starts_with_node
        && signature.parameter_named(&names[0]).is_none()
        && (first == Shape::Linked || !signature.is_in_place)
    {
        parameters.insert(0, unpassed(&names[0], first, Role::Whole));
    } else {
        return parameters;
    }
    // The others may have been renamed.
    for (parameter, name) in parameters.iter_mut().zip(names) {
        if signature.parameter_named(name).is_none() && parameter.names[0] != name {
            parameter.names = vec![parameter.names[0], leaked(name)].leak();
        }
    }
    parameters
}

fn is_called_a_node(name: &str, statement: &str) -> bool {
    let says = |phrase: &str| pattern(&phrase.replace("NAME", name)).is_match(statement);
    says(r"\b(a|the) NAME node\b|\b(a|the|two) nodes?( \w+ and)? NAME\b")
        && !says(r"\b(integer|number|value)s?( \w+ and)? NAME\b")
}

/// Whether the value has a number where the shape has a node.
fn names_a_node(shape: Shape, value: &Value) -> bool {
    match shape {
        Shape::List(item) => items(value).iter().any(|own| names_a_node(*item, own)),
        _ => shape.has_nodes() && value.is_number(),
    }
}

fn by_value(shape: Shape) -> Shape {
    let nodes = shape.leaf().nodes();
    nodes.map_or(shape, |own| shape.with_leaf(own.written_as(Notation::Value).shape()))
}

fn answer(
    signature: &Signature,
    parameters: &[Parameter],
    examples: &[Case],
    statement: &str,
) -> Shape {
    let Some(nodes) = signature.answer.nodes() else { return signature.answer };
    let says = |phrase: &str| {
        pattern(phrase).is_match(statement) || pattern(phrase).is_match(signature.method)
    };
    let shows = |test: fn(&Value) -> bool| examples.iter().any(|own| test(&own.instance.expected));
    let has_named_node =
        parameters.iter().any(|own| own.shape.leaf().nodes().is_some_and(Nodes::is_one_node));
    let notation = match nodes.links {
        _ if shows(Value::is_number) || has_named_node && !shows(Value::is_array) => {
            Notation::Value
        }
        _ if shows(Value::is_string) && parameters.iter().any(|own| own.role == Role::Cycle) => {
            Notation::Index
        }
        ["left", "right", "next"] => Notation::LinkedLevels,
        ["left", "right"] if nodes != Nodes::TREE && says("(?i)doubly|双向") => Notation::Ring,
        _ => nodes.notation,
    };
    let must_be_new = matches!(notation, Notation::Random | Notation::Neighbours)
        || notation != Notation::Value && says(r"(?i)deep[\s*_]+copy|深拷贝|\Aclone");
    Nodes { notation, must_be_new, ..nodes }.shape()
}
