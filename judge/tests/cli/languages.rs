//! One table of tests for the four other languages. Each row has a column for each.

use std::fs;

use rstest::rstest;

use crate::desk::{Desk, ONE_CASE, Ran, checkout};

#[derive(Clone, Copy)]
enum Language {
    Python,
    Java,
    Go,
    Cpp,
}
use Language::*;

impl Language {
    fn name(self) -> &'static str {
        ["python", "java", "go", "cpp"][self as usize]
    }

    fn extension(self) -> &'static str {
        ["py", "java", "go", "cpp"][self as usize]
    }

    fn file(self) -> String {
        format!("mine.{}", self.extension())
    }

    /// `counts` solves every problem whose answer is a number.
    fn solution(self, stem: &str) -> String {
        let file = format!("judge/tests/solutions/{}/{stem}.{}", self.name(), self.extension());
        fs::read_to_string(checkout().join(file)).unwrap()
    }

    fn with(self, mark: &str, statements: &str) -> String {
        let source = self.solution("counts");
        source
            .replace(&format!("pass  # {mark}"), statements)
            .replace(&format!("// {mark}"), statements)
    }

    fn judge(self, source: &str, arguments: &str) -> Ran {
        let desk = Desk::with(&self.file(), source).and("one.json", ONE_CASE);
        desk.run(&arguments.replace("FILE", &self.file()))
    }
}

#[rstest]
#[ignore = "it needs the language's toolchain"]
fn every_problem_is_accepted(
    #[values(Python, Java, Go, Cpp)] language: Language,
    #[values("17.22", "126", "127", "433", "lint121", "752", "815", "1091", "weighted")]
    problem: &str,
) {
    let on_lintcode: &[(&str, &str)] = match language {
        Python => {
            &[("findLadders", "find_ladders"), ("set(words)  # END", "words; words.add(end)")]
        }
        Java => &[("List<String> words", "Set<String> words"), ("// END", "unseen.add(end);")],
        Go => &[
            ("findLadders", "FindLadders"),
            ("words []string", "words map[string]struct{}"),
            ("_, word := range words", "word := range words"),
            ("// END", "\nunseen[end] = true"),
        ],
        Cpp => &[
            ("vector<string>& words", "unordered_set<string>& words"),
            ("// END", "unseen.insert(end);"),
        ],
    };
    let source = match problem {
        "17.22" => language.solution("one"),
        "126" => language.solution("all"),
        "lint121" => on_lintcode
            .iter()
            .fold(language.solution("all"), |all, (old, new)| all.replace(old, new)),
        _ => language.solution("counts"),
    };
    language
        .judge(&source, &format!("run {problem} FILE --time-limit 30"))
        .gives(0, &["AC  ", "2,000 generated"]);
}

#[rstest]
#[case::wrong("WA", "6 too many", ["return 9", "if (true) return 9;", "return 9", "return 9;"])]
#[case::spins("TLE", "no answer within", ["while True:\n            try: [0 for _ in count() if 0]\n            except: pass", "while (beginWord != null) {}", "for {}", "for (volatile int on = 1; on;) {}"])]
#[case::hoards("MLE", "more than 256 MiB", ["all = [b'x' * 999_999 for _ in count()]", "for (List<long[]> all = new ArrayList<>(); all.add(new long[99_999]);) {}", "for all := []string{}; ; { all = append(all, strings.Repeat(endWord, 99999)) }", "for (list<string> all;;) all.emplace_back(999'999, 'x');"])]
#[case::recurses("RE", "stack overflow at PLACE", ["self.ladderLength(beginWord, endWord, wordList)", "ladderLength(beginWord, endWord, wordList);", "ladderLength(beginWord, endWord, wordList)", "function<int(int)> down = [&](int n) { return down(n + 1) / n; }; down(1);"])]
#[case::indexes("RE", " at PLACE", ["wordList[9]", "wordList.get(9);", "_ = wordList[9]", "endWord = wordList[9];"])]
#[case::throws("RE", "lost at PLACE", ["raise ValueError('lost')", "if (true) throw new Error(\"lost\");", "panic(\"lost\")", "throw runtime_error(\"lost\");"])]
#[case::exits("RE", "no answer", ["exit(0)", "System.exit(0);", "os.Exit(0)", "exit(0);"])]
#[case::is_garbled("CE", "PLACE", ["1 = = 2", "1 = = 2;", "1 = = 2", "1 = = 2;"])]
#[ignore = "it needs the language's toolchain"]
fn a_mistake_is_contained_and_explained(
    #[values(Python, Java, Go, Cpp)] language: Language,
    #[case] verdict: &str,
    #[case] reason: &str,
    #[case] statements: [&str; 4],
) {
    let line =
        language.solution("counts").lines().position(|line| line.contains("FIRST")).unwrap() + 1;
    let reason = reason.replace("PLACE", &format!("{}:{line}", language.file()));
    let limit = if verdict == "TLE" { "0.5" } else { "30" };
    let source = language.with("FIRST", statements[language as usize]);
    let ran = language.judge(&source, &format!("try 127 FILE one.json --time-limit {limit}"));
    assert!(
        ran.gives(1, &[&reason]).out.starts_with(verdict) && !ran.out.contains("judged"),
        "{ran:?}"
    );
}

#[rstest]
#[case::own_imports(["from __future__ import annotations\nimport heapq\n@", "package a.b;\nimport java.util.*;\nimport javafx.util.Pair;\n@", "package leetcode\nimport (\n\"container/heap\"\n\"fmt\"\n\"strconv\"\n)\n@", "#include <bits/stdc++.h>\nusing namespace std;\n@"])]
#[case::own_tests(["@\nassert Solution().ladderLength('a', 'b', []) == 9\nprint(input())\nif __name__ == '__main__': exit(3)", "@\npublic class Main { public static void main(String[] all) { System.exit(3); } }", "package main\n@\nfunc main() { os.Exit(3) }\nfunc max(a, b int) int { return a }", "@\nint main() { exit(3); }"])]
#[case::as_saved(["\u{feff}# -*- coding: gbk -*- 单词接龙\r\n@", "\u{feff}// 单词接龙\r\n@", "\u{feff}//go:build ignore\r\n\r\n// 单词接龙\r\n@", "\u{feff}// 单词接龙\r\n@"])]
#[case::markers(["from absent import *\n# @lc code=start\n@\n# @lc code=end", "import absent.*;\n// @lc code=start\n@\n// @lc code=end", "package main\nimport . \"example.com/absent\"\n// @lc code=begin\n@\n// @lc code=end", "#include \"absent.h\"\n// @lc code=start\n@\n// @lc code=end"])]
#[ignore = "it needs the language's toolchain"]
fn a_file_is_taken_as_people_keep_it(
    #[values(Python, Java, Go, Cpp)] language: Language,
    #[case] around: [&str; 4],
) {
    let source =
        around[language as usize].replace("@lc", "%lc").replace('@', &language.solution("counts"));
    language
        .judge(&source.replace("%lc", "@lc"), "run 127 FILE --cases one.json")
        .gives(0, &["AC  127"]);
}

#[rstest]
#[case::renamed(Java, "class Solution", "public final class WordLadder", 0, "AC  127")]
#[case::import_in_a_string(
    Go,
    "// FIRST",
    "fmt.Println(\"fmt\", \"fmt.Print\", debug.SetGCPercent(99))",
    0,
    "AC  127"
)]
#[case::unused_alias(
    Go,
    "func ladderLength",
    "import str \"strings\"\nfunc ladderLength",
    0,
    "AC  127"
)]
#[case::named_like_a_package(Go, "// FIRST", "list := offers{}; _ = list.Len()", 0, "AC  127")]
#[case::typo(Go, "// FIRST", "_ = maxLen; _ = max", 1, "undefined: maxLen")]
#[case::typo(Java, "// FIRST", "new Pair<>(1, 2).getFirst();", 1, "cannot find symbol")]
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
#[case::none(
    Python,
    "return search(beginWord",
    "search(beginWord",
    1,
    "it returned None, which is the wrong type"
)]
#[case::no_return(
    Cpp,
    "return search(beginWord",
    "search(beginWord",
    1,
    "without returning a value at mine.cpp"
)]
#[ignore = "it needs the language's toolchain"]
fn what_is_particular_to_one_language(
    #[case] language: Language,
    #[case] old: &str,
    #[case] new: &str,
    #[case] code: i32,
    #[case] phrase: &str,
) {
    language
        .judge(&language.solution("counts").replace(old, new), "run 127 FILE --cases one.json")
        .gives(code, &[phrase]);
}

#[rstest]
#[ignore = "it needs the language's toolchain"]
fn prints_are_shown_and_change_nothing(#[values(Python, Java, Go, Cpp)] language: Language) {
    let prints = [
        "print('at', steps)",
        "System.out.print(\"at \"); System.out.println(steps);",
        "fmt.Println(\"at\", steps)",
        "printf(\"at \"); cout << steps.size() << endl;",
    ];
    let source = language.with("EACH", prints[language as usize]);
    language.judge(&source, "run 127 FILE --time-limit 10").gives(0, &["AC  127"]);
    language.judge(&source, "try 127 FILE one.json").gives(0, &["printed   at "]);
}

#[rstest]
#[ignore = "it needs the language's toolchain"]
fn a_mistake_is_named_in_any_language(#[values(Python, Java, Go, Cpp)] language: Language) {
    let source = language
        .solution("counts")
        .replace("'z'", "'y'")
        .replace("ascii_lowercase))", "ascii_lowercase[:25]))");
    language
        .judge(&source, "run 127 FILE --time-limit 30")
        .gives(1, &["Likely cause (short-alphabet)"]);
    let stressed = language.judge(&source, "stress 127 FILE --seed 1 --duration 120 --json");
    assert_eq!(stressed.result()["pitfall"], "short-alphabet");
}

#[rstest]
#[ignore = "it needs the language's toolchain"]
fn bench_checks_the_answers(#[values(Python, Java, Go, Cpp)] language: Language) {
    let wrong = ["return -9", "if (true) return -9;", "return -9", "return -9;"];
    let source = language.with("FIRST", wrong[language as usize]);
    language.judge(&source, "bench 127 FILE").gives(1, &["WA  127"]);
}

#[rstest]
#[ignore = "it needs the language's toolchain"]
fn a_recursion_five_thousand_words_deep_works(#[values(Python, Java, Go, Cpp)] language: Language) {
    let case = fs::read(checkout().join("cases/p127-word-ladder/longest-chain.json")).unwrap();
    let case = String::from_utf8(case).unwrap().replace("5001", "null");
    let desk = Desk::with(&language.file(), language.solution("one")).and("deep.json", case);
    desk.run(&format!("run 17.22 {} --cases deep.json --time-limit 30", language.file()))
        .gives(0, &["AC  17.22"]);
}

#[rstest]
#[ignore = "it needs the language's toolchain"]
fn a_new_attempt_builds_and_is_recognised(
    #[values(Python, Java, Go, Cpp)] language: Language,
    #[values("lint121", "433")] problem: &str,
) {
    let desk = Desk::new();
    desk.run(&format!("new {problem} --lang {}", language.name())).gives(0, &[]);
    desk.run(&format!("run attempt-{problem}.{}", language.extension()))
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
#[case(Cpp, "CXX", "Install g++", "unordered_set<string>& dict)")]
fn with_no_toolchain_there_is_advice_and_a_signature(
    #[case] language: Language,
    #[case] variable: &str,
    #[case] advice: &str,
    #[case] signature: &str,
) {
    let desk = Desk::with(&language.file(), language.solution("counts"));
    let mut run = desk.command(&format!("run 127 {}", language.file()));
    Ran::of(run.env(variable, desk.path("absent")), "").gives(2, &[advice, variable]);
    desk.run(&format!("show lint121 --lang {}", language.name())).gives(0, &[signature]);
}

#[cfg(unix)]
#[test]
fn a_toolchain_that_is_too_old_is_refused() {
    use std::os::unix::fs::PermissionsExt;
    let desk = Desk::with("mine.py", "").and("python", "#!/bin/sh\necho 2.7.18\n");
    fs::set_permissions(desk.path("python"), fs::Permissions::from_mode(0o755)).unwrap();
    Ran::of(desk.command("run 127 mine.py").env("PYTHON", "./python"), "")
        .gives(2, &["too old: 2.7.18", "Install Python"]);
}

#[cfg(target_os = "linux")]
#[rstest]
#[case::no_room_for_the_sanitizer(Cpp, "ulimit -d 5000000", "runs without it")]
#[case::plain_locale(Java, "export LC_ALL=C JUDGE_CACHE_DIR=缓存", "AC  127")]
#[ignore = "it needs the language's toolchain"]
fn a_right_file_is_accepted_on_an_odd_machine(
    #[case] language: Language,
    #[case] oddity: &str,
    #[case] phrase: &str,
) {
    let desk = Desk::with(&language.file(), language.solution("counts")).and("one.json", ONE_CASE);
    desk.run_after(oddity, &format!("run 127 {} --cases one.json", language.file()))
        .gives(0, &[phrase]);
}
