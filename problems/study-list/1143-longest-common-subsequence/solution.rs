// If two prefixes end with the same letter, it is safe to match those two. If not, one of the two
// last letters is unused. Each row of the table needs only the row above it.

impl Solution {
    pub fn longest_common_subsequence(text1: String, text2: String) -> i32 {
        let mut above = vec![0; text2.len() + 1];
        for letter in text1.bytes() {
            let mut row = vec![0; text2.len() + 1];
            for (j, other) in text2.bytes().enumerate() {
                row[j + 1] =
                    if letter == other { above[j] + 1 } else { i32::max(above[j + 1], row[j]) };
            }
            above = row;
        }
        above[text2.len()]
    }
}
