use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[
        ("only-symbols", r#"s = "?! ""#),
        ("codes-that-differ-by-32", r#"s = "1Q""#),
        ("underscore-is-not-a-letter", r#"s = "x_""#),
    ],
    small: Small::Mostly(nearly_a_palindrome),
    large: &[Large::new("palindrome", 33_000, |rng, n| mirrored(rng, n, LETTERS_AND_DIGITS, 0))],
    ..Rules::USUAL
};

const LETTERS_AND_DIGITS: &str = "az09pbcdefghijklmnoqrstuvwxy12345678";
const SYMBOLS: &str = " !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";

fn nearly_a_palindrome(rng: &mut Rng, n: usize) -> Input {
    let letters = few_letters(rng, LETTERS_AND_DIGITS);
    mirrored(rng, n / 2, &letters, 1)
}

/// A palindrome with `extra` letters put in anywhere, in mixed case and with symbols between.
fn mirrored(rng: &mut Rng, half: usize, letters: &str, extra: usize) -> Input {
    let mut kept = Vec::from_iter(text(rng, half, letters).chars());
    kept.extend(kept.clone().iter().rev());
    for letter in text(rng, extra, letters).chars() {
        kept.insert(rng.usize(..=kept.len()), letter);
    }
    let mut s = String::new();
    for letter in kept {
        s.push(pick(rng, &[letter, letter.to_ascii_uppercase()]));
        let symbols = pick(rng, &[0, 0, 1, 2]);
        s += &text(rng, symbols, SYMBOLS);
    }
    input![s]
}
