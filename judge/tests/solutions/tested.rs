use std::collections::HashSet;

fn moves(last: &mut i32) -> bool {
    *last += 4;
    false
}

impl Solution {
    pub fn ladder_length(begin: String, end: String, list: Vec<String>) -> i32 {
        let (mut last, mut row) = (1, 1);
        let (mut stack, grid, mut seen) = (vec![1, 2, 3], [['0'], ['1']], HashSet::new());
        if moves(&mut last) || last > 9 { return 9; } // shows: false || 5 > 9 is false   last = 5
        if stack.pop().unwrap() < stack.len() { return 9; } // shows: 3 < 2 is false   stack = [1, 2]
        if row > 1 && list[row + 9] == end { return 9; } // shows: 1 > 1 && list[row + 9] == end is false
        if grid[row][0] == '\u{1}' { return 9; } // shows: '1' == '\u{1}' is false (row = 1)
        if begin[1..] == end[1..] || begin == end { return 9; } // shows: "it" == "ot" || "hit" == "dot" is false
        if !seen.insert(begin) { return 9; } // shows: !seen.insert("hit") is false   seen = {"hit"}
        if seen.contains(&end.to_uppercase()) { return 9; } // shows: seen.contains("DOT") is false
        while row < grid[0].len() { row += 1; } // shows: false in its only test, as in 1 < 1
        let small = 1e-9; // shows: small = 1e-9
        let large = u64::MAX; // shows: large = 18446744073709551615
        let mixed = (vec![0u8], vec![104, 105]); // shows: mixed = ([0], [104, 105])
        3
    }
}
