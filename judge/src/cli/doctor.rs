//! `judge doctor`.

use anyhow::{Result, ensure};

use super::output::{self, Exit, Progress};
use crate::case::store;
use crate::judging::{self, Verdict};
use crate::language::{Job, LANGUAGES, Language, Missing};
use crate::report::{self, BAD, CAUTION, GOOD};
use crate::text::printable;
use crate::{cores, problem, shipped};

pub fn doctor() -> Result<Exit> {
    let progress = Progress::new();
    let findings = cores::map(LANGUAGES, |language| {
        progress.show(&format!("trying {}", language.title));
        examine(language)
    });
    drop(progress);

    let mut exit = Exit::Done;
    for (language, finding) in LANGUAGES.iter().zip(findings) {
        let (style, status, text) = match finding {
            Ok(text) => (GOOD, "works", text),
            Err(error) if error.is::<Missing>() => (CAUTION, "missing", error.to_string()),
            Err(error) => {
                exit = Exit::CouldNotJudge;
                (BAD, "broken", format!("{error:#}"))
            }
        };
        let lines = text.lines().filter(|line| !line.starts_with("To check:")).map(printable);
        let text = Vec::from_iter(lines).join(&format!("\n{:21}", ""));
        output::say(&format!("{:<12}{style}{status:<9}{style:#}{text}", language.title))?;
    }
    Ok(exit)
}

/// Judges a right solution, and says with what. Further lines say what is lacking.
fn examine(language: &'static Language) -> Result<String> {
    let (found, problem) = (language.toolchain.find()?, problem::find("127")?);
    // The first answer is the one that people rewrite.
    let answer = shipped::of(problem).answers(language)[1];
    let job = Job::new(language, problem, "a right solution", answer.source);
    let (mut submission, mut advice) = job.submit()?;
    let judgement = judging::judge(&mut submission, &store::small(problem), None)?;
    ensure!(
        judgement.verdict() == Verdict::Accepted,
        "{}",
        anstream::adapter::strip_str(&report::headline(&judgement))
    );

    let mut facts = vec![found.to_string()];
    facts.extend(Some(format!("checks {}", language.checks)).filter(|_| advice.is_empty()));
    for library in language.toolchain.libraries.iter().filter(|own| own.is_shown_by_doctor) {
        let name = library.name.rsplit('/').next().unwrap_or(library.name);
        if job.passes(library.probe) {
            facts.push(format!("has {name}"));
        } else {
            advice.push(format!("For LeetCode's {name}: {}", library.install_command(&found)));
        }
    }
    Ok([vec![facts.join(" · ")], advice].concat().join("\n"))
}
