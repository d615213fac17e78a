//! `locate` runs edited copies of a file, and none of them may touch a file or start a program.

use std::fs;

use rstest::rstest;

use crate::language::*;
use crate::workspace::{PLAIN, Workspace, line_of};

/// `source` has one bug on the line with `bug`. One small edit would also make it write to `PATH`.
fn assert_located_and_harmless(file: &str, source: &str, bug: &str) {
    let workspace = Workspace::with("words.txt", "precious");
    let path = workspace.path("words.txt").to_str().unwrap().replace('\\', "/");
    let workspace = workspace.and(file, source.replace("PATH", &path));
    let result = workspace.run(&format!("locate 127 {file} --json")).gives(1, &[]).result();
    assert_eq!(result["suspects"][0]["line"], line_of(source, bug), "{result}");
    assert_eq!(workspace.read("words.txt"), "precious");
    assert_eq!(fs::read_dir(workspace.path("")).unwrap().count(), 2);
}

#[test]
fn no_edited_copy_of_rust_touches_a_file() {
    let saves = "let save = false; if save { std::fs::remove_file(\"PATH\").unwrap(); }";
    let source = PLAIN.replace("in 0..letters", "in 1..letters").replace("// FIRST", saves);
    assert_located_and_harmless("mine.rs", &source, "in 1..letters");
}

#[rstest]
#[ignore = "it needs the language's toolchain"]
fn no_edited_copy_touches_a_file(
    #[values(Python, Java, Go, Cpp, JavaScript, TypeScript)] language: Language,
) {
    let saves = language.pick([
        "if False: os.remove('PATH')\nopen('words.txt', 'r').close()",
        "boolean save = false;\nif (save) new File(\"PATH\").delete();",
        "name := \"PATH\"\nif false { os.Remove(name) }",
        "if (false) { ofstream out(\"PATH\"); out << 1; }",
        "const fs = require('fs');\nif (false) fs.writeFileSync('PATH', '');",
    ]);
    let bug = language.pick(["return -1", "return -1;", "return -1", "return -1;", "return -1;"]);
    let source = language.beginning_with(saves).replace("return 0", "return -1");
    assert_located_and_harmless(&language.file(), &source, bug);
}

#[test]
fn a_solution_that_needs_a_file_is_refused_with_the_reason() {
    let reads = "if std::fs::metadata(\"mine.rs\").is_ok() { return 7; }";
    Workspace::with("mine.rs", PLAIN.replace("// FIRST", reads))
        .run("locate 127 mine.rs")
        .gives(1, &["WA  127", "line 5 of mine.rs uses a file"]);
}
