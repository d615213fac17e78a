//! From the declarations in a README to the judge's [`Signature`].

use anyhow::{Result, bail};
use judge_core::model::{Nodes, Shape};
use judge_core::problem::{Class, Collection, Leniency, Method, Parameter, Signature};

use crate::declaration::{Declaration, Kind};

pub fn of(declarations: &[Declaration<'static>]) -> Result<Signature<'static>> {
    let methods = declarations.iter().map(method).collect::<Result<Vec<_>>>()?.leak();
    let first = methods[0];
    let class = || {
        &*Box::leak(Box::new(Class {
            name: first.name,
            constructor: first,
            methods: &methods[1..],
        }))
    };
    Ok(match (Kind::of(declarations), first.result) {
        (Kind::Series, _) => Signature::of_series(class()),
        (Kind::RoundTrip, _) => Signature::of_round_trip(class(), methods[1].parameters[0].shape),
        (_, Some(answer)) => Signature {
            answer_collection: collection(declarations[0].result),
            ..Signature::new(first.name, first.parameters, answer)
        },
        (_, None) => Signature {
            is_in_place: true,
            ..Signature::new(first.name, first.parameters, first.parameters[0].shape)
        },
    })
}

fn method(declaration: &Declaration<'static>) -> Result<Method> {
    let parameter = |&(written, name): &(&str, &'static str)| {
        Ok(Parameter::new(vec![name].leak(), shape(written)?).stored_as(collection(written)))
    };
    let has_result = !["", "void"].contains(&declaration.result);
    Ok(Method {
        name: declaration.name,
        name_in_file: declaration.name,
        parameters: declaration
            .parameters
            .iter()
            .map(parameter)
            .collect::<Result<Vec<_>>>()?
            .leak(),
        result: has_result.then(|| shape(declaration.result)).transpose()?,
        leniency: Leniency::default(),
        is_random: false,
    })
}

fn shape(written: &str) -> Result<Shape> {
    let in_list = written.strip_prefix("List<").and_then(|rest| rest.strip_suffix('>'));
    if let Some(item) = in_list.or(written.strip_suffix("[]")) {
        return Ok(Shape::list_of(shape(item)?));
    }
    Ok(match written {
        "int" | "Integer" => Shape::Int,
        "long" => Shape::Long,
        "double" => Shape::Double,
        "boolean" => Shape::Bool,
        "char" => Shape::Char,
        "String" => Shape::Text,
        "TreeNode" => Shape::Tree,
        "ListNode" => Shape::Linked,
        // The problem's rules say which kind it is.
        "Node" => Shape::Node(&Nodes::UNKNOWN),
        _ => bail!("the judge does not know the type {written}"),
    })
}

fn collection(written: &str) -> Collection {
    if written.ends_with("[]") { Collection::Array } else { Collection::Usual }
}
