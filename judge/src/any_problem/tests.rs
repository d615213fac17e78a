use judge_core::case::{Case, Cases};
use judge_core::problem::{Check, Problem};
use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::{Value, json};

use crate::case_files::paste;
use crate::language::Language;

fn read(name: &str, source: &str) -> Result<(&'static Problem, Vec<Case>), String> {
    let (problem, cases) = super::read(Language::of(name.as_ref()), name, source)
        .map_err(|error| error.to_string())?;
    Ok((problem, good(cases)?))
}

fn good(cases: Cases) -> Result<Vec<Case>, String> {
    cases.errors.into_iter().next().map_or(Ok(cases.good), Err)
}

/// A Python file with this comment, whose method takes `a` and has no types.
fn file(comment: &str) -> String {
    let comment = String::from_iter(comment.lines().map(|line| format!("# {line}\n")));
    comment + "class Solution:\n    def f(self, a):\n        pass\n"
}

/// Each case as its arguments, followed by its answer.
fn values(source: &str) -> Result<Value, String> {
    let flat =
        |case: Case| Value::from_iter(case.instance.input.0.iter().cloned().chain(case.stated));
    Ok(read("a.py", source)?.1.into_iter().map(flat).collect())
}

/// What this answer gets in each example.
fn outcomes(source: &str, answer: Value) -> String {
    let outcome = |case: &Case| match case.instance.check(&answer) {
        Check::Right { .. } => "right",
        Check::Wrong(_) => "wrong",
        Check::CannotTell(_) => "unsure",
    };
    Vec::from_iter(read("a.py", source).unwrap().1.iter().map(outcome)).join(" ")
}

#[rstest]
#[case("You can return the answer in **any\norder**.", "right")]
#[case("Return all the pairs that add up to k in any order.", "right")]
#[case("The pairs may be returned in any order.", "right")]
#[case("Notice that the order of the output does not matter.", "right")]
#[case("你可以按 <strong>任意顺序</strong> 返回答案。", "right")]
#[case("返回所有子集。你可以按 任意顺序 返回", "right")]
#[case("Return the list after you make the swaps in any order.", "unsure")]
#[case("The numbers in each list may be returned in any order.", "unsure")]
#[case("The order does not matter.", "unsure")]
#[case("The cards are dealt in any order. Return them sorted.", "wrong")]
#[case("You may do the tasks in any order", "wrong")]
#[case("你可以按任意顺序执行操作。返回最后的数组。", "wrong")]
#[case("Sort a in-place. You may return in any order.", "wrong")]
#[case("Return the order of the courses, if any.", "wrong")]
#[case("If there are many valid answers, return any of them.", "unsure")]
#[case("return the index to any of the peaks", "unsure")]
#[case("返回 任何一个峰值 所在位置即可", "unsure")]
#[case("You may pick any one of the coins. Any answer within 10^-5 will be accepted.", "wrong")]
#[case("可以选择任意一个元素。返回最大值。", "wrong")]
#[case("return any(x < 0 for x in a)", "wrong")]
fn only_a_sentence_about_the_answer_allows_another(#[case] sentence: &str, #[case] outcome: &str) {
    let source = file(&format!("{sentence}\nInput: a = 2\nOutput: [1,2]"));
    assert_eq!(outcomes(&source, json!([2, 1])), outcome);
}

#[rstest]
#[case("\"ab\"", "\"ba\" is also a valid answer.", "unsure")]
#[case("\"ab\"", "\"ba\" 同样是符合题意的答案。", "unsure")]
#[case("[1,2]", "[0,-10,5] is also accepted:", "unsure")]
#[case("[1,2]", "Another valid order is [2,1]", "unsure")]
#[case("[1,2]", "These lists also are accepted [3,0], [0,3].", "unsure")]
#[case("2", "One possible answer is 2.", "unsure")]
#[case("2", "Index 4 would also be correct.", "unsure")]
#[case("2", "It is \"ab\", of length 2. Note that \"cd\" is also a correct answer.", "wrong")]
#[case("2", "Another correct solution is to remove [3,4], in 2 steps.", "wrong")]
#[case("2", "One possible way is 1 step and then 1 more.", "wrong")]
#[case("[1,2]", "Another possible route is [2,1] but it is longer.", "wrong")]
fn an_explanation_excuses_only_its_own_example(
    #[case] answer: &str,
    #[case] explanation: &str,
    #[case] outcome: &str,
) {
    let source = file(&format!(
        "Input: a = 1\nOutput: {answer}\nExplanation: {explanation}\nInput: a = 2\nOutput: {answer}"
    ));
    assert_eq!(outcomes(&source, json!(999)), format!("{outcome} wrong"));
}

#[test]
fn other_comments_are_not_the_statement() {
    let later =
        "# You may return any answer, in any order.\nprint(f(1))  # Expected: [2,1]\n# Output: 4\n";
    assert_eq!(outcomes(&(file("Input: a = 2\nOutput: [1,2]") + later), json!([2, 1])), "wrong");
}

#[rstest]
#[case("Input: a = 1.\nOutput: 2 (the sum)\nExplantion: 1 + 1", json!([[1, 2]]))]
#[case("Input: a list\nOutput: its sum\nInput: a = 1 # small\nOutput: 2", json!([[1, 2]]))]
#[case("Input: a = 1\nOutput: 2\nExplanation: why\nOutput: 2\nAnswer: 1 + 1", json!([[1, 2]]))]
#[case("Input: a = 1\nOutput: 2\nprint(f(0))  # Expected: 0", json!([[1, 2]]))]
#[case("Wrong Answer\nInput\na =\n1\nUse Testcase\nOutput\n7\nExpected\n2\nInput: a = 3\nOutput: 4", json!([[1, 2], [3, 4]]))]
#[case("Input: a = 1\nOutput: 2\n@lcpr case=start\n1\\n\n@lcpr case=end\n@lcpr case=start\n\"x, y\"\\n\n@lcpr case=end", json!([[1, 2], ["x, y"]]))]
fn examples_are_read(#[case] comment: &str, #[case] expected: Value) {
    assert_eq!(values(&file(comment)), Ok(expected));
}

#[rstest]
#[case("Input: a = 1\nOutput: 2\nImput: a = 3\nOutput: 4", "line 3: `Imput:` is not a label")]
#[case("Input: a = 1\nOuptut: 2", "line 2: `Ouptut:` is not a label")]
#[case("Input: a = 1\nResult: 2", "line 2: f has no parameter \"Result\"")]
#[case(
    "Input: a = 1\nOutput: 2\nGiven a = 3\nOutput: 4",
    "line 4: this answer belongs to no input"
)]
#[case("Given a = 3\nOutput: 4", "line 2: this answer belongs to no input")]
#[case("Input: a = 1\nOutput: 2,500", "line 2: the judge cannot read `,500`")]
#[case("Input: a = 1\nOutput: 2 or 3", "line 2: the judge cannot read `or 3`")]
#[case("Input: a = 1\nOutput: [2]\n[3]", "line 3: `[3]` is a second answer")]
#[case("Input: a = 2,500\nOutput: 1", "line 1: the judge cannot read `500`")]
#[case("Input: a = 10**5", "line 1: the judge cannot read `10**5`")]
#[case("Input: a = [1,2,...,9]", "line 1: the judge cannot read `...,9]`")]
#[case(
    "Input: a = 1\nOutput: 18446744073709551616",
    "line 2: 18446744073709551616 does not fit in 64 bits"
)]
#[case("Time Limit Exceeded\nInput: a = 1\nOutput: 2", "line 3: after a heading")]
fn no_part_of_an_example_is_dropped(#[case] comment: &str, #[case] cause: &str) {
    let error = values(&file(comment)).unwrap_err();
    assert!(error.contains(cause), "{error}");
}

#[rstest]
#[case("a = [0]*50", "`*50`")]
#[case("[0] + [1]", "`+ [1]`")]
#[case("2,500", "`500`")]
fn no_part_of_a_given_input_is_dropped(#[case] input: &str, #[case] rest: &str) {
    let (problem, _) = read("a.py", &file("")).unwrap();
    let error = good(paste::read(problem, "the input", input)).err().unwrap();
    assert!(error.contains(&format!("line 1: the judge cannot read {rest}")), "{error}");
}

const LONG_STATEMENT: &str = r##"Every guest has a name and a seat number, and some of the guests have the same name as another guest. Find the guests who sit alone, and return their names in any order.

Input: a = [["Ann Lee",1024],["Bo # van Dam",2048],["Cy \" Young",-4096],["Di / Ross",8192],["Ed de la Mare",16384],["Flo",true]]
Output: ["Ann Lee","Bo # van Dam","Di / Ross","Ed de la Mare","Guy of the long table","Hal at the far end"]
Input: a = 123456
Output: []"##;

fn broken_at_spaces(line: &str, width: usize) -> Vec<String> {
    let options = textwrap::Options::new(width)
        .break_words(false)
        .word_separator(textwrap::WordSeparator::AsciiSpace)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(line, options).into_iter().map(String::from).collect()
}

fn cut_anywhere(line: &str, width: usize) -> Vec<String> {
    Vec::from_iter(format!("{line} ").chars()).chunks(width).map(String::from_iter).collect()
}

#[rstest]
fn wrapping_changes_nothing(
    #[values(broken_at_spaces, cut_anywhere)] wrap: fn(&str, usize) -> Vec<String>,
) {
    let plain = values(&file(LONG_STATEMENT)).unwrap();
    let reversed = Value::from_iter(plain[0][1].as_array().unwrap().iter().rev().cloned());
    for width in 60..90 {
        let lines = Vec::from_iter(LONG_STATEMENT.lines().flat_map(|line| wrap(line, width)));
        let source = file(&lines.join("\n"));
        assert_eq!(values(&source).as_ref(), Ok(&plain), "{source}");
        assert_eq!(outcomes(&source, reversed.clone()), "right wrong", "{source}");
        let last = read("a.py", &source).unwrap().1.pop().unwrap();
        assert!(last.origin == judge_core::case::Origin::Comment(lines.len() - 1), "{source}");
    }
}

#[rstest]
#[case(
    "a.java",
    "class Solution { private int go(int a) { return 1; } public int f(int b) { return go(b); } }",
    Ok("f")
)]
#[case(
    "a.cpp",
    "class Solution { private: int go(int a) { return 1; } public: int f(int a) { return go(a); } };",
    Ok("f")
)]
#[case("a.go", "func f(b int) int { return run(b) }\nfunc run(a int) int { return 1 }", Ok("f"))]
#[case(
    "a.go",
    "func run(a int) int { return run(a) }\nfunc f(a int) int { return run(a) }",
    Ok("f")
)]
#[case("a.go", "func f(a int) int { return 1 }\nfunc show(s string) {}", Ok("f"))]
#[case("a.go", "func f(a int) int { return 1 }\nfunc test(x, y int) { _ = f(x) }", Ok("f"))]
#[case(
    "a.go",
    "func f(a int) int { return 1 }\nfunc slow(a int) int { _ = f(a); return 2 }",
    Err("f (line 2), slow (line 3)")
)]
#[case(
    "a.go",
    "func slow(a int) int { fmt.Println(f(a)); return 2 }\nfunc f(a int) int { return 1 }",
    Err("slow (line 2), f (line 3)")
)]
#[case(
    "a.go",
    "func f(b int) int { return 1 }\nfunc slow(a int) int { return 2 }",
    Err("f (line 2), slow (line 3)")
)]
fn a_method_is_judged_only_if_it_is_the_clear_choice(
    #[case] name: &str,
    #[case] code: &str,
    #[case] expected: Result<&str, &str>,
) {
    match (read(name, &format!("// Input: a = 1\n{code}")), expected) {
        (Ok((problem, _)), _) => assert_eq!(Ok(problem.signature.method), expected),
        (Err(error), _) => assert!(expected.is_err_and(|names| error.contains(names)), "{error}"),
    }
}

#[rstest]
#[case("You get the root of a tree and a node b.", true)]
#[case("Find the node b steps away, for an integer b.", false)]
#[case("", false)]
fn a_parameter_with_no_type_is_a_node_if_the_statement_says_so(
    #[case] sentence: &str,
    #[case] is_node: bool,
) {
    let code = "/**\n * @param {TreeNode} a\n */\nvar f = function (a, b) {};";
    let (problem, _) =
        read("a.js", &format!("// {sentence}\n// Input: a = [1,2], b = 2\n// Output: 1\n{code}"))
            .unwrap();
    assert_eq!(problem.signature.parameters[1].shape.has_nodes(), is_node);
}
