//! The oracle's search, reduced to what fits on a page or in a picture.

use judge_core::case::Case;
use judge_core::model::graph::Search;
use judge_core::model::{AnswerKind, Graph, State, StateKind};
use judge_core::problem::Lesson;
use judge_core::text::{clip, plural, thousands};

const LONGEST_LABEL: usize = 32;

pub struct Summary<'a> {
    pub case: &'a Case,
    answer_kind: AnswerKind,
    pub graph: Graph<'a>,
    pub search: Search,
    /// For each state: the level in which it was found, and whether a shortest path uses it.
    pub depth: Vec<Option<usize>>,
    pub is_on_path: Vec<bool>,
    pub first_path: Vec<State>,
}

pub enum Part {
    Level { depth: usize, shown: Vec<State>, hidden: usize },
    Gap { levels: usize, states: usize },
}

impl<'a> Summary<'a> {
    pub fn of(lesson: &Lesson, case: &'a Case) -> Summary<'a> {
        let graph = lesson.rules.graph(&case.instance.input);
        let search = graph.search();
        let (mut depth, mut is_on_path) = (vec![None; graph.states], vec![false; graph.states]);
        for (steps, level) in search.levels.iter().enumerate().rev() {
            for &state in level {
                depth[state] = Some(steps);
                if is_on_path[state] || search.goal == Some(state) {
                    search.parents[state]
                        .iter()
                        .chain([&state])
                        .for_each(|&state| is_on_path[state] = true);
                }
            }
        }
        let first_path = search.paths().next().unwrap_or_default();
        Summary {
            case,
            answer_kind: lesson.answer_kind,
            graph,
            search,
            depth,
            is_on_path,
            first_path,
        }
    }

    pub fn is_on_first_path(&self, state: State) -> bool {
        self.first_path
            .binary_search_by_key(&self.depth[state], |&own| self.depth[own])
            .is_ok_and(|at| self.first_path[at] == state)
    }

    pub fn title(&self) -> String {
        let problem = self.case.instance.problem;
        format!("{} {} · {}", problem.id, problem.title, self.case.name)
    }

    pub fn label(&self, state: State) -> String {
        clip(&(self.graph.label)(state), LONGEST_LABEL)
    }

    pub fn heading(&self, depth: usize) -> String {
        match self.graph.state_kind {
            StateKind::Journey if depth % 2 == 1 => format!("ride {}", depth / 2 + 1),
            StateKind::Journey => String::from(if depth == 0 { "start" } else { "get off" }),
            _ if self.graph.price.is_some() => format!("cost {}", self.search.distances[depth]),
            _ => format!("{} {}", self.unit(), self.count_at(depth)),
        }
    }

    /// What the problem counts, such as "word" or "step".
    pub fn unit(&self) -> &'static str {
        if self.count_at(0) == 0 { "step" } else { self.graph.state_kind.noun() }
    }

    /// The answer that the problem would have if the end were at this depth. A ladder counts words.
    pub fn count_at(&self, depth: usize) -> usize {
        match self.answer_kind {
            AnswerKind::Count { of_length, .. } => of_length(depth),
            _ => depth + 1,
        }
    }

    pub fn count(&self, states: usize) -> String {
        match self.graph.state_kind {
            StateKind::Journey if states > 1 => format!("{} stops and buses", thousands(states)),
            _ => plural(states, self.graph.state_kind.noun()),
        }
    }

    /// A state's label, with the letter that the step to it changed between two marks.
    pub fn marked_label(&self, from: State, to: State, [open, close]: [&str; 2]) -> String {
        let label = self.label(to);
        match self.graph.changed_letter(from, to).filter(|&at| at < LONGEST_LABEL) {
            Some(at) => [&label[..at], open, &label[at..=at], close, &label[at + 1..]].concat(),
            None => label,
        }
    }

    pub fn best(&self) -> &'static str {
        if self.graph.price.is_some() { "cheapest" } else { "shortest" }
    }

    pub fn conclusion(&self) -> String {
        let (distance, path) = (self.search.distance(), format!("{} path", self.best()));
        let length = match self.graph.state_kind {
            StateKind::Journey => plural(distance / 2, "bus"),
            _ if self.graph.price.is_some() => format!("cost {distance}"),
            _ => plural(self.count_at(distance), self.unit()),
        };
        match (&self.graph.obstacle, self.search.count_paths()) {
            (Some(obstacle), _) => format!("No path: {obstacle}"),
            (None, 0) => format!(
                "No path: the search visited {}, and did not reach {}",
                self.count(self.depth.iter().flatten().count()),
                self.label(self.graph.goal),
            ),
            (None, usize::MAX) => format!("More than 10¹⁹ {path}s of {length}"),
            (None, paths) => format!("{} of {length}", plural(paths, &path)),
        }
    }

    /// The first and last levels. In each, states on shortest paths are kept first, and then states
    /// whose parents were kept. They are ordered by their parents.
    pub fn parts(&self, most_levels: usize, most_states: usize) -> Vec<Part> {
        let levels = &self.search.levels;
        let gap = if levels.len() > most_levels {
            most_levels / 2..levels.len() - (most_levels - 1) / 2
        } else {
            0..0
        };
        let (mut parts, mut before) = (Vec::new(), Vec::new());
        for (depth, level) in levels.iter().enumerate() {
            if gap.contains(&depth) {
                if depth == gap.start {
                    parts.push(Part::Gap {
                        levels: gap.len(),
                        states: levels[gap.clone()].iter().map(Vec::len).sum(),
                    });
                }
                continue;
            }
            let parent_row = |&state: &State| {
                before.iter().position(|kept| self.search.parents[state].contains(kept))
            };
            let mut shown = level.clone();
            shown.sort_by_cached_key(|state| {
                (
                    !self.is_on_first_path(*state),
                    !self.is_on_path[*state],
                    parent_row(state).is_none(),
                )
            });
            shown.truncate(most_states);
            shown.sort_by_key(|state| parent_row(state).unwrap_or(usize::MAX));
            before = shown.clone();
            parts.push(Part::Level { depth, hidden: level.len() - shown.len(), shown });
        }
        parts
    }
}
