//! Reading the lines of the section, some of which a plug-in may have wrapped.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::statement::{Statement, regex, restore_powers};
use super::tokens::{Token, tokens};
use super::{Context, chinese, comparison, rows, sentence};
use crate::constraints::fact::Fact;

/// Longer lines, and lines after so many, are not understood. That bounds the time and the recursion.
const MAX_LINE_BYTES: usize = 500;
const MAX_LINES: usize = 60;
/// A plug-in wraps one line into at most this many, each at least this wide.
const MAX_WRAPPED: usize = 4;
const MIN_WRAPPED_BYTES: usize = 50;

#[derive(Clone)]
pub struct Line {
    pub text: String,
    /// `None` if it is not understood.
    pub facts: Option<Vec<Fact>>,
    pub notes: Vec<String>,
}

pub fn read_all(statement: &Statement, context: &mut Context) -> Vec<Line> {
    let texts = &statement.lines;
    // A name may be used before its line, or be defined by a name of a later line.
    for _ in 0..2 {
        for text in texts.iter().filter(|text| !text.is_empty()).take(MAX_LINES) {
            define_names(text, context);
        }
    }
    context.names.define_sizes(context.prose);

    let (mut lines, mut rest) = (Vec::new(), &texts[..]);
    while let [text, later @ ..] = rest {
        if text.is_empty() || lines.len() >= MAX_LINES {
            lines.extend((!text.is_empty()).then(|| Line {
                text: text.clone(),
                facts: None,
                notes: Vec::new(),
            }));
            rest = later;
            continue;
        }
        let parameter = |token: &Token| {
            if let Token::Word(name) = token { context.names.parameter(name) } else { None }
        };
        if let Some(list) = line_tokens(text, context)
            .iter()
            .filter_map(parameter)
            .find(|list| list.each().shape(context.shapes).is_some())
        {
            context.names.topic = list.parameter;
        }
        let (line, count) =
            read_wrapped(rest, &|text| read(text, statement.has_flat_powers, context));
        lines.push(line);
        rest = &rest[count..];
    }
    lines
}

/// The first line, with those that continue it, and how many they are.
fn read_wrapped(texts: &[String], read: &dyn Fn(&str) -> Line) -> (Line, usize) {
    let mut best = (read(&texts[0]), 1);
    for count in 2..=texts.len().min(MAX_WRAPPED) {
        let (last, next) = (&texts[count - 2], &texts[count - 1]);
        if next.is_empty() || last.ends_with('.') {
            break;
        }
        let stands_alone = read(next).facts.is_some();
        let is_unfinished = best.0.facts.is_none() || best.1 < count - 1;
        if stands_alone && !is_unfinished {
            break;
        }
        // Some plug-ins wrap in the middle of a word or a number.
        let [spaced, unspaced] = [" ", ""].map(|gap| read(&texts[..count].join(gap)));
        let looks_wrapped = last.len() >= MIN_WRAPPED_BYTES
            && !next.starts_with(char::is_uppercase)
            && !next.contains(['<', '=']);
        if spaced.facts.is_none() && unspaced.facts.is_some() {
            best = (unspaced, count);
        } else if spaced.facts.is_some() || looks_wrapped && !stands_alone && best.1 == count - 1 {
            best = (spaced, count);
        }
    }
    best
}

fn read(text: &str, has_flat_powers: bool, context: &Context) -> Line {
    let (restored, notes) =
        if has_flat_powers { restore_powers(text) } else { (text.to_owned(), Vec::new()) };
    let facts = if is_about_tolerance(text) {
        Some(Vec::new())
    } else {
        clauses(&line_tokens(&restored, context), context)
    };
    Line { text: text.to_owned(), facts, notes }
}

/// "Answers within 10^-5 of the actual value will be accepted" limits no input.
fn is_about_tolerance(text: &str) -> bool {
    text.starts_with("Answers") && text.contains("within") && text.contains("accepted")
}

/// The tokens of a line in English, without the words that say nothing about the input.
fn line_tokens(text: &str, context: &Context) -> Vec<Token> {
    static NEEDLESS: LazyLock<Regex> = LazyLock::new(|| {
        regex(
            r"(?xi)
            ^ (it\x20is|it's|you\x20are) \x20 guaranteed (\x20that)?
            | ^ you \x20 (may|can) \x20 assume (\x20that)?
            | ^ the \x20 (inputs?|tests|test\x20?cases) \x20 (is|are) \x20 generated \x20 (such|so|in\x20a\x20way) \x20 that
            | \( i\.e\. .* \)
            | except \x20 (for\x20)? (the\x20)? (number\x20)? (zero|0|\x220\x22) \x20 itself
            | if \x20 it \x20 is \x20 non-empty
            | for \x20 (all|each|every) \x20 (valid\x20)? [ij] \.? $",
        )
    });
    static THOUSANDS: LazyLock<Regex> = LazyLock::new(|| regex(r"(\d),(000)\b"));
    if text.len() > MAX_LINE_BYTES {
        return Vec::new();
    }
    let text = NEEDLESS.replace_all(text, "").replace("zero(s)", "zeros");
    let text = THOUSANDS.replace_all(&THOUSANDS.replace_all(&text, "$1$2"), "$1$2").into_owned();
    let text = two_items_in_words(&text).unwrap_or(text);
    context.names.with_node_values(tokens(&chinese::translate(&text)))
}

/// The sentence for a comparison of two items of one list, such as `nums[i] < nums[i + 1]`.
fn two_items_in_words(text: &str) -> Option<String> {
    const SENTENCES: [(&str, &str); 4] = [
        ("X[i]<X[i+1]", "X is strictly increasing"),
        ("X[i]<=X[i+1]", "X is sorted"),
        ("X[i]!=X[j]", "X is distinct"),
        ("X[i].length==X[j].length", "X[i] has the same length"),
    ];
    let list = text.split_once('[')?.0.trim();
    let compact = text.replace(' ', "");
    let found = SENTENCES
        .iter()
        .find(|(written, _)| written.replace('X', list) == compact.trim_end_matches('.'));
    Some(found?.1.replace('X', list))
}

fn is_separator(token: &Token) -> bool {
    token.is_any("and , ; .")
}

fn define_names(text: &str, context: &mut Context) {
    let tokens = line_tokens(text, context);
    let mut found = Vec::from_iter(sentence::definition(&tokens, context));
    for clause in tokens.split(|token| token.is_any("and , ;")) {
        found.extend(comparison::definitions(clause, &context.names));
    }
    for (name, meaning) in found {
        context.names.define(&name, meaning);
    }
}

/// A line is one clause, or several that are each understood.
fn clauses(mut tokens: &[Token], context: &Context) -> Option<Vec<Fact>> {
    let clause = |tokens: &[Token]| {
        comparison::read(tokens, &context.names)
            .or_else(|| comparison::read_row(tokens, &context.names))
            .or_else(|| sentence::read(tokens, context))
            .or_else(|| rows::read(tokens, &context.names))
    };
    let mut facts = Vec::new();
    loop {
        let mut ends =
            (1..=tokens.len()).rev().filter(|&end| tokens.get(end).is_none_or(is_separator));
        let (end, found) = ends.find_map(|end| Some((end, clause(&tokens[..end])?)))?;
        facts.extend(found);
        tokens = &tokens[end..];
        while tokens.first().is_some_and(is_separator) {
            tokens = &tokens[1..];
        }
        if tokens.is_empty() {
            return Some(facts);
        }
    }
}
