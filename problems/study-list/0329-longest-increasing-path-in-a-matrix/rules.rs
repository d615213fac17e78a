use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[("both-bounds", "matrix = [[0,2147483647],[2147483645,2147483646]]")],
    small: Small::Only(small_matrix),
    count: Some(1_000),
    large: &[Large::new("many-paths", 200, slope), Large::new("one-long-path", 60, snake)],
    ..Rules::USUAL
};

fn small_matrix(rng: &mut Rng, n: usize) -> Input {
    let (rows, columns) = (rng.usize(1..=n.min(7)), rng.usize(1..=n.min(7)));
    let highest = pick(rng, &[3, 9, 50, i32::MAX.into()]);
    input![Vec::from_iter((0..rows).map(|_| numbers(rng, columns, 0..=highest)))]
}

fn slope(_: &mut Rng, n: usize) -> Input {
    input![Vec::from_iter((0..n).map(|row| Vec::from_iter(row..row + n)))]
}

fn snake(_: &mut Rng, n: usize) -> Input {
    let mut matrix = Vec::from_iter((0..n).map(|row| Vec::from_iter(row * n..(row + 1) * n)));
    matrix.iter_mut().step_by(2).for_each(|row| row.reverse());
    input![matrix]
}
