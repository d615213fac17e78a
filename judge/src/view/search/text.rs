//! A search as text. Colour only repeats what brackets and stars already say.

use judge_core::model::{State, StateKind};
use judge_core::report::{self, BOLD, FAINT, GOOD};
use judge_core::text::{abridge, plural, printable, thousands};

use super::summary::{Part, Summary};

const MAX_LEVELS: usize = 13;
const MAX_PATHS: usize = 6;
/// Up to this many states in all, every one is listed.
const SMALL_SEARCH: usize = 40;
const WIDEST_NUMBERED_GRID: usize = 16;
const MAX_COLUMNS: usize = 100;
const MAX_ROWS: usize = 25;

pub fn render(summary: &Summary) -> String {
    let instance = &summary.case.instance;
    let mut blocks =
        vec![format!("{BOLD}{}{BOLD:#}\n{}", printable(&summary.title()), report::input(instance))];
    if let StateKind::Grid { side, open } = &summary.graph.state_kind {
        blocks.push(if *side <= WIDEST_NUMBERED_GRID {
            numbered_grid(summary, *side, open)
        } else {
            map(summary, *side, open)
        });
    }
    if !summary.search.levels.is_empty() {
        blocks.push(levels(summary));
    }
    let mut ending = vec![format!("{BOLD}{}{BOLD:#}", summary.conclusion())];
    ending.extend(
        summary
            .search
            .paths()
            .take(MAX_PATHS)
            .map(|states| format!("  {}", path(summary, &states))),
    );
    ending.extend((summary.search.count_paths() > MAX_PATHS).then(|| "  …".into()));
    blocks.extend([ending.join("\n"), format!("Answer: {}", report::value(&instance.expected))]);
    blocks.join("\n\n")
}

fn levels(summary: &Summary) -> String {
    let is_small = summary.depth.iter().flatten().count() <= SMALL_SEARCH;
    let parts = if is_small {
        summary.parts(SMALL_SEARCH, SMALL_SEARCH)
    } else {
        summary.parts(MAX_LEVELS, 3)
    };
    let mut lines = Vec::new();
    for part in parts {
        match part {
            Part::Gap { levels, states } => {
                lines.push(format!(
                    "{FAINT}… {} with {} …{FAINT:#}",
                    plural(levels, "more level"),
                    summary.count(states)
                ));
            }
            Part::Level { depth, shown, hidden } => {
                let mut entries: Vec<String> =
                    shown.iter().map(|&state| entry(summary, state)).collect();
                entries.extend(
                    (hidden > 0)
                        .then(|| format!("  {FAINT}… and {} more{FAINT:#}", thousands(hidden))),
                );
                let headings =
                    std::iter::once(summary.heading(depth)).chain(std::iter::repeat(String::new()));
                lines.extend(
                    headings.zip(entries).map(|(heading, entry)| format!("{heading:<10} {entry}")),
                );
            }
        }
    }
    let star =
        summary.search.goal.map_or(String::new(), |_| format!("   * on a {} path", summary.best()));
    let order = if summary.graph.price.is_some() { "visited in this order   " } else { "" };
    lines.push(format!("{FAINT}{order}← reached from{star}{FAINT:#}"));
    lines.join("\n")
}

fn entry(summary: &Summary, state: State) -> String {
    let parents: Vec<String> =
        summary.search.parents[state].iter().map(|&parent| summary.label(parent)).collect();
    let from = if parents.is_empty() {
        String::new()
    } else {
        format!(" ← {}", abridge(&parents, ", ", 4))
    };
    let label = summary.label(state);
    if summary.is_on_path[state] {
        format!("{GOOD}* {label}{GOOD:#}{from}")
    } else {
        format!("  {label}{from}")
    }
}

fn path(summary: &Summary, states: &[State]) -> String {
    let step = |pair: &[State]| {
        let price =
            summary.graph.price.as_ref().map(|price| format!(" +{}", price(pair[0], pair[1])));
        summary.marked_label(pair[0], pair[1], [&format!("{GOOD}["), &format!("]{GOOD:#}")])
            + &price.unwrap_or_default()
    };
    let steps: Vec<String> =
        [summary.label(states[0])].into_iter().chain(states.windows(2).map(step)).collect();
    abridge(&steps, " → ", 12)
}

fn numbered_grid(summary: &Summary, side: usize, open: &[bool]) -> String {
    let cell = |cell: State| match summary.depth[cell].map(|depth| summary.count_at(depth)) {
        Some(depth) if summary.is_on_first_path(cell) => {
            format!("{GOOD}{:>5}{GOOD:#}", format!("[{depth}]"))
        }
        Some(depth) => format!("{depth:>4} "),
        None => format!("{:>4} ", if open[cell] { '.' } else { '#' }),
    };
    let rows: String = (0..side)
        .map(|row| {
            (row * side..).take(side).map(cell).collect::<String>().trim_end().to_owned() + "\n"
        })
        .collect();
    format!(
        "{rows}{FAINT}a number is the length of the path to that cell   [ ] one shortest path   # blocked   . not reached{FAINT:#}"
    )
}

/// A larger grid, at one character a cell, with the middle left out.
fn map(summary: &Summary, side: usize, open: &[bool]) -> String {
    let mark = |cell: State| match summary.depth[cell] {
        Some(_) if summary.is_on_first_path(cell) => "*",
        Some(_) => "o",
        None if open[cell] => ".",
        None => "#",
    };
    let row =
        |row: usize| abridge(&Vec::from_iter((row * side..).take(side).map(mark)), "", MAX_COLUMNS);
    let rows = abridge(&Vec::from_iter((0..side).map(row)), "\n", MAX_ROWS);
    format!("{rows}\n{FAINT}* one shortest path   o reached   # blocked   . not reached{FAINT:#}")
}
