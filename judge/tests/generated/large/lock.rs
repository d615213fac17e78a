//! The large cases of 752.

use fastrand::Rng;
use judge_core::model::{Input, State, input};
use judge_core::problem::lock::inputs::{lock, ring};
use judge_core::problem::lock::{CODES, MAX_DEAD_ENDS, spell, turn, turns};

use super::LargeCase;

pub fn cases(rng: &mut Rng) -> Vec<LargeCase> {
    let corridor: Vec<State> = [(1000, 8), (100, 8), (10, 8), (1, 8), (1000, 8), (100, 8), (10, 6)]
        .into_iter()
        .flat_map(|(wheel, clicks)| std::iter::repeat_n(wheel, clicks))
        .scan(0, |code, wheel| Some(std::mem::replace(code, turn(*code, wheel, 1))))
        .collect();
    // Each fork turns two wheels, in either order. A fourth run would cross the first.
    let mut forks = vec![0];
    for (one, other) in [(1000, 100), (10, 1), (1000, 100)] {
        for _ in 0..8 {
            let from = forks[forks.len() - 1];
            let sides = [turn(from, one, 1), turn(from, other, 1)];
            forks.extend([sides[0], sides[1], turn(sides[0], other, 1)]);
        }
    }
    let mut gated = ring(3333, 5);
    gated.retain(|&code| code != 4445);

    vec![
        LargeCase::new(
            "most-dead-ends",
            "There are 500 dead ends. The first and the last in the list complete a wall around the target.",
            most_dead_ends(rng),
        ),
        LargeCase::new(
            "long-corridor",
            "The dead ends leave only one path, which is much longer than the 20 turns that a lock with no dead ends can need.",
            lined(rng, &corridor),
        ),
        LargeCase::new(
            "run-of-diamonds",
            "The only paths split and join again many times. If a code can enter the queue twice, the queue doubles each time.",
            lined(rng, &forks),
        )
        .exposing("late-visited-mark"),
        LargeCase::new(
            "start-walled-in-from-afar",
            "No dead end is near the start or the target, but a wall of dead ends is five turns from the start.",
            lock(rng, ring(0, 5), 5555),
        ),
        LargeCase::new(
            "target-walled-in-from-afar",
            "No dead end is near the start or the target, but a wall of dead ends is five turns from the target.",
            lock(rng, ring(4563, 5), 4563),
        ),
        LargeCase::new(
            "one-gap-on-the-far-side",
            "A wall of dead ends is five turns from the target. Its only gap is on the side away from the start.",
            lock(rng, gated, 3333),
        ),
        LargeCase::new(
            "every-code-searched",
            "Dead ends surround the target, so the search has to visit every other code.",
            lock(rng, turns(4646).into(), 4646),
        ),
    ]
}

fn most_dead_ends(rng: &mut Rng) -> Input {
    let wall = turns(5555);
    let scattered =
        (1..CODES).filter(|code| *code != 5555 && !wall.contains(code) && !turns(0).contains(code));
    let scattered = rng.choose_multiple(scattered, MAX_DEAD_ENDS - wall.len());
    let dead_ends = [&wall[..4], &scattered, &wall[4..]].concat();
    input![dead_ends.into_iter().map(spell).collect::<Vec<_>>(), "5555"]
}

/// Dead ends surround these codes, so the only path from 0000 to the last one goes through the
/// others.
fn lined(rng: &mut Rng, way: &[State]) -> Input {
    let mut walls: Vec<State> = way.iter().flat_map(|&code| turns(code)).collect();
    walls.retain(|code| !way.contains(code));
    walls.sort_unstable();
    walls.dedup();
    lock(rng, walls, way[way.len() - 1])
}
