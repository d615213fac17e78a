use crate::making::*;

pub const RULES: Rules = Rules {
    small: Small::Only(|rng, n| part_of_a_solution(rng, 2 * n, 1)),
    count: Some(1_000),
    large: &[Large::new("full-board", 81, |rng, n| part_of_a_solution(rng, n, 0))],
    ..Rules::USUAL
};

/// Some cells of a solved board. Each of the `copies` puts one of their digits into any cell.
fn part_of_a_solution(rng: &mut Rng, cells: usize, copies: usize) -> Input {
    let (digits, mut board) = (distinct(rng, 9, 1..=9), vec![vec![".".to_owned(); 9]; 9]);
    let digit_at = |cell: usize| digits[(cell / 9 * 3 + cell / 27 + cell) % 9].to_string();
    let filled = &shuffled(rng, Vec::from_iter(0..81))[..cells];
    for &cell in filled {
        board[cell / 9][cell % 9] = digit_at(cell);
    }
    for _ in 0..copies {
        board[rng.usize(..9)][rng.usize(..9)] = digit_at(pick(rng, filled));
    }
    input![board]
}
