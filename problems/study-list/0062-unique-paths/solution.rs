// A path enters a cell from above or from the left. Before its update, an entry of the row still holds
// the count of the cell above.

impl Solution {
    pub fn unique_paths(m: i32, n: i32) -> i32 {
        let columns = n as usize;
        let mut paths = vec![1; columns];
        for _ in 1..m {
            for column in 1..columns {
                paths[column] += paths[column - 1];
            }
        }
        paths[columns - 1]
    }
}
