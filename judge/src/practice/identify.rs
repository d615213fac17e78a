//! Whether a file that is given with no number is for a problem of the study list.
//!
//! Many of LeetCode's problems share a method, and a right solution to one must not be rejected as
//! another. So a method decides only if everything else in the file agrees.

use std::path::Path;

use judge_core::case::Cases;
use judge_core::model::Shape;
use judge_core::problem::{Problem, Signature, is_heading_of};
use judge_core::text::normalise_name;
use study_list::Entry;

use crate::any_problem::hidden_tests::read_constraints;
use crate::any_problem::{examples_as, examples_for, has_foreign_method};
use crate::language::{Job, Language};
use crate::regex::pattern;

/// A heading is among this many of a file's first lines.
const HEADING_LINES: usize = 8;

pub enum Identity {
    /// Nothing in the file rules out the problems with these numbers, which are not listed.
    Listed {
        problem: &'static Problem,
        may_also_be: &'static [u32],
    },
    Several(Vec<&'static Problem>),
    /// It would be this problem, if it had the same constraints.
    Resembles(&'static Problem),
    Other,
}

pub struct Clues<'a> {
    pub path: &'a Path,
    pub label: &'a str,
    pub source: &'a str,
}

impl Clues<'_> {
    /// What a plug-in's header says, or a heading such as the one that `new` writes.
    pub fn declared(&self) -> Option<Identity> {
        let listed =
            |entry: &'static Entry| Identity::Listed { problem: &entry.problem, may_also_be: &[] };
        if let Some(header) = pattern(r"@lc app=leetcode\S* id=(\d+)\s").captures(self.source) {
            return Some(study_list::find(&header[1]).map_or(Identity::Other, listed));
        }
        // A title alone may only name a technique, as "Binary Search" does.
        let number = pattern(r"[1-9]\d*");
        self.first_comment_lines().find_map(|line| {
            let entry = study_list::find(number.find(line)?.as_str())?;
            let has_words = line.contains(char::is_alphabetic);
            (has_words && is_heading_of(&entry.problem, line)).then(|| listed(entry))
        })
    }

    /// `own` is the problem and the examples that the file describes by itself, if it can be read.
    pub fn inferred(&self, own: Option<&(&'static Problem, Cases)>) -> Identity {
        let words = normalise_name(self.source);
        let fits = |entry: &&'static Entry| {
            let listed = &entry.problem;
            words.contains(&normalise_name(listed.signature.method))
                && !entry.same_method.iter().any(|other| self.has_in_name(&other.to_string()))
                && match own {
                    Some((own, examples)) => {
                        is_same_method(&own.signature, &listed.signature)
                            && examples_as(listed, examples).errors.is_empty()
                    }
                    None => self.has_method_of(listed),
                }
        };
        let fitting = Vec::from_iter(study_list::all().iter().filter(fits));
        if let Some(named) = fitting.iter().find(|entry| self.names(&entry.problem)) {
            return Identity::Listed { problem: &named.problem, may_also_be: &[] };
        }
        let compared =
            Vec::from_iter(fitting.iter().map(|&entry| (entry, self.has_constraints_of(entry))));
        let possible = Vec::from_iter(compared.iter().filter(|(_, has)| *has != Some(false)));
        match (&possible[..], &fitting[..]) {
            ([(entry, has_constraints)], _) => Identity::Listed {
                problem: &entry.problem,
                may_also_be: if has_constraints.is_some() { &[] } else { entry.same_method },
            },
            ([], [entry]) => Identity::Resembles(&entry.problem),
            ([], _) => Identity::Other,
            _ => Identity::Several(possible.iter().map(|(entry, _)| &entry.problem).collect()),
        }
    }

    fn language(&self) -> &'static Language {
        Language::of(self.path)
    }

    fn first_comment_lines(&self) -> impl Iterator<Item = &str> {
        let lines = self.source.lines().map(str::trim).filter(|line| !line.is_empty());
        let comments =
            lines.take(HEADING_LINES).filter(|line| line.starts_with(['#', '/', '*', '"']));
        comments.map(|line| line.trim_start_matches(['#', '/', '*', '"', ' ', '0']))
    }

    fn has_in_name(&self, number: &str) -> bool {
        let name = self.path.file_stem().unwrap_or_default().to_string_lossy();
        let mut numbers = name.split(|letter: char| !letter.is_ascii_digit());
        numbers.any(|own| own.trim_start_matches('0') == number)
    }

    /// By its number or title: in the file's name, in a heading, or in a link.
    fn names(&self, problem: &Problem) -> bool {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        let link =
            pattern(r"/problems/([\w-]+)").captures(self.source).map(|own| own[1].to_owned());
        let mut titles = self.first_comment_lines().chain([&*stem]).chain(link.as_deref());
        self.has_in_name(problem.id) || titles.any(|title| is_heading_of(problem, title))
    }

    /// For a file that does not describe a whole problem, such as a class with no examples.
    fn has_method_of(&self, listed: &'static Problem) -> bool {
        let (language, signature) = (self.language(), &listed.signature);
        let syntax = language.parse(self.source);
        let function = |name: &str| Language::find_method(&syntax, name);
        let has_methods = match signature.class() {
            Some(class) => class.methods.iter().all(|method| function(method.name).is_some()),
            None => function(signature.method).is_some_and(|method| {
                let mut names = syntax.parameters(method).into_iter().map(|own| syntax.text(own));
                names.all(|name| name == "self" || signature.parameter_named(name).is_some())
            }),
        };
        has_methods
            && (signature.class().is_some() || !has_foreign_method(listed, language, self.source))
            && examples_for(listed, language, self.label, self.source).errors.is_empty()
    }

    /// `None` if the file has no constraints that can be compared.
    fn has_constraints_of(&self, entry: &'static Entry) -> Option<bool> {
        let (listed, signature) = (entry.constraints()?, entry.problem.signature);
        if signature.class().is_some() {
            return None;
        }
        let examples = examples_for(&entry.problem, self.language(), self.label, self.source);
        let job = Job::new(self.language(), signature, self.label, self.source);
        let stated = read_constraints(&job, &examples.good).ok()??;
        Some(!listed.constraints.has_other_limits_than(&stated.reading.constraints))
    }
}

fn is_same_method(own: &Signature, listed: &Signature) -> bool {
    if normalise_name(own.method) != normalise_name(listed.method) {
        return false;
    }
    if own.class().is_some() || listed.class().is_some() {
        return own.class().is_some()
            && listed.class().is_some()
            && is_alike(own.answer, listed.answer);
    }
    let (parameters, expected) = (own.passed(), listed.passed());
    let have_same_types = parameters.iter().zip(&expected).all(|(own, listed)| match own.shape {
        // Without a type, only the name tells `rob(root)` from `rob(nums)`.
        Shape::Json => {
            own.names.iter().any(|name| normalise_name(name) == normalise_name(listed.names[0]))
        }
        shape => is_alike(shape, listed.shape),
    });
    let has_same_answer = own.answer == Shape::Json
        || own.is_in_place == listed.is_in_place && is_alike(own.answer, listed.answer);
    parameters.len() == expected.len() && have_same_types && has_same_answer
}

/// Whether a language could declare the listed type as this one.
fn is_alike(own: Shape, listed: Shape) -> bool {
    match (own, listed) {
        (Shape::Json, _)
        | (Shape::Long | Shape::Number, Shape::Int)
        | (Shape::Number, Shape::Double)
        | (Shape::Text, Shape::Char) => true,
        (Shape::List(own), Shape::List(listed)) => is_alike(*own, *listed),
        _ => match own.nodes().zip(listed.nodes()) {
            Some((own, listed)) => own.links == listed.links,
            None => own == listed,
        },
    }
}
