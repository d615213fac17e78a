// The stack holds the values that no operator has used yet. The two on top are the operands of the
// next operator, and the right one is above the left one.

impl Solution {
    pub fn eval_rpn(tokens: Vec<String>) -> i32 {
        let mut values: Vec<i32> = Vec::new();
        for token in tokens {
            if let Ok(number) = token.parse() {
                values.push(number);
                continue;
            }
            let (right, left) = (values.pop().unwrap(), values.pop().unwrap());
            values.push(match token.as_str() {
                "+" => left + right,
                "-" => left - right,
                "*" => left * right,
                _ => left / right,
            });
        }
        values[0]
    }
}
