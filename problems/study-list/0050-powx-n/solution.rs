// Repeated squaring gives x to the powers 1, 2, 4, 8 and so on. The bits of the exponent say which
// of them to multiply. The exponent is unsigned, because 2^31 does not fit an i32.

impl Solution {
    pub fn my_pow(x: f64, n: i32) -> f64 {
        let mut square = if n < 0 { 1.0 / x } else { x };
        let (mut exponent, mut power) = (n.unsigned_abs(), 1.0);
        while exponent > 0 {
            if exponent % 2 == 1 {
                power *= square;
            }
            square *= square;
            exponent /= 2;
        }
        power
    }
}
