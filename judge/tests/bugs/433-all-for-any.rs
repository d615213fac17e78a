impl Solution {
    pub fn min_mutation(start_gene: String, end_gene: String, mut bank: Vec<String>) -> i32 {
        let mut level = vec![start_gene];
        let mut steps = 0;
        while !level.is_empty() {
            if level.contains(&end_gene) {
                return steps;
            }
            let near = |b: &String| {
                level.iter().all(|g| g.chars().zip(b.chars()).filter(|(x, y)| x != y).count() == 1) // bug
            };
            let (next, rest): (Vec<String>, Vec<String>) = bank.into_iter().partition(near);
            bank = rest;
            level = next;
            steps += 1;
        }
        -1
    }
}
