//! Joining the lines that an editor's plug-in has wrapped.
//!
//! VS Code's plug-in breaks a line at a space, and drops that space. JetBrains' cuts it anywhere, at
//! a fixed width. One break alone may fit both, so all the breaks of a comment decide together.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::regex::pattern;

/// The width of JetBrains' lines, with their comment marks.
const JETBRAINS_WIDTH: usize = 80;
/// No plug-in wraps at a smaller width.
const MIN_WIDTH: usize = 40;
/// A line that breaks at a space may fill the width by chance, and a line that really ends may look
/// as if it broke at a space. So one break at a space counts as much as this many full lines.
const FULL_LINES_PER_BREAK_AT_A_SPACE: usize = 3;
/// Every comment has a longest line, and two may be as long by chance.
const FULL_LINES_THAT_SHOW_A_CUT: usize = 3;
/// Each of these costs a search of the whole comment.
const MAX_BREAKS_EXAMINED: usize = 20;
/// The meaning of a statement depends on these.
const COMMON_WORDS: [&str; 6] = ["return", "answer", "order", "matter", "accepted", "correct"];

/// Such as `Output:`, `Example 2:` or `输入：`, perhaps in HTML or Markdown.
static HEADING: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(<[^>]*>|[\s*`])*([A-Z][a-z]+( \d+| up)? ?:|(?i:input|output|expected) ?:|(Input|Output|Explanation)\W*$|输入|输出|解释|示例|提示|@lc)",
    )
});

/// Such as `1 <= k <= 10^5`. It ends there, though it has no full stop and may be the longest line.
static WHOLE_BOUND: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^\s*-?\d[^a-z]*<.*<=?([^a-z]*| \S+)$"));

struct Line<'a> {
    /// Without the comment's marks.
    text: &'a str,
    /// In characters, with those marks.
    width: usize,
}

/// The comment without its marks. A joined line is followed by an empty one for each part that it
/// took, so that every later line keeps its number.
pub fn undone(comment: &str, is_from_jetbrains: bool) -> String {
    let lines = lines(comment);
    let widths = Widths::of(&lines);
    let is_cut = widths.is_cut_anywhere(comment, &lines);
    let mut joined = vec![String::new(); lines.len()];
    let (mut start, mut is_in_string) = (0, false);
    for (at, line) in lines.iter().enumerate() {
        joined[start] += line.text;
        is_in_string ^= quotes(&joined[start], line.text.len()) % 2 == 1;
        let next = lines.get(at + 1).filter(|next| may_continue(next));
        match next {
            Some(_) if is_cut && line.width == widths.cut => {}
            Some(_) if is_in_string && (is_from_jetbrains || line.text.ends_with(' ')) => {}
            Some(_) if is_in_string => joined[start].push(' '),
            Some(next) if !is_cut && widths.breaks_at_a_space(line, next) => {
                joined[start].push(' ')
            }
            _ => (start, is_in_string) = (at + 1, false),
        }
    }
    joined.join("\n")
}

/// How many quotes the last `length` bytes have, without those that a backslash escapes.
fn quotes(text: &str, length: usize) -> usize {
    let start = text.len() - length;
    let backslashes = |end: usize| end - text[..end].trim_end_matches('\\').len();
    text[start..].match_indices('"').filter(|(at, _)| backslashes(start + at) % 2 == 0).count()
}

/// Only the marks that all lines share are removed, because a part of a string may begin with `#`
/// or with a space.
fn lines(comment: &str) -> Vec<Line<'_>> {
    let is_mark = |letter| "#/*! \t".contains(letter);
    let marks = |line: &str| line.len() - line.trim_start_matches(is_mark).len();
    // The first line of a block has no margin.
    let with_margin = comment.split('\n').skip(usize::from(!comment.starts_with(['#', '/'])));
    let margin = with_margin.filter(|line| marks(line) < line.len()).map(marks).min().unwrap_or(0);
    comment
        .split('\n')
        .map(|line| Line { text: &line[marks(line).min(margin)..], width: line.chars().count() })
        .collect()
}

fn may_continue(line: &Line) -> bool {
    !line.text.trim().is_empty() && !HEADING.is_match(line.text)
}

/// The width of a comment, for each way in which it may have been wrapped.
struct Widths {
    cut: usize,
    at_spaces: usize,
}

impl Widths {
    fn of(lines: &[Line]) -> Widths {
        let longest = lines.iter().map(|line| line.width).max().unwrap_or(0);
        // The person may have added a longer line.
        let is_usual = lines.iter().filter(|line| line.width == JETBRAINS_WIDTH).count()
            > lines.iter().filter(|line| line.width > JETBRAINS_WIDTH).count();
        // A long list with no space in it cannot be broken at one.
        let breakable = lines.iter().filter(|line| line.text.trim().contains(' '));
        Widths {
            cut: if is_usual { JETBRAINS_WIDTH } else { longest }.max(MIN_WIDTH),
            at_spaces: breakable.map(|line| line.width).max().unwrap_or(0).max(MIN_WIDTH),
        }
    }

    /// Whether the line stops in the middle of a sentence, where the next word had no room.
    fn breaks_at_a_space(&self, line: &Line, next: &Line) -> bool {
        let word = next.text.split(' ').next().unwrap_or_default().chars().count();
        line.width > self.at_spaces / 2
            && line.width + 1 + word >= self.at_spaces
            && !line.text.ends_with([' ', '.', '。', ']', '"'])
            && !WHOLE_BOUND.is_match(line.text)
    }

    fn is_cut_anywhere(&self, comment: &str, lines: &[Line]) -> bool {
        let breaks = lines.iter().zip(&lines[1..]).filter(|(_, next)| may_continue(next));
        let (full, others): (Vec<_>, Vec<_>) = breaks.partition(|(line, _)| line.width == self.cut);
        let at_spaces = others.iter().filter(|(line, next)| self.breaks_at_a_space(line, next));
        if full.len() <= FULL_LINES_PER_BREAK_AT_A_SPACE * at_spaces.count() {
            return false;
        }
        let full = &full[..full.len().min(MAX_BREAKS_EXAMINED)];
        let whole_words = full.iter().filter(|(line, _)| ends_with_whole_word(comment, line.text));
        full.iter().any(|(line, next)| is_surely_a_cut(comment, line.text, next.text))
            || (self.cut == JETBRAINS_WIDTH || full.len() >= FULL_LINES_THAT_SHOW_A_CUT)
                && whole_words.count() * 2 < full.len()
    }
}

/// A break at a space leaves no space beside it, and comes before no closing mark. It splits no number,
/// no common word, and nothing that the comment has in one piece elsewhere.
fn is_surely_a_cut(comment: &str, line: &str, next: &str) -> bool {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let end = line.char_indices().nth_back(2).map_or(line, |(at, _)| &line[at..]);
    let across = String::from_iter(end.chars().chain(next.chars().take(3)));
    let is_split = |word: &&str| {
        (1..word.len()).any(|at| line.ends_with(&word[..at]) && next.starts_with(&word[at..]))
    };
    line.ends_with(' ')
        || next.ends_with(' ')
        || next.starts_with([' ', ',', '.', ')', ']'])
        || line.ends_with(is_digit) && next.starts_with(is_digit)
        || COMMON_WORDS.iter().any(is_split)
        || comment.contains(&across)
}

/// Whether the line's last word is used again in the comment.
fn ends_with_whole_word(comment: &str, line: &str) -> bool {
    let is_gap = |letter: char| !letter.is_alphabetic();
    let last = line.rsplit(is_gap).next().unwrap_or_default();
    last.len() > 1 && comment.split(is_gap).filter(|word| *word == last).count() > 1
}
