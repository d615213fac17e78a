//! `judge locate`.

use anyhow::{Context, Result, ensure};

use super::args::Locate;
use super::attempt;
use super::output::{Exit, Progress};
use super::results::Results;
use super::source::Source;
use crate::case_files::folders;
use crate::judging::{self, Diagnosis, RandomTesting};
use crate::locate::{self, Findings, LARGEST_FILE};
use crate::report::command::{case_argument, command};
use crate::text;
use crate::view::json::Suspect;
use crate::view::locate as view;

pub fn locate(args: &Locate) -> Result<Exit> {
    Results::of(&args.judging, |results| {
        results.json.iter_mut().for_each(|report| report.has_suspects = true);
        let (problem, file) = attempt::target(Some(&args.problem), args.file.as_deref())?;
        let (problem, file) =
            problem.zip(file).context("locate needs a file, as in: judge locate 127 mine.py")?;
        let source = Source::read(problem, &file, &args.judging)?;
        let (label, most) = (&source.label, text::bytes(LARGEST_FILE));
        ensure!(source.text.len() <= LARGEST_FILE, "{label}: larger than locate's limit of {most}");

        let random_testing = RandomTesting::standard(problem);
        let cases = results.admit(folders::all(problem))?;
        let Some(mut submission) = results.build(&source)? else {
            return results.say("It has to build before a faulty line can be looked for.");
        };
        let mut judgement = judging::judge(&mut submission, &cases, Some(random_testing))?;
        results.add(&mut judgement, &mut submission)?;
        drop(submission);
        let Some(diagnosis) =
            judgement.diagnosis.as_ref().filter(|_| !judgement.is_empty_attempt())
        else {
            let is_right = judgement.failure().is_none();
            return if is_right {
                results.say("\nIt is right, so there is nothing to locate.")
            } else {
                Ok(())
            };
        };

        let progress = Progress::new();
        let found =
            locate::search(&source.job(), &judgement, &diagnosis.failure, &cases, &|text| {
                progress.show(text)
            });
        drop(progress);
        // The verdict stands, whatever became of the search.
        match found {
            Ok(findings) => tell(&source, &findings, diagnosis, args, results),
            Err(error) => {
                results.warn([format!("no line was looked for: {error:#}")]);
                Ok(())
            }
        }
    })
}

fn tell(
    source: &Source,
    findings: &Findings,
    diagnosis: &Diagnosis,
    args: &Locate,
    results: &mut Results,
) -> Result<()> {
    let (id, label) = (source.problem.id, source.label.as_str());
    if let Some(report) = &mut results.json {
        let suspect = |variant: &locate::Variant| Suspect {
            line: variant.line,
            patch: view::patch(label, &source.text, variant),
        };
        report.add_suspects(
            findings.suspects.iter().map(suspect).collect(),
            findings.is_stopped_early,
        );
        return Ok(());
    }
    let flags = args.judging.flags();
    let with_flags = |arguments: &[&str]| {
        command(&[arguments, &Vec::from_iter(flags.iter().map(String::as_str))].concat())
    };
    if findings.suspects.is_empty() {
        let (trace, hint) = (
            with_flags(&[
                "try",
                id,
                label,
                &case_argument(&diagnosis.failure.case, diagnosis.is_as_stored()),
            ]),
            command(&["show", id, "--hint"]),
        );
        return results.say(&format!("\n{}\nPrint what it does at each step, and compare that with the search: {trace}\nOr take a hint: {hint}", view::nothing(findings)));
    }
    let next = match args.edit {
        true => format!(
            "Your file is as it was. Once you have mended it: {}",
            with_flags(&["run", id, label])
        ),
        false => format!("To see the edit: {}", with_flags(&["locate", id, label, "--edit"])),
    };
    results.say(&format!("{}\n{next}", view::suspects(label, &source.text, findings, args.edit)))
}
