use crate::making::*;

pub const RULES: Rules = Rules {
    small: Small::Only(|rng, n| {
        let letters = few_letters(rng, LOWERCASE);
        with_related_words(rng, 3 * n, &letters, 5)
    }),
    large: &[
        Large::new("many-words", 9_000, |rng, n| with_related_words(rng, n, LOWERCASE, 12)),
        Large::new("long-words", 2_000, long_words),
    ],
    ..Rules::USUAL
};

fn with_related_words(rng: &mut Rng, count: usize, letters: &str, longest: usize) -> Input {
    let (mut series, mut words) = (Calls::new("Trie", vec![]), Vec::new());
    for _ in 0..count {
        let word = related_word(rng, &words, letters, longest);
        series.add(pick(rng, &["insert", "search", "startsWith"]), vec![word.as_str().into()]);
        words.push(word);
    }
    series.into_input()
}

fn long_words(rng: &mut Rng, length: usize) -> Input {
    let (mut series, word) = (Calls::new("Trie", vec![]), text(rng, length, LOWERCASE));
    for part in [&word, &word[..length.div_ceil(2)]] {
        for method in ["startsWith", "search", "insert", "search"] {
            series.add(method, vec![part.into()]);
        }
    }
    series.into_input()
}
