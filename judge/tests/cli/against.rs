//! Hidden tests for another problem: inputs from its constraints, and `--against`.

use rstest::rstest;
use serde_json::json;

use crate::workspace::Workspace;

const EXAMPLE: &str = "Input: nums = [3,9,4]\nOutput: 9";
const CONSTRAINTS: &str = "Constraints:\n1 <= nums.length <= 10^5\n-1000 <= nums[i] <= 1000";
const RIGHT: &str = "nums.into_iter().max().unwrap()";
const STARTS_AT_ZERO: &str = "nums.into_iter().fold(0, i32::max)";
const QUADRATIC: &str = "let rank = |one: &i32| nums.iter().filter(|&other| std::hint::black_box(other < one)).count();\n\
    nums.iter().copied().max_by_key(rank).unwrap()";

fn method(body: &str) -> String {
    format!("impl Solution {{\npub fn largest(nums: Vec<i32>) -> i32 {{\n{body}\n}}\n}}\n")
}

fn files(constraints: &str, mine: &str, reference: &str) -> Workspace {
    Workspace::with("mine.rs", format!("/*\n{EXAMPLE}\n{constraints}\n*/\n{}", method(mine)))
        .and("brute.rs", method(reference))
}

#[rstest]
#[case::run("run")]
#[case::stress("stress")]
#[case::trace("trace")]
fn a_hidden_bug_is_shown_on_the_smallest_input(#[case] command: &str) {
    files(CONSTRAINTS, STARTS_AT_ZERO, RIGHT)
        .run(&format!("{command} mine.rs --against brute.rs"))
        .gives(1, &["WA", "nums = [-1]\n", "expected  -1"]);
}

#[test]
fn a_long_bound_is_not_joined_to_the_next_line() {
    let constraints =
        "Constraints:\n1 <= nums.length <= 10000 * 10000 / 1000\n-1000 <= nums[i] <= 1000";
    files(constraints, STARTS_AT_ZERO, RIGHT)
        .run("run mine.rs --against brute.rs")
        .gives(1, &["nums = [-1]\n"]);
}

#[test]
fn a_crash_is_no_warning_if_the_prose_promises_more() {
    let promise = "You may assume that there are two items.";
    let source = format!("/*\n{promise}\n{EXAMPLE}\n{CONSTRAINTS}\n*/\n{}", method("nums[1]"));
    let outcome = Workspace::with("mine.rs", source).run("run mine.rs");
    outcome.gives(0, &["PASS", promise]);
    assert!(!outcome.err.contains("warning"), "{outcome:?}");
}

#[test]
fn json_has_the_generated_input_and_its_seed() {
    let outcome =
        files(CONSTRAINTS, STARTS_AT_ZERO, RIGHT).run("run mine.rs --against brute.rs --json");
    let result = outcome.gives(1, &["add an assert for that rule to brute.rs"]).result();
    assert_eq!(result["counterexample"], json!({ "input": { "nums": [-1] }, "expected": -1 }));
    assert!(result["generated"].as_u64() > Some(0) && result["seed"] == 1, "{result}");
}

#[test]
fn the_reference_answers_an_input_that_is_typed() {
    files("", STARTS_AT_ZERO, RIGHT)
        .run("try mine.rs nums=[-5] --against brute.rs")
        .gives(1, &["expected  -5"]);
}

#[test]
fn an_assert_in_the_reference_states_a_promise() {
    let reference = format!("assert!(nums.iter().any(|&own| own >= 0));\n{RIGHT}");
    let workspace = files(CONSTRAINTS, STARTS_AT_ZERO, &reference);
    let outcome = workspace.run("run mine.rs --against brute.rs");
    outcome.gives(0, &["AC  largest", "compared with brute.rs on"]);
    assert!(!outcome.err.contains("warning") && !workspace.record().exists(), "{outcome:?}");
}

#[test]
fn different_answers_are_no_verdict_if_several_are_allowed() {
    let statement = format!("{CONSTRAINTS}\nIf there are several answers, return any of them.");
    files(&statement, STARTS_AT_ZERO, RIGHT)
        .run("run mine.rs --against brute.rs")
        .gives(2, &["SKIP", "the answers differ"]);
}

#[rstest]
#[case::no_constraints("", RIGHT, "Paste the statement's Constraints")]
#[case::contradiction("Constraints:\n5 <= nums.length <= 2", RIGHT, "5 <= nums.length <= 2")]
#[case::wrong_reference(
    CONSTRAINTS,
    "nums[0]",
    "the reference brute.rs fails example-1: it answers 3"
)]
#[case::broken_reference(CONSTRAINTS, "nums", "the reference brute.rs cannot be used")]
#[case::endless_reference(CONSTRAINTS, "loop { std::hint::black_box(&nums); }", "did not finish")]
#[case::refusing_reference(CONSTRAINTS, "assert_eq!(nums, [3, 9, 4]); 9", "answered none of")]
fn what_cannot_be_compared_is_not_the_files_fault(
    #[case] constraints: &str,
    #[case] reference: &str,
    #[case] phrase: &str,
) {
    files(constraints, RIGHT, reference).run("run mine.rs --against brute.rs").gives(2, &[phrase]);
}

#[rstest]
#[case::crash(CONSTRAINTS, "nums[1]", "crashed on nums = [0]")]
#[case::slow(
    "Constraints:\n1 <= nums.length <= 10^6\n0 <= nums[i] <= 1000",
    QUADRATIC,
    "your code would take"
)]
#[case::unknown_line(
    "Constraints:\n1 <= nums.length <= 9\nnums is a mountain.",
    "nums[1]",
    "may break it: nums is a mountain."
)]
#[case::no_constraints("", RIGHT, "paste the statement's Constraints")]
fn without_a_reference_the_judge_only_warns(
    #[case] constraints: &str,
    #[case] mine: &str,
    #[case] phrase: &str,
) {
    files(constraints, mine, RIGHT).run("run mine.rs").gives(0, &["PASS", phrase, "--against"]);
}

#[test]
fn the_faulty_line_is_located() {
    let mine = "let mut best = nums[0];\nfor at in 2..nums.len() {\nbest = best.max(nums[at]);\n}\nbest.max(nums[nums.len() - 1])";
    let source = format!("/*\nInput: nums = [9]\nOutput: 9\n{CONSTRAINTS}\n*/\n{}", method(mine));
    let workspace = Workspace::with("mine.rs", &source).and("brute.rs", method(RIGHT));
    let result = workspace.run("locate mine.rs --against brute.rs --json").result();
    assert_eq!(
        result["suspects"][0]["line"],
        crate::workspace::line_of(&source, "for at"),
        "{result}"
    );
}

#[rstest]
#[case(
    "py",
    "class Solution:\n    def largest(self, nums):\n        assert max(nums) >= 0\n        return max(nums)"
)]
#[case(
    "java",
    "class Solution { int largest(int[] nums) { int best = Arrays.stream(nums).max().getAsInt(); assert best >= 0; return best; } }"
)]
#[case(
    "go",
    "func largest(nums []int) int { if slices.Max(nums) < 0 { panic(0) }; return slices.Max(nums) }"
)]
#[case(
    "cpp",
    "struct Solution { int largest(vector<int>& nums) { int best = *max_element(nums.begin(), nums.end()); assert(best >= 0); return best; } };"
)]
#[case(
    "js",
    "function largest(nums) { if (Math.max(...nums) < 0) throw 0; return Math.max(...nums); }"
)]
#[case(
    "ts",
    "function largest(nums: number[]): number { if (Math.max(...nums) < 0) throw 0; return Math.max(...nums); }"
)]
#[ignore = "it needs the language's toolchain"]
fn a_reference_in_another_language_can_refuse_an_input(
    #[case] extension: &str,
    #[case] code: &str,
) {
    files(CONSTRAINTS, STARTS_AT_ZERO, RIGHT)
        .and(&format!("other.{extension}"), code)
        .run(&format!("run mine.rs --against other.{extension}"))
        .gives(0, &["AC  largest"]);
}
