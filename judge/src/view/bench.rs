//! The benchmark's figures as tables.

use judge_core::judging::{CallResult, Verdict, scaling};
use judge_core::report::BOLD;
use judge_core::report::command::command;
use judge_core::runner::MemoryMetric;
use judge_core::text::{self, clip, printable};

use super::table::table;
use crate::bench::{Benchmark, Role, Row};

/// Two solutions count as the same approach if their times differ by less than this factor.
const ALIKE_IN_TIME: f64 = 3.0;
/// They also count as the same approach only if their exponents of growth differ by less than this.
const ALIKE_IN_POWER: f64 = 0.5;

pub fn comparison(benchmark: &Benchmark, rows: &[Row]) -> String {
    let base = benchmark.first(|role| role != Role::LowerBound).unwrap_or_default();
    let speed = |row: &Row, at| ratio(row, base, at);
    let mut speeds = matrix(benchmark, rows, |row, at| times(speed(row, at)));
    speeds.push(line_of(benchmark, "geometric mean", |at| {
        times(geometric_mean(rows.iter().map(|row| speed(row, at))))
    }));
    speeds.extend(benchmark.first(|role| role == Role::LowerBound).map(|floor| {
        line_of(benchmark, "time ÷ floor's", |at| {
            times(geometric_mean(rows.iter().map(|row| ratio(row, at, floor))))
        })
    }));
    let memory = match benchmark.entries[base].1.runner.program.memory_metric {
        MemoryMetric::Heap => "Peak heap beyond the input",
        MemoryMetric::Resident => "Memory of the whole process",
    };
    let legend = [
        ("floor", "is a lower bound: it only reads the input, frees it and copies a ready answer"),
        ("textbook", "makes a new String for each candidate"),
        ("concat", "is `textbook`, but builds candidates by concatenation"),
        ("no-stop", "is `textbook`, but continues after it finds the end"),
    ];
    let legend = legend
        .iter()
        .filter(|(name, _)| benchmark.entries.iter().any(|(_, entry)| entry.name == *name));
    let legend: String = legend.map(|(name, meaning)| format!("`{name}` {meaning}.\n")).collect();
    [
        titled("Time (median)", &matrix(benchmark, rows, time)),
        titled(memory, &matrix(benchmark, rows, heap)),
        titled(&format!("Speed, as a multiple of `{}`'s", benchmark.name(base)), &speeds),
        legend,
    ]
    .join("\n")
}

pub fn growth(benchmark: &Benchmark, rows: &[Row]) -> String {
    let mut lines =
        matrix(benchmark, rows, |row, at| format!("{} / {}", time(row, at), heap(row, at)));
    lines.push(line_of(benchmark, "time grows as", |at| {
        power(rows, at).map_or("-".into(), |(power, word)| format!("n^{power:.1} {word}"))
    }));
    titled("Growth (time / peak heap)", &lines)
}

/// The exponent of an entry's growth in time, and a word for it.
fn power(rows: &[Row], at: usize) -> Option<(f64, &'static str)> {
    let is_timed = |row: &&Row| row.results[at].verdict == Verdict::Accepted;
    let mut timed = rows.iter().filter(is_timed).map(|row| (row.size, row.results[at].call.time));
    let power = scaling::exponent(timed.next()?, timed.next_back()?)?;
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
pub fn how_it_compares(benchmark: &Benchmark, rows: &[Row]) -> Vec<(String, f64)> {
    let with =
        |role| (0..benchmark.entries.len()).filter(move |&at| benchmark.entries[at].0 == role);
    let Some(own) = with(Role::Own).next().filter(|_| !rows.is_empty()) else { return Vec::new() };
    let mut baselines: Vec<usize> =
        with(Role::Shipped).next().into_iter().chain(with(Role::Shipped).next_back()).collect();
    baselines.dedup();
    let compare = |at| {
        Some((
            benchmark.name(at).into(),
            geometric_mean(rows.iter().map(|row| ratio(row, own, at)))?,
        ))
    };
    baselines.into_iter().filter_map(compare).collect()
}

/// How the person's file compares, how it grows, and what to read next.
pub fn summary(benchmark: &Benchmark, comparison: Vec<(String, f64)>, growth: &[Row]) -> String {
    let (Some(own), Some(model)) =
        (benchmark.first(|role| role == Role::Own), benchmark.first(|role| role == Role::Shipped))
    else {
        return String::new();
    };
    let mut text = String::new();
    let against = |(name, ratio): &(String, f64)| {
        let other = if name == benchmark.name(model) {
            "the model answer".into()
        } else {
            format!("`{name}`")
        };
        match ratio {
            ..0.9 => format!("{:.1} times faster than {other}", ratio.recip()),
            1.1.. => format!("{ratio:.1} times slower than {other}"),
            _ => format!("about as fast as {other}"),
        }
    };
    if !comparison.is_empty() {
        let against = Vec::from_iter(comparison.iter().map(against)).join(", and ");
        let (name, title) = (benchmark.name(own), benchmark.model_language.title);
        text += &format!("On large inputs, {name} is {against}, in {title}.\n");
    }
    let (power, models) = (power(growth, own), power(growth, model).map(|(power, _)| power));
    if let Some((power, word)) = power {
        let models = models.map_or(String::new(), |power| {
            format!(" (`{}`: {:.1})", benchmark.name(model), power.exp2())
        });
        text += &format!(
            "Its growth is {word}: twice the input takes {:.1} times as long{models}.\n",
            power.exp2()
        );
    }
    let grows_alike =
        power.zip(models).is_some_and(|((own, _), model)| own < model + ALIKE_IN_POWER);
    // Between two languages, only the growth says something about the approach.
    if benchmark.model_language.name != benchmark.language.answered_in().name {
        let remark = "Its growth is as good as the model answer's.\n";
        return text + if grows_alike { remark } else { "" };
    }
    if grows_alike && comparison.first().is_some_and(|(_, ratio)| *ratio < ALIKE_IN_TIME) {
        text += "Its speed and growth show that this is the expected approach, or an equally good one.\n";
    }
    // The simplest approach that is clearly faster is the best one to read next.
    let quicker = comparison.iter().find(|(_, ratio)| *ratio >= ALIKE_IN_TIME);
    text += &match quicker {
        Some((name, _)) => {
            let show = [
                "show",
                benchmark.problem.id,
                "--solution",
                name,
                "--lang",
                benchmark.language.name,
            ];
            format!("For a faster solution, read `{name}`: {}\n", command(&show))
        }
        None if comparison.is_empty() => String::new(),
        None => "No model answer is much faster.\n".into(),
    };
    text
}

/// Each entry's first failure, in words.
pub fn failures(benchmark: &Benchmark, rows: &[Row]) -> String {
    let first_failure = |(at, name): (usize, &str)| {
        let row = rows
            .iter()
            .filter(|row| row.results[at].verdict.is_failure())
            .min_by_key(|row| !row.is_official)?;
        let CallResult { verdict, reason, .. } = &row.results[at];
        let beyond = if row.is_official { "" } else { ", which is beyond LeetCode's constraints" };
        let reason = printable(&clip(reason.as_deref()?, 200));
        Some(format!("{name} gets {verdict} on {}{beyond}: {reason}\n", row.name))
    };
    benchmark
        .entries
        .iter()
        .map(|(_, entry)| entry.name.as_str())
        .enumerate()
        .filter_map(first_failure)
        .collect()
}

fn matrix(
    benchmark: &Benchmark,
    rows: &[Row],
    cell: impl Fn(&Row, usize) -> String,
) -> Vec<Vec<String>> {
    let line = |row: &Row| {
        line_of(benchmark, &row.name, |at| match row.results[at].verdict {
            Verdict::Accepted => cell(row, at),
            verdict => verdict.to_string(),
        })
    };
    let file_name =
        |at: usize| benchmark.name(at).rsplit(['/', '\\']).next().unwrap_or_default().to_owned();
    [line_of(benchmark, "", file_name)].into_iter().chain(rows.iter().map(line)).collect()
}

fn line_of(benchmark: &Benchmark, heading: &str, cell: impl Fn(usize) -> String) -> Vec<String> {
    [heading.to_owned()].into_iter().chain((0..benchmark.entries.len()).map(cell)).collect()
}

fn titled(title: &str, lines: &[Vec<String>]) -> String {
    format!("{BOLD}{title}{BOLD:#}\n{}\n", table(lines, 1))
}

fn time(row: &Row, at: usize) -> String {
    text::time(row.results[at].call.time)
}

fn heap(row: &Row, at: usize) -> String {
    text::bytes(row.results[at].call.memory)
}

fn seconds(result: &CallResult) -> Option<f64> {
    (result.verdict == Verdict::Accepted).then(|| result.call.time.as_secs_f64().max(1e-9))
}

fn ratio(row: &Row, over: usize, under: usize) -> Option<f64> {
    Some(seconds(&row.results[over])? / seconds(&row.results[under])?)
}

/// A mean without one workload would look too good, so there is no mean if a ratio is missing.
fn geometric_mean(ratios: impl ExactSizeIterator<Item = Option<f64>>) -> Option<f64> {
    let count = ratios.len() as f64;
    Some((ratios.map(|ratio| ratio.map(f64::ln)).sum::<Option<f64>>()? / count).exp())
}

fn times(ratio: Option<f64>) -> String {
    ratio.map_or("-".into(), |ratio| format!("{ratio:.*}×", if ratio < 10.0 { 2 } else { 0 }))
}
