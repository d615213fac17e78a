//! An edit as a unified diff that `git apply` accepts for the file as it is saved.

use std::ops::Range;

const CONTEXT_LINES: usize = 3;
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// One line of a diff: its sign, and its text with its line end.
type Row = (char, String);

/// `old` and `new` have plain line ends. `saved` is `old` as it is on disk.
pub fn unified(label: &str, saved: &str, old: &str, new: &str) -> String {
    let rows = rows(saved, old, new);
    let mut patch = format!("--- {label}\n+++ {label}\n");
    for hunk in hunks(&rows) {
        let side = |other_sign: char| {
            let count = |rows: &[Row]| rows.iter().filter(|(sign, _)| *sign != other_sign).count();
            format!("{},{}", count(&rows[..hunk.start]) + 1, count(&rows[hunk.clone()]))
        };
        patch += &format!("@@ -{} +{} @@\n", side('+'), side('-'));
        for (sign, text) in &rows[hunk] {
            let end = if text.ends_with('\n') { "" } else { "\n\\ No newline at end of file\n" };
            patch += &format!("{sign}{text}{end}");
        }
    }
    patch
}

fn rows(saved: &str, old: &str, new: &str) -> Vec<Row> {
    let [saved_lines, old, new] =
        [saved, old, new].map(|text| Vec::from_iter(text.split_inclusive('\n')));
    // No patch can apply to a file in UTF-16 or with lone CRs, so it is shown with plain lines.
    let is_comparable = saved_lines.len() == old.len() && !saved.contains('\0');
    let mut saved_lines = if is_comparable { &saved_lines } else { &old }.iter();
    let line_end = if is_comparable && saved.contains("\r\n") { "\r\n" } else { "\n" };
    let mut next_saved = || saved_lines.next().map_or(String::new(), ToString::to_string);
    let row = |change: diff::Result<&&str>| match change {
        diff::Result::Both(..) => (' ', next_saved()),
        diff::Result::Left(_) => ('-', next_saved()),
        diff::Result::Right(line) => ('+', line.replace('\n', line_end)),
    };
    let mut rows = Vec::from_iter(diff::slice(&old, &new).into_iter().map(row));
    if let Some(('+', first_line)) = rows.iter_mut().find(|(sign, _)| *sign != '-')
        && saved.starts_with(BYTE_ORDER_MARK)
    {
        first_line.insert_str(0, BYTE_ORDER_MARK);
    }
    rows
}

/// The changed rows with their context. Ranges that touch are joined.
fn hunks(rows: &[Row]) -> Vec<Range<usize>> {
    let mut hunks: Vec<Range<usize>> = Vec::new();
    for at in (0..rows.len()).filter(|&at| rows[at].0 != ' ') {
        let around = at.saturating_sub(CONTEXT_LINES)..rows.len().min(at + CONTEXT_LINES + 1);
        match hunks.last_mut() {
            Some(last) if last.end >= around.start => last.end = around.end,
            _ => hunks.push(around),
        }
    }
    hunks
}

#[cfg(test)]
#[rstest::rstest]
#[case::plain("a\nb\n", "a\nc\n", " a\n-b\n+c\n")]
#[case::crlf("a\r\nb\r\n", "a\nc\n", " a\r\n-b\r\n+c\r\n")]
#[case::mark("\u{FEFF}a\nb\n", "c\nb\n", "-\u{FEFF}a\n+\u{FEFF}c\n b\n")]
#[case::no_line_end("a\nb", "c\nb", "-a\n+c\n b\n\\ No newline at end of file\n")]
fn a_patch_has_the_bytes_of_the_saved_file(
    #[case] saved: &str,
    #[case] new: &str,
    #[case] rows: &str,
) {
    let old = judge_core::text::decode("x", saved.as_bytes()).text;
    assert_eq!(unified("x", saved, &old, new), format!("--- x\n+++ x\n@@ -1,2 +1,2 @@\n{rows}"));
}
