//! JSON as people write it: with comments, trailing commas, unusual quotes, or inside a code fence.

use anyhow::{Result, anyhow, bail};
use jsonc_parser::errors::ParseErrorKind;
use jsonc_parser::{CollectOptions, ParseOptions, ast};
use serde_json::{Map, Value};

use crate::text::{clip, plain_punctuation};

/// This is the parser's own limit.
pub const MAX_NESTING: usize = 512;

pub fn parse(text: &str) -> Result<Value> {
    let text = unfenced(text);
    // Punctuation is replaced only on the second try, so that the notes in a valid file stay
    // unchanged.
    parse_exactly(&text)
        .or_else(|error| parse_exactly(&plain_punctuation(&text)).map_err(|_| error))
}

/// Empties the lines of a Markdown fence, so that the line numbers stay the same.
fn unfenced(text: &str) -> String {
    text.lines().map(|line| if is_fence(line) { "" } else { line }).collect::<Vec<_>>().join("\n")
}

pub fn is_fence(line: &str) -> bool {
    let line = line.trim();
    let language = line.trim_start_matches(['`', '~']);
    line.len() - language.len() >= 3 && language.trim().chars().all(char::is_alphanumeric)
}

fn parse_exactly(text: &str) -> Result<Value> {
    // `[1 000]` might be one number or two, so commas are required.
    let options = ParseOptions { allow_missing_commas: false, ..ParseOptions::default() };
    let parsed = jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &options).map_err(
        |error| {
            let (line, column) = (error.line_display(), error.column_display());
            let rest = text
                .get(error.range().start..)
                .and_then(|rest| rest.lines().next())
                .unwrap_or_default();
            let cause = match error.kind() {
                ParseErrorKind::NestingDepthExceeded => {
                    format!("nested deeper than the limit of {MAX_NESTING} levels")
                }
                kind => format!("not JSON: {}", kind.to_string().to_lowercase()),
            };
            anyhow!("line {line}, column {column}, at `{}`: {cause}", clip(rest, 24))
        },
    )?;
    convert(parsed.value.ok_or_else(|| anyhow!("it is empty, and holds no case"))?, text)
}

fn convert(node: ast::Value, text: &str) -> Result<Value> {
    let line = |offset: usize| text[..offset].matches('\n').count() + 1;
    Ok(match node {
        ast::Value::NullKeyword(_) => Value::Null,
        ast::Value::BooleanLit(boolean) => boolean.value.into(),
        ast::Value::StringLit(string) => string.value.into(),
        ast::Value::NumberLit(literal) => {
            let on_its_line = |error| anyhow!("line {}: {error}", line(literal.range.start));
            ensure_exact(literal.value).map_err(on_its_line)?;
            number(literal.value).ok_or_else(|| {
                on_its_line(anyhow!("{} is not a decimal number", clip(literal.value, 24)))
            })?
        }
        ast::Value::Array(array) => {
            array.elements.into_iter().map(|item| convert(item, text)).collect::<Result<_>>()?
        }
        ast::Value::Object(object) => {
            let mut map = Map::new();
            for property in object.properties {
                let key = property.name.into_string();
                if map.contains_key(&key) {
                    bail!(
                        "line {}: the key {:?} is given twice",
                        line(property.range.start),
                        clip(&key, 40)
                    );
                }
                map.insert(key, convert(property.value, text)?);
            }
            map.into()
        }
    })
}

/// Fails for a whole number that [`number`] would round.
pub fn ensure_exact(literal: &str) -> Result<()> {
    let digits = literal.strip_prefix('-').unwrap_or(literal);
    let is_whole = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    if is_whole && literal.parse::<i64>().is_err() {
        bail!("{} does not fit in 64 bits, so the judge cannot use it exactly", clip(literal, 40));
    }
    Ok(())
}

pub fn number(literal: &str) -> Option<Value> {
    let whole = literal.parse::<i64>().ok().map(Value::from);
    whole.or_else(|| serde_json::Number::from_f64(literal.parse().ok()?).map(Value::from))
}
