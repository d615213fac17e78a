//! The commands.

mod add;
mod against;
mod args;
mod attempt;
mod bench;
mod class;
mod doctor;
mod explain;
mod full_run;
mod hidden_tests;
mod locate;
mod new;
mod output;
mod practice;
mod results;
mod run;
mod shortcuts;
mod show;
mod source;
mod source_cases;
mod stress;
mod suggest;
mod target;
mod trace;
mod try_case;
mod watch;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};

use crate::shipped;
use crate::toolchain::process::max_parallel_builds;
use args::{Arguments, Command, Run};
use output::Exit;

pub fn main() -> ExitCode {
    shipped::all()
        .iter()
        .flat_map(|shipped| &shipped.approaches)
        .for_each(|approach| approach.serve_if_asked());

    let arguments = Arguments::parse();
    // Only these threads build several files at once.
    let _ = rayon::ThreadPoolBuilder::new().num_threads(max_parallel_builds()).build_global();
    ExitCode::from(execute_and_report(arguments) as u8)
}

fn execute_and_report(Arguments { command, judging }: Arguments) -> Exit {
    let run_all = Run { problem: None, files: Vec::new(), cases: None, watch: false, judging };
    execute(command.unwrap_or(Command::Run(run_all))).unwrap_or_else(|error| {
        output::error(&format!("{error:#}"));
        Exit::CouldNotJudge
    })
}

fn execute(command: Command) -> Result<Exit> {
    match command {
        Command::Run(args) => run::run(&args),
        Command::Try(args) => try_case::try_case(&args),
        Command::Trace(args) => trace::trace(&args),
        Command::Locate(args) => locate::locate(&args),
        Command::Progress { json } => practice::progress(json),
        Command::Next { skip } => practice::next(skip),
        Command::List => show::list(),
        Command::Show(args) => show::show(&args),
        Command::New(args) => new::new(&args),
        Command::Stress(args) => stress::stress(&args),
        Command::Add(args) => add::add(&args),
        Command::Explain(args) => explain::explain(&args),
        Command::Bench(args) => bench::bench(&args),
        Command::Doctor => doctor::doctor(),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "judge", &mut script);
            output::say_as_is(String::from_utf8_lossy(&script).trim_end()).map(|()| Exit::Done)
        }
    }
}
