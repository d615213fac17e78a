//! What the runner has to know about a worker, whatever its language.

use std::ffi::OsString;
use std::process::{Command, ExitStatus};

use tempfile::TempDir;

use crate::model::Behaviour;

#[derive(Default)]
pub struct Program {
    pub executable: OsString,
    pub arguments: Vec<OsString>,
    pub variables: Vec<(&'static str, String)>,
    /// With one, it starts there and is confined to it. Otherwise it starts in the current folder.
    pub own_folder: Option<TempDir>,
    /// It maps terabytes when it starts, as AddressSanitizer does, so its data cannot be limited.
    pub has_shadow_memory: bool,
    pub memory_metric: MemoryMetric,
    /// Phrases that its runtime prints when it crashes, and what each means.
    pub crash_messages: &'static [(&'static str, CrashCause)],
    /// The name of the solution's file in the worker's messages, and the name that the person uses.
    pub alias: Option<(&'static str, String)>,
}

/// Which memory is measured for a call.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum MemoryMetric {
    /// The peak size of the heap, without the input. The worker counts and limits it.
    #[default]
    Heap,
    /// The memory of the whole process, which the judge samples. The limit is on its growth during
    /// a call.
    Resident,
}

#[derive(Clone, Copy)]
pub enum CrashCause {
    OutOfStack,
    OutOfMemory,
    /// The rest of the line gives the reason.
    RestOfLine,
    Known(&'static str),
}

impl Program {
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.executable);
        command.args(&self.arguments).envs(self.variables.iter().cloned());
        if let Some(folder) = &self.own_folder {
            command.current_dir(folder).env("TMPDIR", folder.path());
        }
        command
    }

    pub fn with_real_file_name(&self, message: &str) -> String {
        self.alias.as_ref().map_or(message.into(), |(ours, theirs)| message.replace(ours, theirs))
    }

    /// Why a worker died, and the first line of its crash report.
    pub fn explain_crash<'a>(&self, output: &'a str, status: ExitStatus) -> (Behaviour, &'a str) {
        let found = self.crash_messages.iter().find_map(|&(phrase, cause)| {
            let at = output.find(phrase)?;
            Some((cause, at, output[at + phrase.len()..].lines().next().unwrap_or_default()))
        });
        let Some((cause, at, rest)) = found else {
            return (
                Behaviour::Crashes(format!("the process ended with no answer ({status})")),
                "",
            );
        };
        let first = self.crash_messages.iter().filter_map(|(phrase, _)| output.find(phrase)).min();
        let words = &output[output[..first.unwrap_or(at)].rfind('\n').map_or(0, |end| end + 1)..];
        let place = self.alias.as_ref().and_then(|(ours, theirs)| {
            let file = format!("{ours}:");
            let frames: Vec<&str> = words.split(&file).skip(1).collect();
            // The innermost frames of a stack overflow may be in a helper, so this takes one from
            // the middle.
            let frame = if let CrashCause::OutOfStack = cause { frames.len() / 2 } else { 0 };
            let line = frames.get(frame)?.split(|letter: char| !letter.is_ascii_digit()).next()?;
            Some(format!(" at {theirs}:{line}"))
        });
        let place = place.unwrap_or_default();
        let behaviour = match cause {
            CrashCause::OutOfStack => Behaviour::OutOfStack(place),
            CrashCause::OutOfMemory => Behaviour::OutOfMemory,
            CrashCause::Known(reason) => Behaviour::Crashes(format!("{reason}{place}")),
            // What follows " on " is an address.
            CrashCause::RestOfLine => {
                Behaviour::Crashes(format!("{}{place}", rest.split(" on ").next().unwrap_or(rest)))
            }
        };
        (behaviour, words.lines().next().unwrap_or_default())
    }
}

#[cfg(test)]
#[rstest::rstest]
#[case::its_own_line("hi\nfatal: lost on 0x1\n at lib.go:9\n at ours.go:3", Behaviour::Crashes("lost at mine.go:3".into()))]
#[case::not_the_helper("too deep\nours.go:1\nours.go:5\nours.go:5", Behaviour::OutOfStack(" at mine.go:5".into()))]
#[case::the_first_phrase_in_the_table("fatal: no memory", Behaviour::OutOfMemory)]
fn a_crash_is_explained_by_its_output(#[case] output: &str, #[case] behaviour: Behaviour) {
    let program = Program {
        crash_messages: &[
            ("too deep", CrashCause::OutOfStack),
            ("no memory", CrashCause::OutOfMemory),
            ("fatal: ", CrashCause::RestOfLine),
        ],
        alias: Some(("ours.go", "mine.go".into())),
        ..Program::default()
    };
    assert_eq!(program.explain_crash(output, ExitStatus::default()).0, behaviour);
}
