//! The standard layout of a case file.

use crate::case::Case;
use crate::model::value::items;
use crate::text::is_terminal_control;
use serde_json::Value;

const LINE_WIDTH: usize = 100;

pub fn to_json(case: &Case) -> String {
    let instance = &case.instance;
    let mut fields = Vec::new();
    fields.extend(case.note.as_deref().map(|note| field(2, "note", &note.into())));
    fields.extend(case.pitfall.map(|id| field(2, "pitfall", &id.into())));
    let arguments = instance.problem.signature.parameter_names().into_iter().zip(&instance.input.0);
    let arguments: Vec<String> = arguments.map(|(name, value)| field(4, name, value)).collect();
    fields.push(format!("  \"input\": {{\n{}\n  }}", arguments.join(",\n")));
    fields.extend(case.stated.as_ref().map(|answer| field(2, "expected", answer)));
    terminal_safe(&format!("{{\n{}\n}}\n", fields.join(",\n")))
}

/// JSON escapes only the first 32 control characters, but others can control a terminal too.
pub fn terminal_safe(json: &str) -> String {
    json.chars().fold(String::new(), |mut safe, letter| {
        if letter != '\n' && is_terminal_control(letter) {
            safe += &format!("\\u{:04x}", u32::from(letter));
        } else {
            safe.push(letter);
        }
        safe
    })
}

fn field(indent: usize, key: &str, value: &Value) -> String {
    format!("{:indent$}\"{key}\": {}", "", layout(value, indent))
}

/// A short list stays on one line, and a long one is wrapped. In a list of lists, each inner list
/// gets its own line.
fn layout(value: &Value, indent: usize) -> String {
    if !value.is_array() {
        return value.to_string();
    }
    let inner = indent + 2;
    let parts: Vec<String> = items(value).iter().map(|item| layout(item, inner)).collect();
    let is_nested = value[0].is_array() && parts.len() > 1;
    if !is_nested && parts.iter().map(|part| part.len() + 2).sum::<usize>() + 20 <= LINE_WIDTH {
        return format!("[{}]", parts.join(", "));
    }
    let mut lines: Vec<String> = Vec::new();
    for part in parts {
        match lines.last_mut() {
            Some(line) if !is_nested && line.len() + part.len() + 3 <= LINE_WIDTH => {
                *line += &format!(", {part}")
            }
            _ => lines.push(format!("{:inner$}{part}", "")),
        }
    }
    format!("[\n{}\n{:indent$}]", lines.join(",\n"), "")
}
