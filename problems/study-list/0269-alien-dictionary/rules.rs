use crate::making::*;

pub const RULES: Rules = Rules {
    answers: Answers::Several(check_order),
    edge_cases: &[
        ("word-before-its-prefix", r#"words = ["abc","ab"]"#),
        ("equal-words", r#"words = ["z","z"]"#),
        ("one-word", r#"words = ["zaz"]"#),
        ("same-edge-twice", r#"words = ["ac","ab","zc","zb"]"#),
        ("cycle-beside-a-free-letter", r#"words = ["a","b","c","b"]"#),
    ],
    small: Small::Only(nearly_sorted),
    large: &[
        Large::new("every-letter", 100, |rng, n| input![dictionary(rng, n, 100, LOWERCASE)]),
        Large::new("long-common-prefix", 100, |rng, n| {
            let (prefix, words) = (text(rng, 98, LOWERCASE), dictionary(rng, n, 2, LOWERCASE));
            input![Vec::from_iter(words.iter().map(|word| format!("{prefix}{word}")))]
        }),
    ],
    ..Rules::USUAL
};

fn check_order(input: &Input, expected: &Value, answer: &Value) -> Result<(), String> {
    let (words, order) = (input.texts(0), answer.as_str().unwrap_or_default());
    let letters = expected.as_str().unwrap_or_default();
    match (letters, order) {
        ("", "") => return Ok(()),
        ("", _) => return Err(why_there_is_no_order(&words)),
        (_, "") => return Err("the words do not contradict each other, so an order exists".into()),
        _ => {}
    }
    if let Some(letter) = order.chars().find(|&letter| !letters.contains(letter)) {
        return Err(format!("{letter:?} is in none of the words"));
    }
    for letter in letters.chars() {
        match order.matches(letter).count() {
            0 => return Err(format!("{letter:?} is missing")),
            1 => {}
            _ => return Err(format!("{letter:?} appears more than once")),
        }
    }
    for (first, second) in words.iter().zip(&words[1..]) {
        if let Some((a, b)) = first.chars().zip(second.chars()).find(|(a, b)| a != b)
            && order.find(a) > order.find(b)
        {
            return Err(format!("{a:?} must come before {b:?}, as {first:?} is before {second:?}"));
        }
    }
    Ok(())
}

fn why_there_is_no_order(words: &[&str]) -> String {
    match words.windows(2).find(|pair| pair[0] != pair[1] && pair[0].starts_with(pair[1])) {
        Some(pair) => format!("no order puts {:?} before its own prefix {:?}", pair[0], pair[1]),
        None => "the words put some letters in a cycle, so no order is possible".into(),
    }
}

/// Words that are sorted by a random order of the letters.
fn dictionary(rng: &mut Rng, count: usize, longest: usize, letters: &str) -> Vec<String> {
    let lengths = numbers(rng, count, 1..=longest as i64);
    let mut words =
        Vec::from_iter(lengths.iter().map(|&length| text(rng, length as usize, letters)));
    let order = anagram(rng, letters);
    words.sort_by_cached_key(|word| Vec::from_iter(word.chars().map(|letter| order.find(letter))));
    words
}

fn nearly_sorted(rng: &mut Rng, n: usize) -> Input {
    let (count, longest) = (rng.usize(2..=8), rng.usize(1..=4));
    let letters = if rng.bool() { LOWERCASE[..count].into() } else { text(rng, count, LOWERCASE) };
    let mut words = dictionary(rng, n, longest, &letters);
    if rng.bool() {
        let at = rng.usize(..n);
        words.swap(at, pick(rng, &[0, at.saturating_sub(1), n - 1]));
    }
    input![words]
}
