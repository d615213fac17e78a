//! Prints a solution's steps and values. `language/tracer.rs` describes the format.

use std::fmt::{self, Debug, Write};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::print::print;

const MAX_LENGTH: usize = 4_000;
const MAX_VALUE_BYTES: usize = 4 << 20;
const WINDOW: usize = 10_001;
const PERIOD: usize = 200_000;

static STEPS: AtomicUsize = AtomicUsize::new(0);
static VALUE_BYTES: AtomicUsize = AtomicUsize::new(0);

pub fn step(probe: usize) {
    if STEPS.fetch_add(1, Relaxed) % PERIOD < WINDOW {
        print(format_args!("\x1e{probe}"), "\n");
    }
}

fn is_in_first_window() -> bool {
    STEPS.load(Relaxed) <= WINDOW
}

/// A local variable of this type reports the end of its function's call.
pub struct Call;

impl Drop for Call {
    fn drop(&mut self) {
        if is_in_first_window() {
            print(format_args!("\x1d"), "\n");
        }
    }
}

/// Reports a variable if its type has `Debug`, and otherwise does nothing.
///
/// A method call prefers the trait that needs no further `&`, so `WithDebug` is used if it can be.
#[macro_export]
macro_rules! trace_value {
    ($probe:expr, $variable:expr) => {{
        use $crate::trace::{WithDebug as _, WithoutDebug as _};
        (&$crate::trace::Variable(&$variable)).report($probe)
    }};
}

/// Reports a part of a condition, and gives it back. A `match` keeps its temporary values alive.
#[macro_export]
macro_rules! trace_operand {
    ($probe:expr, $operand:expr) => {
        match $operand {
            operand => {
                $crate::trace_value!($probe, operand);
                operand
            }
        }
    };
}

pub struct Variable<'a, T>(pub &'a T);

pub trait WithDebug {
    fn report(&self, probe: usize);
}

pub trait WithoutDebug {
    fn report(&self, _probe: usize) {}
}

impl<T: Debug> WithDebug for Variable<'_, T> {
    fn report(&self, probe: usize) {
        report(probe, self.0, std::any::type_name::<T>());
    }
}

impl<T> WithoutDebug for &Variable<'_, T> {}

fn report(probe: usize, value: &dyn Debug, type_name: &str) {
    if !is_in_first_window() || VALUE_BYTES.load(Relaxed) >= MAX_VALUE_BYTES {
        return;
    }
    let mut text = CutText(String::new());
    let end = if write!(text, "{value:?}").is_ok() { "\n" } else { "…\n" };
    let text = match type_name.trim_start_matches('&') {
        "u8" => as_letters(&text.0).map_or(text.0, |letter| format!("b'{letter}'")),
        name if name.contains("TreeNode") => without_cells(&text.0),
        name if has_only_byte_lists(name) => with_byte_strings(&text.0),
        _ => text.0,
    };
    VALUE_BYTES.fetch_add(text.len(), Relaxed);
    print(format_args!("\x1f{probe} {text}"), end);
}

/// Every node of a tree is in a `RefCell`, which says nothing.
fn without_cells(text: &str) -> String {
    let mut pieces = text.split("RefCell { value: TreeNode[");
    let first = String::from(pieces.next().unwrap_or_default());
    pieces.fold(first, |text, piece| text + "TreeNode[" + &piece.replacen("] }", "]", 1))
}

/// Whether every list of small numbers in a value of this type is a list of bytes.
fn has_only_byte_lists(type_name: &str) -> bool {
    let is_other_list = |list: &str| {
        let item = list.split(|letter: char| !letter.is_alphanumeric()).next();
        let others =
            ["i8", "i16", "u16", "i32", "u32", "i64", "u64", "i128", "u128", "isize", "usize"];
        item.is_some_and(|item| others.contains(&item))
    };
    let lists = ["Vec<", "VecDeque<", "Heap<", "List<", "["];
    type_name.contains("u8")
        && !lists.iter().any(|start| type_name.split(start).skip(1).any(is_other_list))
}

/// Solutions often keep a word as bytes. This turns `[104, 105]` into `b"hi"`.
fn with_byte_strings(text: &str) -> String {
    let mut pieces = text.split('[');
    let mut result = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        match piece.split_once(']').and_then(|(bytes, rest)| Some((as_letters(bytes)?, rest))) {
            Some((letters, rest)) => result += &format!("b\"{letters}\"{rest}"),
            None => result += &format!("[{piece}"),
        }
    }
    result
}

fn as_letters(bytes: &str) -> Option<String> {
    let letter = |byte: &str| byte.parse().ok().filter(u8::is_ascii_alphanumeric).map(char::from);
    bytes.split(", ").map(letter).collect()
}

/// A text that refuses to grow when it is longer than [`MAX_LENGTH`].
struct CutText(String);

impl Write for CutText {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if self.0.len() > MAX_LENGTH {
            return Err(fmt::Error);
        }
        self.0.extend(text.chars().take(MAX_LENGTH));
        Ok(())
    }
}
