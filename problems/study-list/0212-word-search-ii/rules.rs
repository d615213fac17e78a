use crate::making::*;

pub const RULES: Rules = Rules {
    answers: Answers::InAnyOrder,
    small: Small::Only(|rng, n| {
        let (rows, columns) = (rng.usize(1..=3), rng.usize(1..=4));
        let letters = few_letters(rng, LOWERCASE);
        let board = letter_board(rng, rows, columns, &letters);
        with_words(rng, board, n, &letters)
    }),
    count: Some(400),
    large: &[
        Large::new("many-found", 1_000, |rng, n| {
            let board = letter_board(rng, 12, 12, LOWERCASE);
            with_words(rng, board, n, LOWERCASE)
        }),
        Large::new("same-beginning", 30_000, same_beginning),
    ],
    ..Rules::USUAL
};

fn with_words(rng: &mut Rng, board: Vec<Vec<String>>, count: usize, letters: &str) -> Input {
    let mut words = Vec::new();
    for _ in 0..count {
        let length = rng.usize(1..=10);
        let word = match rng.bool() {
            true => word_nearly_on_board(rng, &board, length),
            false => related_word(rng, &words, letters, length),
        };
        if !words.contains(&word) {
            words.push(word);
        }
    }
    input![board, words]
}

/// A search for each word walks all the paths of "aaaaaa" again. With a trie they are walked once.
fn same_beginning(rng: &mut Rng, n: usize) -> Input {
    let board = [letter_board(rng, 11, 12, "a"), letter_board(rng, 1, 12, LOWERCASE)].concat();
    let word = |code: i64| {
        let end = [1, 26, 26 * 26, 26 * 26 * 26].map(|unit| b'a' + (code / unit % 26) as u8);
        format!("aaaaaa{}", String::from_utf8_lossy(&end))
    };
    let codes = distinct(rng, n, 0..=26_i64.pow(4) - 1);
    input![board, Vec::from_iter(codes.into_iter().map(word))]
}
