//! 1091 Shortest Path in Binary Matrix.

use std::rc::Rc;

use fastrand::Rng;
use serde_json::Value;

use crate::model::{Graph, Input, Look, Question, Shape, State, input};
use crate::pitfall::{Behaviour, Pitfall, Scene, common::*};
use crate::problem::{LargeCase, Malformed, Parameter, Problem, Rules, outside, require};
use crate::text::plural;

pub static BINARY_MATRIX: Problem = Problem {
    id: "1091",
    package: "p1091-binary-matrix",
    title: "Shortest Path in Binary Matrix",
    method: "shortest_path_binary_matrix",
    parameters: &[Parameter { names: &["grid"], shape: Shape::ROWS }],
    question: Question::Count { of_steps: |steps| steps + 1, none: -1 },
    rules: &Grid,
};

const LONGEST_SIDE: usize = 100;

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

    fn beyond(&self, input: &Input, _: &Value) -> Option<String> {
        outside(input.size().isqrt(), "rows", &(1..=LONGEST_SIDE))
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
            look: Look::Grid { side, open: open.clone() },
            label: Rc::new(move |cell| format!("({},{})", cell / side, cell % side)),
            neighbours: Rc::new(move |cell| {
                let near = |index: usize| index.saturating_sub(1)..side.min(index + 2);
                let square = near(cell / side)
                    .flat_map(|row| near(cell % side).map(move |at| row * side + at));
                square.filter(|&next| next != cell && open[next]).collect()
            }),
        }
    }

    /// Scattered blocks make ties and dead ends. Blocking path after path forces the long way round.
    fn generate(&self, rng: &mut Rng) -> Input {
        let (side, blocked_in_ten) = (rng.usize(1..=9), rng.u8(..6));
        let mut cells: Vec<bool> =
            (0..side * side).map(|_| rng.u8(..10) < blocked_in_ten).collect();
        for corner in [0, side * side - 1] {
            cells[corner] = rng.u8(..16) == 0;
        }
        let path = |cells: &[bool]| {
            self.graph(&grid(side, |row, at| cells[row * side + at])).search().paths().next()
        };
        let mut shortest = path(&cells).filter(|_| rng.bool());
        for _ in 0..4 * side {
            let Some(cell) = shortest.as_ref().map(|path| path[rng.usize(..path.len())]) else {
                break;
            };
            cells[cell] = true;
            match path(&cells) {
                None => cells[cell] = false,
                detour => shortest = detour,
            }
        }
        grid(side, |row, column| cells[row * side + column])
    }

    fn simplify(&self, input: &Input) -> Vec<Input> {
        let rows = input.rows(0);
        let side = rows.len();
        let past = |index: usize, gone: usize| index + usize::from(index >= gone);
        let cells = (0..side).flat_map(|row| (0..side).map(move |column| (row, column)));
        let cut = cells
            .clone()
            .map(|(r, c)| grid(side - 1, |row, at| rows[past(row, r)][past(at, c)] == 1));
        let opened =
            cells.map(|cell| grid(side, |row, at| rows[row][at] == 1 && (row, at) != cell));
        cut.chain(opened).collect()
    }

    fn pitfalls(&self) -> Vec<&'static Pitfall> {
        let own = [&BLOCKED_START, &FOUR_DIRECTIONS, &NEVER_BACK];
        let counting = [&COUNTS_STEPS, &DEPTH_FIRST, &LEVEL_SIZE_REREAD];
        [own, counting, [&START_EQUALS_END, &NO_VISITED_SET, &LATE_VISITED_MARK]].concat()
    }

    fn large_cases(&self, _: &mut Rng) -> Vec<LargeCase> {
        let last = LONGEST_SIDE - 1;
        let is_wall = |row: usize, at: usize| {
            row % 2 == 1 && at != if row % 4 == 1 { last } else { 0 } && row < last
        };
        vec![
            LargeCase::new(
                "longest-path-by-rows",
                "The only way sweeps right and left across the largest grid, for thousands of cells.",
                grid(LONGEST_SIDE, is_wall),
            ),
            LargeCase::new(
                "longest-path-by-columns",
                "The only way sweeps down and up across the largest grid, for thousands of cells.",
                grid(LONGEST_SIDE, |row, column| is_wall(column, row)),
            ),
            LargeCase::new(
                "largest-open-grid",
                "Nothing is blocked, so each cell can be reached in very many ways.",
                grid(LONGEST_SIDE, |_, _| false),
            ),
            LargeCase::new(
                "walled-in-corner",
                "The last cell is walled in, so the search has to visit all the rest.",
                walled_in(LONGEST_SIDE),
            ),
        ]
    }

    fn scaled(&self, _: &mut Rng, size: usize) -> Input {
        walled_in(size.isqrt().max(3))
    }
}

static BLOCKED_START: Pitfall = Pitfall {
    id: "blocked-start",
    cause: "only the cells stepped onto are checked, so a blocked first cell goes unnoticed",
    cure: "Return -1 at once if the first cell is 1.",
    wrong: |scene| vec![scene.ignores_obstacle()],
    symptom: None,
};

static FOUR_DIRECTIONS: Pitfall = Pitfall {
    id: "four-directions",
    cause: "the diagonal steps are left out",
    cure: "A cell has eight neighbours here.",
    wrong: |scene| vec![stepping(scene, |down, right| down == 0 || right == 0)],
    symptom: None,
};

static NEVER_BACK: Pitfall = Pitfall {
    id: "never-back",
    cause: "the path only ever goes down or right, as in a table filled row by row",
    cure: "Search with a queue in all eight directions: a shortest path may double back.",
    wrong: |scene| vec![stepping(scene, |down, right| down >= 0 && right >= 0)],
    symptom: None,
};

/// A right search that knows only the steps which `allowed(down, right)` lets through.
fn stepping(scene: &Scene, allowed: fn(isize, isize) -> bool) -> Behaviour {
    let side = scene.graph.states.isqrt() as isize;
    scene.solve(&scene.graph.restricted(move |from: State, to: State| {
        let (from, to) = (from as isize, to as isize);
        allowed(to / side - from / side, to % side - from % side)
    }))
}

fn walled_in(side: usize) -> Input {
    grid(side, |row, column| row.min(column) == side - 2)
}

fn grid(side: usize, is_blocked: impl Fn(usize, usize) -> bool) -> Input {
    let row = |row| (0..side).map(|column| i32::from(is_blocked(row, column))).collect();
    input![(0..side).map(row).collect::<Vec<Vec<i32>>>()]
}
