//! Building one file, and starting it as a worker.

use std::time::Duration;

use anyhow::{Result, bail};
use judge_core::judging::{Submission, TimeBudget};
use judge_core::model::Shape;
use judge_core::problem::instance::Instance;
use judge_core::problem::{Collection, Parameter, Signature, Site};
use judge_core::runner::{Limits, Runner, Start};
use judge_core::text::clip;

use super::markers::between_markers;
use super::template::indented;
use super::{Language, own_folder};
use crate::toolchain::tools::{Rejected, Tools};

const ERROR_LINES: usize = 24;

#[derive(Clone)]
pub struct Job<'a> {
    pub language: &'static Language,
    /// The path that messages give for the source.
    pub label: &'a str,
    pub source: &'a str,
    pub signature: Signature<'a>,
    pub strict: bool,
    /// Java ignores `assert` unless it is asked not to, and LeetCode does not ask.
    pub checks_assertions: bool,
    pub limits: Limits,
    /// It replaces `limits.time` on large inputs, if it is longer.
    pub large_input_time: Duration,
    pub purpose: Purpose<'a>,
    /// Tells the person about one-time set-up.
    pub announce: fn(&str),
    /// Tells the person that a call on a tiny input is still running.
    pub on_long_call: fn(&Instance),
}

/// Why a source is built. This decides how it is compiled, and what it may touch.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose<'a> {
    /// The person's own file. It runs with their permissions.
    Judge,
    /// An edited copy, or a file of a class.
    JudgeConfined,
    /// A copy that reports its steps. It does what the file does, so it is not confined.
    Trace,
    /// Many edited copies of this source, as one program.
    Variants { original: &'a str },
}

impl Purpose<'_> {
    /// Such a build has no optimisation, and a compile error lists every error.
    pub fn is_quick_build(self) -> bool {
        matches!(self, Purpose::Trace | Purpose::Variants { .. })
    }

    pub(super) fn is_confined(self) -> bool {
        matches!(self, Purpose::JudgeConfined | Purpose::Variants { .. })
    }
}

impl<'a> Job<'a> {
    pub fn new(
        language: &'static Language,
        signature: Signature<'a>,
        label: &'a str,
        source: &'a str,
    ) -> Job<'a> {
        Job {
            language,
            label,
            source,
            signature,
            strict: false,
            checks_assertions: false,
            purpose: Purpose::Judge,
            limits: Limits { time: language.time_limit, ..Limits::DEFAULT },
            large_input_time: language.large_input_time,
            announce: |_| {},
            on_long_call: |_| {},
        }
    }

    /// A solution that is ready for calls, and what the person should know about its build.
    pub fn submit(&self) -> Result<(Submission, Vec<String>)> {
        let tools = Tools::new(self.language.toolchain.find()?)?;
        let started = self.start_whole_or_part(&tools);
        let check_environment = self.environment_check(&tools);
        let failure = match &started {
            Ok(runner) => runner.failed_to_start.as_ref().map(|call| call.crash_messages()),
            Err(error) => error.downcast_ref().map(|Rejected(message)| message.clone()),
        };
        if let Some(message) = failure {
            check_environment(&message)?;
            self.try_an_empty_attempt(&tools, message.contains(self.label))?;
        }

        let mut submission = self.submission(started?);
        submission.check_environment = Some(check_environment);
        let mut warnings = tools.warnings.take();
        warnings.dedup();
        Ok((submission, warnings))
    }

    pub(super) fn submission(&self, runner: Runner) -> Submission {
        let mut submission = Submission::new(&self.signature, self.label, runner);
        (submission.limits, submission.strict) = (self.limits, self.strict);
        submission.budget = TimeBudget::new(self.language.time_limit, self.language.warm_up);
        submission.large_input_time = self.large_input_time;
        submission.on_long_call = self.on_long_call;
        submission
    }

    /// The code that LeetCode would be sent, if the file has a plug-in's markers and that part
    /// builds alone.
    pub fn submitted_part(&self) -> Option<String> {
        let tools = || Tools::new(self.language.toolchain.find()?);
        let builds = |source: &String| {
            tools().and_then(|tools| Job { source, ..self.clone() }.start(&tools)).is_ok()
        };
        between_markers(self.source).filter(builds)
    }

    fn start_whole_or_part(&self, tools: &Tools) -> Result<Runner> {
        match (self.start(tools), between_markers(self.source)) {
            (Err(error), Some(part)) if error.is::<Rejected>() && !tools.has_given_up.get() => {
                tools.warn(format!(
                    "{} does not build whole, so only the part between its plug-in's markers was judged",
                    self.label
                ));
                Job { source: &part, ..self.clone() }.start(tools)
            }
            (whole, _) => whole,
        }
    }

    pub(super) fn start(&self, tools: &Tools) -> Result<Runner> {
        let mut program = (self.language.build)(self, tools)?;
        if self.purpose.is_confined() {
            let original = self.language.parse(self.original_source());
            program.own_folder = Some(own_folder::for_source(&original)?);
        }
        let mut runner = Runner::new(program);
        match runner.start(self.limits)? {
            Start::Ready => {}
            Start::Died(call) => runner.failed_to_start = Some(call),
            Start::Refused(reason) if reason.is_empty() => bail!(self.missing_method()),
            Start::Refused(reason) => bail!(Rejected(reason)),
        }
        Ok(runner)
    }

    /// The source, or the one that it was made from if it holds many edited copies.
    pub(super) fn original_source(&self) -> &'a str {
        if let Purpose::Variants { original } = self.purpose { original } else { self.source }
    }

    /// For a worker that converts values by their shapes: the name of each function that the judge
    /// calls, and then the shapes of its result and its parameters, with spaces between them.
    ///
    /// No result is `void`. A set has braces, and `&` marks an argument that is sent back after the
    /// result. In a class, the constructor comes first, and its result is `new`.
    pub(super) fn functions(&self, method_name: &str) -> Vec<String> {
        let describe =
            |name: &str, result: String, parameters: &[Parameter], is_sent_back: bool| {
                let shapes = parameters.iter().enumerate().map(|(at, own)| {
                    let mark = if is_sent_back && at == 0 { "&" } else { "" };
                    match (own.shape, own.collection) {
                        (Shape::List(item), Collection::Set) => format!(" {mark}{{{item}}}"),
                        (shape, _) => format!(" {mark}{shape}"),
                    }
                });
                format!("{name} {result}{}", String::from_iter(shapes))
            };
        let result = |shape: Option<Shape>| shape.map_or("void".into(), |own| own.to_string());
        let Some(class) = self.signature.class() else {
            let own = &self.signature;
            return vec![describe(
                method_name,
                result(own.result()),
                &own.passed(),
                own.answers_with_argument(),
            )];
        };
        let methods = class.methods.iter();
        let methods = methods
            .map(|own| describe(own.name_in_file, result(own.result), own.parameters, false));
        let constructor = describe(class.name, "new".into(), class.constructor.parameters, false);
        [constructor].into_iter().chain(methods).collect()
    }

    /// How this language writes the result of each of those functions.
    pub(super) fn result_types(&self) -> Vec<String> {
        let results = match self.signature.class() {
            Some(class) => Vec::from_iter(class.all().map(|own| own.result)),
            None => vec![self.signature.result().or(Some(self.signature.answer))],
        };
        results.into_iter().map(|own| own.map_or(String::new(), self.language.type_name)).collect()
    }

    /// The first lines of a compiler's output about the judge's copy of the file.
    pub(super) fn rejected(&self, output: &str, copy: &str) -> Rejected {
        let lines = output
            .lines()
            .take(if self.purpose.is_quick_build() { usize::MAX } else { ERROR_LINES })
            .map(|line| clip(line, 300) + "\n");
        Rejected(String::from_iter(lines).replace(copy, self.label))
    }

    pub(super) fn missing_method(&self) -> Rejected {
        self.wrong_signature(&format!(
            "error: {} has no method that LeetCode could call",
            self.label
        ))
    }

    pub(super) fn wrong_signature(&self, message: &str) -> Rejected {
        if let Some(class) = self.signature.class().filter(|_| self.signature.site == Site::File) {
            return Rejected(format!(
                "{message}\nThe constructor and the methods of {} must be public, with the types of LeetCode's template\n",
                class.name
            ));
        }
        let signature = indented(&(self.language.declaration)(&self.signature));
        Rejected(format!("{message}\nThe expected signature is:\n{signature}"))
    }
}
