//! The inputs to try and to time.

use fastrand::Rng;

use super::{CODES, Lock, clicks, number, spell, turns};
use crate::model::{Input, State, input};
use crate::problem::{Inputs, Scaled, Simpler, Size};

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

    /// The search grows with the target's distance, and not with the list.
    fn shapes(&self) -> Vec<Scaled<'_>> {
        vec![Box::new(|_, size| {
            let mut codes: Vec<State> = (0..CODES).collect();
            codes.sort_by_cached_key(|&code| clicks(0, code));
            input![["5555"], spell(codes[size.min(CODES - 2)])]
        })]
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

pub fn ring(centre: State, radius: usize) -> Vec<State> {
    (0..CODES).filter(|&code| clicks(centre, code) == radius).collect()
}

pub fn lock(rng: &mut Rng, mut dead_ends: Vec<State>, target: State) -> Input {
    rng.shuffle(&mut dead_ends);
    input![dead_ends.into_iter().map(spell).collect::<Vec<_>>(), spell(target)]
}
