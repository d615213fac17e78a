//! The languages other than Rust, and files in them for tests to change.

use std::fs;

use crate::workspace::{ONE_CASE, Outcome, Workspace, checkout};

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Python,
    Java,
    Go,
    Cpp,
    JavaScript,
    TypeScript,
}
pub use Language::*;

impl Language {
    pub fn name(self) -> &'static str {
        ["python", "java", "go", "cpp", "javascript", "typescript"][self as usize]
    }

    pub fn extension(self) -> &'static str {
        ["py", "java", "go", "cpp", "js", "ts"][self as usize]
    }

    pub fn file(self) -> String {
        format!("mine.{}", self.extension())
    }

    /// TypeScript shares JavaScript's column.
    pub fn pick(self, row: [&str; 5]) -> &str {
        row[(self as usize).min(4)]
    }

    /// Of the toolchain that the judge will use. It is asked directly, and not through the judge.
    pub fn version(self) -> (u32, u32) {
        let named = |variable, inside: &str, usual: &str| {
            std::env::var(variable).map_or(usual.into(), |path| path + inside)
        };
        let (program, flag) = match self {
            Python => (named("PYTHON", "", "python3"), "--version"),
            Java => (named("JAVA_HOME", "/bin/java", "java"), "--version"),
            Go => (named("GOROOT", "/bin/go", "go"), "version"),
            Cpp => (named("CXX", "", "c++"), "-dumpversion"),
            JavaScript | TypeScript => (named("NODE", "", "node"), "--version"),
        };
        let output = std::process::Command::new(program).arg(flag).output().unwrap().stdout;
        let output = String::from_utf8(output).unwrap();
        let mut numbers = output.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse);
        (numbers.next().unwrap(), numbers.next().unwrap_or(0))
    }

    /// The model answer to 127.
    pub fn solution(self) -> String {
        let extension = self.pick(["py", "java", "go", "cpp", "js"]);
        let file = format!("problems/p127-word-ladder/answers/solution.{extension}");
        fs::read_to_string(checkout().join(file)).unwrap()
    }

    /// That answer, with statements before the line that has `mark`, and the number of their line.
    pub fn with_before(self, mark: &str, statements: &str) -> (String, usize) {
        let solution = self.solution();
        let (at, line) =
            solution.lines().enumerate().find(|(_, line)| line.contains(mark)).unwrap();
        let indent = &line[..line.len() - line.trim_start().len()];
        let added: String = statements.lines().map(|own| format!("{indent}{own}\n")).collect();
        (solution.replacen(line, &(added + line), 1), at + 1)
    }

    pub fn beginning_with(self, statements: &str) -> String {
        self.with_before("unseen", statements).0
    }

    pub fn workspace(self, source: &str) -> Workspace {
        Workspace::with(&self.file(), source).and("one.json", ONE_CASE)
    }

    pub fn judge(self, source: &str, arguments: &str) -> Outcome {
        self.workspace(source).run(&arguments.replace("FILE", &self.file()))
    }

    pub fn judge_once(self, source: &str) -> Outcome {
        self.judge(source, "run 127 FILE --cases one.json")
    }
}
