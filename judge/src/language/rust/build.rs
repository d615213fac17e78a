//! Turning a Rust file into a worker, with the machine's own rustc.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail};
use judge_core::approach::CRASH_MESSAGES;
use judge_core::runner::{MemoryMetric, Program};
use judge_core::worker_sources::WORKER;

use super::call::pointer;
use super::crates;
use super::diagnostics::{self, Diagnostic};
use super::file_shape::FileShape;
use crate::language::Job;
use crate::toolchain::tools::Rejected;
use crate::toolchain::tools::{Tools, flag, write, write_all};

const LIBRARY_FLAGS: [&str; 3] = ["--crate-type=rlib", "-Copt-level=3", "-Cembed-bitcode=no"];
/// An empty file beside a program whose source turned out to need the older edition.
const NEEDS_2021: &str = "needs-2021";

pub fn build(job: &Job, tools: &Tools) -> Result<Program> {
    let name = format!("solution{EXE_SUFFIX}");
    let glue = FileShape::default().glue(job);
    let key = (
        WORKER,
        LIBRARY_FLAGS,
        glue,
        pointer(&job.signature),
        job.label,
        job.source,
        job.strict,
        job.purpose.is_quick_build(),
    );
    let products = tools.cached(key, |scratch, products| {
        let builder = Builder { job, tools, scratch };
        let file_shape = builder.library()?;
        file_shape.needs_2021.then(|| write(products, NEEDS_2021, "")).transpose()?;
        builder.link(file_shape, &products.join(&name))
    })?;

    let memory_metric =
        if has_allocator(job) { MemoryMetric::Resident } else { MemoryMetric::Heap };
    if products.join(NEEDS_2021).exists() {
        let label = job.label;
        tools.warn(format!(
            "{label} compiles only under edition 2021. LeetCode uses 2024, and may refuse it"
        ));
    }
    let executable = products.join(name).into();
    Ok(Program { executable, memory_metric, crash_messages: CRASH_MESSAGES, ..Program::default() })
}

/// A program can have only one allocator. If the file has its own, the judge samples the memory of
/// the process instead.
fn has_allocator(job: &Job) -> bool {
    job.source.contains("global_allocator")
}

struct Builder<'a> {
    job: &'a Job<'a>,
    tools: &'a Tools,
    scratch: &'a Path,
}

impl Builder<'_> {
    /// Compiles the person's file. If no edition accepts it, the errors are those of LeetCode's
    /// edition.
    fn library(&self) -> Result<FileShape> {
        let (file_shape, errors) = self.compile_any_shape(FileShape::default())?;
        if errors.is_empty() {
            return Ok(file_shape);
        }
        // Some variants always have errors, and another edition would not fix them.
        if self.job.purpose.is_quick_build() {
            bail!(Rejected(errors.iter().map(Diagnostic::place).collect()));
        }
        let mut older = FileShape::default();
        older.needs_2021 = true;
        match self.compile_any_shape(older)? {
            (file_shape, errors) if errors.is_empty() => Ok(file_shape),
            _ => bail!(Rejected(diagnostics::explain(&errors, self.job))),
        }
    }

    /// Tries one shape of file, and lets the errors say which other shape it may be.
    fn compile_any_shape(&self, file_shape: FileShape) -> Result<(FileShape, Vec<Diagnostic>)> {
        let errors = self.compile(file_shape, &file_shape.glue(self.job))?;
        if errors.iter().any(Diagnostic::swallows_glue) {
            let bare = self.compile(file_shape, "")?;
            return Ok((file_shape, if bare.is_empty() { errors } else { bare }));
        }
        file_shape
            .adjust(&errors)
            .map_or(Ok((file_shape, errors)), |better| self.compile_any_shape(better))
    }

    fn compile(&self, file_shape: FileShape, glue: &str) -> Result<Vec<Diagnostic>> {
        let Job { label, source, strict, .. } = *self.job;
        let copy = write(self.scratch, "solution.rs", &[source, glue].concat())?;
        let root = file_shape
            .root(self.job)
            .map_or(Ok(copy.clone()), |root| write(self.scratch, "root.rs", &root))?;
        let mut rustc = self.rustc(&root, &self.scratch.join("libsolution.rlib"));
        rustc.args(LIBRARY_FLAGS).args(file_shape.flags()).args(self.dependencies(file_shape)?);
        rustc.args(self.job.purpose.is_quick_build().then_some("-Copt-level=0"));
        rustc.args(["--crate-name=solution", "--error-format=json", "--diagnostic-width=400"]);
        let mut remap = flag("--remap-path-prefix=", &copy);
        remap.push(format!("={}", label.replace('=', "%3D")));
        rustc.arg(remap).arg(format!("-Coverflow-checks={strict}"));
        self.tools
            .compile(rustc)?
            .map_or(Ok(Vec::new()), |output| diagnostics::parse(&output, source))
    }

    /// The person's file may have its own `main`, so the judge's `main` is in a separate crate.
    fn link(&self, file_shape: FileShape, program: &Path) -> Result<()> {
        let main = write(self.scratch, "main.rs", "fn main() { solution::__serve() }")?;
        let mut rustc = self.rustc(&main, program);
        rustc.args(["--edition=2021", "-Cstrip=symbols"]).args(self.dependencies(file_shape)?);
        rustc.arg(flag("--extern=solution=", &self.scratch.join("libsolution.rlib")));
        self.tools.set_up("the program, which needs a linker", rustc).map(drop)
    }

    fn dependencies(&self, file_shape: FileShape) -> Result<Vec<OsString>> {
        let worker = self.worker()?;
        let library = flag("--extern=judge_worker=", &worker.join("libjudge_worker.rlib"));
        let mut flags = vec![flag("-Ldependency=", &worker), library];
        for (offered, _) in
            crates::OFFERED.into_iter().zip(file_shape.uses_crate).filter(|&(_, used)| used)
        {
            flags.extend(crates::flags(self.job, self.tools, offered)?);
        }
        Ok(flags)
    }

    /// There is a worker for each signature, so that no generic code is left to compile after an edit.
    fn worker(&self) -> Result<PathBuf> {
        let (pointer, has_allocator) = (pointer(&self.job.signature), has_allocator(self.job));
        self.tools.cached_set_up(
            (WORKER, LIBRARY_FLAGS, &pointer, has_allocator),
            |scratch, products| {
                write_all(scratch, &WORKER)?;
                let entry = format!(
                    "#[inline(never)] pub fn start(method: {pointer}) -> ! {{ serve(&method) }}"
                );
                let root = write(scratch, "root.rs", &[WORKER[0].1, &entry].concat())?;
                let mut rustc = self.rustc(&root, &products.join("libjudge_worker.rlib"));
                rustc.args(["--crate-name=judge_worker", "--edition=2024", "--cap-lints=allow"]);
                rustc.args(LIBRARY_FLAGS).arg("--cfg=standalone");
                rustc.args(has_allocator.then_some("--cfg=own_allocator"));
                self.tools.set_up("the judge's worker", rustc).map(drop)
            },
        )
    }

    fn rustc(&self, source: &Path, output: &Path) -> Command {
        let mut rustc = self.tools.command();
        rustc.arg(source).arg("-o").arg(output);
        rustc
    }
}
