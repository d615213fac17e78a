//! `--against`: another file is the reference for a problem that the judge does not know.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail, ensure};
use judge_core::case::Case;
use judge_core::constraints::Reading;
use judge_core::judging::{Judgement, ReferenceFile, Submission};
use judge_core::problem::instance::Instance;
use judge_core::problem::{Checker, Problem, Signature};
use judge_core::text::{self, show_path};

use super::output;
use super::source::{Source, ensure_supported};
use crate::any_problem::hidden_tests::{
    constraints_to_paste, has_plain_values, read_constraints, reference_signature,
};
use crate::language::{Job, Language};
use crate::toolchain::tools::Rejected;

pub struct Against {
    pub reference: &'static ReferenceFile,
    /// `None` if the file's comments have no constraints.
    pub reading: Option<&'static Reading>,
}

/// A problem lives for ever, but `--watch` must not keep a worker for each save.
impl Drop for Against {
    fn drop(&mut self) {
        self.reference.close();
    }
}

impl Source<'_> {
    /// Gives the problem this reference, and inputs from the constraints in the comment.
    pub(super) fn with_reference(mut self, path: &Path) -> Result<Self> {
        let (label, language) = (show_path(path), Language::of(path));
        ensure_supported(path)?;
        ensure!(
            has_plain_values(&self.problem.signature),
            "--against cannot be used for {}: the judge cannot make a `Node`, a list with a cycle, or a node that is named by its value",
            self.label()
        );
        let source = text::read_file(path)?.text;
        let examples = &self.own_examples.good;
        let signature =
            reference_signature(language, &label, &source, &self.problem.signature, examples)?;
        let has_other_answers = examples.iter().any(|own| own.instance.has_other_answers)
            || matches!(self.problem.checker, Checker::Examples(own) if own.any_valid_answer);
        let stated = read_constraints(&self.job(), examples)?;
        let reference = &*Box::leak(Box::new(ReferenceFile::start(
            &label.clone(),
            self.problem.signature,
            has_other_answers,
            examples.clone(),
            move || build(language, signature, &label, &source),
        )));

        let (inputs, reading) = stated.map(|own| (own.inputs, own.reading)).unzip();
        let problem = Problem { inputs, reference: Some(reference), ..*self.problem };
        self.problem = Box::leak(Box::new(problem));
        self.against = Some(Against { reference, reading });
        self.own_examples.good.iter_mut().for_each(|example| adopt(self.problem, example));
        Ok(self)
    }

    /// For a command that has nothing to do without new inputs and their answers.
    pub fn ensure_can_be_tested(&self, command: &str) -> Result<()> {
        let label = self.label();
        match self.against {
            _ if self.problem.can_be_tested() => Ok(()),
            Some(_) => bail!(
                "{label} has no constraints, so the judge cannot make inputs for it. {}",
                constraints_to_paste(self.file.language())
            ),
            None => bail!(
                "{command} needs one of the judge's own problems, or a reference that gives the right \
                 answers. Write a brute force, or take any accepted solution:\n\n    {}",
                self.command(command, &["--against", "BRUTE_FORCE"])
            ),
        }
    }

    /// Fails if no generated input could be compared, because the examples alone are no `AC`.
    pub(super) fn ensure_inputs_were_compared(&self, judgement: &Judgement) -> Result<()> {
        let (Some(against), Some((0, _))) = (&self.against, judgement.generated) else {
            return Ok(());
        };
        let reason = against.reference.complaint();
        let reason = reason.as_deref().unwrap_or("no input could be made from its constraints");
        bail!("{} was not compared with the reference: {reason}", self.label())
    }
}

/// An example keeps its own answer. One that has none gets the reference's.
fn adopt(problem: &'static Problem, example: &mut Case) {
    if example.instance.expected.is_null()
        && let Ok(solved) = Instance::new(problem, example.instance.input.clone())
    {
        example.instance = solved.into();
    }
    Arc::make_mut(&mut example.instance).problem = problem;
}

fn build(
    language: &'static Language,
    signature: Signature,
    label: &str,
    source: &str,
) -> Result<Submission> {
    let job = Job {
        checks_assertions: true,
        announce: output::to_stderr_once,
        ..Job::new(language, signature, label, source)
    };
    let (submission, _) = job
        .submit()
        .map_err(|error| match error.downcast() {
            Ok(Rejected(message)) => anyhow!("it does not compile.\n\n{message}"),
            Err(error) => error,
        })
        .with_context(|| format!("the reference {label} cannot be used"))?;
    Ok(submission)
}
