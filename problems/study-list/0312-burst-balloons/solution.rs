// `best[left][right]` is the total for the balloons strictly between these two. The last of them to
// burst has `left` and `right` as its neighbours, and until then it keeps its two sides apart.

impl Solution {
    pub fn max_coins(nums: Vec<i32>) -> i32 {
        let row = [vec![1], nums, vec![1]].concat();
        let mut best = vec![vec![0; row.len()]; row.len()];
        for left in (0..row.len()).rev() {
            for right in left + 2..row.len() {
                let total = |last: usize| {
                    best[left][last] + row[left] * row[last] * row[right] + best[last][right]
                };
                best[left][right] = (left + 1..right).map(total).max().unwrap_or(0);
            }
        }
        best[0][row.len() - 1]
    }
}
