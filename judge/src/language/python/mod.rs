//! Python. There is nothing to build: the worker loads the file itself.

use std::time::Duration;

use anyhow::Result;

use super::toolchain::{Lack, Needs, Toolchain};
use super::tools::{Tools, write_all};
use super::{Job, Language, camel_case, declare, is_from_lintcode};
use crate::model::Shape;
use crate::problem::{Collection, Parameter, Problem};
use crate::runner::{Gauge, Program};

const WORKER: &str = include_str!("worker.py");

const LACKS: &[Lack] = &[Lack::new(Needs::Version(3, 10), r"SyntaxError.*\n +match .*:$")];

pub static PYTHON: Language = Language {
    name: "python",
    extensions: &["py"],
    time_limit: Duration::from_secs(6),
    warm_up: Duration::ZERO,
    comment: "#",
    type_name,
    signature,
    template,
    harness: None,
    grammar: tree_sitter_python::LANGUAGE,
    toolchain: Toolchain {
        programs: if cfg!(windows) { &["python", "py", "python3"] } else { &["python3"] },
        variable: "PYTHON",
        inside: None,
        // A version manager's stand-in is slow to start, so this also asks for the real program.
        identify: &["-c", "import sys; print(sys.version.split()[0]); print(sys.executable)"],
        oldest: (3, 9),
        lacks: LACKS,
        advice: "Python 3.11 or later from https://python.org",
    },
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
        if is_from_lintcode(problem) { problem.method.into() } else { camel_case(problem.method) };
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
    let real =
        tools.found.identity.lines().last().filter(|path| std::path::Path::new(path).is_file());
    Ok(Program {
        executable: real.map_or(tools.found.program.clone().into(), Into::into),
        arguments,
        // A set's order, and so a wrong solution's answer, must not change between runs.
        variables: vec![("PYTHONHASHSEED", "0".into()), ("PYTHONUTF8", "1".into())],
        gauge: Gauge::Resident,
        ..Program::default()
    })
}
