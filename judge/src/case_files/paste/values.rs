//! Picking the values out of a section's text.

use anyhow::{Result, anyhow, bail, ensure};
use judge_core::case::loose_json::{self, MAX_NESTING};
use judge_core::model::nodes::{CYCLE_AT, END_OF_LEVEL, NO_CYCLE};
use judge_core::model::value::items;
use judge_core::problem::{Form, Problem};
use judge_core::text::{clip, nearest};
use serde_json::Value;

use super::Reading;
use super::sections::{Section, assignment};
use crate::regex::pattern;

const QUOTES: [char; 2] = ['"', '\''];
/// An item of an answer that may have any value.
const IGNORED: &str = "_";
/// LeetCode writes these in a list with no quotes.
const SIGNS: [&str; 6] = [IGNORED, END_OF_LEVEL, "+", "-", "*", "/"];

pub struct Argument {
    pub line: usize,
    pub parameter: Option<usize>,
    pub value: Value,
}

/// A value with a name counts anywhere. A value with no name counts only if no prose comes before
/// it on its line. A strict reading skips only remarks, and lines that have nothing but words.
pub fn arguments(problem: &Problem, section: &Section) -> Result<Vec<Argument>> {
    let mut cursor = Cursor::at_start(problem, section);
    let (mut arguments, mut line_of_prose) = (Vec::<Argument>::new(), 0);
    let is_strict = cursor.reading == Reading::Strict;
    while cursor.skip(",;{}") {
        let line = cursor.line;
        let follows_value = cursor.line_of_last_value == line;
        if is_strict && (cursor.is_at_remark() || !follows_value && cursor.is_at_only_words()) {
            cursor.advance(cursor.rest_of_line().len());
        } else if let Some((name, sign, rest)) = assignment(cursor.rest) {
            let parameter = problem.signature.parameter_named(name);
            cursor.advance(cursor.rest.len() - rest.len());
            if parameter.is_some() {
                arguments.push(Argument { line, parameter, value: cursor.value(0)? });
                continue;
            }
            let hint = match nearest(name, problem.signature.parameter_names()) {
                Some(near) => format!("the nearest is {near:?}"),
                None if is_strict => format!(
                    "it takes {}. The judge does not support a value that LeetCode uses only to build the input",
                    problem.signature.parameter_names().join(", ")
                ),
                None => format!("it takes {}", problem.signature.parameter_names().join(", ")),
            };
            ensure!(
                sign == ':' && !is_strict,
                "line {line}: {} has no parameter {:?}; {hint}",
                problem.id,
                clip(name, 40)
            );
            line_of_prose = line;
        } else if line != line_of_prose && cursor.is_at_value() {
            // As in `n = 1,000`.
            let is_left_over = follows_value
                && (arguments.last().is_some_and(|last| last.parameter.is_some())
                    || problem.signature.parameters.len() == 1 && cursor.is_at_thousands());
            if is_strict && is_left_over {
                return Err(cursor.unread_text());
            }
            arguments.push(Argument { line, parameter: None, value: cursor.value(0)? });
        } else if is_strict {
            return Err(cursor.unread_text());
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
    while answers.len() < most && cursor.skip(",;") {
        if let Some(words) = cursor.words_for_a_node() {
            answers.push(words.into());
        } else if !cursor.is_at_value() {
            break;
        } else if let Form::Prefix(_) = problem.signature.form {
            answers.push(cursor.count_and_prefix()?);
        } else {
            answers.push(cursor.value(0)?);
        }
    }
    if cursor.reading == Reading::Strict && !answers.is_empty() {
        cursor.ensure_answer_is_over()?;
    }
    Ok(answers)
}

/// Whether the text begins with a value, which may have a name.
pub fn begins_with_value(text: &str) -> bool {
    let text = text.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '{');
    let rest = assignment(text).map_or(text, |(_, _, rest)| rest.trim_start());
    Cursor { rest, line: 0, line_of_last_value: 0, reading: Reading::Strict }.is_at_value()
}

#[derive(Clone)]
struct Cursor<'a> {
    rest: &'a str,
    line: usize,
    /// The line on which the last value ended, or 0.
    line_of_last_value: usize,
    reading: Reading,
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
        let reading = Reading::of(problem);
        Cursor { rest: &section.text, line: section.line, line_of_last_value: 0, reading }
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
            || self.reading == Reading::Strict && keyword(word).is_some()
    }

    fn rest_of_line(&self) -> &'a str {
        self.rest.lines().next().unwrap_or_default()
    }

    /// Whether the rest of the line is a full stop, a comment, or words in round brackets.
    fn is_at_remark(&self) -> bool {
        let is_in_brackets = || {
            let inside = self.rest.strip_prefix('(');
            inside.is_some_and(|inside| inside.starts_with(char::is_alphabetic))
                && self.rest_of_line().ends_with(')')
        };
        self.rest.starts_with('#')
            || self.rest.starts_with("//")
            || self.rest.starts_with(['.', '。']) && self.rest_of_line().chars().count() == 1
            || is_in_brackets()
    }

    /// Such as the button "Use Testcase" in a result panel.
    fn is_at_only_words(&self) -> bool {
        let is_word = |word: &str| word.chars().all(char::is_alphabetic) && keyword(word).is_none();
        self.rest_of_line().split([' ', ',', '.']).all(is_word)
    }

    fn is_at_thousands(&self) -> bool {
        self.bare_word().len() == 3 && self.bare_word().bytes().all(|byte| byte.is_ascii_digit())
    }

    fn unread_text(&self) -> anyhow::Error {
        anyhow!(
            "line {}: the judge cannot read `{}`. Write each value in full, such as 1000, \"abc\" or [1,1,1]",
            self.line,
            self.excerpt()
        )
    }

    /// Only a remark may follow an answer on its line. Later lines may be prose, but not one more value.
    fn ensure_answer_is_over(mut self) -> Result<()> {
        let at_end = self.clone();
        if !self.skip(",;}") || self.is_at_remark() {
            return Ok(());
        }
        if self.line == at_end.line {
            // As in "Output: 2, nums = [1,2,_]".
            if let Some((name, '=', _)) = assignment(self.rest) {
                bail!(
                    "line {}: this answer has two parts, the result and `{name}`, and the judge can check only one. To check the result alone, delete the rest of that line",
                    self.line
                );
            }
            return Err(at_end.unread_text());
        }
        let mut after = self.clone();
        if self.is_at_value() && after.value(0).is_ok() && after.rest_of_line().trim().is_empty() {
            bail!("line {}: `{}` is a second answer to the same input", self.line, self.excerpt());
        }
        Ok(())
    }

    /// The node at which a cycle begins is written in words.
    fn words_for_a_node(&mut self) -> Option<String> {
        if self.reading == Reading::Forgiving || !self.rest.starts_with(char::is_alphabetic) {
            return None;
        }
        let words = format!(
            r"^(?:(?:{CYCLE_AT}|返回索引为 ?)(\d+)(?: ?的链表节点)?|{NO_CYCLE}|返回 ?null)"
        );
        let found = pattern(&words).captures(self.rest)?;
        self.advance(found[0].len());
        Some(found.get(1).map_or(NO_CYCLE.into(), |index| format!("{CYCLE_AT}{}", index.as_str())))
    }

    /// `2, nums = [1,2,_]` is read as `[2,[1,2]]`. A case file has it in that form already.
    fn count_and_prefix(&mut self) -> Result<Value> {
        let (line, count) = (self.line, self.value(0)?);
        if count.is_array() {
            return Ok(count);
        }
        self.skip(",");
        let Some((_, '=', rest)) = assignment(self.rest) else {
            bail!("line {line}: this answer must have two parts, as in `2, nums = [1,2,_]`")
        };
        self.advance(self.rest.len() - rest.len());
        let list = self.value(0)?;
        let prefix =
            Value::from_iter(items(&list).iter().take_while(|&own| own != IGNORED).cloned());
        Ok(Value::from_iter([count, prefix]))
    }

    fn value(&mut self, depth: usize) -> Result<Value> {
        let value = self.any_value(depth)?;
        self.line_of_last_value = self.line;
        Ok(value)
    }

    fn any_value(&mut self, depth: usize) -> Result<Value> {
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
                    self.reading == Reading::Forgiving
                        && is_followed
                        && before.chars().chain(after.chars()).all(char::is_alphanumeric)
                })
            });
            let end = end.ok_or_else(|| {
                anyhow!("line {line}: the quote before `{}` is never closed", self.excerpt())
            })?;
            return Ok(self.advance(end + 1)[..end].replace('\n', "").into());
        }
        let word = self.bare_word();
        ensure!(!word.is_empty(), "line {line}: a value is missing before `{}`", self.excerpt());
        let is_code = word.len() > 1 && word.starts_with('0') && !word.contains('.');
        let number = |word| loose_json::number(word).filter(|_| !is_code);
        let value = match self.reading {
            // In a word list, `true` and `null` are only words.
            Reading::Forgiving => number(word).unwrap_or_else(|| word.into()),
            Reading::Strict => {
                loose_json::ensure_exact(word).map_err(|error| anyhow!("line {line}: {error}"))?;
                // A shell removes the quotes around a word. `10^5` and `...` are no words.
                let is_word = word.starts_with(char::is_alphabetic)
                    && !word.contains(['*', '^', '+'])
                    || depth == 1 && SIGNS.contains(&word)
                    || depth == 0 && word.chars().all(char::is_alphanumeric);
                let value = number(word.strip_suffix('.').unwrap_or(word)).or(keyword(word));
                value.or(is_word.then(|| word.into())).ok_or_else(|| self.unread_text())?
            }
        };
        self.advance(word.len());
        Ok(value)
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
        clip(self.rest_of_line().trim(), 24)
    }
}
