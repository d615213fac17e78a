//! TypeScript is checked and compiled by `tsc`. Without that, a newer Node strips its types.

use std::fs;
use std::process::Command;

use anyhow::{Result, bail};
use serde_json::json;

use super::{
    FILE, GIVEN, JAVASCRIPT, NODE, NOT_IMPLEMENTED, parameter_type, program, type_name,
    wrap_for_problem,
};
use crate::language::toolchain::{Missing, TIME_TO_IDENTIFY, pattern};
use crate::language::tools::{Outcome, Tools, run, write, write_all};
use crate::language::{Job, Language, camel_case, declare};
use crate::problem::Problem;
use crate::report::command::command;
use crate::runner::Program;

const SOURCE: &str = "judged.ts";
const TSC: &str = if cfg!(windows) { "tsc.cmd" } else { "tsc" };
const INSTALL: &str = "npm install --global typescript@5.7";
/// The first version of Node that can strip types.
const CAN_STRIP: (u32, u32) = (22, 13);
const STRIP: &str = "try { fs.writeFileSync(process.argv[1], \
    require('module').stripTypeScriptTypes(fs.readFileSync('judged.ts', 'utf8'), { sourceUrl: 'judged.ts' })) } \
    catch (error) { console.log(error.code, error.stack.split('\\n    at ')[0]); process.exit(1) }";

pub static TYPESCRIPT: Language = Language {
    name: "typescript",
    title: "TypeScript",
    extensions: &["ts", "mts"],
    checks: "types",
    signature,
    template: |problem| {
        wrap_for_problem(problem, format!("{} {{\n    {NOT_IMPLEMENTED}\n}}\n", signature(problem)))
    },
    grammar: &super::grammar::TYPESCRIPT,
    toolchain: NODE,
    variants: &super::variants::OF_TYPESCRIPT,
    build,
    ..JAVASCRIPT
};

fn signature(problem: &Problem) -> String {
    let parameters = declare(problem.parameters, |parameter| {
        format!("{}: {}", parameter.names[0], parameter_type(parameter))
    });
    let keyword = if problem.is_from_lintcode() { "" } else { "function " };
    let result = type_name(problem.answer_kind.shape());
    format!("{keyword}{}({parameters}): {result}", camel_case(problem.method))
}

fn build(job: &Job, tools: &Tools) -> Result<Program> {
    let mut identify = Command::new(TSC);
    identify.arg("--version");
    let tsc = match run(identify, TIME_TO_IDENTIFY) {
        Ok(Outcome::Succeeded(version)) => Some(version),
        _ => None,
    };
    let site = [("tsconfig.json", &*options()), ("site.d.ts", &*declarations())];
    let products = tools.cached((&tsc, site, STRIP, job.source), |scratch, products| {
        let unchecked = if job.is_quick_build { "// @ts-nocheck\n" } else { "" };
        write(scratch, SOURCE, &[unchecked, job.source].concat())?;
        write_all(scratch, &site)?;
        let mut command = if tsc.is_some() { Command::new(TSC) } else { tools.command() };
        match tsc {
            Some(_) => command.arg("--outDir").arg(products),
            None if tools.found.version < CAN_STRIP => bail!(needs_tsc(job)),
            None => command.args(["--no-warnings", "--eval", STRIP]).arg(products.join(FILE)),
        };
        command.current_dir(scratch);
        match tools.compile(command)? {
            None => Ok(()),
            Some(output) if output.contains("UNSUPPORTED_TYPESCRIPT_SYNTAX") => {
                bail!(needs_tsc(job))
            }
            Some(output) => bail!(job.rejected(&with_usual_places(&output), SOURCE)),
        }
    })?;
    if tsc.is_none() {
        tools.warn(format!(
            "the types were not checked, as they are on the site. To check them: {INSTALL}"
        ));
    }
    let compiled = fs::read_to_string(products.join(FILE))?;
    if job.is_quick_build {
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

/// tsc writes `file(line,column)`.
fn with_usual_places(output: &str) -> String {
    pattern(r"\.ts\((\d+),(\d+)\)").replace_all(output, ".ts:$1:$2").into()
}

/// The site's. The file is made a module, so that its own `Queue` may hide the site's.
fn options() -> String {
    let options = json!({
        "strict": false, "alwaysStrict": true, "strictBindCallApply": true, "strictFunctionTypes": true,
        "target": "ES2022", "lib": ["ESNext"], "types": [], "skipLibCheck": true,
        "module": "commonjs", "moduleDetection": "force", "esModuleInterop": true,
        "sourceMap": true, "noEmitOnError": true, "pretty": false,
    });
    json!({ "compilerOptions": options, "files": [SOURCE, "site.d.ts"] }).to_string()
}

/// What the site gives needs no types of its own to be installed.
fn declarations() -> String {
    let mut text = String::from(
        "declare var console: any, process: any, require: any, module: any, exports: any, performance: any, _: any;
        declare function structuredClone<T>(value: T): T;
        declare module '*';\n",
    );
    for (package, names) in &GIVEN[1..] {
        for name in *names {
            text += &format!(
                "declare class {name}<T = any, U = any> {{ constructor(...values: any[]); \
                 static fromArray<T>(...values: any[]): any; [member: string]: any }}\n"
            );
        }
        text += &format!("declare module '{package}' {{ export {{ {} }} }}\n", names.join(", "));
    }
    text
}
