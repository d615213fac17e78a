//! Turning a person's file into a worker, with the machine's own rustc.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fmt, fs};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::diagnostics::{self, Diagnostic};
use super::fit::Fit;
use crate::judging::Judgement;
use crate::language::cache::Cache;
use crate::model::Shape;
use crate::problem::Problem;
use crate::runner::Runner;

const WORKER: [(&str, &str); 6] = [
    ("mod.rs", include_str!("worker/mod.rs")),
    ("channel.rs", include_str!("worker/channel.rs")),
    ("heap.rs", include_str!("worker/heap.rs")),
    ("method.rs", include_str!("worker/method.rs")),
    ("print.rs", include_str!("worker/print.rs")),
    ("wire.rs", include_str!("worker/wire.rs")),
];
const MAIN: &str = "fn main() { solution::__serve() }";
const LIBRARY_FLAGS: [&str; 3] = ["--crate-type=rlib", "-Copt-level=3", "-Cembed-bitcode=no"];
const PROGRAM_FLAGS: [&str; 2] = ["--edition=2021", "-Cstrip=symbols"];

#[derive(Hash)]
pub struct Job<'a> {
    /// The path that messages give for the source.
    pub label: &'a str,
    pub source: &'a str,
    pub function: &'a str,
    /// Its type, and its declaration as the person should write it.
    pub pointer: String,
    pub signature: String,
    pub overflow_checks: bool,
}

impl<'a> Job<'a> {
    pub fn solution(problem: &Problem, label: &'a str, source: &'a str) -> Job<'a> {
        let parameters = problem.parameters.iter().map(|parameter| parameter.shape);
        let pointer = pointer(parameters, problem.answer_kind.shape());
        Job {
            label,
            source,
            function: problem.method,
            pointer,
            signature: problem.signature(),
            overflow_checks: false,
        }
    }
}

pub fn pointer(parameters: impl Iterator<Item = Shape>, result: Shape) -> String {
    format!(
        "fn({}) -> {result}",
        parameters.map(|shape| shape.to_string()).collect::<Vec<_>>().join(", ")
    )
}

/// The error for a source that is at fault, as opposed to the machine.
#[derive(Debug)]
struct Rejected(String);

impl fmt::Display for Rejected {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

/// A file that does not compile has been judged. Any other error means that it could not be.
pub fn judge_failed_build(
    error: anyhow::Error,
    problem: &'static Problem,
    label: &str,
) -> Result<Judgement<'static>> {
    let Rejected(message) = error.downcast()?;
    Ok(Judgement { compile_error: Some(message), ..Judgement::empty(problem, label) })
}

pub struct Compiler {
    rustc: OsString,
    version: Vec<u8>,
    cache: Cache,
}

impl Compiler {
    pub fn find() -> Result<Compiler> {
        let rustc = env::var_os("RUSTC").unwrap_or("rustc".into());
        let output = Command::new(&rustc).arg("-vV").output().map_err(|error| {
            anyhow!(
                "a file is compiled with rustc, and {rustc:?} cannot be run: {error}\n\
                 Install Rust from https://rustup.rs, or set RUSTC to the compiler's path."
            )
        })?;
        ensure!(
            output.status.success(),
            "rustc does not work: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        Ok(Compiler { rustc, version: output.stdout, cache: Cache::open()? })
    }

    pub fn build(&self, job: &Job) -> Result<Runner> {
        let recipe =
            (&self.version, WORKER, LIBRARY_FLAGS, PROGRAM_FLAGS, env!("CARGO_PKG_VERSION"));
        let key = (recipe, job, Fit::default().glue(job.function));
        let name = format!("solution{}", env::consts::EXE_SUFFIX);
        let program = self.cache.get_or_make(key, &name, |scratch, program| {
            let build_worker = |at: &Path, out: &Path| self.build_worker(&job.pointer, at, out);
            let worker = self.cache.get_or_make(
                (recipe, &job.pointer),
                "libjudge_worker.rlib",
                build_worker,
            )?;
            let library = self.build_library(job, &worker, scratch)?;

            // The person's file may have a `main` of its own, so ours is in a crate apart.
            let mut rustc = self.rustc(&write(scratch, "main.rs", MAIN)?, program);
            rustc.args(PROGRAM_FLAGS).arg(flag("--extern=solution=", &library));
            must_succeed(rustc.arg(flag("-Ldependency=", worker.parent().unwrap_or(scratch))))
        })?;
        Ok(Runner::new(program, Vec::new(), String::new()))
    }

    /// There is a worker for each signature, so that no generic code is left to compile after an edit.
    fn build_worker(&self, pointer: &str, scratch: &Path, library: &Path) -> Result<()> {
        WORKER.iter().try_for_each(|(name, source)| write(scratch, name, source).map(drop))?;
        let entry =
            format!("#[inline(never)] pub fn start(method: {pointer}) -> ! {{ serve(&method) }}");
        let root = write(scratch, "root.rs", &[WORKER[0].1, &entry].concat())?;
        let flags = [
            "--crate-name=judge_worker",
            "--edition=2024",
            "--cfg=standalone",
            "--cap-lints=allow",
        ];
        must_succeed(self.rustc(&root, library).args(LIBRARY_FLAGS).args(flags))
    }

    /// Tries the commonest shape of file, and lets the errors say which other shape it may be.
    fn build_library(&self, job: &Job, worker: &Path, scratch: &Path) -> Result<PathBuf> {
        let library = scratch.join("libsolution.rlib");
        let compile = |fit: Fit, glue: &str| {
            let copy = write(scratch, "solution.rs", &format!("{}{glue}", job.source))?;
            let root =
                fit.root().map_or(Ok(copy.clone()), |root| write(scratch, "root.rs", root))?;
            let mut rustc = self.rustc(&root, &library);
            rustc.args(LIBRARY_FLAGS).args(fit.flags()).arg("--crate-name=solution");
            rustc.arg(format!("-Coverflow-checks={}", job.overflow_checks));
            rustc.arg(flag("--extern=judge_worker=", worker));
            let mut remap = flag("--remap-path-prefix=", &copy);
            remap.push(format!("={}", job.label.replace('=', "%3D")));
            diagnostics::errors(rustc.arg(remap), job.source)
        };

        let mut fit = Fit::default();
        loop {
            let mut errors = compile(fit, &fit.glue(job.function))?;
            if errors.is_empty() {
                return Ok(library);
            }
            if errors.iter().any(Diagnostic::swallows_glue) {
                errors = Some(compile(fit, "")?).filter(|bare| !bare.is_empty()).unwrap_or(errors);
            } else if let Some(better) = fit.refit(&errors) {
                fit = better;
                continue;
            }
            bail!(Rejected(diagnostics::explain(
                &errors,
                job.label,
                job.source,
                job.function,
                &job.signature
            )));
        }
    }

    fn rustc(&self, source: &Path, output: &Path) -> Command {
        let mut rustc = Command::new(&self.rustc);
        rustc.arg(source).arg("-o").arg(output);
        rustc
    }
}

fn write(folder: &Path, name: &str, text: &str) -> Result<PathBuf> {
    let file = folder.join(name);
    fs::write(&file, text).with_context(|| format!("cannot write {}", file.display()))?;
    Ok(file)
}

fn flag(name: &str, path: &Path) -> OsString {
    OsString::from_iter([name.as_ref(), path.as_os_str()])
}

fn must_succeed(rustc: &mut Command) -> Result<()> {
    let output = rustc.output().context("cannot run rustc")?;
    let (oldest, message) =
        (env!("CARGO_PKG_RUST_VERSION"), String::from_utf8_lossy(&output.stderr));
    ensure!(
        output.status.success(),
        "the judge's worker needs Rust {oldest} or later and a linker, and rustc said:\n{message}"
    );
    Ok(())
}
