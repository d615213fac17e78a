//! Grids that a search walks through. In a map, `true` is a cell that it may enter.

use fastrand::Rng;

/// A small grid, which is seldom square. No side is above 9, so that a search which takes exponential
/// time still ends, and fails on a large case that is named for its fault.
pub fn small_area<T>(rng: &mut Rng, n: usize, mut cell: impl FnMut(&mut Rng) -> T) -> Vec<Vec<T>> {
    let longest = if n <= 8 { n } else { 5 + n / 10 };
    let [rows, columns] = [(); 2].map(|()| rng.usize(1..=longest).max(rng.usize(1..=longest)));
    (0..rows).map(|_| (0..columns).map(|_| cell(rng)).collect()).collect()
}

/// Regions have the most varied shapes when a little over half of the cells are open.
pub fn small_map(rng: &mut Rng, n: usize) -> Vec<Vec<bool>> {
    let percent = rng.u8(35..=85);
    small_area(rng, n, |rng| rng.u8(..100) < percent)
}

/// `cell` gets the row and the column.
pub fn square_area<T>(side: usize, mut cell: impl FnMut(usize, usize) -> T) -> Vec<Vec<T>> {
    (0..side).map(|row| (0..side).map(|column| cell(row, column)).collect()).collect()
}

/// One narrow path from the top left cell, which goes along every second row.
pub fn winding_map(side: usize) -> Vec<Vec<bool>> {
    square_area(side, |row, column| match row % 4 {
        1 => column == side - 1,
        3 => column == 0,
        _ => true,
    })
}

/// The grid that has `open` and `closed` where the map has `true` and `false`.
pub fn painted<T: Copy>(map: Vec<Vec<bool>>, open: T, closed: T) -> Vec<Vec<T>> {
    let paint = |is_open| if is_open { open } else { closed };
    map.into_iter().map(|row| row.into_iter().map(paint).collect()).collect()
}
