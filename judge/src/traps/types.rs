//! The type of a value, where the tree proves it.

use judge_core::model::Shape;

use super::file::{File, Goal};
use crate::syntax::grammar::Kind;
use crate::syntax::{Node, parts};

#[derive(Clone, Copy, PartialEq)]
pub enum Type {
    Text,
    /// Java's `StringBuilder`.
    Builder,
    List,
    /// A type that ends with `[]`.
    Array,
    /// A list or an array that is known to hold numbers.
    Numbers,
    Set,
    Map,
    /// JavaScript's `{}`.
    Object,
    Deque,
}

/// By the name of a type, of a function that makes one, or of the kind of node that writes one out.
fn named(name: &str) -> Option<Type> {
    Some(match name {
        "str" | "string" | "String" | "string_literal" | "substring" | "join" => Type::Text,
        "StringBuilder" | "StringBuffer" => Type::Builder,
        "list" | "list_comprehension" | "sorted" | "split" | "fill" => Type::List,
        "array" | "Array" | "List" | "ArrayList" | "LinkedList" => Type::List,
        "int[]" | "long[]" | "number[]" => Type::Numbers,
        "set" | "Set" | "HashSet" => Type::Set,
        "dict" | "dictionary" | "defaultdict" | "Counter" | "Map" | "HashMap" => Type::Map,
        "object" => Type::Object,
        "deque" => Type::Deque,
        _ if name.ends_with("[]") => Type::Array,
        _ => return None,
    })
}

/// `List<String>` is a list. A union such as `string[] | string` has no one type.
fn type_written_as(text: &str) -> Option<Type> {
    if text.contains('|') { None } else { named(text).or(named(text.split(['<', '[']).next()?)) }
}

impl<'a> File<'a> {
    pub fn type_of(&self, value: Node<'a>) -> Option<Type> {
        let syntax = self.syntax;
        if syntax.is(value, Kind::Identifier) {
            return self.type_of_variable(syntax.declaration_of(value)?);
        }
        let mut callees = ["function", "constructor", "name"].into_iter();
        if let Some(callee) = callees.find_map(|field| value.child_by_field_name(field)) {
            let name = syntax.text(syntax.member_name(callee).unwrap_or(callee));
            let made = named(name)?;
            let is_own = syntax.resolve(callee).is_some() || syntax.function_named(name).is_some();
            return if is_own { None } else { Some(made) };
        }
        let mut operands = parts(value).into_iter().filter_map(|part| self.type_of(part));
        match value.kind() {
            "parenthesized_expression" => operands.next(),
            "binary_operator" if syntax.field(value, "operator") == "*" => {
                operands.find(|&own| own == Type::List)
            }
            kind => named(kind),
        }
    }

    /// The type that the declaration of this variable writes, such as `List<Integer>`.
    pub fn written_type(&self, variable: Node) -> Option<&'a str> {
        let owner = self.syntax.declaration_of(variable)?.parent()?;
        if owner.child_by_field_name("dimensions").is_some() {
            return Some("[]");
        }
        // Java writes one type for several declarators.
        let owners = if owner.kind() == "variable_declarator" {
            vec![owner, owner.parent()?]
        } else {
            vec![owner]
        };
        let written = owners.into_iter().find_map(|own| own.child_by_field_name("type"))?;
        Some(self.syntax.text(written).trim_start_matches([':', ' ']))
    }

    fn type_of_variable(&self, declaration: Node<'a>) -> Option<Type> {
        if let Some(&known) = self.types.borrow().get(&declaration) {
            return known;
        }
        // This ends the search in `a = b; b = a`.
        self.types.borrow_mut().insert(declaration, None);
        let written = self.written_type(declaration).filter(|&own| own != "var");
        let written = written.map(type_written_as);
        let found = match written {
            // Python does not check its annotations.
            Some(written) if self.language.name != "python" => written,
            _ => {
                let mut types = self.writes(declaration).into_iter().map(|name| match written {
                    Some(written) if name == declaration => written,
                    _ => self.type_given_to(name),
                });
                types.next().flatten().filter(|&first| types.all(|own| own == Some(first)))
            }
        };
        self.types.borrow_mut().insert(declaration, found);
        found
    }

    /// The type of the value that an assignment, or the judge's call, gives to this name.
    fn type_given_to(&self, name: Node<'a>) -> Option<Type> {
        let owner = name.parent()?;
        match owner.kind() {
            "variable_declarator" => self.type_of(owner.child_by_field_name("value")?),
            "assignment" | "assignment_expression" => {
                self.type_of(owner.child_by_field_name("right")?)
            }
            _ => self.type_of_parameter(name),
        }
    }

    fn type_of_parameter(&self, name: Node) -> Option<Type> {
        let Goal::Report(signature) = self.goal else { return None };
        let mut parameters = self.syntax.parameters(self.method?);
        parameters.retain(|&own| self.syntax.text(own) != "self");
        let position = parameters.iter().position(|&own| own == name)?;
        match signature.parameters.get(position)?.shape {
            Shape::Text => Some(Type::Text),
            Shape::List(Shape::Int | Shape::Long | Shape::Double | Shape::Number) => {
                Some(Type::Numbers)
            }
            Shape::List(_) => Some(Type::List),
            _ => None,
        }
    }
}
