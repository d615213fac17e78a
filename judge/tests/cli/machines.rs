//! Old versions, missing libraries and odd limits. CI runs these with several toolchains.

use std::process::Command;

use rstest::rstest;

use crate::language::*;
use crate::workspace::{Outcome, Workspace};

/// Each case has the first version with the feature.
#[rstest]
#[case::pairwise(Python, (3, 10), "list(pairwise(wordList))")]
#[case::pairwise(Python, (3, 10), "from itertools import pairwise")]
#[case::strict_zip(Python, (3, 10), "zip(beginWord, endWord, strict=True)")]
#[case::bisect_key(Python, (3, 10), "bisect_left(wordList, 3, key=len)")]
#[case::bisect_key(Python, (3, 10), "bisect.insort(wordList, 'abc', 0, 2, key=len)")]
#[case::bit_count(Python, (3, 10), "(5).bit_count()")]
#[case::total(Python, (3, 10), "Counter(beginWord).total()")]
#[case::union(Python, (3, 10), "isinstance(beginWord, str | int)")]
#[case::cube_root(Python, (3, 11), "math.cbrt(8)")]
#[case::matching(Python, (3, 10), "match beginWord:\n    case _: pass")]
#[case::batched(Python, (3, 12), "list(batched(wordList, 2))")]
#[case::generic(Python, (3, 12), "def first[T](items: list[T]) -> T: return items[0]")]
#[case::quotes(Python, (3, 12), "f'{' '.join(wordList)}'")]
#[case::max_heap(Python, (3, 14), "heapify_max([1, 2])")]
#[case::max_heap(Python, (3, 14), "import heapq as hq; hq.heappush_max([], 1)")]
#[case::strict_map(Python, (3, 14), "map(max, beginWord, endWord, strict=True)")]
#[case::unnamed(Java, (21, 0), "wordList.forEach(_ -> {}); for (String _ : wordList) {}")]
#[case::ceiling(Java, (21, 0), "Math.ceilDiv(wordList.size(), 2);")]
#[case::null_case(Java, (21, 0), "switch (endWord) { case null -> {} default -> {} }")]
#[case::record(Java, (16, 0), "record Step(String word, int length) {}")]
#[case::first(Java, (21, 0), "wordList.getFirst();")]
#[case::arrows(Java, (14, 0), "int sign = switch (wordList.size()) { case 0 -> 0; default -> 1; };")]
#[case::least(Go, (1, 21), "_ = min(len(wordList), 1)")]
#[case::slices(Go, (1, 21), "_ = slices.Contains(wordList, endWord)")]
#[case::range(Go, (1, 22), "for range len(wordList) {}")]
#[case::sorted(JavaScript, (20, 0), "wordList.toSorted();")]
#[case::sets(JavaScript, (22, 0), "new Set(wordList).difference(new Set());")]
#[case::iterators(JavaScript, (22, 0), "new Set(wordList).values().map(String);")]
#[ignore = "it needs the language's toolchain"]
fn what_leetcode_takes_is_accepted_or_else_no_verdict(
    #[case] language: Language,
    #[case] since: (u32, u32),
    #[case] statement: &str,
) {
    assert_accepted_if(language.version() >= since, language, statement);
}

#[rstest]
#[case::misspelt(Python, "heapq.heapify_mx([1])", "RE  127")]
#[case::in_another_module(Python, "math.heapify_max([1])", "RE  127")]
#[case::a_method_as_a_function(Python, "bit_count(5)", "RE  127")]
#[case::unclosed_field(Python, "f'{beginWord' + '}'(", "CE  127")]
#[case::underscore_is_read(Java, "for (int _ = 0; _ < 2; _++) {}", "CE  127")]
#[case::on_another_type(Java, "new HashMap<String, String>().firstEntry();", "CE  127")]
#[ignore = "it needs the language's toolchain"]
fn a_mistake_that_looks_like_a_newer_feature_is_a_verdict(
    #[case] language: Language,
    #[case] statement: &str,
    #[case] verdict: &str,
) {
    language.judge_once(&language.beginning_with(statement)).gives(1, &[verdict]);
}

#[test]
#[ignore = "it needs a C++ compiler"]
fn what_leetcode_takes_in_cpp_is_accepted_if_the_compiler_has_it() {
    let probe = Workspace::with("probe.cpp", "#include <algorithm>\nusing std::ranges::contains;");
    let mut compiler = Command::new(std::env::var("CXX").unwrap_or("c++".into()));
    let compiled =
        compiler.args(["-std=c++2b", "-fsyntax-only"]).arg(probe.path("probe.cpp")).output();
    let statement = "(void)ranges::contains(wordList, endWord);";
    assert_accepted_if(compiled.unwrap().status.success(), Cpp, statement);
}

#[track_caller]
fn assert_accepted_if(has_feature: bool, language: Language, statement: &str) {
    let workspace = language.workspace(&language.beginning_with(statement));
    let outcome = workspace.run(&format!("try 127 {} one.json", language.file()));
    match has_feature {
        true => outcome.gives(0, &["AC  127"]),
        false => outcome.gives(2, &["LeetCode", "Install"]),
    };
    assert_eq!(workspace.record().exists(), has_feature);
}

/// `.ci/toolchains` installs these.
#[rstest]
#[case(Python, "SortedList(wordList)")]
#[case(Go, "_ = arraystack.New()")]
#[case(JavaScript, "new MinPriorityQueue().enqueue(_.size(wordList));")]
#[case(TypeScript, "new MinPriorityQueue<number>().enqueue(_.size(wordList));")]
#[case(TypeScript, "for (const item of new MinPriorityQueue<number>().toArray()) item.toFixed();")]
#[case(TypeScript, "const own: Queue<number> = new Queue<number>([_.size([])]);")]
#[case(JavaScript, "new Queue([1]).dequeue();")]
#[ignore = "it needs LeetCode's libraries"]
fn an_installed_library_needs_no_import(#[case] language: Language, #[case] statement: &str) {
    language.judge_once(&language.beginning_with(statement)).gives(0, &["AC  127"]);
}

#[rstest]
#[case(
    Go,
    "_ = arraystack.New()",
    "GOMODCACHE",
    "go mod download github.com/emirpasic/gods@v1.18.1"
)]
#[case(Go, "_ = hashset.New[string]()", "GOMODCACHE", "gods/v2@v2.0.0-alpha")]
#[case(JavaScript, "new Trie();", "npm_config_prefix", "--global @datastructures-js/trie")]
#[case(JavaScript, "_.range(3);", "npm_config_prefix", "npm install --global lodash")]
#[case(JavaScript, "new Deque();", "npm_config_prefix", "--global @datastructures-js/deque")]
#[ignore = "it needs the language's toolchain"]
fn a_missing_library_gets_its_command(
    #[case] language: Language,
    #[case] statement: &str,
    #[case] home: &str,
    #[case] command: &str,
) {
    let workspace = language.workspace(&language.beginning_with(statement));
    let mut run = workspace.command(&format!("try 127 {} one.json", language.file()));
    Outcome::of(run.env(home, workspace.path("empty")), "").gives(2, &[command]);
}

/// A missing library is recognised by the line of its error, and Node 26 throws that from deep inside.
#[test]
#[ignore = "it needs Node"]
fn an_error_from_deep_inside_a_library_has_its_line() {
    let library = "const down = new Function('f', 'n', 'return n ? f(f, n - 1) : null.x');";
    let (source, line) = JavaScript.with_before("unseen", &format!("{library} down(down, 20);"));
    JavaScript.judge_once(&source).gives(1, &["RE  127", &format!("mine.js:{line}")]);
}

#[test]
#[ignore = "it needs Python"]
fn a_python_that_limits_recursion_through_built_ins_takes_the_blame() {
    let down = "down = lambda n: n and sum(down(m) for m in [n - 1])";
    let deep = Python.beginning_with(&format!("{down}; down(4 * len(wordList))"));
    let outcome = Python.judge(&deep, "try 127 FILE longest-chain");
    match Python.version() {
        (3, 12 | 13) => assert!(outcome.gives(2, &["Python 3.11 or 3.14"]).out.is_empty()),
        _ => _ = outcome.gives(0, &["AC  127"]),
    }
    let endless = Python.beginning_with(&format!("{down}; down(-1)"));
    Python.judge_once(&endless).gives(1, &["RE  127"]);
}

#[cfg(unix)]
fn with_program(workspace: Workspace, name: &str, script: &str) -> Workspace {
    use std::os::unix::fs::PermissionsExt;
    let workspace = workspace.and(name, format!("#!/bin/sh\n{script}\n"));
    std::fs::set_permissions(workspace.path(name), std::fs::Permissions::from_mode(0o755)).unwrap();
    workspace
}

#[cfg(unix)]
#[test]
fn a_toolchain_that_is_too_old_is_refused() {
    let workspace = with_program(Python.workspace(""), "python", "echo 2.7.18");
    Outcome::of(workspace.command("run 127 mine.py").env("PYTHON", "./python"), "")
        .gives(2, &["too old: 2.7.18", "Install Python"]);
}

#[cfg(unix)]
#[test]
#[ignore = "it needs a C++ compiler"]
fn a_sanitizer_that_hangs_is_left_out() {
    let hangs = "case \"$*\" in *-fsanitize=address*) set -- \"$@\" -include \"${0%/*}/hangs.h\";; esac; exec c++ \"$@\"";
    let workspace = Cpp
        .workspace(&Cpp.solution())
        .and("hangs.h", "int never = [] { for (volatile int on = 1; on;) {} return 0; }();");
    let workspace = with_program(workspace, "cxx", hangs);
    let mut run = workspace.command("try 127 mine.cpp one.json");
    Outcome::of(run.env("CXX", "./cxx").env("JUDGE_CACHE_DIR", "cache"), "")
        .gives(0, &["runs without it"]);
}

#[cfg(target_os = "linux")]
#[rstest]
#[case::plain_locale(Java, "export LC_ALL=C JUDGE_CACHE_DIR=缓存", "AC  127")]
#[ignore = "it needs the language's toolchain"]
fn a_right_file_is_accepted_on_an_odd_machine(
    #[case] language: Language,
    #[case] oddity: &str,
    #[case] phrase: &str,
) {
    let run = format!("run 127 {} --cases one.json", language.file());
    language.workspace(&language.solution()).run_after(oddity, &run).gives(0, &[phrase]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "it needs a C++ compiler"]
fn a_sanitizer_that_failed_once_is_tried_again() {
    let (workspace, run) = (Cpp.workspace(&Cpp.solution()), "try 127 mine.cpp one.json");
    workspace
        .run_after("export JUDGE_CACHE_DIR=cache; ulimit -d 5000000", run)
        .gives(0, &["runs without it"]);
    assert!(
        !workspace
            .run_after("export JUDGE_CACHE_DIR=cache", run)
            .gives(0, &[])
            .err
            .contains("without it")
    );
}

/// With one flag that differs, g++ silently reads the headers again, which doubles the wait.
#[cfg(unix)]
#[test]
#[ignore = "it needs a C++ compiler"]
fn the_precompiled_header_is_used() {
    let compiler = std::env::var("CXX").unwrap_or("c++".into());
    let strict = format!("exec {compiler} \"$@\" -Winvalid-pch -Werror=invalid-pch");
    let workspace = with_program(Cpp.workspace(&Cpp.solution()), "cxx", &strict);
    let mut run = workspace.command("try 127 mine.cpp one.json");
    Outcome::of(run.env("CXX", "./cxx").env("JUDGE_CACHE_DIR", "cache"), "").gives(0, &["AC"]);
}

#[cfg(unix)]
#[test]
#[ignore = "it needs Node"]
fn a_shim_is_not_measured_in_place_of_node() {
    let workspace = JavaScript.workspace(&JavaScript.beginning_with("for (;;);"));
    let workspace = with_program(workspace, "shim", "node \"$@\"; exit $?")
        .and("package.json", r#"{"type": "module"}"#);
    let mut run = workspace.command("try 127 mine.js one.json --time-limit 0.5");
    Outcome::of(run.env("NODE", "./shim").env("JUDGE_CACHE_DIR", "cache"), "")
        .gives(1, &["TLE  127", "of CPU time"]);
}

#[test]
fn doctor_counts_a_broken_toolchain_as_a_failure_and_a_missing_one_as_none() {
    let workspace = Workspace::new();
    let mut doctor = workspace.command("doctor");
    doctor.envs(["PYTHON", "JAVA_HOME", "GOROOT", "CXX", "NODE"].map(|name| (name, "absent")));
    Outcome::of(&mut doctor, "")
        .gives(0, &["Rust        works", "Python      missing", "Install Node"]);
    // The judge itself prints a version, but it is not Node.
    Outcome::of(doctor.env("NODE", env!("CARGO_BIN_EXE_judge")), "")
        .gives(2, &["JavaScript  broken"]);
}

#[test]
#[ignore = "it needs every toolchain"]
fn doctor_proves_every_language() {
    let outcome = Workspace::new().run("doctor");
    assert_eq!(
        outcome.gives(0, &["AddressSanitizer", "has lodash"]).out.matches(" works ").count(),
        7
    );
}
