//! The judge's own regular expressions.

pub fn pattern(text: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(text).expect("the judge's own patterns are valid")
}

/// A pattern that has to match all of a text.
pub fn whole(text: &str) -> regex_lite::Regex {
    pattern(&format!("^(?:{text})$"))
}
