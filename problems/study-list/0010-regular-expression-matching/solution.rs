// `matches[i][j]` says whether `s[i..]` matches `p[j..]`. A unit with a `*` is skipped, or takes one
// letter and stays. Any other unit takes exactly one letter.

impl Solution {
    pub fn is_match(s: String, p: String) -> bool {
        let (s, p) = (s.as_bytes(), p.as_bytes());
        let mut matches = vec![vec![false; p.len() + 1]; s.len() + 1];
        matches[s.len()][p.len()] = true;
        for i in (0..=s.len()).rev() {
            for j in (0..p.len()).rev() {
                let takes_letter = i < s.len() && (p[j] == s[i] || p[j] == b'.');
                matches[i][j] = if p.get(j + 1) == Some(&b'*') {
                    matches[i][j + 2] || (takes_letter && matches[i + 1][j])
                } else {
                    takes_letter && matches[i + 1][j + 1]
                };
            }
        }
        matches[0][0]
    }
}
