//! Writing probes into a copy of the source. `instrument` decides where they go.

use std::collections::{BTreeMap, BTreeSet};

use super::StepKind;
use super::condition::{Condition, Effect, Place};
use super::omissions::{Omission, Omissions};
use super::operands::{Operand, Usage};
use super::probe::{AfterProbe, Probe, StepProbe};
use super::returned::RESULT;
use super::watched::{Access, Watched};
use crate::language::tracer::Tracer;
use crate::syntax::grammar::Kind;
use crate::syntax::{Node, Splice, Syntax, last_line, line};

pub struct Copy {
    pub source: String,
    pub probes: Vec<Probe>,
    /// By the numbers of their steps' probes.
    pub conditions: BTreeMap<usize, Condition>,
    /// For each line of the copy, the line of the file that it comes from.
    pub original_lines: Vec<usize>,
    /// The lines whose steps or values are missing.
    pub left_out: BTreeSet<usize>,
}

pub struct Writer<'a> {
    syntax: &'a Syntax<'a>,
    tracer: &'a Tracer,
    omissions: &'a Omissions,
    probes: Vec<Probe>,
    conditions: BTreeMap<usize, Condition>,
    /// Several may insert at one position, and are then made in this order.
    pub splices: Vec<Splice>,
    pub left_out: BTreeSet<usize>,
    /// Whether the function that is being visited may also run while the file loads.
    pub may_run_unseen: bool,
    pub is_in_generator: bool,
}

/// A step, and the variables that are to be read after it.
pub struct Pending<'a> {
    pub step: usize,
    pub line: usize,
    pub watched: Vec<Watched<'a>>,
}

impl<'a> Writer<'a> {
    pub fn new(syntax: &'a Syntax<'a>, tracer: &'a Tracer, omissions: &'a Omissions) -> Self {
        let splices = if omissions.types_and_macros {
            Vec::new()
        } else {
            (tracer.make_types_printable)(syntax)
        };
        let (probes, conditions, left_out) = Default::default();
        Writer {
            syntax,
            tracer,
            omissions,
            probes,
            conditions,
            splices,
            left_out,
            may_run_unseen: false,
            is_in_generator: false,
        }
    }

    pub fn finish(self) -> Copy {
        let source = self.syntax.source;
        let mut original_lines = Vec::from_iter(1..=source.lines().count());
        for (range, text) in self.splices.iter().filter(|(_, text)| text.contains('\n')) {
            let line = source[..range.start].matches('\n').count() + 1;
            original_lines.extend(text.matches('\n').map(|_| line));
        }
        original_lines.sort_unstable();
        let source = (self.tracer.add_printer)(self.syntax.spliced(self.splices));
        Copy {
            source,
            probes: self.probes,
            conditions: self.conditions,
            original_lines,
            left_out: self.left_out,
        }
    }

    /// The code that reports a step, and then the variables that the step may change in place.
    pub fn step(
        &mut self,
        node: Node,
        kind: StepKind,
        starts_frame: bool,
        watched: Vec<Watched<'a>>,
    ) -> (Pending<'a>, Vec<String>) {
        let (step, line) = (self.probes.len(), line(node));
        self.probes.push(Probe::Step(StepProbe {
            line,
            last_line: last_line(node),
            kind,
            starts_frame,
            may_run_unseen: self.may_run_unseen,
            is_in_generator: self.is_in_generator,
        }));
        let mut code = vec![self.tracer.step.replace("$probe", &step.to_string())];
        // A loop has no place before its test, which has run already when its body starts.
        if kind != StepKind::Iteration && self.omissions.on(line) == Omission::Nothing {
            for own in watched.iter().filter(|own| own.access == Access::MayChange) {
                let probe = Probe::Before { name: own.name.into(), is_local: own.is_local };
                code.push(self.value(own.name, probe));
            }
        }
        (Pending { step, line, watched }, code)
    }

    pub fn step_before(
        &mut self,
        statement: Node,
        kind: StepKind,
        watched: Vec<Watched<'a>>,
    ) -> Pending<'a> {
        let (pending, code) = self.step(statement, kind, false, watched);
        self.insert_before(statement, &code);
        pending
    }

    fn insert_before(&mut self, statement: Node, code: &[String]) {
        let separator = if self.tracer.is_indented {
            self.syntax.separator_before(statement)
        } else {
            String::new()
        };
        // An attribute applies to whatever follows it.
        let before =
            std::iter::successors(statement.prev_named_sibling(), Node::prev_named_sibling);
        let first = before.take_while(|&node| self.syntax.is(node, Kind::Attribute)).last();
        self.insert(first.unwrap_or(statement).start_byte(), self.joined(code) + &separator);
    }

    /// Notes the condition of this step, and makes its operands report their values.
    pub fn condition(
        &mut self,
        step: &Pending,
        condition: Node,
        operands: &[Operand],
        effect: Effect,
    ) {
        let is_omitted = (step.line..=last_line(condition))
            .any(|line| self.omissions.on(line) > Omission::Nothing);
        let operands = if is_omitted { &[] } else { operands };
        let (mut places, mut closings) = (Vec::new(), Vec::new());
        for (index, &Operand { node, usage }) in operands.iter().enumerate() {
            let (opening, closing) = match self.tracer.item {
                Some(own) if usage == Usage::Item => own,
                _ => self.tracer.operand,
            };
            let is_of_loop = matches!(effect, Effect::Repeats { .. });
            let opening =
                self.numbered(opening, Probe::Operand { step: step.step, index, is_of_loop });
            // The space keeps it apart from a keyword, as in `if(a)==b`.
            self.insert(node.start_byte(), format!(" {opening}"));
            closings.push((node.end_byte(), closing));
            let start = condition.start_byte();
            places.push(Place { range: node.start_byte() - start..node.end_byte() - start, usage });
        }
        // Where two operands end together, the inner one is closed first.
        closings.into_iter().rev().for_each(|(at, closing)| self.insert(at, closing.into()));
        let text = self.syntax.text(condition).into();
        self.conditions
            .insert(step.step, Condition { text, operands: places, inside: 0..0, effect });
    }

    pub fn next_probe(&self) -> usize {
        self.probes.len()
    }

    /// The steps since `first` are those that run when this step's condition is true.
    pub fn end_branch(&mut self, step: usize, first: usize) {
        // If a step may be missing, the next one that is seen says nothing.
        let step_line =
            |probe: &Probe| if let Probe::Step(own) = probe { Some(own.line) } else { None };
        let lines = self
            .probes
            .get(step)
            .and_then(step_line)
            .zip(self.probes[first..].iter().find_map(step_line));
        if let Some((from, to)) = lines
            && self.left_out.range(from..=to.max(from)).next().is_none()
            && let Some(condition) = self.conditions.get_mut(&step)
        {
            condition.inside = first..self.probes.len();
        }
    }

    /// The code that reads the variables after a step. It will be put on `line`.
    pub fn after(
        &mut self,
        pending: &Pending,
        line: usize,
        is_after_branches: bool,
    ) -> Vec<String> {
        if self.omissions.on(line) > Omission::Nothing {
            self.left_out.extend((!pending.watched.is_empty()).then_some(pending.line));
            return Vec::new();
        }
        let read = |&Watched { name, access, is_local }: &Watched| {
            let step = pending.step;
            let probe = AfterProbe { step, name: name.into(), is_local, access, is_after_branches };
            self.value(name, Probe::After(probe))
        };
        pending.watched.iter().map(read).collect()
    }

    /// The code that reads the result of a step. It will be put on `line`.
    pub fn returned(&mut self, pending: &Pending, line: usize) -> Option<String> {
        let is_omitted =
            [pending.line, line].iter().any(|&own| self.omissions.on(own) > Omission::Nothing);
        self.left_out.extend(is_omitted.then_some(pending.line));
        (!is_omitted).then(|| self.value(RESULT, Probe::Returned(pending.step)))
    }

    fn value(&mut self, name: &str, probe: Probe) -> String {
        self.numbered(self.tracer.value, probe).replace("$name", name)
    }

    /// Adds the probe, and puts its number in the template.
    fn numbered(&mut self, template: &str, probe: Probe) -> String {
        let code = template.replace("$probe", &self.probes.len().to_string());
        self.probes.push(probe);
        code
    }

    pub fn joined(&self, statements: &[String]) -> String {
        let needs_end = !self.tracer.is_indented && !statements.is_empty();
        statements.join("; ") + if needs_end { ";" } else { "" }
    }

    pub fn insert(&mut self, at: usize, code: String) {
        self.splices.push((at..at, code));
    }
}
