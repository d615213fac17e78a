use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[
        ("opposite-corners", "points = [[-1000000,-1000000],[1000000,1000000]]"),
        ("two-pairs-far-apart", "points = [[0,0],[50,0],[0,1],[50,1]]"),
    ],
    small: Small::Only(|rng, n| {
        let reach = pick(rng, &[3, 10, 1_000_000]);
        scattered(rng, n.min(20), reach)
    }),
    count: Some(800),
    large: &[Large::new("random", 1_000, |rng, n| scattered(rng, n, 1_000_000))],
    ..Rules::USUAL
};

fn scattered(rng: &mut Rng, n: usize, reach: i64) -> Input {
    let side = 2 * reach + 1;
    let cells = distinct(rng, n, 0..=side * side - 1).into_iter();
    input![Vec::from_iter(cells.map(|cell| [cell / side - reach, cell % side - reach]))]
}
