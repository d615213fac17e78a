// A number has the bits of its half, and one more bit at the end. The half is smaller, so its count
// is already known.

impl Solution {
    pub fn count_bits(n: i32) -> Vec<i32> {
        let mut ones = vec![0; n as usize + 1];
        for number in 1..ones.len() {
            ones[number] = ones[number >> 1] + (number & 1) as i32;
        }
        ones
    }
}
