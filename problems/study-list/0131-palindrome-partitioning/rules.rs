use crate::making::*;

pub const RULES: Rules = Rules {
    answers: Answers::InAnyOrder,
    edge_cases: &[
        ("longest-palindrome", r#"s = "abcdefgzzgfedcba""#),
        ("palindrome-but-for-the-middle", r#"s = "abcdefgyzgfedcba""#),
    ],
    count: Some(300),
    large: &[
        Large::new("two-letters", 16, |rng, n| input![text(rng, n, "ab")]),
        Large::new("one-letter", 12, |_, n| input!["a".repeat(n)]),
    ],
    ..Rules::USUAL
};
