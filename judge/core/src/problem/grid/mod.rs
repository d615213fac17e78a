//! 1091 Shortest Path in Binary Matrix.

pub mod inputs;
mod pitfalls;

use std::rc::Rc;

use crate::model::{AnswerKind, Graph, Input, Shape, StateKind};
use crate::problem::{
    Collection, Lesson, Listing, Malformed, Parameter, Problem, Rules, Signature, outside, require,
};
use crate::text::plural;

pub static BINARY_MATRIX: Problem = Problem::of_search(
    "1091",
    "Shortest Path in Binary Matrix",
    &Listing::new("p1091-binary-matrix", "二进制矩阵中的最短路径", 60),
    Signature::new(
        "shortest_path_binary_matrix",
        &[Parameter::new(&["grid"], Shape::ROWS).stored_as(Collection::Array)],
        Shape::Int,
    ),
    &LESSON,
);

static LESSON: Lesson = Lesson {
    answer_kind: AnswerKind::Count { of_length: |steps| steps + 1, none: -1 },
    rules: &Grid,
    pitfalls: pitfalls::ALL,
};

pub const LONGEST_SIDE: usize = 100;

struct Grid;

impl Rules for Grid {
    fn validate(&self, input: &Input) -> Result<(), Malformed> {
        let rows = input.rows(0);
        require(!rows.is_empty(), &[0], || "a grid has at least one cell".into())?;
        rows.iter().enumerate().try_for_each(|(row, cells)| {
            let square = || format!("the grid is square and has {}", plural(rows.len(), "row"));
            require(cells.len() == rows.len(), &[0, row], square)?;
            let stray = cells.iter().position(|cell| !(0..=1).contains(cell));
            require(stray.is_none(), &[0, row, stray.unwrap_or_default()], || {
                "a cell is 0 or 1".into()
            })
        })
    }

    fn beyond(&self, input: &Input) -> Option<String> {
        outside("the grid", input.first_list_size().isqrt(), "row", &(1..=LONGEST_SIDE))
    }

    fn graph<'a>(&self, input: &'a Input) -> Graph<'a> {
        let open: Vec<bool> = input.rows(0).concat().iter().map(|&cell| cell == 0).collect();
        let (side, last) = (open.len().isqrt(), open.len() - 1);
        let blocked = [(0, "first"), (last, "last")].into_iter().find(|&(corner, _)| !open[corner]);
        Graph {
            states: open.len(),
            start: 0,
            goal: last,
            obstacle: blocked.map(|(_, which)| format!("the {which} cell is blocked")),
            state_kind: StateKind::Grid { side, open: open.clone() },
            price: None,
            label: Rc::new(move |cell| format!("({},{})", cell / side, cell % side)),
            neighbours: Rc::new(move |cell| {
                let near = |index: usize| index.saturating_sub(1)..side.min(index + 2);
                let square = near(cell / side)
                    .flat_map(|row| near(cell % side).map(move |at| row * side + at));
                square.filter(|&next| next != cell && open[next]).collect()
            }),
        }
    }
}
