//! The benchmark's figures as tables.

use super::table::table;
use crate::bench::{Field, Row};
use crate::judging::{Outcome, Verdict};
use crate::text::{clip, printable};
use crate::view::report::{self, BOLD};

const FLOOR: usize = 0;
const BASE: usize = 1;

pub fn comparison(field: &Field, rows: &[Row]) -> String {
    let base = &field.contenders[BASE].name;
    let speed = |row: &Row, at| ratio(row, BASE, at);
    let mut speeds = matrix(field, rows, |row, at| times(speed(row, at)));
    speeds.push(line_of(field, "geometric mean", |at| {
        times(geometric_mean(rows.iter().map(|row| speed(row, at))))
    }));
    speeds.push(line_of(field, "time ÷ floor's", |at| {
        times(geometric_mean(rows.iter().map(|row| ratio(row, at, FLOOR))))
    }));
    let legend = [
        ("floor", "only reads the input, frees it and copies a ready answer"),
        ("textbook", "makes a fresh String for each candidate"),
        ("concat", "is the textbook, building candidates by concatenation"),
        ("no-stop", "is the textbook, going on after it finds the end"),
    ];
    let legend = legend
        .iter()
        .filter(|(name, _)| field.contenders.iter().any(|contender| contender.name == *name));
    let legend: String = legend.map(|(name, meaning)| format!("`{name}` {meaning}.\n")).collect();
    [
        titled("Time (median)", &matrix(field, rows, time)),
        titled("Peak heap beyond the input", &matrix(field, rows, heap)),
        titled(&format!("Speed, as a multiple of `{base}`'s"), &speeds),
        legend,
    ]
    .join("\n")
}

pub fn growth(field: &Field, rows: &[Row]) -> String {
    let mut lines = matrix(field, rows, |row, at| format!("{} / {}", time(row, at), heap(row, at)));
    lines.push(line_of(field, "time grows as", |at| {
        let mut timed =
            rows.iter().filter_map(|row| Some((row.size as f64, seconds(&row.outcomes[at])?)));
        let Some((first, last)) =
            timed.next().zip(timed.next_back()).filter(|(first, last)| last.0 > first.0)
        else {
            return "-".into();
        };
        let power = (last.1 / first.1).log(last.0 / first.0).max(0.0);
        let word = match power {
            ..0.5 => "flat",
            ..1.35 => "linear",
            ..1.65 => "superlinear",
            ..2.5 => "quadratic",
            _ => "worse",
        };
        format!("n^{power:.1} {word}")
    }));
    titled("Growth (time / peak heap)", &lines)
}

/// Each contender's first failure, in words.
pub fn failures(field: &Field, rows: &[Row]) -> String {
    let first_failure = |(at, name): (usize, &str)| {
        let row = rows
            .iter()
            .filter(|row| row.outcomes[at].verdict.is_failure())
            .min_by_key(|row| !row.is_official)?;
        let Outcome { verdict, reason, .. } = &row.outcomes[at];
        let beyond = if row.is_official { "" } else { ", which is beyond the site's constraints" };
        let reason = printable(&clip(reason.as_deref()?, 200));
        Some(format!("{name} gets {verdict} on {}{beyond}: {reason}\n", row.name))
    };
    field
        .contenders
        .iter()
        .map(|contender| contender.name.as_str())
        .enumerate()
        .filter_map(first_failure)
        .collect()
}

fn matrix(field: &Field, rows: &[Row], cell: impl Fn(&Row, usize) -> String) -> Vec<Vec<String>> {
    let line = |row: &Row| {
        line_of(field, &row.name, |at| match row.outcomes[at].verdict {
            Verdict::Accepted => cell(row, at),
            verdict => verdict.to_string(),
        })
    };
    let file_name = |at: usize| {
        field.contenders[at].name.rsplit(['/', '\\']).next().unwrap_or_default().to_owned()
    };
    [line_of(field, "", file_name)].into_iter().chain(rows.iter().map(line)).collect()
}

fn line_of(field: &Field, heading: &str, cell: impl Fn(usize) -> String) -> Vec<String> {
    [heading.to_owned()].into_iter().chain((0..field.contenders.len()).map(cell)).collect()
}

fn titled(title: &str, lines: &[Vec<String>]) -> String {
    format!("{BOLD}{title}{BOLD:#}\n{}\n", table(lines, 1))
}

fn time(row: &Row, at: usize) -> String {
    report::time(row.outcomes[at].time)
}

fn heap(row: &Row, at: usize) -> String {
    report::bytes(row.outcomes[at].heap)
}

fn seconds(outcome: &Outcome) -> Option<f64> {
    (outcome.verdict == Verdict::Accepted).then(|| outcome.time.as_secs_f64().max(1e-9))
}

fn ratio(row: &Row, over: usize, under: usize) -> Option<f64> {
    Some(seconds(&row.outcomes[over])? / seconds(&row.outcomes[under])?)
}

/// A mean that left a workload out would flatter, so one missing ratio gives none.
fn geometric_mean(ratios: impl ExactSizeIterator<Item = Option<f64>>) -> Option<f64> {
    let count = ratios.len() as f64;
    Some((ratios.map(|ratio| ratio.map(f64::ln)).sum::<Option<f64>>()? / count).exp())
}

fn times(ratio: Option<f64>) -> String {
    ratio.map_or("-".into(), |ratio| format!("{ratio:.*}×", if ratio < 10.0 { 2 } else { 0 }))
}
