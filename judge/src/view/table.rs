//! Columns of text.

use unicode_width::UnicodeWidthStr;

/// Rows in aligned columns. The first `left` columns are aligned left, and the others right.
pub fn table(rows: &[Vec<String>], left: usize) -> String {
    let width = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.width()).max()
    };
    let pad = |(column, cell): (usize, &String)| {
        let spaces = " ".repeat(width(column).unwrap_or_default() - cell.width());
        if column < left { format!("{cell}{spaces}  ") } else { format!("{spaces}{cell}  ") }
    };
    let line = |row: &Vec<String>| {
        row.iter().enumerate().map(pad).collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_chinese_character_takes_two_columns() {
    let rows = [["李.py", "AC"], ["ann.py", "WA"]].map(|row| row.map(String::from).to_vec());
    assert_eq!(table(&rows, 2), "李.py   AC\nann.py  WA");
}
