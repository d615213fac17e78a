//! Words to search for, in a dictionary or on a board of letters.

use fastrand::Rng;

use super::{pick, text};

/// One of the `known` words, often with a shorter, longer or other end. Sometimes it is a new word.
pub fn related_word(rng: &mut Rng, known: &[String], letters: &str, longest: usize) -> String {
    if known.is_empty() || rng.u8(..4) == 0 {
        let length = rng.usize(1..=longest);
        return text(rng, length, letters);
    }
    let mut word = pick(rng, known);
    if rng.bool() {
        word.truncate(rng.usize(1..=word.len()));
    }
    if word.len() < longest && rng.u8(..3) == 0 {
        word += &text(rng, 1, letters);
    }
    word
}

pub fn letter_board(rng: &mut Rng, rows: usize, columns: usize, letters: &str) -> Vec<Vec<String>> {
    (0..rows).map(|_| (0..columns).map(|_| text(rng, 1, letters)).collect()).collect()
}

/// The letters along a random path that uses no cell twice. It ends early at a dead end.
pub fn word_on_board(rng: &mut Rng, board: &[Vec<String>], length: usize) -> String {
    let (rows, columns) = (board.len(), board[0].len());
    let mut path = vec![(rng.usize(..rows), rng.usize(..columns))];
    while path.len() < length {
        let (row, column) = path[path.len() - 1];
        let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        let mut free = vec![(above, column), (row + 1, column), (row, left), (row, column + 1)];
        free.retain(|cell| cell.0 < rows && cell.1 < columns && !path.contains(cell));
        let Some(next) = rng.choice(free) else { break };
        path.push(next);
    }
    path.into_iter().map(|(row, column)| board[row][column].as_str()).collect()
}

/// A word of the board. Half of the time one letter is chosen again, so the word may be missing.
pub fn word_nearly_on_board(rng: &mut Rng, board: &[Vec<String>], length: usize) -> String {
    let mut word = word_on_board(rng, board, length);
    if rng.bool() {
        let (at, row) = (rng.usize(..word.len()), pick(rng, board));
        word.replace_range(at..=at, &pick(rng, &row));
    }
    word
}
