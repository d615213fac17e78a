//! Edits for a wrong variable or field.

use std::collections::BTreeSet;

use super::{Editor, Rank, is_near};
use crate::syntax::grammar::{Kind, Role};
use crate::syntax::{Node, line};

/// Two names are exchanged only if at most this many other names stand between them.
const MAX_NAMES_BETWEEN: usize = 2;

impl<'a> Editor<'a> {
    /// Replaces a variable in one place, or everywhere on its line.
    pub fn change_names(&mut self) {
        let mentions = self.variables.mentions.clone();
        for &(node, name) in &mentions {
            if self.only_declares(node) {
                continue;
            }
            let same =
                mentions.iter().filter(|&&(other, text)| text == name && line(other) == line(node));
            let on_its_line = Vec::from_iter(same.map(|(other, _)| *other));
            // Renaming a variable to suit a wrong use of it would blame the wrong line.
            let is_renamed = on_its_line.iter().any(|&other| self.only_declares(other));
            for other in self.alternatives_to(node, name) {
                self.replace(node, &other, Rank::Possible);
                let everywhere =
                    on_its_line.iter().map(|&own| self.replacement(own, &other)).collect();
                self.add(
                    node,
                    everywhere,
                    if is_renamed { Rank::Unlikely } else { Rank::Possible },
                );
            }
            if self.syntax.has_kind_of_parent(node, Kind::Binary)
                && !self.variables.is_collection(name)
            {
                self.replace(node, "1", Rank::Unlikely);
            }
        }
    }

    fn alternatives_to(&self, node: Node, name: &str) -> Vec<String> {
        let visible = self.variables.visible_at(node).into_iter();
        let mut others = Vec::from_iter(
            visible.filter(|other| self.variables.may_be_confused(name, other)).map(String::from),
        );
        let is_index = self.syntax.has_kind_of_parent(node, Kind::Index)
            && !self.variables.is_collection(name);
        if is_index || self.variables.is_number(name) {
            others.extend(["0".into(), format!("{name} - 1"), format!("{name} + 1")]);
        }
        others
    }

    /// In Python, a declaration is also an assignment, and its name may well be the wrong one.
    fn only_declares(&self, node: Node) -> bool {
        self.syntax.is_declared(node)
            && !self.syntax.has_role(self.syntax.whole_pattern(node), Role::Assigned)
    }

    /// Replaces one cell with another, such as `[r][c]` with `[nr][nc]`.
    pub fn change_pairs(&mut self) {
        let as_pair = |both: &[(Node<'a>, &'a str)]| {
            let [(one, first), (other, second)] = *both else { return None };
            let between = self.syntax.source[one.end_byte()..other.start_byte()].trim();
            let has_collection =
                self.variables.is_collection(first) || self.variables.is_collection(second);
            (!has_collection && [",", "]["].contains(&between))
                .then_some(([one, other], [first, second]))
        };
        let pairs = Vec::from_iter(self.variables.mentions.windows(2).filter_map(as_pair));
        for &([one, other], _) in &pairs {
            let visible = self.variables.visible_at(one);
            for (_, [first, second]) in &pairs {
                if !self.syntax.is_written(one)
                    && visible.contains(first)
                    && visible.contains(second)
                {
                    self.add(
                        one,
                        vec![self.replacement(one, first), self.replacement(other, second)],
                        Rank::Possible,
                    );
                }
            }
        }
    }

    /// Replaces one field with another, such as `cell.first` with `cell.second`.
    pub fn change_fields(&mut self) {
        let is_field = |&node: &Node| {
            let is_method = [Some(node), node.parent()]
                .into_iter()
                .flatten()
                .any(|own| self.syntax.has_role(own, Role::Callee));
            // A name after `::` is a part of a path.
            let is_in_path = self.syntax.source[..node.start_byte()].ends_with(':');
            self.syntax.has_role(node, Role::MemberName)
                && node.child_count() == 0
                && !is_method
                && !is_in_path
        };
        let fields = Vec::from_iter(self.nodes.iter().copied().filter(is_field));
        let names = BTreeSet::from_iter(fields.iter().map(|&field| self.syntax.text(field)));
        for field in fields {
            names.iter().for_each(|&name| self.replace(field, name, Rank::Possible));
        }
    }

    /// Replaces `node.word` with `node`, and `node` with a `node.word` that is used nearby.
    pub fn swap_wholes_and_parts(&mut self) {
        let (syntax, mentions) = (self.syntax, self.variables.mentions.clone());
        for &(node, name) in
            mentions.iter().filter(|(node, _)| syntax.has_role(*node, Role::Receiver))
        {
            let Some(part) = node.parent() else { continue };
            if syntax.has_role(part, Role::Callee) || syntax.is(part, Kind::Call) {
                continue;
            }
            self.replace(part, name, Rank::Unlikely);
            for &(other, other_name) in &mentions {
                if other_name == name && is_near(node, other) && !syntax.is_written(other) {
                    self.replace(other, syntax.text(part), Rank::Unlikely);
                }
            }
        }
    }

    /// Replaces a value with each variable that holds a number.
    pub fn replace_with_numbers(&mut self, node: Node) {
        for name in self.variables.visible_at(node) {
            if self.variables.is_number(name) {
                self.replace(node, name, Rank::Unlikely);
            }
        }
    }

    /// Exchanges two variables on one line, as in `grid[c][r]`.
    pub fn swap_names(&mut self) {
        let mentions = self.variables.mentions.clone();
        for on_one_line in mentions.chunk_by(|one, other| line(one.0) == line(other.0)) {
            for (at, &(node, name)) in on_one_line.iter().enumerate() {
                for &(later, other) in on_one_line[at + 1..].iter().take(MAX_NAMES_BETWEEN + 1) {
                    if self.variables.may_be_confused(name, other) && !self.is_own_parameter(node) {
                        self.exchange(node, later);
                    }
                }
            }
        }
    }

    /// If the arguments of the file's own function are in the wrong order, the call is to blame.
    /// For a callback, the library has chosen the order.
    fn is_own_parameter(&self, node: Node) -> bool {
        let function = self.syntax.function_around(node);
        function.is_some_and(|function| {
            let is_in_head = function
                .child_by_field_name("body")
                .is_some_and(|body| node.end_byte() <= body.start_byte());
            is_in_head && !self.syntax.has_kind_of_parent(function, Kind::Arguments)
        })
    }
}
