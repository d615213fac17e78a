//! Prints a solution's steps and values. `language/tracer.rs` describes the format.

use std::fmt::{self, Debug, Write};

use crate::print::print;

const MAX_LENGTH: usize = 4_000;

pub fn step(probe: usize) {
    print(format_args!("\x1e{probe}"), "\n");
}

/// A local variable of this type reports the end of its function's call.
pub struct Call;

impl Drop for Call {
    fn drop(&mut self) {
        print(format_args!("\x1d"), "\n");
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

pub struct Variable<'a, T>(pub &'a T);

pub trait WithDebug {
    fn report(&self, probe: usize);
}

pub trait WithoutDebug {
    fn report(&self, _probe: usize) {}
}

impl<T: Debug> WithDebug for Variable<'_, T> {
    fn report(&self, probe: usize) {
        report(probe, self.0);
    }
}

impl<T> WithoutDebug for &Variable<'_, T> {}

fn report(probe: usize, value: &dyn Debug) {
    let mut text = CutText(String::new());
    let end = if write!(text, "{value:?}").is_ok() { "\n" } else { "…\n" };
    print(format_args!("\x1f{probe} {}", text.0), end);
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
