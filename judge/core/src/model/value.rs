//! Arguments and answers. They are JSON values whose shape has been checked.

use std::fmt;

use anyhow::{Result, bail};
use serde_json::Value;

use super::Nodes;
use crate::text::{clip, printable};

/// A type in a method's signature.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Shape {
    Int,
    Long,
    Double,
    /// JavaScript's one type for numbers. It is compared exactly if the expected one is written whole.
    Number,
    Bool,
    Char,
    Text,
    List(&'static Shape),
    /// A `TreeNode`. Its value is LeetCode's list of levels, with `null` for a missing child.
    Tree,
    /// A `ListNode`. Its value is the list of its numbers.
    Linked,
    /// Any other nodes, or those two in another notation.
    Node(&'static Nodes),
    /// The file gives no type.
    Json,
}

impl Shape {
    pub const TEXTS: Shape = Shape::List(&Shape::Text);
    pub const INTS: Shape = Shape::List(&Shape::Int);
    pub const ROWS: Shape = Shape::List(&Shape::List(&Shape::Int));

    /// Checks that `value` has this shape, and rewrites a whole number such as `5.0` as `5`.
    pub fn conform(self, value: &mut Value, place: &dyn fmt::Display) -> Result<()> {
        let rule = match (self, &mut *value) {
            (Shape::Text, Value::String(_))
            | (Shape::Bool, Value::Bool(_))
            | (Shape::Number, Value::Number(_))
            | (Shape::Json, _) => return Ok(()),
            (Shape::Char, Value::String(text)) if text.len() == 1 => return Ok(()),
            (Shape::Double, Value::Number(number)) => {
                *value = number.as_f64().into();
                return Ok(());
            }
            (Shape::Long, Value::Number(number)) if number.is_i64() => return Ok(()),
            (Shape::Tree, _) => return Nodes::TREE.conform(value, place),
            (Shape::Linked, _) => return Nodes::LINKED.conform(value, place),
            (Shape::Node(nodes), _) => return nodes.conform(value, place),
            (Shape::List(item), Value::Array(items)) => {
                let mut items = items.iter_mut().enumerate();
                return items.try_for_each(|(at, value)| {
                    item.conform(value, &format_args!("{place}[{at}]"))
                });
            }
            (Shape::Int, value) => {
                match value.as_f64().filter(|&number| f64::from(number as i32) == number) {
                    Some(number) => {
                        *value = Value::from(number as i32);
                        return Ok(());
                    }
                    None => "a whole number that fits an i32, without quotes",
                }
            }
            (Shape::Long, _) => "a whole number that fits 64 bits, without quotes",
            (Shape::Double | Shape::Number, _) => "a number, without quotes",
            (Shape::Bool, _) => "true or false",
            (Shape::Char, _) => "one ASCII character in quotes",
            (Shape::Text, _) => "a string in quotes",
            (Shape::List(_), _) => "a list in square brackets",
        };
        bail!("{place} is {}, but must be {rule}", quote(value))
    }

    /// The shape of the items in the innermost list, or this shape if it is no list.
    pub fn leaf(self) -> Shape {
        if let Shape::List(item) = self { item.leaf() } else { self }
    }

    /// This shape with another leaf.
    pub fn with_leaf(self, leaf: Shape) -> Shape {
        if let Shape::List(item) = self { Shape::list_of(item.with_leaf(leaf)) } else { leaf }
    }

    pub fn nodes(self) -> Option<Nodes> {
        match self {
            Shape::Tree => Some(Nodes::TREE),
            Shape::Linked => Some(Nodes::LINKED),
            Shape::Node(nodes) => Some(*nodes),
            _ => None,
        }
    }

    pub fn has_nodes(self) -> bool {
        self.leaf().nodes().is_some()
    }

    /// Nodes cross the wire as a list of integers.
    pub fn on_the_wire(self) -> Shape {
        if self.has_nodes() { self.with_leaf(Shape::INTS) } else { self }
    }

    /// This leaks a few bytes, so that every shape can be copied freely.
    pub fn list_of(item: Shape) -> Shape {
        Shape::List(Box::leak(Box::new(item)))
    }
}

/// The description by which a worker converts a value.
impl fmt::Display for Shape {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Shape::Int => out.write_str("int"),
            Shape::Long => out.write_str("long"),
            Shape::Double => out.write_str("double"),
            Shape::Number => out.write_str("number"),
            Shape::Bool => out.write_str("bool"),
            Shape::Char => out.write_str("char"),
            Shape::Text => out.write_str("text"),
            Shape::Tree => Nodes::TREE.fmt(out),
            Shape::Linked => Nodes::LINKED.fmt(out),
            Shape::Node(nodes) => nodes.fmt(out),
            Shape::Json => out.write_str("json"),
            Shape::List(item) => write!(out, "[{item}]"),
        }
    }
}

/// The arguments of one call, in order.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Input(pub Vec<Value>);

impl Input {
    pub fn text(&self, argument: usize) -> &str {
        self.0[argument].as_str().unwrap_or_default()
    }

    pub fn texts(&self, argument: usize) -> Vec<&str> {
        texts(&self.0[argument])
    }

    pub fn int(&self, argument: usize) -> i64 {
        self.0[argument].as_i64().unwrap_or_default()
    }

    pub fn ints(&self, argument: usize) -> Vec<i64> {
        ints(&self.0[argument])
    }

    pub fn rows(&self, argument: usize) -> Vec<Vec<i64>> {
        items(&self.0[argument]).iter().map(ints).collect()
    }

    /// How many numbers, letters and so on it holds.
    pub fn size(&self) -> usize {
        self.0.iter().map(size).sum()
    }

    /// How many words, stops or cells the first list holds.
    pub fn first_list_size(&self) -> usize {
        self.0.iter().find(|value| value.is_array()).map_or(0, leaves)
    }
}

/// An [`Input`] from its arguments, each of which converts into a JSON value.
#[doc(hidden)]
#[macro_export]
macro_rules! input {
    ($($argument:expr),+) => {
        $crate::model::Input(vec![$(serde_json::Value::from($argument)),+])
    };
}
pub use input;

fn size(value: &Value) -> usize {
    match value {
        Value::Array(items) => items.iter().map(size).sum(),
        Value::String(text) => text.len().max(1),
        _ => 1,
    }
}

/// How many numbers, strings and so on a value holds.
pub fn leaves(value: &Value) -> usize {
    value.as_array().map_or(1, |items| items.iter().map(leaves).sum())
}

pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn ints(value: &Value) -> Vec<i64> {
    items(value).iter().filter_map(Value::as_i64).collect()
}

pub fn texts(value: &Value) -> Vec<&str> {
    items(value).iter().filter_map(Value::as_str).collect()
}

/// A value as it is quoted in a message.
pub fn quote(value: &Value) -> String {
    printable(&clip(&value.to_string(), 120))
}
