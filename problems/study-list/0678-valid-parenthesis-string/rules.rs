use crate::making::*;

pub const RULES: Rules = Rules {
    small: Small::Mostly(nearly_balanced),
    large: &[
        Large::new("dead-end", 100, dead_end),
        Large::new("balanced", 50, |rng, n| input![with_stars(rng, n)]),
    ],
    ..Rules::USUAL
};

fn nearly_balanced(rng: &mut Rng, n: usize) -> Input {
    let s = with_stars(rng, n.div_ceil(2));
    match rng.u8(..3) {
        0 => input![anagram(rng, &s)],
        1 => input![mistyped(rng, &s, "()*")],
        _ => input![s],
    }
}

/// Balanced pairs, in which stars hide some of the parentheses.
fn with_stars(rng: &mut Rng, pairs: usize) -> String {
    let mut s = String::new();
    for _ in 0..pairs {
        s.insert_str(rng.usize(..=s.len()), "()");
    }
    s.chars().map(|symbol| if rng.u8(..4) == 0 { '*' } else { symbol }).collect()
}

/// Both ends offer very many choices, and one `(` in the middle is never closed.
fn dead_end(_: &mut Rng, n: usize) -> Input {
    let open = (n / 3).max(2);
    input![format!("{:*>n$}", "(".repeat(open) + &"*".repeat(open - 2) + ")")]
}
