//! Which declaration a name refers to.

use std::ops::Range;

use super::grammar::{Kind, Role};
use super::{Node, Syntax, ancestors, descendants, field_name, parts, splice};

/// The fields of a pattern that hold something other than the names which it declares.
const NOT_NAMES: [&str; 7] = ["type", "value", "right", "key", "size", "condition", "parameters"];

/// One place where a name is declared. Python may have several for one variable.
#[derive(Clone)]
pub struct Declaration {
    /// The bytes of the name.
    pub name: Range<usize>,
    /// The bytes in which it is visible.
    pub scope: Range<usize>,
    /// Otherwise it is a function or a type.
    pub is_variable: bool,
}

impl Syntax<'_> {
    pub fn declarations(&self) -> &[Declaration] {
        self.declarations.get_or_init(|| {
            self.find(Kind::Identifier).into_iter().filter_map(|name| self.declare(name)).collect()
        })
    }

    fn declare(&self, name: Node) -> Option<Declaration> {
        let is_variable = self.is_declared(name);
        let is_defined = self.has_role(self.whole_pattern(name), Role::Defined);
        if !is_variable && !is_defined {
            return None;
        }
        // A function is a scope, but its own name belongs to the scope around it.
        let owner = self.whole_pattern(name).parent()?;
        let inside = if is_defined { owner } else { name };
        let scope = ancestors(inside).find(|&outer| self.is(outer, Kind::Scope))?;
        if self.is(scope, Kind::MemberScope) {
            return None;
        }
        Some(Declaration { name: name.byte_range(), scope: scope.byte_range(), is_variable })
    }

    /// Whether a variable gets its name here.
    pub fn is_declared(&self, name: Node) -> bool {
        // In a pattern of Rust, `None` looks like a variable.
        self.has_role(self.whole_pattern(name), Role::Declared)
            && !["_", "None"].contains(&self.text(name))
    }

    /// Whether this node is declared or assigned to, alone or as a part of a pattern.
    pub fn is_written(&self, node: Node) -> bool {
        self.is_declared(node) || self.has_role(self.whole_pattern(node), Role::Assigned)
    }

    /// The outermost pattern that has this node as one of its names, or else the node itself.
    pub fn whole_pattern<'t>(&self, mut node: Node<'t>) -> Node<'t> {
        while let Some(parent) = node.parent().filter(|&parent| self.is(parent, Kind::Pattern)) {
            // In JavaScript's `{key: value}`, the value is the name.
            let is_renamed = parent.kind() == "pair_pattern" && field_name(node) == "value";
            if NOT_NAMES.contains(&field_name(node)) && !is_renamed {
                break;
            }
            node = parent;
        }
        node
    }

    /// The innermost declaration of this name, if the file has one.
    pub fn resolve(&self, name: Node) -> Option<&Declaration> {
        if !self.is(name, Kind::Identifier) || self.has_role(name, Role::MemberName) {
            return None;
        }
        self.visible(self.text(name), name.start_byte())
    }

    /// The name in that declaration, as a node.
    pub fn declaration_of(&self, name: Node) -> Option<Node<'_>> {
        let declared = &self.resolve(name)?.name;
        self.root().descendant_for_byte_range(declared.start, declared.end)
    }

    pub fn visible(&self, name: &str, at: usize) -> Option<&Declaration> {
        let candidates = self.declarations().iter().filter(|declaration| {
            declaration.scope.contains(&at) && self.source[declaration.name.clone()] == *name
        });
        candidates.min_by_key(|declaration| declaration.scope.len())
    }

    pub fn is_variable(&self, node: Node) -> bool {
        self.resolve(node).is_some_and(|declaration| declaration.is_variable)
    }

    /// Whether this is one of these names, and the file does not declare it.
    pub fn is_global(&self, node: Node, names: &[&str]) -> bool {
        self.is(node, Kind::Identifier)
            && names.contains(&self.text(node))
            && !self.has_role(node, Role::MemberName)
            && self.resolve(node).is_none()
    }

    /// The name of a function or a method. A lambda has the name of the variable that holds it.
    pub fn name_of_function<'t>(&self, function: Node<'t>) -> Option<Node<'t>> {
        let body = function.child_by_field_name("body")?;
        let own =
            descendants(function).into_iter().take_while(|node| *node != body).find(|&node| {
                let whole = self.whole_pattern(node);
                node.child_count() == 0
                    && node.is_named()
                    && whole.parent() == Some(function)
                    && self.has_role(whole, Role::Defined)
            });
        if own.is_some() || !self.has_role(function, Role::Value) {
            return own;
        }
        let target = function.parent()?.named_child(0)?;
        Some(self.member_name(target).unwrap_or(target))
    }

    /// The names of a function's parameters.
    pub fn parameters<'t>(&self, function: Node<'t>) -> Vec<Node<'t>> {
        // In C++, the list is inside the declarator.
        let owners = [
            vec![function],
            function.child_by_field_name("declarator").map_or(Vec::new(), descendants),
        ];
        let list = owners.concat().into_iter().find_map(|own| {
            own.child_by_field_name("parameters").or(own.child_by_field_name("parameter"))
        });
        let names = list.map_or(Vec::new(), descendants).into_iter();
        names.filter(|&name| self.is(name, Kind::Identifier) && self.is_declared(name)).collect()
    }

    /// The type of a function's result as the source writes it. It is empty if there is none.
    pub fn result_type(&self, function: Node) -> String {
        let fields = ["return_type", "result", "type", "dimensions"];
        let mut written = Vec::from_iter(
            fields.into_iter().filter_map(|name| function.child_by_field_name(name)),
        );
        // C++ has a `*`, or a type after `->`, inside the declarator.
        let mut declarator = function.child_by_field_name("declarator");
        let mut signs = String::new();
        while let Some(own) = declarator {
            signs.extend(
                own.child(0).map(|first| self.text(first)).filter(|sign| ["*", "&"].contains(sign)),
            );
            if let Some(trailing) =
                parts(own).into_iter().find(|&part| self.text(part).starts_with("->"))
            {
                written = parts(trailing);
            }
            declarator = own.child_by_field_name("declarator");
        }
        String::from_iter(written.into_iter().map(|node| self.without_names(node))) + &signs
    }

    /// The text of a declaration without the names that it declares, which leaves their type.
    pub fn without_names(&self, declaration: Node) -> String {
        let start = declaration.start_byte();
        let names = descendants(declaration)
            .into_iter()
            .filter(|&name| self.is(name, Kind::Identifier) && self.is_declared(name));
        let removals =
            names.map(|name| (name.start_byte() - start..name.end_byte() - start, String::new()));
        splice(self.text(declaration), removals.collect())
    }

    /// This is how the solution's method is found, in every language.
    pub fn function_named(&self, name: &str) -> Option<Node<'_>> {
        if !self.source.contains(name) {
            return None;
        }
        self.find(Kind::Function).into_iter().find(|&function| {
            self.name_of_function(function).is_some_and(|own| self.text(own) == name)
        })
    }
}
