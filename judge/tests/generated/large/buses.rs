//! The large cases of 815.

use fastrand::Rng;
use judge_core::model::{Input, input};
use judge_core::problem::buses::inputs::{chain, hub, journey};

use super::LargeCase;

pub fn cases(rng: &mut Rng) -> Vec<LargeCase> {
    let in_order: Vec<[i64; 2]> = (0..500).map(|stop| [stop, stop + 1]).collect();
    let star = (1..=500).map(|stop| vec![0, stop]).collect();
    let spread: Vec<i64> = (0..33_000).map(|stop| stop * 30).collect();
    let forks = (0..40).flat_map(|at| {
        [1, 2].map(|side| [vec![3 * at, 3 * at + side], vec![3 * at + side, 3 * at + 3]])
    });
    vec![
        LargeCase::new(
            "longest-chain",
            "All 500 buses are needed, one after another, and they are listed in random order.",
            chain(rng, 500, 20),
        )
        .exposing("fixed-passes"),
        LargeCase::new(
            "longest-chain-in-order",
            "All 500 buses are needed, in the order in which they are listed.",
            input![Vec::from_iter(in_order.into_iter().map(Vec::from)), 0, 500],
        ),
        LargeCase::new(
            "chain-of-long-routes",
            "250 routes of 200 stops each meet only at their ends.",
            // With more routes, LeetCode's editorial solution, which compares all pairs, would be
            // close to Python's time limit.
            chain(rng, 250, 200),
        ),
        LargeCase::new(
            "most-stops",
            "A hundred routes of a thousand stops each meet only at their ends.",
            chain(rng, 100, 1_000),
        ),
        LargeCase::new(
            "longest-route",
            "One route holds all 100,000 stops.",
            // With a farther target, JavaScript's `shift` on such a long queue would take many
            // seconds.
            input![vec![Vec::from_iter(0..100_000)], 0, 99],
        ),
        LargeCase::new(
            "long-routes-alike",
            "Three routes share 33,000 stops: each must be read once, not once for each stop.",
            journey(
                rng,
                vec![spread.clone(), spread.clone(), spread, vec![999_998, 999_999]],
                0,
                999_999,
            ),
        )
        .exposing("route-rescan"),
        LargeCase::new(
            "busiest-stops",
            "Every bus except one serves the same 89 stops, and the target is on that one bus.",
            hub(rng, 500, 90),
        ),
        LargeCase::new(
            "all-buses-at-one-stop",
            "All 500 buses serve one stop, and the journey changes buses there.",
            journey(rng, star, 1, 500),
        ),
        LargeCase::new(
            "all-buses-meet",
            "16 buses share four stops, so they can be taken in any order, but none reaches the target.",
            hub(rng, 17, 5),
        )
        .exposing("unmarks-on-backtrack"),
        LargeCase::new(
            "run-of-diamonds",
            "The journey splits and joins again 40 times. If a bus can enter the queue twice, the queue doubles each time.",
            journey(rng, forks.flatten().collect(), 0, 120),
        )
        .exposing("late-visited-mark"),
        LargeCase::new(
            "stops-that-fold-alike",
            "The only journey passes stops that are equal modulo the usual table sizes, or in their low bits.",
            folding_stops(rng),
        ),
    ]
}

/// Two stops get the same key if the modulus divides their difference. Among this many random
/// stops, that happens for almost any modulus. Treating the two as one stop makes the journey too
/// short.
fn folding_stops(rng: &mut Rng) -> Input {
    let mut stops = rng.choose_multiple(0..1_000_000, 4_001);
    rng.shuffle(&mut stops);
    let routes = stops.windows(9).step_by(8).map(Vec::from).collect();
    journey(rng, routes, stops[0], stops[4_000])
}
