// The numbers always end in a cycle, and 1 is a cycle of its own. A fast walker meets a slow one
// inside the cycle, so they meet at 1 exactly if the number is happy.

impl Solution {
    pub fn is_happy(n: i32) -> bool {
        let (mut slow, mut fast) = (n, Self::step(n));
        while slow != fast {
            slow = Self::step(slow);
            fast = Self::step(Self::step(fast));
        }
        slow == 1
    }

    fn step(mut number: i32) -> i32 {
        let mut sum = 0;
        while number > 0 {
            sum += (number % 10).pow(2);
            number /= 10;
        }
        sum
    }
}
