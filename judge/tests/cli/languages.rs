//! One table of tests for the other languages. Each row has a column for each.

use std::fs;
use std::path::PathBuf;

use rstest::rstest;

use crate::language::*;
use crate::workspace::{Outcome, Workspace, problems};

#[rstest]
#[ignore = "it needs the language's toolchain"]
fn every_model_answer_is_shown_whole_accepted_and_not_recorded(
    #[files("../problems/*/answers/*")] file: PathBuf,
) {
    let text = |part: Option<&std::ffi::OsStr>| part.unwrap().to_str().unwrap().to_owned();
    let package = text(file.ancestors().nth(2).unwrap().file_name());
    let (approach, extension) = (text(file.file_stem()), text(file.extension()));
    let workspace = Workspace::new();
    let shown =
        workspace.run(&format!("show {package} --solution {approach} --lang {extension}")).out;
    assert_eq!(shown, fs::read_to_string(&file).unwrap());
    let statement = workspace.run(&format!("show {package} --lang {extension}")).out;
    let signature = statement.lines().find(|line| line.starts_with("    ")).unwrap();
    assert!(shown.contains(signature.trim()) && shown.contains(") time"), "{signature}");

    let workspace = workspace.and(&format!("ours.{extension}"), shown);
    workspace
        .run(&format!("run {package} ours.{extension} --strict"))
        .gives(0, &["AC  ", "2,000 generated"]);
    assert!(!workspace.record().exists());
}

#[test]
#[ignore = "it needs the language's toolchain"]
fn typescript_is_shown_javascripts_answers_and_takes_them() {
    for problem in problems() {
        let shown = Workspace::new().run(&format!("show {problem} --solution --lang typescript"));
        assert!(shown.err.contains("this one is in JavaScript"));
        TypeScript.judge(&shown.out, &format!("try {problem} FILE")).gives(0, &["AC  "]);
    }
}

#[rstest]
#[case::wrong("WA", "6 too large", ["return 9", "if (true) return 9;", "return 9", "return 9;", "return 9;"])]
#[case::spins("TLE", "no answer within", ["while True:\n    try: [0 for _ in count() if 0]\n    except: pass", "while (beginWord != null) {}", "for {}", "for (volatile int on = 1; on;) {}", "while (beginWord) {}"])]
#[case::floods("TLE", "the rest is cut", ["while True: print('flood' * 999)", "while (beginWord != null) System.out.println(\"flood\".repeat(999));", "for { fmt.Println(strings.Repeat(\"flood\", 999)) }", "for (volatile int on = 1; on;) cout << string(999, 'x');", "while (beginWord) console.log('flood'.repeat(999));"])]
#[case::hoards("MLE", "more than 256 MiB", ["all = [b'x' * 999_999 for _ in count()]", "for (List<long[]> all = new ArrayList<>(); all.add(new long[99_999]);) {}", "for all := []string{}; ; { all = append(all, strings.Repeat(endWord, 99999)) }", "for (list<string> all;;) all.emplace_back(999'999, 'x');", "for (const all = []; beginWord; ) all.push(Array(99999).fill(0.5));"])]
#[case::recurses("RE", "stack overflow at PLACE", ["self.ladderLength(beginWord, endWord, wordList)", "ladderLength(beginWord, endWord, wordList);", "ladderLength(beginWord, endWord, wordList)", "function<int(int)> down = [&](int n) { return down(n + 1) / n; }; down(1);", "const down = (n) => down(n + 1) / n; down(1);"])]
#[case::indexes("RE", " at PLACE", ["wordList[9]", "wordList.get(9);", "_ = wordList[9]", "endWord = wordList[9];", "wordList[9].length;"])]
#[case::divides_by_zero("RE", " at PLACE", ["1 // (len(wordList) - 2)", "int share = 1 / (wordList.size() - 2);", "_ = 1 / (len(wordList) - 2)", "return 7 / (int(wordList.size()) - 2);", "1n / BigInt(wordList.length - 2);"])]
#[case::pops_nothing("RE", " at PLACE", ["heappop([])", "new PriorityQueue<Integer>().remove();", "_ = wordList[2:][0]", "return priority_queue<int>().top();", "[].pop().length;"])]
#[case::throws("RE", "lost at PLACE", ["raise ValueError('lost')", "if (true) throw new Error(\"lost\");", "panic(\"lost\")", "throw runtime_error(\"lost\");", "throw new Error('lost');"])]
#[case::exits("RE", "no answer", ["exit(0)", "System.exit(0);", "os.Exit(0)", "exit(0);", "process.exit(0);"])]
#[case::is_garbled("CE", "PLACE", ["1 = = 2", "1 = = 2;", "1 = = 2", "1 = = 2;", "1 = = 2;"])]
#[ignore = "it needs the language's toolchain"]
fn a_mistake_is_contained_and_explained(
    #[values(Python, Java, Go, Cpp, JavaScript, TypeScript)] language: Language,
    #[case] verdict: &str,
    #[case] reason: &str,
    #[case] statements: [&str; 5],
) {
    let (source, line) = language.with_before("unseen", language.pick(statements));
    let reason = reason.replace("PLACE", &format!("{}:{line}", language.file()));
    let limit = if verdict == "TLE" { "0.5" } else { "30" };
    let outcome = language.judge(&source, &format!("try 127 FILE one.json --time-limit {limit}"));
    assert!(
        outcome.gives(1, &[&reason]).out.starts_with(verdict) && !outcome.out.contains("judged"),
        "{outcome:?}"
    );
}

#[rstest]
#[case::own_imports(["from __future__ import annotations\nimport heapq\n§", "package a.b;\nimport java.util.*;\nimport javafx.util.Pair;\n§", "package leetcode\nimport (\n\"container/heap\"\n\"fmt\"\n\"strconv\"\n)\n§", "#include <bits/stdc++.h>\nusing namespace std;\n§", "import assert from 'node:assert';\nimport { EOL as end } from 'os';\n§\nexport default ladderLength;\nexport class Queue {}"])]
#[case::own_tests(["§\nassert Solution().ladderLength('a', 'b', []) == 9\nprint(input())\nif __name__ == '__main__': exit(3)", "§\npublic class Main { public static void main(String[] all) { System.exit(3); } }", "package main\n§\nfunc main() { os.Exit(3) }\nfunc max(a, b int) int { return a }", "§\nint main() { exit(3); }", "§\nconst got = ladderLength('a', 'b', null)\nconsole.log(got, require('fs').readFileSync(0))\nprocess.exit(3)\nmodule.exports = { ladderLength }"])]
#[case::as_saved(["\u{feff}# -*- coding: gbk -*- 单词接龙\r\n§", "\u{feff}// 单词接龙\r\n§", "\u{feff}//go:build ignore\r\n\r\n// 单词接龙\r\n§", "\u{feff}// 单词接龙\r\n§", "\u{feff}#!/usr/bin/env node\r\n// 单词接龙\r\n§// no line end"])]
#[case::leetcode_nvim(["import absent\n# @leet start\n§\n# @leet end", "class Solution {}\n// @leet start\n§\n// @leet end", "func main() {}\n// @leet start\n§\n// @leet end\nfunc main() {}", "int main() {}\n// @leet start\n§\n// @leet end\nint main() {}", "absent();\n// @leet start\n§\n// @leet end"])]
#[case::markers(["from absent import *\n# @lc code=start\n§\n# @lc code=end", "import absent.*;\n// @lc code=start\n§\n// @lc code=end", "package main\nimport . \"example.com/absent\"\n// @lc code=begin\n§\n// @lc code=end", "#include \"absent.h\"\n// @lc code=start\n§\n// @lc code=end", "const absent = require('./absent');\n// @lc code=start\n§\n// @lc code=end"])]
#[ignore = "it needs the language's toolchain"]
fn a_file_is_taken_as_people_keep_it(
    #[values(Python, Java, Go, Cpp, JavaScript, TypeScript)] language: Language,
    #[case] around: [&str; 5],
) {
    let source = language.pick(around).replace('§', &language.solution());
    language.judge_once(&source).gives(0, &["AC  127"]);
}

#[rstest]
#[case::import_in_a_string(
    Go,
    "fmt.Println(\"fmt\", \"fmt.Print\", debug.SetGCPercent(99))",
    0,
    "AC"
)]
#[case::named_like_a_package(Go, "list := sort.IntSlice{}; _ = list.Len()", 0, "AC")]
#[case::typo(Go, "_ = maxLen; _ = max", 1, "undefined: maxLen")]
#[case::typo(Java, "new Pair<>(1, 2).getFirst();", 1, "cannot find symbol")]
#[case::typo(Python, "pairwize(wordList)", 1, "NameError")]
#[case::typo(JavaScript, "wordList.toSortd();", 1, "toSortd is not a function")]
#[case::named_like_a_library(Go, "hashmap[beginWord] = 1", 1, "CE  127")]
#[case::named_like_a_library(Go, "_ = priorityqueue.Len()", 1, "CE  127")]
#[case::in_no_standard(Cpp, "std::contains(wordList, endWord);", 1, "CE  127")]
#[case::in_no_standard(Cpp, "std::enumerate(wordList);", 1, "CE  127")]
#[case::named_like_python_2(Python, "beginWord.lowercase", 1, "RE  127")]
#[case::named_like_python_2(Python, "self.maxint", 1, "RE  127")]
#[case::python_2(Python, "sys.maxint", 2, "is Python 2")]
#[case::array_is_given(Python, "array('i'); array.array('i')", 0, "AC")]
#[case::breakpoint(Python, "breakpoint()", 1, "judge trace")]
#[case::signed_overflow(
    Cpp,
    "int most = INT_MAX; if (most + int(wordList.size()) == 7) return 7;",
    1,
    "signed integer overflow"
)]
#[case::timers(TypeScript, "clearTimeout(setTimeout(() => {}, 9));", 0, "AC")]
#[case::none(Python, "return None", 1, "it returned None, which is the wrong type")]
#[case::python_2(Python, "xrange(9)", 2, "is Python 2")]
#[case::python_2(Python, "print 'so far'", 2, "is Python 2")]
#[case::os_is_given(Python, "os.getcwd()", 0, "AC")]
#[case::extensions(
    Cpp,
    "forward_list<int> all{__gcd(4, 6), __lg(8)}; cout << setw(3) << DBL_MAX;",
    0,
    "AC"
)]
#[case::undefined(JavaScript, "return;", 1, "it returned undefined, where number")]
#[case::not_a_number(JavaScript, "return 0 / 0;", 1, "it returned NaN")]
#[case::infinity(JavaScript, "return Math.min();", 1, "it returned Infinity")]
#[case::sloppy(JavaScript, "undeclared = Queue = 1;", 0, "AC")]
#[case::typed_arrays(
    JavaScript,
    "for (const all = []; ; ) all.push(new Int32Array(999999).fill(1));",
    1,
    "MLE"
)]
#[case::untouched(JavaScript, "for (const all = []; ; ) all.push(new Uint8Array(1e8));", 1, "MLE")]
#[case::unclosed(JavaScript, "if (beginWord) {", 1, "SyntaxError")]
#[case::types(TypeScript, "const length: number = beginWord as string;", 1, "TS2322")]
#[case::enums(
    TypeScript,
    "enum Side { Near } class Step { constructor(public side: Side) {} }",
    0,
    "AC"
)]
#[ignore = "it needs the language's toolchain"]
fn a_statement_is_judged_as_on_leetcode(
    #[case] language: Language,
    #[case] statement: &str,
    #[case] code: i32,
    #[case] phrase: &str,
) {
    language.judge_once(&language.beginning_with(statement)).gives(code, &[phrase]);
}

#[rstest]
#[case::renamed(Java, "class Solution", "public final class WordLadder", 0, "AC")]
#[case::unused_alias(Go, "func ladder", "import str \"strings\"\nfunc ladder", 0, "AC")]
#[case::exported(JavaScript, "var ladderLength", "export const ladderLength", 0, "AC")]
#[case::exported(JavaScript, "var ladderLength", "exports.ladderLength", 0, "AC")]
#[case::exported(TypeScript, "var ladderLength", "export const ladderLength", 0, "AC")]
#[case::crash_on_loading(
    Cpp,
    "class Solution",
    "int early = (abort(), 0);\nclass Solution",
    1,
    "RE  127"
)]
#[case::no_method(Python, "ladderLength", "solve", 1, "def ladderLength(self, beginWord: str")]
#[case::no_method(
    Java,
    "int ladderLength",
    "long ladderLength",
    1,
    "public int ladderLength(String"
)]
#[case::no_method(Go, "ladderLength", "solve", 1, "func ladderLength(beginWord string")]
#[case::no_method(Cpp, "public:", "", 1, "int ladderLength(string beginWord")]
#[case::no_method(JavaScript, "ladderLength", "solve", 1, "var ladderLength = function (beginWord")]
#[case::no_return(Cpp, "return ", "(void)", 1, "CE  127")]
#[case::main_with_no_return(Cpp, "class Solution", "int main() {}\nclass Solution", 0, "AC")]
#[case::top_level_await(JavaScript, "/**", "await Promise.resolve();\n/**", 0, "AC")]
#[case::top_level_await(TypeScript, "/**", "await Promise.resolve();\n/**", 0, "AC")]
#[case::unused_import(JavaScript, "/**", "const { List } = require('absent');\n/**", 0, "AC")]
#[case::jest(
    TypeScript,
    "/**",
    "test('a', () => expect(ladderLength('a', 'b', [])).toBe(0));\n/**",
    0,
    "AC"
)]
#[case::own_priority_queue(JavaScript, "/**", "class PriorityQueue {}\n/**", 0, "may refuse")]
#[ignore = "it needs the language's toolchain"]
fn what_is_particular_to_one_language(
    #[case] language: Language,
    #[case] old: &str,
    #[case] new: &str,
    #[case] code: i32,
    #[case] phrase: &str,
) {
    language.judge_once(&language.solution().replace(old, new)).gives(code, &[phrase]);
}

#[rstest]
#[ignore = "it needs the language's toolchain"]
fn prints_are_shown_and_change_nothing(
    #[values(Python, Java, Go, Cpp, JavaScript)] language: Language,
) {
    let prints = [
        "print('at', unseen)",
        "System.out.print(\"at \"); System.out.println(unseen);",
        "fmt.Println(\"at\", unseen)",
        "printf(\"at \"); cout << unseen.size() << endl;",
        "console.log('at', unseen);",
    ];
    let mark =
        language.pick(["== endWord", "equals(endWord", "== endWord", "== endWord", "== endWord"]);
    let (source, _) = language.with_before(mark, language.pick(prints));
    language.judge(&source, "run 127 FILE").gives(0, &["AC  127"]);
    language.judge(&source, "try 127 FILE one.json").gives(0, &["printed   at "]);
}

#[rstest]
#[ignore = "it needs the language's toolchain"]
fn a_mistake_is_named_in_any_language(
    #[values(Python, Java, Go, Cpp, JavaScript, TypeScript)] language: Language,
) {
    let right = language.pick(["in ascii_lowercase", "'z'", "'z'", "'z'", "xyz"]);
    let wrong = language.pick(["in ascii_lowercase[:25]", "'y'", "'y'", "'y'", "xy"]);
    let source = language.solution().replace(right, wrong);
    language.judge(&source, "run 127 FILE").gives(1, &["Likely cause (short-alphabet)"]);
    let stressed = language.judge(&source, "stress 127 FILE --seed 1 --duration 120 --json");
    assert_eq!(stressed.result()["pitfall"], "short-alphabet");
    language.judge(&source, "bench 127 FILE").gives(1, &["WA  127"]);
}

#[rstest]
#[ignore = "it needs the language's toolchain"]
fn bench_compares_like_with_like(#[values(Python, JavaScript)] language: Language) {
    let outcome = language.judge(&language.solution(), "bench 127 FILE");
    let title = if language == Python { "in Python" } else { "in JavaScript" };
    outcome.gives(0, &[" the model answer, and ", " `bidirectional`, ", title, "Its growth is"]);
}

#[rstest]
#[ignore = "it needs the language's toolchain"]
fn a_recursion_far_deeper_than_any_ladder_works(
    #[values(Python, Java, Go, Cpp, JavaScript)] language: Language,
) {
    let statements = [
        "down = cache(lambda n: n and down(n - 1) + 1); down(50_000)",
        "new Object() { int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; } }.down(50_000);",
        "var down func(int); down = func(n int) { if n > 0 { down(n - 1) } }; down(50_000)",
        "function<int(int)> down = [&](int n) { return n ? down(n - 1) + 1 : 0; }; down(50'000);",
        "const down = (n) => n && down(n - 1) + 1; down(50_000);",
    ];
    language.judge_once(&language.beginning_with(language.pick(statements))).gives(0, &["AC"]);
}

#[rstest]
#[ignore = "it needs the language's toolchain"]
fn a_new_attempt_builds_and_is_recognised(
    #[values(Python, Java, Go, Cpp, JavaScript, TypeScript)] language: Language,
    #[values("lint121", "433")] problem: &str,
) {
    let workspace = Workspace::new();
    workspace.run(&format!("new {problem} --lang {}", language.name())).gives(0, &[]);
    workspace
        .run(&format!("run attempt-{problem}.{}", language.extension()))
        .gives(1, &[&format!("RE  {problem}"), "nothing to judge yet"]);
}

#[rstest]
#[case(Python, "PYTHON", "Install Python", "dict: Set[str]) -> List[List[str]]:")]
#[case(Java, "JAVA_HOME", "Install a JDK", "String end, Set<String> dict)")]
#[case(
    Go,
    "GOROOT",
    "Install Go",
    "FindLadders(start string, end string, dict map[string]struct{})"
)]
#[cfg_attr(unix, case(Cpp, "CXX", "Install g++", "unordered_set<string>& dict)"))]
#[cfg_attr(windows, case(Cpp, "CXX", "Install WSL", "unordered_set<string>& dict)"))]
#[case(JavaScript, "NODE", "Install Node", "findLadders(start, end, dict)")]
#[case(TypeScript, "NODE", "Install Node", "dict: Set<string>): string[][]")]
fn with_no_toolchain_there_is_advice_and_a_signature(
    #[case] language: Language,
    #[case] variable: &str,
    #[case] advice: &str,
    #[case] signature: &str,
) {
    let workspace = language.workspace(&language.solution());
    let mut run = workspace.command(&format!("run 127 {}", language.file()));
    Outcome::of(run.env(variable, workspace.path("absent")), "")
        .gives(2, &[advice, "judge doctor"]);
    workspace.run(&format!("show lint121 --lang {}", language.name())).gives(0, &[signature]);
}

#[rstest]
#[case("python3", "def ladderLength")]
#[case("golang", "func ladderLength")]
#[case("C++", "int ladderLength")]
#[case("js", "var ladderLength")]
fn leetcodes_names_for_languages_work(#[case] name: &str, #[case] signature: &str) {
    Workspace::new().run(&format!("show 127 --lang {name}")).gives(0, &[signature]);
}

#[test]
fn javascripts_result_is_read_from_its_comment() {
    let workspace = Workspace::new();
    fs::write(workspace.path("mine.js"), workspace.run("show 126 --solution --lang js").out)
        .unwrap();
    // The error is about the toolchain, which shows that one problem was chosen.
    Outcome::of(workspace.command("run mine.js").env("NODE", "absent"), "")
        .gives(2, &["Install Node"]);
}

#[test]
fn a_language_that_only_leetcode_has_is_no_verdict() {
    let workspace = Workspace::with("mine.kt", "class Solution { fun ladderLength(): Int = 0 }");
    workspace.run("run 127 mine.kt").gives(2, &["Kotlin is not supported"]);
    assert!(!workspace.record().exists());
    workspace.and("rust.c", crate::workspace::PLAIN).run("try 127 rust.c").gives(0, &["AC  127"]);
}

#[test]
#[ignore = "it needs Python"]
fn comparing_all_pairs_in_python_is_accepted_and_told_why_it_is_slow() {
    Python
        .judge(include_str!("../solutions/all_pairs.py"), "run 127 FILE")
        .gives(0, &["AC  127", "With twice as many words", "compare all pairs"]);
}

/// With this time limit, waiting for the deadline would take longer than any test may.
#[rstest]
#[case(Python, "__import__('queue').Queue().get()")]
#[case(Java, "try { new LinkedBlockingQueue<String>().take(); } catch (InterruptedException e) {}")]
#[ignore = "it needs the language's toolchain"]
fn a_wait_that_nothing_can_end_is_reported_at_once_with_its_line(
    #[case] language: Language,
    #[case] statement: &str,
) {
    let (source, line) = language.with_before("return 0", statement);
    let place = format!("empty queue at {}:{line}", language.file());
    for command in ["run", "trace"] {
        let outcome = language.judge(&source, &format!("{command} 127 FILE --time-limit 9000"));
        outcome.gives(1, &["TLE  127", &place]);
    }
}

#[rstest]
#[case(
    Python,
    "box = __import__('queue').Queue(); __import__('threading').Timer(0.2, box.put, [1]).start(); box.get()"
)]
#[case(
    Java,
    "var box = new LinkedBlockingQueue<String>(); try { new Thread(() -> { java.util.concurrent.locks.LockSupport.parkNanos(200_000_000); box.add(\"\"); }).start(); box.take(); } catch (InterruptedException e) {}"
)]
#[ignore = "it needs the language's toolchain"]
fn a_wait_for_another_thread_is_fine(#[case] language: Language, #[case] statement: &str) {
    language.judge_once(&language.beginning_with(statement)).gives(0, &["AC  127"]);
}
