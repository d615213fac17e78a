// Each step moves the last digit of `x` to the end of the answer. The digits of a negative number
// are negative, so the sign needs no care. Checked arithmetic reports an overflow before it happens.

impl Solution {
    pub fn reverse(mut x: i32) -> i32 {
        let mut reversed: i32 = 0;
        while x != 0 {
            match reversed.checked_mul(10).and_then(|shifted| shifted.checked_add(x % 10)) {
                Some(longer) => reversed = longer,
                None => return 0,
            }
            x /= 10;
        }
        reversed
    }
}
