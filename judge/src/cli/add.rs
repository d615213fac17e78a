//! `judge add`.

use std::path::Path;

use anyhow::Result;
use judge_core::text::{self, show_path};

use super::args::Add;
use super::output::{self, Exit};
use super::practice;
use crate::case_files::{paste, save};
use crate::view::saved;

pub fn add(args: &Add) -> Result<Exit> {
    let cases = match args.file.as_deref().filter(|file| *file != Path::new("-")) {
        Some(file) => paste::read_text(args.problem, &show_path(file), text::read_file(file)),
        None => paste::read_text(args.problem, "the paste", output::read_paste()),
    };
    let exit = output::print_problems(&cases);
    if exit != Exit::Done {
        output::to_stderr("Nothing was written.");
        return Ok(exit);
    }
    let cases = save::cases(args.problem, cases.good, args.name.as_deref(), args.dir.as_deref())?;
    output::say(&saved::lines(&cases))?;
    if args.dir.is_none() {
        output::say_as_is(&format!("Next: {}", practice::judge_latest(args.problem, None)))?;
    }
    Ok(exit)
}
