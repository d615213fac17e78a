//! A wrong variable.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use super::{Editor, LOOKUPS, Rank, has_kind, is_near, is_within};
use crate::language::syntax::{Node, Syntax, ancestors, field_name as role, parts};

const SCOPES: [&str; 9] = [
    "block",
    "compound_statement",
    "for_",
    "while",
    "function_",
    "method_decl",
    "lambda",
    "closure",
    "if_",
];
/// In these, a name may be used above the place where it is given.
const ORDERLESS_SCOPES: [&str; 5] =
    ["class_body", "field_declaration_list", "comprehension", "generator", "source_file"];
/// Names that have changed places have at most two others between them.
const REACH: usize = 4;

/// A file's variables, and what little can be told of their types without a compiler.
pub struct Names<'a> {
    /// Each place where one stands, with the text in which it is then known.
    mentions: Vec<(Node<'a>, &'a str, Range<usize>)>,
    collections: HashSet<&'a str>,
    numbers: HashSet<&'a str>,
}

impl<'a> Names<'a> {
    pub fn of(syntax: &Syntax<'a>, nodes: &[Node<'a>]) -> Names<'a> {
        let is_plain = |node: &Node| {
            let is_member = ["attribute", "field"].contains(&role(*node))
                || role(*node) == "name"
                    && is_within(*node, &["invocation", "function", "method", "class", "scoped"]);
            let is_field =
                node.kind() == "field_identifier" && is_within(*node, &["field_declaration"]);
            is_field
                || node.kind() == "identifier"
                    && !is_member
                    && !is_within(*node, &["function_declarator"])
                    && role(*node) != "function"
        };
        let plain = Vec::from_iter(nodes.iter().copied().filter(is_plain));
        let with = |test: &dyn Fn(Node) -> bool| -> HashSet<&str> {
            plain.iter().filter(|&&node| test(node)).map(|&node| syntax.text(node)).collect()
        };
        let (variables, collections) = (with(&is_given), with(&is_receiver));
        let is_beside_a_number = |node: Node| {
            let is_number = |other: Node| {
                syntax.text(other).parse::<i64>().is_ok()
                    || ["range(", "len("].iter().any(|call| syntax.text(other).starts_with(call))
            };
            let whole =
                node.parent().filter(|list| list.kind() == "expression_list").unwrap_or(node);
            is_within(whole, &["binary", "comparison", "assignment", "declarat", "for_"])
                && whole.parent().into_iter().flat_map(parts).any(is_number)
        };
        let numbers = &with(&is_beside_a_number) - &collections;
        let mention = |node: Node<'a>| {
            let scope = ancestors(node)
                .find(|&outer| {
                    has_kind(outer, &SCOPES) && !has_kind(outer, &["clause", "declarator"])
                        || has_kind(outer, &ORDERLESS_SCOPES)
                })
                .or(ancestors(node).last())
                .unwrap_or(node);
            let from = if has_kind(scope, &ORDERLESS_SCOPES) {
                scope.start_byte()
            } else {
                node.end_byte()
            };
            (node, syntax.text(node), from..scope.end_byte())
        };
        let is_variable = |node: &Node| {
            variables.contains(syntax.text(*node)) && !["_", "self"].contains(&syntax.text(*node))
        };
        let mentions = plain.iter().copied().filter(is_variable).map(mention).collect();
        Names { mentions, collections, numbers }
    }

    pub fn is_variable(&self, node: Node) -> bool {
        self.mentions.iter().any(|(own, ..)| *own == node)
    }

    pub fn is_collection(&self, name: &str) -> bool {
        self.collections.contains(name)
    }

    pub fn is_number(&self, name: &str) -> bool {
        self.numbers.contains(name)
    }

    pub fn known_at(&self, place: usize) -> BTreeSet<&'a str> {
        self.mentions
            .iter()
            .filter(|(.., scope)| scope.contains(&place))
            .map(|(_, name, _)| *name)
            .collect()
    }

    fn may_be_confused(&self, one: &str, other: &str) -> bool {
        let clash = |a, b| self.is_number(a) && self.is_collection(b);
        one != other && !clash(one, other) && !clash(other, one)
    }
}

/// Whether a name is declared or assigned here.
pub fn is_given(node: Node) -> bool {
    let is_part = |part: &Node| {
        is_within(
            *part,
            &["pattern", "expression_list", "reference_declarator", "structured_binding"],
        ) && role(*part) != "type"
    };
    let whole =
        [node].into_iter().chain(ancestors(node)).find(|part| !is_part(part)).unwrap_or(node);
    ["name", "pattern", "declarator", "left", "parameter"].contains(&role(whole))
        && !is_within(whole, &["binary", "boolean"])
        || is_within(whole, &["parameters", "typed_parameter"])
}

fn is_declared(node: Node) -> bool {
    is_given(node) && !ancestors(node).take(2).any(|outer| has_kind(outer, &["assignment"]))
}

/// Whether something is looked up in it here, or called on it.
pub fn is_receiver(node: Node) -> bool {
    let lookups = [
        "subscript",
        "index_expression",
        "slice_expression",
        "array_access",
        "attribute",
        "member",
        "field_",
        "selector",
        "invocation",
    ];
    is_within(node, &lookups)
        && !is_within(node, &["declaration", "argument_list"])
        && node.prev_sibling().is_none()
}

impl<'a> Editor<'a> {
    /// In one place, or wherever it stands in that line.
    pub fn change_names(&mut self) {
        for (node, name, _) in self.names.mentions.clone() {
            if is_declared(node) {
                continue;
            }
            let is_beside = |(own, text, _): &&(Node, &str, _)| {
                *text == name && own.start_position().row == node.start_position().row
            };
            let on_its_line =
                Vec::from_iter(self.names.mentions.iter().filter(is_beside).map(|(own, ..)| *own));
            let others = self.names.known_at(node.start_byte()).into_iter();
            let mut others = Vec::from_iter(
                others.filter(|other| self.names.may_be_confused(name, other)).map(String::from),
            );
            if !self.names.is_collection(name)
                && (self.names.is_number(name) || is_within(node, &LOOKUPS))
            {
                others.extend(["0".into(), format!("{name} - 1"), format!("{name} + 1")]);
            }
            if is_within(node, &["binary"]) && !self.names.is_collection(name) {
                self.replace(node, "1", Rank::Unlikely);
            }
            // Renaming a variable to suit a faulty use of it would blame the wrong line.
            let is_renamed = on_its_line.iter().any(|&own| is_declared(own));
            for other in others {
                self.replace(node, &other, Rank::Possible);
                self.add(
                    node,
                    on_its_line.iter().map(|own| (own.byte_range(), other.clone())).collect(),
                    if is_renamed { Rank::Unlikely } else { Rank::Possible },
                );
            }
        }
    }

    /// One cell for another, as `[r][c]` for `[nr][nc]`.
    pub fn change_pairs(&mut self) {
        let pair = |both: &[(Node<'a>, &'a str, Range<usize>)]| {
            let [(one, first, _), (other, second, _)] = *both else { return None };
            let between = self.syntax.source[one.end_byte()..other.start_byte()].trim();
            let are_plain = ![first, second].iter().any(|name| self.names.is_collection(name));
            (are_plain && [",", "]["].contains(&between)).then_some(([one, other], [first, second]))
        };
        let pairs = Vec::from_iter(self.names.mentions.windows(2).filter_map(pair));
        for ([one, other], _) in pairs.iter().filter(|([one, _], _)| !is_given(*one)) {
            let known = self.names.known_at(one.start_byte());
            for (_, names) in
                pairs.iter().filter(|(_, names)| names.iter().all(|name| known.contains(name)))
            {
                let put = |(node, name): (&Node, &&str)| (node.byte_range(), name.to_string());
                self.add(
                    *one,
                    [one, other].into_iter().zip(names).map(put).collect(),
                    Rank::Possible,
                );
            }
        }
    }

    /// One field for another, as `cell.first` for `cell.second`.
    pub fn change_fields(&mut self) {
        let is_field = |node: &Node| {
            ["attribute", "field", "property", "key"].contains(&role(*node))
                && has_kind(*node, &["identifier"])
                && node.parent().is_some_and(|whole| role(whole) != "function")
        };
        let fields = Vec::from_iter(self.nodes.iter().copied().filter(is_field));
        let names = BTreeSet::from_iter(fields.iter().map(|&field| self.syntax.text(field)));
        for field in fields {
            names.iter().for_each(|&name| self.replace(field, name, Rank::Possible));
        }
    }

    /// A whole may stand for a part of it that is used nearby, as `node` for `node.word`, or the reverse.
    pub fn swap_wholes_and_parts(&mut self) {
        let mentions = self.names.mentions.clone();
        for &(node, name, _) in mentions.iter().filter(|(node, ..)| is_receiver(*node)) {
            let is_called =
                |part: &Node| role(*part) == "function" || has_kind(*part, &["invocation"]);
            let Some(part) = node.parent().filter(|part| !is_called(part)) else { continue };
            self.replace(part, name, Rank::Unlikely);
            for (other, ..) in mentions.iter().filter(|(other, own, _)| {
                *own == name && is_near(node, *other) && !is_given(*other)
            }) {
                self.replace(*other, self.syntax.text(part), Rank::Unlikely);
            }
        }
    }

    /// Each number that is known here, in place of this value.
    pub fn put_numbers(&mut self, node: Node) {
        for name in self.names.known_at(node.start_byte()) {
            if self.names.is_number(name) {
                self.replace(node, name, Rank::Unlikely);
            }
        }
    }

    /// As in `grid[c][r]`, or a link that is written backwards.
    pub fn swap_names(&mut self) {
        let mentions = self.names.mentions.clone();
        for line in mentions.chunk_by(|a, b| a.0.start_position().row == b.0.start_position().row) {
            for (at, (node, name, _)) in line.iter().enumerate() {
                // A function's caller is to blame for their order, unless it is a library.
                let is_fixed = is_within(*node, &["parameter"])
                    && !ancestors(*node).any(|outer| has_kind(outer, &["argument"]));
                for (later, other, _) in line[at..].iter().take(REACH) {
                    if self.names.may_be_confused(name, other) && !is_fixed {
                        self.exchange(*node, *later);
                    }
                }
            }
        }
    }
}
