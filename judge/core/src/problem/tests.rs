//! Tests that check the oracle and the checker.

use std::collections::HashSet;

use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::{Value, json};

use super::{Check, find};
use crate::model::value::{items, texts};
use crate::model::{AnswerKind, Input};
use crate::problem::instance::Instance;

fn instance(problem: &str, input: Value) -> anyhow::Result<Instance> {
    Instance::new(find(problem)?, Input(items(&input).to_vec()))
}

/// Every ladder with no word twice, straight from the statement.
fn all_ladders<'a>(
    ladder: Vec<&'a str>,
    end: &str,
    allowed: &HashSet<&'a str>,
) -> Vec<Vec<&'a str>> {
    let last = ladder[ladder.len() - 1];
    if last == end {
        return vec![ladder];
    }
    let is_step =
        |word: &&&str| word.chars().zip(last.chars()).filter(|(a, b)| a != b).count() == 1;
    let onward = allowed.iter().filter(is_step).filter(|word| !ladder.contains(word));
    onward.flat_map(|&word| all_ladders([&ladder[..], &[word]].concat(), end, allowed)).collect()
}

#[rstest]
fn the_ladder_oracle_agrees_with_brute_force(
    #[values("17.22", "126", "127", "433", "lint121")] id: &str,
) {
    let small = Instance::generated(find(id).unwrap(), 4).filter(|instance| instance.size <= 9);
    let small: Vec<Instance> = small.take(1_000).collect();
    assert_eq!(small.len(), 1_000);
    for Instance { problem, input, expected, .. } in small {
        let allowed =
            input.texts(2).into_iter().chain((id == "lint121").then(|| input.text(1))).collect();
        let mut ladders = all_ladders(vec![input.text(0)], input.text(1), &allowed);
        let words = ladders.iter().map(Vec::len).min().unwrap_or(0);
        ladders.retain(|ladder| ladder.len() == words);
        match problem.lesson.unwrap().answer_kind {
            AnswerKind::Count { .. } => {
                assert_eq!(expected, words as i64 - i64::from(id == "433"), "{input:?}")
            }
            AnswerKind::AnyPath => assert!(
                ladders.iter().any(|ladder| expected == json!(ladder))
                    || words == 0 && expected == json!([])
            ),
            AnswerKind::AllShortestPaths => {
                let mut given: Vec<_> = items(&expected).iter().map(texts).collect();
                given.sort();
                ladders.sort();
                assert_eq!(given, ladders, "{input:?}")
            }
        }
    }
}

#[rstest]
#[case("17.22", json!(["hit", "hot", "dot", "dog", "cog"]), Ok(None))]
#[case("17.22", json!(["hit", "hot", "lot", "log", "cog"]), Ok(None))]
#[case("17.22", json!(["hit", "hot", "dot", "lot", "log", "cog"]), Ok(None))]
#[case("17.22", json!(["hit", "hot", "dog", "cog"]), Err("step 2, hot → dog, changes two letters"))]
#[case("17.22", json!(["hit", "cog"]), Err("step 1, hit → cog, changes 3 letters"))]
#[case("17.22", json!(["hit", "hot", "hot", "cog"]), Err("step 2, hot → hot, changes nothing"))]
#[case("17.22", json!(["hit", "hits", "cog"]), Err("step 1, hit → hits, changes the length"))]
#[case("17.22", json!(["hit", "hot", "hog", "cog"]), Err("hog is not in the list"))]
#[case("17.22", json!(["hit", "hot", "hit", "hot", "dot", "dog", "cog"]), Err("hit is not in the list"))]
#[case("17.22", json!(["hot", "dot", "dog", "cog"]), Err("it begins with hot, not hit"))]
#[case("17.22", json!(["hit", "hot", ""]), Err("it ends with \"\", not cog"))]
#[case("17.22", json!([]), Err("a path exists, but this answer says that there is none"))]
#[case("126", json!([["hit", "hot", "lot", "log", "cog"], ["hit", "hot", "dot", "dog", "cog"]]), Ok(None))]
#[case("126", json!([["hit", "hot", "dot", "dog", "cog"]]), Err("1 of 2 ladders is missing: hit → hot → lot → log → cog"))]
#[case("126", json!([[]]), Err("ladder 1, []: it is empty"))]
#[case("126", json!([["hit", "hot", "dot", "dog", "cog"], ["hit", "hot", "dot", "dog", "cog"]]),
    Err("ladder 2, [hit → hot → dot → dog → cog]: it is given twice"))]
#[case("126", json!([["hit", "hot", "dot", "lot", "log", "cog"]]),
    Err("ladder 1, [hit → hot → dot → lot → log → cog]: it has 6 words, and the shortest have 5"))]
#[case("127", json!(7), Err("your answer is 2 too large"))]
#[case("127", json!(4), Err("your answer is 1 too small"))]
fn the_checker_judges_meaning(
    #[case] id: &str,
    #[case] answer: Value,
    #[case] verdict: Result<Option<&str>, &str>,
) {
    let instance =
        instance(id, json!(["hit", "cog", ["hot", "dot", "dog", "lot", "log", "cog"]])).unwrap();
    assert_eq!(
        instance.check(&answer),
        match verdict {
            Ok(remark) => Check::Right { remark: remark.map(String::from) },
            Err(reason) => Check::Wrong(reason.into()),
        }
    );
}

#[rstest]
#[case("17.22", json!(["a", "b", ["c"]]), json!(["a", "b"]), "b is not in the list")]
#[case("17.22", json!(["a", "a", ["a", "b"]]), json!(["a", "b", "a"]), "equal ends make a ladder of one word")]
#[case("126", json!(["a", "a", ["a"]]), json!([["a"], ["a"]]), "ladder 2, [a]: it is given twice")]
#[case("126", json!(["a", "b", ["c"]]), json!([["a", "b"]]), "ladder 1, [a → b]: b is not in the list")]
#[case("lint121", json!(["aaa", "bbb", ["baa", "aba", "aab", "bba", "bab"]]), json!([["aaa", "baa", "bba", "bbb"]]),
    "3 of 4 ladders are missing, such as aaa → aba → bba → bbb")]
#[case("127", json!(["a", "b", ["c"]]), json!(2), "there is no path: b is not in the list")]
#[case("127", json!(["aa", "bb", ["bb"]]), json!(2), "there is no path")]
#[case("752", json!([["0000"], "0001"]), json!(1), "there is no path: 0000 is a dead end")]
#[case("815", json!([[[1, 2]], 1, 3]), json!(1), "there is no path: stop 3 is on no route")]
#[case("1091", json!([[[0, 0], [0, 1]]]), json!(2), "there is no path: the last cell is blocked")]
fn a_wrong_answer_gets_its_reason(
    #[case] id: &str,
    #[case] input: Value,
    #[case] answer: Value,
    #[case] reason: &str,
) {
    assert_eq!(instance(id, input).unwrap().check(&answer), Check::Wrong(reason.into()));
}

#[rstest]
#[case("17.22", json!(["a", "a", ["a"]]), None)]
#[case("17.22", json!(["a", "a", []]), Some("the two ends are equal and not listed"))]
#[case("lint121", json!(["aaaaaaaaaaa", "aaaaaaaaaab", []]), Some("a word has 11 letters, but must have at most 10"))]
#[case("433", json!(["AAAAAAAA", "AAAAAAAC", ["AAAAAAAC", "AAAAAAAC"]]), None)]
#[case("lint121", json!(["a", "b", []]), None)]
#[case("127", json!(["a", "a", ["a"]]), Some("the two ends are equal"))]
#[case("127", json!(["a", "b", ["b", "b"]]), Some("a word is listed twice"))]
#[case("127", json!(["a", "b", []]), Some("the list has 0 words, but must have at least 1"))]
#[case("126", json!(["aaaaaa", "aaaaab", ["aaaaab"]]), Some("a word has 6 letters, but must have at most 5"))]
#[case("lint121", json!(["aa", "bb", []]), Some("there is no ladder, but the statement promises one"))]
#[case("752", json!([["0001"], "0001"]), Some("the target is a dead end"))]
#[case("752", json!([[], "0001"]), Some("the lock has 0 dead ends, but must have at least 1"))]
#[case("815", json!([[[1]], 1, 1_000_000]), Some("stop 1000000 is not from 0 to 999,999"))]
#[case("815", json!([[[1], []], 1, 2]), Some("a route is empty, or names a stop twice"))]
#[case("815", json!([[[1, 1]], 1, 2]), Some("a route is empty, or names a stop twice"))]
#[case("815", json!([[], 1, 2]), Some("the input has 0 routes, but must have at least 1"))]
#[case("1091", json!([vec![vec![0; 101]; 101]]), Some("the grid has 101 rows, but must have at most 100"))]
fn an_input_is_official_or_beyond(
    #[case] id: &str,
    #[case] input: Value,
    #[case] beyond: Option<&str>,
) {
    assert_eq!(instance(id, input).unwrap().beyond.as_deref(), beyond);
}

#[rstest]
#[case("127", json!(["a", "b"]), "the input has 2 arguments, but 127 takes 3: beginWord, endWord, wordList")]
#[case("127", json!(["a", "b", ["b", ""]]), r#"wordList[1] is "", but a word has at least one letter"#)]
#[case("127", json!(["a", "B", ["b"]]), r#"endWord is "B", but a word uses only the letters a–z"#)]
#[case("127", json!(["ab", "cb", ["b"]]), r#"wordList[0] is "b", but the first word has 2 letters"#)]
#[case("127", json!(["a", "b", [7]]), "wordList[0] is 7, but must be a string in quotes")]
#[case("127", json!(["a", "b", "b"]), r#"wordList is "b", but must be a list in square brackets"#)]
#[case("433", json!(["U", "A", []]), r#"startGene is "U", but a word uses only the letters A, C, G and T"#)]
#[case("433", json!(["A".repeat(33), "A".repeat(33), []]), "but a gene has 8 letters, and the judge allows at most 32")]
#[case("752", json!([["001"], "0001"]), r#"deadends[0] is "001", but a code is four digits"#)]
#[case("752", json!([["0001"], "+001"]), r#"target is "+001", but a code is four digits"#)]
#[case("815", json!([[[1.5]], 1, 1]), "routes[0][0] is 1.5, but must be a whole number that fits an i32, without quotes")]
#[case("815", json!([[[1]], 1, 1_i64 << 31]), "target is 2147483648, but must be a whole number that fits an i32, without quotes")]
#[case("1091", json!([[]]), "grid is [], but a grid has at least one cell")]
#[case("1091", json!([[[0, 0], [0]]]), "grid[1] is [0], but the grid is square and has 2 rows")]
#[case("1091", json!([[[0, 0], [0, 2]]]), "grid[1][1] is 2, but a cell is 0 or 1")]
fn a_malformed_input_is_refused(#[case] id: &str, #[case] input: Value, #[case] ending: &str) {
    let error = instance(id, input).err().unwrap().to_string();
    assert!(error.ends_with(ending), "{error}");
}

/// Every word of a and b is listed, so the letters can change in any order: n! ladders.
#[rstest]
#[case(7, Ok(Some("the answer has 282,240 letters, but must have at most 100,000")))]
#[case(
    9,
    Err(
        "this input has 362,880 shortest ladders, which is over the limit of 10,000,000 letters in an answer"
    )
)]
#[case(
    13,
    Err(
        "this input has 6,227,020,800 shortest ladders, which is over the limit of 10,000,000 letters in an answer"
    )
)]
fn ladders_are_counted_before_they_are_listed(
    #[case] letters: usize,
    #[case] kind: Result<Option<&str>, &str>,
) {
    let spell = |bits: usize| format!("{bits:0letters$b}").replace('0', "a").replace('1', "b");
    let words: Vec<String> = (0..1 << letters).map(spell).collect();
    let found = instance("lint121", json!([words[0], words[words.len() - 1], words]));
    let found = found.map(|instance| instance.beyond).map_err(|error| error.to_string());
    assert_eq!(found, kind.map(|beyond| beyond.map(String::from)).map_err(String::from));
}
