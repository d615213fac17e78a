// pitfalls: depth-first
use std::collections::HashSet;
impl Solution {
    pub fn min_mutation(start_gene: String, end_gene: String, bank: Vec<String>) -> i32 {
        let mut seen = HashSet::new();
        let mut todo = vec![(start_gene, 0)];
        while let Some((gene, count)) = todo.pop() { // bug
            if gene == end_gene {
                return count;
            }
            for other in &bank {
                let diff = gene.chars().zip(other.chars()).filter(|(a, b)| a != b).count();
                if diff <= 2 && seen.insert(other) { // bug
                    todo.push((other.clone(), count + 1));
                }
            }
        }
        -1
    }
}
