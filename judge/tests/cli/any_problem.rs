//! Files for problems that the judge does not know.

use std::fs;
use std::path::{Path, PathBuf};

use rstest::rstest;
use serde_json::json;

use crate::workspace::{Outcome, Workspace};

/// Many samples are for problems of the study list, and the word `other` hides that.
fn judge(command: &str, sample: &Path) -> Outcome {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/any_problem").join(sample);
    let name = file.file_name().unwrap().to_str().unwrap();
    Workspace::with(name, fs::read(&file).unwrap())
        .run(&command.replace("FILE", &format!("other {name}")))
}

/// A Rust file with this comment, whose method takes `n` and has this body.
fn counting(comment: &str, body: &str) -> Workspace {
    let method = format!("pub fn count(n: i32) -> Vec<i32> {{\n{body}\n}}");
    Workspace::with("mine.rs", format!("/*\n{comment}\n*/\nimpl Solution {{\n{method}\n}}"))
}

const EXAMPLE: &str = "Input: n = 2\nOutput: [0,1]";
const RIGHT: &str = "(0..n).collect()";
const REVERSED: &str = "(0..n).rev().collect()";

#[test]
fn a_pass_claims_only_the_examples_and_is_not_recorded() {
    let workspace = counting(EXAMPLE, RIGHT);
    workspace.run("run 9999 mine.rs").gives(
        0,
        &["PASS  count · mine.rs · passed your 1 example\n", "LeetCode has many more tests"],
    );
    let result = workspace.run("run mine.rs --json").result();
    assert_eq!(
        json!([result["problem"], result["verdict"], result["generated"]]),
        json!(["count", "AC", 0])
    );
    workspace.run("try mine.rs n=3").gives(0, &["got       [0,1,2]", "no expected answer"]);
    assert!(!workspace.record().exists());
}

#[rstest]
#[case::order("", REVERSED, 1, "only the order differs")]
#[case::any_order("Return them in any order.", REVERSED, 0, "ignored the order")]
#[case::any_order_allows_no_other_items("Return them in any order.", "vec![0, 0]", 1, "WA")]
#[case::any_answer("If there are several, return any of them.", "vec![n]", 2, "cannot tell")]
#[case::panic("", "vec![[1][n as usize]]", 1, "mine.rs:8")]
#[case::endless("", "loop {\nstd::hint::black_box(n);\n}", 1, "repeating line 8")]
#[case::unclosed("", "for _ in 0..n {", 1, "unclosed delimiter")]
fn the_verdict_says_only_what_is_known(
    #[case] statement: &str,
    #[case] body: &str,
    #[case] code: i32,
    #[case] phrase: &str,
) {
    counting(&format!("{statement}\n{EXAMPLE}"), body)
        .run("run mine.rs --time-limit 0.3")
        .gives(code, &[phrase]);
}

#[rstest]
#[case("", "Input: nums = [2,7,11]")]
#[case("Input: n = \"2\"\nOutput: []", "line 2: n is \"2\", but must be a whole number")]
#[case("Input: n = 2\nOutput: true", "must be a list")]
fn examples_that_do_not_fit_are_not_the_files_fault(#[case] comment: &str, #[case] phrase: &str) {
    counting(comment, RIGHT).run("run mine.rs").gives(2, &[phrase]);
}

#[test]
fn an_argument_that_is_only_rebound_did_not_change() {
    let comment = "// Return it in any order.\n// Input: nums = [1,2]\n// Output: [2,1]";
    let method = "pub fn flip(nums: &mut Vec<i32>) { let nums = [nums[1], nums[0]]; }";
    let outcome = Workspace::with("mine.rs", format!("{comment}\nimpl Solution {{ {method} }}"))
        .run("run mine.rs");
    assert!(!outcome.gives(1, &["nums did not change"]).out.contains("order"));
}

#[test]
fn leetgos_cases_are_run() {
    let workspace = counting(EXAMPLE, "vec![0, 1]");
    let cases = "input:\n2\noutput:\n[0,1]\n\ninput:\n3\noutput:\n[0,1,2]\n\ninput:\n4\noutput:\n";
    fs::write(workspace.path("testcases.txt"), cases).unwrap();
    workspace.run("run mine.rs").gives(1, &["testcases.txt", "n = 3", "trace mine.rs example-2"]);
    // Beside another solution, they may be for another problem.
    fs::write(workspace.path("other.rs"), "").unwrap();
    workspace.run("run mine.rs").gives(0, &["your 1 example"]);
}

#[rstest]
fn a_number_alone_does_not_make_a_file_built_in(
    #[values("120", "1722")] number: &str,
    #[values("run NUMBER.rs", "run NUMBER NUMBER.rs")] command: &str,
) {
    let source = "impl Solution { pub fn most_profit(prices: Vec<i32>) -> i32 { 0 } }";
    Workspace::with(&format!("{number}.rs"), source)
        .run(&command.replace("NUMBER", number))
        .gives(2, &["most_profit is not one of the judge's own problems"]);
}

#[test]
fn examples_in_another_encoding_are_explained() {
    let source = b"// \xCA\xE4\xC8\xEB: n = 1\nimpl Solution { pub fn same(n: i32) -> i32 { n } }";
    Workspace::with("mine.rs", source).run("run mine.rs").gives(2, &["line 1", "GBK"]);
}

#[rstest]
#[case("js", "// Input: n = 9007199254740993\nvar same = n => n;", 2, "exact only up to 2^53")]
#[case(
    "py",
    "# Input: n = 2\n# Output: 4\ndef f(n: int) -> int: return n**100",
    1,
    "fit in 64 bits"
)]
#[ignore = "it needs the language's toolchain"]
fn a_number_that_is_too_large_is_called_so(
    #[case] extension: &str,
    #[case] source: &str,
    #[case] code: i32,
    #[case] phrase: &str,
) {
    let name = format!("mine.{extension}");
    Workspace::with(&name, source).run(&format!("run {name}")).gives(code, &[phrase]);
}

#[rstest]
fn some_commands_need_an_oracle(
    #[values("locate mine.rs", "stress 995 mine.rs", "explain 995", "bench 995 mine.rs")]
    command: &str,
) {
    counting(EXAMPLE, RIGHT).run(command).gives(2, &["needs one of the judge's own problems"]);
}

#[rstest]
#[case("133.java", "Copy the comment that defines it")]
#[case("190.cpp", "the type `uint32_t`")]
#[case("278.py", "no parameter \"bad\"")]
#[case("284.cpp", "extends LeetCode's class Iterator")]
#[case("284.java", "the type `Iterator<Integer>`")]
fn what_is_not_supported_is_refused(#[case] name: &str, #[case] reason: &str) {
    judge("run FILE", &Path::new("refused").join(name)).gives(2, &[reason]);
}

#[rstest]
#[ignore = "it needs the language's toolchain"]
fn a_right_file_passes_and_is_traced_whole(#[files("tests/any_problem/right/*")] file: PathBuf) {
    let outcome = judge("trace FILE --json", &file);
    let result = outcome.gives(0, &[]).result();
    assert_eq!(json!([result["verdict"], result["trace"]["left_out"]]), json!(["AC", []]));
    assert!(!outcome.err.contains("another result"), "{outcome:?}");
}

#[test]
#[ignore = "it needs Python"]
fn another_valid_answer_is_skipped() {
    judge("run FILE", "undecided.py".as_ref()).gives(2, &["SKIP", "\"cdc\"", "\"dcd\""]);
}

#[rstest]
#[case("104.py", "root = TreeNode[20,15,7]")]
#[case("11.go", "line 8: l++")]
#[case("1143.java", "dp[3][2] = 1")]
#[case("133.py", "the node with 2 in your answer is a node of the input")]
#[case("146.py", "call 6: get(5) returned 50, but must return -1")]
#[case("206.js", "returns ListNode[3,2,1,back to 2]")]
#[case("3.py", "left = 1")]
#[case("322.ts", "dp[0] = 0")]
#[case("543.rs", "returns 0")]
#[case("704.cpp", "repeating line 7")]
#[case("78.py", "out = [[1], [1]]")]
#[case("876.cpp", "fast = ListNode[3]")]
#[ignore = "it needs the language's toolchain"]
fn a_trace_shows_the_bug(#[case] name: &str, #[case] row: &str) {
    judge("trace FILE --time-limit 0.5", &Path::new("wrong").join(name)).gives(1, &[row]);
}

#[rstest]
#[case("py", "class Solution:\n  def same(self, root: TreeNode) -> TreeNode: return root")]
#[case("ts", "function same(root: TreeNode): TreeNode { return root; }")]
#[case("java", "class Solution { TreeNode same(TreeNode root) { return root; } }")]
#[case("go", "func same(root *TreeNode) *TreeNode { return root }")]
#[case("cpp", "struct Solution { TreeNode* same(TreeNode* root) { return root; } };")]
#[case(
    "rs",
    "type Tree = Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>;\nimpl Solution { pub fn same(root: Tree) -> Tree { root } }"
)]
#[ignore = "it needs the language's toolchain"]
fn a_very_deep_tree_comes_back_whole(#[case] extension: &str, #[case] code: &str) {
    let (tree, mark) =
        (format!("[1{}]", ",null,1".repeat(99_999)), if extension == "py" { "#" } else { "//" });
    let name = format!("mine.{extension}");
    let source = format!("{mark} Input: root = {tree}\n{mark} Output: {tree}\n{code}\n");
    Workspace::with(&name, source).run(&format!("run {name}")).gives(0, &["PASS  same"]);
}
