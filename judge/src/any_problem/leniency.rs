//! What a statement says about the order of an answer, and about other valid answers.

use judge_core::model::Shape;
use judge_core::problem::Leniency;

use crate::regex::pattern;

/// A longer line holds data, and no sentence.
const MAX_LINE_LENGTH: usize = 3_000;

const ANY_ORDER: &[&str] = &[
    "(any|arbitrary|no particular) order",
    r"\border\b[^.]{0,80}(does not|doesn't|do not|don't) matter",
    "(任意|任何)的?顺序",
    "顺序[^。]{0,8}(不重要|无关紧要|不做要求|不作要求|不限)",
    "不考虑[^。]{0,8}顺序",
];
const ANY_VALID_ANSWER: &[&str] = &[
    r"\b(return|output|print) (the \w+ (to|of) )?any\b",
    r"\bany (valid|correct|possible|such|other) (answer|solution|result|output|one)\b",
    r"\bany (answer|solution|of them|one of them)\b[^.]{0,40}(accepted|will do|acceptable|fine)",
    r"\balso (be )?(considered )?(an? )?(accepted|acceptable|correct|(valid|possible) (answer|solution|output))",
    r"\b(is|are|be) also valid",
    r"\b(another|other) (valid|correct|accepted|acceptable) (answer|solution|output|ordering|order)",
    "返回[^。]{0,12}(任意|任何|任一)",
    "(也|同样)[^。]{0,8}(正确答案|符合题意|被接受|有效答案|有效的答案|正确的答案)",
    "另一[个种][^。]{0,4}(正确|有效)",
];

pub fn of(comments: &str, answer: Shape) -> Leniency {
    let prose = sentences(comments);
    let says = |phrases: &[&str], text: &str| phrases.iter().any(|own| pattern(own).is_match(text));
    // "Return them in any order" allows no other items.
    let without_order = pattern("any order|(任意|任何)的?顺序").replace_all(&prose, "");
    Leniency {
        any_order: says(ANY_ORDER, &prose),
        any_valid_answer: answer != Shape::Bool && says(ANY_VALID_ANSWER, &without_order),
    }
}

/// The words in lower case on one line, with no marks of a comment, Markdown or HTML.
fn sentences(comments: &str) -> String {
    let is_prose = |line: &&str| line.len() < MAX_LINE_LENGTH && line.contains(char::is_alphabetic);
    let text = Vec::from_iter(comments.lines().filter(is_prose)).join(" ").replace("&nbsp;", " ");
    let text = pattern(r"</?[a-z]+>").replace_all(&text, "").replace('’', "'").to_lowercase();
    let mut prose = String::new();
    for word in text
        .split(|letter: char| letter.is_whitespace() || "*#/`_\u{2060}\u{200B}".contains(letter))
    {
        // Chinese has no spaces between words, except around a word in bold.
        if prose.ends_with(|last: char| last.is_ascii())
            && word.starts_with(|first: char| first.is_ascii())
        {
            prose.push(' ');
        }
        prose += word;
    }
    prose
}

#[cfg(test)]
#[rstest::rstest]
#[case("# You can return the answer in **any\n# order**.", true, false)]
#[case("Notice that the order of the output does not matter.", true, false)]
#[case("你可以按 <strong>任意顺序</strong> 返回答案。", true, false)]
#[case("返回所有子集。你可以按 任意顺序 返回", true, false)]
#[case("If there are many valid answers, return any of them.", false, true)]
#[case("return the index to any of the peaks", false, true)]
#[case("\"aba\" is also a valid answer.", false, true)]
#[case("[0,-10,5] is also accepted:", false, true)]
#[case("\"aba\" 同样是符合题意的答案。", false, true)]
#[case("返回 任何一个峰值 所在位置即可", false, true)]
#[case("You may pick any one of the coins. Answers within 10^-5 will be accepted.", false, false)]
#[case("Return the order of the courses, if any.", false, false)]
#[case("可以选择任意一个元素。返回最大值。", false, false)]
fn a_statement_is_understood(
    #[case] text: &str,
    #[case] any_order: bool,
    #[case] any_valid_answer: bool,
) {
    assert_eq!(of(text, Shape::INTS), Leniency { any_order, any_valid_answer });
}
