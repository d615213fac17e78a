use crate::making::*;

pub const RULES: Rules = Rules {
    answers: Answers::InAnyOrderAtBothLevels,
    edge_cases: &[
        ("same-sum-of-letters", r#"strs = ["ad","bc"]"#),
        ("counts-with-the-same-digits", r#"strs = ["abbbbbbbbbbb","aaaaaaaaaaab"]"#),
        ("ten-of-one-letter", r#"strs = ["aaaaaaaaaa","bbbbbbbbbb"]"#),
        ("counts-1-0-10-and-10-1-0", r#"strs = ["acccccccccc","aaaaaaaaaab"]"#),
    ],
    large: &[
        Large::new("many-groups", 10_000, |rng, n| with_anagrams(rng, n, 20)),
        Large::new("long-words", 500, |rng, n| with_anagrams(rng, n, 100)),
    ],
    ..Rules::USUAL
};

fn with_anagrams(rng: &mut Rng, n: usize, length: usize) -> Input {
    let mut words = Vec::from_iter((0..n).map(|_| text(rng, length, LOWERCASE)));
    for at in 0..n / 10 {
        words[at] = anagram(rng, &words[n - 1 - at]);
    }
    input![words]
}
