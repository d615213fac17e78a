//! Telling a fault of this machine from a fault of the person's file.

use anyhow::{Result, bail};
use judge_core::judging::EnvironmentCheck;
use judge_core::problem::Signature;
use judge_core::runner::Runner;
use judge_core::text::clip;

use super::{Job, Language};
use crate::toolchain::cache::ensure_present;
use crate::toolchain::feature::Failure;
use crate::toolchain::tools::Tools;

impl Language {
    /// Whether an empty attempt builds and starts with this line before it.
    pub fn passes(&'static self, probe: &str) -> bool {
        let source = format!("{probe}\n{}", (self.template)(&Signature::SIMPLEST));
        let job = Job::new(self, Signature::SIMPLEST, "a probe", &source);
        self.toolchain.find().and_then(Tools::new).and_then(|tools| job.start(&tools)).is_ok()
    }
}

impl Job<'_> {
    pub(super) fn environment_check(&self, tools: &Tools) -> EnvironmentCheck {
        let (language, found) = (self.language, tools.found.clone());
        let (label, source) = (self.label.to_owned(), self.source.to_owned());
        let entries = tools.entries.borrow().clone();
        Box::new(move |error| {
            ensure_present(&entries)?;
            let syntax = language.parse(&source);
            let failure = Failure { found: &found, syntax: &syntax, label: &label, error };
            match failure.missing_feature(|probe| language.passes(probe)) {
                Some(missing) => bail!("{label} {missing}\n\n{}", error.trim_end()),
                None => Ok(()),
            }
        })
    }

    /// Fails if an empty attempt fails too, because the fault is then the machine's. A cached build
    /// of the empty attempt is enough if the error was inside the person's file.
    pub(super) fn try_an_empty_attempt(&self, tools: &Tools, may_reuse: bool) -> Result<()> {
        let stamp = if may_reuse { 0 } else { fastrand::u64(..) };
        let (template, comment) =
            ((self.language.template)(&Signature::SIMPLEST), self.language.comment);
        let source = format!("{template}{comment} {stamp}\n");
        let empty = Job::new(self.language, Signature::SIMPLEST, "an empty attempt", &source);
        let output = match (Job { limits: self.limits, strict: self.strict, ..empty }).start(tools)
        {
            Ok(Runner { failed_to_start: None, .. }) => return Ok(()),
            Ok(Runner { failed_to_start: Some(call), .. }) => call.crash_messages(),
            Err(error) => format!("{error:#}"),
        };
        bail!(
            "{} was not judged: even an empty attempt fails here.\n{}",
            self.label,
            clip(&output, 2_000)
        )
    }
}
