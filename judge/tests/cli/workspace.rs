//! An empty folder in which to run the judge.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, io::Write};

use serde_json::Value;

/// A right solution to 127, with the marks `// FIRST` and `// EACH` for tests to replace.
pub const PLAIN: &str = include_str!("../solutions/plain.rs");
pub const ONE_CASE: &str = r#"{"input": ["hit", "dot", ["hot", "dot"]]}"#;
/// The id of every search problem.
pub fn problems() -> Vec<String> {
    let list = Workspace::new().run("list").out;
    list.lines()
        .skip(1)
        .take_while(|row| !row.is_empty())
        .map(|row| row.split(' ').next().unwrap().into())
        .collect()
}

pub fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The number of the first line that has this text.
pub fn line_of(source: &str, text: &str) -> usize {
    source.lines().position(|line| line.contains(text)).unwrap() + 1
}

/// The second folder holds the practice record.
pub struct Workspace(tempfile::TempDir, tempfile::TempDir);

#[derive(Debug)]
pub struct Outcome {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Workspace {
    pub fn new() -> Workspace {
        Workspace(tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap())
    }

    pub fn with(name: &str, contents: impl AsRef<[u8]>) -> Workspace {
        Workspace::new().and(name, contents)
    }

    pub fn and(self, name: &str, contents: impl AsRef<[u8]>) -> Workspace {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn record(&self) -> PathBuf {
        self.1.path().join("record.jsonl")
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_judge"));
        command.args(arguments.split_whitespace());
        self.prepared(command)
    }

    pub fn prepared(&self, mut command: Command) -> Command {
        command.current_dir(self.0.path());
        command.env("JUDGE_CACHE_DIR", env!("CARGO_TARGET_TMPDIR"));
        command.env("JUDGE_RECORD", self.record());
        command.env_remove("CARGO_PKG_NAME").env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command.env_remove("COLUMNS");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str) -> Outcome {
        Outcome::of(&mut self.command(arguments), "")
    }

    /// Whether this machine confines both files and signals. No toolchain is needed to say that.
    pub fn is_confined(&self) -> bool {
        let mut doctor = self.command("doctor");
        let toolchains = ["RUSTC", "PYTHON", "JAVA_HOME", "GOROOT", "CXX", "NODE"];
        doctor.envs(toolchains.map(|name| (name, "absent")));
        Outcome::of(&mut doctor, "").gives(0, &["confined"]).out.contains("are confined")
    }

    /// With a right file of our own, since people may have rewritten the shipped ones.
    pub fn judge_plain(&self, flags: &str) -> Outcome {
        fs::write(self.path("plain.rs"), PLAIN).unwrap();
        self.run(&format!("run 127 plain.rs {flags}"))
    }

    /// From a shell that has first done something else, such as setting a limit.
    #[cfg(target_os = "linux")]
    pub fn run_after(&self, preparation: &str, arguments: &str) -> Outcome {
        let mut shell = self.prepared(Command::new("sh"));
        let script = format!("{preparation}; exec \"$0\" {arguments}");
        Outcome::of(shell.args(["-c", &script, env!("CARGO_BIN_EXE_judge")]), "")
    }

    pub fn paste(&self, arguments: &str, text: &str) -> Outcome {
        Outcome::of(&mut self.command(arguments), text)
    }
}

impl Outcome {
    pub fn of(command: &mut Command, stdin: &str) -> Outcome {
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(stdin.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Outcome {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    /// Asserts the exit code, and that each of the phrases was printed.
    #[track_caller]
    pub fn gives(&self, code: i32, phrases: &[&str]) -> &Outcome {
        let all = format!("{}{}", self.out, self.err);
        assert_eq!(self.code, code, "{all}");
        for phrase in phrases {
            assert!(all.contains(phrase), "no {phrase:?} in:\n{all}");
        }
        assert!(!all.contains('\u{1b}'), "an escape reached the terminal:\n{all:?}");
        self
    }

    /// The first of the results under `--json`.
    pub fn result(&self) -> Value {
        serde_json::from_str::<Value>(&self.out).unwrap()["results"][0].take()
    }
}
