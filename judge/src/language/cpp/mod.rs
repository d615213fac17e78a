//! C++. Like LeetCode, the judge uses AddressSanitizer, because a wrong index would otherwise not
//! be noticed.

mod clang_rules;
mod features;
mod glue;
mod grammar;
mod macros;
mod system_access;
mod template;
mod tracer;
mod types;
mod variants;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, bail};
use judge_core::model::Shape;
use judge_core::problem::{Collection, Parameter};
use judge_core::runner::{CrashCause, Limits, MemoryMetric, Program};

use super::template::{attempt, declaration};
use super::{Job, Language, missing_classes};
use crate::syntax::{Node, Splice, Syntax, parts};
use crate::toolchain::process::{Outcome, run_with_data_limit};
use crate::toolchain::tools::{Tools, write, write_all};
use crate::toolchain::versions::Toolchain;

const PRELUDE: &str = include_str!("prelude.hpp");
const WORKER: &str = include_str!("worker.cpp");
const FILE: &str = "judged.cpp";
const GLUE: &str = "judge-glue";
/// `-Wvla` changes a macro in g++, so the precompiled header is used only if it has that flag too.
const FLAGS: [&str; 3] = ["-std=c++2b", "-pthread", "-Wvla"];
/// A file beside the program, which holds the compiler's warnings.
const WARNINGS: &str = "warnings";
/// Older sanitizers crash at the addresses where newer kernels load a position-independent program.
const LINKING: &[&str] = if cfg!(target_os = "linux") { &["-no-pie"] } else { &[] };
const SANITIZER_OPTIONS: &str = "detect_leaks=0:alloc_dealloc_mismatch=0:handle_abort=1:\
    handle_sigill=1:handle_sigtrap=1:quarantine_size_mb=16:malloc_context_size=0:color=never:\
    allow_addr2line=1:stack_trace_format='%S'";
/// An empty program takes about a hundredth of this time, unless its sanitizer hangs.
const TIME_TO_START: Duration = Duration::from_secs(2);

const CRASH_MESSAGES: &[(&str, CrashCause)] = &[
    ("AddressSanitizer: stack-overflow", CrashCause::OutOfStack),
    ("AddressSanitizer: requested allocation size", CrashCause::OutOfMemory),
    ("AddressSanitizer: allocator is out of memory", CrashCause::OutOfMemory),
    ("AddressSanitizer: out of memory", CrashCause::OutOfMemory),
    ("size()' failed", CrashCause::Known("an index is out of bounds")),
    ("empty()' failed", CrashCause::Known("it reads or pops an empty container")),
    ("index out of bounds", CrashCause::Known("an index is out of bounds")),
    ("called on an empty", CrashCause::Known("it reads or pops an empty container")),
    ("judge: ", CrashCause::RestOfLine),
    ("runtime error: ", CrashCause::RestOfLine),
    ("AddressSanitizer: SEGV", CrashCause::Known("it follows a bad pointer or iterator")),
    ("AddressSanitizer: FPE", CrashCause::Known("it divides by zero")),
    ("AddressSanitizer: ABRT", CrashCause::Known("it aborts, or an assertion fails")),
    ("AddressSanitizer: ILL", CrashCause::Known("it breaks a rule of the library")),
    ("AddressSanitizer: TRAP", CrashCause::Known("it breaks a rule of the library")),
    ("AddressSanitizer: ", CrashCause::RestOfLine),
    ("AddressSanitizer:DEADLYSIGNAL", CrashCause::Known("it crashes")),
];

pub static CPP: Language = Language {
    name: "cpp",
    title: "C++",
    aliases: &["c++"],
    extensions: &["cpp", "cc", "cxx"],
    time_limit: Limits::DEFAULT.time,
    // A crash takes this long to report.
    warm_up: Duration::from_millis(300),
    large_input_time: Duration::from_secs(6),
    comment: "//",
    checks: "types, indices and pointers (AddressSanitizer)",
    type_name,
    types: &types::TYPES,
    declaration: |signature| declaration(&CPP, signature),
    template: |signature| attempt(&CPP, signature),
    style: &template::STYLE,
    grammar: &grammar::GRAMMAR,
    system_access: &system_access::SYSTEM_ACCESS,
    toolchain: Toolchain {
        // The worker needs POSIX, and MinGW has no AddressSanitizer.
        programs: if cfg!(windows) { &[] } else { &["c++", "g++", "clang++"] },
        variable: "CXX",
        inside: None,
        identify: &["--version"],
        oldest: (11, 0),
        features: features::FEATURES,
        libraries: &[],
        advice: "g++ 14 or clang++ 19, or later",
    },
    tracer: &tracer::TRACER,
    variants: &variants::VARIANTS,
    build,
};

fn type_name(shape: Shape) -> String {
    match shape {
        Shape::Int => "int".into(),
        Shape::Double | Shape::Number => "double".into(),
        Shape::Long => "long long".into(),
        Shape::Bool => "bool".into(),
        Shape::Char => "char".into(),
        Shape::Text => "string".into(),
        Shape::Tree => "TreeNode*".into(),
        Shape::Linked => "ListNode*".into(),
        Shape::Node(nodes) => format!("{}*", nodes.class),
        Shape::Json => "auto".into(),
        Shape::List(item) => format!("vector<{}>", type_name(*item)),
    }
}

fn parameter_type(parameter: &Parameter) -> String {
    match (parameter.shape, parameter.collection) {
        (Shape::List(item), Collection::Set) => format!("unordered_set<{}>", type_name(*item)),
        (shape, _) => type_name(shape),
    }
}

fn build(job: &Job, tools: &Tools) -> Result<Program> {
    let has_sanitizer = sanitizer_works(tools);
    let mut flags =
        vec!["-fsanitize=bounds,return,integer-divide-by-zero,signed-integer-overflow".to_owned()];
    flags.extend(if has_sanitizer {
        ["-fsanitize=address", "-fno-sanitize-recover=all", "-DSANITIZED"].map(Into::into).to_vec()
    } else {
        tools.warn(
            "AddressSanitizer does not work here, so C++ runs without it: a bad pointer may go \
             unnoticed, and a crash has no line"
                .into(),
        );
        vec!["-fsanitize-undefined-trap-on-error".into()]
    });
    let work: &[&str] =
        if job.purpose.is_quick_build() { &["-O0"] } else { &["-O2", "-gdwarf-4", "-g1"] };
    flags.extend(work.iter().map(ToString::to_string));
    let mut builder = Builder { job, tools, flags, headers: None };
    builder.headers = Some(builder.precompile()?);
    Ok(Program {
        executable: builder.link(&builder.worker()?)?.into(),
        variables: vec![(
            "ASAN_OPTIONS",
            format!("{SANITIZER_OPTIONS}:symbolize={}", !job.purpose.is_quick_build()),
        )],
        memory_metric: if has_sanitizer { MemoryMetric::Heap } else { MemoryMetric::Resident },
        has_shadow_memory: has_sanitizer,
        crash_messages: CRASH_MESSAGES,
        alias: Some((FILE, job.label.into())),
        ..Program::default()
    })
}

/// A limit such as `ulimit -d` can change between runs, so a failure here is never cached.
fn sanitizer_works(tools: &Tools) -> bool {
    let name = "empty";
    let built = tools.cached_set_up(name, |scratch, products| {
        let mut command = tools.command();
        command
            .current_dir(scratch)
            .arg(write(scratch, "empty.cpp", "int main() {}")?)
            .args(LINKING);
        command.args(["-fsanitize=address,bounds", "-o"]).arg(products.join(name));
        tools.set_up("an empty program", command).map(drop)
    });
    built.is_ok_and(|folder| {
        let mut empty = Command::new(folder.join(name));
        empty.env("ASAN_OPTIONS", SANITIZER_OPTIONS);
        matches!(run_with_data_limit(empty, TIME_TO_START, None), Ok(Outcome::Succeeded(_)))
    })
}

struct Builder<'a> {
    job: &'a Job<'a>,
    tools: &'a Tools,
    flags: Vec<String>,
    headers: Option<PathBuf>,
}

impl Builder<'_> {
    fn compiler(&self, folder: &Path) -> Command {
        let mut compiler = self.tools.command();
        compiler.current_dir(folder).env("LC_ALL", "C").args(FLAGS).args(&self.flags);
        if let Some(headers) = &self.headers {
            compiler
                .arg("-include")
                .arg(headers.join("prelude.hpp"))
                .arg("-idirafter")
                .arg(headers);
        }
        compiler
    }

    /// Quick builds have other flags, so they need their own set-up.
    fn announce(&self, set_up: &str) {
        let purpose =
            if self.job.purpose.is_quick_build() { ", for `trace` and `locate`" } else { "" };
        (self.job.announce)(&format!("{set_up}{purpose}. This is done only once."));
    }

    fn precompile(&self) -> Result<PathBuf> {
        // A precompiled header may remember where its source is, so that has to stay in one place.
        let support = self.tools.cached_set_up(PRELUDE, |_, products| {
            write(products, "prelude.hpp", PRELUDE).map(drop)
        })?;
        self.tools.cached_set_up((&support, FLAGS, &self.flags), |scratch, products| {
            self.announce("Precompiling the C++ standard headers");
            // libc++ has no `bits/stdc++.h`. An empty one is enough, because the prelude includes
            // everything.
            write_all(products, &[("prelude.hpp", PRELUDE), ("bits/stdc++.h", "")])?;
            let mut command = self.compiler(scratch);
            command.args(["-x", "c++-header"]).arg(support.join("prelude.hpp"));
            command.arg("-o").arg(products.join("prelude.hpp.gch"));
            self.tools.set_up("the standard headers", command).map(drop)
        })
    }

    /// As for Rust, there is a worker for each signature, so that it is not compiled again after an
    /// edit.
    fn worker(&self) -> Result<PathBuf> {
        let Builder { job, tools, .. } = self;
        let signature = format!("-DSIGNATURE={}", glue::function_type(&job.signature));
        let folder =
            tools.cached_set_up((&self.headers, WORKER, &signature), |scratch, products| {
                self.announce("Compiling the judge's C++ worker for this signature");
                let mut command = self.compiler(scratch);
                command.arg(&signature).arg("-c").arg(write(scratch, "worker.cpp", WORKER)?);
                command.arg("-o").arg(products.join("worker.o"));
                tools.set_up("the judge's worker", command).map(drop)
            })?;
        Ok(folder.join("worker.o"))
    }

    fn link(&self, worker: &Path) -> Result<PathBuf> {
        let Builder { job, tools, .. } = self;
        let syntax = CPP.parse(job.source);
        let mut splices = Vec::from_iter(clang_rules::return_in_main(&syntax));
        if job.purpose.is_quick_build() {
            splices.extend(defined_constants(&syntax));
        }
        let source = syntax.spliced(splices);
        let classes = String::from_iter(
            missing_classes(&syntax, &job.signature).into_iter().map(glue::class),
        );
        let own = format!("{classes}#define main own_main\n#line 1 \"{FILE}\"\n{source}\n");
        let is_clang = tools.found.identity.contains("clang");
        let glued = format!("{own}\n#line 1 \"{GLUE}\"\n{}", glue::function(&job.signature));
        let name = "solution";
        let products = tools.cached((worker, &glued), |scratch, products| {
            // The compiler quotes its errors from the file that `#line` names.
            write(scratch, FILE, job.source)?;
            let mut command = self.compiler(scratch);
            command.arg(write(scratch, "glued.cpp", &glued)?).arg(worker).args(LINKING);
            command.arg("-o").arg(products.join(name));
            // clang stops after 20 errors, and g++ does not know this flag.
            command.args(is_clang.then_some("-ferror-limit=0"));
            command.args(if job.purpose.is_quick_build() {
                Some("-w")
            } else {
                clang_rules::missing_return_flag(&syntax, is_clang)
            });
            let mut output = match tools.compile_with_warnings(command)? {
                Ok(warnings) => return write(products, WARNINGS, &warnings).map(drop),
                Err(errors) => errors,
            };
            if output.contains(GLUE) && !job.purpose.is_quick_build() {
                let mut command = self.compiler(scratch);
                command.arg("-fsyntax-only").arg(write(scratch, "glued.cpp", &own)?);
                output = tools
                    .compile(command)?
                    .ok_or_else(|| anyhow::Error::msg(job.missing_method()))?;
            }
            bail!(job.rejected(&clang_rules::without_warnings(&output), FILE))
        })?;
        for (line, what) in
            clang_rules::refused_by_clang(job.source, &fs::read_to_string(products.join(WARNINGS))?)
        {
            tools.warn(format!("{}:{line}: LeetCode's compiler, clang, refuses {what}", job.label));
        }
        Ok(products.join(name))
    }
}

/// With no optimisation, a member such as `static const int INF = 9;` does not link if it is passed
/// by reference. It does as `constexpr`.
fn defined_constants(syntax: &Syntax) -> Vec<Splice> {
    let needs_it = |&member: &Node| {
        let has = |word| parts(member).into_iter().any(|part| syntax.text(part) == word);
        has("static")
            && has("const")
            && !has("constexpr")
            && !has("inline")
            && member.child_by_field_name("default_value").is_some()
    };
    let members = syntax.all(&["field_declaration"]).into_iter().filter(needs_it);
    members.map(|own| (own.start_byte()..own.start_byte(), "constexpr ".into())).collect()
}

fn reference(parameter: &Parameter) -> String {
    format!("{}& {}", parameter_type(parameter), parameter.names[0])
}
