//! Replacements for std's printing macros, which do nothing after the output limit.
//!
//! A debug line in an inner loop can take longer than the search, and would turn a right solution
//! into `TLE`. The judge shows only the first lines, so the rest need not even be formatted.

use std::fmt::Arguments;
use std::io::{self, Write};
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};

static BUDGET: AtomicIsize = AtomicIsize::new(0);

pub(crate) fn allow(bytes: usize) {
    BUDGET.store(bytes as isize + 1, Relaxed);
}

pub fn print(text: Arguments, end: &str) {
    if BUDGET.load(Relaxed) > 0 {
        let text = text.to_string() + end;
        BUDGET.fetch_sub(text.len() as isize, Relaxed);
        let _ = io::stderr().write_all(text.as_bytes());
    }
}

#[macro_export]
macro_rules! print {
    ($($text:tt)*) => { $crate::print::print(::std::format_args!($($text)*), "") };
}

#[macro_export]
macro_rules! println {
    () => { $crate::print!("\n") };
    ($($text:tt)*) => { $crate::print::print(::std::format_args!($($text)*), "\n") };
}

#[macro_export]
macro_rules! eprint {
    ($($text:tt)*) => { $crate::print!($($text)*) };
}

#[macro_export]
macro_rules! eprintln {
    ($($text:tt)*) => { $crate::println!($($text)*) };
}

#[macro_export]
macro_rules! dbg {
    () => { $crate::println!("[line {}]", ::std::line!()) };
    ($value:expr $(,)?) => {
        match $value {
            value => {
                $crate::println!("[line {}] {} = {:?}", ::std::line!(), ::std::stringify!($value), &value);
                value
            }
        }
    };
    ($($value:expr),+ $(,)?) => { ($($crate::dbg!($value)),+,) };
}
