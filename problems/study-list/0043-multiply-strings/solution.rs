// Counted from the right, the digits at i and j add their product to the place i + j. One pass then
// moves the carries, and m + n places are always enough.

impl Solution {
    pub fn multiply(num1: String, num2: String) -> String {
        let mut places = vec![0; num1.len() + num2.len()];
        for (i, one) in num1.bytes().rev().enumerate() {
            for (j, other) in num2.bytes().rev().enumerate() {
                places[i + j] += u32::from(one - b'0') * u32::from(other - b'0');
            }
        }
        for i in 1..places.len() {
            places[i] += places[i - 1] / 10;
            places[i - 1] %= 10;
        }
        while places.len() > 1 && places.last() == Some(&0) {
            places.pop();
        }
        places.into_iter().rev().map(|digit| char::from(b'0' + digit as u8)).collect()
    }
}
