//! Splitting a line into words, numbers, quoted text and signs.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::statement::regex;

#[derive(Clone, PartialEq, Debug)]
pub enum Token {
    Word(String),
    Number(f64),
    Quoted(String),
    /// `<=`, `>=`, `!=` and `==` are the signs `≤`, `≥`, `≠` and `=`.
    Sign(char),
}

impl Token {
    /// Whether it is this word in any case, this sign, or this number.
    pub fn is(&self, text: &str) -> bool {
        match self {
            Token::Word(word) => word.eq_ignore_ascii_case(text),
            Token::Sign(sign) => text.chars().eq([*sign]),
            Token::Number(number) => text.parse() == Ok(*number),
            Token::Quoted(_) => false,
        }
    }

    /// Whether it is one of these, which are separated by spaces.
    pub fn is_any(&self, texts: &str) -> bool {
        texts.split_ascii_whitespace().any(|text| self.is(text))
    }
}

pub fn tokens(line: &str) -> Vec<Token> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        regex(
            r#"(?x)
            '(?<single> \\?. | [^']* )' | "(?<double> [^"]* )"
            | (?<number> \d+ (\.\d+)? (e\d+)? ) ('?s\b)?
            | (?<word> [A-Za-z]{2,} (-[A-Za-z]{2,})+ | [A-Za-z] (\w | _\{\w+\})* (n't)? ) ('s\b)?
            | [<>!=]= | \S"#,
        )
    });
    let mut tokens = Vec::new();
    for found in TOKEN.captures_iter(line) {
        let part = |name| found.name(name).map(|part| part.as_str());
        let token = if let Some(quoted) = part("single").or(part("double")) {
            Token::Quoted(quoted.replace("\\n", "\n").replace("\\t", "\t").replace("\\\\", "\\"))
        } else if let Some(number) = part("number").and_then(|number| number.parse().ok()) {
            Token::Number(number)
        } else if let Some(word) = part("word") {
            Token::Word(word.replace(['{', '}'], ""))
        } else {
            Token::Sign(match &found[0] {
                "<=" | "⩽" => '≤',
                ">=" | "⩾" => '≥',
                "!=" => '≠',
                "×" | "·" => '*',
                sign => sign.chars().next().unwrap_or(' '),
            })
        };
        tokens.push(token);
    }
    while tokens.last().is_some_and(|last| last.is_any(". ;")) {
        tokens.pop();
    }
    tokens
}
