//! `judge bench`.

use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use fastrand::Rng;
use judge_core::judging::scaling::time_at_sizes;
use judge_core::judging::{RandomTesting, Submission};
use judge_core::problem::Problem;
use judge_core::problem::instance::Instance;
use judge_core::report::BOLD;
use judge_core::report::command::{Suggestion, command};
use judge_core::text::{self, plural, show_path};

use super::args::{Bench, Judging, only_built_in};
use super::full_run::Listener;
use super::output::{self, Exit, Progress};
use super::results::Results;
use super::source::{File, Reading, Source};
use super::target::{self, Target, Wanted};
use crate::bench::workloads::{self, Workload};
use crate::bench::{Benchmark, Detail, Row};
use crate::language::rust::RUST;
use crate::language::{Language, Purpose};
use crate::shipped;
use crate::view::bench as tables;

const SEED: u64 = 5;
const WORD_LIST: &str = "/usr/share/dict/american-english";
const GROWTH_SIZES: [u32; 4] = [500, 1_000, 2_000, 4_000];
/// A brief run starts no new input after this time, if it has already timed two.
const BRIEF_RUN_TIME: Duration = Duration::from_millis(2_000);

pub fn bench(args: &Bench) -> Result<Exit> {
    let target =
        args.problem.as_ref().map(|first| target::built_in("bench", first, args.file.as_deref()));
    let Target { problem: wanted, file } =
        target.transpose()?.unwrap_or(Target { problem: Wanted::AsTheFileSays, file: None });
    let judging = Judging::default();
    let source = file.as_deref().map(|file| read(wanted, file, &judging)).transpose()?;
    let problem = source.as_ref().map(|source| source.problem).or(wanted.listed());
    let is_brief = file.is_some() && !args.full && args.sizes.is_empty() && args.words.is_none();
    if let Some(problem) = problem.filter(|own| own.is_in_study_list() && !is_brief) {
        let brief = command(&["bench", problem.id, "FILE"]);
        bail!(
            "in the study list, bench only compares your file with the model answer:\n\n    {brief}"
        );
    }
    let detail = if is_brief { Detail::Brief } else { Detail::Full };
    Results::of(&judging, |results| {
        for shipped in shipped::chosen(problem)? {
            // The person's file is built first, so that a compile error is shown at once.
            let own = match &source {
                Some(source) => match accepted(source, results)? {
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
            if let Some(file) =
                file.as_ref().filter(|_| is_brief && !shipped.problem.is_in_study_list())
            {
                let full = command(&["bench", shipped.problem.id, &show_path(file), "--full"]);
                results.suggest(Suggestion::new("All the tables", full))?;
            }
        }
        Ok(())
    })
}

fn read<'a>(wanted: Wanted, file: &'a Path, judging: &'a Judging) -> Result<Source<'a>> {
    match File::read(file, judging, Purpose::Judge)?.into_source(wanted) {
        Ok(Reading::Read(source)) if source.problem.listing.is_some() => Ok(*source),
        _ => bail!(only_built_in("bench")),
    }
}

/// The speed of a wrong solution means nothing, so a wrong solution gets its verdict instead.
fn accepted(source: &Source, results: &mut Results) -> Result<Option<Submission>> {
    let Some(built) = results.build(source, &source.job())? else { return Ok(None) };
    let cases = results.admit(source.cases(None))?;
    let judged = source.judge(built, &cases, RandomTesting::standard(source.problem))?;
    if judged.judgement.failure().is_none() {
        return Ok(judged.submission);
    }
    results.add(source, judged).map(|_| None)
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
    let mut table = Measurements::new(detail);
    for (name, input) in inputs {
        if table.add(&mut benchmark, name, &Instance::new(problem, input)?)?.is_break() {
            break;
        }
    }
    let rows = table.finish();
    let comparison = tables::how_it_compares(&benchmark, &rows);
    let mut blocks = vec![tables::failures(&benchmark, &rows)];
    if detail == Detail::Full && !rows.is_empty() {
        blocks.insert(0, tables::comparison(&benchmark, &rows));
        let names = left_out.join(", ");
        blocks.extend((!names.is_empty()).then(|| {
            format!("Left out, because there is no English word list (see --words): {names}\n")
        }));
    }

    let sizes = if args.sizes.is_empty() { growth_sizes(problem) } else { args.sizes.clone() };
    let growth = measure_growth(&mut benchmark, detail, &sizes)?;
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

fn growth_sizes(problem: &Problem) -> Vec<u32> {
    match problem.inputs.and_then(|inputs| inputs.full_size(0)) {
        Some((_, size)) => [8, 4, 2, 1].map(|part| size.div_ceil(part) as u32).into(),
        None => GROWTH_SIZES.into(),
    }
}

/// Times the problem's first shape of input at each size.
fn measure_growth(benchmark: &mut Benchmark, detail: Detail, sizes: &[u32]) -> Result<Vec<Row>> {
    let mut sizes = Vec::from_iter(sizes.iter().map(|&size| size as usize));
    sizes.sort_unstable();
    benchmark.prepare_for_growth();
    let mut table = Measurements::new(detail);
    time_at_sizes(benchmark.problem, &sizes, |sample| match sample.shape {
        0 => table.add(benchmark, plural(sample.size, "item"), &sample.instance),
        _ => Ok(ControlFlow::Break(())),
    })?;
    Ok(table.finish())
}

/// The rows of one table, while they are being measured.
struct Measurements {
    rows: Vec<Row>,
    detail: Detail,
    start: Instant,
    progress: Progress,
}

impl Measurements {
    fn new(detail: Detail) -> Measurements {
        Measurements { rows: Vec::new(), detail, start: Instant::now(), progress: Progress::new() }
    }

    /// Measures one input, and says whether to go on to the next.
    fn add(
        &mut self,
        benchmark: &mut Benchmark,
        name: String,
        instance: &Instance,
    ) -> Result<ControlFlow<()>> {
        let row = benchmark.measure(name, instance, &|text| self.progress.show(text))?;
        let is_enough = row.has_official_failure()
            || !self.rows.is_empty() && self.start.elapsed() > BRIEF_RUN_TIME;
        self.rows.push(row);
        Ok(if self.detail == Detail::Brief && is_enough {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        })
    }

    fn finish(self) -> Vec<Row> {
        self.rows
    }
}
