//! The inputs to try and to time.

use fastrand::Rng;

use super::{CODES, Lock, clicks, number, spell, turns};
use crate::model::{Input, State, input};
use crate::problem::{Generator, InputMaker, SimplerInputs, Size};

impl Generator for Lock {
    /// Random dead ends almost never matter, so these are put next to the start and the target.
    fn generate(&self, rng: &mut Rng, size: Size) -> Input {
        if size == Size::Medium {
            return walled_from_afar(rng);
        }
        let turned =
            |rng: &mut Rng, times| (0..times).fold(0, |code, _| turns(code)[rng.usize(..8)]);
        let distance = rng.usize(..7);
        // Long searches are rare, because a slow language has to run all the inputs.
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

    fn simplify<'a>(&self, input: &'a Input) -> SimplerInputs<'a> {
        let nearby = turns(number(input.text(1))).into_iter();
        Box::new(nearby.map(|target| input![input.texts(0), spell(target)]))
    }

    /// The search grows with the distance of the target, and not with the list. The turns are
    /// spread evenly over the four wheels, so each target has a similar position in its level in
    /// any order of search.
    fn shapes(&self) -> Vec<InputMaker<'_>> {
        vec![Box::new(|_, size| {
            let mut distances = Vec::from_iter((0..CODES).map(|code| clicks(0, code)));
            distances.sort_unstable();
            let distance = distances[size.min(CODES - 2)].max(4);
            let target = (0..4).fold(0, |code, wheel| code * 10 + (distance + wheel) / 4);
            input![["5555"], spell(target)]
        })]
    }
}

/// A wall of dead ends with few gaps or none, at some distance from one of the ends.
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

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    /// A list scan is recognised by how the time grows, so the work must be proportional to the
    /// scale.
    #[rstest]
    fn a_timed_search_grows_as_its_levels_do(
        #[values([0, 1, 2, 3, 4, 5, 6, 7], [1, 0, 3, 2, 5, 4, 7, 6], [7, 6, 5, 4, 3, 2, 1, 0])]
        order: [usize; 8],
    ) {
        let (mut queue, mut place_of) = (vec![0], vec![None; CODES]);
        place_of[0] = Some(0);
        for at in 0..CODES {
            for next in order.map(|turn| turns(queue[at])[turn]) {
                place_of[next].get_or_insert_with(|| {
                    queue.push(next);
                    queue.len()
                });
            }
        }
        let share_searched = |size| {
            let target = number(Lock.shapes()[0](&mut Rng::with_seed(0), size).text(1));
            let levels = queue.partition_point(|&code| clicks(0, code) <= clicks(0, target));
            place_of[target].unwrap() as f64 / levels as f64
        };
        let shares = [34, 69, 138, 277, 555, 1_110, 2_221].map(share_searched);
        let is_steady = |at: usize| shares[at..].iter().all(|later| *later > 0.9 * shares[at]);
        assert!((0..shares.len()).all(is_steady), "{shares:?}");
    }
}
