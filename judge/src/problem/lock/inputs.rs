//! The inputs to try and to time.

use fastrand::Rng;

use super::{CODES, Lock, MOST_DEAD_ENDS, clicks, number, spell, turn, turns};
use crate::model::{Input, State, input};
use crate::problem::pitfall::common::LATE_VISITED_MARK;
use crate::problem::{Inputs, LargeCase, Simpler, Size, Timing};

impl Inputs for Lock {
    /// Random dead ends are never in the way, so each of these blocks what was a shortest path.
    fn generate(&self, rng: &mut Rng, size: Size) -> Input {
        if size == Size::Roomy {
            return walled_from_afar(rng);
        }
        let turned =
            |rng: &mut Rng, times| (0..times).fold(0, |code, _| turns(code)[rng.usize(..8)]);
        let distance = rng.usize(..7);
        // Long searches are kept rare, since a slow language has to get through them all.
        let target = if rng.u8(..50) == 0 { rng.usize(..CODES) } else { turned(rng, distance) };
        let mut dead_ends = vec![turned(rng, 3)];
        for centre in [0, target] {
            let tightness = rng.u8(..if centre == 0 { 10 } else { 7 });
            dead_ends.extend(turns(centre).into_iter().filter(|_| rng.u8(..9) < tightness));
        }
        dead_ends.extend((0..rng.usize(..20)).map(|_| turned(rng, 2)).filter(|&code| code != 0));
        dead_ends.extend((rng.u8(..20) == 0).then_some(0));
        dead_ends.retain(|&code| code != target);
        lock(rng, dead_ends, target)
    }

    fn simplify<'a>(&self, input: &'a Input) -> Simpler<'a> {
        let nearby = turns(number(input.text(1))).into_iter();
        Box::new(nearby.map(|target| input![input.texts(0), spell(target)]))
    }

    fn large_cases(&self, rng: &mut Rng) -> Vec<LargeCase> {
        let corridor: Vec<State> =
            [(1000, 8), (100, 8), (10, 8), (1, 8), (1000, 8), (100, 8), (10, 6)]
                .into_iter()
                .flat_map(|(wheel, clicks)| std::iter::repeat_n(wheel, clicks))
                .scan(0, |code, wheel| Some(std::mem::replace(code, turn(*code, wheel, 1))))
                .collect();
        // Each fork turns two wheels, in either order.
        let mut forks = vec![0];
        for (one, other) in [(1000, 100), (10, 1), (1000, 100), (10, 1)] {
            for _ in 0..7 {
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
                "Five hundred dead ends, of which the first and the last complete a wall round the target.",
                self.scaled(rng, MOST_DEAD_ENDS),
            ),
            LargeCase::new(
                "long-corridor",
                "The dead ends wall in one winding way, far longer than the 20 turns of an open lock.",
                lined(rng, &corridor),
            ),
            LargeCase::new(
                "run-of-diamonds",
                "The dead ends leave only forks that rejoin: a code that can enter the queue twice doubles it each time.",
                lined(rng, &forks),
            )
            .exposing(&LATE_VISITED_MARK),
            LargeCase::new(
                "start-walled-in-from-afar",
                "All is open near both ends, but a wall stands five turns from the start.",
                lock(rng, ring(0, 5), 5555),
            ),
            LargeCase::new(
                "target-walled-in-from-afar",
                "All is open near both ends, but a wall stands five turns from the target.",
                lock(rng, ring(4563, 5), 4563),
            ),
            LargeCase::new(
                "one-gap-on-the-far-side",
                "A wall stands five turns from the target, with one gap that faces away from the start.",
                lock(rng, gated, 3333),
            ),
            LargeCase::new(
                "every-code-searched",
                "The target is walled in, so the search has to visit every other code.",
                lock(rng, turns(4646).into(), 4646),
            ),
        ]
    }
}

impl Timing for Lock {
    /// The search grows with the target's distance, and not with the list.
    fn growing(&self, _: &mut Rng, size: usize) -> Vec<Input> {
        let mut codes: Vec<State> = (0..CODES).collect();
        codes.sort_by_key(|&code| clicks(0, code));
        vec![input![["5555"], spell(codes[size.min(CODES - 2)])]]
    }

    fn scaled(&self, rng: &mut Rng, size: usize) -> Input {
        let wall = turns(5555);
        let scattered = (1..CODES)
            .filter(|code| *code != 5555 && !wall.contains(code) && !turns(0).contains(code));
        let scattered = rng.choose_multiple(scattered, size - wall.len());
        let dead_ends = [&wall[..4], &scattered, &wall[4..]].concat();
        input![dead_ends.into_iter().map(spell).collect::<Vec<_>>(), "5555"]
    }
}

/// A wall with few gaps or none, which stands some way off from one of the ends.
fn walled_from_afar(rng: &mut Rng) -> Input {
    let target = rng.usize(1..CODES);
    let (centre, radius) = (if rng.bool() { 0 } else { target }, rng.usize(2..=5));
    let mut wall = ring(centre, radius);
    rng.shuffle(&mut wall);
    wall.truncate(wall.len() - rng.usize(..4));
    lock(rng, wall, target)
}

/// Walls line these codes, so the only way from 0000 to the last of them runs through the rest.
fn lined(rng: &mut Rng, way: &[State]) -> Input {
    let mut walls: Vec<State> = way.iter().flat_map(|&code| turns(code)).collect();
    walls.retain(|code| !way.contains(code));
    walls.sort_unstable();
    walls.dedup();
    lock(rng, walls, way[way.len() - 1])
}

fn ring(centre: State, radius: usize) -> Vec<State> {
    (0..CODES).filter(|&code| clicks(centre, code) == radius).collect()
}

fn lock(rng: &mut Rng, mut dead_ends: Vec<State>, target: State) -> Input {
    rng.shuffle(&mut dead_ends);
    input![dead_ends.into_iter().map(spell).collect::<Vec<_>>(), spell(target)]
}
