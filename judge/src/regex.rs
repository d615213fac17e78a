//! The judge's own regular expressions.

pub fn pattern(text: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(text).expect("the judge's own patterns are valid")
}
