//! The benchmark's figures as tables.

use super::table::table;
use crate::bench::{Field, Role, Row};
use crate::judging::{Ruling, Verdict, growth};
use crate::report::BOLD;
use crate::report::command::command;
use crate::runner::Gauge;
use crate::text::{self, clip, printable};

/// One approach, written in two ways, differs by less than this in time and in its power of growth.
const ALIKE_IN_TIME: f64 = 3.0;
const ALIKE_IN_POWER: f64 = 0.5;

pub fn comparison(field: &Field, rows: &[Row]) -> String {
    let base = field.first(|role| role != Role::Floor).unwrap_or_default();
    let speed = |row: &Row, at| ratio(row, base, at);
    let mut speeds = matrix(field, rows, |row, at| times(speed(row, at)));
    speeds.push(line_of(field, "geometric mean", |at| {
        times(geometric_mean(rows.iter().map(|row| speed(row, at))))
    }));
    speeds.extend(field.first(|role| role == Role::Floor).map(|floor| {
        line_of(field, "time ÷ floor's", |at| {
            times(geometric_mean(rows.iter().map(|row| ratio(row, at, floor))))
        })
    }));
    let memory = match field.entries[base].1.runner.program.gauge {
        Gauge::Heap => "Peak heap beyond the input",
        Gauge::Resident => "Resident memory",
    };
    let legend = [
        ("floor", "only reads the input, frees it and copies a ready answer"),
        ("textbook", "makes a fresh String for each candidate"),
        ("concat", "is the textbook, building candidates by concatenation"),
        ("no-stop", "is the textbook, going on after it finds the end"),
    ];
    let legend = legend
        .iter()
        .filter(|(name, _)| field.entries.iter().any(|(_, entry)| entry.name == *name));
    let legend: String = legend.map(|(name, meaning)| format!("`{name}` {meaning}.\n")).collect();
    [
        titled("Time (median)", &matrix(field, rows, time)),
        titled(memory, &matrix(field, rows, heap)),
        titled(&format!("Speed, as a multiple of `{}`'s", field.name(base)), &speeds),
        legend,
    ]
    .join("\n")
}

pub fn growth(field: &Field, rows: &[Row]) -> String {
    let mut lines = matrix(field, rows, |row, at| format!("{} / {}", time(row, at), heap(row, at)));
    lines.push(line_of(field, "time grows as", |at| {
        power(rows, at).map_or("-".into(), |(power, word)| format!("n^{power:.1} {word}"))
    }));
    titled("Growth (time / peak heap)", &lines)
}

/// The power of the size as which an entry's time grows, and a word for it.
fn power(rows: &[Row], at: usize) -> Option<(f64, &'static str)> {
    let is_timed = |row: &&Row| row.rulings[at].verdict == Verdict::Accepted;
    let mut timed = rows.iter().filter(is_timed).map(|row| (row.size, row.rulings[at].call.time));
    let power = growth::power(timed.next()?, timed.next_back()?)?;
    let word = match power {
        ..0.5 => "flat",
        ..1.35 => "linear",
        ..1.65 => "superlinear",
        ..2.5 => "quadratic",
        _ => "worse than quadratic",
    };
    Some((power, word))
}

/// The person's time as a multiple of the first and last approaches', with their names.
pub fn how_it_compares(field: &Field, rows: &[Row]) -> Vec<(String, f64)> {
    let with = |role| (0..field.entries.len()).filter(move |&at| field.entries[at].0 == role);
    let Some(own) = with(Role::Own).next().filter(|_| !rows.is_empty()) else { return Vec::new() };
    let mut marks: Vec<usize> =
        with(Role::Shipped).next().into_iter().chain(with(Role::Shipped).next_back()).collect();
    marks.dedup();
    let compare = |at| {
        Some((field.name(at).into(), geometric_mean(rows.iter().map(|row| ratio(row, own, at)))?))
    };
    marks.into_iter().filter_map(compare).collect()
}

/// How the person's file compares, how it grows, and what to read next.
pub fn summary(field: &Field, comparison: Vec<(String, f64)>, growth: &[Row]) -> String {
    let (Some(own), Some(model)) =
        (field.first(|role| role == Role::Own), field.first(|role| role == Role::Shipped))
    else {
        return String::new();
    };
    let mut text = String::new();
    let against =
        |(name, ratio): &(String, f64)| format!("{} as long as `{name}`", times(Some(*ratio)));
    if !comparison.is_empty() {
        let against = Vec::from_iter(comparison.iter().map(against)).join(", and ");
        let (name, title) = (field.name(own), field.language.answered_in().title);
        text += &format!("On large inputs, {name} takes {against}, in {title}.\n");
    }
    let (power, models) = (power(growth, own), power(growth, model).map(|(power, _)| power));
    if let Some((power, word)) = power {
        let models = models.map_or(String::new(), |power| {
            format!(" (`{}`: {:.1})", field.name(model), power.exp2())
        });
        text += &format!(
            "Its growth is {word}: twice the input takes {:.1} times as long{models}.\n",
            power.exp2()
        );
    }
    let grows_alike =
        power.zip(models).is_some_and(|((own, _), model)| own < model + ALIKE_IN_POWER);
    if grows_alike && comparison.first().is_some_and(|(_, ratio)| *ratio < ALIKE_IN_TIME) {
        text += "By its speed and growth, this is the expected approach, or one as good.\n";
    }
    // The plainest approach that is clearly quicker has the most to teach.
    let quicker = comparison.iter().find(|(_, ratio)| *ratio >= ALIKE_IN_TIME);
    text += &match quicker {
        Some((name, _)) => {
            let show =
                ["show", field.problem.id, "--solution", name, "--lang", field.language.name];
            format!("For a quicker one, read `{name}`: {}\n", command(&show))
        }
        None if comparison.is_empty() => String::new(),
        None => "No shipped approach is much quicker.\n".into(),
    };
    text
}

/// Each entry's first failure, in words.
pub fn failures(field: &Field, rows: &[Row]) -> String {
    let first_failure = |(at, name): (usize, &str)| {
        let row = rows
            .iter()
            .filter(|row| row.rulings[at].verdict.is_failure())
            .min_by_key(|row| !row.is_official)?;
        let Ruling { verdict, reason, .. } = &row.rulings[at];
        let beyond = if row.is_official { "" } else { ", which is beyond the site's constraints" };
        let reason = printable(&clip(reason.as_deref()?, 200));
        Some(format!("{name} gets {verdict} on {}{beyond}: {reason}\n", row.name))
    };
    field
        .entries
        .iter()
        .map(|(_, entry)| entry.name.as_str())
        .enumerate()
        .filter_map(first_failure)
        .collect()
}

fn matrix(field: &Field, rows: &[Row], cell: impl Fn(&Row, usize) -> String) -> Vec<Vec<String>> {
    let line = |row: &Row| {
        line_of(field, &row.name, |at| match row.rulings[at].verdict {
            Verdict::Accepted => cell(row, at),
            verdict => verdict.to_string(),
        })
    };
    let file_name =
        |at: usize| field.name(at).rsplit(['/', '\\']).next().unwrap_or_default().to_owned();
    [line_of(field, "", file_name)].into_iter().chain(rows.iter().map(line)).collect()
}

fn line_of(field: &Field, heading: &str, cell: impl Fn(usize) -> String) -> Vec<String> {
    [heading.to_owned()].into_iter().chain((0..field.entries.len()).map(cell)).collect()
}

fn titled(title: &str, lines: &[Vec<String>]) -> String {
    format!("{BOLD}{title}{BOLD:#}\n{}\n", table(lines, 1))
}

fn time(row: &Row, at: usize) -> String {
    text::time(row.rulings[at].call.time)
}

fn heap(row: &Row, at: usize) -> String {
    text::bytes(row.rulings[at].call.memory)
}

fn seconds(ruling: &Ruling) -> Option<f64> {
    (ruling.verdict == Verdict::Accepted).then(|| ruling.call.time.as_secs_f64().max(1e-9))
}

fn ratio(row: &Row, over: usize, under: usize) -> Option<f64> {
    Some(seconds(&row.rulings[over])? / seconds(&row.rulings[under])?)
}

/// A mean that left a workload out would flatter, so one missing ratio gives none.
fn geometric_mean(ratios: impl ExactSizeIterator<Item = Option<f64>>) -> Option<f64> {
    let count = ratios.len() as f64;
    Some((ratios.map(|ratio| ratio.map(f64::ln)).sum::<Option<f64>>()? / count).exp())
}

fn times(ratio: Option<f64>) -> String {
    ratio.map_or("-".into(), |ratio| format!("{ratio:.*}×", if ratio < 10.0 { 2 } else { 0 }))
}
