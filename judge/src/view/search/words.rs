//! A search as text. Colour only repeats what brackets and stars already say.

use super::story::{Part, Story};
use crate::model::{Look, State};
use crate::report::{self, BOLD, FAINT, GOOD};
use crate::text::{abridge, plural, printable, thousands};

const MOST_LEVELS: usize = 13;
const MOST_PATHS: usize = 6;
/// Up to this many states in all, every one is listed.
const SMALL_SEARCH: usize = 40;
const WIDEST_NUMBERED_GRID: usize = 16;
const MOST_COLUMNS: usize = 100;
const MOST_ROWS: usize = 25;

pub fn tell(story: &Story) -> String {
    let instance = &story.case.instance;
    let mut blocks =
        vec![format!("{BOLD}{}{BOLD:#}\n{}", printable(&story.title()), report::input(instance))];
    if let Look::Grid { side, open } = &story.graph.look {
        blocks.push(if *side <= WIDEST_NUMBERED_GRID {
            numbered_grid(story, *side, open)
        } else {
            map(story, *side, open)
        });
    }
    if !story.search.levels.is_empty() {
        blocks.push(levels(story));
    }
    let mut ending = vec![format!("{BOLD}{}{BOLD:#}", story.conclusion())];
    ending.extend(
        story.search.paths().take(MOST_PATHS).map(|states| format!("  {}", path(story, &states))),
    );
    ending.extend((story.search.count_paths() > MOST_PATHS).then(|| "  …".into()));
    blocks.extend([ending.join("\n"), format!("Answer: {}", report::value(&instance.expected))]);
    blocks.join("\n\n")
}

fn levels(story: &Story) -> String {
    let is_small = story.depth.iter().flatten().count() <= SMALL_SEARCH;
    let parts = if is_small {
        story.parts(SMALL_SEARCH, SMALL_SEARCH)
    } else {
        story.parts(MOST_LEVELS, 3)
    };
    let mut lines = Vec::new();
    for part in parts {
        match part {
            Part::Gap { levels, states } => {
                lines.push(format!(
                    "{FAINT}… {} with {} …{FAINT:#}",
                    plural(levels, "more level"),
                    story.count(states)
                ));
            }
            Part::Level { depth, shown, hidden } => {
                let mut entries: Vec<String> =
                    shown.iter().map(|&state| entry(story, state)).collect();
                entries.extend(
                    (hidden > 0)
                        .then(|| format!("  {FAINT}… and {} more{FAINT:#}", thousands(hidden))),
                );
                let headings =
                    std::iter::once(story.heading(depth)).chain(std::iter::repeat(String::new()));
                lines.extend(
                    headings.zip(entries).map(|(heading, entry)| format!("{heading:<10} {entry}")),
                );
            }
        }
    }
    let star =
        story.search.goal.map_or(String::new(), |_| format!("   * on a {} path", story.best()));
    let order = if story.graph.price.is_some() { "settled in this order   " } else { "" };
    lines.push(format!("{FAINT}{order}← reached from{star}{FAINT:#}"));
    lines.join("\n")
}

fn entry(story: &Story, state: State) -> String {
    let parents: Vec<String> =
        story.search.parents[state].iter().map(|&parent| story.label(parent)).collect();
    let from = if parents.is_empty() {
        String::new()
    } else {
        format!(" ← {}", abridge(&parents, ", ", 4))
    };
    let label = story.label(state);
    if story.is_on_path[state] {
        format!("{GOOD}* {label}{GOOD:#}{from}")
    } else {
        format!("  {label}{from}")
    }
}

fn path(story: &Story, states: &[State]) -> String {
    let step = |pair: &[State]| {
        let price =
            story.graph.price.as_ref().map(|price| format!(" +{}", price(pair[0], pair[1])));
        story.marked_label(pair[0], pair[1], [&format!("{GOOD}["), &format!("]{GOOD:#}")])
            + &price.unwrap_or_default()
    };
    let steps: Vec<String> =
        [story.label(states[0])].into_iter().chain(states.windows(2).map(step)).collect();
    abridge(&steps, " → ", 12)
}

fn numbered_grid(story: &Story, side: usize, open: &[bool]) -> String {
    let cell = |cell: State| match story.depth[cell] {
        Some(depth) if story.is_on_first_path(cell) => {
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
        "{rows}{FAINT}a cell shows its level   [ ] one shortest path   # blocked   . not reached{FAINT:#}"
    )
}

/// A larger grid, at one character a cell, with the middle left out.
fn map(story: &Story, side: usize, open: &[bool]) -> String {
    let mark = |cell: State| match story.depth[cell] {
        Some(_) if story.is_on_first_path(cell) => "*",
        Some(_) => "o",
        None if open[cell] => ".",
        None => "#",
    };
    let row = |row: usize| {
        abridge(&Vec::from_iter((row * side..).take(side).map(mark)), "", MOST_COLUMNS)
    };
    let rows = abridge(&Vec::from_iter((0..side).map(row)), "\n", MOST_ROWS);
    format!("{rows}\n{FAINT}* one shortest path   o reached   # blocked   . not reached{FAINT:#}")
}
