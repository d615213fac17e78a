//! A problem that the judge does not know. The solution's file says all that is needed: its method
//! gives the signature, and its comments give the examples.

mod choice;
mod class;
mod comments;
pub mod hidden_tests;
mod leniency;
mod listed;
mod method;
mod nodes;
mod plug_in_cases;
mod statement;
#[cfg(test)]
mod tests;
mod wrapping;

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use judge_core::case::read::confirm;
use judge_core::case::{Case, Cases};
use judge_core::model::Shape;
use judge_core::model::value::{items, leaves};
use judge_core::problem::instance::Instance;
use judge_core::problem::{Form, Problem, Signature};
use serde_json::Value;

use crate::language::{Job, Language};
use crate::syntax::descendants;
use crate::syntax::grammar::Role;
pub use listed::as_in_file;
use method::TypeReader;
use statement::Statement;

/// The limits count the building of the input, so they grow for an example with more values than this.
const MANY_VALUES: usize = 10_000;
const BYTES_PER_VALUE: usize = 400;
const TIME_PER_VALUE: Duration = Duration::from_micros(3);
/// A double holds every whole number up to this one.
const LARGEST_EXACT_DOUBLE: u64 = 1 << 53;

/// The problem, and its examples.
pub fn read(language: &Language, label: &str, source: &str) -> Result<(&'static Problem, Cases)> {
    let syntax = language.parse(source);
    let comments = comments::of(&syntax);
    let statements = Vec::from_iter(comments.iter().map(Statement::of));
    let signature =
        signature(&TypeReader { types: language.types, syntax: &syntax, label }, &statements)?;
    ensure!(
        !language.is_rust() || signature.passed().len() == signature.parameters.len(),
        "{label}: in Rust, a list cannot have a cycle, and a method cannot get only a part of the nodes"
    );
    let leniency = statement::leniency(&statements, &signature);
    // It is a few hundred bytes, and everything else expects a problem to live for ever.
    let problem: &Problem = Box::leak(Box::new(Problem::from_file(signature, leniency)));

    let examples = statements.iter().map(|own| own.examples(problem, label));
    let in_blocks = comments.iter().flat_map(|own| plug_in_cases::in_comment(problem, label, own));
    Ok((problem, numbered(examples.chain(in_blocks))))
}

fn signature(reader: &TypeReader, statements: &[Statement]) -> Result<Signature<'static>> {
    let first = statements.iter().find_map(|own| own.inputs.first());
    if let Some(name) = first.and_then(|input| class::called_in(reader.syntax, &input.text)) {
        let examples =
            statement::untyped_examples(statements, reader.label, &["calls", "arguments"]);
        if let Some(error) = examples.errors.first() {
            bail!("{error}");
        }
        return class::series(reader, &name, &examples.good, &statement::rules(statements));
    }
    let names = first.map_or(&[][..], |input| &input.names);
    if let Some(signature) = class::round_trip(reader, names.first().map(String::as_str))? {
        return Ok(signature);
    }
    let (signature, text) = (method::signature(reader, names)?, statement::text(statements));
    if !signature.shapes().into_iter().chain([signature.answer]).any(Shape::has_nodes) {
        return Ok(nodes::with_prefix(signature, &text).unwrap_or(signature));
    }
    let own_names = Vec::from_iter(signature.parameter_names().into_iter().map(String::from));
    let names = if names.is_empty() { &own_names } else { names };
    let examples = statement::untyped_examples(statements, reader.label, names);
    Ok(nodes::as_in_examples(signature, names, &examples.good, &text))
}

/// The same, with the cases that a plug-in has saved beside the file.
pub fn read_at(file: &Path, label: &str, source: &str) -> Result<(&'static Problem, Cases)> {
    let (problem, examples) = read(Language::of(file), label, source)?;
    Ok((problem, numbered([examples, plug_in_cases::beside(problem, file, source)].into_iter())))
}

/// The examples in a file's comments, as cases of a listed problem.
pub fn examples_for(
    problem: &'static Problem,
    language: &Language,
    label: &str,
    source: &str,
) -> Cases {
    let comments = comments::of(&language.parse(source));
    let examples = comments.iter().map(|own| Statement::of(own).examples(problem, label));
    let in_blocks = comments.iter().flat_map(|own| plug_in_cases::in_comment(problem, label, own));
    let examples = numbered(examples.chain(in_blocks));
    if examples.errors.is_empty() {
        return examples;
    }
    // Another site may have other names for the values, which the file's own method then has too.
    let by_position = read(language, label, source).map(|(_, own)| examples_as(problem, &own));
    by_position.ok().filter(|own| own.errors.is_empty()).unwrap_or(examples)
}

/// The examples of a file's own problem, as cases of a listed one. An example that is not legal
/// there, or has another answer, is an error.
pub fn examples_as(problem: &'static Problem, own: &Cases) -> Cases {
    let mut cases = Cases { good: Vec::new(), ..own.clone() };
    for example in &own.good {
        let convert = || {
            let mut instance = Instance::new(problem, example.instance.input.clone())?;
            let stated =
                example.stated.clone().map(|own| confirm(&mut instance, own)).transpose()?;
            anyhow::Ok(Case { instance: instance.into(), stated, ..example.clone() })
        };
        match convert() {
            Ok(case) => cases.good.push(case),
            Err(error) => cases.errors.push(format!("{}: {error:#}", example.name)),
        }
    }
    cases
}

/// All the cases, named in order. Plug-ins repeat the examples, so a case that adds nothing is left out.
fn numbered(parts: impl Iterator<Item = Cases>) -> Cases {
    let mut all = Cases::default();
    for part in parts {
        let earlier = all.good.len();
        for case in part.good {
            let is_repeated = all.good[..earlier].iter().any(|own| {
                own.instance.input == case.instance.input
                    && (case.stated.is_none() || own.stated == case.stated)
            });
            if !is_repeated {
                all.good.push(Case { name: format!("example-{}", all.good.len() + 1), ..case });
            }
        }
        all.errors.extend(part.errors);
        all.warnings.extend(part.warnings);
    }
    all
}

/// Whether the file's first example names a value that this problem does not have. LeetCode has many
/// methods named `minCost`.
pub fn has_foreign_example(problem: &Problem, language: &Language, source: &str) -> bool {
    let comments = comments::of(&language.parse(source));
    let first = comments.iter().find_map(|own| Statement::of(own).inputs.into_iter().next());
    first.is_some_and(|input| {
        input.names.iter().any(|name| problem.signature.parameter_named(name).is_none())
    })
}

/// Whether the file's solution differs from this problem's both in its name and in its parameters.
pub fn has_foreign_method(problem: &Problem, language: &Language, source: &str) -> bool {
    let (syntax, known) = (language.parse(source), &problem.signature);
    Language::find_method(&syntax, known.method).is_none()
        && method::signature(&TypeReader { types: language.types, syntax: &syntax, label: "" }, &[])
            .is_ok_and(|own| {
                own.parameter_names().iter().any(|name| known.parameter_named(name).is_none())
            })
}

pub fn what_to_paste(language: &Language) -> String {
    let comment = language.comment;
    format!(
        "Put LeetCode's template and your code in a file. Then paste the statement, or only its examples, into a comment:\n\n    \
         {comment} Input: nums = [2,7,11], target = 9\n    {comment} Output: [0,1]"
    )
}

/// Fails if the code uses nodes, and has been given plain lists because it has no types.
pub fn ensure_types_are_known(job: &Job) -> Result<()> {
    let shapes = [job.signature.shapes(), Vec::from_iter(job.signature.result())].concat();
    let is_series = matches!(job.signature.form, Form::Series(_));
    if is_series || !shapes.iter().any(|shape| shape.leaf() == Shape::Json) {
        return Ok(());
    }
    let syntax = job.language.parse(job.source);
    let is_field = |node| {
        ["val", "next", "left", "right"].contains(&syntax.text(node))
            && syntax.has_role(node, Role::MemberName)
            && node.parent().is_some_and(|member| !syntax.has_role(member, Role::Callee))
    };
    if let Some(field) = descendants(syntax.root()).into_iter().find(|&node| is_field(node)) {
        bail!(
            "{}:{} uses `.{}`, but the types of {} are missing, so the judge cannot tell that a value is a TreeNode or a ListNode. \
             Copy the types, or the comment that gives them, from LeetCode's template",
            job.label,
            crate::syntax::line(field),
            syntax.text(field),
            job.signature.method
        );
    }
    Ok(())
}

/// Fails if the language would round a whole number of an input before the solution gets it.
pub fn ensure_inputs_are_exact(job: &Job, cases: &[Case]) -> Result<()> {
    fn too_large(value: &Value) -> Option<i64> {
        let own = value.as_i64().filter(|number| number.unsigned_abs() > LARGEST_EXACT_DOUBLE);
        own.or_else(|| items(value).iter().find_map(too_large))
    }
    if !job.language.types.has_only_doubles() {
        return Ok(());
    }
    for case in cases {
        if let Some(number) = case.instance.input.0.iter().find_map(too_large) {
            bail!(
                "{}: {} has the number {number}, but a number in {} is exact only up to 2^53. Use a smaller input",
                job.label,
                case.name,
                job.language.title
            );
        }
    }
    Ok(())
}

/// The job with room for the largest of these cases.
pub fn with_room_for<'a>(mut job: Job<'a>, cases: &[Case]) -> Job<'a> {
    let values = |case: &Case| {
        case.instance.input.0.iter().chain([&case.instance.expected]).map(leaves).sum()
    };
    if let Some(most @ MANY_VALUES..) = cases.iter().map(values).max() {
        job.limits.memory = job.limits.memory.map(|bytes| bytes + most * BYTES_PER_VALUE);
        let tenths = (TIME_PER_VALUE * most as u32).as_millis().div_ceil(100);
        job.large_input_time += Duration::from_millis(100 * tenths as u64);
    }
    job
}
