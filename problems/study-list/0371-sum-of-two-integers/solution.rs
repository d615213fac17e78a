// XOR adds without carrying, and AND finds the carries. Each round keeps the sum and moves the
// carries left, so they are gone after at most 32 rounds.

impl Solution {
    pub fn get_sum(a: i32, b: i32) -> i32 {
        let (mut sum, mut carries) = (a, b);
        while carries != 0 {
            (sum, carries) = (sum ^ carries, (sum & carries) << 1);
        }
        sum
    }
}
