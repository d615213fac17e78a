//! Choosing which steps of a trace to show, so that it fits on one screen.
//!
//! 1. A condition or a loop that changes no variable is left out.
//! 2. Steps that follow each other on one line share a row.
//! 3. While there are too many rows, the line that ran most often is hidden. This removes the inner
//!    loops. Lines that run about as often as the main loop are never hidden. The main loop is where
//!    a search adds and removes items, or else where a table is filled, or else the median line.
//! 4. If there are still too many rows, the first and the last ones are kept.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Change, Step, StepKind};

/// A line is hidden only if it runs more than this many times as often as the main loop.
const INNER_LOOP_RATIO: usize = 2;
/// For a line that adds or removes items, the ratio is this, because a node has many neighbours.
const RESIZING_LINE_RATIO: usize = 10;
/// A line of an inner loop that ran this many times is hidden even if there is room for it.
const ALWAYS_HIDDEN_FROM: usize = 20;
/// If the middle is left out, this many of the last rows are kept.
const LAST_ROWS: usize = 8;
/// The first rows always get this many lines of the screen, however many lines are hidden.
const MIN_ROWS: usize = 30;

/// Steps of one line.
pub type Row<'a> = Vec<&'a Step>;

pub struct Folded<'a> {
    pub first_rows: Vec<Row<'a>>,
    /// How many steps are left out between the first rows and the last rows.
    pub steps_left_out: usize,
    pub last_rows: Vec<Row<'a>>,
    /// All the steps of each hidden line, in the order of the lines.
    pub hidden: Vec<Row<'a>>,
}

pub fn unfolded(steps: &[Step]) -> Folded<'_> {
    let first_rows = steps.iter().map(|step| vec![step]).collect();
    Folded { first_rows, steps_left_out: 0, last_rows: Vec::new(), hidden: Vec::new() }
}

/// The rows and the hidden lines together fit `max_rows`, unless there are very many hidden lines.
pub fn fold(steps: &[Step], max_rows: usize) -> Folded<'_> {
    let does_something = |step: &&Step| {
        matches!(step.kind, StepKind::Statement | StepKind::Call) || !step.changes.is_empty()
    };
    let mut visible = Vec::from_iter(steps.iter().filter(does_something));
    let mut hidden: Vec<Row> = Vec::new();
    for line in hideable_lines(&visible) {
        if times_run(&line) < ALWAYS_HIDDEN_FROM && rows(&visible).len() + hidden.len() <= max_rows
        {
            break;
        }
        visible.retain(|step| step.line != line[0].line);
        hidden.push(line);
    }
    hidden.sort_by_key(|line| line[0].line);

    let (mut first_rows, room) =
        (rows(&visible), max_rows.saturating_sub(hidden.len()).max(MIN_ROWS));
    if first_rows.len() <= room {
        return Folded { first_rows, steps_left_out: 0, last_rows: Vec::new(), hidden };
    }
    let last_rows = first_rows.split_off(first_rows.len() - LAST_ROWS);
    let left_out = first_rows.split_off(room - LAST_ROWS - 1);
    Folded { first_rows, steps_left_out: left_out.concat().len(), last_rows, hidden }
}

/// A line may have several statements, and one that is listed again after a call has run only once.
pub fn times_run(row: &Row) -> usize {
    let mut counts: BTreeMap<(usize, bool), usize> = BTreeMap::new();
    row.iter().for_each(|step| *counts.entry((step.probe, step.is_resumed)).or_default() += 1);
    counts.into_values().max().unwrap_or(0)
}

fn rows<'a>(steps: &[&'a Step]) -> Vec<Row<'a>> {
    let is_repeat = |one: &&Step, next: &&Step| {
        (one.line, one.depth, one.kind) == (next.line, next.depth, next.kind)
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
    let main_counts = match (counts(Change::is_resize), counts(Change::is_in_place)) {
        (search, _) if search.len() > 1 => search,
        (_, table) if !table.is_empty() => table,
        _ => Vec::from_iter(lines.iter().map(times_run)),
    };
    let main_loop_count = main_counts.get(main_counts.len() / 2).copied().unwrap_or(1);
    lines.retain(|line| {
        let ratio =
            if does(line, Change::is_resize) { RESIZING_LINE_RATIO } else { INNER_LOOP_RATIO };
        times_run(line) > ratio * main_loop_count
    });
    lines
}
