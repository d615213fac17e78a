//! The judge's own regular expressions.

pub fn pattern(text: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(text).expect("the judge's own patterns are valid")
}

/// A pattern that has to match all of a text.
pub fn whole(text: &str) -> regex_lite::Regex {
    pattern(&format!("^(?:{text})$"))
}

/// Puts each group in the place of `$0` to `$9`.
pub fn expand(template: &str, groups: &regex_lite::Captures) -> String {
    expand_with(template, groups, str::to_owned)
}

/// The same for a template that is itself a pattern.
pub fn expand_pattern(template: &str, groups: &regex_lite::Captures) -> regex_lite::Regex {
    pattern(&expand_with(template, groups, regex_lite::escape))
}

fn expand_with(template: &str, groups: &regex_lite::Captures, write: fn(&str) -> String) -> String {
    let mut pieces = template.split('$');
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |text, piece| match piece.get(..1).and_then(|digit| digit.parse().ok()) {
        Some(number) => {
            text + &write(groups.get(number).map_or("", |group| group.as_str())) + &piece[1..]
        }
        None => text + "$" + piece,
    })
}
