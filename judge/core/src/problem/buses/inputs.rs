//! The inputs to try and to time.

use fastrand::Rng;

use super::Buses;
use crate::model::{Input, input};
use crate::problem::{Generator, InputMaker, Rules, SimplerInputs, Size};

impl Generator for Buses {
    fn generate(&self, rng: &mut Rng, size: Size) -> Input {
        let spacing = [1, 1, 1, 65_536, 71_428][rng.usize(..5)];
        let room = if size == Size::Medium { 5 } else { 1 };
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

    /// Removes rides from either end of the journey, and renumbers the stops from 0 in the same
    /// order.
    fn simplify<'a>(&self, input: &'a Input) -> SimplerInputs<'a> {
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

    fn shapes(&self) -> Vec<InputMaker<'_>> {
        let chained = |rng: &mut Rng, size| {
            let buses = (size as i64 / 10).min(500);
            chain(rng, buses, size as i64 / buses)
        };
        let crowded = |rng: &mut Rng, size| {
            let buses = (size as i64 / 200).max(2);
            hub(rng, buses, size as i64 / buses)
        };
        vec![
            Box::new(chained),
            Box::new(|rng, size| one_route(rng, size as i64)),
            Box::new(crowded),
        ]
    }
}

/// Each route shares its last stop with the next.
pub fn chain(rng: &mut Rng, buses: i64, stops: i64) -> Input {
    let routes =
        (0..buses).map(|bus| (bus * (stops - 1)..).take(stops as usize).collect()).collect();
    journey(rng, routes, 0, buses * (stops - 1))
}

/// One bus serves all the stops except two. The target is one of those two.
fn one_route(rng: &mut Rng, stops: i64) -> Input {
    journey(rng, vec![(0..stops - 2).collect(), vec![999_998, 999_999]], 0, 999_999)
}

/// Every bus except one serves the same stops, and one stop of its own. The target is on that last
/// bus.
pub fn hub(rng: &mut Rng, buses: i64, stops: i64) -> Input {
    let shared = (1..buses).map(|bus| (1..stops).chain([stops + bus]).collect());
    journey(rng, shared.chain([vec![0]]).collect(), stops + 1, 0)
}

pub fn journey(rng: &mut Rng, mut routes: Vec<Vec<i64>>, source: i64, target: i64) -> Input {
    rng.shuffle(&mut routes);
    routes.iter_mut().for_each(|route| rng.shuffle(route));
    input![routes, source, target]
}
