//! What each condition decided. No probe reports that: it follows from the step that comes next.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::condition::{Condition, Effect, Filled, on_one_line};
use super::{Step, StepKind};

/// A condition that is true in fewer tests than this is not remarkable.
const MIN_TESTS_ALWAYS_TRUE: usize = 3;

/// One test of a condition.
pub struct Decision {
    pub is_true: bool,
    /// The condition with its values, such as `1 < 1`, unless none is known.
    pub with_values: Option<Filled>,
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
    pub example: Option<Filled>,
}

/// Sets `decision` in each step that has one. `conditions` has the number of each one's probe.
pub fn decide(steps: &mut Vec<Step>, conditions: &BTreeMap<usize, Condition>, has_returned: bool) {
    for at in 0..steps.len() {
        let step = &steps[at];
        let Some(condition) = conditions.get(&step.probe).filter(|_| !step.is_resumed) else {
            continue;
        };
        let is_part_of_test = |&later: &usize| {
            let later = &steps[later];
            later.runs_inside(step.depth, step.is_in_generator)
                || later.is_resumed && later.depth == step.depth
        };
        let end = at + 1 + (at + 1..steps.len()).take_while(is_part_of_test).count();
        let next = steps.get(end);
        // The run may have stopped inside the test.
        if condition.inside.is_empty() || next.is_none() && !has_returned {
            continue;
        }
        let is_true = next.is_some_and(|next| {
            next.depth == step.depth
                && next.kind != StepKind::Call
                && condition.inside.contains(&next.probe)
        });
        let is_exit = match condition.effect {
            Effect::Exits => is_true,
            Effect::Branches => false,
            Effect::Repeats { moves_bound } => moves_bound && !is_true,
        };
        // After a call, the test is listed again, and has its values there.
        let has_values = |&own: &usize| {
            let own = &steps[own];
            (own.probe, own.depth) == (step.probe, step.depth) && !own.operands.is_empty()
        };
        let shown = (at..end).rfind(has_values).unwrap_or(at);
        let with_values = condition.with_values(&steps[shown].operands);
        steps[shown].decision = Some(Decision { is_true, with_values, is_exit });
    }
    remove_ordinary_loop_tests(steps, conditions);
}

/// A loop's test stays if it ends the loop after its bound has moved, or if the body never runs.
fn remove_ordinary_loop_tests(steps: &mut Vec<Step>, conditions: &BTreeMap<usize, Condition>) {
    let seen: HashSet<usize> = steps.iter().map(|step| step.probe).collect();
    let mut first_bounds = HashMap::new();
    steps.retain(|step| {
        let own_loop = (step.line, step.depth);
        if step.kind == StepKind::Loop {
            first_bounds.remove(&own_loop);
        }
        let Some(condition) = conditions.get(&step.probe).filter(|own| own.is_of_loop()) else {
            return true;
        };
        let Some(decision) = &step.decision else { return false };
        let bound = step.operands.last().cloned();
        let has_moved = *first_bounds.entry(own_loop).or_insert(bound.clone()) != bound;
        has_moved && decision.is_exit || !condition.has_run(&seen)
    });
}

/// In the order of their lines.
pub fn constants(steps: &[Step], conditions: &BTreeMap<usize, Condition>) -> Vec<Constant> {
    let seen: HashSet<usize> = steps.iter().map(|step| step.probe).collect();
    let constant = |(&probe, condition): (&usize, &Condition)| {
        let tests = steps.iter().filter(|step| step.probe == probe);
        let tests = Vec::from_iter(tests.filter_map(|step| Some((step, step.decision.as_ref()?))));
        // A false test of two values that look equal says the most.
        let look_equal =
            |step: &Step| matches!(&step.operands[..], [(_, one), (_, other)] if one == other);
        let &(step, Decision { is_true, with_values, .. }) =
            tests.iter().rfind(|(step, _)| look_equal(step)).or(tests.last())?;
        // The true tests of a loop are not among the steps.
        let is_constant = tests.iter().all(|(_, own)| own.is_true == *is_true)
            && !(condition.is_of_loop() && condition.has_run(&seen));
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
