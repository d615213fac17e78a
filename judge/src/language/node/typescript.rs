//! TypeScript is checked and compiled by `tsc`. Without that, a newer Node strips its types.

use std::fs;
use std::process::Command;

use anyhow::{Result, bail};
use judge_core::model::Nodes;
use judge_core::problem::Signature;
use judge_core::report::command::command;
use judge_core::runner::Program;
use serde_json::json;

use super::{FILE, JAVASCRIPT, NODE, features, program, script, type_name};
use crate::language::template::{attempt, declaration};
use crate::language::{Job, Language, for_each_link, method_name, named_node};
use crate::regex::pattern;
use crate::toolchain::process::{Outcome, run};
use crate::toolchain::tools::{Tools, write, write_all};
use crate::toolchain::versions::{Missing, TIME_TO_IDENTIFY, Version, version_in};

const SOURCE: &str = "judged.ts";
const TSC: &str = if cfg!(windows) { "tsc.cmd" } else { "tsc" };
const INSTALL: &str = "npm install --global typescript@5.7";
/// The first version of Node that can strip types.
const CAN_STRIP: (u32, u32) = (22, 13);
const STRIP: (&str, &str) = ("strip-types.cjs", include_str!("strip-types.js"));
/// What Node says when it cannot strip the types of a file that has no error.
const CANNOT_STRIP: [&str; 2] = ["ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX", "ERR_NO_TYPESCRIPT"];
/// An older `tsc` refuses our options, and counts as not installed.
const OLDEST_TSC: Version = (4, 7);
/// The first `tsc` that has LeetCode's library, ES2024.
const TSC_WITH_ES2024: Version = (5, 7);

pub static TYPESCRIPT: Language = Language {
    name: "typescript",
    title: "TypeScript",
    extensions: &["ts", "mts"],
    checks: "types",
    declaration: |signature| declaration(&TYPESCRIPT, signature),
    template: |signature| attempt(&TYPESCRIPT, signature),
    style: &super::template::OF_TYPESCRIPT,
    grammar: &super::grammar::TYPESCRIPT,
    toolchain: NODE,
    variants: &super::variants::OF_TYPESCRIPT,
    build,
    ..JAVASCRIPT
};

fn build(job: &Job, tools: &Tools) -> Result<Program> {
    let mut identify = Command::new(TSC);
    identify.arg("--version");
    let tsc = match run(identify, TIME_TO_IDENTIFY) {
        Ok(Outcome::Succeeded(output)) => version_in(&output).map(|(version, _)| version),
        _ => None,
    };
    let tsc = tsc.filter(|version| *version >= OLDEST_TSC);
    let declarations = declarations(&job.signature);
    let support = [("tsconfig.json", &*options(tsc)), ("globals.d.ts", &declarations), STRIP];
    let source = script::without_tests(&TYPESCRIPT.parse(job.source), &method_name(&job.signature));
    let products = tools.cached(
        (tsc, &source, &declarations, job.purpose.is_quick_build()),
        |scratch, products| {
            let unchecked = if job.purpose.is_quick_build() { "// @ts-nocheck\n" } else { "" };
            write(scratch, SOURCE, &[unchecked, &source].concat())?;
            write_all(scratch, &support)?;
            let mut command = if tsc.is_some() { Command::new(TSC) } else { tools.command() };
            match tsc {
                Some(_) => command.arg("--outDir").arg(products),
                None if tools.found.version < CAN_STRIP => bail!(needs_tsc(job)),
                None => command.args(["--no-warnings", STRIP.0]).arg(products.join(FILE)),
            };
            command.current_dir(scratch);
            match tools.compile(command)? {
                None => Ok(()),
                Some(output) if CANNOT_STRIP.iter().any(|code| output.contains(code)) => {
                    bail!(needs_tsc(job))
                }
                Some(output) => bail!(
                    job.rejected(&with_usual_places(&output, unchecked.lines().count()), SOURCE)
                ),
            }
        },
    )?;
    if tsc.is_none() {
        tools.warn(format!(
            "the types were not checked, but LeetCode does check them. To check them here: {INSTALL}"
        ));
    }
    let compiled = fs::read_to_string(products.join(FILE))?;
    if job.purpose.is_quick_build() {
        return program(job, tools, &super::variants::deferred(&compiled), None);
    }
    program(
        job,
        tools,
        &compiled,
        fs::read_to_string(products.join("judged.js.map")).ok().as_deref(),
    )
}

fn needs_tsc(job: &Job) -> Missing {
    Missing(format!(
        "{} needs the TypeScript compiler, tsc.\nInstall it: {INSTALL}\nTo check: {}",
        job.label,
        command(&["doctor"])
    ))
}

/// tsc writes `file(line,column)`, and counts the lines that the judge has put before the source.
fn with_usual_places(output: &str, added_lines: usize) -> String {
    let place = |found: &regex_lite::Captures| {
        let line = found[1].parse().unwrap_or(0_usize).saturating_sub(added_lines);
        format!(".ts:{line}:{}", &found[2])
    };
    pattern(r"\.ts\((\d+),(\d+)\)").replace_all(output, place).into()
}

/// LeetCode's options. The file is made a module, so that it may have its own `Queue`.
fn options(tsc: Option<Version>) -> String {
    let library = if tsc >= Some(TSC_WITH_ES2024) { "ES2024" } else { "ESNext" };
    let options = json!({
        "strict": false, "alwaysStrict": true, "strictBindCallApply": true, "strictFunctionTypes": true,
        "target": "ES2022", "lib": [library], "types": [], "skipLibCheck": true,
        "module": "commonjs", "moduleDetection": "force", "esModuleInterop": true,
        "sourceMap": true, "noEmitOnError": true, "pretty": false,
    });
    json!({ "compilerOptions": options, "files": [SOURCE, "globals.d.ts"] }).to_string()
}

fn declarations(signature: &Signature) -> String {
    let mut text = String::from(include_str!("globals.d.ts"));
    // Newer templates write `_Node`.
    let named =
        named_node(signature).into_iter().flat_map(|own| [own, Nodes { class: "_Node", ..own }]);
    for nodes in [Nodes::TREE, Nodes::LINKED].into_iter().chain(named) {
        let (class, value) = (nodes.class, type_name(nodes.value()));
        let fields =
            for_each_link(nodes, &format!("$: {class} | null; "), &format!("$: {class}[]; "));
        let parameters = fields.replace(':', "?:").replace(';', ",");
        text += &format!(
            "declare class {class} {{ val: {value}; {fields}constructor(val?: {value}, {parameters}); }}\n"
        );
    }
    for library in features::LIBRARIES.iter().filter(|library| library.name != "lodash") {
        let names = features::globals(library);
        for name in names {
            text += &format!(
                "declare class {name}<T = any, U = any> extends LibraryCollection<T> {{}}\n"
            );
        }
        text +=
            &format!("declare module '{}' {{ export {{ {} }} }}\n", library.name, names.join(", "));
    }
    text
}
