// A piece must reach the last copy of each of its letters. Cutting as soon as it does gives the most
// pieces.

impl Solution {
    pub fn partition_labels(s: String) -> Vec<i32> {
        let mut last_index = [0; 26];
        for (index, letter) in s.bytes().enumerate() {
            last_index[usize::from(letter - b'a')] = index;
        }
        let (mut lengths, mut start, mut end) = (Vec::new(), 0, 0);
        for (index, letter) in s.bytes().enumerate() {
            end = last_index[usize::from(letter - b'a')].max(end);
            if index == end {
                lengths.push((end + 1 - start) as i32);
                start = end + 1;
            }
        }
        lengths
    }
}
