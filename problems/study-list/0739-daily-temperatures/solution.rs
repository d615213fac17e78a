// The days that still wait never get warmer towards the top of the stack. So a new day answers some
// days at the top, and each day is pushed and popped at most once.

impl Solution {
    pub fn daily_temperatures(temperatures: Vec<i32>) -> Vec<i32> {
        let mut waits = vec![0; temperatures.len()];
        let mut waiting: Vec<usize> = Vec::new();
        for (today, &temperature) in temperatures.iter().enumerate() {
            while let Some(&day) = waiting.last().filter(|&&day| temperatures[day] < temperature) {
                waits[day] = (today - day) as i32;
                waiting.pop();
            }
            waiting.push(today);
        }
        waits
    }
}
