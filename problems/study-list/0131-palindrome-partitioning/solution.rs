// Every way starts with a prefix that is a palindrome, and goes on with a way to cut the rest.

impl Solution {
    pub fn partition(s: String) -> Vec<Vec<String>> {
        let mut found = Vec::new();
        Self::cut(&s, &mut Vec::new(), &mut found);
        found
    }

    fn cut(text: &str, pieces: &mut Vec<String>, found: &mut Vec<Vec<String>>) {
        if text.is_empty() {
            found.push(pieces.clone());
        }
        for length in 1..=text.len() {
            let (piece, rest) = text.split_at(length);
            if piece.bytes().eq(piece.bytes().rev()) {
                pieces.push(piece.to_string());
                Self::cut(rest, pieces, found);
                pieces.pop();
            }
        }
    }
}
