use fastrand::Rng;
use judge_core::problem::{PROBLEMS, find};
use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::{Value, json};

use super::read;
use crate::case_files::tests::mutated;

/// Each case as its arguments, followed by the answer that the paste gave.
fn cases(problem: &str, text: &str) -> Result<Value, String> {
    let cases = read(find(problem).unwrap(), "paste", text);
    let flat = |case: judge_core::case::Case| {
        Value::from_iter(case.instance.input.0.iter().cloned().chain(case.stated))
    };
    cases
        .errors
        .into_iter()
        .next()
        .map_or_else(|| Ok(cases.good.into_iter().map(flat).collect()), Err)
}

const WITH_ANSWER: &[&str] = &[
    "Example 1:\n\nInput: beginWord = \"ab\", endWord = \"cb\", wordList = [\"cb\"]\nOutput: 2\nExplanation: \"ab\" -> cb\"",
    "**Input:** `beginWord = \"ab\"`, endWord = \"cb\", wordList = \\[\"cb\"\\] **Output:** 2",
    "<pre><strong>Input:</strong> beginWord = &quot;ab&quot;, endWord = &quot;cb&quot;, wordList = [&quot;cb&quot;]\n<b>Output:</b> 2</pre>",
    "示例 1：\n```\n输入：beginWord\u{a0}=\u{a0}“ab”，endWord＝”cb”，wordList = 【‘cb’，】\n输出：２\n解释：一步。\n```",
    "> - word_list: [\n>   'cb',\n> ]\n> - end: 'cb'\n> - start: 'ab'\n> - expected: 2",
    "Wrong Answer\n3 / 52 testcases passed\nInput\nbeginWord =\n\"ab\"\nendWord =\n\"cb\"\nwordList =\n[\"cb\"]\nUse Testcase\nOutput\n7\nExpected\n2",
    "Input\n\"ab\"\n\"cb\"\n[\"cb\"]\nStdout\nInput: \"zz\"\nbeginWord = \"zz\n[\"q\"]\noutput: 4\nOutput\n7\nExpected\n2\nContribute a testcase",
    "解答错误\n输入\nbeginWord =\n\"ab\"\nendWord =\n\"cb\"\nwordList =\n[\"cb\"]\n标准输出\n[1]\n输出\n0\n预期结果\n2",
    "✘ Wrong Answer\n✘ 1/9 cases passed (N/A)\n✘ Testcase: \"ab\"\\n\"cb\"\\n[\"cb\"]\n✘ Answer: 0\n✘ Expected Answer: 2\n✘ Stdout: [\"x\"]",
    "Given two words, beginWord and endWord: \"a\" -> \"b\".\nInput: beginWord = ab, endWord = cb, wordList = [cb]\nOutput: 2\nConstraints:\n1 <= n\nbeginWord != endWord",
    "Input: beginWord = \"ab\", endWord = \"cb\", wordList = [\"cb\"]\nOutput: 2\nExplanation:\nbeginWord = \"a\", endWord = \"b\", wordList = [\"b\"] is alike.",
    "```json\n{\"input\": [\"ab\", \"cb\", [\"cb\"]], \"expected\": 2}\n```",
    "  × Wrong Answer\n  × 1/9 cases passed (N/A)\n  × testcase: '\"ab\"\\n\"cb\"\\n[\"cb\"]'\n  × answer: 7\n  × expected_answer: 2\n  × stdout: ",
    " ✘ Wrong Answer\n\nPassed cases:  3/9\nLast case:     \"ab\"↩ \"cb\"↩ [\"cb\"]\nOutput:        7\nStdout:        5↩ 6\nExpected:      2",
    "Wrong Answer | 3/9 testcases passed\n\n\u{f120} Input\n\t┃ beginWord =\n\t┃ \"ab\"\n\t┃ endWord =\n\t┃ \"cb\"\n\t┃ wordList =\n\t┃ [\"cb\"]\n\u{f120} Output\n\t┃ 7\n\u{f120} Expected\n\t┃ 2",
    "/*\n * Input: beginWord = \"ab\", endWord = \"cb\", wordList = [\n * \"cb\"]\n * Output: 2\n */",
    "# 输入：beginWord = \"ab\", endWord = \"cb\", wordList = [\"c\n# b\"]\n# 输出：2",
    "Input data:\n\"ab\"\n\"cb\"\n[\"cb\"]\n\nActual\n  ✔ runtime: 0 ms\n  ✘ answer: 7\n  ✔ stdout: ''\n\nExpected\n  ✔ runtime: 4 ms\n  ✔ answer: 2\n  ✔ stdout: ''",
    "解答失败:\n\t测试用例:\"ab\"\n\t\"cb\"\n\t[\"cb\"]\n\t测试结果:7\n\t期望结果:2\n\tstdout:",
    "\u{1b}[1mInput:\u{1b}[0m \u{1b}[32m\"ab\"\u{1b}[0m \"cb\" [\"cb\"]\n\u{1b}[1mExpected:\u{1b}[0m 2",
    "My case:\n{\"input\": {\"beginWord\": \"ab\", \"endWord\": \"cb\", \"wordList\": [\"cb\"]}, \"expected\": 2}",
];

const WITHOUT_ANSWER: &[&str] = &[
    "\"ab\"\n\"cb\"\n[\"cb\"]",
    "1\n\"ab\"\n2\n\"cb\"\n3\n[\"cb\"]",
    "[\"cb\"], \"ab\", \"cb\"",
    "'\\\"ab\\\"\\n\\\"cb\\\"\\n[\\\"cb\\\"]'",
    "{\"beginWord\": \"ab\", \"endWord\": \"cb\", \"wordList\": [\"cb\"]}",
    "Runtime Error\nLine 9: thread 'main' panicked: left = 3 (solution.rs)\nLast Executed Input\nbeginWord =\n\"ab\"\nendWord =\n\"cb\"\nwordList =\n[\"cb\"]",
    "Wrong Answer\nInput\n\"ab\"\n\"cb\"\n[\"cb\"]\nOutput\n7",
    "Input\n\"ab\"\n\"cb\"\n[\"cb\"]\nOutput\n7\nExpected\n",
];

#[test]
fn pastes_of_every_kind_give_their_case() {
    for text in WITH_ANSWER {
        assert_eq!(cases("127", text), Ok(json!([["ab", "cb", ["cb"], 2]])), "{text}");
    }
    for text in WITHOUT_ANSWER {
        assert_eq!(cases("127", text), Ok(json!([["ab", "cb", ["cb"]]])), "{text}");
    }
}

#[rstest]
#[case("127", "\"a\"\n\"b\"\n[\"b\"]\n\"a\"\n\"c\"\n[\"b\"]", json!([["a", "b", ["b"]], ["a", "c", ["b"]]]))]
#[case("127", "Testcase\n'a' 'b' ['b']\n'a' 'c' ['b']\nAnswer\n1\n1\nExpected Answer\n2\n0", json!([["a", "b", ["b"], 2], ["a", "c", ["b"], 0]]))]
#[case("127", "start='a' end='b' dict=['b']\nOutput: 2\nstart='a' end='c' dict=[]\nOutput: 0", json!([["a", "b", ["b"], 2], ["a", "c", [], 0]]))]
#[case("lint121", "输入：start =\"a\"，end = \"c\"，dict =[\"b\"] \n输出：[[\"a\",\"c\"]] \n解释： \n1.\"a\"->\"c\"", json!([["a", "c", ["b"], [["a", "c"]]]]))]
#[case("752", "Input: target = 0002, deadends = [\"0000\"]\nOutput: -1", json!([[["0000"], "0002", -1]]))]
#[case("815", "Input: \nroutes = [[1, 2], [2, 3]]\nS = 1\nT = 3\nOutput: 2", json!([[[[1, 2], [2, 3]], 1, 3, 2]]))]
#[case("815", "Case 1\n[[1,2]]\n1\n2\nCase 2\n[[3]]\n3\n4", json!([[[[1, 2]], 1, 2], [[[3]], 3, 4]]))]
#[case("1091", "Input: [[0,1],\n        [1,0]]\n\nOutput: 2", json!([[[[0, 1], [1, 0]], 2]]))]
fn several_cases_and_other_signatures(
    #[case] problem: &str,
    #[case] text: &str,
    #[case] expected: Value,
) {
    assert_eq!(cases(problem, text), Ok(expected));
}

#[rstest]
#[case("hello", "paste holds no input for 127")]
#[case("\"a\"\n\"b\"\n[\"b\"]\n\"c\"\n\"d\"", "the case at line 4: wordList is missing")]
#[case("\"a\"\n\"b\"\n[\"b\",\n\"c\",", "line 3: the list is never closed")]
#[case("\"a\"\n\"b\"\n[\"b\" \"c\"]", "line 3: a comma or ] is missing")]
#[case("\"a\"\n\"b\n[\"b\"]", "line 2: the quote before `b` is never closed")]
#[case("\"a\"\n\"b\"\n[\"b\", ...]", "wordList[1] is \"...\"")]
#[case(
    "beginWord = \"a\", endWord = \"b\", wordLst = [\"b\"]",
    "no parameter \"wordLst\"; the nearest is \"wordList\""
)]
#[case("Input: \"a\", \"b\", [\"b\"]\nOutput: 5", "expected is 5, but the right answer is 2")]
#[case("Input: \"a\", \"b\", [\"b\"]\nOutput: two", "line 2: 0 answers for 1 case")]
#[case("{\"input\": [\"a\", \"b\", [\"b\"]", "not JSON")]
#[case(&format!("wordList = {}", "[".repeat(200_000)), "nested deeper than the limit of 512 levels")]
fn a_bad_paste_is_refused_with_its_cause(#[case] text: &str, #[case] cause: &str) {
    let error = cases("127", text).unwrap_err();
    assert!(error.contains(cause), "{error}");
}

#[test]
fn no_text_panics_the_parser() {
    let mut rng = Rng::with_seed(13);
    for text in WITH_ANSWER.iter().chain(WITHOUT_ANSWER).cycle().take(5_000) {
        let cases = read(rng.choice(PROBLEMS).unwrap(), "paste", &mutated(text, &mut rng));
        assert!(!cases.good.is_empty() || !cases.errors.is_empty());
    }
}
