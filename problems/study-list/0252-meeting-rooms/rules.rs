use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[
        ("no-meetings", "intervals = []"),
        ("same-meeting-twice", "intervals = [[2,5],[2,5]]"),
        ("one-inside-another", "intervals = [[3,4],[1,8]]"),
        ("least-and-greatest", "intervals = [[999999,1000000],[0,999999]]"),
    ],
    small: Small::Only(nearly_free),
    // Some solutions go through all the million times for each input.
    count: Some(300),
    // LeetCode accepts a comparison of all pairs, so these are not of the full size.
    large: &[
        Large::new("no-overlap", 3_000, |rng, n| {
            let meetings = intervals_in_a_row(rng, n, 0..=100, 1..=200);
            input![shuffled(rng, meetings)]
        }),
        Large::new("all-equal", 1_000, |_, n| input![vec![[3, 8]; n]]),
    ],
    ..Rules::USUAL
};

fn nearly_free(rng: &mut Rng, n: usize) -> Input {
    let mut meetings = intervals_in_a_row(rng, n, 0..=2, 1..=4);
    if rng.u8(..4) > 0 {
        meetings[rng.usize(..n)][1] += pick(rng, &[1, 2, 3, 9]);
    }
    input![shuffled(rng, meetings)]
}
