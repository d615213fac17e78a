use crate::making::*;

pub const RULES: Rules = Rules {
    answers: Answers::Several(check),
    edge_cases: &[
        ("capitals-are-different", r#"s = "Aabb""#),
        ("reversed-copy-is-no-palindrome", r#"s = "abcxycba""#),
    ],
    large: &[Large::RANDOM, Large::EQUAL, Large::new("broken-in-the-middle", 1_000, broken)],
    ..Rules::USUAL
};

fn check(input: &Input, expected: &Value, answer: &Value) -> Result<(), String> {
    let [longest, own] = [expected, answer].map(|value| value.as_str().unwrap_or_default());
    if !input.text(0).contains(own) {
        Err("your answer is not a substring of s".into())
    } else if !own.chars().eq(own.chars().rev()) {
        Err("your answer is not a palindrome".into())
    } else if own.len() < longest.len() {
        Err(format!(
            "your answer has length {}, but s has a palindrome of length {}",
            own.len(),
            longest.len()
        ))
    } else {
        Ok(())
    }
}

/// Long substrings look like palindromes until far from their ends.
fn broken(_: &mut Rng, n: usize) -> Input {
    let side = "a".repeat(n.saturating_sub(2) / 2);
    input![format!("{side}bc{side}")]
}
