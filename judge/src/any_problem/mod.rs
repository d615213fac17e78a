//! A problem that the judge does not know. The solution's file says all that is needed: its method
//! gives the signature, and its comments give the examples.

mod comments;
mod leniency;
mod method;

use std::time::Duration;

use anyhow::{Result, bail};
use judge_core::case::{Case, Cases};
use judge_core::model::Shape;
use judge_core::model::value::leaves;
use judge_core::problem::Problem;

use crate::case_files::paste::{self, FirstInput};
use crate::language::{Job, Language};
use crate::regex::pattern;
use crate::syntax::grammar::{Kind, Role};
use crate::syntax::{Syntax, descendants};

/// The limits count the building of the input, so they grow for an example with more values than this.
const MANY_VALUES: usize = 10_000;
const BYTES_PER_VALUE: usize = 400;
const TIME_PER_VALUE: Duration = Duration::from_micros(3);

/// The problem, and its examples.
pub fn read(language: &Language, label: &str, source: &str) -> Result<(&'static Problem, Cases)> {
    let syntax = language.parse(source);
    let comments = comments::text(&syntax);
    let first = paste::first_input(&comments);
    if let Some(class) = first.as_ref().and_then(|input| class_that_is_called(&syntax, input)) {
        bail!(
            "{label} is the class {class}, which LeetCode tests with a series of calls. The judge supports only a single method"
        );
    }
    let names = first.map_or(Vec::new(), |input| input.names);
    let signature = method::signature(language, &syntax, label, &names)?;
    let leniency = leniency::of(&comments, signature.answer);
    // It is a few hundred bytes, and everything else expects a problem to live for ever.
    let problem = Box::leak(Box::new(Problem::from_file(signature, leniency)));
    Ok((problem, paste::read_examples(problem, label, &comments)))
}

/// Whether the file's first example names a value that this problem does not have. LeetCode has many
/// methods named `minCost`, and its number 121 is not LintCode's.
pub fn has_foreign_example(problem: &Problem, language: &Language, source: &str) -> bool {
    let first = paste::first_input(&comments::text(&language.parse(source)));
    first.is_some_and(|input| {
        input.names.iter().any(|name| problem.signature.parameter_named(name).is_none())
    })
}

/// Such an input starts like `["MinStack","push"`.
fn class_that_is_called(syntax: &Syntax, input: &FirstInput) -> Option<String> {
    let class = pattern(r#"^\[\s*"([A-Z]\w*)"\s*,\s*"\w+""#).captures(&input.start)?[1].to_owned();
    syntax.find(Kind::Identifier).iter().any(|&name| syntax.text(name) == class).then_some(class)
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
    let shapes = [job.signature.shapes(), vec![job.signature.answer]].concat();
    if !shapes.iter().any(|shape| shape.leaf() == Shape::Json) {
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
