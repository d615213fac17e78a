use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[(
        "values-that-look-like-marks",
        "matrix = [[0,1,1,1],[1,-1,-2147483648,2147483647],[1,-2147483647,-1000000,-1000000000]]",
    )],
    small: Small::Mostly(|rng, n| {
        let (rows, columns) = (rng.usize(1..=n.min(8) + 1), rng.usize(1..=n.min(8) + 1));
        let zeros = rng.usize(..=3);
        with_zeros(rng, rows, columns, zeros)
    }),
    count: Some(800),
    large: &[Large::new("some-zeros", 40_000, |rng, n| {
        with_zeros(rng, n.isqrt(), n.isqrt(), n.isqrt() / 2)
    })],
    ..Rules::USUAL
};

fn with_zeros(rng: &mut Rng, rows: usize, columns: usize, zeros: usize) -> Input {
    let row = |_| Vec::from_iter((0..columns).map(|_| pick(rng, &[-2, -1, 1, 2, 3, 4, 5])));
    let mut matrix = Vec::from_iter((0..rows).map(row));
    for _ in 0..zeros {
        matrix[rng.usize(..rows)][rng.usize(..columns)] = 0;
    }
    input![matrix]
}
