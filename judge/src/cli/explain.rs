//! `judge explain`.

use std::path::Path;

use anyhow::{Result, bail, ensure};

use super::args::Explain;
use super::output::{self, Exit};
use crate::case::read::Source;
use crate::case::save;
use crate::case::{Case, Cases, Origin, store};
use crate::problem::Problem;
use crate::text::{nearest, plural, show_path};
use crate::view::search::{story::Story, svg, words};

pub fn explain(args: &Explain) -> Result<Exit> {
    let cases = find(args.problem, &args.case)?;
    let exit = output::complain(&cases);
    ensure!(
        args.svg.is_none() || cases.good.len() <= 1,
        "a picture shows one case, and this file has {}: add #1, #2 and so on to its name",
        plural(cases.good.len(), "case"),
    );
    for (index, case) in cases.good.iter().enumerate() {
        let story = Story::of(case);
        output::say(&format!("{}{}", if index == 0 { "" } else { "\n" }, words::tell(&story)))?;
        if let Some(file) = &args.svg {
            save::new_file(file, &svg::draw(&story))?;
            output::say(&format!("Drew {}", show_path(file)))?;
        }
    }
    Ok(exit)
}

fn find(problem: &'static Problem, wanted: &str) -> Result<Cases> {
    if wanted.trim_start().starts_with('{') {
        let mut cases = Cases::default();
        Source { problem, label: "the case", stem: "given input", origin: Origin::Pasted }
            .read(wanted, &mut cases);
        return Ok(cases);
    }
    if Path::new(wanted).is_file() {
        return Ok(store::at(problem, Path::new(wanted)));
    }
    let (mut cases, name) = match wanted
        .rsplit_once('#')
        .filter(|(file, _)| Path::new(file).is_file())
    {
        Some((file, number)) => (
            store::at(problem, Path::new(file)),
            format!("{}#{number}", store::stem(Path::new(file))),
        ),
        None => (store::all(problem), wanted.strip_suffix(".json").unwrap_or(wanted).to_owned()),
    };
    let is_wanted = |case: &Case| {
        case.name == name || case.name.rsplit_once('#').is_some_and(|(stem, _)| stem == name)
    };
    if !cases.good.iter().any(is_wanted) {
        // It may be one of those that could not be read.
        output::complain(&cases);
        let nearest = nearest(&name, cases.good.iter().map(|case| case.name.as_str()));
        bail!(
            "{wanted:?} is neither a file nor a case of {}; the nearest name is {nearest:?}",
            problem.id
        );
    }
    cases.good.retain(is_wanted);
    Ok(Cases { good: cases.good, ..Cases::default() })
}
