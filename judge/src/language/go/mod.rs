//! Go. The file becomes a package of its own, in which its `main` is just another function.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, bail};

use super::tools::{Toolchain, Tools, write, write_all};
use super::{Built, Job, Language};
use crate::model::Shape;
use crate::problem::{Collection, Parameter, Problem};
use crate::runner::{Death, Gauge, Limits, Program};
use crate::text::camel_case;

const WORKER: [(&str, &str); 4] = [
    ("worker/worker.go", include_str!("worker/worker.go")),
    ("worker/wire.go", include_str!("worker/wire.go")),
    ("worker/clock_unix.go", include_str!("worker/clock_unix.go")),
    ("worker/clock_windows.go", include_str!("worker/clock_windows.go")),
];
const MAIN: &str =
    "package main; import \"judge/solution\"; func main() { solution.ServeTheJudge() }";
const FILE: &str = "solution/judged.go";
const GLUE: &str = "solution/glue.go";
/// The site imports these for a file that uses them.
const GIVEN: &str = "bufio bytes cmp container/heap container/list container/ring errors fmt maps math \
    math/big math/bits math/rand os reflect regexp slices sort strconv strings sync time unicode unicode/utf8";
/// The worker, whose printing functions stand in for `fmt`'s. The name keeps every column in place.
const PRINTER: &str = "fm_";

pub static GO: Language = Language {
    name: "go",
    extensions: &["go"],
    time_limit: Limits::DEFAULT.time,
    warm_up: Duration::ZERO,
    comment: "//",
    type_name,
    signature,
    template: |problem| {
        format!("package main\n\n{} {{\n\tpanic(\"not yet implemented\")\n}}\n", signature(problem))
    },
    harness: None,
    toolchain: Toolchain {
        program: "go",
        variable: "GOROOT",
        inside: Some("bin/go"),
        identify: &["version"],
        oldest: (1, 18),
        on_site: (1, 23),
        signs_of_age: &[
            "undefined: min",
            "undefined: max",
            "undefined: clear",
            "undefined: slices.",
            "undefined: maps.",
            "is not in GOROOT",
            "cannot range over",
            "requires go1.",
        ],
        advice: "Go 1.23 or later from https://go.dev",
    },
    build,
};

fn type_name(shape: Shape) -> String {
    match shape {
        Shape::Int => "int".into(),
        Shape::Text => "string".into(),
        Shape::List(item) => format!("[]{}", type_name(*item)),
    }
}

fn signature(problem: &Problem) -> String {
    let declare = |parameter: &Parameter| match (parameter.shape, parameter.collection) {
        (Shape::List(item), Collection::Set) => {
            format!("{} map[{}]struct{{}}", parameter.names[0], type_name(*item))
        }
        (shape, _) => format!("{} {}", parameter.names[0], type_name(shape)),
    };
    let name = if problem.is_from_lintcode() {
        exported(problem.method)
    } else {
        camel_case(problem.method)
    };
    format!("func {name}({}) {}", problem.declare(declare), type_name(problem.answer_kind.shape()))
}

fn exported(method: &str) -> String {
    camel_case(&format!("_{method}"))
}

fn build(job: &Job, tools: &Tools) -> Result<Built> {
    let module = |folder: &Path| {
        write(folder, "go.mod", &format!("module judge\ngo 1.{}\n", tools.version.1))?;
        write_all(folder, &WORKER)
    };
    tools.cached(WORKER, |scratch, _| {
        (job.announce)("Compiling Go's standard packages. This is done only once.");
        module(scratch)?;
        let mut go = go_build(tools, scratch);
        go.arg("./worker");
        tools.set_up("the judge's worker", go)
    })?;

    let (name, glue) = (format!("solution{EXE_SUFFIX}"), glue(job));
    let products = tools.cached((WORKER, GIVEN, &glue, job.source), |scratch, products| {
        module(scratch)?;
        write(scratch, "main.go", MAIN)?;
        write(scratch, GLUE, &glue)?;
        let mut source = format!(
            "\n{}",
            without_package(job.source).replace("fmt.Print", &format!("{PRINTER}.Print"))
        );
        loop {
            write(
                scratch,
                FILE,
                &format!(
                    "package solution;{}",
                    source.replacen('\n', "\n//line judged.go:1:1\n", 1)
                ),
            )?;
            let mut go = go_build(tools, scratch);
            go.args(["-gcflags=judge/solution=-e", "-ldflags=-s -w", "-o"])
                .arg(products.join(&name));
            let Some(said) = tools.compile(go)? else { return Ok(()) };
            match mend_imports(&source, &said) {
                mended if mended != source => source = mended,
                _ => bail!(explain(&said.replace('\\', "/"), job)),
            }
        }
    })?;
    Ok(Built::from(Program {
        executable: products.join(name).into(),
        arguments: job.shapes(),
        // Idle threads of the collector would be charged to the call.
        variables: vec![("GOMAXPROCS", "1".into())],
        gauge: Gauge::Resident,
        last_words: &[
            ("runtime: goroutine stack exceeds", Death::OutOfStack),
            ("out of memory", Death::OutOfMemory),
            ("fatal error: ", Death::Explained),
            ("panic: ", Death::Explained),
        ],
        alias: Some(("judged.go", job.label.into())),
    }))
}

fn go_build(tools: &Tools, folder: &Path) -> Command {
    let mut go = tools.command();
    go.current_dir(folder).args(["build", "-trimpath", "-buildvcs=false"]);
    go.envs([
        ("GOFLAGS", "-mod=readonly"),
        ("GO111MODULE", "on"),
        ("GOWORK", "off"),
        ("GOPROXY", "off"),
        ("GOTOOLCHAIN", "local"),
        ("CGO_ENABLED", "0"),
    ]);
    go
}

fn glue(job: &Job) -> String {
    let has = |function: &str| job.source.contains(&format!("func {function}("));
    let (usual, exported) = (camel_case(job.function), exported(job.function));
    let function = if has(&exported) && !has(&usual) { exported } else { usual };
    let mut glue = format!(
        "package solution\nimport {PRINTER} \"judge/worker\"\nfunc ServeTheJudge() {{ {PRINTER}.Serve({function}) }}\n"
    );
    if !has("println") {
        glue += &format!("func println(values ...any) {{ {PRINTER}.Println(values...) }}\n");
    }
    glue
}

/// Also drops what must come before the package line, such as `//go:build ignore`.
fn without_package(source: &str) -> String {
    let line = |line: &str| match line.trim_start() {
        clause if clause.starts_with("package ") => {
            clause.split_once(';').map_or("", |(_, rest)| rest).to_owned() + "\n"
        }
        directive if directive.starts_with("//go:build") => "\n".into(),
        _ => line.to_owned() + "\n",
    };
    source.lines().map(line).collect()
}

/// Imports what the compiler missed, on a line of ours before the first, and blanks what it
/// found unused.
fn mend_imports(source: &str, said: &str) -> String {
    let paths = GIVEN.split(' ').map(|path| (path.rsplit('/').next().unwrap_or(path), path));
    let mut lines: Vec<String> = source.split('\n').map(String::from).collect();
    for (name, path) in paths.chain([(PRINTER, "judge/worker")]) {
        let import = format!("import {name} \"{path}\";");
        let is_missing =
            said.contains(&format!("undefined: {name}\n")) && source.contains(&format!("{name}."));
        if is_missing && !lines[0].contains(&import) {
            lines[0] += &import;
        }
        let is_unused = said
            .lines()
            .any(|error| error.contains("and not used") && error.contains(&format!("\"{path}\"")));
        if is_unused && !source.contains(&format!("_ \"{path}\"")) {
            lines[1..].iter_mut().for_each(|line| {
                *line = line.replace(&format!("\"{path}\""), &format!("_ \"{path}\""))
            });
        }
    }
    lines.join("\n")
}

fn explain(said: &str, job: &Job) -> super::Rejected {
    let own: Vec<&str> =
        said.lines().filter(|line| !line.starts_with('#') && !line.contains(GLUE)).collect();
    if own.is_empty() {
        return job.lacks_method();
    }
    job.rejected(&own.join("\n").replace(PRINTER, "fmt").replace(FILE, "judged.go"), "judged.go")
}
