// An entry is the distance between two prefixes. The last letter of the first is deleted, or that of
// the second is inserted, or one becomes the other. Each row needs only the row above it.

impl Solution {
    pub fn min_distance(word1: String, word2: String) -> i32 {
        let mut above: Vec<i32> = (0..=word2.len() as i32).collect();
        for letter in word1.bytes() {
            let mut row = vec![above[0] + 1];
            for (j, wanted) in word2.bytes().enumerate() {
                let (delete, insert) = (above[j + 1] + 1, row[j] + 1);
                let replace = above[j] + i32::from(letter != wanted);
                row.push(delete.min(insert).min(replace));
            }
            above = row;
        }
        above[word2.len()]
    }
}
