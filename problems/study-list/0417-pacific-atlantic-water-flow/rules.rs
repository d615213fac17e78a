use crate::making::*;

// LeetCode accepts a new search from every cell, so the cases in which water flows far are small.
pub const RULES: Rules = Rules {
    answers: Answers::InAnyOrder,
    edge_cases: &[(
        "lowest-and-highest",
        "heights = [[0,100000,0],[100000,100000,100000],[0,100000,0]]",
    )],
    small: Small::Only(|rng, n| {
        let highest = pick(rng, &[1, 2, 4, 9, 100_000]);
        input![small_area(rng, n, |rng| rng.u32(..=highest))]
    }),
    count: Some(800),
    large: &[
        Large::new("random", 120, |rng, n| input![square_area(n, |_, _| rng.u32(..=100_000))]),
        Large::new("flat", 30, |_, n| input![square_area(n, |_, _| 7)]),
        Large::new("winding-valley", 30, |_, n| input![painted(winding_map(n), 1, 2)]),
        Large::new("closed-basin", 30, closed_basin),
    ],
    ..Rules::USUAL
};

/// No path leads out of it, so a search that unmarks its cells tries them all.
fn closed_basin(_: &mut Rng, n: usize) -> Input {
    input![square_area(n, |row, column| u8::from(row.min(column) == 0 || row.max(column) == n - 1))]
}
