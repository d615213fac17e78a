use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[
        ("no-flights", "n = 2, flights = [], src = 0, dst = 1, k = 1"),
        (
            "dearer-way-saves-a-stop",
            "n = 5, flights = [[0,1,1],[1,2,1],[0,2,5],[2,3,1],[3,4,1]], src = 0, dst = 4, k = 2",
        ),
    ],
    small: Small::Only(path_with_shortcuts),
    large: &[
        Large::new("many-cheap-detours", 100, many_cheap_detours),
        Large::new("one-dear-path", 100, |rng, n| {
            let n = n.max(2);
            as_input(rng, n, path_edges(n), n - 2, |_, _| 10_000)
        }),
    ],
    ..Rules::USUAL
};

/// A flight that skips cities usually costs more than the way through them, so `k` matters.
fn path_with_shortcuts(rng: &mut Rng, n: usize) -> Input {
    let n = 1 + n.min(7 + n / 8);
    let (more, k, is_fair) = (rng.usize(..=3 * n), rng.usize(..n).min(rng.usize(..n)), rng.bool());
    let start = if rng.bool() { path_edges(n) } else { tree_edges(rng, n) };
    let edges = with_any_edges(rng, n, start, more);
    as_input(rng, n, edges, k, |rng, [a, b]| {
        rng.usize(1..=if is_fair { 9 } else { 3 * a.abs_diff(b).pow(2) })
    })
}

/// Only one dear flight leads to the goal. A search that does not remember where it has been tries
/// all the cheaper trips first.
fn many_cheap_detours(rng: &mut Rng, n: usize) -> Input {
    let n = n.max(2);
    let edges = with_any_edges(rng, n - 1, path_edges(n), n * n / 2);
    as_input(
        rng,
        n,
        edges,
        n / 2,
        |rng, [_, b]| if b == n - 1 { 10_000 } else { rng.usize(1..=100) },
    )
}

/// The trip goes from the first node of `edges` to the last.
fn as_input(
    rng: &mut Rng,
    n: usize,
    edges: Vec<Edge>,
    k: usize,
    price: impl Fn(&mut Rng, Edge) -> usize,
) -> Input {
    let names = shuffled(rng, Vec::from_iter(0..n));
    let edges = edges.into_iter().take(n * (n - 1) / 2);
    let flights = Vec::from_iter(edges.map(|[a, b]| [names[a], names[b], price(rng, [a, b])]));
    input![n, shuffled(rng, flights), names[0], names[n - 1], k]
}
