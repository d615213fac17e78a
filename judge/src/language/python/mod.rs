//! Python. There is nothing to build: the worker loads the file itself.

mod features;
mod grammar;
mod system_access;
mod template;
mod tracer;
mod types;
mod variants;

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use judge_core::model::{Nodes, Shape};
use judge_core::runner::{MemoryMetric, Program};

use super::template::{attempt, declaration};
use super::{Job, Language, Purpose, for_each_link, named_node};
use crate::toolchain::tools::{Tools, write_all};
use crate::toolchain::versions::Toolchain;

const WORKER: &str = include_str!("worker.py");

pub static PYTHON: Language = Language {
    name: "python",
    title: "Python",
    aliases: &["python3"],
    extensions: &["py"],
    time_limit: Duration::from_secs(6),
    warm_up: Duration::ZERO,
    large_input_time: Duration::from_secs(15),
    comment: "#",
    checks: "indices",
    type_name,
    types: &types::TYPES,
    declaration: |signature| declaration(&PYTHON, signature),
    template: |signature| attempt(&PYTHON, signature),
    style: &template::STYLE,
    grammar: &grammar::GRAMMAR,
    system_access: &system_access::SYSTEM_ACCESS,
    toolchain: Toolchain {
        programs: if cfg!(windows) { &["python", "py", "python3"] } else { &["python3"] },
        variable: "PYTHON",
        inside: None,
        // Without UTF-8 mode, Windows would print a path in the local code page.
        identify: &["-X", "utf8", "-c", include_str!("identify.py")],
        oldest: (3, 9),
        features: features::FEATURES,
        libraries: &[features::SORTED_CONTAINERS, features::NUMPY],
        advice: "Python 3.14 or later from https://python.org",
    },
    tracer: &tracer::TRACER,
    variants: &variants::VARIANTS,
    build,
};

fn type_name(shape: Shape) -> String {
    match shape {
        Shape::Int | Shape::Long => "int".into(),
        Shape::Double | Shape::Number => "float".into(),
        Shape::Char | Shape::Text => "str".into(),
        Shape::Bool => "bool".into(),
        Shape::Tree => "TreeNode".into(),
        Shape::Linked => "ListNode".into(),
        Shape::Node(nodes) => nodes.class.into(),
        Shape::Json => "JSON".into(),
        Shape::List(item) => format!("List[{}]", type_name(*item)),
    }
}

fn class(nodes: Nodes) -> String {
    format!(
        "class {}:\n def __init__(self, val=0{}):\n  self.val = val{}\n",
        nodes.class,
        for_each_link(nodes, ", $=None", ", $=None"),
        for_each_link(nodes, "; self.$ = $", "; self.$ = [] if $ is None else $")
    )
}

fn build(job: &Job, tools: &Tools) -> Result<Program> {
    let classes = [Nodes::TREE, Nodes::LINKED].into_iter().chain(named_node(&job.signature));
    let classes = String::from_iter(classes.map(class));
    let mut sources =
        vec![("worker.py", WORKER), ("nodes.py", &classes), ("solution.py", job.source)];
    if job.purpose == Purpose::Trace {
        sources.push(("tracer.py", include_str!("tracer.py")));
    }
    let files = tools.cached(&sources, |_, products| write_all(products, &sources).map(drop))?;
    let mut arguments = vec![files.join("worker.py").into(), job.label.into()];
    for (function, result_type) in
        job.functions(job.signature.method).iter().zip(job.result_types())
    {
        arguments.push(format!("{result_type} {function}").into());
    }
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
