use crate::making::*;

pub const RULES: Rules = Rules {
    promise: Some(is_legal),
    simpler: Some(shorter),
    small: Small::Only(like_separators),
    count: Some(1_000),
    large: &[Large::new("every-character", 200, every_character)],
    ..Rules::USUAL
};

fn is_legal(input: &Input) -> bool {
    let strs = input.texts(0);
    (1..=200).contains(&strs.len()) && strs.iter().all(|text| text.is_ascii() && text.len() <= 200)
}

fn shorter(input: &Input) -> Vec<Input> {
    let (strs, mut inputs) = (input.texts(0), Vec::new());
    for (at, text) in strs.iter().enumerate() {
        let with = |part: &[&str]| input![[&strs[..at], part, &strs[at + 1..]].concat()];
        inputs.push(with(&[]));
        if let Some(last) = text.len().checked_sub(1) {
            inputs.extend([with(&[&text[1..]]), with(&[&text[..last]])]);
        }
    }
    inputs
}

fn like_separators(rng: &mut Rng, n: usize) -> Input {
    let letters = few_letters(rng, "a#1,/:;| \\\"'$%-_.*~@0\n\0");
    let word = |rng: &mut Rng| {
        let length = rng.usize(..=n + 4);
        text(rng, length, &letters)
    };
    input![Vec::from_iter((0..n.div_ceil(2)).map(|_| word(rng)))]
}

fn every_character(rng: &mut Rng, n: usize) -> Input {
    let ascii = String::from_iter('\0'..='\x7f');
    input![Vec::from_iter((1..=n).map(|length| text(rng, length, &ascii)))]
}
