//! Parts of an example that belong to no case. In a strict reading they are errors, because a
//! solution must not pass for the lack of an example.

use anyhow::{Result, bail};
use judge_core::problem::Problem;
use judge_core::text::nearest;
use serde_json::Value;

use super::sections::{Kind, Section, assignment};
use super::values;
use crate::regex::pattern;

/// Fails at a line such as `Inptu: n = 1`.
pub fn ensure_labels_are_spelt_right(sections: &[Section]) -> Result<()> {
    for section in sections {
        for (line, text) in (section.line..).zip(section.text.lines()) {
            if let Some((word, ':', rest)) = assignment(text)
                && word.starts_with(char::is_uppercase)
                && let Some(label) = nearest(word, ["Input", "Output"])
                && values::begins_with_value(rest)
            {
                bail!("line {line}: `{word}:` is not a label. Write `{label}:`");
            }
        }
    }
    Ok(())
}

/// The section at `index` has the label of an answer, but every case before it has one already. That
/// is fine in prose, and in a comment on a test in the code.
pub fn ensure_answer_is_not_lost(
    problem: &Problem,
    sections: &[Section],
    index: usize,
    last_answer: Option<&Value>,
) -> Result<()> {
    let section = &sections[index];
    if !section.is_heading || !values::begins_with_value(&section.text) {
        return Ok(());
    }
    let names_a_parameter = |text: &str| {
        let names = pattern(r"(\w+) ?=");
        names.captures_iter(text).any(|name| problem.signature.parameter_named(&name[1]).is_some())
    };
    let is_in_example = sections.iter().any(|own| own.kind == Kind::Input)
        || names_a_parameter(&sections[index - 1].text);
    let is_repeated =
        values::answers(problem, section, 1).is_ok_and(|answers| answers.first() == last_answer);
    if is_in_example && !is_repeated {
        bail!(
            "line {}: this answer belongs to no input. Each example needs a line such as `Input: {}`, and then one answer",
            section.line,
            super::form(problem)
        );
    }
    Ok(())
}
