use std::fs;

use fastrand::Rng;
use judge_core::case::read::Source;
use judge_core::case::{Case, Cases, Origin, write};
use judge_core::model::input;
use judge_core::problem::instance::Instance;
use judge_core::problem::{PROBLEMS, find};
use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::json;

use crate::case_files::folders;

fn read(problem: &str, text: &str) -> Cases {
    let mut cases = Cases::default();
    Source { problem: find(problem).unwrap(), label: "x.json", stem: "x", origin: Origin::Pasted }
        .read(text, &mut cases);
    cases
}

/// A text with a few pieces cut out, repeated, or replaced by something that a parser cares about.
pub fn mutated(text: &str, rng: &mut Rng) -> String {
    let pieces = "[|]|{|}|\"|'|,|:|=|\\|\n|-|0|1e999|/*|//|```|“|：|单|\u{0}|\\ud800|Input|Output:|Expected\n|Stdout\n|null";
    let mut letters: Vec<char> = text.chars().collect();
    for _ in 0..rng.usize(1..5) {
        let start = rng.usize(..=letters.len());
        let end = letters.len().min(start + rng.usize(..8));
        let piece = match rng.u8(..3) {
            0 => Vec::new(),
            1 => letters[start..end].repeat(2),
            _ => rng.choice(Vec::from_iter(pieces.split('|'))).unwrap().chars().collect(),
        };
        letters.splice(start..end, piece);
    }
    letters.into_iter().collect()
}

#[rstest]
#[case::clean(r#"{"version": 1, "input": {"beginWord": "a", "endWord": "b", "wordList": ["b"]}, "expected": 2}"#)]
#[case::in_order(
    r#"{"$schema": "case.schema.json", "note": null, "input": ["a", "b", ["b"]], "expected": 2}"#
)]
#[case::comments("// why\n{\"input\": [\"a\", /* end */ \"b\", [\"b\",],], \"expected\": 2,}")]
#[case::fence("```json\n{\"input\": [\"a\", \"b\", [\"b\"]], \"expected\": 2}\n```\n")]
#[case::decimal(r#"{"version": 1.0, "input": ["a", "b", ["b"]], "expected": 2.0}"#)]
#[case::other_keys(
    r#"{"INPUT": {"word_list": ["b"], "BeginWord": "a", "end": "b"}, "Expected": 2}"#
)]
#[case::leetcodes_word(r#"{"input": ["a", "b", ["b"]], "Output": 2}"#)]
#[case::flat(r#"{"beginWord": "a", "endWord": "b", "wordList": ["b"], "expected": 2}"#)]
#[case::script("{input: ['a', 'b', ['b']], expected: 2}")]
#[case::word_processor("{“input”：\u{a0}[“a”，“b”，[“b”]], “expected”: 2}")]
fn loose_files_read_as_the_clean_one(#[case] text: &str) {
    let Cases { good, errors, warnings } = read("127", text);
    assert_eq!([errors, warnings].concat(), [""; 0]);
    assert_eq!(
        (&good[0].instance.input, &good[0].stated),
        (&input!["a", "b", ["b"]], &Some(json!(2)))
    );
}

#[rstest]
#[case("", "it is empty")]
#[case("[]", "the list holds no case")]
#[case("7", "a case is an object such as {\"input\": …}, but this is 7")]
#[case("{\n\"input\": [\"a\" \"b\"]}", "line 2")]
#[case("{\"input\": [1],\n\"input\": [2]}", "line 2: the key \"input\" is given twice")]
#[case(r#"{"input": {"beginWord": "a", "begin_word": "b"}}"#, "beginWord is given twice")]
#[case(r#"{"note": "x"}"#, "\"input\" is missing")]
#[case(r#"{"input": "a"}"#, "input is \"a\", but must be an object or a list")]
#[case(r#"{"input": {"beginWord": "a", "endWord": "b"}}"#, "input has no wordList")]
#[case(
    r#"{"version": 2, "puzzles": []}"#,
    "version is 2, but this judge reads version 1: a newer judge is needed"
)]
#[case(r#"{"input": ["a", "b", ["b"]], "expected": 0x2}"#, "0x2 is not a decimal number")]
#[case(r#"{"input": ["a", "b", ["b"]], "expected": "2"}"#, "must be a whole number")]
#[case(r#"{"input": ["a", "b", ["b"]], "note": 3}"#, "note is 3, but must be a string")]
#[case(
    r#"{"input": ["a", "b", ["b"]], "expected": 3}"#,
    "expected is 3, but the right answer is 2 (it is 1 too large)"
)]
#[case(&"[".repeat(200_000), "nested deeper than the limit of 512 levels")]
fn a_bad_file_is_refused_with_its_cause(#[case] text: &str, #[case] cause: &str) {
    let Cases { good, errors, .. } = read("127", text);
    assert!(
        good.is_empty() && errors[0].starts_with("x.json") && errors[0].contains(cause),
        "{errors:?}"
    );
}

#[rstest]
#[case("126", r#"[["a", "b"]]"#, "That is right for lint121")]
#[case("lint121", "[]", "That is right for 126")]
fn an_answer_to_the_sibling_problem_is_recognised(
    #[case] problem: &str,
    #[case] answer: &str,
    #[case] hint: &str,
) {
    let errors =
        read(problem, &format!(r#"{{"input": ["a", "b", ["c"]], "expected": {answer}}}"#)).errors;
    assert!(errors[0].contains(hint), "{errors:?}");
}

#[test]
fn an_unknown_key_or_pitfall_is_a_warning_with_the_nearest_known_one() {
    let cases = read("127", r#"{"input": ["a", "b", ["b"]], "expceted": 9, "pitfall": "missing"}"#);
    assert_eq!((&cases.good[0].stated, cases.good[0].pitfall), (&None, None));
    assert_eq!(
        cases.warnings,
        [
            r#"x.json: the unknown key "expceted" is ignored; the nearest known one is "expected""#,
            r#"x.json: the unknown pitfall "missing" is ignored; the nearest known one is "missing-end""#,
        ]
    );
}

#[test]
fn a_bad_case_or_file_hides_no_other_and_none_is_skipped_in_silence() {
    let folder = tempfile::tempdir().unwrap();
    let good = r#"{"input": ["a", "b", ["b"]]}"#;
    fs::create_dir(folder.path().join("more")).unwrap();
    let list = format!(r#"[{good}, {{"input": []}}, {good}]"#);
    for (name, text) in [
        ("bad.json", "{"),
        ("list.json", &list),
        ("LOUD.JSON", good),
        ("more/.x.json", good),
        ("x.txt", good),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let cases = folders::at(find("127").unwrap(), folder.path());
    let names: Vec<String> = cases.good.iter().map(|case| case.name.replace('\\', "/")).collect();
    assert_eq!(names, ["LOUD", "list#1", "list#3", "more/.x"]);
    assert!(
        matches!(&cases.errors[..], [a, b] if a.contains("bad.json") && b.contains("list.json, case 2"))
    );
    assert!(matches!(&cases.warnings[..], [only] if only.contains("x.txt is not read")));
}

#[test]
fn a_written_case_reads_back_equal_and_no_mutation_of_it_panics() {
    let mut rng = Rng::with_seed(11);
    for &problem in PROBLEMS {
        for instance in Instance::generated(problem, 11).take(150) {
            let case = Case {
                note: Some(mutated("a “note” \u{1b}[31m \u{9b} \u{2028}", &mut rng)),
                pitfall: rng.choice(problem.pitfalls().to_vec()).map(|pitfall| pitfall.id),
                stated: rng.bool().then(|| instance.expected.clone()),
                ..Case::bare("x", Origin::Generated, instance)
            };
            let json = write::to_json(&case);
            let parts = |case: &Case| {
                (case.note.clone(), case.pitfall, case.instance.input.clone(), case.stated.clone())
            };
            assert_eq!(
                Vec::from_iter(read(problem.id, &json).good.iter().map(parts)),
                [parts(&case)]
            );
            for _ in 0..10 {
                let cases = read(problem.id, &mutated(&json, &mut rng));
                assert_eq!(cases.good.len() + cases.errors.len(), 1);
            }
        }
    }
}
