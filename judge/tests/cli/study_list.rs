//! The study list: its verdicts, which problem a file is for, and the daily loop.

use std::fs;
use std::path::PathBuf;

use rstest::rstest;
use serde_json::json;

use crate::workspace::{Workspace, checkout, line_of};

/// For 121. It sells on the day that it buys, or later.
const ONE_TRADE: &str = "impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let (mut cheapest, mut best) = (prices[0], 0);
        for price in prices {
            cheapest = cheapest.min(price);
            best = best.max(price - cheapest);
        }
        best
    }
}";
/// For 122, which is not listed.
const MANY_TRADES: &str = "impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        prices.windows(2).map(|days| (days[1] - days[0]).max(0)).sum()
    }
}";
/// One trade gives this answer, and two give more.
const ONLY_121: &str = "// Input: prices = [1,3,0,0,3]\n// Output: 3\n";

fn model_answer(folder: &str, extension: &str) -> String {
    let file = format!("problems/study-list/{folder}/solution.{extension}");
    fs::read_to_string(checkout().join(file)).unwrap()
}

#[test]
fn an_attempt_is_written_judged_and_recorded() {
    let workspace = Workspace::new();
    workspace.run("new 121").gives(0, &["attempt-121.rs"]);
    let attempt = workspace.read("attempt-121.rs");
    let comment = &attempt[..attempt.find("impl Solution").unwrap()];

    let wrong = ONE_TRADE.replace("(prices[0], 0)", "(0, 0)");
    let workspace = workspace.and("attempt-121.rs", format!("{comment}{wrong}"));
    let result = workspace.run("run attempt --json").result();
    assert_eq!(json!([result["problem"], result["verdict"]]), json!(["121", "WA"]));
    assert_eq!(result["failure"]["smallest"]["input"], json!({"prices": [1]}));
    workspace.run("next").gives(0, &["Finish 121"]);

    let workspace = workspace.and("attempt-121.rs", format!("{comment}{ONE_TRADE}"));
    workspace.run("run attempt-121.rs").gives(0, &["AC  121", "generated inputs", "--solution"]);
    workspace.run("next").gives(0, &["Start 3 ", "Sliding Window"]);
    workspace.run("progress").gives(0, &["Sliding Window", "1 of 6", "in 3 days"]);
}

#[rstest]
#[case::by_its_examples("mine.rs", ONLY_121, 0, "AC  121")]
#[case::by_a_plug_in("mine.rs", "// @lc app=leetcode id=121 lang=rust\n", 0, "AC  121")]
#[case::by_its_name("0121-stock.rs", "", 0, "AC  121")]
#[case::two_problems_fit("mine.rs", "", 2, "judge run 309 mine.rs")]
#[case::a_plug_in_names_another(
    "mine.rs",
    "// @lc app=leetcode id=122 lang=rust\n",
    2,
    "no examples"
)]
fn a_file_with_no_number_is_recognised(
    #[case] name: &str,
    #[case] comment: &str,
    #[case] code: i32,
    #[case] phrase: &str,
) {
    Workspace::with(name, format!("{comment}{ONE_TRADE}"))
        .run(&format!("run {name}"))
        .gives(code, &[phrase]);
}

#[rstest]
#[case::another_answer("[1,3,1,3]", 4, "", 0, "PASS")]
#[case::an_illegal_input("[-1,3]", 4, "", 0, "PASS")]
#[case::other_constraints(
    "[5000,5002]",
    2,
    "Constraints:\n// 1 <= prices.length <= 300",
    0,
    "If this is 121"
)]
#[case::nothing_tells("[5000,5002]", 2, "", 2, "same method (122, 123)")]
fn a_right_solution_to_another_problem_is_not_rejected(
    #[case] prices: &str,
    #[case] answer: i32,
    #[case] more: &str,
    #[case] code: i32,
    #[case] phrase: &str,
) {
    let source =
        format!("// Input: prices = {prices}\n// Output: {answer}\n// {more}\n{MANY_TRADES}");
    Workspace::with("mine.rs", source).run("run mine.rs").gives(code, &[phrase]);
}

#[test]
fn the_number_121_is_lintcodes_only_with_its_method() {
    let ladders = Workspace::new().run("show lint121 --solution").out;
    Workspace::with("mine.rs", ladders).run("try 121 mine.rs").gives(0, &["AC  lint121"]);
}

#[test]
fn a_files_own_examples_are_run_and_checked() {
    let workspace = Workspace::with("mine.rs", format!("{ONLY_121}{ONE_TRADE}"));
    workspace.run("try 121 mine.rs").gives(0, &["prices = [1,3,0,0,3]"]);
    let workspace =
        workspace.and("mine.rs", format!("{}{ONE_TRADE}", ONLY_121.replace(": 3", ": 5")));
    workspace.run("try 121 mine.rs").gives(2, &["expected is 5, but the right answer is 3"]);
}

#[rstest]
#[case("nums = [3,4], target = 7", 0, "cases/study-list/0001-two-sum/")]
#[case("nums = [3,4], target = 8", 2, "exactly one pair")]
#[case("nums = [3], target = 3", 2, "2 <= nums.length")]
fn only_a_legal_input_becomes_a_case(#[case] input: &str, #[case] code: i32, #[case] phrase: &str) {
    Workspace::new().paste("add 1", input).gives(code, &[phrase]);
}

#[rstest]
#[case("125", r#"s = "../a/b: c*""#, "/s-abc.json")]
#[case("20", r#"s = "([])""#, "/s-of-4-signs.json")]
#[case("72", r#"word1 = "", word2 = "ab""#, "/to-ab.json")]
fn a_string_makes_a_safe_name_for_its_case(
    #[case] problem: &str,
    #[case] input: &str,
    #[case] name: &str,
) {
    Workspace::new().paste(&format!("add {problem}"), input).gives(0, &[name]);
}

#[rstest]
#[case("list", 0, "200       Medium  Number of Islands")]
#[case("show 200 --lang java", 0, "public int numIslands(char[][] grid)")]
#[case("show 岛屿数量 --hint 2", 0, "Hint 2 of 2")]
#[case("show 200 --solution --lang go", 0, "def numIslands")]
#[case("show gene", 0, "433 Minimum Genetic Mutation")]
#[case("explain 200 statement-example-1", 2, "only for the nine")]
#[case("next", 0, "Start 433")]
fn a_command_knows_the_list(#[case] command: &str, #[case] code: i32, #[case] phrase: &str) {
    Workspace::new().run(command).gives(code, &[phrase]);
}

#[test]
fn an_attempt_at_problem_2_is_not_a_second_attempt_at_another() {
    let workspace = Workspace::with("problems/p127-word-ladder/tests/cases.rs", "");
    workspace.run("new 2").gives(0, &["attempt-2.rs"]);
    workspace.run("run 127 attempt-2").gives(2, &["attempt-2"]);
}

#[rstest]
#[ignore = "it needs Python"]
fn the_answer_in_python_agrees_with_the_one_in_rust(
    #[files("../problems/study-list/*/solution.py")] file: PathBuf,
) {
    let number = file.parent().unwrap().file_name().unwrap().to_str().unwrap()[..4].to_owned();
    let workspace = Workspace::with("mine.py", fs::read(&file).unwrap());
    let outcome = workspace.run(&format!("run {number} mine.py"));
    assert!(!outcome.gives(0, &["AC"]).err.contains("warning"), "{outcome:?}");
    assert!(!workspace.record().exists());
}

#[test]
#[ignore = "it needs Python"]
fn a_brute_force_that_leetcode_accepts_gets_a_warning() {
    let source = "class Solution:\n def twoSum(self, nums, target):\n  return next([i, j] \
        for i in range(len(nums)) for j in range(i) if nums[i] + nums[j] == target)";
    Workspace::with("mine.py", source)
        .run("run 1 mine.py --time-limit 60")
        .gives(0, &["AC", "ask for O(n) time"]);
}

#[test]
#[ignore = "it needs Python"]
fn one_that_it_rejects_is_too_slow() {
    let source = "class Solution:\n def containsDuplicate(self, nums):\n  return any(\
        nums[i] == nums[j] for i in range(len(nums)) for j in range(i))";
    let outcome = Workspace::with("mine.py", source).run("run 217 mine.py --time-limit 2");
    outcome.gives(1, &["TLE", "right on the small inputs", "Aim for O(n) time", "--hint"]);
}

#[test]
#[ignore = "it needs Python"]
fn every_command_works_on_a_draft() {
    let right = model_answer("0128-longest-consecutive-sequence", "py");
    let draft = right.replace("end - start)", "end - start - 1)");
    let workspace = Workspace::with("class/ann.py", &draft).and("class/bo.py", &right);
    let line = format!("Look at line {}", line_of(&draft, "end - start - 1"));
    workspace.run("locate class/ann.py").gives(1, &[&line]);
    workspace.run("trace class/ann.py").gives(1, &["nums = [0]", "end = 1"]);
    workspace.run("stress class/ann.py --save").gives(1, &["cases/study-list/0128-"]);
    workspace.run("try class/bo.py large-descending").gives(0, &["100,000 items"]);
    workspace.run("bench class/bo.py").gives(0, &["the model answer, in Python"]);
    workspace.run("run 128 class").gives(1, &["ann.py  WA", "bo.py   AC"]);
}

#[rstest]
#[case("        node.next = copy.next\n", 0, "AC")]
#[case("", 1, "the original list has changed")]
#[ignore = "it needs Python"]
fn a_copy_must_leave_the_original_as_it_was(
    #[case] restoring: &str,
    #[case] code: i32,
    #[case] phrase: &str,
) {
    let source = format!(
        "def nodes(node):
    return [node] + nodes(node.next) if node else []
class Solution:
  def copyRandomList(self, head):
    for node in nodes(head):
        node.next = Node(node.val, node.next)
    woven = nodes(head)
    for node, copy in zip(woven[::2], woven[1::2]):
        copy.random = node.random and node.random.next
    for node, copy in zip(woven[::2], woven[1::2]):
{restoring}        copy.next = copy.next and copy.next.next
    return head and woven[1]"
    );
    Workspace::with("mine.py", source).run("run 138 mine.py").gives(code, &[phrase]);
}
