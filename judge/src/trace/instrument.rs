//! Deciding where the probes go in a source file. The same rules serve every language.
//!
//! - Before a statement: a step, and the values of the variables that it may change in place.
//! - After it: the values of all the variables that it may change.
//! - The head of a function, a loop, an `if` or a `match` has its "after" at the start of its body.

use super::condition::Effect;
use super::omissions::{Omission, Omissions};
use super::operands::{Finder, condition_of};
use super::returned::{self, RESULT};
use super::watched::{Access, Watcher};
use super::writer::{Copy, Pending, Writer};
use super::{StepKind, start_up};
use crate::language::Language;
use crate::language::tracer::Tracer;
use crate::syntax::grammar::{Kind, Role};
use crate::syntax::{Node, Syntax, children, descendants, field_name, last_line, line, parts};

/// A macro that begins with another macro needs one more round.
const MAX_MACRO_ROUNDS: usize = 3;

/// The same code on the same lines, in a form that is easier to add to.
pub fn simplified(language: &Language, source: &str, omissions: &Omissions) -> String {
    let mut source = language.parse(source).without_comments();
    for _ in 0..if omissions.types_and_macros { 0 } else { MAX_MACRO_ROUNDS } {
        let syntax = language.parse(&source);
        source = syntax.spliced((language.tracer.expand)(&syntax));
    }
    source
}

pub fn instrument(syntax: &Syntax, tracer: &Tracer, method: &str, omissions: &Omissions) -> Copy {
    let mut instrumenter = Instrumenter {
        syntax,
        tracer,
        omissions,
        watcher: Watcher::new(syntax, tracer),
        writer: Writer::new(syntax, tracer, omissions),
        start_up: start_up::functions(syntax, Language::find_method(syntax, method)),
    };
    instrumenter.find_functions(syntax.root());
    instrumenter.writer.finish()
}

struct Instrumenter<'a> {
    syntax: &'a Syntax<'a>,
    tracer: &'a Tracer,
    omissions: &'a Omissions,
    watcher: Watcher<'a>,
    writer: Writer<'a>,
    start_up: Vec<Node<'a>>,
}

impl<'a> Instrumenter<'a> {
    /// Code outside functions runs before the call, and is not traced.
    fn find_functions(&mut self, node: Node<'a>) {
        if self.syntax.is(node, Kind::Function) {
            let around = (self.writer.may_run_unseen, self.writer.is_in_generator);
            self.writer.may_run_unseen |= self.start_up.contains(&node);
            self.writer.is_in_generator = self.is_generator(node);
            self.function(node);
            (self.writer.may_run_unseen, self.writer.is_in_generator) = around;
        } else {
            children(node).into_iter().for_each(|child| self.find_functions(child));
        }
    }

    /// Visits any node inside a function.
    fn visit(&mut self, node: Node<'a>) {
        let is = |kind| self.syntax.is(node, kind);
        if is(Kind::Function) || is(Kind::Declarations) || is(Kind::MemberScope) {
            self.find_functions(node);
        } else if is(Kind::Loop) {
            self.loop_body(node);
        } else if !is(Kind::Constant) {
            let holds_arms = self.syntax.has_kind_of_parent(node, Kind::Switch);
            let holds_statements = is(Kind::Block) && !holds_arms || is(Kind::Case);
            let skipped = children(node).into_iter().filter(Node::is_error);
            self.writer.left_out.extend(skipped.map(line));
            for part in parts(node) {
                if holds_statements { self.statement(part) } else { self.visit(part) }
            }
        }
    }

    fn function(&mut self, function: Node<'a>) {
        let syntax = self.syntax;
        let Some(body) = function.child_by_field_name("body") else { return };
        // A line belongs to the innermost function that has it.
        let is_inner = |own: usize| {
            let mut inner =
                descendants(body).into_iter().filter(|&node| syntax.is(node, Kind::Function));
            inner.any(|node| (line(node)..=last_line(node)).contains(&own))
        };
        let mut lines = line(function)..=last_line(function);
        if syntax.is_compile_time(function)
            || lines.any(|own| self.omissions.on(own) == Omission::Function && !is_inner(own))
        {
            self.writer.left_out.insert(line(function));
            return;
        } else if syntax.prepend_to_body(body, "").is_none() {
            return self.find_functions(body);
        }
        if self.is_omitted(line(body)) {
            return self.visit(body);
        }
        // A generator takes turns with its caller, so its steps count as the caller's.
        let starts_frame = !self.writer.is_in_generator;
        let mut parameters = self.watcher.in_parts(function, &head_of(function));
        parameters.retain(|parameter| parameter.access == Access::Declared);
        let (pending, step) = self.writer.step(function, StepKind::Call, starts_frame, parameters);

        let mut code = Vec::from_iter(starts_frame.then(|| self.tracer.function_start.to_owned()));
        code.extend(step);
        code.extend(self.writer.after(&pending, line(body), false));
        match parts(body).into_iter().find(|&first| syntax.is(first, Kind::ConstructorCall)) {
            Some(call) => {
                self.writer.insert(call.end_byte(), self.writer.joined(&code));
                parts(body).into_iter().skip(1).for_each(|statement| self.statement(statement));
            }
            None => self.body(body, code),
        }
        if let Some(closing_brace) = children(body).pop()
            && starts_frame
            && !self.tracer.function_end.is_empty()
        {
            self.writer.insert(closing_brace.start_byte(), self.tracer.function_end.into());
        }
    }

    fn is_generator(&self, node: Node) -> bool {
        let inner = parts(node).into_iter().filter(|&part| !self.syntax.is(part, Kind::Function));
        self.syntax.is(node, Kind::Yield) || inner.into_iter().any(|part| self.is_generator(part))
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
        let test = self.loop_test(own_loop, body);
        let (mut code, first) = (Vec::new(), self.writer.next_probe());
        if !self.is_omitted(line(body)) {
            let (pending, step) = self.writer.step(own_loop, StepKind::Iteration, false, watched);
            code = [step, self.writer.after(&pending, line(body), false)].concat();
        }
        for part in parts(own_loop) {
            if part == body { self.body(body, code.clone()) } else { self.visit(part) }
        }
        test.into_iter().for_each(|test| self.writer.end_branch(test, first));
    }

    /// No statement can stand before a loop's test, so only its operands report it.
    fn loop_test(&mut self, own_loop: Node<'a>, body: Node<'a>) -> Option<usize> {
        let condition = condition_of(self.syntax, own_loop)?;
        let finder = self.finder();
        let operands = Some(finder.operands(condition)).filter(|own| !own.is_empty())?;
        let effect = Effect::Repeats { moves_bound: finder.moves_bound(body, condition) };
        let (test, _) = self.writer.step(own_loop, StepKind::Condition, false, Vec::new());
        self.writer.condition(&test, condition, &operands, effect);
        Some(test.step)
    }

    /// Makes the condition of an `if` or an `elif` report the values that it tests.
    fn test(&mut self, step: &Pending, own_if: Node<'a>) {
        let syntax = self.syntax;
        let Some(condition) = condition_of(syntax, own_if) else { return };
        let inside = own_if.child_by_field_name("consequence").map_or(Vec::new(), descendants);
        let is_nested = |node: Node| {
            [Kind::If, Kind::Loop, Kind::Function].iter().any(|&kind| syntax.is(node, kind))
        };
        let mut unconditional = inside.into_iter().take_while(|&node| !is_nested(node));
        let exits = unconditional
            .any(|node| syntax.is(node, Kind::Return) || syntax.is(node, Kind::LoopExit));
        let effect = if exits { Effect::Exits } else { Effect::Branches };
        let operands = self.finder().operands(condition);
        self.writer.condition(step, condition, &operands, effect);
    }

    fn finder(&self) -> Finder<'a, '_> {
        Finder { syntax: self.syntax, tracer: self.tracer, watcher: &self.watcher }
    }

    fn statement(&mut self, statement: Node<'a>) {
        let syntax = self.syntax;
        let mut unlabelled = statement;
        while syntax.is(unlabelled, Kind::Labelled)
            && let Some(inner) = parts(unlabelled).pop()
        {
            unlabelled = inner;
        }
        // In Rust, an `if`, a loop or a `return` is an expression inside a statement.
        let is_wrapper = syntax.is(unlabelled, Kind::ExpressionStatement);
        let inner = parts(unlabelled).first().copied().filter(|_| is_wrapper).unwrap_or(unlabelled);
        let is = |kind| syntax.is(inner, kind);
        if is(Kind::Text) && is_wrapper || is(Kind::Block) || is(Kind::Function) && !is_wrapper {
            self.visit(inner);
        } else if self.is_omitted(line(statement)) || self.is_unclear(statement) {
            self.writer.left_out.insert(line(statement));
            self.visit(inner);
        } else if is(Kind::If) {
            self.branches(statement, inner);
        } else if is(Kind::Switch) {
            self.arms(statement, inner);
        } else if is(Kind::Loop) {
            self.writer.step_before(statement, StepKind::Loop, Vec::new());
            self.visit(inner);
        } else if is(Kind::Return) {
            self.return_statement(statement, inner);
        } else if is(Kind::LoopExit) || syntax.field(inner, "function") == "panic" {
            self.writer.step_before(statement, StepKind::Statement, Vec::new());
            self.visit(inner);
        } else if is_wrapper || is(Kind::SimpleStatement) {
            self.simple_statement(statement);
        } else if self.ends_its_block(statement) {
            self.last_statement(statement);
        } else {
            self.visit(statement);
        }
    }

    fn is_omitted(&mut self, line: usize) -> bool {
        let is_omitted = self.omissions.on(line) >= Omission::Statement;
        self.writer.left_out.extend(is_omitted.then_some(line));
        is_omitted
    }

    /// Whether the parser may have misread where it starts or ends. A probe there could change what
    /// the code does.
    fn is_unclear(&self, statement: Node) -> bool {
        let is_cut_short = |node: Node| {
            node.has_error() && descendants(node).last().is_some_and(|last| last.is_missing())
        };
        let before = statement.prev_named_sibling();
        is_cut_short(statement) || before.is_some_and(|own| own.is_error() || is_cut_short(own))
    }

    fn simple_statement(&mut self, statement: Node<'a>) {
        let watched = self.watcher.in_parts(statement, &[statement]);
        let pending = self.writer.step_before(statement, StepKind::Statement, watched);
        self.visit(statement);
        let code = self.writer.after(&pending, last_line(statement), false);
        if !code.is_empty() {
            self.writer.insert(statement.end_byte(), format!("; {}", self.writer.joined(&code)));
        }
    }

    fn ends_its_block(&self, statement: Node) -> bool {
        !self.syntax.has_kind_of_parent(statement, Kind::Case)
            && (!self.syntax.has_kind_of_parent(statement, Kind::Block)
                || statement.next_named_sibling().is_none())
    }

    /// `return value` becomes `{ result = value; report it; return result; }`.
    fn return_statement(&mut self, statement: Node<'a>, own_return: Node<'a>) {
        let pending = self.writer.step_before(statement, StepKind::Statement, Vec::new());
        let value = parts(own_return).pop();
        let declaration =
            value.and_then(|own| returned::declaration(self.syntax, self.tracer, own));
        let report =
            declaration.as_ref().and_then(|_| self.writer.returned(&pending, last_line(statement)));
        let (Some(declaration), Some(report)) = (declaration, report) else {
            return self.visit(own_return);
        };
        let (opening, closing) = if self.tracer.is_indented { ("", "") } else { ("{ ", "; }") };
        let start = own_return.start_byte();
        self.writer
            .splices
            .push((start..start + "return".len(), format!("{opening}{declaration}")));
        self.visit(own_return);
        self.writer.insert(statement.end_byte(), format!("; {report}; return {RESULT}{closing}"));
    }

    /// It may be `throw`, or in Rust the value of the block.
    fn last_statement(&mut self, statement: Node<'a>) {
        let Some(keep_result) = self.tracer.keep_result else {
            self.writer.step_before(statement, StepKind::Statement, Vec::new());
            return self.visit(statement);
        };
        let watched = self.watcher.in_parts(statement, &[statement]);
        let pending = self.writer.step_before(statement, StepKind::Statement, watched);
        let mut code = self.writer.after(&pending, last_line(statement), false);
        let typed = returned::declaration(self.syntax, self.tracer, statement)
            .filter(|_| returned::is_tail(self.syntax, statement));
        code.extend(
            typed.as_ref().and_then(|_| self.writer.returned(&pending, last_line(statement))),
        );
        if code.is_empty() {
            return self.visit(statement);
        }
        self.writer.insert(statement.start_byte(), typed.unwrap_or(keep_result.into()));
        self.visit(statement);
        self.writer
            .insert(statement.end_byte(), format!("; {} {RESULT}", self.writer.joined(&code)));
    }

    /// The condition may change a variable, as in `if (seen.add(word))`. Each branch checks that.
    fn branches(&mut self, statement: Node<'a>, own_if: Node<'a>) {
        let is_branch = |part: &Node| ["consequence", "alternative"].contains(&field_name(*part));
        let (branches, head): (Vec<_>, Vec<_>) = parts(own_if).into_iter().partition(is_branch);
        let watched = self.watcher.in_parts(own_if, &head);
        let first_test = self.writer.step_before(statement, StepKind::Condition, watched);
        self.test(&first_test, own_if);
        head.into_iter().for_each(|part| self.visit(part));

        // There is none after an `elif` that is not traced.
        let mut latest_test = Some(first_test);
        let mut has_else = false;
        for branch in branches {
            let mut body = Some(branch);
            if self.syntax.is(branch, Kind::ElseIf) {
                latest_test = self.else_if(branch, latest_test);
                body = parts(branch).pop();
            } else if field_name(branch) == "alternative" {
                has_else = true;
                body = if self.syntax.is(branch, Kind::Else) { parts(branch).pop() } else { body };
            }
            let Some(body) = body else { continue };
            let Some(test) = &mut latest_test else {
                self.body(body, Vec::new());
                continue;
            };
            let (code, first) =
                (self.writer.after(test, line(body), false), self.writer.next_probe());
            self.body(body, code);
            if !has_else {
                self.writer.end_branch(test.step, first);
            }
            // What the condition declares exists only in its own branch.
            test.watched.retain(|own| own.access > Access::Declared || self.tracer.is_indented);
        }
        if let Some(test) = latest_test.filter(|_| !has_else)
            && let code @ [_, ..] = &self.writer.after(&test, last_line(statement), true)[..]
        {
            let separator = match self.tracer.is_indented {
                true => self.syntax.separator_before(statement),
                false => "; ".into(),
            };
            self.writer.insert(statement.end_byte(), separator + &self.writer.joined(code));
        }
    }

    /// No statement can stand before an `elif`, so its probes become a part of its condition. They
    /// all return `None`.
    fn else_if(&mut self, clause: Node<'a>, before: Option<Pending<'a>>) -> Option<Pending<'a>> {
        let condition = clause.child_by_field_name("condition")?;
        if self.is_omitted(line(clause)) {
            return None;
        }
        let mut code =
            before.map_or(Vec::new(), |own| self.writer.after(&own, line(clause), false));
        let watched = self.watcher.in_parts(clause, &[condition]);
        let (test, step) = self.writer.step(clause, StepKind::Condition, false, watched);
        code.extend(step);
        self.writer.insert(condition.start_byte(), format!(" {} or (", code.join(" or ")));
        self.test(&test, clause);
        self.writer.insert(condition.end_byte(), ")".into());
        Some(test)
    }

    /// The value that is tested may change a variable, as in `match queue.pop()`. Each arm checks that.
    fn arms(&mut self, statement: Node<'a>, switch: Node<'a>) {
        let syntax = self.syntax;
        let body_of =
            |arm: Node<'a>| parts(arm).pop().filter(|&last| syntax.has_role(last, Role::ArmBody));
        let is_arm = |&part: &Node<'a>| syntax.is(part, Kind::Case) || body_of(part).is_some();
        let inside = switch.child_by_field_name("body").unwrap_or(switch);
        let arms = Vec::from_iter(parts(inside).into_iter().filter(is_arm));
        let mut head = head_of(switch);
        head.retain(|part| !arms.contains(part));
        let watched = self.watcher.in_parts(switch, &head);
        let tested = self.writer.step_before(statement, StepKind::Condition, watched);
        head.into_iter().for_each(|part| self.visit(part));

        for arm in arms {
            // In Go, an arm with no statements ends with its value.
            let is_body = |&body: &Node| {
                syntax.is(body, Kind::Block)
                    || body.prev_sibling().is_some_and(|own| own.kind().ends_with('>'))
            };
            if let Some(body) = body_of(arm).filter(is_body) {
                let mut pending = Pending { watched: tested.watched.clone(), ..tested };
                let pattern = Vec::from_iter(parts(arm).into_iter().filter(|&part| part != body));
                let declared = self.watcher.in_parts(body, &pattern);
                pending
                    .watched
                    .extend(declared.into_iter().filter(|own| own.access == Access::Declared));
                let code = self.writer.after(&pending, line(body), false);
                self.body(body, code);
            } else {
                if let Some(first) = parts(arm)
                    .into_iter()
                    .find(|own| own.prev_sibling().is_some_and(|before| before.kind() == ":"))
                {
                    let code = self.writer.after(&tested, line(first), true);
                    self.writer.insert(first.start_byte(), self.writer.joined(&code));
                }
                self.visit(arm);
            }
        }
    }

    /// Puts `code` at the start of a body, and visits the body.
    fn body(&mut self, body: Node<'a>, code: Vec<String>) {
        let around = self.syntax.prepend_to_body(body, &self.writer.joined(&code));
        match <[_; 2]>::try_from(around.unwrap_or_default()) {
            // The body is one statement that has no braces.
            Ok(_)
                if self.is_omitted(line(body))
                    || self.is_omitted(last_line(body))
                    || self.is_unclear(body) =>
            {
                self.writer.left_out.insert(line(body));
                self.visit(body);
            }
            Ok([opening, closing]) => {
                self.writer.splices.push(opening);
                self.statement(body);
                self.writer.splices.push(closing);
            }
            Err(opening) => {
                self.writer.splices.extend(opening.into_iter().filter(|_| !code.is_empty()));
                self.visit(body);
            }
        }
    }
}

/// The parts of a function, a loop or a `match` that come before its body.
fn head_of(node: Node<'_>) -> Vec<Node<'_>> {
    parts(node).into_iter().take_while(|&part| field_name(part) != "body").collect()
}
