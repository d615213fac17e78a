use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Child;
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use crate::workspace::{ONE_CASE, PLAIN, Workspace};

const FOR_EVER: Duration = Duration::from_secs(120);

pub struct Killed(pub Child);

impl Drop for Killed {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
fn watch_judges_every_save_in_place_or_by_rename() {
    let workspace = Workspace::with("mine.rs", "").and("one.json", ONE_CASE).and("swap", PLAIN);
    let arguments = "run 127 mine.rs --cases one.json --watch --time-limit 600";
    let judge = Conversation::start(workspace.command(arguments));

    judge.wait_for("CE  127");
    fs::rename(workspace.path("swap"), workspace.path("mine.rs")).unwrap();
    judge.wait_for("AC  127");
    // This run would take longer than the test waits, so the next save has to cancel it.
    let endless = "std::fs::write(\"started\", \"\").unwrap(); loop {}";
    fs::write(workspace.path("mine.rs"), PLAIN.replace("// FIRST", endless)).unwrap();
    eventually(|| workspace.path("started").exists().then_some(()));
    fs::write(workspace.path("mine.rs"), PLAIN.replace("// FIRST", "return 0;")).unwrap();
    judge.wait_for("0 of 1 case passed, down from 1");
}

#[test]
fn a_letter_runs_another_command_while_watching() {
    let workspace = Workspace::with("mine.rs", PLAIN.replace("in 0..letters", "in 1..letters"));
    let mut judge = Conversation::start(workspace.command("run 127 mine.rs --watch"));
    judge.send("h\nh\nt\n");
    for text in ["WA  127", "Hint 1 of", "Hint 2 of", "Never ran"] {
        judge.wait_for(text);
    }
}

/// No stored or generated case has these words, so only the person's own case fails.
#[rstest::rstest]
#[case::a_file_of_cases("run 127 mine.rs --cases own.json", "WA  127")]
#[case::a_typed_input(r#"try 127 mine.rs "qzqzq" "qzqzx" ["qzqzx"]"#, "WA  127")]
#[case::an_input_that_passes(r#"try 127 mine.rs "qzqzx" "qzqzq" ["qzqzq"]"#, "AC  127")]
fn the_letter_t_traces_the_case_that_is_watched(#[case] arguments: &str, #[case] verdict: &str) {
    let source = PLAIN.replace("// FIRST", r#"if begin == "qzqzq" { return 7; }"#);
    let cases = format!(r#"[{ONE_CASE}, {{"input": ["qzqzq", "qzqzx", ["qzqzx"]]}}]"#);
    let workspace = Workspace::with("mine.rs", source).and("own.json", cases);
    let mut judge = Conversation::start(workspace.command(&format!("{arguments} --watch")));
    judge.send("t\n");
    for _run_and_trace in 0..2 {
        let headline = judge.wait_for("· mine.rs");
        assert!(headline.starts_with(verdict), "{headline}");
        assert!(judge.wait_for("beginWord").contains("qzqzq"));
    }
}

/// `script` gives the shell a terminal.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "it needs bash and script"]
fn watch_judges_in_the_background_and_reads_letters_in_the_foreground() {
    let workspace = Workspace::with("mine.rs", PLAIN).and("one.json", ONE_CASE);
    let job = r#"bash -mc '"$JUDGE" run 127 mine.rs --cases one.json --watch & read _; fg'"#;
    let mut script = workspace.prepared(std::process::Command::new("script"));
    script.args(["-qc", job, "/dev/null"]).env("JUDGE", env!("CARGO_BIN_EXE_judge"));
    script.env("NO_COLOR", "1");
    let mut terminal = Conversation::start(script);
    terminal.wait_for("AC  127");
    terminal.send("\nh\n");
    terminal.wait_for("Hint 1 of");
}

/// A program that is still running, with its input and output.
struct Conversation {
    program: Killed,
    lines: Receiver<String>,
}

impl Conversation {
    fn start(mut command: std::process::Command) -> Conversation {
        let mut program = Killed(command.spawn().unwrap());
        let (sender, lines) = channel();
        let output = BufReader::new(program.0.stdout.take().unwrap()).lines();
        thread::spawn(move || output.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Conversation { program, lines }
    }

    fn send(&mut self, text: &str) {
        self.program.0.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
    }

    /// The next line that has this text.
    fn wait_for(&self, text: &str) -> String {
        let mut lines = std::iter::repeat_with(|| self.lines.recv_timeout(FOR_EVER).unwrap());
        lines.find(|line| line.contains(text)).unwrap()
    }
}

fn eventually<T>(check: impl Fn() -> Option<T>) -> T {
    let looks =
        (0..FOR_EVER.as_millis() / 10).inspect(|_| thread::sleep(Duration::from_millis(10)));
    looks.into_iter().find_map(|_| check()).expect("it never happened")
}

#[cfg(target_os = "linux")]
#[rstest::rstest]
#[case::a_worker_whose_judge_is_killed("std::process::id()", "loop {}", true)]
#[case::a_workers_child(
    "std::process::Command::new(\"sleep\").arg(\"900\").spawn().unwrap().id()",
    "std::process::exit(0);",
    false
)]
fn nothing_outlives_the_judge(#[case] pid: &str, #[case] then: &str, #[case] is_killed: bool) {
    let statements = format!("std::fs::write(\"pid\", {pid}.to_string()).unwrap(); {then}");
    let workspace = Workspace::with("mine.rs", PLAIN.replace("// FIRST", &statements))
        .and("one.json", ONE_CASE);
    let mut judge =
        Killed(workspace.command("try 127 mine.rs one.json --time-limit 600").spawn().unwrap());
    let pid: u32 = eventually(|| fs::read_to_string(workspace.path("pid")).ok()?.parse().ok());
    if is_killed {
        judge.0.kill().unwrap();
    }
    let is_running =
        || fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|stat| !stat.contains(") Z"));
    eventually(|| (!is_running()).then_some(()));
    assert_eq!(judge.0.wait().unwrap().code(), (!is_killed).then_some(1));
}

#[cfg(target_os = "linux")]
#[test]
fn a_leaking_worker_is_replaced() {
    let leak = "std::hint::black_box(vec![1_u8; 8 << 20].leak());
        let pages = std::fs::read_to_string(\"/proc/self/statm\").unwrap();
        assert!(pages.split(' ').nth(1).unwrap().parse::<usize>().unwrap() * 4096 < 1 << 30);";
    let cases = format!("[{}]", [ONE_CASE; 200].join(","));
    let workspace =
        Workspace::with("mine.rs", PLAIN.replace("// FIRST", leak)).and("many.json", cases);
    workspace.run("run 127 mine.rs --cases many.json").gives(0, &["200 of 200"]);
}

#[test]
#[ignore = "it waits for the compiler's deadline"]
fn a_compile_that_never_ends_is_a_compile_error() {
    let endless = "#![allow(long_running_const_eval)]\nconst X: u8 = loop {};\n";
    Workspace::with("mine.rs", [endless, PLAIN].concat())
        .run("run 127 mine.rs")
        .gives(1, &["CE  127", "did not finish within 30s"]);
}

/// Cargo's own error for this is about a glob, so the build says what is really wrong.
#[test]
fn a_checkout_with_square_brackets_is_warned_of() {
    let workspace = Workspace::with(
        "[old]/Cargo.toml",
        "package = { name = 'cases', edition = '2024' }\n[workspace]",
    )
    .and("[old]/build.rs", include_str!("../../../cases/build.rs"))
    .and("[old]/src/lib.rs", "");
    let mut cargo = std::process::Command::new(env!("CARGO"));
    let output = cargo
        .arg("check")
        .current_dir(workspace.path("[old]"))
        .env("CARGO_TARGET_DIR", workspace.path("target"))
        .output();
    assert!(String::from_utf8_lossy(&output.unwrap().stderr).contains("square brackets"));
}

/// The solution stops the judge, and then records how many MiB it gets. It gives up at 2 GiB.
#[cfg(target_os = "linux")]
#[rstest::rstest]
#[case::python(
    crate::language::Python,
    "os.kill(os.getppid(), 19); all = []
while len(all) < 128: all.append(b'x' * (16 << 20)); open('got', 'a').write('x' * 16)"
)]
#[case::go(crate::language::Go, "syscall.Kill(os.Getppid(), 19); got, _ := os.Create(\"got\")
for all := []string{}; len(all) < 128; { all = append(all, strings.Repeat(\"x\", 16<<20)); got.WriteString(all[0][:16]) }")]
#[case::node(crate::language::JavaScript, "process.kill(process.ppid, 19);
for (const all = []; all.length < 128; require('fs').appendFileSync('got', 'x'.repeat(16))) all.push(new Uint8Array(16 << 20).fill(1));")]
#[ignore = "it needs the language's toolchain"]
fn a_worker_stays_bounded_while_the_judge_is_stopped(
    #[case] language: crate::language::Language,
    #[case] statements: &str,
) {
    let workspace = language.workspace(&language.beginning_with(statements));
    let arguments = format!("try 127 {} one.json --time-limit 30", language.file());
    let mut judge = Killed(workspace.command(&arguments).spawn().unwrap());
    let mebibytes = || Some(fs::metadata(workspace.path("got")).ok()?.len());
    let last = eventually(|| {
        let before = mebibytes()?;
        thread::sleep(Duration::from_secs(2));
        (mebibytes()? == before).then_some(before)
    });
    assert!((256..1_200).contains(&last), "{last} MiB");

    let mut resume = std::process::Command::new("sh");
    assert!(
        resume.args(["-c", &format!("kill -CONT {}", judge.0.id())]).status().unwrap().success()
    );
    let output = std::io::read_to_string(judge.0.stdout.take().unwrap()).unwrap();
    assert!(output.starts_with("MLE"), "{output}");
}

/// Each reserves more than the kernel's limit, and uses almost none of it.
#[cfg(target_os = "linux")]
#[rstest::rstest]
#[case::rust("mine.rs", PLAIN.replace("// FIRST",
    "std::thread::Builder::new().stack_size(3 << 29).spawn(|| {}).unwrap().join().unwrap();"))]
#[ignore = "it needs Python"]
#[case::python("mine.py", crate::language::Python.beginning_with(
    "import threading; threading.stack_size(3 << 29); threading.Thread(target=int).start()"))]
#[ignore = "it needs Java"]
#[case::java("mine.java", crate::language::Java.beginning_with(
    "new Thread(null, () -> {}, \"deep\", 3L << 29).start();"))]
#[ignore = "it needs Go"]
#[case::go("mine.go", crate::language::Go.beginning_with("large[len(wordList)]++") + "var large [3 << 29]byte")]
#[ignore = "it needs Node"]
#[case::node("mine.js", crate::language::JavaScript.beginning_with("new Uint8Array(3 << 29)[0] = 1;"))]
fn the_kernels_memory_limit_gives_no_verdict(#[case] file: &str, #[case] source: String) {
    let workspace = Workspace::with(file, source).and("one.json", ONE_CASE);
    workspace.run(&format!("run 127 {file} --cases one.json")).gives(0, &["AC  127"]);
}
