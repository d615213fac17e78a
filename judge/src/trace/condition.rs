//! A condition as the source writes it, and the same text with the values of one test.

use std::collections::HashSet;
use std::ops::Range;

use super::operands::Usage;

/// A longer value is not put in the place of its name.
const MAX_OPERAND_LENGTH: usize = 24;

/// The test of an `if` or a loop.
pub struct Condition {
    pub text: String,
    /// The places in `text` whose values are reported. A place comes before those inside it.
    pub operands: Vec<Place>,
    /// The probes of the code that runs if it is true.
    pub inside: Range<usize>,
    pub effect: Effect,
}

pub struct Place {
    pub range: Range<usize>,
    pub usage: Usage,
}

#[derive(Clone, Copy)]
pub enum Effect {
    /// If it is true, a `return`, a `break` or a `continue` follows.
    Exits,
    Branches,
    /// If it is false, its loop ends.
    Repeats {
        moves_bound: bool,
    },
}

/// `grid[row][0] == 1` becomes `'1' == 1`, with `row = 3`.
#[derive(Clone)]
pub struct Filled {
    pub text: String,
    /// The variables inside the parts that have been replaced, with their values.
    pub variables: Vec<String>,
}

impl Condition {
    pub fn is_of_loop(&self) -> bool {
        matches!(self.effect, Effect::Repeats { .. })
    }

    /// Whether the code inside it is among these probes.
    pub fn has_run(&self, probes: &HashSet<usize>) -> bool {
        self.inside.clone().any(|probe| probes.contains(&probe))
    }

    /// Each value has the position of its operand. A part that was not worked out stays as it is.
    pub fn with_values(&self, values: &[(usize, String)]) -> Option<Filled> {
        let known = self.operands.iter().enumerate().filter_map(|(index, place)| {
            let (_, value) = values.iter().find(|(own, _)| *own == index)?;
            (value.chars().count() <= MAX_OPERAND_LENGTH).then_some((place, value))
        });
        let known = Vec::from_iter(known);
        let (mut text, mut variables, mut end) = (String::new(), Vec::new(), 0);
        for (at, &(Place { range, usage }, value)) in known.iter().enumerate() {
            // `!seen[3]` says more than `!false`, and `true is true` says nothing.
            let has_inner = known.get(at + 1).is_some_and(|(next, _)| next.range.start < range.end);
            let is_boolean = ["true", "false"].contains(&value.to_lowercase().as_str());
            if *usage == Usage::Tested
                && is_boolean
                && (has_inner || range.len() == self.text.len())
            {
                continue;
            }
            if range.start >= end {
                text = text + &self.text[end..range.start] + value;
                end = range.end;
                continue;
            }
            let name = self.text[range.clone()].trim_start_matches('&');
            let variable = format!("{name} = {value}");
            let is_name = name.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
            if is_name && !variables.contains(&variable) {
                variables.push(variable);
            }
        }
        text += &self.text[end..];
        (end > 0).then(|| Filled { text: on_one_line(&text), variables })
    }
}

pub fn on_one_line(text: &str) -> String {
    Vec::from_iter(text.lines().map(str::trim)).join(" ")
}
