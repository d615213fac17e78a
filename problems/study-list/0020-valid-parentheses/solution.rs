// The stack holds the closing brackets that are still owed. The one on top belongs to the latest
// open bracket, so it is the only one that may come next.

impl Solution {
    pub fn is_valid(s: String) -> bool {
        let mut owed = Vec::new();
        for bracket in s.chars() {
            match bracket {
                '(' => owed.push(')'),
                '[' => owed.push(']'),
                '{' => owed.push('}'),
                _ if owed.last() == Some(&bracket) => {
                    owed.pop();
                }
                _ => return false,
            }
        }
        owed.is_empty()
    }
}
