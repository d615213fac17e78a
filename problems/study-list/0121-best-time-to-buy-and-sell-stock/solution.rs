// The best trade that ends on a day starts at the lowest price up to that day. So one pass that
// keeps the lowest price sees the best trade of all.

impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let (mut lowest, mut best) = (i32::MAX, 0);
        for price in prices {
            lowest = lowest.min(price);
            best = best.max(price - lowest);
        }
        best
    }
}
