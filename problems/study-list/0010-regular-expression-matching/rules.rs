use crate::making::*;

pub const RULES: Rules = Rules {
    promise: Some(|input| !input.text(1).starts_with('*') && !input.text(1).contains("**")),
    edge_cases: &[("longest-strings", r#"s = "abcdefghijklmnopqrst", p = "abcdefghijklmnopqrs.""#)],
    small: Small::Mostly(nearly_a_match),
    // LeetCode accepts a recursion without a memo in most languages, so this is not its worst case.
    large: &[Large::new("many-stars", 17, |_, n| input!["a".repeat(n), "a*".repeat(9) + "b"])],
    same_method: &[44],
    ..Rules::USUAL
};

fn nearly_a_match(rng: &mut Rng, n: usize) -> Input {
    let letters = few_letters(rng, LOWERCASE);
    let (mut s, mut p) = (String::new(), String::new());
    for unit in text(rng, n.min(8), &format!("{letters}.")).chars() {
        p.push(unit);
        let mut count = 1;
        if rng.bool() {
            p.push('*');
            count = rng.usize(..=3);
        }
        s += &if unit == '.' { text(rng, count, &letters) } else { unit.to_string().repeat(count) };
    }
    input![if rng.bool() { mistyped(rng, &s, &letters) } else { s }, p]
}
