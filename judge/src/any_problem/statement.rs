//! The comments that hold a problem's examples, and what they say besides.

use std::sync::Arc;

use judge_core::case::{Cases, Origin};
use judge_core::model::Shape;
use judge_core::problem::{Leniency, Parameter, Problem, Signature};
use judge_core::text::clip;

use super::comments::Comment;
use super::leniency;
use super::method::leaked;
use crate::case_files::paste::{self, InputStart};
use crate::regex::pattern;

/// A comment, with the places where its examples begin.
pub struct Statement<'a> {
    comment: &'a Comment,
    pub inputs: Vec<InputStart>,
}

impl<'a> Statement<'a> {
    pub fn of(comment: &'a Comment) -> Statement<'a> {
        Statement { comment, inputs: paste::input_starts(&comment.text, comment.line) }
    }

    pub fn examples(&self, problem: &'static Problem, label: &str) -> Cases {
        let mut cases = paste::read_examples(problem, label, &self.comment.text, self.comment.line);
        for case in &mut cases.good {
            if let Origin::Comment(line) = case.origin
                && problem.signature.class().is_none()
                && leniency::offers_another_answer(&self.example_at(line), &case.instance)
            {
                Arc::make_mut(&mut case.instance).has_other_answers = true;
            }
        }
        cases
    }

    /// The text before the first example, and from the constraints on.
    fn rules(&self) -> String {
        let end = self.end_of_examples();
        let start = self.inputs.first().map_or(end, |input| input.line);
        self.text_of(|line| !(start..end).contains(&line))
    }

    /// The example that has this line, with its explanation.
    fn example_at(&self, start: usize) -> String {
        let next = self.inputs.iter().map(|input| input.line).find(|&line| line > start);
        let end = next.unwrap_or_else(|| self.end_of_examples());
        self.text_of(|line| (start..end).contains(&line))
    }

    fn end_of_examples(&self) -> usize {
        let last = self.inputs.last().map_or(0, |input| input.line);
        let heading = pattern(r"^(<[^>]*>|[\s*#])*(Constraints|Follow.up|提示|进阶)");
        let found = self.lines().find(|&(line, text)| line > last && heading.is_match(text));
        found.map_or(usize::MAX, |(line, _)| line)
    }

    fn lines(&self) -> impl Iterator<Item = (usize, &'a str)> {
        (self.comment.line..).zip(self.comment.text.lines())
    }

    fn text_of(&self, is_wanted: impl Fn(usize) -> bool) -> String {
        let wanted = self.lines().filter(|&(line, _)| is_wanted(line));
        Vec::from_iter(wanted.map(|(_, text)| text)).join("\n")
    }
}

/// Only a comment with examples is the statement, because any other may be old code or the person's
/// notes. If the cases are in another file, the first comment is the statement.
fn among<'s, 'c>(all: &'s [Statement<'c>]) -> Vec<&'s Statement<'c>> {
    let mut statements = Vec::from_iter(all.iter().filter(|own| !own.inputs.is_empty()));
    if statements.is_empty() {
        statements.extend(all.first());
    }
    statements
}

/// What the statement says outside its examples.
pub fn rules(all: &[Statement]) -> String {
    Vec::from_iter(among(all).iter().map(|own| own.rules())).join(".\n")
}

/// The whole statement, with only the start of each line that holds data.
pub fn text(all: &[Statement]) -> String {
    let whole = Vec::from_iter(among(all).iter().map(|own| own.comment.text.as_str())).join(".\n");
    Vec::from_iter(whole.lines().map(|line| clip(line, leniency::MAX_LINE_LENGTH))).join("\n")
}

pub fn leniency(all: &[Statement], signature: &Signature) -> Leniency {
    leniency::of(&text(all), &rules(all), signature)
}

/// The examples as they are written, before the types of these values are known.
pub fn untyped_examples(all: &[Statement], label: &str, names: &[impl AsRef<str>]) -> Cases {
    let untyped = |name: &_| Parameter::new(vec![leaked(AsRef::as_ref(name))].leak(), Shape::Json);
    let parameters = Vec::from_iter(names.iter().map(untyped)).leak();
    let signature = Signature::new("the example", parameters, Shape::Json);
    let problem = Box::leak(Box::new(Problem::from_file(signature, Leniency::default())));
    let mut cases = Cases::default();
    for Statement { comment, .. } in among(all) {
        let own = paste::read_examples(problem, label, &comment.text, comment.line);
        cases.good.extend(own.good);
        cases.errors.extend(own.errors);
    }
    cases
}
