//! Showing text and numbers safely and briefly in a terminal.

use std::path::Path;
use std::time::Duration;

pub fn is_terminal_control(letter: char) -> bool {
    let is_mark = matches!(letter, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}');
    is_mark || letter.is_control() && letter != '\t'
}

/// The text as one line, with control characters written as escapes.
pub fn printable(text: &str) -> String {
    text.chars().fold(String::new(), |mut line, letter| {
        if is_terminal_control(letter) {
            line.extend(letter.escape_default());
        } else {
            line.push(letter);
        }
        line
    })
}

pub fn printable_lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

pub fn show_path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

pub fn clip(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// The items joined, with those in the middle left out when there are more than `most`.
pub fn abridge(items: &[impl AsRef<str>], separator: &str, most: usize) -> String {
    let mut shown: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    let gap = format!("… {} more …", thousands(items.len().saturating_sub(most - 1)));
    if items.len() > most {
        shown.splice(most / 2..items.len() - (most - 1) / 2, [gap.as_str()]);
    }
    shown.join(separator)
}

pub fn thousands(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        rest => format!("{},{:03}", thousands(rest), number % 1000),
    }
}

pub fn plural(count: usize, noun: &str) -> String {
    let ending = match (count, noun.ends_with('s')) {
        (1, _) => "",
        (_, true) => "es",
        (_, false) => "s",
    };
    format!("{} {noun}{ending}", thousands(count))
}

/// Times and sizes are given to about two figures.
pub fn time(time: Duration) -> String {
    scaled(time.as_nanos() as f64, 1000.0, ["ns", "µs", "ms", "s"])
}

pub fn bytes(bytes: usize) -> String {
    scaled(bytes as f64, 1024.0, ["B", "KiB", "MiB", "GiB"])
}

fn scaled(amount: f64, step: f64, units: [&str; 4]) -> String {
    let power = (amount.max(1.0).log(step) as usize).min(3);
    let amount = amount / step.powi(power as i32);
    format!("{amount:.*} {}", usize::from(power > 0 && amount < 10.0), units[power])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_are_shown_as_text() {
        assert_eq!(printable("\x1b[2J单\u{9b}\u{202e}\n"), r"\u{1b}[2J单\u{9b}\u{202e}\n");
    }

    #[test]
    fn a_long_list_keeps_both_its_ends() {
        assert_eq!(abridge(&["a", "b", "c", "d"], " ", 4), "a b c d");
        assert_eq!(abridge(&["a", "b", "c", "d", "e"], " ", 4), "a b … 2 more … e");
    }
}
