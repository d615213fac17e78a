use crate::making::*;

use std::collections::HashMap;

use judge_core::model::value::{items, texts};

pub const RULES: Rules = Rules {
    promise: Some(has_a_journey),
    // They are short, so that backtracking fails on the case that is made for it.
    small: Small::Only(|rng, n| random_journey(rng, n.min(6 + n / 5), n.min(6))),
    count: Some(1_000),
    large: &[
        Large::new("random-journey", 300, |rng, n| random_journey(rng, n, 40)),
        Large::new("dead-end-with-round-trips", 148, dead_end_with_round_trips),
    ],
    ..Rules::USUAL
};

/// Every ticket can be reached, and the journey can leave each airport as often as it needs to.
fn has_a_journey(input: &Input) -> bool {
    let tickets = items(&input.0[0]).iter().map(texts);
    let tickets = Vec::from_iter(tickets.map(|ticket| [ticket[0], ticket[1]]));
    let mut stays = HashMap::from([("JFK", 1)]);
    for &[from, to] in &tickets {
        *stays.entry(from).or_default() -= 1;
        *stays.entry(to).or_default() += 1;
    }
    tickets.iter().all(|[from, to]| from != to)
        && stays.values().all(|&count| count >= 0)
        && reachable_nodes("JFK", tickets).len() == stays.len()
}

fn random_journey(rng: &mut Rng, flights: usize, most_airports: usize) -> Input {
    let mut airports = vec!["JFK".to_owned(), "JFA".to_owned()];
    airports.extend((0..rng.usize(..most_airports)).map(|_| text(rng, 3, "ABJKZ")));
    let mut journey = vec![airports[0].clone()];
    while journey.len() <= flights {
        journey.push(pick(rng, &airports));
        journey.dedup();
    }
    input![shuffled(rng, journey.windows(2).map(<[_]>::to_vec).collect())]
}

/// Backtracking flies to AMS too early, and tries every order of the round trips before it gives up.
fn dead_end_with_round_trips(rng: &mut Rng, n: usize) -> Input {
    let names = ('B'..='G').flat_map(|a| ('A'..='Z').map(move |b| format!("{a}{b}X")));
    let names = Vec::from_iter(names.take(n));
    let mut tickets = vec![["JFK", "AMS"], ["JFK", "ZRH"], ["ZRH", "JFK"]];
    tickets.extend(names.iter().flat_map(|name| [["AMS", name.as_str()], [name.as_str(), "AMS"]]));
    input![shuffled(rng, tickets)]
}
