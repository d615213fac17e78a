//! Go. The file becomes a package of its own, in which its `main` is just another function.

mod features;
mod grammar;
mod imports;
mod system_access;
mod template;
mod tracer;
mod types;
mod variants;

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, bail};
use judge_core::case::store::entries;
use judge_core::model::{Nodes, Shape};
use judge_core::problem::Class;
use judge_core::runner::{CrashCause, Limits, MemoryMetric, Program};

use super::template::{attempt, declaration};
use super::{Job, Language, method_name, missing_classes};
use crate::syntax::Syntax;
use crate::toolchain::tools::{Tools, write, write_all};
use crate::toolchain::versions::Toolchain;
use imports::PRINTER;

const WORKER: [(&str, &str); 5] = [
    ("worker/tracer.go", include_str!("worker/tracer.go")),
    ("worker/worker.go", include_str!("worker/worker.go")),
    ("worker/wire.go", include_str!("worker/wire.go")),
    ("worker/clock_unix.go", include_str!("worker/clock_unix.go")),
    ("worker/clock_windows.go", include_str!("worker/clock_windows.go")),
];
const MAIN: &str =
    "package main; import \"judge/solution\"; func main() { solution.ServeTheJudge() }";
const FILE: &str = "solution/judged.go";
const PACKAGES: &str = "packages";
const GLUE: &str = "solution/glue.go";

pub static GO: Language = Language {
    name: "go",
    title: "Go",
    aliases: &["golang"],
    extensions: &["go"],
    time_limit: Limits::DEFAULT.time,
    warm_up: Duration::ZERO,
    large_input_time: Duration::from_secs(4),
    comment: "//",
    checks: "types and indices",
    type_name,
    types: &types::TYPES,
    declaration: |signature| declaration(&GO, signature),
    template: |signature| attempt(&GO, signature),
    style: &template::STYLE,
    grammar: &grammar::GRAMMAR,
    system_access: &system_access::SYSTEM_ACCESS,
    toolchain: Toolchain {
        programs: &["go"],
        variable: "GOROOT",
        inside: Some("bin/go"),
        identify: &["env", "GOVERSION", "GOMODCACHE"],
        oldest: (1, 18),
        features: features::FEATURES,
        libraries: features::LIBRARIES,
        advice: "Go 1.23 or later from https://go.dev",
    },
    tracer: &tracer::TRACER,
    variants: &variants::VARIANTS,
    build,
};

fn type_name(shape: Shape) -> String {
    match shape {
        Shape::Int => "int".into(),
        Shape::Double | Shape::Number => "float64".into(),
        Shape::Long => "int64".into(),
        Shape::Bool => "bool".into(),
        Shape::Char => "byte".into(),
        Shape::Text => "string".into(),
        Shape::Tree => "*TreeNode".into(),
        Shape::Linked => "*ListNode".into(),
        Shape::Node(nodes) => format!("*{}", nodes.class),
        Shape::Json => "any".into(),
        Shape::List(item) => format!("[]{}", type_name(*item)),
    }
}

fn exported(method: &str) -> String {
    heck::ToUpperCamelCase::to_upper_camel_case(method)
}

fn build(job: &Job, tools: &Tools) -> Result<Program> {
    let downloaded =
        features::GODS_MODULES.into_iter().filter_map(|module| downloaded(tools, module));
    let (requirement, gods): (String, String) = downloaded.unzip();
    let module = |folder: &Path| {
        write(
            folder,
            "go.mod",
            &format!("module judge\ngo 1.{}\n{requirement}", tools.found.version.1),
        )?;
        write_all(folder, &WORKER)
    };
    let standard = tools.cached_set_up(PACKAGES, |scratch, products| {
        (job.announce)("Compiling Go's standard packages. This is done only once.");
        module(scratch)?;
        tools.set_up("the judge's worker", go(tools, scratch, &["build", "./worker"]))?;
        let all = tools.set_up("the list of packages", go(tools, scratch, &["list", "std"]))?;
        let is_open = |path: &&str| !path.contains("internal") && !path.contains("vendor");
        write(products, PACKAGES, &Vec::from_iter(all.lines().filter(is_open)).join("\n")).map(drop)
    })?;

    let (name, glue) = (format!("solution{EXE_SUFFIX}"), glue(job));
    let packages = gods + &fs::read_to_string(standard.join(PACKAGES))?;
    let mut source = imports::completed(job.source, &packages);
    let products = tools.cached(
        (&requirement, &glue, source.clone(), job.purpose.is_quick_build()),
        |scratch, products| {
            module(scratch)?;
            write_all(scratch, &[("main.go", MAIN), (GLUE, &glue)])?;
            loop {
                write(scratch, FILE, &source)?;
                let no_optimisation =
                    if job.purpose.is_quick_build() { " -N -l -dwarf=false" } else { "" };
                let flags = [
                    "build",
                    &format!("-gcflags=judge/solution=-e{no_optimisation}"),
                    "-ldflags=-s -w",
                    "-o",
                ];
                let mut go = go(tools, scratch, &flags);
                go.arg(products.join(&name));
                let Some(output) = tools.compile(go)? else { return Ok(()) };
                match imports::without_unused(&source, &output) {
                    fixed if fixed != source => source = fixed,
                    _ => bail!(explain(&output.replace('\\', "/"), job)),
                }
            }
        },
    )?;
    Ok(Program {
        executable: products.join(name).into(),
        arguments: job.functions(job.signature.method).into_iter().map(Into::into).collect(),
        // Otherwise the idle threads of the garbage collector would add to the time of the call.
        variables: vec![("GOMAXPROCS", "1".into())],
        memory_metric: MemoryMetric::Resident,
        crash_messages: &[
            ("runtime: goroutine stack exceeds", CrashCause::OutOfStack),
            ("out of memory", CrashCause::OutOfMemory),
            ("cannot allocate memory", CrashCause::OutOfMemory),
            ("fatal error: ", CrashCause::RestOfLine),
            ("panic: ", CrashCause::RestOfLine),
        ],
        alias: Some(("judged.go", job.label.into())),
        ..Program::default()
    })
}

/// If this module is in Go's cache: its lines for `go.mod`, and its packages.
fn downloaded(tools: &Tools, (module, version): (&str, &str)) -> Option<(String, String)> {
    let modules = Path::new(tools.found.identity.lines().last()?);
    let home = modules.join(format!("{module}@{version}"));
    let groups = entries(&home).ok()?;
    let inner = groups.iter().flat_map(|group| entries(group).unwrap_or_default());
    let package = |folder: PathBuf| {
        let path = folder.strip_prefix(&home).ok()?.to_str()?.replace('\\', "/");
        (folder.is_dir() && !path.starts_with("examples")).then(|| format!("{module}/{path}\n"))
    };
    let packages = inner.chain([home.join("utils")]).filter_map(package).collect();
    Some((
        format!("require {module} {version}\nreplace {module} => {:?}\n", home.to_str()?),
        packages,
    ))
}

fn go(tools: &Tools, folder: &Path, arguments: &[&str]) -> Command {
    let mut go = tools.command();
    go.current_dir(folder).args(arguments);
    go.envs([
        ("GOFLAGS", "-mod=readonly -trimpath -buildvcs=false"),
        ("GO111MODULE", "on"),
        ("GOWORK", "off"),
        ("GOPROXY", "off"),
        ("GOTOOLCHAIN", "local"),
        ("CGO_ENABLED", "0"),
    ]);
    go
}

fn glue(job: &Job) -> String {
    let syntax = GO.parse(job.source);
    let function = job.signature.class().map_or_else(|| function_in(&syntax, job), functions_of);
    let mut glue = format!(
        "package solution\nimport {PRINTER} \"judge/worker\"\nfunc ServeTheJudge() {{ {PRINTER}.Serve({function}) }}\n"
    );
    if !imports::top_level_names(&syntax).contains(&"println") {
        glue += &format!("func println(values ...any) {{ {PRINTER}.Println(values...) }}\n");
    }
    for nodes in missing_classes(&syntax, &job.signature) {
        let field = |link: &&str| {
            let list = if Nodes::is_list(link) { "[]" } else { "" };
            format!("; {} {list}*{}", exported(link), nodes.class)
        };
        let fields = String::from_iter(nodes.links.iter().map(field));
        glue += &format!(
            "type {} struct {{ Val {}{fields} }}\n",
            nodes.class,
            type_name(nodes.value())
        );
    }
    glue
}

/// The constructor, and then the methods as functions that take the object first.
fn functions_of(class: &Class) -> String {
    let constructor = match class.constructor.name_in_file {
        "" => format!("func() *{0} {{ return new({0}) }}", class.name),
        name => name.into(),
    };
    let methods =
        class.methods.iter().map(|own| format!(", (*{}).{}", class.name, own.name_in_file));
    constructor + &String::from_iter(methods)
}

/// The function's name, as the file spells it.
fn function_in(syntax: &Syntax, job: &Job) -> String {
    let name = Language::find_method(syntax, job.signature.method)
        .and_then(|own| syntax.name_of_function(own));
    name.map_or(method_name(&job.signature), |name| syntax.text(name).into())
}

fn explain(output: &str, job: &Job) -> crate::toolchain::tools::Rejected {
    let own: Vec<&str> =
        output.lines().filter(|line| !line.starts_with('#') && !line.contains(GLUE)).collect();
    if own.is_empty() {
        return job.missing_method();
    }
    job.rejected(&own.join("\n").replace(PRINTER, "fmt").replace(FILE, "judged.go"), "judged.go")
}
