//! 752 Open the Lock.

use std::rc::Rc;

use fastrand::Rng;
use serde_json::Value;

use crate::model::{Graph, Input, Look, Question, Shape, State, input};
use crate::pitfall::{Pitfall, common::*};
use crate::problem::{LargeCase, Malformed, Parameter, Problem, Rules, outside, require};

pub static OPEN_THE_LOCK: Problem = Problem {
    id: "752",
    package: "p752-open-the-lock",
    title: "Open the Lock",
    method: "open_lock",
    parameters: &[
        Parameter { names: &["deadends"], shape: Shape::TEXTS },
        Parameter { names: &["target"], shape: Shape::Text },
    ],
    question: Question::Count { of_steps: |steps| steps, none: -1 },
    rules: &Lock,
};

const CODES: usize = 10_000;
const MOST_DEAD_ENDS: usize = 500;

struct Lock;

impl Rules for Lock {
    fn validate(&self, input: &Input) -> Result<(), Malformed> {
        let validate = |code: &str, place: &[usize]| {
            let is_code = code.len() == 4 && code.bytes().all(|digit| digit.is_ascii_digit());
            require(is_code, place, || "a code is four digits".into())
        };
        input
            .texts(0)
            .iter()
            .enumerate()
            .try_for_each(|(index, code)| validate(code, &[0, index]))?;
        validate(input.text(1), &[1])
    }

    fn beyond(&self, input: &Input, _: &Value) -> Option<String> {
        let dead_ends = input.texts(0);
        let is_dead = dead_ends.contains(&input.text(1)).then(|| "the target is a dead end".into());
        is_dead.or_else(|| outside(dead_ends.len(), "dead ends", &(1..=MOST_DEAD_ENDS)))
    }

    fn graph<'a>(&self, input: &'a Input) -> Graph<'a> {
        let mut is_dead = vec![false; CODES];
        input.texts(0).iter().for_each(|code| is_dead[number(code)] = true);
        Graph {
            states: CODES,
            start: 0,
            goal: number(input.text(1)),
            obstacle: is_dead[0].then(|| "0000 is a dead end".into()),
            neighbours: Rc::new(move |code| {
                turns(code).into_iter().filter(|&next| !is_dead[next]).collect()
            }),
            label: Rc::new(spell),
            look: Look::Spelling { noun: "code" },
        }
    }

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

    fn pitfalls(&self) -> Vec<&'static Pitfall> {
        vec![
            &START_EQUALS_END,
            &DEAD_START,
            &NO_WRAP,
            &COUNTS_STEPS,
            &NO_VISITED_SET,
            &LATE_VISITED_MARK,
            &DEPTH_FIRST,
            &LEVEL_SIZE_REREAD,
        ]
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

    fn scaled(&self, rng: &mut Rng, size: usize) -> Input {
        let wall = turns(5555);
        let scattered = (1..CODES)
            .filter(|code| *code != 5555 && !wall.contains(code) && !turns(0).contains(code));
        let scattered = rng.choose_multiple(scattered, size - wall.len());
        let dead_ends = [&wall[..4], &scattered, &wall[4..]].concat();
        input![dead_ends.into_iter().map(spell).collect::<Vec<_>>(), "5555"]
    }
}

static DEAD_START: Pitfall = Pitfall {
    id: "dead-start",
    cause: "dead ends are checked only for the codes turned to, so a dead 0000 goes unnoticed",
    cure: "Return -1 at once if 0000 is a dead end.",
    wrong: |scene| vec![scene.ignores_obstacle()],
    symptom: None,
};

static NO_WRAP: Pitfall = Pitfall {
    id: "no-wrap",
    cause: "a wheel does not turn between 0 and 9",
    cure: "Add 1 or 9 to the digit, modulo 10.",
    wrong: |scene| {
        let wraps = |from: State, to: State| [9, 90, 900, 9000].contains(&from.abs_diff(to));
        let neither_way = scene.graph.restricted(move |from, to| !wraps(from, to));
        let not_down = scene.graph.restricted(move |from, to| !wraps(from, to) || to < from);
        vec![scene.solve(&neither_way), scene.solve(&not_down)]
    },
    symptom: None,
};

fn number(code: &str) -> State {
    code.parse().unwrap_or_default()
}

fn spell(code: State) -> String {
    format!("{code:04}")
}

fn turn(code: State, wheel: usize, clicks: usize) -> State {
    let digit = code / wheel % 10;
    code - digit * wheel + (digit + clicks) % 10 * wheel
}

fn turns(code: State) -> [State; 8] {
    std::array::from_fn(|way| turn(code, [1000, 100, 10, 1][way / 2], [1, 9][way % 2]))
}

fn lock(rng: &mut Rng, mut dead_ends: Vec<State>, target: State) -> Input {
    rng.shuffle(&mut dead_ends);
    input![dead_ends.into_iter().map(spell).collect::<Vec<_>>(), spell(target)]
}
