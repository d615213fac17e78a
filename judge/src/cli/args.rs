//! The command line.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use judge_core::problem::Problem;
use judge_core::report::command::command;
use judge_core::runner::Limits;

use super::full_run::Extent;
use crate::any_problem::what_to_paste;
use crate::catalog;
use crate::language::{LANGUAGES, Language};
use crate::practice::last_language;

/// An offline judge and tutor for the word-ladder interview problems.
#[derive(Parser)]
#[command(
    name = "judge",
    version,
    args_conflicts_with_subcommands = true,
    after_help = "\
With no command, it does `run`.
Exit codes: 0 accepted or done, 1 not accepted, 2 could not judge.

Example:
  judge next"
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub judging: Judging,
}

#[derive(Subcommand)]
pub enum Command {
    /// Judge a file for any LeetCode problem, or run the cases against every model answer in Rust
    #[command(after_help = "Example:\n  judge run 127 attempt --watch")]
    Run(Run),
    /// Run a file on one input, and show its answer and all that it printed
    #[command(
        override_usage = "judge try [OPTIONS] [PROBLEM] <FILE> [CASE]",
        after_help = "Example:\n  judge try 127 attempt \"'hit' 'hot' ['hot']\""
    )]
    Try(Try),
    /// Show what your code does on one input, step by step
    #[command(
        override_usage = "judge trace [OPTIONS] [PROBLEM] <FILE> [CASE]",
        after_help = "Example:\n  judge trace 127 attempt"
    )]
    Trace(Trace),
    /// Find the lines where small edits make a file right
    #[command(after_help = "Example:\n  judge locate 127 attempt")]
    Locate(Locate),
    /// Say what to practise now, and why
    #[command(after_help = "Example:\n  judge next")]
    Next {
        /// Set the present advice aside, and give the one after it
        #[arg(long)]
        skip: bool,
    },
    /// Show what you have tried and solved, and your most common mistakes
    #[command(after_help = "Example:\n  judge progress")]
    Progress {
        /// Print it as one JSON object
        #[arg(long)]
        json: bool,
    },
    /// List the problems, by topic
    #[command(after_help = "Example:\n  judge list")]
    List,
    /// Show a problem's statement, a hint, or a solution
    #[command(after_help = "Example:\n  judge show 127 --hint")]
    Show(Show),
    /// Start an attempt from the empty signature
    #[command(after_help = "Example:\n  judge new 127 --name second-try")]
    New(New),
    /// Look for an input that a file fails, and shrink it
    #[command(after_help = "Example:\n  judge stress 127 attempt --seed 7 --save")]
    Stress(Stress),
    /// Turn text that you copied from LeetCode into case files
    #[command(
        after_help = "Example:\n  echo 'beginWord = \"a\", endWord = \"b\", wordList = [\"b\"]' | judge add 127"
    )]
    Add(Add),
    /// Show the right search for a case, level by level
    #[command(after_help = "Example:\n  judge explain 127 statement-example --svg search.svg")]
    Explain(Explain),
    /// Time the approaches, and a file, side by side
    #[command(after_help = "Example:\n  judge bench 127 attempt")]
    Bench(Bench),
    /// Say which languages work on this machine, and what to install
    #[command(after_help = "Example:\n  judge doctor")]
    Doctor,
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  source <(judge completions bash)")]
    Completions { shell: clap_complete::Shell },
}

const PROBLEM: &str = "A problem's id, title or package name, such as 127";
const FILE: &str = "Your solution's file, or an attempt's name";
const LANG: &str = "The language [default: at a terminal, that of your last run; otherwise rust]";
const CASE: &str = "A case's name, a file, - for standard input, or the input itself";

#[derive(Args)]
pub struct Run {
    /// A problem's id, title or package name. It may be left out before FILE
    pub problem: Option<PathBuf>,
    /// Your solution's file, or an attempt's name. With several files or a folder, each file gets
    /// one row
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Use only the cases in this file or folder
    #[arg(long, value_name = "PATH", requires = "problem")]
    pub cases: Option<PathBuf>,
    /// Judge again whenever FILE is saved
    #[arg(long, requires = "problem")]
    pub watch: bool,
    #[command(flatten)]
    pub judging: Judging,
}

#[derive(Args)]
pub struct Try {
    #[arg(required = true, value_name = "FILE", allow_negative_numbers = true, help = format!("A problem (optional), your solution's file, and a case. {CASE} [default: the statement's examples]"))]
    pub arguments: Vec<String>,
    /// Run it again whenever FILE is saved
    #[arg(long)]
    pub watch: bool,
    #[command(flatten)]
    pub judging: Judging,
}

#[derive(Args)]
pub struct Trace {
    /// A problem (optional), your solution's file, and a case as for `try` [default case: the smallest failing input]
    #[arg(required = true, value_name = "FILE", allow_negative_numbers = true)]
    pub arguments: Vec<String>,
    /// Show every step, and fold nothing
    #[arg(long)]
    pub all: bool,
    #[command(flatten)]
    pub judging: Judging,
}

#[derive(Args)]
pub struct Locate {
    /// A problem's id, title or package name. It may be left out before FILE
    pub problem: PathBuf,
    #[arg(help = FILE)]
    pub file: Option<PathBuf>,
    /// Show the edit too, as a diff. Your file is never changed
    #[arg(long)]
    pub edit: bool,
    #[command(flatten)]
    pub judging: Judging,
}

#[derive(Args, Default)]
pub struct Judging {
    /// Compare with this brute force or accepted solution, on inputs made from the constraints in
    /// your file's comment
    #[arg(long, value_name = "REFERENCE")]
    pub against: Option<PathBuf>,
    /// Count cases beyond LeetCode's constraints, and check for integer overflow in Rust
    #[arg(long)]
    pub strict: bool,
    /// The CPU time for one case, such as 2 or 500ms
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// The memory for one case, such as 256 or 1GiB
    #[arg(long, value_name = "MIB", value_parser = mebibytes)]
    memory_limit: Option<usize>,
    /// Print the results as one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Show {
    #[arg(help = PROBLEM, value_parser = problem)]
    pub problem: &'static Problem,
    /// Show one hint: the first, or number N
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "1")]
    pub hint: Option<usize>,
    /// Show the interview answer, or another approach
    #[arg(long, value_name = "APPROACH", conflicts_with = "hint")]
    pub solution: Option<Option<String>>,
    /// Show what an interviewer asks next, or the answer to question N
    #[arg(long, value_name = "N", conflicts_with_all = ["hint", "solution"])]
    pub follow_up: Option<Option<usize>>,
    #[arg(long, help = LANG, value_parser = language(), ignore_case = true)]
    pub lang: Option<&'static Language>,
}

#[derive(Args)]
pub struct New {
    #[arg(help = PROBLEM, value_parser = problem_to_start)]
    pub problem: &'static Problem,
    /// The file's name, to keep several attempts
    #[arg(long)]
    pub name: Option<String>,
    #[arg(long, help = LANG, value_parser = language(), ignore_case = true)]
    pub lang: Option<&'static Language>,
}

#[derive(Args)]
pub struct Stress {
    /// A problem's id, title or package name. It may be left out before FILE
    pub problem: PathBuf,
    #[arg(help = FILE)]
    pub file: Option<PathBuf>,
    /// Repeat an earlier run [default: random]
    #[arg(long)]
    pub seed: Option<u64>,
    /// How long to look
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "10")]
    pub duration: Duration,
    /// Store the failing input as a case
    #[arg(long)]
    pub save: bool,
    #[command(flatten)]
    pub judging: Judging,
}

#[derive(Args)]
pub struct Add {
    #[arg(help = PROBLEM, value_parser = problem)]
    pub problem: &'static Problem,
    /// The copied text [default: standard input]
    pub file: Option<PathBuf>,
    /// The case's name [default: made from the input]
    #[arg(long)]
    pub name: Option<String>,
    /// Write directly into this folder [default: the nearest cases/<package>/]
    #[arg(long)]
    pub dir: Option<PathBuf>,
}

#[derive(Args)]
pub struct Explain {
    #[arg(help = PROBLEM, value_parser = problem)]
    pub problem: &'static Problem,
    #[arg(help = CASE, required = true)]
    pub case: Vec<String>,
    /// Also draw the search into this new file
    #[arg(long, value_name = "OUT")]
    pub svg: Option<PathBuf>,
}

#[derive(Args)]
pub struct Bench {
    /// A problem's id, title or package name. It may be left out before FILE
    pub problem: Option<PathBuf>,
    #[arg(help = FILE)]
    pub file: Option<PathBuf>,
    /// With FILE, time every approach on every workload, and show the tables
    #[arg(long)]
    pub full: bool,
    /// Show only the growth, at these sizes
    #[arg(long, value_name = "N,N", value_delimiter = ',', value_parser = clap::value_parser!(u32).range(10..=2_000_000))]
    pub sizes: Vec<u32>,
    /// An English word list, with one word on each line [default: /usr/share/dict/american-english]
    #[arg(long, value_name = "PATH")]
    pub words: Option<PathBuf>,
}

impl Run {
    pub fn extent(&self) -> Extent {
        if self.cases.is_some() { Extent::OnlyTheCases } else { Extent::WithGeneratedInputs }
    }
}

impl Judging {
    /// The flags under which another command would give the same verdict.
    pub fn flags(&self) -> Vec<String> {
        let strict = self.strict.then(|| "--strict".into());
        let time = self.time_limit.map(|time| format!("--time-limit={}", time.as_secs_f64()));
        let mebibytes = self.memory_limit.map(|bytes| bytes as f64 / f64::from(1 << 20));
        let memory = mebibytes.map(|size| format!("--memory-limit={size}"));
        let against = self.against.as_ref().map(|file| format!("--against={}", file.display()));
        [against, strict, time, memory].into_iter().flatten().collect()
    }

    pub fn limits(&self, default: Limits) -> Limits {
        Limits {
            time: self.time_limit.unwrap_or(default.time),
            memory: self.memory_limit.or(default.memory),
            ..default
        }
    }
}

fn problem(name: &str) -> anyhow::Result<&'static Problem> {
    catalog::find(name)
        .map_err(|error| anyhow::anyhow!("{error}\n\n{}", only_built_in("This command")))
}

/// Another problem has no file to write, but can still be judged.
fn problem_to_start(name: &str) -> anyhow::Result<&'static Problem> {
    catalog::find(name).map_err(|error| {
        let (paste, run) = (what_to_paste(last_language::read()), command(&["run", "FILE"]));
        anyhow::anyhow!("{error}\n\nFor any other LeetCode problem, the judge needs only your file. {paste}\n\nThen:\n\n    {run}")
    })
}

pub fn only_built_in(command: &str) -> String {
    format!(
        "{command} needs one of the judge's own problems, for which it knows the right answer to every input. \
         For any other LeetCode problem, use `run`, `try` or `trace`. With --against, `stress` and `locate` work too"
    )
}

fn language() -> impl TypedValueParser<Value = &'static Language> {
    let named = |language: &&Language| {
        PossibleValue::new(language.name).aliases(language.extensions).aliases(language.aliases)
    };
    let parser = PossibleValuesParser::new(LANGUAGES.iter().map(named));
    parser.map(move |name| {
        LANGUAGES
            .iter()
            .copied()
            .find(|own| named(own).matches(&name, true))
            .expect("clap has checked it")
    })
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = quantity(text, &[("", 1.0), ("s", 1.0), ("ms", 0.001)])
        .filter(|n| (0.001..=86_400.0).contains(n));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("give a time from 1ms to a day, such as 2, 0.5 or 500ms")
}

fn mebibytes(text: &str) -> Result<usize, &'static str> {
    let units = [
        ("", 1.0),
        ("m", 1.0),
        ("mb", 1.0),
        ("mib", 1.0),
        ("g", 1024.0),
        ("gb", 1024.0),
        ("gib", 1024.0),
    ];
    let mebibytes = quantity(text, &units).filter(|n| (1.0..=1e6).contains(n));
    mebibytes
        .map(|n| (n * f64::from(1 << 20)) as usize)
        .ok_or("give a size from 1 to 1000000 MiB, such as 256 or 1GiB")
}

fn quantity(text: &str, units: &[(&str, f64)]) -> Option<f64> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let (_, scale) = units.iter().find(|(name, _)| name.eq_ignore_ascii_case(unit))?;
    Some(number.trim().parse::<f64>().ok()? * scale)
}
