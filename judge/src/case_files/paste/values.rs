//! Picking the values out of a section's text.

use anyhow::{Result, anyhow, bail, ensure};
use judge_core::case::loose_json::{self, MAX_NESTING};
use judge_core::problem::Problem;
use judge_core::text::{clip, nearest};
use serde_json::Value;

use super::sections::{Section, assignment};

const QUOTES: [char; 2] = ['"', '\''];

pub struct Argument {
    pub line: usize,
    pub parameter: Option<usize>,
    pub value: Value,
}

/// A value with a name counts anywhere. A value with no name counts only if no prose comes before
/// it on its line.
pub fn arguments(problem: &Problem, section: &Section) -> Result<Vec<Argument>> {
    let mut cursor = Cursor::at_start(problem, section);
    let (mut arguments, mut line_of_prose) = (Vec::new(), 0);
    while cursor.skip(",;{}") {
        let line = cursor.line;
        if let Some((name, sign, rest)) = assignment(cursor.rest) {
            let parameter = problem.signature.parameter_named(name);
            cursor.advance(cursor.rest.len() - rest.len());
            if parameter.is_some() {
                arguments.push(Argument { line, parameter, value: cursor.value(0)? });
                continue;
            }
            let hint = match nearest(name, problem.signature.parameter_names()) {
                Some(near) => format!("the nearest is {near:?}"),
                None if !problem.is_built_in() => format!(
                    "it takes {}. The judge does not support a value that LeetCode uses only to build the input",
                    problem.signature.parameter_names().join(", ")
                ),
                None => format!("it takes {}", problem.signature.parameter_names().join(", ")),
            };
            ensure!(
                sign == ':',
                "line {line}: {} has no parameter {:?}; {hint}",
                problem.id,
                clip(name, 40)
            );
            line_of_prose = line;
        } else if line != line_of_prose && cursor.is_at_value() {
            arguments.push(Argument { line, parameter: None, value: cursor.value(0)? });
        } else {
            line_of_prose = line;
            let is_word = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
            let first = cursor.rest.chars().next().map_or(0, char::len_utf8);
            cursor.advance(
                cursor.rest.find(|letter| !is_word(letter)).unwrap_or(cursor.rest.len()).max(first),
            );
        }
    }
    Ok(arguments)
}

/// The values that the section begins with, up to `most`.
pub fn answers(problem: &Problem, section: &Section, most: usize) -> Result<Vec<Value>> {
    let mut cursor = Cursor::at_start(problem, section);
    let mut answers = Vec::new();
    while answers.len() < most && cursor.skip(",;") && cursor.is_at_value() {
        answers.push(cursor.value(0)?);
    }
    // As in "Output: 2, nums = [1,2,_]".
    if !answers.is_empty()
        && cursor.rest.starts_with(',')
        && cursor.skip(",")
        && let Some((name, '=', _)) = assignment(cursor.rest)
        && !problem.is_built_in()
    {
        bail!(
            "line {}: this answer has two parts, the result and `{name}`, and the judge can check only one. To check the result alone, delete the rest of that line",
            cursor.line
        );
    }
    Ok(answers)
}

struct Cursor<'a> {
    rest: &'a str,
    line: usize,
    /// In a word list, `true` and `null` are only words.
    has_keywords: bool,
}

fn keyword(word: &str) -> Option<Value> {
    match word.trim_end_matches('.') {
        "true" | "True" => Some(true.into()),
        "false" | "False" => Some(false.into()),
        "null" | "None" => Some(Value::Null),
        _ => None,
    }
}

impl<'a> Cursor<'a> {
    fn at_start(problem: &Problem, section: &'a Section) -> Cursor<'a> {
        Cursor { rest: &section.text, line: section.line, has_keywords: !problem.is_built_in() }
    }

    fn advance(&mut self, bytes: usize) -> &'a str {
        let (passed, rest) = self.rest.split_at(bytes);
        self.line += passed.matches('\n').count();
        self.rest = rest;
        passed
    }

    /// Skips white space and these separators, and returns whether any text is left.
    fn skip(&mut self, separators: &str) -> bool {
        let rest = self.rest.trim_start_matches(|letter: char| {
            letter.is_whitespace() || separators.contains(letter)
        });
        self.advance(self.rest.len() - rest.len());
        !rest.is_empty()
    }

    fn bare_word(&self) -> &'a str {
        let ends = |letter: char| letter.is_whitespace() || ",;[]{}()\"'。".contains(letter);
        &self.rest[..self.rest.find(ends).unwrap_or(self.rest.len())]
    }

    fn is_at_value(&self) -> bool {
        let word = self.bare_word();
        // The 30 in "30 / 52 testcases passed" is not a value.
        let is_count = self.rest[word.len()..].trim_start_matches(' ').starts_with('/');
        self.rest.starts_with(['"', '\'', '['])
            || loose_json::number(word).is_some() && !is_count
            || self.has_keywords && keyword(word).is_some()
    }

    fn value(&mut self, depth: usize) -> Result<Value> {
        self.skip("");
        let line = self.line;
        ensure!(
            depth <= MAX_NESTING,
            "line {line}: nested deeper than the limit of {MAX_NESTING} levels"
        );
        if self.rest.starts_with('[') {
            self.advance(1);
            return self.list(line, depth);
        }
        // Curly quotes are often mismatched, so any quote closes any other.
        if self.rest.starts_with(QUOTES) {
            self.advance(1);
            // A plug-in may wrap its comment in the middle of a word.
            let end = self.rest.find(QUOTES).filter(|&end| {
                self.rest[..end].split_once('\n').is_none_or(|(before, after)| {
                    let is_followed = self.rest[end + 1..].starts_with([',', ']', ' ', '\n']);
                    is_followed && before.chars().chain(after.chars()).all(char::is_alphanumeric)
                })
            });
            let end = end.ok_or_else(|| {
                anyhow!("line {line}: the quote before `{}` is never closed", self.excerpt())
            })?;
            return Ok(self.advance(end + 1)[..end].replace('\n', "").into());
        }
        let word = self.advance(self.bare_word().len());
        ensure!(!word.is_empty(), "line {line}: a value is missing before `{}`", self.excerpt());
        let is_code = word.len() > 1 && word.starts_with('0') && !word.contains('.');
        let keyword = keyword(word).filter(|_| self.has_keywords);
        Ok(loose_json::number(word).filter(|_| !is_code).or(keyword).unwrap_or_else(|| word.into()))
    }

    fn list(&mut self, opened: usize, depth: usize) -> Result<Value> {
        let mut items = Vec::new();
        let mut follows_item = false;
        loop {
            ensure!(self.skip(""), "line {opened}: the list is never closed; was it copied whole?");
            if self.rest.starts_with(']') {
                self.advance(1);
                return Ok(items.into());
            } else if !follows_item {
                items.push(self.value(depth + 1)?);
            } else if self.rest.starts_with(',') {
                self.advance(1);
            } else {
                bail!("line {}: a comma or ] is missing before `{}`", self.line, self.excerpt());
            }
            follows_item = !follows_item;
        }
    }

    fn excerpt(&self) -> String {
        clip(self.rest.lines().next().unwrap_or_default(), 24)
    }
}
