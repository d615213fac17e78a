//! A source file as a syntax tree, and changes to its text.

pub mod grammar;
pub mod pattern;
mod variables;

use std::cell::OnceCell;
use std::ops::Range;

use ast_grep_core::AstGrep;
use ast_grep_core::tree_sitter::StrDoc;
pub use tree_sitter::Node;

use grammar::{Grammar, Kind, Role};
use variables::Declaration;

pub struct Syntax<'a> {
    pub source: &'a str,
    pub grammar: &'static Grammar,
    tree: AstGrep<StrDoc<&'static Grammar>>,
    declarations: OnceCell<Vec<Declaration>>,
}

/// A range of bytes in the source, and the text that replaces them.
pub type Splice = (Range<usize>, String);

impl<'a> Syntax<'a> {
    /// This never fails. Text that does not parse becomes an error node.
    pub fn of(grammar: &'static Grammar, source: &'a str) -> Syntax<'a> {
        let tree = AstGrep::new(source, grammar);
        Syntax { source, grammar, tree, declarations: OnceCell::new() }
    }

    pub fn root(&self) -> Node<'_> {
        self.tree.root().get_inner_node()
    }

    pub fn text(&self, node: Node) -> &'a str {
        &self.source[node.byte_range()]
    }

    /// The text of one part of a node, which is empty if it has no such part.
    pub fn field(&self, node: Node, name: &str) -> &'a str {
        node.child_by_field_name(name).map_or("", |part| self.text(part))
    }

    /// The nodes of these kinds, in the order of the text.
    pub fn all(&self, kinds: &[&str]) -> Vec<Node<'_>> {
        descendants(self.root()).into_iter().filter(|node| kinds.contains(&node.kind())).collect()
    }

    pub fn find(&self, kind: Kind) -> Vec<Node<'_>> {
        descendants(self.root()).into_iter().filter(|&node| self.is(node, kind)).collect()
    }

    pub fn is(&self, node: Node, kind: Kind) -> bool {
        // A keyword may be spelled like a kind of node, as `string` is in TypeScript.
        node.is_named() && (self.grammar.kinds)(kind).contains(&node.kind())
    }

    /// The parser also calls text that it skips after a syntax error "extra".
    pub fn is_comment(&self, node: Node) -> bool {
        node.is_extra() && node.kind().ends_with("comment")
    }

    pub fn has_kind_of_parent(&self, node: Node, kind: Kind) -> bool {
        node.parent().is_some_and(|parent| self.is(parent, kind))
    }

    pub fn has_role(&self, node: Node, role: Role) -> bool {
        let Some(parent) = node.parent() else { return false };
        // Some grammars have one field for `f` in both `f()` and `object.f()`, or none for `list[index]`.
        let is_first = node.start_byte() == parent.start_byte();
        match role {
            Role::MemberName if is_first && self.is(parent, Kind::Call) => return false,
            Role::Receiver if !is_first => return false,
            _ => {}
        }
        let mut places = (self.grammar.roles)(role).iter();
        places.any(|&(kind, field)| kind == parent.kind() && field == field_name(node))
    }

    /// `name`, if this node is `object.name`.
    pub fn member_name<'t>(&self, node: Node<'t>) -> Option<Node<'t>> {
        if self.is(node, Kind::Member) { parts(node).pop() } else { None }
    }

    /// The smallest statement or declaration that holds this node.
    pub fn statement_of<'t>(&self, node: Node<'t>) -> Node<'t> {
        let is_statement = |&node: &Node| {
            self.has_kind_of_parent(node, Kind::Block)
                || self.has_kind_of_parent(node, Kind::Declarations)
                // It may also be the body of an `if` or a loop that has no braces.
                || self.is(node, Kind::ExpressionStatement) && self.text(node).ends_with(';')
        };
        [node].into_iter().chain(ancestors(node)).find(is_statement).unwrap_or(node)
    }

    /// The innermost function, method or lambda around a node.
    pub fn function_around<'t>(&self, node: Node<'t>) -> Option<Node<'t>> {
        ancestors(node).find(|&outer| self.is(outer, Kind::Function))
    }

    /// The innermost loop around a node, in the same function.
    pub fn loop_around<'t>(&self, node: Node<'t>) -> Option<Node<'t>> {
        let mut outers = ancestors(node).take_while(|&outer| !self.is(outer, Kind::Function));
        outers.find(|&outer| self.is(outer, Kind::Loop))
    }

    /// The text before a node on its line, if that is only white space.
    pub fn indent_of(&self, node: Node) -> Option<&'a str> {
        let before =
            &self.source[node.start_byte() - node.start_position().column..node.start_byte()];
        before.trim().is_empty().then_some(before)
    }

    /// In a language with no braces: what to put between a new statement and this one.
    pub fn separator_before(&self, statement: Node) -> String {
        self.indent_of(statement).map_or("; ".into(), |indent| format!("\n{indent}"))
    }

    /// Replaces a node with spaces, so that the other text keeps its lines and columns.
    pub fn blank(&self, node: Node) -> Splice {
        let blank = |letter| if letter == '\n' { '\n' } else { ' ' };
        (node.byte_range(), self.text(node).chars().map(blank).collect())
    }

    /// A parser may put a comment inside the statement before it. Code that is added after that
    /// statement would then be a part of the comment.
    pub fn without_comments(&self) -> String {
        let comments = descendants(self.root()).into_iter().filter(|&node| self.is_comment(node));
        self.spliced(comments.map(|comment| self.blank(comment)))
    }

    /// Whether the compiler may run this code itself, in which case it cannot call the judge.
    pub fn is_compile_time(&self, node: Node) -> bool {
        let is_constant = |outer: Node| {
            let head = outer
                .child_by_field_name("body")
                .map_or("", |body| &self.source[outer.start_byte()..body.start_byte()]);
            let has_word = self.grammar.compile_time_words.iter().any(|word| head.contains(word));
            self.is(outer, Kind::Function) && has_word || self.is(outer, Kind::Constant)
        };
        is_constant(node) || ancestors(node).any(is_constant)
    }

    /// Puts a statement at the start of the body of a loop, a function or a branch. A body with no
    /// braces gets them. `None` if the body is an expression, as that of a lambda may be.
    pub fn prepend_to_body(&self, body: Node, statement: &str) -> Option<Vec<Splice>> {
        let (start, end) = (body.start_byte(), body.end_byte());
        let insert = |at: usize, text: String| (at..at, text);
        let is_function_body = self.has_kind_of_parent(body, Kind::Function);
        let is_block = self.is(body, Kind::Block) || self.is(body, Kind::Braces);
        let has_braces = is_block && body.child(0).is_some_and(|first| first.kind() == "{");
        if has_braces {
            Some(vec![insert(start + 1, statement.into())])
        } else if is_block {
            Some(vec![insert(start, format!("{statement}{}", self.separator_before(body)))])
        } else if is_function_body {
            None
        } else {
            Some(vec![insert(start, format!("{{{statement}")), insert(end, "}".into())])
        }
    }

    pub fn spliced(&self, splices: impl IntoIterator<Item = Splice>) -> String {
        splice(self.source, Vec::from_iter(splices))
    }
}

/// A splice inside an earlier one is left out.
pub fn splice(source: &str, mut splices: Vec<Splice>) -> String {
    splices.sort_by_key(|(range, _)| (range.start, range.end));
    let (mut text, mut done) = (String::new(), 0);
    for (range, new) in splices {
        if range.start >= done {
            text.extend([&source[done..range.start], &new]);
            done = range.end;
        }
    }
    text + &source[done..]
}

pub fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.children(&mut node.walk()).collect()
}

/// The children of a node, without punctuation and comments.
pub fn parts(node: Node<'_>) -> Vec<Node<'_>> {
    children(node).into_iter().filter(|child| child.is_named() && !child.is_extra()).collect()
}

/// The grammar's name for a node's place in its parent, such as `left` or `body`. It may be empty.
pub fn field_name(node: Node) -> &'static str {
    let role = |parent: Node| {
        parent
            .field_name_for_child(children(parent).iter().position(|child| *child == node)? as u32)
    };
    node.parent().and_then(role).unwrap_or_default()
}

/// The node and all below it, in the order of the text.
pub fn descendants(node: Node<'_>) -> Vec<Node<'_>> {
    let (mut all, mut cursor) = (vec![node], node.walk());
    loop {
        if !cursor.goto_first_child() {
            while !cursor.goto_next_sibling() {
                if !cursor.goto_parent() {
                    return all;
                }
            }
        }
        all.push(cursor.node());
    }
}

/// The number of the line on which a node begins, counted from 1.
pub fn line(node: Node) -> usize {
    node.start_position().row + 1
}

pub fn last_line(node: Node) -> usize {
    node.end_position().row + 1
}

pub fn contains(outer: Node, inner: Node) -> bool {
    outer.start_byte() <= inner.start_byte() && inner.end_byte() <= outer.end_byte()
}

pub fn ancestors(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(node.parent(), Node::parent)
}
