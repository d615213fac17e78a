use crate::making::*;

pub const RULES: Rules = Rules {
    promise: Some(has_each_height_once),
    simpler: Some(smaller_pools),
    edge_cases: &[
        (
            "needs-a-step-left",
            "grid = [[0,1,2,3,4],[17,18,19,20,5],[10,9,8,7,6],[11,21,22,23,24],[12,13,14,15,16]]",
        ),
        (
            "needs-a-step-up",
            "grid = [[0,17,10,11,12],[1,18,9,21,13],[2,19,8,22,14],[3,20,7,23,15],[4,5,6,24,16]]",
        ),
    ],
    small: Small::Only(|rng, n| random_pool(rng, n.min(4 + n / 8))),
    count: Some(1_000),
    large: &[
        Large::new("random", 50, random_pool),
        Large::new("winding-channel", 49, winding_channel),
    ],
    ..Rules::USUAL
};

fn has_each_height_once(input: &Input) -> bool {
    let heights = sorted(input.rows(0).concat());
    (0..).zip(heights).all(|(rank, height)| rank == height)
}

/// Each lacks one row and one column.
fn smaller_pools(input: &Input) -> Vec<Input> {
    let grid = input.rows(0);
    let without = |line: usize| {
        let skip = |index: usize| index + usize::from(index >= line);
        ranked(square_area(grid.len() - 1, |row, column| grid[skip(row)][skip(column)]))
    };
    (0..grid.len()).map(without).collect()
}

/// The two corners are often low, so that the way between them decides.
fn random_pool(rng: &mut Rng, n: usize) -> Input {
    let mut heights = square_area(n, |_, _| rng.i64(0..1_000_000));
    if rng.u8(..4) > 0 {
        heights[0][0] /= 8;
        heights[n - 1][n - 1] /= 8;
    }
    ranked(heights)
}

fn winding_channel(rng: &mut Rng, n: usize) -> Input {
    let floor = painted(winding_map(n), 0, 1_000_000);
    ranked(square_area(n, |row, column| floor[row][column] + rng.i64(0..1_000_000)))
}

/// The pool whose cells are in the same order of height.
fn ranked(heights: Vec<Vec<i64>>) -> Input {
    let n = heights.len();
    let order = sorted(heights.concat().into_iter().zip(0..n * n).collect());
    let mut grid = vec![vec![0; n]; n];
    for (rank, (_, cell)) in order.into_iter().enumerate() {
        grid[cell / n][cell % n] = rank;
    }
    input![grid]
}
