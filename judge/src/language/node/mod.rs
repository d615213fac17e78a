//! JavaScript, and TypeScript, which becomes JavaScript first. Both run on Node.

mod features;
mod grammar;
mod script;
mod system_access;
mod template;
mod tracer;
mod types;
mod typescript;
mod variants;

use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::Result;
use judge_core::model::{Nodes, Shape};
use judge_core::problem::{Form, Signature};
use judge_core::runner::{CrashCause, MemoryMetric, Program};
use serde_json::json;

use super::template::{attempt, declaration};
use super::{Job, Language, Purpose, method_name, named_node};
use crate::syntax::{Node, Syntax, descendants};
use crate::toolchain::feature::{Library, is_imported};
use crate::toolchain::process::{Outcome, run};
use crate::toolchain::tools::{Tools, write_all};
use crate::toolchain::versions::{TIME_TO_IDENTIFY, Toolchain};
pub use typescript::TYPESCRIPT;

const WORKER: &str = include_str!("worker.js");
const FILE: &str = "judged.js";

/// These are part of Node, so there is no need to ask npm where they are.
#[rustfmt::skip]
const COMMON_NODE_MODULES: &[&str] = &[
    "assert", "child_process", "crypto", "events", "fs", "os", "path", "perf_hooks", "process",
    "readline", "util",
];

const NODE: Toolchain = Toolchain {
    programs: &["node"],
    variable: "NODE",
    inside: None,
    identify: &["--version"],
    oldest: (18, 0),
    features: features::FEATURES,
    libraries: features::LIBRARIES,
    advice: "Node 22 or later from https://nodejs.org",
};

pub static JAVASCRIPT: Language = Language {
    name: "javascript",
    title: "JavaScript",
    aliases: &[],
    extensions: &["js", "mjs", "cjs"],
    time_limit: Duration::from_secs(4),
    warm_up: Duration::from_millis(50),
    large_input_time: Duration::from_secs(4),
    comment: "//",
    checks: "only the answer's type",
    type_name,
    types: &types::TYPES,
    declaration: |signature| declaration(&JAVASCRIPT, signature),
    template: |signature| attempt(&JAVASCRIPT, signature),
    style: &template::OF_JAVASCRIPT,
    grammar: &grammar::GRAMMAR,
    system_access: &system_access::SYSTEM_ACCESS,
    toolchain: NODE,
    tracer: &tracer::TRACER,
    variants: &variants::OF_JAVASCRIPT,
    build: |job, tools| program(job, tools, job.source, None),
};

fn type_name(shape: Shape) -> String {
    match shape {
        Shape::Int | Shape::Long | Shape::Double | Shape::Number => "number".into(),
        Shape::Char | Shape::Text => "string".into(),
        Shape::Bool => "boolean".into(),
        Shape::Tree => "TreeNode".into(),
        Shape::Linked => "ListNode".into(),
        Shape::Node(nodes) => nodes.class.into(),
        Shape::Json => "JSON".into(),
        Shape::List(item) => type_name(*item) + "[]",
    }
}

/// `map` is a source map, from the lines of `source` to the lines that the person wrote.
fn program(job: &Job, tools: &Tools, source: &str, map: Option<&str>) -> Result<Program> {
    let method = method_name(&job.signature);
    let script = script::of(source, &method) + &missing_class(&job.signature, source);
    let nodes = [Nodes::TREE, Nodes::LINKED].into_iter().chain(named_node(&job.signature));
    let links = Vec::from_iter(nodes.map(|own| own.to_string()));
    // Variants are strings inside the script, so only the file that they came from shows what they use.
    let syntax = JAVASCRIPT.parse(if let Purpose::Variants { original } = job.purpose {
        original
    } else {
        &script
    });
    let nodes = descendants(syntax.root());
    let is_used = |library: &&Library| nodes.iter().any(|&node| library.is_used(&syntax, node));
    let used =
        Vec::from_iter(features::LIBRARIES.iter().filter(is_used).map(|library| library.name));
    let needs_npm = !used.is_empty() || nodes.iter().any(|&node| is_package(&syntax, node));
    if syntax.visible("PriorityQueue", syntax.root().start_byte()).is_some() {
        tools.warn(format!("{} declares its own PriorityQueue. LeetCode already has that name, and may refuse the file", job.label));
    }
    let files = tools.cached((&script, map), |_, products| {
        // With `.js`, a `package.json` in a folder above the cache could make it an ES module.
        write_all(
            products,
            &[
                ("worker.cjs", WORKER),
                ("wire.cjs", include_str!("wire.js")),
                ("tracer.cjs", include_str!("tracer.js")),
                (FILE, &script),
            ],
        )?;
        write_all(products, map.map(|map| ("judged.js.map", map)).as_slice()).map(drop)
    })?;
    let task = json!({
        "label": job.label,
        "isTraced": job.purpose == Purpose::Trace,
        "path": std::path::absolute(job.label)?.to_string_lossy(),
        "functions": Vec::from_iter(job.functions(&method).iter().map(|own| Vec::from_iter(own.split(' ')))),
        "nodes": links,
        "resultTypes": job.result_types(),
        // The input and Node's own objects get extra memory, beyond the limit.
        "heapMiB": (job.limits.memory.unwrap_or_default() >> 20) + 64,
        "libraries": Vec::from_iter(features::LIBRARIES.iter().map(|own| (own.name, features::globals(own)))),
        "preload": used,
        "globalPackages": if needs_npm { global_packages() } else { None },
        "newMethods": features::NEW_METHODS,
    });
    let worker = files.join("worker.cjs");
    Ok(Program {
        executable: tools
            .real_program(&["--print", "process.execPath"], |path| Some(path.trim().into()))
            .into(),
        // Otherwise the idle threads of the garbage collector would add to the time of the call.
        arguments: vec!["--single-threaded-gc".into(), worker.into(), task.to_string().into()],
        memory_metric: MemoryMetric::Resident,
        crash_messages: &[
            ("out of memory", CrashCause::OutOfMemory),
            ("invalid size error", CrashCause::OutOfMemory),
        ],
        ..Program::default()
    })
}

/// LeetCode's template has two plain functions that encode and decode.
fn missing_class(signature: &Signature, source: &str) -> String {
    let syntax = JAVASCRIPT.parse(source);
    match signature.form {
        Form::RoundTrip(class)
            if syntax.visible(class.name, syntax.root().start_byte()).is_none() =>
        {
            let fields = class.methods.iter().map(|own| format!("{0} = {0};", own.name_in_file));
            format!("\n;class {} {{ {} }}", class.name, String::from_iter(fields))
        }
        _ => String::new(),
    }
}

/// Whether this is the name of an imported package that npm may have installed.
fn is_package(syntax: &Syntax, node: Node) -> bool {
    let name = syntax.text(node).trim_matches(['"', '\'']);
    node.kind() == "string"
        && is_imported(syntax, node)
        && !name.starts_with(['.', '/'])
        && !name.starts_with("node:")
        && !COMMON_NODE_MODULES.contains(&name)
}

/// Where `npm install --global` puts packages. npm is slow, so it is asked only once.
fn global_packages() -> Option<&'static str> {
    static FOLDER: OnceLock<Option<String>> = OnceLock::new();
    let ask = || {
        let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
        npm.args(["root", "--global"]);
        let Ok(Outcome::Succeeded(output)) = run(npm, TIME_TO_IDENTIFY) else { return None };
        output.lines().rfind(|line| line.ends_with("node_modules")).map(Into::into)
    };
    FOLDER.get_or_init(ask).as_deref()
}
