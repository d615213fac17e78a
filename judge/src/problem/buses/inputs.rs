//! The inputs to try and to time.

use fastrand::Rng;

use super::Buses;
use super::mistakes::ROUTE_RESCAN;
use crate::model::{Input, input};
use crate::problem::{Inputs, LargeCase, Timing};

impl Inputs for Buses {
    fn generate(&self, rng: &mut Rng) -> Input {
        let spacing = [1, 1, 1, 65_536, 71_428][rng.usize(..5)];
        let stops: Vec<i64> = (0..rng.i64(3..=15)).map(|stop| stop * spacing).collect();
        let longest = rng.usize(2..=4);
        let route = |rng: &mut Rng| {
            let length = rng.usize(1..=longest).max(rng.usize(1..=2));
            rng.choose_multiple(stops.iter().copied(), length)
        };
        let routes = (0..rng.usize(1..=10)).map(|_| route(rng)).collect();
        let [source, target] = [(); 2].map(|()| stops[rng.usize(..stops.len())]);
        journey(rng, routes, source, target)
    }

    /// Numbers the stops from 0, in the same order.
    fn simplify(&self, input: &Input) -> Vec<Input> {
        let (routes, source, target) = (input.rows(0), input.int(1), input.int(2));
        let mut stops = [routes.concat(), vec![source, target]].concat();
        stops.sort_unstable();
        stops.dedup();
        let rank = |stop: &i64| stops.partition_point(|other| other < stop);
        let routes: Vec<Vec<usize>> =
            routes.iter().map(|route| route.iter().map(rank).collect()).collect();
        vec![input![routes, rank(&source), rank(&target)]]
    }

    fn large_cases(&self, rng: &mut Rng) -> Vec<LargeCase> {
        let hub = (0..499)
            .map(|bus| (0..40).chain([100 + bus]).collect())
            .chain([vec![998, 999]])
            .collect();
        vec![
            LargeCase::new(
                "longest-chain",
                "All 500 buses are needed, one after another, and they are listed in no order.",
                chain(rng, 500, 20),
            ),
            LargeCase::new(
                "longest-route",
                "One route holds nearly all 100,000 stops: it must be read once, not once for each stop.",
                journey(rng, vec![(0..99_998).collect(), vec![999_998, 999_999]], 0, 999_999),
            )
            .exposing(&ROUTE_RESCAN),
            LargeCase::new(
                "busiest-stops",
                "Every bus but one calls at the same 40 stops, and the target is on that one.",
                journey(rng, hub, 100, 999),
            ),
        ]
    }
}

impl Timing for Buses {
    fn scaled(&self, rng: &mut Rng, size: usize) -> Input {
        chain(rng, size.div_ceil(10) as i64, 10)
    }
}

/// Each route shares its last stop with the next.
fn chain(rng: &mut Rng, buses: i64, stops: i64) -> Input {
    let routes =
        (0..buses).map(|bus| (bus * (stops - 1)..).take(stops as usize).collect()).collect();
    journey(rng, routes, 0, buses * (stops - 1))
}

fn journey(rng: &mut Rng, mut routes: Vec<Vec<i64>>, source: i64, target: i64) -> Input {
    rng.shuffle(&mut routes);
    routes.iter_mut().for_each(|route| rng.shuffle(route));
    input![routes, source, target]
}
