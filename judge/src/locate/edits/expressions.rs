//! Edits for an expression that has a part too many, a part too few, or its parts in the wrong order.

use super::{Editor, Rank, is_near};
use crate::syntax::grammar::{Kind, Role};
use crate::syntax::{Node, ancestors, field_name, parts};

const LOGICAL_OPERATORS: [&str; 4] = ["&&", "||", "and", "or"];

impl<'a> Editor<'a> {
    /// Puts something around a value: `+ 1`, a copy, a conversion or a negation.
    pub fn wrap_values(&mut self) {
        for node in self.nodes.clone() {
            let (syntax, text) = (self.syntax, self.syntax.text(node));
            let is_read = self.is_read(node);
            if is_read && !self.variables.is_collection(text) {
                self.add_one(node);
            }
            let is_stored =
                syntax.has_kind_of_parent(node, Kind::Arguments) || self.is_assigned(node);
            let is_written_out = syntax.is(node, Kind::Text)
                || syntax.is(node, Kind::Sequence)
                || text.starts_with('(');
            if is_read && (self.is_assigned(node) || !self.variables.is_number(text))
                || is_stored && is_written_out
            {
                // Giving a collection a second name, where a copy was needed, is a common bug.
                let is_alias = self.is_assigned(node)
                    && self.variables.is_variable(node)
                    && !syntax.is(syntax.statement_of(node), Kind::Loop);
                for wrapper in self.language.variants.wrappers {
                    self.replace(
                        node,
                        wrapper.replace('$', text),
                        if is_alias { Rank::Likely } else { Rank::Possible },
                    );
                }
            }
            if is_read && self.is_condition(node) {
                self.replace(
                    node,
                    self.language.variants.negation.replace('$', text),
                    Rank::Likely,
                );
            }
        }
    }

    fn add_one(&mut self, node: Node) {
        let needs_brackets = node.parent().is_some_and(|parent| {
            self.syntax.is(parent, Kind::Cast)
                || self.syntax.is(parent, Kind::Unary)
                || ["*", "/", "%"].contains(&self.operator(parent))
        });
        for change in ["+ 1", "- 1"] {
            let sum = format!("{} {change}", self.syntax.text(node));
            self.replace(
                node,
                if needs_brackets { format!("({sum})") } else { sum },
                Rank::Possible,
            );
        }
    }

    pub fn change_expressions(&mut self) {
        for node in self.nodes.clone() {
            let is = |kind| self.syntax.is(node, kind);
            let (is_operation, has_inner_value) = (
                is(Kind::Binary) || is(Kind::Unary),
                is(Kind::Call) || is(Kind::Index) || is(Kind::Sequence),
            );
            if is_operation {
                self.keep_one_operand(node);
                self.regroup(node);
            }
            if has_inner_value {
                self.unwrap(node);
            }
            self.swap_adjacent_parts(node);
            self.move_condition_last(node);
            self.add_running_total(node);
            self.fill_empty_collection(node);
            // A size may have been read again after it changed.
            if self.syntax.has_kind_of_parent(node, Kind::Binary) && self.is_call_or_length(node) {
                self.replace_with_numbers(node);
            }
        }
    }

    fn keep_one_operand(&mut self, operation: Node) {
        let operands =
            Vec::from_iter(parts(operation).into_iter().map(|part| self.syntax.text(part)));
        let rank = match operands.len() {
            1 => Rank::Likely,
            _ if operands.contains(&"1") => Rank::Possible,
            _ => Rank::Unlikely,
        };
        operands.into_iter().for_each(|operand| self.replace(operation, operand, rank));
    }

    /// Replaces a call, an index or a list with a variable inside it.
    fn unwrap(&mut self, node: Node<'a>) {
        let operands = parts(node);
        let rank = if operands.len() == 1 { Rank::Possible } else { Rank::Unlikely };
        for inner in operands.into_iter().flat_map(|part| [vec![part], parts(part)].concat()) {
            if self.variables.is_variable(inner) {
                self.replace(node, self.syntax.text(inner), rank);
            }
        }
    }

    fn fill_empty_collection(&mut self, node: Node) {
        let (text, closing_bracket) = (self.syntax.text(node), node.end_byte().saturating_sub(1));
        let is_empty = node.is_named()
            && ["()", "[]", "{}"].iter().any(|end| text.ends_with(end))
            && !text.contains('.');
        if is_empty
            && (self.is_assigned(node) || self.syntax.has_kind_of_parent(node, Kind::Arguments))
        {
            for name in self.variables.visible_at(node) {
                self.add(
                    node,
                    vec![(closing_bracket..closing_bracket, name.into())],
                    Rank::Unlikely,
                );
            }
        }
    }

    /// Replaces an index expression, a text or a list of values with a similar one nearby.
    pub fn copy_from_nearby(&mut self) {
        let syntax = self.syntax;
        let mut indexed = self.nodes_of(Kind::Index);
        indexed.retain(|&node| !syntax.has_role(node, Role::Receiver));
        let mut lists = [self.nodes_of(Kind::Arguments), self.nodes_of(Kind::Sequence)].concat();
        lists.retain(|&node| {
            parts(node).len() > 1 && syntax.text(node).contains(char::is_alphabetic)
        });

        for (group, bracket_width) in [(indexed, 0), (self.nodes_of(Kind::Text), 0), (lists, 1)] {
            let contents =
                |node: Node| node.start_byte() + bracket_width..node.end_byte() - bracket_width;
            for &node in &group {
                for &other in &group {
                    let is_alike = if bracket_width == 0 {
                        node.kind() == other.kind()
                    } else {
                        parts(node).len() == parts(other).len()
                    };
                    if is_alike && is_near(node, other) {
                        self.add(
                            node,
                            vec![(contents(node), syntax.source[contents(other)].into())],
                            Rank::Unlikely,
                        );
                    }
                }
            }
        }
    }

    /// For example in `[word] + path`, or in a heap entry that has its cost last.
    fn swap_adjacent_parts(&mut self, node: Node<'a>) {
        if self.is_list(node) || ["+", "-"].contains(&self.operator(node)) {
            for pair in parts(node).windows(2) {
                if self.syntax.text(pair[1]) != "1" {
                    self.exchange(pair[0], pair[1]);
                }
            }
        }
    }

    /// A condition may stand before the one that guards it, such as an index before its bounds check.
    fn move_condition_last(&mut self, node: Node<'a>) {
        let is_logical = |&node: &Node| LOGICAL_OPERATORS.contains(&self.operator(node));
        let last =
            ancestors(node).take_while(is_logical).last().and_then(|whole| parts(whole).pop());
        if let Some(last) = last
            && node.is_named()
            && !is_logical(&node)
            && node.end_byte() < last.start_byte()
        {
            self.exchange(node, last);
        }
    }

    /// The cost of one step may have been stored without the total before it.
    fn add_running_total(&mut self, node: Node<'a>) {
        let text = self.syntax.text(node);
        let is_stored =
            self.is_assigned(node) || node.parent().is_some_and(|parent| self.is_list(parent));
        if is_stored && (text == "1" || self.syntax.is(node, Kind::Index)) {
            for name in self.variables.visible_at(node) {
                if !self.variables.is_collection(name) {
                    self.replace(node, format!("{name} + {text}"), Rank::Unlikely);
                }
            }
        }
    }

    /// Turns `a + b % c` into `(a + b) % c`, and keeps a remainder from being negative.
    fn regroup(&mut self, node: Node<'a>) {
        let [left, right] = parts(node)[..] else { return };
        let operands = |side: Node<'a>| {
            <[Node; 2]>::try_from(parts(side)).ok().filter(|_| side.kind() == node.kind())
        };
        let groups = [
            operands(right).map(|[first, _]| (left, first)),
            operands(left).map(|[_, last]| (last, right)),
        ];
        for (first, last) in groups.into_iter().flatten() {
            let (start, end) = (first.start_byte(), last.end_byte());
            self.add(
                node,
                vec![(start..start, "(".into()), (end..end, ")".into())],
                Rank::Possible,
            );
        }
        if self.operator(node) == "%" {
            let (left, right) = (self.syntax.text(left), self.syntax.text(right));
            self.replace(node, format!("({left} + {right}) % {right}"), Rank::Possible);
        }
    }

    /// Whether this is a variable, an index expression or a call, and its value is used as it is.
    fn is_read(&self, node: Node) -> bool {
        let syntax = self.syntax;
        (self.variables.is_variable(node)
            || syntax.is(node, Kind::Index)
            || self.is_call_or_length(node))
            && !syntax.is_written(node)
            && !syntax.has_role(node, Role::Receiver)
            && !syntax.has_role(node, Role::Callee)
            && !syntax.has_kind_of_parent(node, Kind::Increment)
            && !syntax.has_kind_of_parent(node, Kind::ExpressionStatement)
    }

    fn is_assigned(&self, node: Node) -> bool {
        // Go has a list of values on the right, even where there is only one.
        self.syntax.has_role(node, Role::Value)
            || self.syntax.has_role(self.syntax.whole_pattern(node), Role::Value)
    }

    fn is_list(&self, node: Node) -> bool {
        self.syntax.is(node, Kind::Arguments) || self.syntax.is(node, Kind::Sequence)
    }

    fn is_call_or_length(&self, node: Node) -> bool {
        self.syntax.is(node, Kind::Call)
            || self.syntax.member_name(node).is_some_and(|name| self.syntax.text(name) == "length")
    }

    fn is_condition(&self, node: Node) -> bool {
        let Some(parent) = node.parent() else { return false };
        let is_in_brackets = field_name(parent) == "condition" && parts(parent).len() == 1;
        field_name(node) == "condition"
            || is_in_brackets
            || LOGICAL_OPERATORS.contains(&self.operator(parent))
    }

    fn operator(&self, node: Node) -> &'a str {
        self.syntax.field(node, "operator")
    }
}
