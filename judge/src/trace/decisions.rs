//! What each condition decided. No probe reports that: it follows from the step that comes next.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use super::{Step, StepKind};

/// A longer value is not put in the place of its name.
const MAX_OPERAND_LENGTH: usize = 24;
/// A condition that is true in fewer tests than this is not remarkable.
const MIN_TESTS_ALWAYS_TRUE: usize = 3;

/// The test of an `if` or a loop, in the source.
pub struct Condition {
    pub text: String,
    /// The places in `text` whose values are reported.
    pub operands: Vec<Range<usize>>,
    /// The probes of the code that runs if it is true.
    pub inside: Range<usize>,
    pub effect: Effect,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    /// If it is true, a `return`, a `break` or a `continue` follows.
    Exits,
    Branches,
    /// If it is false, its loop ends.
    Repeats,
}

/// One test of a condition.
pub struct Decision {
    pub is_true: bool,
    /// The condition with its values, such as `1 < 1`, unless none is known.
    pub with_values: Option<String>,
    /// It left a function, a loop or a round.
    pub is_exit: bool,
}

/// A condition that always had the same result.
pub struct Constant {
    pub line: usize,
    pub text: String,
    pub is_true: bool,
    pub tests: usize,
    /// One test with its values, unless it has none.
    pub example: Option<String>,
}

/// Sets `decision` in each step that has one. Of a loop's tests, it keeps only the one that ends the
/// loop after its bound has moved. `conditions` has the number of each one's probe.
pub fn decide(steps: &mut Vec<Step>, conditions: &BTreeMap<usize, Condition>, has_returned: bool) {
    for at in 0..steps.len() {
        let (step, later) = (&steps[at], &steps[at + 1..]);
        let Some(condition) = conditions.get(&step.probe).filter(|_| !step.is_resumed) else {
            continue;
        };
        let next = later.iter().find(|next| {
            next.depth <= step.depth && !(next.is_resumed && next.depth == step.depth)
        });
        // The run may have stopped inside the test.
        if condition.inside.is_empty() || next.is_none() && !has_returned {
            continue;
        }
        let is_true = next.is_some_and(|next| {
            next.depth == step.depth
                && next.kind != StepKind::Call
                && condition.inside.contains(&next.probe)
        });
        let is_exit = condition.effect == if is_true { Effect::Exits } else { Effect::Repeats };
        steps[at].decision =
            Some(Decision { is_true, with_values: condition.with_values(&step.operands), is_exit });
    }
    let mut first_bounds = HashMap::new();
    steps.retain(|step| {
        let own_loop = (step.line, step.depth);
        if step.kind == StepKind::Loop {
            first_bounds.remove(&own_loop);
        }
        if conditions.get(&step.probe).is_none_or(|own| own.effect != Effect::Repeats) {
            return true;
        }
        let bound = step.operands.last().cloned();
        let has_moved = *first_bounds.entry(own_loop).or_insert(bound.clone()) != bound;
        has_moved && step.decision.as_ref().is_some_and(|own| own.is_exit)
    });
}

/// In the order of their lines.
pub fn constants(steps: &[Step], conditions: &BTreeMap<usize, Condition>) -> Vec<Constant> {
    let constant = |(&probe, condition): (&usize, &Condition)| {
        let tests = steps.iter().filter(|step| step.probe == probe);
        let tests = Vec::from_iter(tests.filter_map(|step| Some((step, step.decision.as_ref()?))));
        // A false test of two values that look equal says the most.
        let look_equal =
            |step: &Step| matches!(&step.operands[..], [(_, one), (_, other)] if one == other);
        let &(step, Decision { is_true, with_values, .. }) =
            tests.iter().rfind(|(step, _)| look_equal(step)).or(tests.last())?;
        let is_constant = tests.iter().all(|(_, own)| own.is_true == *is_true)
            && condition.effect != Effect::Repeats;
        (is_constant && (!is_true || tests.len() >= MIN_TESTS_ALWAYS_TRUE)).then(|| Constant {
            line: step.line,
            text: on_one_line(&condition.text),
            is_true: *is_true,
            tests: tests.len(),
            example: with_values.clone(),
        })
    };
    let mut constants = Vec::from_iter(conditions.iter().filter_map(constant));
    constants.sort_by_key(|own| own.line);
    constants
}

impl Condition {
    fn with_values(&self, values: &[(usize, String)]) -> Option<String> {
        let (mut text, mut end) = (String::new(), 0);
        for (index, value) in
            values.iter().filter(|(_, own)| own.chars().count() <= MAX_OPERAND_LENGTH)
        {
            let Some(range) = self.operands.get(*index).filter(|range| range.start >= end) else {
                continue;
            };
            text = text + &self.text[end..range.start] + value;
            end = range.end;
        }
        text += &self.text[end..];
        (end > 0).then(|| on_one_line(&text))
    }
}

fn on_one_line(text: &str) -> String {
    Vec::from_iter(text.lines().map(str::trim)).join(" ")
}
