//! Java. The worker finds the method by reflection, in whichever class has it.

mod features;
mod grammar;
mod system_access;
mod template;
mod tracer;
mod types;
mod variants;

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, bail};
use judge_core::model::{Nodes, Shape};
use judge_core::runner::{CrashCause, Limits, MemoryMetric, Program};

use super::template::{attempt, declaration};
use super::{Job, Language, for_each_link, method_name, named_node, needs_class};
use crate::syntax::{Node, ancestors};
use crate::toolchain::tools::{Tools, write, write_all};
use crate::toolchain::versions::Toolchain;

const WORKER: [(&str, &str); 6] = [
    ("TreeNode.java", include_str!("TreeNode.java")),
    ("ListNode.java", include_str!("ListNode.java")),
    ("Worker.java", include_str!("Worker.java")),
    ("Target.java", include_str!("Target.java")),
    ("Wire.java", include_str!("Wire.java")),
    ("Pair.java", include_str!("Pair.java")),
];
/// In the C locale, a JVM on Linux cannot open a path that is not ASCII.
const LOCALE: (&str, &str) = ("LC_ALL", "C.UTF-8");
/// LeetCode runs this version with its preview features. No other version has the same ones.
const LEETCODE_VERSION: u32 = 21;
const FILE: &str = "Judged.java";
/// These go at the start of the first line, so that every line keeps its number.
const PRELUDE_IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.util.function.*; \
    import java.util.regex.*; import java.util.stream.*; import javafx.util.*; ";

pub static JAVA: Language = Language {
    name: "java",
    title: "Java",
    aliases: &[],
    extensions: &["java"],
    time_limit: Limits::DEFAULT.time,
    warm_up: Duration::from_millis(300),
    large_input_time: Limits::DEFAULT.time,
    comment: "//",
    checks: "types and indices",
    type_name,
    types: &types::TYPES,
    declaration: |signature| declaration(&JAVA, signature),
    template: |signature| attempt(&JAVA, signature),
    style: &template::STYLE,
    grammar: &grammar::GRAMMAR,
    system_access: &system_access::SYSTEM_ACCESS,
    toolchain: Toolchain {
        programs: &["java"],
        variable: "JAVA_HOME",
        inside: Some("bin/java"),
        identify: &["-version"],
        oldest: (11, 0),
        features: features::FEATURES,
        libraries: &[],
        advice: "a JDK, 21 or later, from https://adoptium.net",
    },
    tracer: &tracer::TRACER,
    variants: &variants::VARIANTS,
    build,
};

fn type_name(shape: Shape) -> String {
    match shape {
        Shape::Int => "int".into(),
        Shape::Double | Shape::Number => "double".into(),
        Shape::Long => "long".into(),
        Shape::Bool => "boolean".into(),
        Shape::Char => "char".into(),
        Shape::Text => "String".into(),
        Shape::Tree => "TreeNode".into(),
        Shape::Linked => "ListNode".into(),
        Shape::Node(nodes) => nodes.class.into(),
        Shape::Json => "Object".into(),
        Shape::List(item) => format!("List<{}>", boxed(*item)),
    }
}

fn boxed(shape: Shape) -> String {
    match shape {
        Shape::Int => "Integer".into(),
        Shape::Double | Shape::Number => "Double".into(),
        Shape::Long => "Long".into(),
        Shape::Bool => "Boolean".into(),
        Shape::Char => "Character".into(),
        _ => type_name(shape),
    }
}

fn build(job: &Job, tools: &Tools) -> Result<Program> {
    let worker = tools.cached_set_up(WORKER, |scratch, products| {
        (job.announce)("Compiling the judge's Java worker. This is done only once.");
        let mut javac = javac(tools, products);
        javac.args(write_all(scratch, &WORKER)?);
        tools.set_up("the judge's worker", javac).map(drop)
    })?;
    let has_previews = tools.found.version.0 == LEETCODE_VERSION;
    let node =
        named_node(&job.signature).filter(|own| needs_class(&JAVA.parse(job.source), own.class));
    let node = node.map_or(String::new(), class);
    let source = format!("{PRELUDE_IMPORTS}{}", in_the_default_package(job.source));
    let classes =
        tools.cached((&source, &node, job.purpose.is_quick_build()), |scratch, products| {
            write(scratch, FILE, &source)?;
            let mut javac = javac(tools, products);
            javac.args(match job.purpose.is_quick_build() {
                true => &["-Xmaxerrs", "99999", "-XDshould-stop.ifError=FLOW"][..],
                false => &["-Xmaxerrs", "5"],
            });
            if has_previews {
                javac.args(["--enable-preview", "-source", &LEETCODE_VERSION.to_string()]);
            }
            javac.current_dir(scratch).arg("-cp").arg(&worker).arg(FILE).arg(write(
                scratch,
                "Node.java",
                &node,
            )?);
            let Some(output) = tools.compile(javac)? else { return Ok(()) };
            let output =
                output.replace(PRELUDE_IMPORTS, "").replace(&" ".repeat(PRELUDE_IMPORTS.len()), "");
            bail!(job.rejected(&output, FILE))
        })?;

    // The young generation and the input get extra memory, beyond the limit.
    let heap = format!("-Xmx{}m", (job.limits.memory.unwrap_or_default() >> 20) + 64);
    let options = [
        heap.as_str(),
        "-Xmn32m",
        if job.checks_assertions { "-enableassertions" } else { "-disableassertions" },
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-XX:-OmitStackTraceInFastThrow",
    ];
    let mut arguments = Vec::from(options.map(Into::into));
    if has_previews {
        arguments.push("--enable-preview".into());
    }
    if job.purpose.is_confined() {
        // Java ignores TMPDIR, and the worker starts in its own folder.
        arguments.push("-Djava.io.tmpdir=.".into());
    }
    arguments.extend([
        "-cp".into(),
        env::join_paths([&classes, &worker])?,
        "judge.Worker".into(),
        classes.into(),
    ]);
    arguments.extend(job.functions(&method_name(&job.signature)).into_iter().map(Into::into));
    Ok(Program {
        executable: tools
            .real_program(&["-XshowSettings:properties", "-version"], java_in_home)
            .into(),
        arguments,
        variables: vec![(LOCALE.0, LOCALE.1.into())],
        memory_metric: MemoryMetric::Resident,
        crash_messages: &[(
            "judge: exit",
            CrashCause::Known("it gave no answer, but called System.exit"),
        )],
        alias: Some((FILE, job.label.into())),
        ..Program::default()
    })
}

/// It has a constructor for its value and any number of its first links.
fn class(nodes: Nodes) -> String {
    let value = type_name(nodes.value());
    let constructor = |count: usize| {
        let first = Nodes { links: &nodes.links[..count], ..nodes };
        let parameters = for_each_link(first, ", Node $", ", List<Node> $");
        let body = for_each_link(first, "this.$ = $; ", "this.$ = $; ");
        format!("public Node({value} val{parameters}) {{ this.val = val; {body}}}\n")
    };
    format!(
        "import java.util.*;\nclass Node {{ public {value} val; {}\npublic Node() {{}}\n{}}}\n",
        for_each_link(nodes, "public Node $; ", "public List<Node> $ = new ArrayList<>(); "),
        String::from_iter((0..=nodes.links.len()).map(constructor))
    )
}

fn java_in_home(settings: &str) -> Option<PathBuf> {
    let home = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "))?;
    Some(Path::new(home).join("bin").join(format!("java{}", env::consts::EXE_SUFFIX)))
}

fn javac(tools: &Tools, output: &Path) -> Command {
    let mut javac = Command::new(tools.found.program.with_file_name("javac"));
    javac.args([
        "-J-XX:TieredStopAtLevel=1",
        "-J-XX:+UseSerialGC",
        "-J-Duser.language=en",
        "-J-Dfile.encoding=UTF-8",
    ]);
    javac.args(["-encoding", "UTF-8", "-g", "-nowarn", "-proc:none", "-XDstringConcat=inline"]);
    javac.arg("-d").arg(output).env(LOCALE.0, LOCALE.1);
    javac
}

/// With no package line, and no public class, which would have to match the file's name.
fn in_the_default_package(source: &str) -> String {
    let syntax = JAVA.parse(source);
    let is_top_level = |node: &Node| ancestors(*node).all(|outer| !outer.kind().ends_with("_body"));
    let words = syntax.all(&["package_declaration", "public"]).into_iter().filter(is_top_level);
    syntax.spliced(words.map(|node| syntax.blank(node)))
}
