//! `judge bench`.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use fastrand::Rng;

use super::args::{Bench, Judging};
use super::output::{self, Exit, Progress};
use super::results::Results;
use super::source::Source;
use crate::bench::workloads::{self, Workload};
use crate::bench::{Benchmark, Detail, Row};
use crate::case_files::folders;
use crate::judging::{self, RandomTesting, Submission};
use crate::language::Language;
use crate::language::rust::RUST;
use crate::model::Input;
use crate::problem::Problem;
use crate::problem::instance::Instance;
use crate::report::BOLD;
use crate::report::command::command;
use crate::shipped;
use crate::text::{self, plural, show_path};
use crate::view::bench as tables;

const SEED: u64 = 5;
const WORD_LIST: &str = "/usr/share/dict/american-english";
const GROWTH_SIZES: [u32; 4] = [500, 1_000, 2_000, 4_000];
/// In a brief run, no new input is begun after this long, once two have been timed.
const BRIEF_RUN_TIME: Duration = Duration::from_millis(2_000);

pub fn bench(args: &Bench) -> Result<Exit> {
    let is_brief =
        args.file.is_some() && !args.full && args.sizes.is_empty() && args.words.is_none();
    let detail = if is_brief { Detail::Brief } else { Detail::Full };
    Results::of(&Judging::default(), |results| {
        for shipped in shipped::chosen(args.problem) {
            // The person's file goes first, so that a compile error is not kept waiting.
            let file = args.file.as_ref().map(|file| super::attempt::find(shipped.problem, file));
            let own = match &file {
                Some(file) => match accepted(shipped.problem, file, results)? {
                    None => return Ok(()),
                    own => own,
                },
                None => None,
            };
            let progress = Progress::new();
            let benchmark = Benchmark::build(
                &shipped,
                file.as_deref().map_or(&RUST, Language::of),
                own,
                detail,
                &|text| progress.show(text),
            )?;
            drop(progress);
            results.raise_exit_code(run_benchmark(benchmark, detail, args)?);
            if let Some(file) = file.filter(|_| is_brief) {
                let full = command(&["bench", shipped.problem.id, &show_path(&file), "--full"]);
                results.say(&format!("All the tables: {full}"))?;
            }
        }
        Ok(())
    })
}

/// The speed of a wrong solution means nothing, so that gets its verdict instead.
fn accepted(
    problem: &'static Problem,
    file: &Path,
    results: &mut Results,
) -> Result<Option<Submission>> {
    let Some(mut submission) = results.build(&Source::read(problem, file, &Judging::default())?)?
    else {
        return Ok(None);
    };
    let cases = results.admit(folders::all(problem))?;
    let mut judgement =
        judging::judge(&mut submission, &cases, Some(RandomTesting::standard(problem)))?;
    if judgement.failure().is_none() {
        return Ok(Some(submission));
    }
    results.add(&mut judgement, &mut submission).map(|()| None)
}

fn run_benchmark(mut benchmark: Benchmark, detail: Detail, args: &Bench) -> Result<Exit> {
    let problem = benchmark.problem;
    output::say(&format!("{BOLD}{} {}{BOLD:#}\n", problem.id, problem.title))?;
    let english = match (&args.words, detail) {
        (Some(file), _) => Some(text::read_file(file)?),
        (None, Detail::Full) => text::read_file(Path::new(WORD_LIST)).ok(),
        (None, Detail::Brief) => None,
    };
    let mut rng = Rng::with_seed(SEED);
    let (mut inputs, mut left_out) = (Vec::new(), Vec::new());
    if args.sizes.is_empty() {
        let english = english.as_ref().map(|list| list.text.as_str());
        for Workload { name, input } in workloads::of(problem, &mut rng, english) {
            match input {
                Some(input) => inputs.push((name, input)),
                None => left_out.push(name),
            }
        }
    }
    let rows = measure_all(&mut benchmark, detail, inputs)?;
    let comparison = tables::how_it_compares(&benchmark, &rows);
    let mut blocks = vec![tables::failures(&benchmark, &rows)];
    if detail == Detail::Full && !rows.is_empty() {
        blocks.insert(0, tables::comparison(&benchmark, &rows));
        let names = left_out.join(", ");
        blocks.extend(
            (!names.is_empty())
                .then(|| format!("Left out for want of English words (see --words): {names}\n")),
        );
    }

    let mut sizes = if args.sizes.is_empty() { GROWTH_SIZES.to_vec() } else { args.sizes.clone() };
    sizes.sort_unstable();
    let shape = problem.rules.shapes().swap_remove(0);
    let named = |size| (plural(size as usize, "item"), shape(&mut rng, size as usize));
    benchmark.prepare_for_growth();
    let growth = measure_all(&mut benchmark, detail, sizes.into_iter().map(named))?;
    if detail == Detail::Full {
        blocks.push(tables::growth(&benchmark, &growth) + &tables::failures(&benchmark, &growth));
    } else if blocks[0].is_empty() {
        blocks.push(tables::failures(&benchmark, &growth));
    }

    blocks.insert(0, tables::summary(&benchmark, comparison, &growth));
    blocks.retain(|block| !block.is_empty());
    output::say(&blocks.join("\n"))?;
    Ok(if rows.iter().chain(&growth).any(Row::has_official_failure) {
        Exit::NotAccepted
    } else {
        Exit::Done
    })
}

fn measure_all(
    benchmark: &mut Benchmark,
    detail: Detail,
    inputs: impl IntoIterator<Item = (String, Input)>,
) -> Result<Vec<Row>> {
    let (progress, start, mut rows) = (Progress::new(), Instant::now(), Vec::new());
    for (name, input) in inputs {
        rows.push(benchmark.measure(name, &Instance::new(benchmark.problem, input)?, &|text| {
            progress.show(text)
        })?);
        let is_over = rows.iter().any(Row::has_official_failure)
            || rows.len() >= 2 && start.elapsed() > BRIEF_RUN_TIME;
        if detail == Detail::Brief && is_over {
            break;
        }
    }
    Ok(rows)
}
