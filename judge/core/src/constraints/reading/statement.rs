//! Finding the prose and the Constraints section in a file's comments, as plain text.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use crate::text::plain_punctuation;

/// Longer text is cut. No statement comes near either limit.
const MAX_LINE_CHARS: usize = 4_000;
const MAX_PROSE_CHARS: usize = 20_000;

const HEADINGS: [&str; 8] =
    ["constraints", "constraint", "提示", "限制", "约束", "约束条件", "限制条件", "数据范围"];
const EXAMPLE_HEADINGS: [&str; 4] = ["example", "input:", "示例", "输入:"];
/// A line that starts with one of these comes after the section.
#[rustfmt::skip]
const ENDINGS: &[&str] = &[
    "follow up", "follow-up", "followup", "could you", "can you", "note:", "related topics", "topics",
    "related problems", "similar questions", "companies", "hint 1", "hint:", "hints", "seen this",
    "accepted", "discussion", "definition for", "leetcode submit", "@lc", "\"\"\"", "'''", "👍",
    "进阶", "注意:", "相关标签", "相关企业", "通过次数",
];

pub struct Statement {
    /// The text before the examples, on one line.
    pub prose: String,
    /// The first example's line of input.
    pub example: String,
    /// The lines of the section. An empty one means that the next does not continue the last.
    pub lines: Vec<String>,
    /// No power has a sign, as happens when a browser copies 10⁴ as 104.
    pub has_flat_powers: bool,
}

impl Statement {
    pub fn find(comments: &str) -> Option<Statement> {
        static BREAK: LazyLock<Regex> = LazyLock::new(|| regex("</li>|</p>|<br ?/?>"));
        static POWER: LazyLock<Regex> = LazyLock::new(|| regex(r"\d ?\^"));
        let cut = |line: &str| String::from_iter(line.chars().take(MAX_LINE_CHARS));
        let lines = comments.lines().map(cut).flat_map(|line| {
            let parts =
                if line.contains('<') { BREAK.split(&line).collect() } else { vec![&*line] };
            Vec::from_iter(parts.into_iter().map(plain_line))
        });
        let lines = Vec::from_iter(lines);

        // A wrapped line of the prose can be the word "constraints:" too.
        let sections = (0..lines.len()).filter_map(|at| Some((at, section(&lines[at..])?)));
        let sections = sections.filter(|(_, lines)| lines.iter().any(|line| !line.is_empty()));
        let has_bounds = |lines: &[String]| lines.iter().any(|line| line.contains(['<', '≤', '=']));
        let (start, section) = sections.min_by_key(|(_, lines)| !has_bounds(lines))?;
        let before = &lines[..start];
        let prose = before.iter().take_while(|line| !starts_with_any(line, &EXAMPLE_HEADINGS));
        let prose = prose.flat_map(|line| line.chars().chain([' '])).take(MAX_PROSE_CHARS);
        let example = before.iter().find(|line| starts_with_any(line, &["input", "输入"]));
        Some(Statement {
            prose: prose.collect(),
            example: example.cloned().unwrap_or_default(),
            has_flat_powers: !before
                .iter()
                .chain(&section)
                .any(|line| line.contains('^') && POWER.is_match(line)),
            lines: section,
        })
    }
}

pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

fn starts_with_any(line: &str, starts: &[&str]) -> bool {
    let line = line.to_lowercase();
    starts.iter().any(|start| line.starts_with(start))
}

/// The lines of the section, if the first of these is its heading.
fn section(lines: &[String]) -> Option<Vec<String>> {
    let is_heading = |line: &str| {
        let heading = line.split(':').next().unwrap_or_default();
        HEADINGS.contains(&heading.trim().to_lowercase().as_str())
    };
    if !is_heading(&lines[0]) {
        return None;
    }
    let mut section = vec![lines[0].split_once(':').map_or("", |(_, rest)| rest).trim().to_owned()];
    for line in &lines[1..] {
        if is_heading(line)
            || starts_with_any(line, ENDINGS)
            || starts_with_any(line, &EXAMPLE_HEADINGS)
        {
            // A note may promise something, unless it only names another problem.
            let note = ["Note:", "注意:"].iter().find_map(|start| line.strip_prefix(start));
            let names_a_problem = |note: &str| {
                ["This question", "This problem", "相同"].iter().any(|words| note.contains(words))
            };
            if let Some(note) = note.filter(|note| !names_a_problem(note)) {
                section.extend([String::new(), note.trim().to_owned()]);
            }
            break;
        }
        section.push(line.clone());
    }
    Some(section)
}

/// The line without comment signs, bullets, HTML and Markdown. Every power is written with `^`.
fn plain_line(line: &str) -> String {
    static START: LazyLock<Regex> =
        LazyLock::new(|| regex(r"^(\s|#|//[/!]?|/\*+|\*/|\*+\s|\*$|[-•·]\s|\d\d?\.\s)+"));
    static TAG: LazyLock<Regex> = LazyLock::new(|| {
        regex(
            r"</?(code|sub|sup|strong|em|b|i|u|p|li|ul|ol|pre|span|font|div|var|meta)( [a-z-]+=[^<>]*)?/?>",
        )
    });
    static STARS: LazyLock<Regex> = LazyLock::new(|| regex(r"(\d) ?\*\* ?(\w)"));
    static RAISED: LazyLock<Regex> = LazyLock::new(|| regex("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+"));
    const REPLACEMENTS: [(&str, &str); 16] = [
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&le;", "≤"),
        ("&ge;", "≥"),
        ("&nbsp;", " "),
        ("&quot;", "\""),
        ("&#39;", "'"),
        ("&amp;", "&"),
        ("\\leq", "≤"),
        ("\\le", "≤"),
        ("\\times", "*"),
        ("\\[", "["),
        ("\\]", "]"),
        ("`", ""),
        ("**", ""),
        ("。", "."),
    ];

    let mut line = START.replace(&plain_punctuation(line), "").replace("<sup>", "^");
    if line.contains('<') {
        line = TAG.replace_all(&line, "").into_owned();
    }
    if line.contains("**") {
        line = STARS.replace_all(&line, "$1^$2").into_owned();
    }
    if !line.is_ascii() {
        let lower = |raised: char| {
            "⁰¹²³⁴⁵⁶⁷⁸⁹⁻".chars().zip("0123456789-".chars()).find(|pair| pair.0 == raised)
        };
        let power = |found: &Captures| {
            String::from_iter(
                ['^'].into_iter().chain(found[0].chars().filter_map(lower).map(|pair| pair.1)),
            )
        };
        line = RAISED.replace_all(&line, power).into_owned();
    }
    for (written, plain) in REPLACEMENTS {
        if line.contains(written) {
            line = line.replace(written, plain);
        }
    }
    line.trim().trim_end_matches("*/").trim_end().to_owned()
}

/// The line with its powers restored, and a note for each. Only bounds are changed, so that 104 in
/// a list of choices stays as it is.
pub fn restore_powers(line: &str) -> (String, Vec<String>) {
    static FLAT: LazyLock<Regex> = LazyLock::new(|| {
        regex(r"\b(?:(10)([2-9]|1[0-8])|(2)(15|16|20|28|3[0-2]|53|6[34])|(n)(2))\b")
    });
    const SIGNS_OF_A_BOUND: [&str; 12] = [
        "<", ">", "≤", "≥", "range", "between", "exceed", "at most", "231 - 1", "范围", "之间",
        "超过",
    ];
    let mut notes = Vec::new();
    if !SIGNS_OF_A_BOUND.iter().any(|sign| line.contains(sign)) {
        return (line.to_owned(), notes);
    }
    let restored = FLAT.replace_all(line, |found: &Captures| {
        let parts = Vec::from_iter(found.iter().skip(1).flatten().map(|part| part.as_str()));
        let power = parts.join("^");
        notes.push(format!("{} was read as {power}", &found[0]));
        power
    });
    (restored.into_owned(), notes)
}
