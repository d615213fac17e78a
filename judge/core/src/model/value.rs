//! Arguments and answers. They are JSON values whose shape has been checked.

use std::fmt;

use anyhow::{Result, bail};
use serde_json::Value;

use crate::text::{clip, printable};

/// A type in a method's signature.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Shape {
    Int,
    Text,
    List(&'static Shape),
}

impl Shape {
    pub const TEXTS: Shape = Shape::List(&Shape::Text);
    pub const INTS: Shape = Shape::List(&Shape::Int);
    pub const ROWS: Shape = Shape::List(&Shape::List(&Shape::Int));

    /// Checks that `value` has this shape, and rewrites a whole number such as `5.0` as `5`.
    pub fn conform(self, value: &mut Value, place: &dyn fmt::Display) -> Result<()> {
        let rule = match (self, &mut *value) {
            (Shape::Text, Value::String(_)) => return Ok(()),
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
            (Shape::Text, _) => "a string in quotes",
            (Shape::List(_), _) => "a list in square brackets",
        };
        bail!("{place} is {}, but must be {rule}", quote(value))
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Shape::Int => out.write_str("int"),
            Shape::Text => out.write_str("text"),
            Shape::List(item) => write!(out, "[{item}]"),
        }
    }
}

/// The arguments of one call, in order.
#[derive(Clone, PartialEq, Debug)]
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

    pub fn rows(&self, argument: usize) -> Vec<Vec<i64>> {
        items(&self.0[argument]).iter().map(ints).collect()
    }

    /// How many words, stops or cells the first list holds.
    pub fn size(&self) -> usize {
        fn leaves(value: &Value) -> usize {
            value.as_array().map_or(1, |items| items.iter().map(leaves).sum())
        }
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
