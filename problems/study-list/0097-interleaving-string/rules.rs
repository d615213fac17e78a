use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[
        ("all-empty", r#"s1 = "", s2 = "", s3 = """#),
        ("nothing-to-mix", r#"s1 = "", s2 = "", s3 = "a""#),
    ],
    small: Small::Mostly(nearly_a_mix),
    large: &[Large::new("dead-end", 100, dead_end), Large::new("mix", 100, long_mix)],
    ..Rules::USUAL
};

fn nearly_a_mix(rng: &mut Rng, n: usize) -> Input {
    let (letters, in_s1) = (few_letters(rng, LOWERCASE), rng.usize(..=n));
    let s3 = text(rng, n, &letters);
    let [s1, s2] = dealt(rng, &s3, in_s1);
    match rng.u8(..4) {
        0 => input![s1, s2, anagram(rng, &s3)],
        1 => input![s1, s2, mistyped(rng, &s3, &letters)],
        _ => input![s1, s2, s3],
    }
}

fn long_mix(rng: &mut Rng, n: usize) -> Input {
    let s3 = text(rng, 2 * n, "aaab");
    let [s1, s2] = dealt(rng, &s3, n);
    input![s1, s2, s3]
}

/// There are very many ways to reach the middle from either end, where two letters are swapped.
fn dead_end(_: &mut Rng, n: usize) -> Input {
    let s1 = format!("{:a^n$}", "bc");
    let length = s1.len() + n;
    input![s1, "a".repeat(n), format!("{:a^length$}", "cb")]
}

/// Deals `in_first` of the letters to one string, and the others to a second.
fn dealt(rng: &mut Rng, letters: &str, in_first: usize) -> [String; 2] {
    let owners = (0..letters.len()).map(|at| usize::from(at >= in_first)).collect();
    let mut strings = [String::new(), String::new()];
    for (letter, owner) in letters.chars().zip(shuffled(rng, owners)) {
        strings[owner].push(letter);
    }
    strings
}
