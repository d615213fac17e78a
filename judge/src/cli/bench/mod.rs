//! `judge bench`.

mod measure;
mod tables;

use std::path::Path;

use anyhow::Result;
use fastrand::Rng;

use super::args::Bench;
use super::compile::{Compiler, Rejected};
use super::output::{self, Exit, Progress};
use super::shipped::{self, Shipped};
use crate::judging::Judgement;
use crate::puzzle::Puzzle;
use crate::report::{self, BOLD};
use crate::text::{self, plural, show_path};
use measure::{Field, Row};

const SEED: u64 = 5;
const WORD_LIST: &str = "/usr/share/dict/american-english";
const GROWTH_SIZES: [u32; 4] = [500, 1_000, 2_000, 4_000];

pub fn bench(args: &Bench) -> Result<Exit> {
    let english = match &args.words {
        Some(file) => Some(text::read_file(file)?),
        None => text::read_file(Path::new(WORD_LIST)).ok(),
    };
    let own = args
        .file
        .as_deref()
        .map(|file| anyhow::Ok((show_path(file), text::read_file(file)?)))
        .transpose()?;
    let compiler = Compiler::find()?;
    let mut exit = Exit::Done;
    for shipped in shipped::chosen(args.problem) {
        let field = Field::compile(&compiler, &shipped, own.as_ref(), &Progress::new());
        exit = exit.max(match (field, &own) {
            (Ok(field), _) => race(field, &shipped, english.as_deref(), args)?,
            (Err(error), None) => return Err(error),
            (Err(error), Some((label, _))) => {
                let Rejected(message) = error.downcast()?;
                let judgement = Judgement {
                    compile_error: Some(message),
                    ..Judgement::empty(shipped.problem, label)
                };
                output::say(&report::judgement(&judgement))?;
                Exit::NotAccepted
            }
        });
    }
    Ok(exit)
}

fn race(
    mut field: Field,
    &Shipped { problem, .. }: &Shipped,
    english: Option<&str>,
    args: &Bench,
) -> Result<Exit> {
    output::say(&format!("{BOLD}{} {}{BOLD:#}\n", problem.id, problem.title))?;
    let mut rng = Rng::with_seed(SEED);
    let mut all_rows: Vec<Row> = Vec::new();
    if args.sizes.is_empty() {
        let (progress, mut left_out) = (Progress::new(), Vec::new());
        for workload in problem.rules.workloads(&mut rng, english) {
            match workload.input {
                Some(input) => all_rows.push(field.measure(
                    workload.name,
                    &Puzzle::new(problem, input)?,
                    &progress,
                )?),
                None => left_out.push(workload.name),
            }
        }
        drop(progress);
        output::say(&tables::comparison(&field, &all_rows))?;
        if !left_out.is_empty() {
            output::say(&format!(
                "Left out for want of English words (see --words): {}\n",
                left_out.join(", ")
            ))?;
        }
    }

    let mut sizes = if args.sizes.is_empty() { GROWTH_SIZES.to_vec() } else { args.sizes.clone() };
    sizes.sort_unstable();
    field.prepare_for_growth();
    let (progress, mut rows) = (Progress::new(), Vec::new());
    for size in sizes {
        let puzzle = Puzzle::new(problem, problem.rules.scaled(&mut rng, size as usize))?;
        rows.push(field.measure(plural(puzzle.input.size(), "item"), &puzzle, &progress)?);
    }
    drop(progress);
    output::say(&tables::growth(&field, &rows))?;

    all_rows.extend(rows);
    let failures = tables::failures(&field, &all_rows);
    if !failures.is_empty() {
        output::say(&failures)?;
    }
    Ok(if all_rows.iter().any(Row::has_official_failure) { Exit::NotAccepted } else { Exit::Done })
}
