//! `--watch`.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use judge_core::report::FAINT;
use judge_core::runner::child;
use judge_core::text::{self, show_path};

use super::args::Judging;
use super::output::{self, Exit};
use super::results::Results;

const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// A file's time of last change, and its text.
type Snapshot = (Option<SystemTime>, String);

/// Judges once, or with `is_watched` after every save. A save cancels the run in progress.
pub fn on_every_save_if(
    is_watched: bool,
    file: &Path,
    judging: &Judging,
    mut judge: impl FnMut(&mut Results) -> Result<()>,
) -> Result<Exit> {
    if !is_watched {
        return Results::of(judging, judge);
    }
    text::read_file(file)?;
    let (sender, saves) = mpsc::channel();
    let (path, mut judged) = (file.to_owned(), snapshot(file));
    thread::spawn(move || {
        loop {
            judged = Some(wait_for_save(&path, &judged));
            child::set_cancelled(true);
            let _ = sender.send(());
        }
    });

    let mut cases_passed = None;
    loop {
        Results::of(judging, |results| {
            results.cases_passed = cases_passed;
            let outcome = judge(results);
            cases_passed = results.cases_passed;
            outcome
        })?;
        if !child::is_cancelled() {
            output::to_stderr(&format!(
                "\n{FAINT}Watching {}. Press Ctrl-C to stop.{FAINT:#}",
                show_path(file)
            ));
        }
        saves.recv()?;
        child::set_cancelled(false);
        if io::stdout().is_terminal() {
            output::to_stderr(&format!("{FAINT}{}{FAINT:#}", "─".repeat(72)));
        }
    }
}

/// A save is complete when the file exists, has changed, and looks the same twice in a row.
fn wait_for_save(file: &Path, judged: &Option<Snapshot>) -> Snapshot {
    let mut previous = None;
    loop {
        thread::sleep(POLL_INTERVAL);
        match snapshot(file) {
            Some(now) if judged.as_ref() != Some(&now) && previous.as_ref() == Some(&now) => {
                return now;
            }
            now => previous = now,
        }
    }
}

/// This opens the path each time, so it also works with editors that save by renaming.
fn snapshot(file: &Path) -> Option<Snapshot> {
    Some((file.metadata().ok()?.modified().ok(), text::read_file(file).ok()?.text))
}
