//! Columns of text.

/// Rows in aligned columns. The first `left` columns are set flush left, and the others right.
pub fn table(rows: &[Vec<String>], left: usize) -> String {
    let width = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max()
    };
    let pad = |(column, cell): (usize, &String)| match width(column).unwrap_or_default() {
        width if column < left => format!("{cell:<width$}  "),
        width => format!("{cell:>width$}  "),
    };
    let line = |row: &Vec<String>| {
        row.iter().enumerate().map(pad).collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
