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
use super::shortcuts::Shortcuts;
use super::target::Wanted;

const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// A file's time of last change, and its text.
type Snapshot = (Option<SystemTime>, String);

enum Event {
    Saved,
    Typed(String),
}

/// Judges once, or with `is_watched` after every save. A save cancels the run in progress.
pub fn on_every_save_if(
    is_watched: bool,
    problem: Wanted,
    file: &Path,
    judging: &Judging,
    mut judge: impl FnMut(&mut Results) -> Result<()>,
) -> Result<Exit> {
    if !is_watched {
        return Results::of(judging, judge);
    }
    text::read_file(file)?;
    // Under `--json`, stdout holds only the results.
    let events =
        events([Some(file), judging.against.as_deref()].into_iter().flatten(), !judging.json);
    let mut shortcuts = Shortcuts::new(problem, file, judging);
    let (mut event, mut cases_passed) = (Event::Saved, None);
    loop {
        match event {
            Event::Typed(line) => shortcuts.run(&line),
            Event::Saved => {
                _ = Results::of(judging, |results| {
                    results.cases_passed = cases_passed;
                    let outcome = judge(results);
                    cases_passed = results.cases_passed;
                    shortcuts.listed = results.listed;
                    shortcuts.case_to_trace = results.case_to_trace.take();
                    outcome
                })?
            }
        }
        if !child::is_cancelled() {
            let (file, keys) = (show_path(file), shortcuts.help());
            let prompt = format!("\n{FAINT}Watching {file}. Press Ctrl-C to stop.{keys}{FAINT:#}");
            output::to_stderr(&output::fitted(&prompt));
        }
        event = events.recv()?;
        if let Event::Saved = event {
            child::set_cancelled(false);
            output::clear_screen();
        }
    }
}

fn events<'a>(files: impl Iterator<Item = &'a Path>, reads_keys: bool) -> mpsc::Receiver<Event> {
    let (saves, events) = mpsc::channel();
    let keys = saves.clone();
    if reads_keys {
        thread::spawn(move || send_typed_lines(&keys));
    }
    for file in files {
        let (path, mut judged, saves) = (file.to_owned(), snapshot(file), saves.clone());
        thread::spawn(move || {
            loop {
                judged = Some(wait_for_save(&path, &judged));
                child::set_cancelled(true);
                let _ = saves.send(Event::Saved);
            }
        });
    }
    events
}

/// While the judge is in the background, what is typed belongs to the shell. Reading then fails,
/// and works again after `fg`.
fn send_typed_lines(events: &mpsc::Sender<Event>) {
    fail_background_reads();
    for line in io::stdin().lines() {
        match line {
            Ok(line) => _ = events.send(Event::Typed(line)),
            Err(_) if io::stdin().is_terminal() => thread::sleep(POLL_INTERVAL),
            Err(_) => return,
        }
    }
}

/// A terminal stops a program that reads it from the background, with the signal SIGTTIN. If the
/// reading thread blocks that signal, it gets an error instead.
#[cfg(unix)]
fn fail_background_reads() {
    let mut signals = std::mem::MaybeUninit::uninit();
    // SAFETY: the first call initialises the set, and the last one changes only this thread's mask.
    unsafe {
        libc::sigemptyset(signals.as_mut_ptr());
        libc::sigaddset(signals.as_mut_ptr(), libc::SIGTTIN);
        libc::pthread_sigmask(libc::SIG_BLOCK, signals.as_ptr(), std::ptr::null_mut());
    }
}

#[cfg(not(unix))]
fn fail_background_reads() {}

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
