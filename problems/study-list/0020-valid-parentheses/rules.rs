use crate::making::*;

pub const RULES: Rules = Rules {
    small: Small::Mostly(nearly_matched),
    large: &[
        Large::new("deeply-nested", 5000, |rng, n| input![matched(rng, n, 1.0)]),
        Large::new("last-is-open", 4999, |rng, n| input![matched(rng, n, 0.5) + "[("]),
    ],
    same_method: &[1003, 3136],
    ..Rules::USUAL
};

fn matched(rng: &mut Rng, pairs: usize, chance_to_open: f64) -> String {
    let (mut s, mut owed) = (String::new(), Vec::new());
    for _ in 0..pairs {
        while !owed.is_empty() && rng.f64() >= chance_to_open {
            s.extend(owed.pop());
        }
        let (opening, closing) = pick(rng, &[('(', ')'), ('[', ']'), ('{', '}')]);
        s.push(opening);
        owed.push(closing);
    }
    s.extend(owed.iter().rev());
    s
}

/// A swap of two neighbours keeps the count of each bracket.
fn nearly_matched(rng: &mut Rng, n: usize) -> Input {
    let s = matched(rng, n, 0.5);
    let at = rng.usize(1..s.len());
    input![match rng.u8(..4) {
        0 => mistyped(rng, &s, "()[]{}"),
        1 => [&s[..at - 1], &s[at..=at], &s[at - 1..at], &s[at + 1..]].concat(),
        _ => s,
    }]
}
