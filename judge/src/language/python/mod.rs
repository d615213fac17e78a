//! Python. There is nothing to build: the worker loads the file itself.

mod grammar;
mod system_access;
mod variants;

use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use super::toolchain::{Lack, Library, Needs, Toolchain};
use super::tools::{Tools, write_all};
use super::{Job, Language, camel_case, declare};
use crate::model::Shape;
use crate::problem::{Collection, Parameter, Problem};
use crate::runner::{MemoryMetric, Program};

const WORKER: &str = include_str!("worker.py");

const LACKS: &[Lack] = &[
    Lack::new(Needs::Version(3, 10), r"SyntaxError.*\n +match .*:$"),
    Lack::new(Needs::Version(3, 10), r"(name|attribute) '(pairwise|TypeAlias|aiter|correlation)'"),
    Lack::new(
        Needs::Version(3, 10),
        r"'int' object has no attribute 'bit_count'|'Counter' object has no attribute 'total'",
    ),
    Lack::new(Needs::Version(3, 10), r"zip\(\) takes no keyword").given(r"strict ?="),
    Lack::new(
        Needs::Version(3, 10),
        r"'key' is an invalid keyword argument for (bisect|insort)|(bisect|insort)\w*\(\) takes at most",
    ),
    Lack::new(
        Needs::Version(3, 10),
        r"dataclass\(\) got an unexpected keyword argument '(slots|kw_only)'",
    ),
    Lack::new(Needs::Version(3, 10), r"for \|: '(type|types.GenericAlias|_GenericAlias)' and"),
    Lack::new(Needs::Version(3, 11), r"(name|attribute) '(cbrt|exp2|Self|StrEnum)'"),
    Lack::new(
        Needs::Version(3, 11),
        r"(to|from)_bytes\(\) missing required argument '(byteorder|length)'",
    ),
    Lack::new(
        Needs::Other(
            "is Python 2, and the judge runs Python 3. Write it as the site's Python3 takes it.",
        ),
        r"name '(xrange|unichr|basestring)'|attribute '(iter(items|keys|values)|has_key|maxint|lowercase)'|parentheses in call to 'print'|module named 'Queue'",
    ),
    Lack::new(
        Needs::Other(
            "recurses through a built-in function more deeply than $program allows, and the site has no such limit.\nIf the recursion does end, install Python 3.11 or 3.14, and point PYTHON at it.",
        ),
        "through a built-in",
    ),
];

const SORTED_CONTAINERS: Library = Library {
    name: "sortedcontainers",
    install: "$program -m pip install sortedcontainers",
    error: r"module named 'sortedcontainers'|name '(Sorted(List|KeyList|Dict|Set)|sortedcontainers)' is not",
    probe: "import sortedcontainers",
};

/// A version manager's stand-in is slow to start. On Windows, a virtual environment's is a process
/// of its own, which the judge would measure by mistake. So this also asks for the real program.
const IDENTIFY: &str = "import os, sys; print(sys.version.split()[0]); print(sys.executable); \
    print(getattr(sys, '_base_executable', '') if os.name == 'nt' else sys.executable)";

pub static PYTHON: Language = Language {
    name: "python",
    title: "Python",
    aliases: &["python3"],
    extensions: &["py"],
    time_limit: Duration::from_secs(6),
    warm_up: Duration::ZERO,
    comment: "#",
    checks: "indices",
    type_name,
    signature,
    template,
    harness: None,
    grammar: &grammar::GRAMMAR,
    system_access: &system_access::SYSTEM_ACCESS,
    toolchain: Toolchain {
        programs: if cfg!(windows) { &["python", "py", "python3"] } else { &["python3"] },
        variable: "PYTHON",
        inside: None,
        identify: &["-c", IDENTIFY],
        oldest: (3, 9),
        lacks: LACKS,
        libraries: &[SORTED_CONTAINERS],
        advice: "Python 3.11 or later from https://python.org",
    },
    variants: &variants::VARIANTS,
    build,
};

fn type_name(shape: Shape) -> String {
    match shape {
        Shape::Int => "int".into(),
        Shape::Text => "str".into(),
        Shape::List(item) => format!("List[{}]", type_name(*item)),
    }
}

fn annotation(parameter: &Parameter) -> String {
    match (parameter.shape, parameter.collection) {
        (Shape::List(item), Collection::Set) => format!("Set[{}]", type_name(*item)),
        (shape, _) => type_name(shape),
    }
}

fn signature(problem: &Problem) -> String {
    let name =
        if problem.is_from_lintcode() { problem.method.into() } else { camel_case(problem.method) };
    let parameters = declare(problem.parameters, |parameter| {
        format!("{}: {}", parameter.names[0], annotation(parameter))
    });
    format!("def {name}(self, {parameters}) -> {}:", type_name(problem.answer_kind.shape()))
}

fn template(problem: &Problem) -> String {
    let signature = signature(problem);
    let types = if signature.contains("Set[") { "List, Set" } else { "List" };
    format!(
        "from typing import {types}\n\n\nclass Solution:\n    {signature}\n        \
         raise NotImplementedError(\"not yet implemented\")\n"
    )
}

fn build(job: &Job, tools: &Tools) -> Result<Program> {
    let files = tools.cached((WORKER, job.source), |_, products| {
        write_all(products, &[("worker.py", WORKER), ("solution.py", job.source)]).map(drop)
    })?;
    let mut arguments = vec![files.join("worker.py").into(), job.label.into(), job.function.into()];
    arguments.push(type_name(job.problem.answer_kind.shape()).into());
    arguments.extend(job.parameters.iter().map(|parameter| annotation(parameter).into()));
    let mut paths = tools.found.identity.lines().rev().filter(|path| Path::new(path).is_file());
    let (real, launcher) = (paths.next(), paths.next());
    // A set's order, and so a wrong solution's answer, must not change between runs.
    let mut variables = vec![("PYTHONHASHSEED", "0".into()), ("PYTHONUTF8", "1".into())];
    variables.extend(
        launcher.filter(|_| launcher != real).map(|path| ("__PYVENV_LAUNCHER__", path.into())),
    );
    Ok(Program {
        executable: real.map_or(tools.found.program.clone().into(), Into::into),
        arguments,
        variables,
        memory_metric: MemoryMetric::Resident,
        ..Program::default()
    })
}
