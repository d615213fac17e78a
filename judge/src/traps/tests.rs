use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use judge_core::problem::{self, Problem};
use rstest::rstest;

use super::{Clue, Finding, Trap};
use crate::any_problem;
use crate::language::{LANGUAGES, Language};
use crate::regex::{pattern, whole};

fn traps_in(file: &Path, problem: Option<&'static Problem>) -> Vec<Finding> {
    let (language, source) = (Language::of(file), fs::read_to_string(file).unwrap());
    let problem = problem.unwrap_or_else(|| any_problem::read(language, "", &source).unwrap().0);
    super::find(language, &problem.signature, &source)
}

fn traps_in_text(name: &str, source: &str) -> Vec<Finding> {
    super::find(Language::of(Path::new(name)), &problem::find("127").unwrap().signature, source)
}

fn listed(findings: Vec<Finding>) -> String {
    Vec::from_iter(findings.iter().map(|own| format!("{} {}", own.line, own.id))).join(", ")
}

fn problem_of(file: &Path) -> Option<&'static Problem> {
    problem::find(file.file_name()?.to_str()?.split('-').next()?).ok()
}

#[test]
fn every_pattern_is_valid() {
    fn check(clue: &Clue) {
        use Clue::*;
        match clue {
            Is(_, own)
            | Declared(_, own)
            | InStatement(own)
            | InLoop(own)
            | InOutermostLoop(own)
            | InFile(own) => drop(pattern(own)),
            Not(inner) => check(inner),
            Any(inner) => inner.iter().for_each(check),
            Node(_) | Named(..) => {}
        }
    }
    for trap in LANGUAGES.iter().flat_map(|language| super::all(language)) {
        let groups = whole(trap.pattern).captures_len();
        assert!(
            (groups..10)
                .all(|number| !format!("{}{}", trap.problem, trap.fix)
                    .contains(&format!("${number}"))),
            "{}",
            trap.id
        );
        trap.clues.iter().for_each(check);
    }
}

#[rstest]
fn a_model_answer_has_no_trap(
    #[files("../problems/*/answers/*")]
    #[files("../problems/*/src/*.rs")]
    file: PathBuf,
) {
    let package = file.ancestors().nth(2).unwrap().file_name().unwrap().to_str().unwrap();
    assert_eq!(traps_in(&file, problem::find(package).ok()).first().map(|own| &own.message), None);
}

#[rstest]
fn a_right_file_has_no_trap(
    #[files("tests/styles/*")]
    #[files("tests/any_problem/right/*")]
    file: PathBuf,
) {
    assert_eq!(traps_in(&file, problem_of(&file)).first().map(|own| &own.message), None);
}

#[rstest]
#[case("17.22-n.java", "11 position-left-out, 16 path-not-reversed")]
#[case("1091-b.py", "7 shared-rows, 15 no-lower-bound")]
#[case("126-c.py", "18 stored-without-copy, 23 returns-none")]
#[case("127-a.py", "5 text-as-collection, 13 alphabet-end")]
#[case("433-e.py", "11 replaces-every-letter")]
#[case("127-g.js", "10 in-tests-keys")]
#[case("1091-h.js", "9 array-as-key")]
#[case("433-i.js", "10 for-in-gives-keys, 12 alias-for-copy")]
#[case("752-j.ts", "7 bound-reread, 10 negative-remainder")]
#[case("815-k.ts", "4 list-overwritten")]
#[case("127-l.java", "9 same-object, 13 letter-not-restored")]
#[case("433-m.java", "16 never-marked")]
#[case("127-o.cpp", "9 bound-reread, 15 alphabet-end")]
#[case("1091-p.cpp", "6 direction-twice")]
#[case("815-r.go", "5 range-gives-index")]
#[case("1091-s.rs", "10 range-one-short")]
#[case("127-t.rs", "7 stack-for-queue, 10 alphabet-end")]
fn the_traps_of_a_draft_are_found(#[case] name: &str, #[case] expected: &str) {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/drafts/first").join(name);
    assert_eq!(listed(traps_in(&file, problem_of(&file))), expected);
}

#[rstest]
#[case("f.cpp", "void f(){\nfor(char c='a';c<'z';c++){}}", "2 alphabet-end")]
#[case("f.py", "def f(w,i,c):\n  return w[:i]+c+w[i:]", "2 letter-is-inserted")]
#[case("f.js", "function f(n){/* two\nlines */\nn=+ 1;}", "3 sign-after-equals")]
#[case("f.js", "function f(n){\n// n =+ 1;\nn=-1;}", "")]
fn spaces_and_comments_do_not_matter(
    #[case] name: &str,
    #[case] source: &str,
    #[case] expected: &str,
) {
    assert_eq!(listed(traps_in_text(name, source)), expected);
}

/// A pattern with a slip in it would never match, and nothing else would notice.
#[test]
fn every_trap_is_found_in_a_sample() {
    let key = |trap: &Trap| (trap.id, trap.pattern, trap.problem);
    let mut unseen = BTreeSet::from_iter(LANGUAGES.iter().flat_map(|own| super::all(own)).map(key));
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    let folders = ["drafts/first", "drafts/second", "drafts/third", "traps"];
    for entry in folders.iter().flat_map(|folder| fs::read_dir(tests.join(folder)).unwrap()) {
        let file = entry.unwrap().path();
        let signature = &problem_of(&file).unwrap().signature;
        // A file in `traps` has many short samples, with two empty lines between them.
        for sample in fs::read_to_string(&file).unwrap().split("\n\n\n") {
            for (trap, _) in super::first_of_each(Language::of(&file), signature, sample) {
                unseen.remove(&key(trap));
            }
        }
    }
    assert!(unseen.is_empty(), "{unseen:#?}");
}

#[rstest]
#[case("void fill(vector<vector<int>> grid) { grid[r][c] = 0; }", "1 passed-by-value")]
#[case("void fill(vector<vector<int>> grid) { grid[r][c] = 0; all.push_back(grid); }", "")]
fn a_grid_that_is_passed_by_value_is_a_trap_unless_the_copy_is_kept(
    #[case] source: &str,
    #[case] expected: &str,
) {
    assert_eq!(listed(traps_in_text("f.cpp", source)), expected);
}
