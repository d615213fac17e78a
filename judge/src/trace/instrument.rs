//! Putting probes into a source file. The same rules serve every language.
//!
//! - Before a statement: a step, and the values of the variables that it may change in place.
//! - After it: the values of all the variables that it may change.
//! - The head of a function, a loop or an `if` has its "after" at the start of its body.

use std::collections::HashSet;

use super::StepKind;
use super::watched::{Access, Watched, Watcher};
use crate::language::Language;
use crate::language::grammar::Kind;
use crate::language::syntax::{
    Node, Splice, Syntax, children, descendants, field_name, line, parts,
};
use crate::language::tracer::Tracer;

/// A place in the copy that prints an event. The event gives the probe's position in the list.
pub enum Probe {
    Step {
        line: usize,
        kind: StepKind,
        starts_frame: bool,
    },
    /// The value of a variable before a step.
    Before {
        name: String,
        is_local: bool,
    },
    /// The value of a variable after the step with the probe number `step`.
    After {
        step: usize,
        name: String,
        is_local: bool,
        access: Access,
    },
}

impl Probe {
    pub fn line_of_statement(&self) -> Option<usize> {
        match *self {
            Probe::Step { line, kind, .. } if kind != StepKind::Call => Some(line),
            _ => None,
        }
    }
}

/// The copy and its probes. On `unreadable_lines`, no variable is read.
pub fn instrument(
    language: &Language,
    source: &str,
    unreadable_lines: &HashSet<usize>,
) -> (String, Vec<Probe>) {
    let (syntax, tracer) = (Syntax::of(language, source), language.tracer);
    let watcher = Watcher::new(&syntax, tracer);
    let splices = (tracer.make_types_printable)(&syntax);
    let mut instrumenter = Instrumenter {
        syntax: &syntax,
        tracer,
        watcher,
        unreadable_lines,
        probes: Vec::new(),
        splices,
    };
    instrumenter.find_functions(syntax.root());
    ((tracer.add_printer)(syntax.spliced(instrumenter.splices)), instrumenter.probes)
}

struct Instrumenter<'a> {
    syntax: &'a Syntax<'a>,
    tracer: &'a Tracer,
    watcher: Watcher<'a>,
    unreadable_lines: &'a HashSet<usize>,
    probes: Vec<Probe>,
    /// Several may insert at one position, and are then made in this order.
    splices: Vec<Splice>,
}

impl<'a> Instrumenter<'a> {
    /// Code outside functions runs before the call, and is not traced.
    fn find_functions(&mut self, node: Node<'a>) {
        if self.syntax.is(node, Kind::Function) {
            self.function(node);
        } else {
            children(node).into_iter().for_each(|child| self.find_functions(child));
        }
    }

    /// Visits any node inside a function.
    fn visit(&mut self, node: Node<'a>) {
        let syntax = self.syntax;
        if [Kind::Function, Kind::Declarations, Kind::MemberScope]
            .into_iter()
            .any(|kind| syntax.is(node, kind))
        {
            self.find_functions(node);
        } else if syntax.is(node, Kind::Loop) {
            self.loop_body(node);
        } else {
            let holds_statements = syntax.is(node, Kind::Block) || syntax.is(node, Kind::Case);
            for part in parts(node) {
                if holds_statements { self.statement(part) } else { self.visit(part) }
            }
        }
    }

    fn function(&mut self, function: Node<'a>) {
        let Some(body) = function.child_by_field_name("body") else { return };
        // Java allows nothing before a call of another constructor.
        let calls_constructor = body
            .named_child(0)
            .is_some_and(|first| first.kind() == "explicit_constructor_invocation");
        if calls_constructor || self.syntax.is_compile_time(function) {
            return;
        } else if self.syntax.prepend_to_body(body, "").is_none() {
            return self.find_functions(body);
        }
        // A generator takes turns with its caller, so its steps count as the caller's.
        let starts_frame = !descendants(body).iter().any(|node| node.kind() == "yield");
        let (step, step_code) = self.step(function, StepKind::Call, starts_frame);
        let mut parameters = self.watcher.in_parts(function, &head_of(function));
        parameters.retain(|parameter| parameter.access == Access::Declared);

        let mut code = Vec::from_iter(starts_frame.then(|| self.tracer.function_start.to_owned()));
        code.push(step_code);
        code.extend(self.after(step, &parameters, line(body)));
        self.body(body, code);
        if starts_frame && !self.tracer.function_end.is_empty() {
            self.insert(body.end_byte() - 1, self.tracer.function_end.into());
        }
    }

    fn loop_body(&mut self, own_loop: Node<'a>) {
        let Some(body) = own_loop.child_by_field_name("body") else { return };
        let is_condition = |part: &Node| field_name(*part) == "condition";
        let (conditions, others): (Vec<_>, Vec<_>) =
            head_of(own_loop).into_iter().partition(is_condition);
        // The collection in `for item in collection` is used only once, before the loop.
        let mut watched = self.watcher.in_parts(own_loop, &others);
        watched.retain(|own| own.access <= Access::Assigned);
        for own in self.watcher.in_parts(own_loop, &conditions) {
            if watched.iter().all(|other| other.name != own.name) {
                watched.push(own);
            }
        }
        let (step, step_code) = self.step(own_loop, StepKind::Iteration, false);
        let code = [vec![step_code], self.after(step, &watched, line(body))].concat();
        for part in parts(own_loop) {
            if part == body { self.body(body, code.clone()) } else { self.visit(part) }
        }
    }

    fn statement(&mut self, statement: Node<'a>) {
        let syntax = self.syntax;
        // In Rust, an `if`, a loop or a `return` is an expression inside a statement.
        let is_wrapper = syntax.is(statement, Kind::ExpressionStatement);
        let inner = parts(statement).first().copied().filter(|_| is_wrapper).unwrap_or(statement);
        let is = |kind| syntax.is(inner, kind);
        if is(Kind::If) {
            self.branches(statement, inner);
        } else if is(Kind::Loop) {
            self.step_before(statement, StepKind::Loop, &[]);
            self.visit(inner);
        } else if is(Kind::Switch) {
            self.step_before(statement, StepKind::Condition, &[]);
            self.visit(inner);
        } else if is(Kind::Return)
            || is(Kind::LoopExit)
            || syntax.field(inner, "function") == "panic"
        {
            self.step_before(statement, StepKind::Statement, &[]);
            self.visit(inner);
        } else if is(Kind::Text) || is(Kind::Block) || is(Kind::Function) {
            self.visit(inner);
        } else if is_wrapper || is(Kind::SimpleStatement) {
            self.simple_statement(statement);
        } else {
            // The end of a block may be `throw`, or in Rust the value of the block.
            let is_last = statement.parent().is_some_and(|block| {
                syntax.is(block, Kind::Block) && parts(block).last() == Some(&statement)
            });
            if is_last {
                self.step_before(statement, StepKind::Statement, &[]);
            }
            self.visit(statement);
        }
    }

    fn simple_statement(&mut self, statement: Node<'a>) {
        let watched = self.watcher.in_parts(statement, &[statement]);
        let step = self.step_before(statement, StepKind::Statement, &watched);
        self.visit(statement);
        let code = self.after(step, &watched, last_line(statement));
        if !code.is_empty() {
            self.insert(statement.end_byte(), format!("; {}", self.joined(&code)));
        }
    }

    /// The condition may change a variable, as in `if (seen.add(word))`. Each branch checks that.
    fn branches(&mut self, statement: Node<'a>, own_if: Node<'a>) {
        let is_branch = |part: &Node| ["consequence", "alternative"].contains(&field_name(*part));
        let (branches, head): (Vec<_>, Vec<_>) = parts(own_if).into_iter().partition(is_branch);
        let mut watched = self.watcher.in_parts(own_if, &head);
        let step = self.step_before(statement, StepKind::Condition, &watched);
        head.into_iter().for_each(|part| self.visit(part));

        for &branch in &branches {
            let body =
                if branch.kind() == "else_clause" { parts(branch).pop() } else { Some(branch) };
            match body {
                Some(body) if branch.kind() != "elif_clause" => {
                    let code = self.after(step, &watched, line(body));
                    self.body(body, code);
                }
                _ => self.visit(branch),
            }
            // What the condition declares exists only in the first branch.
            watched.retain(|own| own.access > Access::Assigned);
        }
        let code = if branches.len() == 1 {
            self.after(step, &watched, last_line(statement))
        } else {
            Vec::new()
        };
        if !code.is_empty() {
            let separator = if self.tracer.is_indented {
                self.syntax.separator_before(statement)
            } else {
                "; ".into()
            };
            self.insert(statement.end_byte(), separator + &self.joined(&code));
        }
    }

    /// Puts `code` at the start of a body, and visits the body.
    fn body(&mut self, body: Node<'a>, code: Vec<String>) {
        let mut around =
            self.syntax.prepend_to_body(body, &self.joined(&code)).unwrap_or_default().into_iter();
        let (opening, closing) = (around.next(), around.next());
        // With a closing brace to add, the body is one statement that had no braces.
        if closing.is_some() {
            self.splices.extend(opening);
            self.statement(body);
            self.splices.extend(closing);
        } else {
            self.splices.extend(opening.filter(|_| !code.is_empty()));
            self.visit(body);
        }
    }

    /// Returns the number of the step's probe.
    fn step_before(&mut self, statement: Node, kind: StepKind, watched: &[Watched]) -> usize {
        let (step, step_code) = self.step(statement, kind, false);
        let mut code = vec![step_code];
        for &Watched { name, access, is_local } in watched {
            if access == Access::MayChange && !self.unreadable_lines.contains(&line(statement)) {
                code.push(self.value(name, Probe::Before { name: name.into(), is_local }));
            }
        }
        let separator = if self.tracer.is_indented {
            self.syntax.separator_before(statement)
        } else {
            String::new()
        };
        self.insert(statement.start_byte(), self.joined(&code) + &separator);
        step
    }

    fn step(&mut self, node: Node, kind: StepKind, starts_frame: bool) -> (usize, String) {
        let number = self.probes.len();
        self.probes.push(Probe::Step { line: line(node), kind, starts_frame });
        (number, self.tracer.step.replace("$probe", &number.to_string()))
    }

    /// The code that reads these variables after a step. It will be put on `line`.
    fn after(&mut self, step: usize, watched: &[Watched], line: usize) -> Vec<String> {
        if self.unreadable_lines.contains(&line) {
            return Vec::new();
        }
        let read = |&Watched { name, access, is_local }: &Watched| {
            self.value(name, Probe::After { step, name: name.into(), is_local, access })
        };
        watched.iter().map(read).collect()
    }

    fn value(&mut self, name: &str, probe: Probe) -> String {
        let code = self
            .tracer
            .value
            .replace("$probe", &self.probes.len().to_string())
            .replace("$name", name);
        self.probes.push(probe);
        code
    }

    fn joined(&self, statements: &[String]) -> String {
        let needs_end = !self.tracer.is_indented && !statements.is_empty();
        statements.join("; ") + if needs_end { ";" } else { "" }
    }

    fn insert(&mut self, at: usize, code: String) {
        self.splices.push((at..at, code));
    }
}

/// The parts of a function or a loop that come before its body.
fn head_of(node: Node<'_>) -> Vec<Node<'_>> {
    parts(node).into_iter().take_while(|&part| field_name(part) != "body").collect()
}

fn last_line(node: Node) -> usize {
    node.end_position().row + 1
}
