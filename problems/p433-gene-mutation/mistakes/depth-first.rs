use std::collections::VecDeque;

impl Solution {
    pub fn min_mutation(start: String, end: String, mut bank: Vec<String>) -> i32 {
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((gene, steps)) = queue.pop_back() { // mistake
        // fix: while let Some((gene, steps)) = queue.pop_front() {
            if gene == end { return steps; }
            bank.retain(|next| {
                let is_taken = gap(&gene, next) == 1;
                if is_taken { queue.push_back((next.clone(), steps + 1)); }
                !is_taken
            });
        }
        -1
    }
}

fn gap(a: &str, b: &str) -> usize {
    a.bytes().zip(b.bytes()).filter(|(a, b)| a != b).count()
}
