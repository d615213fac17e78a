//! The inputs to try and to time.

use fastrand::Rng;

use super::{CODES, Lock, MOST_DEAD_ENDS, number, spell, turn, turns};
use crate::model::{Input, State, input};
use crate::problem::{Inputs, LargeCase, Timing};

impl Inputs for Lock {
    /// Random dead ends are never in the way, so each of these blocks what was a shortest path.
    fn generate(&self, rng: &mut Rng) -> Input {
        let turned =
            |rng: &mut Rng, times| (0..times).fold(0, |code, _| turns(code)[rng.usize(..8)]);
        let distance = rng.usize(..8);
        let target = if rng.u8(..12) == 0 { rng.usize(..CODES) } else { turned(rng, distance) };
        let mut dead_ends = vec![turned(rng, 3)];
        for centre in [0, target] {
            let tightness = rng.u8(..10);
            dead_ends.extend(turns(centre).into_iter().filter(|_| rng.u8(..9) < tightness));
        }
        dead_ends.extend((0..rng.usize(..20)).map(|_| turned(rng, 2)).filter(|&code| code != 0));
        dead_ends.extend((rng.u8(..20) == 0).then_some(0));
        dead_ends.retain(|&code| code != target);
        lock(rng, dead_ends, target)
    }

    fn simplify(&self, input: &Input) -> Vec<Input> {
        turns(number(input.text(1))).map(|target| input![input.texts(0), spell(target)]).into()
    }

    fn large_cases(&self, rng: &mut Rng) -> Vec<LargeCase> {
        // Walls line a corridor, so the only way out of 0000 runs the whole length of it.
        let corridor: Vec<State> =
            [(1000, 8), (100, 8), (10, 8), (1, 8), (1000, 8), (100, 8), (10, 6)]
                .into_iter()
                .flat_map(|(wheel, clicks)| std::iter::repeat_n(wheel, clicks))
                .scan(0, |code, wheel| Some(std::mem::replace(code, turn(*code, wheel, 1))))
                .collect();
        let mut walls: Vec<State> = corridor.iter().flat_map(|&code| turns(code)).collect();
        walls.retain(|code| !corridor.contains(code));
        walls.sort_unstable();
        walls.dedup();

        vec![
            LargeCase::new(
                "most-dead-ends",
                "Five hundred dead ends, of which the first and the last complete a wall round the target.",
                self.scaled(rng, MOST_DEAD_ENDS),
            ),
            LargeCase::new(
                "long-corridor",
                "The dead ends wall in one winding way, far longer than the 20 turns of an open lock.",
                lock(rng, walls, corridor[corridor.len() - 1]),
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
    fn scaled(&self, rng: &mut Rng, size: usize) -> Input {
        let wall = turns(5555);
        let scattered = (1..CODES)
            .filter(|code| *code != 5555 && !wall.contains(code) && !turns(0).contains(code));
        let scattered = rng.choose_multiple(scattered, size - wall.len());
        let dead_ends = [&wall[..4], &scattered, &wall[4..]].concat();
        input![dead_ends.into_iter().map(spell).collect::<Vec<_>>(), "5555"]
    }
}

fn lock(rng: &mut Rng, mut dead_ends: Vec<State>, target: State) -> Input {
    rng.shuffle(&mut dead_ends);
    input![dead_ends.into_iter().map(spell).collect::<Vec<_>>(), spell(target)]
}
