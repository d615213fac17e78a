//! Keeping strings whole while the text around them is cleaned.
//!
//! In the built-in problems a string is a word, so a mark inside one is a fault of the paste. In any
//! other problem, a string may hold quotes, brackets, `**` or the word "Output:".

use serde_json::Value;

/// A character for private use, which stands before the number of a string.
const MARK: char = '\u{E000}';

#[derive(Default)]
pub struct Literals(Vec<String>);

impl Literals {
    /// The text with a placeholder for each string in straight double quotes.
    pub fn taken_from(&mut self, text: &str) -> String {
        let text = text.replace("&quot;", "\"").replace('\u{A0}', " ");
        let (mut result, mut rest) = (String::new(), text.as_str());
        while let Some(opening) = rest.find('"') {
            let (before, inside) = (&rest[..opening], &rest[opening + 1..]);
            result.extend([before, "\""]);
            rest = inside;
            if !before.ends_with('\\')
                && let Some(length) = length_of_string(inside)
            {
                let written = &inside[..length];
                // A page may show a backslash as it is.
                let decoded = serde_json::from_str(&format!("\"{written}\""));
                result += &format!("{MARK}{}\"", self.0.len());
                self.0.push(decoded.unwrap_or(written.replace("\\\"", "\"")));
                rest = &inside[length + 1..];
            }
        }
        result + rest
    }

    pub fn restore(&self, value: &mut Value) {
        match value {
            Value::String(text) if text.contains(MARK) => *text = self.restore_text(text),
            Value::Array(items) => items.iter_mut().for_each(|item| self.restore(item)),
            _ => {}
        }
    }

    pub fn restore_text(&self, text: &str) -> String {
        let mut pieces = text.split(MARK);
        let first = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(first, |text, piece| {
            let rest = piece.trim_start_matches(|letter: char| letter.is_ascii_digit());
            let literal =
                piece[..piece.len() - rest.len()].parse().ok().and_then(|at: usize| self.0.get(at));
            text + literal.map_or("", String::as_str) + rest
        })
    }
}

/// The bytes before the closing quote, if that is on the same line and ends a value. Otherwise the
/// first quote may be the end of a string that was wrapped.
fn length_of_string(inside: &str) -> Option<usize> {
    let mut is_escaped = false;
    let end = inside.find(|letter| {
        let is_end = letter == '\n' || letter == '"' && !is_escaped;
        is_escaped = letter == '\\' && !is_escaped;
        is_end
    })?;
    let after = inside[end..].strip_prefix('"')?;
    (!after.starts_with(|letter: char| letter.is_ascii_alphanumeric())).then_some(end)
}
