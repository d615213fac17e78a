// Connecting n nodes takes n - 1 edges, and each further edge closes a cycle. So a tree is a connected
// graph with exactly n - 1 edges.

impl Solution {
    pub fn valid_tree(n: i32, edges: Vec<Vec<i32>>) -> bool {
        let n = n as usize;
        let mut neighbors = vec![Vec::new(); n];
        for edge in &edges {
            neighbors[edge[0] as usize].push(edge[1] as usize);
            neighbors[edge[1] as usize].push(edge[0] as usize);
        }
        let (mut seen, mut stack) = (vec![false; n], vec![0]);
        while let Some(node) = stack.pop() {
            if !seen[node] {
                seen[node] = true;
                stack.extend(&neighbors[node]);
            }
        }
        edges.len() == n - 1 && !seen.contains(&false)
    }
}
