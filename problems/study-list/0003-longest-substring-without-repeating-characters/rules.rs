use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[
        ("empty", r#"s = """#),
        ("one-space", r#"s = " ""#),
        ("both-cases", r#"s = "aA""#),
    ],
    small: Small::Mostly(with_repeats),
    large: &[
        Large::RANDOM,
        Large::new("every-character", 32_000, |_, n| {
            input![String::from_iter((' '..='~').cycle().take(n))]
        }),
    ],
    ..Rules::USUAL
};

fn with_repeats(rng: &mut Rng, n: usize) -> Input {
    let printable = String::from_iter(' '..='~');
    let (alphabet, count) = (pick(rng, &[LOWERCASE, &printable]), rng.usize(2..=n + 1));
    let characters = text(rng, count, alphabet);
    input![text(rng, n, &characters)]
}
