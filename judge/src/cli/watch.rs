//! `--watch`.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use anyhow::Result;

use super::output::{self, Exit};
use crate::report::FAINT;
use crate::text::{self, show_path};

const POLL: Duration = Duration::from_millis(50);

/// Looking at the path, and not at an open file, also catches editors that save by renaming.
pub fn on_every_save_if(
    is_watched: bool,
    file: &Path,
    mut judge: impl FnMut() -> Result<Exit>,
) -> Result<Exit> {
    if !is_watched {
        return judge();
    }
    let state_kind =
        || Some((file.metadata().ok()?.modified().ok(), text::read_file(file).ok()?.text));
    text::read_file(file)?;
    loop {
        let judged = state_kind();
        judge()?;
        output::to_stderr(&format!(
            "\n{FAINT}Watching {}. Press Ctrl-C to stop.{FAINT:#}",
            show_path(file)
        ));

        // A save is over when the file is there, has changed, and looks the same twice running.
        let mut before = None;
        loop {
            sleep(POLL);
            let now = state_kind();
            if now.is_some() && now != judged && now == before {
                break;
            }
            before = now;
        }
        if io::stdout().is_terminal() {
            output::to_stderr(&format!("{FAINT}{}{FAINT:#}", "─".repeat(72)));
        }
    }
}
