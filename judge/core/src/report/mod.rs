//! A judgement in words, for the terminal and for a failed test.

pub mod command;
mod details;
pub mod test_failure;

use anstyle::{AnsiColor, Style};

use crate::case::Origin;
use crate::judging::{CaseResult, Diagnosis, Judgement, Stage, Verdict};
use crate::problem::pitfall::Pitfall;
use crate::runner::MemoryMetric;
use crate::text::{self, clip, plural, printable, printable_lines, thousands};
use command::{Suggestion, case_argument, command};
pub use details::{details, input, value};

pub const BOLD: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const CAUTION: Style = AnsiColor::Yellow.on_default().bold();

const PRINTED_LINES: usize = 10;

/// What follows the headline. It may be empty. `source` is the solution's text, if it is known.
pub fn body(judgement: &Judgement, source: &str) -> Vec<String> {
    if let Some(empty_attempt) = empty_attempt(judgement) {
        return vec![format!("\n{empty_attempt}")];
    }
    let mut lines = Vec::new();
    if let Some(message) = &judgement.compile_error {
        lines.push(format!("\n{}\n", printable_lines(message)));
    }
    if let Some(diagnosis) = &judgement.diagnosis {
        lines.push(format!("\n{}\n", details(diagnosis, source, PRINTED_LINES)));
        if let Some(Pitfall { id, cause, fix, .. }) = diagnosis.pitfall {
            lines.push(format!("  {BOLD}Likely cause ({id}):{BOLD:#} {cause}.\n  {fix}"));
        }
    }
    for (heading, note) in notes(judgement) {
        lines.push(format!("  {BOLD}{heading}:{BOLD:#} {note}"));
    }
    if judgement.diagnosis.is_none() {
        lines.extend(match judgement.problem.listing {
            Some(_) => remarks(judgement),
            None => remarks_on_examples(judgement, source),
        });
    }
    lines
}

/// The command that shows the right search for the failing input.
pub fn see_the_search(judgement: &Judgement) -> Option<Suggestion> {
    let diagnosis = judgement.diagnosis.as_ref()?;
    // The right search says nothing about an exception.
    if judgement.problem.lesson.is_none() || diagnosis.failure.has_crashed() {
        return None;
    }
    let case = case_argument(&diagnosis.failure.case, diagnosis.is_as_stored());
    Some(Suggestion::new(
        "  See the right search",
        command(&["explain", judgement.problem.id, &case]),
    ))
}

/// What the judge found besides the pitfall. Each note is a heading and a sentence.
pub fn notes(judgement: &Judgement) -> Vec<(&'static str, String)> {
    let mut notes = Vec::new();
    if judgement.stopped_early.contains(&Stage::GeneratedInputs) {
        notes.push(("Stopped early", "there was no time to try all the generated inputs.".into()));
    }
    if judgement.passes_only_examples() {
        notes.push((
            "Note",
            "only your examples were checked. LeetCode has many more tests.".into(),
        ));
    }
    if let Some(reference) = judgement.problem.reference_file()
        && judgement.counterexample.is_some()
    {
        let note = format!(
            "this input was made from the constraints, and {reference} gave the expected answer. If \
             the statement rules the input out, add an assert for that rule to {reference}."
        );
        notes.push(("Note", note));
    }
    notes.extend(judgement.notes.clone());
    let Some(diagnosis) = &judgement.diagnosis else { return notes };
    notes.extend(diagnosis.notes.clone());
    if let Some(case) = &diagnosis.endless {
        notes.push((
            "Also",
            format!(
                "your code does not seem to end on this input: {}",
                printable(&input(&case.instance))
            ),
        ));
    }
    if diagnosis.pitfall.is_none() && judgement.stopped_early.contains(&Stage::Probing) {
        notes.push(("Stopped early", "the judge could not find the cause in time.".into()));
    }
    notes
}

/// `passed_before` is the number of cases that the previous run of this file passed.
pub fn headline(judgement: &Judgement, passed_before: Option<usize>) -> String {
    let mut facts = vec![
        printable(format!("{} {}", judgement.problem.id, judgement.problem.title).trim_end()),
        printable(&judgement.solution),
    ];
    facts.extend(case_counts(judgement, passed_before));
    facts.extend(judgement.generated.map(|(tried, _)| match judgement.counterexample {
        Some(_) => format!("generated input {} failed", thousands(tried)),
        None => match judgement.problem.reference_file() {
            Some(file) => format!("compared with {file} on {}", plural(tried, "generated input")),
            None => plural(tried, "generated input"),
        },
    }));
    // The time on a few tiny examples says nothing about the time on LeetCode.
    if judgement.problem.listing.is_some() || judgement.verdict().is_failure() {
        facts.extend(time_and_memory(judgement));
    }
    format!("{}  {}", verdict(judgement), facts.join(" · "))
}

/// For a file whose problem is not known.
pub fn bare_headline(verdict: Verdict, solution: &str) -> String {
    format!("{BAD}{verdict}{BAD:#}  {}", printable(solution))
}

fn case_counts(judgement: &Judgement, passed_before: Option<usize>) -> Vec<String> {
    let is_counted = |own: &&CaseResult| {
        own.counts && !(own.is_in_doubt() && own.case.origin == Origin::Generated)
    };
    let counted = Vec::from_iter(judgement.cases.iter().filter(is_counted));
    let is_only_run = |own: &&&CaseResult| own.is_undecided() && !own.is_in_doubt();
    let only_run = counted.iter().filter(is_only_run).count();
    let (cases, passed) = (counted.len() - only_run, judgement.count(Verdict::Accepted));
    let change = match passed_before {
        None => String::new(),
        Some(before) if before < passed => format!(", up from {before}"),
        Some(before) if before > passed => format!(", down from {before}"),
        Some(_) => ", as before".into(),
    };
    let noun = if judgement.problem.listing.is_some() { "case" } else { "example" };

    let mut counts = Vec::new();
    if cases > 0 && judgement.passes_only_examples() {
        counts.push(format!("passed your {}{change}", plural(cases, noun)));
    } else if cases > 0 {
        counts.push(format!("{} of {} passed{change}", thousands(passed), plural(cases, noun)));
    }
    if only_run > 0 {
        counts.push(format!("ran {} with no expected answer", plural(only_run, "input")));
    }
    let skipped = counted.iter().filter(|own| own.result.verdict == Verdict::Skipped).count();
    if let skipped @ 1.. = skipped - only_run {
        counts.push(format!("{skipped} skipped"));
    }
    counts
}

/// The slowest call, and the most memory.
fn time_and_memory(judgement: &Judgement) -> Option<String> {
    let calls = || judgement.counted().map(|case| &case.result.call);
    let slowest = calls().map(|call| call.time).max().filter(|time| !time.is_zero())?;
    let most = calls().map(|call| call.memory).max()?;
    // A worker that was stopped has not reported its memory.
    if most == 0 {
        return Some(text::time(slowest));
    }
    let mut text = format!("{}, {}", text::time(slowest), text::bytes(most));
    if judgement.memory_metric == MemoryMetric::Resident {
        text += " for the whole process";
        if let Some(limit) = judgement.memory_limit
            && most > limit
        {
            text += &format!(" (one call may add {})", text::bytes(limit));
        }
    }
    Some(text)
}

/// The verdict in a word. A pass on examples alone must not look like `AC`.
pub fn verdict_word(judgement: &Judgement) -> String {
    if judgement.passes_only_examples() { "PASS".into() } else { judgement.verdict().to_string() }
}

fn verdict(judgement: &Judgement) -> String {
    let style = match judgement.verdict() {
        Verdict::Accepted if judgement.passes_only_examples() => BOLD,
        Verdict::Accepted => GOOD,
        Verdict::Skipped => CAUTION,
        _ => BAD,
    };
    format!("{style}{}{style:#}", verdict_word(judgement))
}

/// The whole report for an attempt that is still as `new` wrote it.
pub fn empty_attempt(judgement: &Judgement) -> Option<String> {
    let reason = judgement.failure()?.result.reason.as_ref()?;
    (judgement.is_empty_attempt() && judgement.problem.listing.is_some()).then(|| {
        let show = command(&["show", judgement.problem.id]);
        format!(
            "There is nothing to judge yet: {}\nTo read the problem: {show}",
            printable(&clip(reason, 200))
        )
    })
}

/// For a file that failed none of its examples.
fn remarks_on_examples(judgement: &Judgement, source: &str) -> Vec<String> {
    let undecided = judgement.cases.iter().filter(|own| own.is_undecided());
    let shown = undecided
        .map(|own| format!("\n{}", details(&Diagnosis::unexplained(own), source, PRINTED_LINES)));
    let remark = judgement.cases.iter().find_map(|own| {
        let reason =
            own.result.reason.as_ref().filter(|_| own.result.verdict == Verdict::Accepted)?;
        Some(format!("  {BOLD}Note:{BOLD:#} in {}, {reason}.", printable(&own.case.name)))
    });
    remark.into_iter().chain(shown).collect()
}

/// The remarks on a solution that did not fail.
fn remarks(judgement: &Judgement) -> Vec<String> {
    let with = |wanted: fn(Verdict) -> bool| {
        let has_reason = move |case: &&CaseResult| {
            case.counts && wanted(case.result.verdict) && case.result.reason.is_some()
        };
        judgement.cases.iter().filter(has_reason).collect::<Vec<_>>()
    };
    let mut remarks = Vec::new();
    for (label, cases) in
        [("note", with(|v| v == Verdict::Accepted)), ("skipped", with(|v| v == Verdict::Skipped))]
    {
        if let [first, rest @ ..] = &cases[..] {
            let others =
                if rest.is_empty() { String::new() } else { format!(" (and {} more)", rest.len()) };
            let reason = first.result.reason.as_deref().unwrap_or_default();
            remarks.push(format!(
                "    {CAUTION}{label}:{CAUTION:#} {}: {reason}{others}",
                first.case.name
            ));
        }
    }
    let is_warned_of =
        |case: &&CaseResult| !case.counts && case.result.verdict != Verdict::Accepted;
    if let beyond @ 1.. = judgement.cases.iter().filter(is_warned_of).count() {
        remarks.push(format!(
            "    {CAUTION}note:{CAUTION:#} {} beyond LeetCode's constraints did not pass. That does not change the verdict. To see why, add --strict",
            plural(beyond, "case"),
        ));
    }
    remarks
}
