//! What was learned about a failure, in sentences.

use super::units;
use crate::judging::{ALLOWANCE, Cause, Judgement, Lesson, Slowness, Stage, Trend, Verdict};
use crate::text::{plural, thousands};

/// All but a known mistake's name: each is a heading and its sentence.
pub fn notes(judgement: &Judgement) -> Vec<(&'static str, String)> {
    let mut notes = judgement.lesson.as_ref().map_or(Vec::new(), observations);
    let stages: Vec<&str> = (judgement.cut_short.iter())
        .map(|stage| match stage {
            Stage::Hunt => "the generated inputs",
            Stage::Diagnosis => "the search for a cause",
            Stage::Shrinking => "the shrinking",
        })
        .collect();
    if !stages.is_empty() {
        let stages = stages.join(" and ");
        let text = format!(
            "it is slow even on small inputs, so {stages} stopped after {ALLOWANCE:?} of CPU time."
        );
        notes.push(("Cut short", text));
    }
    notes
}

/// The site's machine may be slower than this one.
pub fn near_the_limit(judgement: &Judgement) -> Option<String> {
    let slowest = judgement.counted().max_by_key(|case| case.ruling.call.time)?;
    let (time, limit) = (slowest.ruling.call.time, judgement.limits.time);
    (judgement.verdict() == Verdict::Accepted && time > limit / 2).then(|| {
        let (name, time) = (&slowest.case.name, units::time(time));
        format!("{name} took {time}, over half the time limit of {limit:?}, so the site may find it too slow")
    })
}

fn observations(lesson: &Lesson) -> Vec<(&'static str, String)> {
    let noun = lesson.failure.case.instance.graph().look.noun();
    let mut notes =
        Vec::from_iter(lesson.slowness.as_ref().map(|slowness| ("Time", slow(slowness, noun))));
    match &lesson.cause {
        Cause::EarlierCalls => notes.push((
            "Observed",
            "it passes this case alone, in a new process. The site too runs all cases in one, so \
             look for state that outlives a call, in a static or global variable."
                .into(),
        )),
        Cause::Unknown(trends) if !trends.is_empty() => {
            let trends: Vec<String> = trends.iter().map(|trend| shared(trend, noun)).collect();
            notes.push(("Observed", format!("{}.", trends.join(", and "))));
        }
        Cause::Unknown(_) | Cause::Known(_) => {}
    }
    notes
}

fn shared(trend: &Trend, noun: &str) -> String {
    match *trend {
        Trend::OnlyWithoutPath => "it fails only where there is no path".into(),
        Trend::MissesPaths => "each wrong answer says that there is no path".into(),
        Trend::TooLarge => "each wrong answer is too large".into(),
        Trend::TooSmall => "each wrong answer is too small".into(),
        Trend::TooFewPaths => "each wrong answer has too few ladders".into(),
        Trend::FromSize(size) => {
            format!("it passed each input tried with fewer than {}", plural(size, noun))
        }
        Trend::FromLevels(levels) => {
            format!("it passed each search tried of fewer than {}", plural(levels, "level"))
        }
        Trend::FromLetters(letters) => {
            format!("it passed each input tried with words of under {letters} letters")
        }
    }
}

fn slow(slowness: &Slowness, noun: &str) -> String {
    let visits = |states: usize| {
        format!("a right search visits only {} here", plural(states.max(1), "state"))
    };
    match *slowness {
        Slowness::Endless(states) => {
            format!(
                "{}, so this is an endless loop or a search gone astray, not slow code.",
                visits(states)
            )
        }
        Slowness::Repeats(states) => {
            format!("{}, so this one must be visiting the same ones over and over.", visits(states))
        }
        Slowness::Grows { doubling, scale, time } => format!(
            "twice the {noun}s took {doubling:.1} times as long; {} would take about {}.",
            thousands(scale),
            units::time(time)
        ),
        Slowness::OnlyThisShape => {
            "it was in time on other inputs as large, so look at what is special about this one."
                .into()
        }
    }
}
