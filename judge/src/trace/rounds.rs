//! Shortening a long list of rows, so that each stage of a solution keeps its first rounds.
//!
//! A stage is an outermost loop, or the code between two of them. A search often has three: it builds
//! an index, searches, and follows the path back.

use std::collections::HashMap;

use super::fold::{Part, Row};
use super::{Step, StepKind};

/// Each stage keeps this many of its last rows, and the last stage keeps twice as many.
const LAST_ROWS: usize = 3;
/// With less room than this for each, the stages are not told apart.
const MIN_ROWS_PER_STAGE: usize = 8;

#[derive(Clone, Copy, PartialEq, Default)]
struct Position {
    stage: usize,
    round: usize,
}

pub fn shorten<'a>(steps: &'a [Step], rows: Vec<Row<'a>>, room: usize) -> Vec<Part<'a>> {
    let positions: HashMap<*const Step, Position> =
        steps.iter().map(std::ptr::from_ref).zip(positions(steps)).collect();
    let position = |row: &Row| positions[&std::ptr::from_ref(row[0])];
    let mut stages =
        Vec::from_iter(rows.chunk_by(|one, next| position(one).stage == position(next).stage));
    let mut share = fair_share(&stages, room);
    if share < MIN_ROWS_PER_STAGE {
        (stages, share) = (vec![&rows[..]], room);
    }

    let mut parts = Vec::new();
    for (at, &stage) in stages.iter().enumerate() {
        let last_rows = if at + 1 == stages.len() { 2 * LAST_ROWS } else { LAST_ROWS };
        let starts_round = |row: usize| position(&stage[row]) != position(&stage[row - 1]);
        let kept = kept_rows(stage, share, last_rows.min(share / 3), &starts_round);
        for run in Vec::from_iter(0..stage.len()).chunk_by(|&one, &next| kept[one] == kept[next]) {
            let rows = run.iter().map(|&row| stage[row].clone());
            if kept[run[0]] {
                parts.extend(rows.map(Part::Row));
            } else {
                let rounds = run.iter().filter(|&&row| row > 0 && starts_round(row)).count();
                parts.push(Part::Gap { steps: rows.map(|row| row.len()).sum(), rounds });
            }
        }
    }
    parts
}

fn positions(steps: &[Step]) -> impl Iterator<Item = Position> {
    let (mut position, mut outermost) = (Position::default(), None::<&Step>);
    steps.iter().map(move |step| {
        let is_after = |own: &Step| {
            step.depth < own.depth
                || step.depth == own.depth && !(own.line..=own.last_line).contains(&step.line)
        };
        if outermost.take_if(|own| is_after(own)).is_some() {
            position.stage += 1;
        }
        match outermost {
            None if step.kind == StepKind::Loop => {
                (outermost, position.stage) = (Some(step), position.stage + 1)
            }
            Some(own)
                if (step.kind, step.line, step.depth)
                    == (StepKind::Iteration, own.line, own.depth) =>
            {
                position.round += 1
            }
            _ => {}
        }
        position
    })
}

/// The most rows that one stage may have. A short stage leaves its room to the others.
fn fair_share(stages: &[&[Row]], room: usize) -> usize {
    let fits =
        |share: &usize| stages.iter().map(|stage| stage.len().min(*share)).sum::<usize>() <= room;
    (0..=room).rev().find(fits).unwrap_or(0)
}

/// The first rounds, the first return from a recursion, and the last rows. Each gap takes a row too.
fn kept_rows(
    stage: &[Row],
    share: usize,
    last_rows: usize,
    starts_round: &dyn Fn(usize) -> bool,
) -> Vec<bool> {
    if stage.len() <= share {
        return vec![true; stage.len()];
    }
    let mut first_rows = share - last_rows - 1;
    let goes_back =
        |&row: &usize| stage[row][0].depth < stage[row - 1][0].depth && stage[row - 1][0].depth > 2;
    let backtrack = match (1..stage.len()).find(goes_back) {
        Some(row) if row >= first_rows && first_rows > MIN_ROWS_PER_STAGE => row - 2..row + 2,
        _ => 0..0,
    };
    if !backtrack.is_empty() {
        first_rows -= backtrack.len() + 1;
    }
    first_rows =
        (first_rows * 2 / 3 + 1..=first_rows).rfind(|&row| starts_round(row)).unwrap_or(first_rows);
    (0..stage.len())
        .map(|row| row < first_rows || backtrack.contains(&row) || row >= stage.len() - last_rows)
        .collect()
}
