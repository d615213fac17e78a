//! Lines of code with their values beside them, for a screen of a given width.

use judge_core::report::FAINT;
use judge_core::text::printable;
use textwrap::core::display_width;
use textwrap::{Options, WordSplitter};

/// The room for a line's number, and between the code and the values.
const MARGIN: usize = 6;
const GAP: usize = 3;

pub enum Line {
    /// Its number, its code and its values.
    Code(usize, String, String),
    Text(String),
}

pub struct Columns {
    pub width: usize,
    /// Otherwise long values go on over several lines.
    pub cuts_values: bool,
}

impl Columns {
    /// Code is never cut. If it is too long for its column, its values go on the next line.
    pub fn lay_out(&self, lines: &[Line]) -> Vec<String> {
        let room = self.width.saturating_sub(MARGIN);
        let code_widths = lines.iter().filter_map(|line| match line {
            Line::Code(_, code, values) if !values.is_empty() => Some(display_width(code)),
            _ => None,
        });
        let column =
            code_widths.filter(|&width| width <= room * 11 / 20).max().unwrap_or(room / 4) + GAP;
        let lay_out = |line: &Line| match line {
            Line::Code(number, code, values) => self.row(*number, code, &printable(values), column),
            Line::Text(text) => wrap(text, self.width),
        };
        lines.iter().flat_map(lay_out).collect()
    }

    fn row(&self, number: usize, code: &str, values: &str, column: usize) -> Vec<String> {
        let room = self.width.saturating_sub(MARGIN);
        let mut lines = wrap(code, room);
        let mut values = if values.is_empty() {
            Vec::new()
        } else {
            wrap(values, room.saturating_sub(column + 2))
        };
        if self.cuts_values && values.len() > 2 {
            values.truncate(2);
            values[1] = values[1].trim_end_matches(['…', ';', ' ']).to_owned() + " …";
        }
        for (at, values) in values.iter().enumerate() {
            match &mut lines[..] {
                [only] if at == 0 && display_width(only) + GAP <= column => {
                    *only += &format!("{:1$}{values}", "", column - display_width(only))
                }
                _ => lines.push(format!("{:column$}{values}", "")),
            }
        }
        let numbered = |(at, line): (usize, String)| match at {
            0 => format!("{FAINT}{number:>4}{FAINT:#}  {line}"),
            _ => format!("{:MARGIN$}{line}", ""),
        };
        lines.into_iter().enumerate().map(numbered).collect()
    }
}

/// Breaks at spaces. Only a word that is longer than a whole line is broken.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let wrap_line = |line: &str| {
        let indent = match line.len() - line.trim_start_matches(' ').len() {
            0 => String::new(),
            own => " ".repeat((own + 2).min(width / 2)),
        };
        let options = Options::new(width.max(1))
            .word_splitter(WordSplitter::NoHyphenation)
            .subsequent_indent(&indent);
        Vec::from_iter(textwrap::wrap(line, options).into_iter().map(String::from))
    };
    text.split('\n').flat_map(wrap_line).collect()
}
