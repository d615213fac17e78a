//! The mistakes that any breadth-first search can make.

use super::search::{Flaw, flawed, per_state_bidirectional};
use super::{Behaviour, Pitfall, Probe};
use crate::model::{AnswerKind, Graph, State};

pub static START_EQUALS_END: Pitfall = Pitfall {
    id: "start-equals-end",
    cause: "the search looks for the end only after a step, so it misses an end that is the start",
    cure: "Compare the two first, before any other check.",
    wrong: |probe| vec![probe.when(probe.graph.start == probe.graph.goal, probe.finds_nothing())],
    symptom: Some(|probe, _| probe.graph.start == probe.graph.goal),
};

pub static LATE_VISITED_MARK: Pitfall = Pitfall {
    id: "late-visited-mark",
    cause: "a state is marked as it leaves the queue, so it can enter once for every path to it",
    cure: "Mark a state as it enters the queue, and write its parent or distance only then.",
    wrong: |probe| {
        let mut ways = flawed(probe, &[Flaw::LateMark]);
        ways.extend(match probe.answer_kind {
            AnswerKind::AllShortestPaths => flawed(probe, &[Flaw::MarkByLevel]),
            // Reading the distance from the queue keeps the answer right, and leaves the explosion.
            _ => vec![probe.when(ways[0] == Behaviour::Stuck, Behaviour::Stuck)],
        });
        ways
    },
    symptom: None,
};

pub static NO_VISITED_SET: Pitfall = Pitfall {
    id: "no-visited-set",
    cause: "nothing records where the search has been, so it goes round in circles",
    cure: "Keep a set of the states seen, and never queue one twice.",
    wrong: |probe| {
        // A solution with no early check goes round even when the end cannot be entered.
        let barred = probe
            .graph
            .restricted(|_, to| probe.graph.obstacle.is_none() || to != probe.graph.goal);
        let unchecked = Probe { graph: Graph { obstacle: None, ..barred }, ..*probe };
        // One that takes its steps from a list never comes back to a start that is not in it.
        let onward = unchecked.graph.restricted(|_, to| to != probe.graph.start);
        let circling = flawed(&unchecked, &[Flaw::NoMark]);
        // With an early check it is the same search, except that an obstacle stops it at once.
        let checked = |way: &Behaviour| probe.when(probe.graph.obstacle.is_none(), way.clone());
        [
            circling.iter().map(checked).collect(),
            flawed(probe, &[Flaw::RecursionWithNoMark]),
            flawed(&Probe { graph: onward, ..*probe }, &[Flaw::RecursionWithNoMark]),
            circling,
        ]
        .concat()
    },
    symptom: Some(|probe, behaviour| {
        // What hangs with the end two steps away has some other fault.
        *behaviour == Behaviour::Stuck
            && (!probe.has_path() || probe.graph.search().levels.len() > 3)
    }),
};

pub static DEPTH_FIRST: Pitfall = Pitfall {
    id: "depth-first",
    cause: "the search goes deep first, and takes the first path that it finds for the shortest",
    cure: "Use a queue, not a stack or recursion, so that nearer states come first.",
    wrong: |probe| flawed(probe, &[Flaw::Stack, Flaw::StackInLevels, Flaw::Recursion]),
    symptom: Some(counts_a_detour),
};

pub static LEVEL_SIZE_REREAD: Pitfall = Pitfall {
    id: "level-size-reread",
    cause: "the level loop reads the queue's length anew, so the levels run into each other",
    cure: "Take the length once, as `for _ in 0..queue.len()` does, or queue each state with its distance.",
    wrong: |probe| flawed(probe, &[Flaw::LevelShrinks, Flaw::LevelNeverEnds]),
    symptom: None,
};

pub static PER_NODE_BIDIRECTIONAL: Pitfall = Pitfall {
    id: "per-node-bidirectional",
    cause: "the two ends take turns by node, so their first meeting need not be the nearest",
    cure: "Expand a whole level of one side before the other side moves.",
    wrong: per_state_bidirectional,
    symptom: Some(|probe, behaviour| {
        // The levels are at most one out of step, and so is the answer.
        *behaviour == probe.miscounts(1) && counts_a_detour(probe, behaviour)
    }),
};

pub static COUNTS_STEPS: Pitfall = Pitfall {
    id: "counts-steps",
    cause: "every answer is off by one, as when steps are counted for states, or the reverse",
    cure: "A path of n steps passes n + 1 states. See which the statement asks for, and start the count to match.",
    wrong: |probe| vec![probe.miscounts(-1), probe.miscounts(1)],
    symptom: None,
};

/// Whether a wrong count is that of a real path, only not a shortest one.
fn counts_a_detour(probe: &Probe, behaviour: &Behaviour) -> bool {
    let (Behaviour::Answers(answer), AnswerKind::Count { of_steps, .. }) =
        (behaviour, probe.answer_kind)
    else {
        return false;
    };
    let graph = &probe.graph;
    if !probe.has_path() || answer.as_i64() <= probe.expected.as_i64() {
        return false;
    }
    let mut path: Vec<State> = Vec::new();
    let mut pending = vec![(graph.start, 0)];
    for _ in 0..probe.fuel / 20 {
        let Some((state, steps)) = pending.pop() else { return false };
        path.truncate(steps);
        path.push(state);
        if state == graph.goal && *answer == of_steps(steps) {
            return true;
        }
        if state != graph.goal && answer.as_u64() >= Some(of_steps(steps) as u64) {
            let onward = (graph.neighbours)(state).into_iter().filter(|next| !path.contains(next));
            pending.extend(onward.map(|next| (next, steps + 1)));
        }
    }
    // Among so many paths, one is likely to have that length.
    true
}
