//! C++, under AddressSanitizer as on the site, since a stray index is otherwise silent.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, bail};

use super::tools::{Toolchain, Tools, write};
use super::{Built, Job, Language};
use crate::model::Shape;
use crate::problem::{Collection, Parameter, Problem};
use crate::runner::{Death, Limits, Program};
use crate::text::camel_case;

const SITE: &str = include_str!("site.hpp");
const WORKER: &str = include_str!("worker.cpp");
const FILE: &str = "judged.cpp";
const GLUE: &str = "judge-glue";
const FLAGS: [&str; 7] = [
    "-std=c++2b",
    "-O2",
    "-g1",
    "-w",
    "-pthread",
    "-D_GLIBCXX_ASSERTIONS",
    "-fno-sanitize-recover=all",
];

const LAST_WORDS: &[(&str, Death)] = &[
    ("AddressSanitizer: stack-overflow", Death::OutOfStack),
    ("AddressSanitizer: requested allocation size", Death::OutOfMemory),
    ("AddressSanitizer: allocator is out of memory", Death::OutOfMemory),
    ("AddressSanitizer: out of memory", Death::OutOfMemory),
    ("size()' failed", Death::Because("an index is past the end")),
    ("empty()' failed", Death::Because("it reads or pops an empty container")),
    ("judge: ", Death::Explained),
    ("runtime error: ", Death::Explained),
    ("AddressSanitizer: SEGV", Death::Because("it follows a bad pointer or iterator")),
    ("AddressSanitizer: FPE", Death::Because("it divides by zero")),
    ("AddressSanitizer: ABRT", Death::Because("it aborts, or an assertion fails")),
    ("AddressSanitizer: ", Death::Explained),
    ("AddressSanitizer:DEADLYSIGNAL", Death::Because("it crashes")),
];

pub static CPP: Language = Language {
    name: "cpp",
    extensions: &["cpp", "cc", "cxx"],
    time_limit: Limits::DEFAULT.time,
    // A crash takes this long to report.
    warm_up: Duration::from_millis(300),
    comment: "//",
    type_name,
    signature,
    template,
    harness: None,
    toolchain: Toolchain {
        program: "c++",
        variable: "CXX",
        inside: None,
        identify: &["--version"],
        oldest: (11, 0),
        on_site: (11, 0),
        signs_of_age: &[],
        advice: "g++ 11 or clang++ 13, or later, with AddressSanitizer",
    },
    build,
};

fn type_name(shape: Shape) -> String {
    match shape {
        Shape::Int => "int".into(),
        Shape::Text => "string".into(),
        Shape::List(item) => format!("vector<{}>", type_name(*item)),
    }
}

fn parameter_type(parameter: &Parameter) -> String {
    match (parameter.shape, parameter.collection) {
        (Shape::List(item), Collection::Set) => format!("unordered_set<{}>", type_name(*item)),
        (shape, _) => type_name(shape),
    }
}

fn signature(problem: &Problem) -> String {
    let declare = |parameter: &Parameter| {
        let reference = if let Shape::List(_) = parameter.shape { "&" } else { "" };
        format!("{}{reference} {}", parameter_type(parameter), parameter.names[0])
    };
    let (result, name) = (type_name(problem.answer_kind.shape()), camel_case(problem.method));
    format!("{result} {name}({})", problem.declare(declare))
}

fn template(problem: &Problem) -> String {
    let signature = signature(problem);
    let needed =
        ["string", "unordered_set", "vector"].into_iter().filter(|name| signature.contains(name));
    let includes: String = needed.map(|name| format!("#include <{name}>\n")).collect();
    format!(
        "#include <stdexcept>\n{includes}using namespace std;\n\nclass Solution {{\npublic:\n    {signature} {{\n        \
         throw logic_error(\"not yet implemented\");\n    }}\n}};\n"
    )
}

fn build(job: &Job, tools: &Tools) -> Result<Built> {
    let overflow = if job.strict { ",signed-integer-overflow" } else { "" };
    let checks = format!("-fsanitize=address,bounds,return{overflow}");
    let compiler = |folder: &Path| {
        let mut compiler = tools.command();
        compiler.current_dir(folder).env("LC_ALL", "C").args(FLAGS).arg(&checks);
        compiler
    };

    // A precompiled header may remember where its source is, so that has to stay in one place.
    let site = tools.cached(SITE, |_, products| write(products, "site.hpp", SITE).map(drop))?;
    let headers = tools.cached((SITE, FLAGS, &checks), |scratch, products| {
        (job.announce)("Precompiling the C++ standard headers. This is done only once.");
        write(products, "site.hpp", SITE)?;
        let mut command = compiler(scratch);
        command
            .args(["-x", "c++-header"])
            .arg(site.join("site.hpp"))
            .arg("-o")
            .arg(products.join("site.hpp.gch"));
        tools.set_up("the standard headers", command)
    })?;
    let with_headers = |folder: &Path| -> Command {
        let mut command = compiler(folder);
        command.arg("-include").arg(headers.join("site.hpp"));
        command
    };

    // As for Rust, there is a worker for each signature, so that an edit compiles none of it.
    let (result, method) = (type_name(job.problem.answer_kind.shape()), camel_case(job.function));
    let parameters = job
        .problem
        .declare(|parameter| format!("{}& {}", parameter_type(parameter), parameter.names[0]));
    let types = format!(
        "-DSIGNATURE={result}({})",
        job.problem.declare(|parameter| parameter_type(parameter) + "&")
    );
    let worker = tools.cached((SITE, WORKER, FLAGS, &checks, &types), |scratch, products| {
        (job.announce)(
            "Compiling the judge's C++ worker for this signature. This is done only once.",
        );
        let mut command = with_headers(scratch);
        command
            .arg(&types)
            .arg("-c")
            .arg(write(scratch, "worker.cpp", WORKER)?)
            .arg("-o")
            .arg(products.join("worker.o"));
        tools.set_up("the judge's worker", command)
    })?;

    let own = format!("#define main own_main\n#line 1 \"{FILE}\"\n{}\n", job.source);
    let arguments = job.problem.parameter_names().join(", ");
    let glued = format!(
        "{own}\n#line 1 \"{GLUE}\"\n{result} judged({parameters}) {{ return ::std::make_unique<Solution>()->{method}({arguments}); }}\n"
    );
    let products = tools.cached((&worker, &glued), |scratch, products| {
        // The compiler quotes its errors from the file that `#line` names.
        write(scratch, FILE, job.source)?;
        let mut command = with_headers(scratch);
        command
            .arg(write(scratch, "glued.cpp", &glued)?)
            .arg(worker.join("worker.o"))
            .arg("-o")
            .arg(products.join("solution"));
        // Older sanitizers cannot cope with the places where newer kernels load a movable program.
        command.args(cfg!(target_os = "linux").then_some("-no-pie"));
        let Some(mut said) = tools.compile(command)? else { return Ok(()) };
        if said.contains(GLUE) {
            let mut command = with_headers(scratch);
            command.arg("-fsyntax-only").arg(write(scratch, "glued.cpp", &own)?);
            said = tools.compile(command)?.ok_or_else(|| anyhow::Error::msg(job.lacks_method()))?;
        }
        bail!(job.rejected(&said, FILE))
    })?;
    let options = "detect_leaks=0:handle_abort=1:quarantine_size_mb=16:malloc_context_size=0:color=never:stack_trace_format='%S'";
    Ok(Built::from(Program {
        executable: products.join("solution").into(),
        variables: vec![("ASAN_OPTIONS", options.into())],
        last_words: LAST_WORDS,
        alias: Some((FILE, job.label.into())),
        ..Program::default()
    }))
}
