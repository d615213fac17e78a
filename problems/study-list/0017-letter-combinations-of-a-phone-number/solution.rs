// Each level of the recursion tries every letter of one digit, so each string is built once.

impl Solution {
    pub fn letter_combinations(digits: String) -> Vec<String> {
        let mut found = Vec::new();
        Self::spell(digits.as_bytes(), &mut String::new(), &mut found);
        found
    }

    fn spell(digits: &[u8], word: &mut String, found: &mut Vec<String>) {
        const LETTERS: [&str; 8] = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];
        let Some((digit, rest)) = digits.split_first() else {
            found.push(word.clone());
            return;
        };
        for letter in LETTERS[usize::from(digit - b'2')].chars() {
            word.push(letter);
            Self::spell(rest, word, found);
            word.pop();
        }
    }
}
