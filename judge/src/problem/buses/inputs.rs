//! The inputs to try and to time.

use fastrand::Rng;

use super::Buses;
use super::mistakes::{FIXED_PASSES, ROUTE_RESCAN};
use crate::model::{Input, input};
use crate::problem::pitfall::common::{LATE_VISITED_MARK, UNMARKS_ON_BACKTRACK};
use crate::problem::{Inputs, LargeCase, Simpler, Size, Spec, Timing};

impl Inputs for Buses {
    fn generate(&self, rng: &mut Rng, size: Size) -> Input {
        let spacing = [1, 1, 1, 65_536, 71_428][rng.usize(..5)];
        let room = if size == Size::Roomy { 5 } else { 1 };
        let stops: Vec<i64> =
            (0..rng.i64(3..=15) * room).map(|stop| stop * spacing % 1_000_000).collect();
        let longest = rng.usize(2..=4);
        let route = |rng: &mut Rng| {
            let length = rng.usize(1..=longest).max(rng.usize(1..=2));
            rng.choose_multiple(stops.iter().copied(), length)
        };
        let routes = (0..rng.i64(1..=10) * room).map(|_| route(rng)).collect();
        let [source, target] = [(); 2].map(|()| stops[rng.usize(..stops.len())]);
        journey(rng, routes, source, target)
    }

    /// Cuts rides off either end of the journey, and numbers the stops from 0 in the same order.
    fn simplify<'a>(&self, input: &'a Input) -> Simpler<'a> {
        let (routes, source, target) = (input.rows(0), input.int(1), input.int(2));
        let mut stops = [routes.concat(), vec![source, target]].concat();
        stops.sort_unstable();
        stops.dedup();
        let rank = |stop: &i64| stops.partition_point(|other| other < stop);
        let ranked: Vec<Vec<usize>> =
            routes.iter().map(|route| route.iter().map(rank).collect()).collect();
        let renumbered = input![ranked, rank(&source), rank(&target)];

        let graph = self.graph(input);
        let path = graph.search().paths().next().unwrap_or_default();
        let stop = move |state| (graph.label)(state)["stop ".len()..].parse::<i64>().ok();
        let (last, rides) = (path.len().saturating_sub(1), path.len() / 2);
        let cuts = (1..).map(move |halvings| 2 * (rides >> halvings)).take_while(|&cut| cut > 0);
        let trimmed =
            cuts.flat_map(move |cut| [(cut, last), (0, last - cut)]).map(move |(from, to)| {
                let is_kept =
                    |bus: &usize| !path[..from].contains(bus) && !path[to..].contains(bus);
                let kept: Vec<Vec<i64>> =
                    (0..routes.len()).filter(is_kept).map(|bus| routes[bus].clone()).collect();
                input![kept, stop(path[from]), stop(path[to])]
            });
        Box::new(trimmed.chain([renumbered]))
    }

    fn large_cases(&self, rng: &mut Rng) -> Vec<LargeCase> {
        let in_order: Vec<[i64; 2]> = (0..500).map(|stop| [stop, stop + 1]).collect();
        let star = (1..=500).map(|stop| vec![0, stop]).collect();
        let forks = (0..40).flat_map(|at| {
            [1, 2].map(|side| [vec![3 * at, 3 * at + side], vec![3 * at + side, 3 * at + 3]])
        });
        vec![
            LargeCase::new(
                "longest-chain",
                "All 500 buses are needed, one after another, and they are listed in no order.",
                chain(rng, 500, 20),
            ).exposing(&FIXED_PASSES),
            LargeCase::new(
                "longest-chain-in-order",
                "All 500 buses are needed, in the order in which they are listed.",
                input![Vec::from_iter(in_order.into_iter().map(Vec::from)), 0, 500],
            ),
            LargeCase::new(
                "most-routes-and-stops",
                "Five hundred routes of 200 stops each, or nearly, meet only at their ends.",
                // A little smaller than the next case, so that it is tried first: see `ROUTE_RESCAN`.
                chain(rng, 500, 199),
            ),
            LargeCase::new(
                "longest-route",
                "One route holds nearly all 100,000 stops: it must be read once, not once for each stop.",
                one_route(rng, 100_000),
            )
            .exposing(&ROUTE_RESCAN),
            LargeCase::new(
                "busiest-stops",
                "Every bus but one calls at the same 199 stops, and the target is on that one.",
                hub(rng, 500, 200),
            ),
            LargeCase::new(
                "all-buses-at-one-stop",
                "All 500 buses call at one stop, where the journey changes from one to another.",
                journey(rng, star, 1, 500),
            ),
            LargeCase::new(
                "all-buses-meet",
                "Sixteen buses share four stops, so they can be taken in any order, to no avail.",
                hub(rng, 17, 5),
            )
            .exposing(&UNMARKS_ON_BACKTRACK),
            LargeCase::new(
                "run-of-diamonds",
                "Forty forks that rejoin: a bus that can enter the queue twice doubles it each time.",
                journey(rng, forks.flatten().collect(), 0, 120),
            )
            .exposing(&LATE_VISITED_MARK),
        ]
    }
}

impl Timing for Buses {
    fn growing(&self, rng: &mut Rng, size: usize) -> Vec<Input> {
        let (size, buses) = (size as i64, (size as i64 / 200).max(2));
        vec![chain(rng, buses, size / buses), one_route(rng, size), hub(rng, buses, size / buses)]
    }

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

/// One bus serves all the stops but two, where the target is.
fn one_route(rng: &mut Rng, stops: i64) -> Input {
    journey(rng, vec![(0..stops - 2).collect(), vec![999_998, 999_999]], 0, 999_999)
}

/// Every bus but one calls at the same stops and at one of its own. The target is on that other bus.
fn hub(rng: &mut Rng, buses: i64, stops: i64) -> Input {
    let shared = (1..buses).map(|bus| (1..stops).chain([stops + bus]).collect());
    journey(rng, shared.chain([vec![0]]).collect(), stops + 1, 0)
}

fn journey(rng: &mut Rng, mut routes: Vec<Vec<i64>>, source: i64, target: i64) -> Input {
    rng.shuffle(&mut routes);
    routes.iter_mut().for_each(|route| rng.shuffle(route));
    input![routes, source, target]
}
