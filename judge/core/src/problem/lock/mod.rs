//! 752 Open the Lock.

pub mod inputs;
mod pitfalls;

use std::rc::Rc;

use crate::model::{AnswerKind, Graph, Input, Shape, State, StateKind};
use crate::problem::{
    Collection, Lesson, Listing, Malformed, Order, Parameter, Problem, Rules, Signature, outside,
    require,
};

pub static OPEN_THE_LOCK: Problem = Problem::of_search(
    "752",
    "Open the Lock",
    &Listing::new("p752-open-the-lock", "打开转盘锁", 50),
    Signature::new(
        "open_lock",
        &[
            Parameter::new(&["deadends"], Shape::TEXTS).stored_as(Collection::Array),
            Parameter::new(&["target"], Shape::Text),
        ],
        Shape::Int,
    ),
    &LESSON,
);

static LESSON: Lesson = Lesson {
    answer_kind: AnswerKind::Count { of_length: |steps| steps, none: -1 },
    rules: &Lock,
    pitfalls: pitfalls::ALL,
};

pub const CODES: usize = 10_000;
pub const MAX_DEAD_ENDS: usize = 500;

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

    fn beyond(&self, input: &Input) -> Option<String> {
        let dead_ends = input.texts(0);
        let is_dead = dead_ends.contains(&input.text(1)).then(|| "the target is a dead end".into());
        is_dead.or_else(|| outside("the lock", dead_ends.len(), "dead end", &(1..=MAX_DEAD_ENDS)))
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
            price: None,
            label: Rc::new(spell),
            state_kind: StateKind::Spelling { noun: "code" },
        }
    }

    /// Three orders: each wheel down before up, all wheels up before any down, and all wheels down
    /// before any up.
    fn orders(&self) -> &[Order] {
        fn way(from: State, to: State) -> usize {
            turns(from).iter().position(|&next| next == to).unwrap_or_default()
        }
        &[
            |_, from, to| way(from, to) ^ 1,
            |_, from, to| way(from, to) % 2,
            |_, from, to| 1 - way(from, to) % 2,
        ]
    }
}

fn number(code: &str) -> State {
    code.parse().unwrap_or_default()
}

pub fn spell(code: State) -> String {
    format!("{code:04}")
}

pub fn turn(code: State, wheel: usize, clicks: usize) -> State {
    let digit = code / wheel % 10;
    code - digit * wheel + (digit + clicks) % 10 * wheel
}

/// How far apart two codes are on a lock with no dead ends.
fn clicks(a: State, b: State) -> usize {
    let apart = [1000, 100, 10, 1].map(|wheel| (a / wheel % 10).abs_diff(b / wheel % 10));
    apart.into_iter().map(|clicks| clicks.min(10 - clicks)).sum()
}

pub fn turns(code: State) -> [State; 8] {
    std::array::from_fn(|way| turn(code, [1000, 100, 10, 1][way / 2], [1, 9][way % 2]))
}
