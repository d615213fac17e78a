//! `judge doctor`.

use anyhow::{Result, ensure};
use judge_core::case::store;
use judge_core::judging::Verdict;
use judge_core::problem;
use judge_core::report::{self, BAD, CAUTION, GOOD};
use judge_core::runner::confinement::{self, Protection};
use judge_core::text::printable;
use rayon::prelude::*;

use super::output::{self, Exit, Progress};
use crate::evaluation::Evaluation;
use crate::language::{Job, LANGUAGES, Language};
use crate::shipped;
use crate::toolchain::versions::Missing;

pub fn doctor() -> Result<Exit> {
    let progress = Progress::new();
    let examine_one = |language: &&'static Language| {
        progress.show(&format!("trying {}", language.title));
        examine(language)
    };
    let findings: Vec<_> = LANGUAGES.par_iter().map(examine_one).collect();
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
    output::say(&format!("\n{}", describe(confinement::protection())))?;
    Ok(exit)
}

fn describe(protection: Protection) -> String {
    let network = if protection.covers_network() { ", or use the network" } else { "" };
    let cannot = format!(
        "they cannot change a file's content, size, mode or time outside their own temporary \
         folder{network}"
    );
    let state = match protection {
        Protection::FilesAndSignals => {
            format!("confined: {cannot}. They cannot signal another program.")
        }
        Protection::Files => format!(
            "partly confined: {cannot}. They could signal another program, so `locate` refuses a \
             file that may do that."
        ),
        Protection::Nothing => {
            "not confined on this machine. `locate` refuses a file that may use \
             a file or a program, and a class runs with your permissions."
                .into()
        }
    };
    format!("Edited copies and the files of a class are {state}")
}

/// Judges a right solution, and names the toolchain. Any further lines say what is missing.
fn examine(language: &'static Language) -> Result<String> {
    let (found, problem) = (language.toolchain.find()?, problem::find("127")?);
    // People may have rewritten the first answer to practise, so this uses the second.
    let answer = shipped::of(problem)?.answers(language)[1];
    let job = Job::new(language, problem.signature, "a right solution", answer.source);
    let Evaluation { judgement, warnings: mut advice, .. } =
        Evaluation::build(problem, &job)?.judge(&store::small(problem), None)?;
    let headline = report::headline(&judgement, None);
    ensure!(
        judgement.verdict() == Verdict::Accepted,
        "{}\n{}",
        anstream::adapter::strip_str(&headline),
        judgement.reason().unwrap_or_default()
    );
    let mut facts = vec![found.to_string()];
    facts.extend(Some(format!("checks {}", language.checks)).filter(|_| advice.is_empty()));
    for library in language.toolchain.libraries.iter().filter(|own| own.is_shown_by_doctor) {
        let name = library.name.rsplit('/').next().unwrap_or(library.name);
        if language.passes(library.probe) {
            facts.push(format!("has {name}"));
        } else {
            advice.push(format!("For LeetCode's {name}: {}", library.install_command(&found)));
        }
    }
    Ok([vec![facts.join(" · ")], advice].concat().join("\n"))
}
