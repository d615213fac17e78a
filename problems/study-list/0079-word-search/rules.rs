use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[
        ("one-cell", r#"board = [["z"]], word = "z""#),
        ("longer-than-the-board", r#"board = [["a","a"]], word = "aaa""#),
    ],
    small: Small::Only(small_board),
    count: Some(1_500),
    large: &[
        Large::new("long-word", 15, |rng, n| {
            let board = letter_board(rng, 6, 6, "abcABC");
            let word = word_on_board(rng, &board, n);
            input![board, word]
        }),
        Large::new("many-dead-ends", 9, many_dead_ends),
    ],
    ..Rules::USUAL
};

fn small_board(rng: &mut Rng, n: usize) -> Input {
    let (rows, columns) = (rng.usize(1..=4), rng.usize(1..=4));
    let letters = pick(rng, &["ab", "aA", "abc", "ABCD", "azAZ"]);
    let (board, length) = (letter_board(rng, rows, columns, letters), rng.usize(n..n + 4).min(12));
    let word = match rng.u8(..3) {
        0 => text(rng, n.min(12), letters),
        _ => word_nearly_on_board(rng, &board, length),
    };
    input![board, word]
}

/// The word ends with two of the letter B, but those on the board are not neighbours.
fn many_dead_ends(_: &mut Rng, n: usize) -> Input {
    let mut board = vec![vec!["A"; 6]; 6];
    (board[4][5], board[5][4]) = ("B", "B");
    input![board, "A".repeat(n - 1) + "BB"]
}
