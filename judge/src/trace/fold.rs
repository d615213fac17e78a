//! Choosing which steps of a trace to show, so that it fits on one screen.
//!
//! 1. A condition or a loop that changes no variable is left out, unless it decides to leave.
//! 2. Steps that follow each other on one line share a row.
//! 3. While there are too many rows, the line that ran most often is hidden. This removes the inner
//!    loops. Lines that run about as often as the main loop are never hidden. The main loop is where
//!    a search adds and removes items, or else where a table is filled, or else the median line.
//!    The start of a call stays if any of its own steps does, because it has the arguments.
//! 4. If there are still too many rows, `rounds` shortens them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::{Change, Step, StepKind, rounds};

/// A line is hidden only if it runs more than this many times as often as the main loop.
const INNER_LOOP_RATIO: usize = 2;
/// For a line that adds or removes items, the ratio is this, because a node has many neighbours.
const RESIZING_LINE_RATIO: usize = 10;
/// A line of an inner loop that ran this many times is hidden even if there is room for it.
const ALWAYS_HIDDEN_FROM: usize = 20;

/// Steps of one line.
pub type Row<'a> = Vec<&'a Step>;

pub enum Part<'a> {
    Row(Row<'a>),
    /// Steps that are left out, and how many rounds of an outermost loop start among them.
    Gap {
        steps: usize,
        rounds: usize,
    },
}

pub struct Folded<'a> {
    pub parts: Vec<Part<'a>>,
    /// All the steps of each hidden line, in the order of the lines.
    pub hidden: Vec<Row<'a>>,
}

pub fn unfolded(steps: &[Step]) -> Folded<'_> {
    Folded { parts: steps.iter().map(|step| Part::Row(vec![step])).collect(), hidden: Vec::new() }
}

/// The parts and the hidden lines together fit `max_rows`, unless there are very many hidden lines.
pub fn fold(steps: &[Step], max_rows: usize) -> Folded<'_> {
    let is_exit = |step: &Step| step.decision.as_ref().is_some_and(|own| own.is_exit);
    let does_something = |step: &&Step| {
        matches!(step.kind, StepKind::Statement | StepKind::Call)
            || !step.changes.is_empty()
            || is_exit(step)
    };
    let mut visible = Vec::from_iter(steps.iter().filter(does_something));
    // In `if found: break`, the row of the test says it all.
    visible.dedup_by(|next, test| {
        let is_bare =
            next.kind == StepKind::Statement && next.changes.is_empty() && next.returned.is_none();
        is_exit(test) && is_bare && (next.line, next.depth) == (test.line, test.depth)
    });
    let (mut shown, mut hidden, mut hidden_lines) = (visible.clone(), Vec::new(), Vec::new());
    for line in hideable_lines(&visible) {
        if times_run(&line) < ALWAYS_HIDDEN_FROM && rows(&shown).len() + hidden.len() <= max_rows {
            break;
        }
        hidden_lines.push(line[0].line);
        (shown, hidden) = hide(&visible, &hidden_lines);
    }
    let room = max_rows.saturating_sub(hidden.len()).max(max_rows / 2);
    Folded { parts: rounds::shorten(steps, rows(&shown), room), hidden }
}

/// The steps that are still shown, and those of each hidden line.
fn hide<'a>(steps: &[&'a Step], lines: &[usize]) -> (Vec<&'a Step>, Vec<Row<'a>>) {
    let mut is_shown = Vec::from_iter(steps.iter().map(|step| !lines.contains(&step.line)));
    let mut call_at_depth = HashMap::new();
    for (at, step) in steps.iter().enumerate() {
        if step.kind == StepKind::Call {
            call_at_depth.insert(step.depth, at);
        } else if is_shown[at]
            && let Some(&call) = call_at_depth.get(&step.depth)
        {
            is_shown[call] = true;
        }
    }
    let (mut shown, mut hidden) = (Vec::new(), BTreeMap::<usize, Row>::new());
    for (&step, is_shown) in steps.iter().zip(is_shown) {
        if is_shown { shown.push(step) } else { hidden.entry(step.line).or_default().push(step) }
    }
    (shown, Vec::from_iter(hidden.into_values()))
}

/// A line may have several statements, and one that is listed again after a call has run only once.
pub fn times_run(row: &Row) -> usize {
    let mut counts: BTreeMap<(usize, bool), usize> = BTreeMap::new();
    row.iter().for_each(|step| *counts.entry((step.probe, step.is_resumed)).or_default() += 1);
    counts.into_values().max().unwrap_or(0)
}

fn rows<'a>(steps: &[&'a Step]) -> Vec<Row<'a>> {
    let is_repeat = |one: &&Step, next: &&Step| {
        (one.line, one.depth, one.kind, one.call) == (next.line, next.depth, next.kind, next.call)
    };
    steps.chunk_by(is_repeat).map(Vec::from).collect()
}

/// The steps of each line that may be hidden, from the line that ran most often.
fn hideable_lines<'a>(steps: &[&'a Step]) -> Vec<Row<'a>> {
    let mut by_line: BTreeMap<usize, Row> = BTreeMap::new();
    steps.iter().for_each(|&step| by_line.entry(step.line).or_default().push(step));
    let mut lines = Vec::from_iter(by_line.into_values().filter(|line| times_run(line) > 1));
    lines.sort_by_key(|line| Reverse(times_run(line)));

    let does = |line: &Row, what: fn(&Change) -> bool| {
        line.iter().any(|step| step.changes.iter().any(what))
    };
    let counts = |what| Vec::from_iter(lines.iter().filter(|line| does(line, what)).map(times_run));
    let removes_items = steps.iter().flat_map(|step| &step.changes).any(Change::is_removal);
    let main_counts = match (counts(Change::is_resize), counts(Change::is_in_place)) {
        (search, _) if search.len() > 1 || removes_items => search,
        (_, table) if !table.is_empty() => table,
        _ => Vec::from_iter(lines.iter().map(times_run)),
    };
    let main_loop_count = main_counts.get(main_counts.len() / 2).copied().unwrap_or(1);
    // In a series of calls, a line that runs once in each call is in no loop.
    lines.retain(|line| line.chunk_by(|one, next| one.call == next.call).any(|own| own.len() > 1));
    lines.retain(|line| {
        let ratio =
            if does(line, Change::is_resize) { RESIZING_LINE_RATIO } else { INNER_LOOP_RATIO };
        times_run(line) > ratio * main_loop_count
    });
    lines
}
