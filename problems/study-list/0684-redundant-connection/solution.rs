// The graph has one cycle. When the edges are added in order, the last edge of that cycle is the only
// one whose ends are already connected.

impl Solution {
    pub fn find_redundant_connection(edges: Vec<Vec<i32>>) -> Vec<i32> {
        let mut parent: Vec<usize> = (0..=edges.len()).collect();
        for edge in edges {
            let a = Self::root(&mut parent, edge[0] as usize);
            let b = Self::root(&mut parent, edge[1] as usize);
            if a == b {
                return edge;
            }
            parent[a] = b;
        }
        Vec::new()
    }

    /// The node that stands for the group. On the way, it halves the path for the next search.
    fn root(parent: &mut [usize], mut node: usize) -> usize {
        while parent[node] != node {
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        node
    }
}
