//! The letters that run another command while `--watch` waits.

use std::ffi::OsString;
use std::path::Path;

use clap::Parser;
use judge_core::case::Case;
use judge_core::judging::{InputIs, Judgement};
use judge_core::problem::Problem;

use super::args::{Arguments, Judging};
use super::results::Results;
use super::target::{UNLISTED, Wanted};
use super::{output, trace};
use crate::shipped::{self, Shipped};
use crate::view::readme::Readme;

pub struct Shortcuts<'a> {
    wanted: Wanted,
    /// From the last run. Only a listed problem has hints.
    pub listed: Option<&'static Problem>,
    file: &'a Path,
    judging: &'a Judging,
    hints_shown: usize,
    /// From the last run. With `None`, `trace` chooses the case itself.
    pub case_to_trace: Option<Case>,
}

impl<'a> Shortcuts<'a> {
    pub fn new(wanted: Wanted, file: &'a Path, judging: &'a Judging) -> Self {
        Shortcuts {
            wanted,
            listed: wanted.listed(),
            file,
            judging,
            hints_shown: 0,
            case_to_trace: None,
        }
    }

    pub fn help(&self) -> &'static str {
        match self.listed {
            _ if self.judging.json => "",
            Some(_) => {
                "\nOr type a letter and Enter: t to trace, l to locate the faulty line, h for a hint."
            }
            None if self.judging.against.is_some() => {
                "\nOr type a letter and Enter: t to trace, l to locate the faulty line."
            }
            None => "\nOr type t and Enter to trace.",
        }
    }

    /// Any other line does nothing.
    pub fn run(&mut self, line: &str) {
        let arguments = match (line.trim().to_lowercase().as_str(), self.listed) {
            ("t", _) => match &self.case_to_trace {
                Some(case) => return self.trace(case),
                None => self.on_the_file("trace"),
            },
            ("l", _) => self.on_the_file("locate"),
            ("h", Some(problem)) => {
                let hints = |own: Shipped| Readme(own.readme).numbered("Hints").len();
                let count = shipped::of(problem).map_or(0, hints);
                self.hints_shown = count.min(self.hints_shown + 1);
                ["show", problem.id, "--hint", &self.hints_shown.to_string()]
                    .map(OsString::from)
                    .into()
            }
            _ => return,
        };
        match Arguments::try_parse_from([vec!["judge".into()], arguments].concat()) {
            Ok(arguments) => _ = super::execute_and_report(arguments),
            Err(error) => output::error(&error.to_string()),
        }
    }

    /// The case is passed as it is, because one that was pasted or generated has no name.
    fn trace(&self, case: &Case) {
        let traced = Results::of(self.judging, |results| {
            let Some(source) = results.read(self.wanted, self.file, self.judging)? else {
                return Ok(());
            };
            trace::trace_file(&source, Some(vec![case.clone()]), false, results)
        });
        if let Err(error) = traced {
            output::error(&format!("{error:#}"));
        }
    }

    fn on_the_file(&self, command: &str) -> Vec<OsString> {
        let mut arguments = vec![command.into()];
        arguments.extend(self.judging.flags().into_iter().map(OsString::from));
        arguments.push("--".into());
        match self.wanted {
            Wanted::Listed(problem) => arguments.push(problem.id.into()),
            Wanted::Unlisted => arguments.push(UNLISTED.into()),
            Wanted::AsTheFileSays => {}
        }
        arguments.push(self.file.into());
        arguments
    }
}

/// The failure that the report shows. If all passed, it is the first case, unless this was a full run.
pub fn case_to_trace(judgement: &Judgement) -> Option<Case> {
    match &judgement.diagnosis {
        // To see this failure again, `trace` has to run the earlier cases too.
        Some(diagnosis) if diagnosis.input_is == InputIs::PassedAlone => None,
        Some(diagnosis) => Some(diagnosis.failure.case.clone()),
        None if judgement.generated.is_some() => None,
        None => judgement.cases.first().map(|first| first.case.clone()),
    }
}
