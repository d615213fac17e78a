use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[("same-sum-of-letters", r#"s = "ad", t = "bc""#)],
    small: Small::Mostly(nearly_an_anagram),
    large: &[Large::RANDOM, Large::new("anagram", 50_000, in_opposite_orders)],
    ..Rules::USUAL
};

fn nearly_an_anagram(rng: &mut Rng, n: usize) -> Input {
    let letters = few_letters(rng, LOWERCASE);
    let s = text(rng, n, &letters);
    let mut t = anagram(rng, &s);
    if rng.bool() {
        t.truncate(n - rng.usize(..2));
        let added = rng.usize(..2);
        t += &text(rng, added, &letters);
    }
    input![s, t]
}

fn in_opposite_orders(rng: &mut Rng, n: usize) -> Input {
    let letters = sorted(text(rng, n, LOWERCASE).chars().collect());
    input![String::from_iter(&letters), String::from_iter(letters.iter().rev())]
}
