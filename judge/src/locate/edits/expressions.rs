//! A wrong operator or method, or something missing round a value.

use super::names::{is_given, is_receiver};
use super::{Editor, LOOKUPS, Rank, TEXTS, has_kind, is_near, is_within};
use crate::language::pattern;
use crate::language::syntax::{Node, ancestors, field_name as role, parts};

const SWAPS: [&str; 13] = [
    "< <=",
    "> >=",
    "== !=",
    "+ -",
    "+= -=",
    "++ --",
    "&& ||",
    "true false",
    "break continue",
    "min max",
    "if while",
    "/ %",
    "65 97",
];
/// These are confused less often.
const FAR_SWAPS: [&str; 4] = ["< <= > >= == !=", "=== !== < <= > >=", "+ - *", "+= ="];
/// Slips that several languages allow. In the others they do not match, or do not build.
const REWRITES: [(&str, &str); 12] = [
    (r"(\w+) =([+-]) ?(\w+)", "$1 $2= $3"),
    (r"(\S+) ===? (\S+)", "$1 = $2"),
    (r"(?:(\w+)\+\+|\+\+(\w+))", "$1$2 + 1"),
    (r"(\w+)(\+\+|--)", "$2$1"),
    (r"(\+\+|--)(\w+)", "$2$1"),
    (r"((?:self\.)?\w+\(.*\);?)", "return $1"),
    (r"return (\w+\(.*\));?", "if ($1) return true;"),
    (r"(\S+) (<=?|===?) (\w+) (<=?|===?) (.+)", "$1 $2 $3 && $3 $4 $5"),
    (r"(\w+) (and|or|&&|\|\|) (\w+) ([<>=!]+|in|not in) (.+)", "$1 $4 $5 $2 $3 $4 $5"),
    (
        r"(?s)for ?\((\w+ \w+ = 0); ?(\w+) ?< ?([^;]+);(.+)",
        "for ($1, atFirst = $3; $2 < atFirst;$4",
    ),
    (r"(\w+) !==? \w+", "$1 != null"),
    ("else", ";"),
];
const OPERATIONS: [&str; 5] = ["binary", "boolean_operator", "comparison", "unary", "not_operator"];
const CONNECTIVES: [&str; 4] = ["&&", "||", "and", "or"];
const CALLS: [&str; 2] = ["call", "invocation"];
const LONGEST_REWRITTEN: usize = 160;

impl<'a> Editor<'a> {
    pub fn swap_words(&mut self) {
        let near =
            SWAPS.iter().chain(self.language.variants.swaps).map(|group| (group, Rank::Likely));
        for (group, cost) in near.chain(FAR_SWAPS.iter().map(|group| (group, Rank::Possible))) {
            for node in self.nodes.clone() {
                let text = self.syntax.text(node);
                let is_meant = |word: &str| {
                    word == text || word.len() > 3 && strsim::osa_distance(word, text) == 1
                };
                let is_word = node.child_count() == 0 && group.split(' ').any(is_meant);
                if is_word
                    && !is_within(node, &["type_argument", "template_argument", "string"])
                    && !self.names.is_variable(node)
                {
                    group.split(' ').for_each(|other| self.replace(node, other, cost));
                }
            }
        }
    }

    pub fn rewrite(&mut self) {
        for (bug, fix) in REWRITES.iter().chain(self.language.variants.rewrites) {
            let spans_a_block = bug.starts_with("(?s)");
            let bug = pattern(&format!("^(?:{bug})$"));
            let fix = pattern(r"\$(\d)").replace_all(fix, "$${$1}");
            for node in self.nodes.clone() {
                let text = self.syntax.text(node);
                if (spans_a_block || text.len() <= LONGEST_REWRITTEN) && bug.is_match(text) {
                    self.replace(node, bug.replace(text, &*fix), Rank::Likely);
                }
            }
        }
    }

    pub fn wrap_values(&mut self) {
        for node in self.nodes.clone() {
            let text = self.syntax.text(node);
            let is_computed = has_kind(node, &LOOKUPS) || is_asked_for(self, node);
            let is_value = (self.names.is_variable(node)
                || is_computed && !has_kind(node, &["argument"]))
                && !is_given(node)
                && !is_receiver(node)
                && !is_within(node, &["expression_statement", "update", "inc_"]);
            if is_value && !self.names.is_collection(text) {
                let is_bound_tightly = is_within(node, &["cast", "unary"])
                    || node.parent().is_some_and(|parent| {
                        ["*", "/", "%"].contains(&self.syntax.field(parent, "operator"))
                    });
                let (open, close) = if is_bound_tightly { ("(", ")") } else { ("", "") };
                for step in ["+ 1", "- 1"] {
                    self.replace(node, format!("{open}{text} {step}{close}"), Rank::Possible);
                }
            }
            let is_held = (is_within(node, &["argument"]) || is_assigned(node))
                && (has_kind(node, &["string", "tuple", "list", "array"]) || text.starts_with('('));
            if is_value && (is_assigned(node) || !self.names.is_number(text)) || is_held {
                // A second name for one collection is a usual slip.
                let is_alias = is_assigned(node)
                    && is_within(node, &["assign", "declarator"])
                    && self.names.is_variable(node);
                for wrap in self.language.variants.wraps {
                    let cost = if is_alias { Rank::Likely } else { Rank::Possible };
                    self.replace(node, wrap.replace('$', text), cost);
                }
            }
            if is_value && is_tested(self, node) {
                self.replace(
                    node,
                    self.language.variants.negation.replace('$', text),
                    Rank::Likely,
                );
            }
        }
    }

    pub fn change_expressions(&mut self) {
        for node in self.nodes.clone() {
            let operands = parts(node);
            if has_kind(node, &OPERATIONS) {
                let cost = match operands.len() {
                    1 => Rank::Likely,
                    _ if operands.iter().any(|&operand| self.syntax.text(operand) == "1") => {
                        Rank::Possible
                    }
                    _ => Rank::Unlikely,
                };
                operands
                    .iter()
                    .for_each(|&operand| self.replace(node, self.syntax.text(operand), cost));
                self.regroup(node);
            }
            self.swap_neighbours(node);
            self.test_last(node);
            self.add_a_term(node);
            // A call or a lookup may be one too many round its value.
            if has_kind(node, &CALLS)
                || has_kind(node, &LOOKUPS)
                || has_kind(node, &["list", "array"]) && !has_kind(node, &["_list"])
            {
                let inner = operands.iter().flat_map(|&part| [vec![part], parts(part)].concat());
                for inner in Vec::from_iter(inner.filter(|&inner| self.names.is_variable(inner))) {
                    let is_boxed = operands.len() == 1;
                    self.replace(
                        node,
                        self.syntax.text(inner),
                        if is_boxed { Rank::Possible } else { Rank::Unlikely },
                    );
                }
            }
            // A size may be asked for again, after it has changed.
            if is_within(node, &["binary", "comparison"]) && is_asked_for(self, node) {
                self.put_numbers(node);
            }
            // A collection that is made empty may have been meant to hold something.
            let (text, end) = (self.syntax.text(node), node.end_byte().saturating_sub(1));
            let is_empty = node.is_named()
                && ["()", "[]", "{}"].iter().any(|own| text.ends_with(own))
                && !text.contains('.');
            if is_empty && (is_assigned(node) || is_within(node, &["argument"])) {
                for name in self.names.known_at(node.start_byte()) {
                    self.add(node, vec![(end..end, name.into())], Rank::Unlikely);
                }
            }
        }
    }

    /// A lookup, a text or a list of values may have been meant to be like one nearby.
    pub fn copy_neighbours(&mut self) {
        // What sort of piece it is, and where its text lies, within any brackets.
        let piece = |&node: &Node<'a>| {
            let (range, values) = (node.byte_range(), parts(node));
            if has_kind(node, &LOOKUPS) || has_kind(node, &TEXTS) {
                let is_whole = !is_receiver(node) && !is_within(node, &TEXTS);
                return is_whole.then_some((node, (node.kind(), 0), range));
            }
            let is_varying =
                values.len() > 1 && self.syntax.text(node).contains(char::is_alphabetic);
            (is_list(node) && is_varying)
                .then(|| (node, ("list", values.len()), range.start + 1..range.end - 1))
        };
        let pieces = Vec::from_iter(self.nodes.iter().filter_map(piece));
        for (node, sort, range) in &pieces {
            for (other, _, copied) in pieces.iter().filter(|(_, own, _)| own == sort) {
                if is_near(*node, *other) {
                    let text = &self.syntax.source[copied.clone()];
                    self.add(*node, vec![(range.clone(), text.into())], Rank::Unlikely);
                }
            }
        }
    }

    /// As in `[word] + path`, or a heap's pair with its cost last.
    fn swap_neighbours(&mut self, node: Node<'a>) {
        let is_ordered = is_list(node) || ["+", "-"].contains(&self.syntax.field(node, "operator"));
        for pair in parts(node).windows(2).filter(|_| is_ordered) {
            if self.syntax.text(pair[1]) != "1" {
                self.exchange(pair[0], pair[1]);
            }
        }
    }

    /// A test may come before the one that guards it, as a lookup before the check of its bounds.
    fn test_last(&mut self, node: Node<'a>) {
        let joins = |node: &Node| CONNECTIVES.contains(&self.syntax.field(*node, "operator"));
        let whole = ancestors(node).take_while(joins).last();
        let last = whole.and_then(|whole| parts(whole).pop());
        if let Some(last) = last
            .filter(|last| node.is_named() && !joins(&node) && node.end_byte() < last.start_byte())
        {
            self.exchange(node, last);
        }
    }

    /// A step's price may be kept without the total so far.
    fn add_a_term(&mut self, node: Node<'a>) {
        let text = self.syntax.text(node);
        let is_kept = is_assigned(node) || node.parent().is_some_and(is_list);
        if is_kept && (text == "1" || has_kind(node, &LOOKUPS)) {
            for name in self.names.known_at(node.start_byte()) {
                if !self.names.is_collection(name) {
                    self.replace(node, format!("{name} + {text}"), Rank::Unlikely);
                }
            }
        }
    }

    /// `a + b % c` becomes `(a + b) % c`, and a remainder is kept from going below zero.
    fn regroup(&mut self, node: Node<'a>) {
        let [left, right] = parts(node)[..] else { return };
        let inner = |side: Node<'a>| {
            Some(parts(side)).filter(|inner| side.kind() == node.kind() && inner.len() == 2)
        };
        let spans = [
            inner(right).map(|inner| (left, inner[0])),
            inner(left).map(|inner| (inner[1], right)),
        ];
        for (first, last) in spans.into_iter().flatten() {
            let (start, end) = (first.start_byte(), last.end_byte());
            self.add(
                node,
                vec![(start..start, "(".into()), (end..end, ")".into())],
                Rank::Possible,
            );
        }
        let (left, right) = (self.syntax.text(left), self.syntax.text(right));
        match self.syntax.field(node, "operator") {
            "%" => self.replace(node, format!("({left} + {right}) % {right}"), Rank::Possible),
            "+" | "-" if right == "1" => self.replace(
                node,
                format!("({left} {} 1 + 10) % 10", self.syntax.field(node, "operator")),
                Rank::Unlikely,
            ),
            _ => {}
        }
    }
}

/// Values in brackets.
fn is_list(node: Node) -> bool {
    let kinds = [
        "argument_list",
        "arguments",
        "tuple",
        "tuple_expression",
        "list",
        "array",
        "array_expression",
        "initializer_list",
    ];
    kinds.contains(&node.kind())
}

fn is_assigned(node: Node) -> bool {
    ["right", "value"].contains(&role(node)) && !is_receiver(node)
}

/// A call, or an array's length.
fn is_asked_for(editor: &Editor, node: Node) -> bool {
    has_kind(node, &CALLS) || editor.syntax.text(node).ends_with(".length")
}

fn is_tested(editor: &Editor, node: Node) -> bool {
    let operator = node.parent().map_or("", |parent| editor.syntax.field(parent, "operator"));
    role(node) == "condition"
        || node
            .parent()
            .is_some_and(|parent| role(parent) == "condition" && parts(parent).len() == 1)
        || CONNECTIVES.contains(&operator)
}
