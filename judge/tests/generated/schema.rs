//! `docs/case.schema.json`, which editors use to check a case file.

use std::collections::BTreeSet;

use judge_core::case::read::KEYS;
use judge_core::model::Shape;
use judge_core::problem::{PROBLEMS, Problem};
use serde_json::{Map, Value, json};

fn of_shape(shape: Shape) -> Value {
    match shape {
        Shape::Int => json!({ "$ref": "#/$defs/int" }),
        Shape::Text => json!({ "$ref": "#/$defs/text" }),
        Shape::List(item) => json!({ "type": "array", "items": of_shape(*item) }),
        other => panic!("no built-in problem has had a {other} before: add it to the schema"),
    }
}

fn named_arguments(problem: &Problem) -> Value {
    let properties =
        problem.signature.parameters.iter().map(|own| (own.names[0].into(), of_shape(own.shape)));
    json!({
        "type": "object",
        "required": problem.signature.parameter_names(),
        "properties": Map::from_iter(properties),
        "additionalProperties": false,
    })
}

/// What `describe` gives for each problem, with no repeats.
fn for_any_problem(describe: fn(&Problem) -> Value) -> Vec<Value> {
    let mut seen = BTreeSet::new();
    PROBLEMS
        .iter()
        .map(|problem| describe(problem))
        .filter(|form| seen.insert(form.to_string()))
        .collect()
}

#[test]
fn the_schema_is_current() {
    let pitfalls = PROBLEMS.iter().flat_map(|problem| problem.pitfalls()).map(|pitfall| pitfall.id);
    let mut inputs = for_any_problem(named_arguments);
    inputs.push(json!({ "type": "array", "minItems": 1 }));
    let properties = json!({
        "$schema": { "type": "string" },
        "version": { "const": 1 },
        "note": { "type": "string", "description": "Why the case exists, in one line." },
        "pitfall": { "description": "The known mistake that the case shows.", "enum": BTreeSet::from_iter(pitfalls) },
        "input": { "description": "The arguments: by LeetCode's names, or in order.", "anyOf": inputs },
        "expected": {
            "description": "A right answer. If you leave it out, the judge computes one.",
            "anyOf": for_any_problem(|problem| of_shape(problem.signature.answer)),
        },
    });
    let keys = properties.as_object().unwrap().keys().map(String::as_str);
    assert_eq!(BTreeSet::from_iter(keys), KEYS.into());

    let case = json!({ "$ref": "#/$defs/case" });
    let schema = json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A case file of the word-ladder judge, version 1",
        "oneOf": [case, { "type": "array", "minItems": 1, "items": case }],
        "$defs": {
            "case": { "type": "object", "required": ["input"], "additionalProperties": false, "properties": properties },
            "int": { "type": "integer", "minimum": i32::MIN, "maximum": i32::MAX },
            "text": { "type": "string", "minLength": 1 },
        },
    });
    crate::current::assert_current(
        "REGENERATE_DOCS",
        "docs/case.schema.json",
        &format!("{schema:#}\n"),
    );
}
