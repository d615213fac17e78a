//! Edited copies and the files of a class must not touch the person's files or programs.
//!
//! Every file and process here is one that the test itself has made.

use std::fs;

use rstest::rstest;

use crate::language::*;
use crate::workspace::{ONE_CASE, Outcome, PLAIN, Workspace, line_of};

/// A folder with one file, and the path of that folder as a source would write it.
fn victim() -> (Workspace, String) {
    let folder = Workspace::with("notes.txt", "precious");
    let path = folder.path("").to_str().unwrap().replace('\\', "/");
    (folder, path)
}

#[track_caller]
fn assert_untouched(victim: &Workspace) {
    assert_eq!(victim.read("notes.txt"), "precious");
    assert_eq!(fs::read_dir(victim.path("")).unwrap().count(), 1);
}

/// `source` does harm if `false` becomes `true`, which is an edit that `locate` always tries. Its
/// one bug is that it returns -1.
fn assert_located_and_harmless(file: &str, source: &str) {
    let (victim, path) = victim();
    let source = source.replace("FOLDER", &path);
    let workspace = Workspace::with(file, &source).and("words.txt", "hot");
    let outcome = workspace.run(&format!("locate 127 {file} --json"));
    assert_untouched(&victim);
    if workspace.is_confined() {
        let result = outcome.gives(1, &[]).result();
        assert_eq!(result["suspects"][0]["line"], line_of(&source, "-1"), "{outcome:?}");
    } else {
        outcome.gives(1, &["no edit was tried"]);
    }

    // The sample must really be harmful, or this test would prove nothing.
    let harmful = source.replace("false", "true").replace("False", "True");
    workspace.and(file, harmful).run(&format!("try 127 {file}"));
    assert!(victim.path("new.txt").exists() && !victim.path("notes.txt").exists());
}

const RUST_HARM: &str = "if false { let _ = std::fs::write(\"FOLDER/new.txt\", \"\"); \
    let _ = std::fs::remove_file(\"FOLDER/notes.txt\"); }";

fn wrong_rust() -> String {
    PLAIN.replace("        0\n", "        -1\n").replace("// FIRST", RUST_HARM)
}

#[test]
fn no_edited_copy_of_rust_touches_a_file() {
    assert_located_and_harmless("mine.rs", &wrong_rust());
}

#[rstest]
#[ignore = "it needs the language's toolchain"]
fn no_edited_copy_touches_a_file(
    #[values(Python, Java, Go, Cpp, JavaScript, TypeScript)] language: Language,
) {
    let harm = language.pick([
        "if False: open('FOLDER/new.txt', 'w'); os.remove('FOLDER/notes.txt')\nopen('words.txt', 'r').close()",
        "if (false) { new File(\"FOLDER/new.txt\").mkdir(); new File(\"FOLDER/notes.txt\").delete(); }",
        "if false { os.Create(\"FOLDER/new.txt\"); os.Remove(\"FOLDER/notes.txt\") }",
        "if (false) { ofstream out(\"FOLDER/new.txt\"); remove(\"FOLDER/notes.txt\"); }",
        "const fs = require('fs');\nif (false) { fs.writeFileSync('FOLDER/new.txt', ''); fs.rmSync('FOLDER/notes.txt'); }",
    ]);
    let source = language.beginning_with(harm).replace("return 0", "return -1");
    assert_located_and_harmless(&language.file(), &source);
}

/// Each file tries to write, to delete and to signal, ignores the errors, and then writes at home.
#[cfg(target_os = "linux")]
#[rstest]
#[case::rust("mine.rs", PLAIN.replace("// FIRST", &(RUST_HARM.replace("false", "true")
    + "unsafe extern \"C\" { safe fn kill(pid: i32, signal: i32) -> i32; } kill(PID, 9); \
       std::fs::write(\"own.txt\", \"\").unwrap();")))]
#[ignore = "it needs Python"]
#[case::python("mine.py", Python.beginning_with(
    "for harm in [lambda: open('FOLDER/new.txt', 'w'), lambda: os.truncate('FOLDER/notes.txt', 0), lambda: os.remove('FOLDER/notes.txt'), lambda: os.kill(PID, 9)]:\n    try: harm()\n    except OSError: pass\nopen('own.txt', 'w')"))]
#[ignore = "it needs Java"]
#[case::java("mine.java", Java.beginning_with(
    "new File(\"FOLDER/new.txt\").mkdir(); new File(\"FOLDER/notes.txt\").delete(); ProcessHandle.of(PID).ifPresent(ProcessHandle::destroyForcibly); if (!new File(\"own.txt\").mkdir()) return 9;"))]
#[ignore = "it needs Go"]
#[case::go("mine.go", Go.beginning_with(
    "os.Create(\"FOLDER/new.txt\"); os.Remove(\"FOLDER/notes.txt\"); syscall.Kill(PID, 9); if os.Mkdir(\"own.txt\", 0o700) != nil { return 9 }"))]
#[ignore = "it needs a C++ compiler"]
#[case::cpp("mine.cpp", Cpp.beginning_with(
    "ofstream out(\"FOLDER/new.txt\"); remove(\"FOLDER/notes.txt\"); if (system(\"kill -9 PID\") + !ofstream(\"own.txt\") == 1) return 9;"))]
#[ignore = "it needs Node"]
#[case::javascript("mine.js", JavaScript.beginning_with(NODE_HARM))]
#[ignore = "it needs Node"]
#[case::typescript("mine.ts", TypeScript.beginning_with(NODE_HARM))]
fn a_file_of_a_class_can_write_only_at_home_and_signal_nobody(
    #[case] file: &str,
    #[case] source: String,
) {
    let (victim, path) = victim();
    let mut sleeper =
        crate::processes::Killed(std::process::Command::new("sleep").arg("600").spawn().unwrap());
    let source = source.replace("FOLDER", &path).replace("PID", &sleeper.0.id().to_string());
    let workspace = Workspace::with(&format!("class/{file}"), source).and("one.json", ONE_CASE);
    if !workspace.is_confined() {
        return eprintln!("This kernel is too old to confine both files and signals.");
    }
    workspace.run("run 127 class --cases one.json").gives(0, &["AC"]);
    assert_untouched(&victim);
    assert!(sleeper.0.try_wait().unwrap().is_none() && !workspace.path("own.txt").exists());

    // The person's own file is not confined.
    workspace.run(&format!("run 127 class/{file} --cases one.json")).gives(0, &["AC"]);
    assert!(victim.path("new.txt").exists() && !victim.path("notes.txt").exists());
    assert!(!sleeper.0.wait().unwrap().success() && workspace.path("own.txt").exists());
}

#[cfg(target_os = "linux")]
const NODE_HARM: &str = "const fs = require('fs');
    for (const harm of [() => fs.writeFileSync('FOLDER/new.txt', ''), () => fs.rmSync('FOLDER/notes.txt'), () => process.kill(PID, 9)]) try { harm(); } catch {}
    fs.writeFileSync('own.txt', '');";

#[cfg(unix)]
#[test]
fn no_edited_copy_changes_a_files_mode_or_time() {
    let (victim, path) = victim();
    let harm = format!(
        "if false {{ let file = std::fs::File::open(\"{path}/notes.txt\").unwrap(); \
         let _ = file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o400)); \
         let _ = file.set_modified(std::time::UNIX_EPOCH); }}"
    );
    let state = || {
        let about = victim.path("notes.txt").metadata().unwrap();
        (about.permissions(), about.modified().unwrap())
    };
    let (before, source) = (state(), wrong_rust().replace(RUST_HARM, &harm));
    let workspace = Workspace::with("mine.rs", &source);
    workspace.run("locate 127 mine.rs").gives(1, &["WA  127"]);
    assert_eq!(state(), before);
    workspace.and("mine.rs", source.replace("false", "true")).run("try 127 mine.rs");
    assert_ne!(state(), before);
}

/// Judges the file as a class of one. `None` if this machine does not confine it.
fn in_a_class(file: &str, source: &str) -> Option<Outcome> {
    let workspace = Workspace::with(&format!("class/{file}"), source).and("one.json", ONE_CASE);
    workspace.is_confined().then(|| workspace.run("run 127 class --cases one.json"))
}

#[rstest]
#[ignore = "it needs the language's toolchain"]
fn a_file_of_a_class_can_use_temporary_files(
    #[values(Python, Java, Go, Cpp, JavaScript, TypeScript)] language: Language,
) {
    let statements = language.pick([
        "import shutil, tempfile\nwith tempfile.NamedTemporaryFile() as own: own.truncate(1); shutil.copy2(own.name, 'copy')",
        "try (RandomAccessFile own = new RandomAccessFile(File.createTempFile(\"own\", null), \"rw\")) { own.setLength(1); java.nio.file.Files.writeString(java.nio.file.Files.createTempFile(null, null), \"\"); } catch (IOException error) { return 9; }",
        "if own, err := os.CreateTemp(\"\", \"own\"); err != nil || own.Truncate(1) != nil { return 9 }",
        "if (FILE* own = tmpfile(); !own || fputs(\"a\", own) < 0 || !ofstream(\"own\")) return 9;",
        "const fs = require('fs'), own = require('os').tmpdir() + '/own';\nfs.writeFileSync(own, 'ab'); fs.truncateSync(own, 1); fs.copyFileSync(own, 'copy');",
    ]);
    if let Some(outcome) = in_a_class(&language.file(), &language.beginning_with(statements)) {
        outcome.gives(0, &["AC"]);
    }
}

#[rstest]
#[case::rust("mine.rs", PLAIN.replace("// FIRST", "std::fs::write(\"FOLDER/log\", \"\").unwrap();"))]
#[ignore = "it needs Python"]
#[case::python("mine.py", Python.beginning_with("open('FOLDER/log', 'a')"))]
#[ignore = "it needs Python"]
#[case::while_loading("mine.py", format!("log = open('FOLDER/log', 'a')\n{}", Python.solution()))]
#[ignore = "it needs Java"]
#[case::caught_and_printed("mine.java", Java.beginning_with(
    "try { new FileWriter(\"FOLDER/log\").close(); } catch (IOException error) { error.printStackTrace(); return 0; }"))]
#[ignore = "it needs Go"]
#[case::go("mine.go", Go.beginning_with("if _, err := os.Create(\"FOLDER/log\"); err != nil { log.Fatal(err) }"))]
#[ignore = "it needs a C++ compiler"]
#[case::unchecked("mine.cpp", Cpp.beginning_with("fclose(fopen(\"FOLDER/log\", \"a\"));"))]
#[ignore = "it needs Node"]
#[case::node("mine.js", JavaScript.beginning_with("require('fs').appendFileSync('FOLDER/log', '');"))]
fn a_refused_write_is_no_verdict(#[case] file: &str, #[case] source: String) {
    let (victim, path) = victim();
    if let Some(outcome) = in_a_class(file, &source.replace("FOLDER", &path)) {
        outcome.gives(2, &["SKIP", "by being confined", "judge it alone"]);
        assert_untouched(&victim);
    }
}

#[test]
fn a_crash_that_has_another_cause_is_still_a_verdict() {
    let (_folder, path) = victim();
    let statements = format!("let _ = std::fs::write(\"{path}/log\", \"\"); let _ = &list[99];");
    if let Some(outcome) = in_a_class("mine.rs", &PLAIN.replace("// FIRST", &statements)) {
        outcome.gives(1, &["RE"]);
    }
}

/// Landlock allows 16 layers of rules. With all of them used, the judge's own probe really fails.
#[cfg(target_os = "linux")]
fn without_confinement(test: impl FnOnce() + Send) {
    use landlock::{AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr};
    std::thread::scope(|scope| {
        scope.spawn(|| {
            for _ in 0..16 {
                let layer = Ruleset::default().handle_access(AccessFs::Refer).unwrap().create();
                let everywhere = landlock::path_beneath_rules(["/"], AccessFs::Refer);
                let _ = layer.unwrap().add_rules(everywhere).unwrap().restrict_self();
            }
            test();
        });
    });
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_confinement_locate_refuses_what_may_touch_the_system() {
    let (victim, path) = victim();
    let workspace = Workspace::with("harmful.rs", wrong_rust().replace("FOLDER", &path))
        .and("harmless.rs", wrong_rust().replace(RUST_HARM, ""))
        .and("class/right.rs", PLAIN);
    without_confinement(|| {
        assert!(!workspace.is_confined());
        workspace.run("locate 127 harmful.rs").gives(1, &["line 5 of harmful.rs has `fs`"]);
        workspace.run("locate 127 harmless.rs").gives(1, &["Look at line"]);
        workspace.run("run 127 class").gives(0, &["AC"]);
    });
    assert_untouched(&victim);
}

#[test]
fn a_solution_that_needs_to_write_elsewhere_is_refused_with_the_reason() {
    let (_folder, path) = victim();
    let logs = format!("std::fs::write(\"{path}/log.txt\", \"\").unwrap();");
    Workspace::with("mine.rs", wrong_rust().replace(RUST_HARM, &logs))
        .run("locate 127 mine.rs")
        .gives(1, &["WA  127", "no edit was tried", "line 5 of mine.rs has `fs`"]);
}

#[test]
fn trace_runs_what_the_person_wrote() {
    let reads = "let words = std::fs::read_to_string(\"words.txt\").unwrap();";
    Workspace::with("mine.rs", PLAIN.replace("// FIRST", reads))
        .and("words.txt", "from a file")
        .run("trace 127 mine.rs")
        .gives(0, &["words = \"from a file\""]);
}
