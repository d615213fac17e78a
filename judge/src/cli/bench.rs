//! `judge bench`.

use std::path::Path;

use anyhow::Result;
use fastrand::Rng;

use super::args::Bench;
use super::output::{self, Exit, Progress};
use crate::bench::{Field, Row};
use crate::language::rust::build::{Compiler, judge_failed_build};
use crate::model::Input;
use crate::problem::instance::Instance;
use crate::problem::{Problem, Workload};
use crate::shipped;
use crate::text::{self, plural, show_path};
use crate::view::bench as tables;
use crate::view::report::{self, BOLD};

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
        let progress = Progress::new();
        let field = Field::compile(&compiler, &shipped, own.as_ref(), &|text| progress.show(text));
        drop(progress);
        exit = exit.max(match (field, &own) {
            (Ok(field), _) => race(field, shipped.problem, english.as_deref(), args)?,
            (Err(error), None) => return Err(error),
            (Err(error), Some((label, _))) => {
                let judgement = judge_failed_build(error, shipped.problem, label)?;
                output::say(&report::judgement(&judgement))?;
                Exit::NotAccepted
            }
        });
    }
    Ok(exit)
}

fn race(
    mut field: Field,
    problem: &'static Problem,
    english: Option<&str>,
    args: &Bench,
) -> Result<Exit> {
    output::say(&format!("{BOLD}{} {}{BOLD:#}\n", problem.id, problem.title))?;
    let mut rng = Rng::with_seed(SEED);
    let mut exit = Exit::Done;
    if args.sizes.is_empty() {
        let (mut inputs, mut left_out) = (Vec::new(), Vec::new());
        for Workload { name, input } in problem.timing.workloads(&mut rng, english) {
            match input {
                Some(input) => inputs.push((name, input)),
                None => left_out.push(name),
            }
        }
        exit = heat(&mut field, problem, inputs, tables::comparison)?;
        if !left_out.is_empty() {
            output::say(&format!(
                "Left out for want of English words (see --words): {}\n",
                left_out.join(", ")
            ))?;
        }
    }

    let mut sizes = if args.sizes.is_empty() { GROWTH_SIZES.to_vec() } else { args.sizes.clone() };
    sizes.sort_unstable();
    let inputs = sizes.into_iter().map(|size| problem.timing.scaled(&mut rng, size as usize));
    field.prepare_for_growth();
    Ok(exit.max(heat(
        &mut field,
        problem,
        inputs.map(|input| (plural(input.size(), "item"), input)),
        tables::growth,
    )?))
}

/// Measures everyone on these inputs, and prints the tables.
fn heat(
    field: &mut Field,
    problem: &'static Problem,
    inputs: impl IntoIterator<Item = (String, Input)>,
    tabulate: fn(&Field, &[Row]) -> String,
) -> Result<Exit> {
    let progress = Progress::new();
    let measure = |(name, input)| {
        field.measure(name, &Instance::new(problem, input)?, &|text| progress.show(text))
    };
    let rows = inputs.into_iter().map(measure).collect::<Result<Vec<Row>>>()?;
    drop(progress);
    output::say(&(tabulate(field, &rows) + &tables::failures(field, &rows)))?;
    Ok(if rows.iter().any(Row::has_official_failure) { Exit::NotAccepted } else { Exit::Done })
}
