//! `judge explain`.

use anyhow::{Context, Result, bail, ensure};
use judge_core::report::command::command;
use judge_core::text::{plural, show_path};

use super::args::Explain;
use super::output::{self, Exit};
use crate::case_files::{folders, lookup, save};
use crate::language::Language;
use crate::view::search::{summary::Summary, svg, text};

pub fn explain(args: &Explain) -> Result<Exit> {
    if let [file] = &args.case[..]
        && Language::claiming(file.as_ref()).is_some()
    {
        let trace = command(&["trace", args.problem.id, file]);
        bail!(
            "explain shows the right search for a case, and does not run a solution.\nTo see what your code does:\n\n    {trace}"
        );
    }
    let lesson = args.problem.lesson.with_context(|| {
        let trace = command(&["trace", args.problem.id, "FILE"]);
        format!("explain is only for the nine search problems, such as 127.\nTo see what your code does:\n\n    {trace}")
    })?;
    let cases = lookup::find(
        args.problem,
        &args.case.join(" "),
        || folders::all(args.problem),
        output::read_paste,
    );
    let exit = output::print_problems(&cases);
    ensure!(
        args.svg.is_none() || cases.good.len() <= 1,
        "a picture shows one case, and this gives {}: add #1, #2 and so on to a file's name",
        plural(cases.good.len(), "case"),
    );
    for (index, case) in cases.good.iter().enumerate() {
        let summary = Summary::of(lesson, case);
        output::say(&format!("{}{}", if index == 0 { "" } else { "\n" }, text::render(&summary)))?;
        if let Some(file) = &args.svg {
            save::new_file(file, &svg::draw(&summary))?;
            output::say(&format!("Drew {}", show_path(file)))?;
        }
    }
    Ok(exit)
}
