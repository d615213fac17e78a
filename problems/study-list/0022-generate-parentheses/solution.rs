// A `)` is added only while a `(` is open, so every prefix can be finished. Each string has one
// sequence of choices, so none appears twice.

impl Solution {
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        let mut strings = Vec::new();
        Self::finish(&mut String::new(), n, 0, &mut strings);
        strings
    }

    fn finish(prefix: &mut String, unused: i32, open: i32, strings: &mut Vec<String>) {
        if unused == 0 && open == 0 {
            strings.push(prefix.clone());
        }
        if unused > 0 {
            prefix.push('(');
            Self::finish(prefix, unused - 1, open + 1, strings);
            prefix.pop();
        }
        if open > 0 {
            prefix.push(')');
            Self::finish(prefix, unused, open - 1, strings);
            prefix.pop();
        }
    }
}
