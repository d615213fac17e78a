//! `judge add`.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result};

use super::args::Add;
use super::output::{self, Exit};
use crate::case::{paste, save};
use crate::text::{self, show_path};
use crate::view::report;

pub fn add(args: &Add) -> Result<Exit> {
    let (label, text) = match args.file.as_deref().filter(|file| *file != Path::new("-")) {
        Some(file) => (show_path(file), text::read_file(file)?),
        None => {
            if io::stdin().is_terminal() {
                output::aside(
                    "Paste the text, then press Enter and Ctrl-D (on Windows, Ctrl-Z and Enter).",
                );
            }
            ("the paste".into(), text::read(io::stdin()).context("the paste")?)
        }
    };
    let cases = paste::read(args.problem, &label, &text);
    let exit = output::complain(&cases);
    if exit == Exit::Done {
        output::say(&save::cases(
            args.problem,
            cases.good,
            args.name.as_deref(),
            args.dir.as_deref(),
        )?)?;
        if args.dir.is_none() {
            output::say(&format!("Next: {}", report::command(&["run", args.problem.id])))?;
        }
    } else {
        output::aside("Nothing was written.");
    }
    Ok(exit)
}
