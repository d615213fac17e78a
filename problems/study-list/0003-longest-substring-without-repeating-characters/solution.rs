// The window is the longest one without a repeat that ends at the current character. It must start
// after the last copy of that character, and its start never moves back.

impl Solution {
    pub fn length_of_longest_substring(s: String) -> i32 {
        let mut after_last = [0; 128];
        let (mut start, mut longest) = (0, 0);
        for (end, character) in (1..).zip(s.bytes().map(usize::from)) {
            start = start.max(after_last[character]);
            after_last[character] = end;
            longest = longest.max(end - start);
        }
        longest
    }
}
