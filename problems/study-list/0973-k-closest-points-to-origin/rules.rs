use crate::making::*;

pub const RULES: Rules = Rules {
    answers: Answers::InAnyOrder,
    promise: Some(|input| has_no_tie(&distances(&input.rows(0)), input.int(1) as usize)),
    edge_cases: &[
        ("too-close-for-a-float", "points = [[10000,1],[10000,0],[-1,10000]], k = 1"),
        ("farthest-corners", "points = [[-10000,-10000],[10000,10000],[0,0]], k = 3"),
    ],
    small: Small::Mostly(|rng, n| {
        let (k, reach) = (rng.usize(1..=n), pick(rng, &[2, 6, 10_000]));
        with_at_least(rng, n, k, reach)
    }),
    count: Some(1_000),
    large: &[Large::new("random", 10_000, |rng, n| with_at_least(rng, n, n.div_ceil(2), 10_000))],
    ..Rules::USUAL
};

/// Their squares, from the smallest.
fn distances(points: &[Vec<i64>]) -> Vec<i64> {
    sorted(points.iter().map(|point| point[0].pow(2) + point[1].pow(2)).collect())
}

fn has_no_tie(distances: &[i64], k: usize) -> bool {
    distances.get(k) != Some(&distances[k - 1])
}

fn with_at_least(rng: &mut Rng, n: usize, least_k: usize, reach: i64) -> Input {
    let points = Vec::from_iter((0..n).map(|_| numbers(rng, 2, -reach..=reach)));
    let distances = distances(&points);
    input![points, (least_k..n).find(|&k| has_no_tie(&distances, k)).unwrap_or(n)]
}
