// A most frequent letter needs a round of n + 1 units for each copy but its last. Then each such
// letter needs one more unit. If the other tasks overfill the rounds, no waiting is needed at all.

impl Solution {
    pub fn least_interval(tasks: Vec<char>, n: i32) -> i32 {
        let mut counts = [0; 26];
        for &task in &tasks {
            counts[task as usize - 'A' as usize] += 1;
        }
        let most = counts.into_iter().max().unwrap();
        let last_round = counts.into_iter().filter(|&count| count == most).count() as i32;
        ((most - 1) * (n + 1) + last_round).max(tasks.len() as i32)
    }
}
