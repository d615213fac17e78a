// The last move to a step starts one or two steps below it, so the ways to those two steps add up.

impl Solution {
    pub fn climb_stairs(n: i32) -> i32 {
        let (mut to_previous, mut to_current) = (1, 1);
        for _ in 1..n {
            (to_previous, to_current) = (to_current, to_previous + to_current);
        }
        to_current
    }
}
