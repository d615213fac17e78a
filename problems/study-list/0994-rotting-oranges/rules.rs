use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[
        ("no-oranges", "grid = [[0]]"),
        ("only-fresh", "grid = [[1]]"),
        ("only-rotten", "grid = [[2]]"),
        ("rots-from-both-ends", "grid = [[2,1,1,1,1,2]]"),
    ],
    small: Small::Only(few_rotten),
    large: &[
        Large::new("one-long-row", 10, |_, n| one_rotten(painted(winding_map(n), 1, 0))),
        Large::new("full-grid", 10, |_, n| one_rotten(square_area(n, |_, _| 1))),
    ],
    ..Rules::USUAL
};

fn few_rotten(rng: &mut Rng, n: usize) -> Input {
    let percent_empty = rng.u8(..40);
    let mut grid = small_area(rng, n, |rng| u8::from(rng.u8(..100) >= percent_empty));
    for _ in 0..pick(rng, &[0, 1, 1, 2, 2, 3, n]) {
        let (row, column) = (rng.usize(..grid.len()), rng.usize(..grid[0].len()));
        grid[row][column] = 2;
    }
    input![grid]
}

fn one_rotten(mut grid: Vec<Vec<u8>>) -> Input {
    grid[0][0] = 2;
    input![grid]
}
