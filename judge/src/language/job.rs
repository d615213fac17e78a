//! One file on its way to being a running worker.

use std::ffi::OsString;
use std::fmt;

use anyhow::{Result, anyhow, bail};

use super::Language;
use super::tools::Tools;
use crate::model::Shape;
use crate::problem::Problem;
use crate::runner::{Limits, Program, Runner};
use crate::text::clip;

const ERROR_LINES: usize = 24;
/// Editor plug-ins submit only what lies between such lines.
const START_MARKERS: [&str; 3] = ["@lc code=start", "@lc code=begin", "submit region begin"];
const END_MARKERS: [&str; 2] = ["@lc code=end", "submit region end"];

#[derive(Clone)]
pub struct Job<'a> {
    pub language: &'static Language,
    pub problem: &'static Problem,
    /// The path that messages give for the source.
    pub label: &'a str,
    pub source: &'a str,
    /// These two are the problem's, except for the marks that `bench` measures against.
    pub function: &'a str,
    pub parameters: Vec<Shape>,
    pub strict: bool,
    pub limits: Limits,
    /// Tells the person about one-time set-up.
    pub announce: &'a dyn Fn(&str),
}

pub struct Built {
    pub program: Program,
    pub warnings: Vec<String>,
}

impl From<Program> for Built {
    fn from(program: Program) -> Built {
        Built { program, warnings: Vec::new() }
    }
}

/// The error for a source that is at fault, as opposed to the machine.
#[derive(Debug)]
pub struct Rejected(pub String);

impl fmt::Display for Rejected {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl<'a> Job<'a> {
    pub fn new(
        language: &'static Language,
        problem: &'static Problem,
        label: &'a str,
        source: &'a str,
    ) -> Job<'a> {
        Job {
            language,
            problem,
            label,
            source,
            function: problem.method,
            parameters: problem.parameters.iter().map(|parameter| parameter.shape).collect(),
            strict: false,
            limits: Limits { time: language.time_limit, ..Limits::DEFAULT },
            announce: &|_| {},
        }
    }

    /// A worker that is ready for calls, and what the person should know about the build.
    pub fn start(&self) -> Result<(Runner, Vec<String>)> {
        let toolchain = &self.language.toolchain;
        let tools = Tools::find(toolchain)?;
        self.start_whole_or_part(&tools).map_err(|error| match error.downcast_ref() {
            Some(Rejected(said))
                if tools.version < toolchain.on_site
                    && toolchain.signs_of_age.iter().any(|sign| said.contains(sign)) =>
            {
                anyhow!(
                    "{} is older than the site's, and may be too old for this file.\n{}\n\n{said}",
                    toolchain.program,
                    tools.advice
                )
            }
            _ => error,
        })
    }

    fn start_whole_or_part(&self, tools: &Tools) -> Result<(Runner, Vec<String>)> {
        match (self.start_with(tools), between_markers(self.source)) {
            (Err(error), Some(part)) if error.is::<Rejected>() && tools.has_time_left() => {
                let (runner, mut warnings) =
                    Job { source: &part, ..self.clone() }.start_with(tools)?;
                warnings.push(format!(
                    "{} does not build whole, so only the part between its plug-in's markers was judged",
                    self.label
                ));
                Ok((runner, warnings))
            }
            (whole, _) => whole,
        }
    }

    fn start_with(&self, tools: &Tools) -> Result<(Runner, Vec<String>)> {
        let Built { program, warnings } = (self.language.build)(self, tools)?;
        let mut runner = Runner::new(program);
        match runner.restart()? {
            None => Ok((runner, warnings)),
            Some(reason) if reason.is_empty() => bail!(self.lacks_method()),
            Some(reason) => bail!(Rejected(reason)),
        }
    }

    /// Those of the answer and of each parameter, for a worker that checks them itself.
    pub(super) fn shapes(&self) -> Vec<OsString> {
        let shapes =
            [self.problem.answer_kind.shape()].into_iter().chain(self.parameters.iter().copied());
        shapes.map(|shape| shape.to_string().into()).collect()
    }

    /// The first of what a compiler said about our copy of the file.
    pub(super) fn rejected(&self, said: &str, copy: &str) -> Rejected {
        let lines = said.lines().take(ERROR_LINES).map(|line| clip(line, 300) + "\n");
        Rejected(String::from_iter(lines).replace(copy, self.label))
    }

    pub(super) fn lacks_method(&self) -> Rejected {
        self.misfit(&format!("error: {} has no method that the site could call", self.label))
    }

    pub(super) fn misfit(&self, trouble: &str) -> Rejected {
        let signature = (self.language.signature)(self.problem);
        Rejected(format!("{trouble}\nThe expected signature is:\n    {signature}\n"))
    }
}

/// The lines outside the markers are left empty, so that the others keep their numbers.
fn between_markers(source: &str) -> Option<String> {
    let lines: Vec<&str> = source.lines().collect();
    let find = |markers: &[&str], from: usize| {
        (from..lines.len()).find(|&at| markers.iter().any(|marker| lines[at].contains(marker)))
    };
    let start = find(&START_MARKERS, 0)?;
    let end = find(&END_MARKERS, start + 1)?;
    Some("\n".repeat(start + 1) + &lines[start + 1..end].join("\n") + "\n")
}
