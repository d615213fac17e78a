use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[("same-sum-of-letters", r#"s1 = "ad", s2 = "bc""#)],
    small: Small::Mostly(nearly_included),
    large: &[
        Large::new("match-at-the-end", 10_000, |rng, n| from_the_end(rng, n, LOWERCASE, "")),
        Large::new("high-counts", 10_000, |rng, n| from_the_end(rng, n, "abcde", "")),
        Large::new("one-letter-missing", 10_000, |rng, n| {
            from_the_end(rng, n, &LOWERCASE[..25], "z")
        }),
    ],
    ..Rules::USUAL
};

fn nearly_included(rng: &mut Rng, n: usize) -> Input {
    let letters = few_letters(rng, LOWERCASE);
    let (s2, start) = (text(rng, n, &letters), rng.usize(..n));
    let end = rng.usize(start + 1..=n);
    let mut s1 = anagram(rng, &s2[start..end]);
    if rng.u8(..3) > 0 {
        s1 = mistyped(rng, &s1, &letters);
    }
    input![s1, s2]
}

/// `s1` has the letters of the last tenth of `s2`, and those of `extra`.
fn from_the_end(rng: &mut Rng, n: usize, letters: &str, extra: &str) -> Input {
    let s2 = text(rng, n, letters);
    input![anagram(rng, &s2[n - n.div_ceil(10)..]) + extra, s2]
}
