//! JavaScript, and TypeScript, which becomes JavaScript first. Both run on Node.

mod grammar;
mod script;
mod system_access;
mod typescript;
mod variants;

use std::time::Duration;

use anyhow::Result;
use serde_json::json;

use super::toolchain::{Lack, Library, Needs, Toolchain};
use super::tools::{Tools, write_all};
use super::{Job, Language, camel_case, declare};
use crate::model::Shape;
use crate::problem::{Collection, Parameter, Problem};
use crate::runner::{CrashCause, MemoryMetric, Program};
pub use typescript::TYPESCRIPT;

const WORKER: &str = include_str!("worker.js");
const FILE: &str = "judged.js";
const NOT_IMPLEMENTED: &str = "throw new Error(\"not yet implemented\");";

/// The site's packages, and the names that it gives from each with no import.
const GIVEN: [(&str, &[&str]); 11] = [
    ("lodash", &["_"]),
    ("@datastructures-js/queue", &["Queue"]),
    ("@datastructures-js/deque", &["Deque"]),
    ("@datastructures-js/stack", &["Stack"]),
    ("@datastructures-js/set", &["EnhancedSet"]),
    ("@datastructures-js/trie", &["Trie"]),
    ("@datastructures-js/graph", &["Graph", "DirectedGraph"]),
    ("@datastructures-js/heap", &["Heap", "MinHeap", "MaxHeap"]),
    ("@datastructures-js/linked-list", &["LinkedList", "DoublyLinkedList"]),
    ("@datastructures-js/binary-search-tree", &["BinarySearchTree", "AvlTree"]),
    (
        "@datastructures-js/priority-queue",
        &["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"],
    ),
];

const LIBRARIES: &[Library] = &[
    Library {
        name: "lodash",
        install: "npm install --global lodash",
        error: "Cannot find module 'lodash",
        probe: "_;",
    },
    Library {
        name: "priority-queue",
        install: "npm install --global @datastructures-js/priority-queue",
        error: "Cannot find module '@datastructures-js/priority-queue'",
        probe: "MinPriorityQueue;",
    },
];

const LACKS: &[Lack] = &[
    Lack::new(
        Needs::Other("uses $1, which the site has and this machine lacks.\nInstall it: npm install --global $1"),
        r"Cannot find module '(@datastructures-js/(queue|deque|stack|set|trie|graph|heap|linked-list|binary-search-tree))'",
    ),
    Lack::new(Needs::Version(20, 0), r"\.(toSorted|toReversed|toSpliced|with) is not a function"),
    Lack::new(Needs::Version(21, 0), r"(Object|Map)\.groupBy is not a function"),
    Lack::new(
        Needs::Version(22, 0),
        r"\.(union|intersection|(symmetricD|d)ifference|is(Subset|Superset)Of|isDisjointFrom) is not a function",
    )
    .given(r"\bSet\b"),
    Lack::new(
        Needs::Version(22, 0),
        r"\.(keys|values|entries)\(\.\.\.\)\.(map|filter|flatMap|forEach|some|every|find|reduce|take|drop|toArray) is not a function",
    ),
];

const NODE: Toolchain = Toolchain {
    programs: &["node"],
    variable: "NODE",
    inside: None,
    identify: &["--version"],
    oldest: (18, 0),
    lacks: LACKS,
    libraries: LIBRARIES,
    advice: "Node 22 or later from https://nodejs.org",
};

pub static JAVASCRIPT: Language = Language {
    name: "javascript",
    title: "JavaScript",
    aliases: &[],
    extensions: &["js", "mjs", "cjs"],
    time_limit: Duration::from_secs(4),
    warm_up: Duration::from_millis(50),
    comment: "//",
    checks: "only the answer's type",
    type_name,
    signature,
    template,
    harness: None,
    grammar: &grammar::GRAMMAR,
    system_access: &system_access::SYSTEM_ACCESS,
    toolchain: NODE,
    variants: &variants::OF_JAVASCRIPT,
    build: |job, tools| program(job, tools, job.source, None),
};

fn type_name(shape: Shape) -> String {
    match shape {
        Shape::Int => "number".into(),
        Shape::Text => "string".into(),
        Shape::List(item) => type_name(*item) + "[]",
    }
}

fn parameter_type(parameter: &Parameter) -> String {
    match (parameter.shape, parameter.collection) {
        (Shape::List(item), Collection::Set) => format!("Set<{}>", type_name(*item)),
        (shape, _) => type_name(shape),
    }
}

fn signature(problem: &Problem) -> String {
    let name = camel_case(problem.method);
    let parameters = declare(problem.parameters, |parameter| parameter.names[0].into());
    match problem.is_from_lintcode() {
        true => format!("{name}({parameters})"),
        false => format!("var {name} = function ({parameters})"),
    }
}

fn template(problem: &Problem) -> String {
    let line = |parameter: &Parameter| {
        format!(" * @param {{{}}} {}\n", parameter_type(parameter), parameter.names[0])
    };
    let parameters: String = problem.parameters.iter().map(line).collect();
    let (result, signature) = (type_name(problem.answer_kind.shape()), signature(problem));
    let end = if problem.is_from_lintcode() { "" } else { ";" };
    let function = format!(
        "/**\n{parameters} * @return {{{result}}}\n */\n{signature} {{\n    {NOT_IMPLEMENTED}\n}}{end}\n"
    );
    wrap_for_problem(problem, function)
}

/// LintCode wants a method, and LeetCode a function.
fn wrap_for_problem(problem: &Problem, function: String) -> String {
    if !problem.is_from_lintcode() {
        return function;
    }
    let indented: String = function.lines().map(|line| format!("    {line}\n")).collect();
    format!("export class Solution {{\n{indented}}}\n")
}

/// `map` leads from the lines of `source` to those that the person wrote.
fn program(job: &Job, tools: &Tools, source: &str, map: Option<&str>) -> Result<Program> {
    let method = camel_case(job.function);
    let files = tools.cached((WORKER, source, map, &method), |_, products| {
        let script = script::of(source, &method);
        write_all(products, &[("worker.js", WORKER), (FILE, &script)])?;
        write_all(products, map.map(|map| ("judged.js.map", map)).as_slice()).map(drop)
    })?;
    let task = json!({
        "label": job.label,
    "path": std::path::absolute(job.label)?.to_string_lossy(),
        "method": method,
        "answer": type_name(job.problem.answer_kind.shape()),
        "parameters": Vec::from_iter(job.parameters.iter().map(parameter_type)),
        // The input and Node's own objects get room beyond the limit.
        "heapMiB": (job.limits.memory.unwrap_or_default() >> 20) + 64,
        "libraries": GIVEN,
    });
    let worker = files.join("worker.js");
    Ok(Program {
        executable: tools.found.program.clone().into(),
        // Idle threads of the collector would be charged to the call.
        arguments: vec!["--single-threaded-gc".into(), worker.into(), task.to_string().into()],
        memory_metric: MemoryMetric::Resident,
        crash_messages: &[
            ("out of memory", CrashCause::OutOfMemory),
            ("invalid size error", CrashCause::OutOfMemory),
        ],
        ..Program::default()
    })
}
