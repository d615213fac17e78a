//! A search as a picture. It has its own background, so it looks the same on light and dark pages.

use std::collections::HashMap;

use judge_core::model::{State, StateKind};
use judge_core::text::{clip, plural, printable, thousands};
use unicode_width::UnicodeWidthStr;

use super::summary::{Part, Summary};

const STYLE: &str = "\
text { font: 14px ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace; fill: #57606a; text-anchor: middle }
.card { fill: #f6f8fa; stroke: #afb8c1 }
.title, .ending { fill: #1f2328; text-anchor: start }
.title { font-weight: bold }
.small { font-size: 12px }
path { fill: none; stroke: #c4ccd4; stroke-width: 1.2 }
path.strong { stroke: #0b62c4; stroke-width: 2.4; stroke-linejoin: round }
.node { fill: #ffffff; stroke: #c4ccd4 }
.node.strong { fill: #0b62c4; stroke: #0b62c4 }
text.strong { fill: #ffffff }
.changed { font-weight: bold; text-decoration: underline }
.strong .changed { fill: #ffe066 }
.blocked { fill: #424a53 }
.reached { fill: #dbe9f9 }
.on-path { fill: #9cc4f2 }
.unreached { fill: #ffffff }";

const MARGIN: usize = 24;
const TOP: usize = 56;
const LETTER_WIDTH: usize = 9;
const ROW_HEIGHT: usize = 36;
const COLUMN_GAP: usize = 48;
const MAX_COLUMNS: usize = 11;
const MAX_ROWS: usize = 12;
const GRID_WIDTH: usize = 700;

struct Drawing {
    elements: Vec<String>,
    width: usize,
    height: usize,
}

pub fn draw(summary: &Summary) -> String {
    let Drawing { elements, width, height } = match &summary.graph.state_kind {
        StateKind::Grid { side, open } => grid(summary, *side, open),
        _ => columns(summary),
    };
    let (title, ending) = (clip(&printable(&summary.title()), 80), summary.conclusion());
    let room = |text: &str| text.width() * LETTER_WIDTH;
    let (width, height) =
        (width.max(room(&title)).max(room(&ending)) + 2 * MARGIN, TOP + height + 56);
    let (title, ending) = (escape(&title), escape(&ending));
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img">
<title>{title}: {ending}</title>
<style>
{STYLE}
</style>
<rect class="card" x="0.5" y="0.5" width="{}" height="{}" rx="10"/>
<text class="title" x="{MARGIN}" y="32">{title}</text>
<g transform="translate({MARGIN} {TOP})">
{}
</g>
<text class="ending" x="{MARGIN}" y="{}">{ending}</text>
</svg>
"#,
        width - 1,
        height - 1,
        elements.join("\n"),
        height - MARGIN,
    )
}

fn columns(summary: &Summary) -> Drawing {
    let parts = summary.parts(MAX_COLUMNS, MAX_ROWS);
    let letters = summary
        .search
        .levels
        .iter()
        .flatten()
        .map(|&state| summary.label(state).chars().count())
        .max();
    let width = (letters.unwrap_or_default() * LETTER_WIDTH + 20).max(64);
    let rows_of = |part: &Part| match part {
        Part::Level { shown, hidden, .. } => shown.len() + usize::from(*hidden > 0),
        Part::Gap { .. } => 1,
    };
    let rows = parts.iter().map(rows_of).max().unwrap_or_default();

    let mut centres: HashMap<State, (usize, usize)> = HashMap::new();
    let (mut faint_edges, mut strong_edges, mut nodes) = (Vec::new(), Vec::new(), Vec::new());
    for (column, part) in parts.iter().enumerate() {
        let x = column * (width + COLUMN_GAP) + width / 2;
        let y_of = |row: usize| 40 + (rows - rows_of(part)) * ROW_HEIGHT / 2 + row * ROW_HEIGHT;
        let (depth, shown, hidden) = match part {
            Part::Level { depth, shown, hidden } => (depth, shown, hidden),
            Part::Gap { levels, .. } => {
                nodes.extend([
                    text("small", x, 12, &plural(*levels, "level")),
                    text("", x, y_of(0) + 5, "· · ·"),
                ]);
                continue;
            }
        };
        nodes.push(text("small", x, 12, &summary.heading(*depth)));
        for (row, &state) in shown.iter().enumerate() {
            let (y, class) =
                (y_of(row), if summary.is_on_path[state] { "strong" } else { "faint" });
            for (from_x, from_y) in
                summary.search.parents[state].iter().filter_map(|parent| centres.get(parent))
            {
                let (left, right, middle) = (from_x + width / 2, x - width / 2, (from_x + x) / 2);
                let edges =
                    if summary.is_on_path[state] { &mut strong_edges } else { &mut faint_edges };
                edges.push(format!(r#"<path class="{class}" d="M{left} {from_y}C{middle} {from_y} {middle} {y} {right} {y}"/>"#));
            }
            centres.insert(state, (x, y));
            nodes.push(format!(
                r#"<rect class="node {class}" x="{}" y="{}" width="{width}" height="26" rx="13"/>"#,
                x - width / 2,
                y - 13
            ));
            nodes.push(text(class, x, y + 5, &marked_label(summary, state)));
        }
        nodes.extend((*hidden > 0).then(|| {
            text("small", x, y_of(shown.len()), &format!("+{} more", thousands(*hidden)))
        }));
    }
    Drawing {
        elements: [faint_edges, strong_edges, nodes].concat(),
        width: (parts.len() * (width + COLUMN_GAP)).saturating_sub(COLUMN_GAP),
        height: if rows == 0 { 0 } else { 20 + rows * ROW_HEIGHT },
    }
}

/// The changed letter is highlighted only if a state has one parent, because two parents change
/// different letters.
fn marked_label(summary: &Summary, state: State) -> String {
    match summary.search.parents[state][..] {
        [parent] => summary.marked_label(parent, state, [r#"<tspan class="changed">"#, "</tspan>"]),
        _ => summary.label(state),
    }
}

fn grid(summary: &Summary, side: usize, open: &[bool]) -> Drawing {
    let size = (GRID_WIDTH / side).clamp(1, 44);
    let corner = |cell: State| (cell % side * size, cell / side * size);
    let class_of = |cell: State| match summary.depth[cell] {
        _ if !open[cell] => "blocked",
        _ if summary.is_on_path[cell] => "on-path",
        Some(_) => "reached",
        None => "unreached",
    };
    let cells: Vec<State> = (0..open.len()).collect();
    let runs = cells.chunk_by(|&a, &b| a / side == b / side && class_of(a) == class_of(b));
    let bar = |run: &[State]| {
        let ((x, y), class, width) = (corner(run[0]), class_of(run[0]), run.len() * size);
        format!(r#"<rect class="{class}" x="{x}" y="{y}" width="{width}" height="{size}"/>"#)
    };
    let mut elements: Vec<String> = runs.map(bar).collect();

    let centre = |cell: State| (corner(cell).0 + size / 2, corner(cell).1 + size / 2);
    let points: Vec<String> = summary
        .first_path
        .iter()
        .map(|&cell| centre(cell))
        .map(|(x, y)| format!("{x} {y}"))
        .collect();
    elements.extend(
        (!points.is_empty())
            .then(|| format!(r#"<path class="strong" d="M{}"/>"#, points.join("L"))),
    );
    for (cell, depth) in
        cells.iter().filter_map(|&cell| Some((cell, summary.depth[cell].filter(|_| size >= 28)?)))
    {
        let ((x, y), is_strong) = (centre(cell), summary.is_on_first_path(cell));
        elements.extend(
            is_strong.then(|| format!(r#"<circle class="node strong" cx="{x}" cy="{y}" r="12"/>"#)),
        );
        elements.push(text(
            if is_strong { "small strong" } else { "small" },
            x,
            y + 4,
            &summary.count_at(depth).to_string(),
        ));
    }
    Drawing { elements, width: side * size, height: side * size }
}

fn text(class: &str, x: usize, y: usize, markup: &str) -> String {
    format!(r#"<text class="{class}" x="{x}" y="{y}">{markup}</text>"#)
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
