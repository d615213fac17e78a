//! From the comments of a file to [`Constraints`].

mod alphabet;
mod chinese;
mod comparison;
mod contradiction;
mod examples;
mod line;
mod names;
mod phrases;
mod promises;
mod rows;
mod sentence;
mod statement;
mod subject;
mod tokens;

use anyhow::{Result, ensure};
use fastrand::Rng;

use super::fact::Fact;
use super::{Constraints, Rule};
use crate::model::{Input, Shape};
use crate::problem::{Signature, Size};
use crate::text::{clip, printable};
use line::Line;
use names::Names;
use statement::Statement;

/// How many small inputs must be made, to show that the lines can be honoured.
const TRIAL_INPUTS: usize = 4;
/// How many lines are left out, one at a time, in search of one that cannot be honoured.
const MAX_SUSPECTS: usize = 20;

pub struct Reading {
    pub constraints: Constraints,
    /// The lines that inputs may break.
    pub not_understood: Vec<String>,
    /// The sentences of the prose that promise more, and that inputs may break too.
    pub unread_promises: Vec<String>,
    /// What was guessed, such as that 104 stands for 10^4.
    pub notes: Vec<String>,
}

/// What a line needs besides its own words.
struct Context<'a> {
    names: Names<'a>,
    shapes: &'a [Shape],
    examples: &'a [Input],
    /// The text before the examples, on one line.
    prose: &'a str,
}

/// Reads the Constraints section in a file's comments, or returns `None` if there is none. It is an
/// error if the constraints contradict each other, or allow only huge inputs.
pub fn read(comments: &str, signature: &Signature, examples: &[Input]) -> Result<Option<Reading>> {
    let Some(statement) = Statement::find(comments) else { return Ok(None) };
    let shapes = &examples::shapes(signature, examples);
    let names = Names::new(signature, shapes, &statement);
    let mut context = Context { names, shapes, examples, prose: &statement.prose };
    let mut lines = line::read_all(&statement, &mut context);

    contradiction::check(shapes, &lines)?;
    for line in &mut lines {
        line.facts.take_if(|facts| !facts.iter().all(|fact| examples::agree(fact, examples)));
    }
    let mut reading = assemble(&lines, &context);
    ensure!(
        !reading.constraints.is_too_large(),
        "the constraints allow only inputs that are too large to test: even the smallest has more than a million values"
    );
    if !can_generate(&reading.constraints) {
        reading = without_a_line(&lines, &context).unwrap_or_else(|| {
            reading.not_understood = lines.iter().map(Line::quoted).collect();
            reading.notes.push("no input could be made from these constraints".into());
            reading
        });
    }
    Ok(Some(reading))
}

/// Adds what the prose promises to the lines, and then what the examples show.
fn assemble(lines: &[Line], context: &Context) -> Reading {
    let (mut rules, mut not_understood, mut notes) = (Vec::new(), Vec::new(), Vec::new());
    for line in lines {
        let Some(facts) = &line.facts else {
            not_understood.push(line.quoted());
            continue;
        };
        rules.extend(
            facts.iter().map(|fact| Rule { fact: fact.clone(), line: Some(line.quoted()) }),
        );
        for note in &line.notes {
            if !notes.contains(note) {
                notes.push(note.clone());
            }
        }
    }
    for guesses in [promises::find, examples::fill_gaps] {
        for Guess { facts, note } in guesses(context, &rules) {
            rules.extend(facts.into_iter().map(|fact| Rule { fact, line: None }));
            notes.extend(note);
        }
    }
    if not_understood.iter().any(|line| line.contains(" valid ")) {
        rules.extend(examples::syntax(context).into_iter().map(|fact| Rule { fact, line: None }));
    }
    let unread_promises = promises::unread(context, &rules);
    Reading {
        constraints: Constraints::new(context.shapes, rules),
        not_understood,
        unread_promises,
        notes,
    }
}

/// Facts that no line states, but that every example has.
struct Guess {
    facts: Vec<Fact>,
    note: Option<String>,
}

fn can_generate(constraints: &Constraints) -> bool {
    let mut rng = Rng::with_seed(0);
    (0..TRIAL_INPUTS).all(|_| constraints.generate(&mut rng, Size::Small).is_some())
}

/// A line is understood only if inputs can be made that keep it. The last lines are the most unusual.
fn without_a_line(lines: &[Line], context: &Context) -> Option<Reading> {
    let suspects = (0..lines.len()).rev().filter(|&at| lines[at].facts.is_some());
    suspects.take(MAX_SUSPECTS).find_map(|at| {
        let mut lines = lines.to_vec();
        lines[at].facts = None;
        Some(assemble(&lines, context)).filter(|reading| can_generate(&reading.constraints))
    })
}

impl Line {
    fn quoted(&self) -> String {
        printable(&clip(&self.text, 200))
    }
}
