// A day ends in one of three states, and only the best balance in each matters for later days.
// A sale leads to `just_sold`, and a day must pass before that becomes `free` to buy.

impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let (mut holding, mut just_sold, mut free) = (-prices[0], 0, 0);
        for price in &prices[1..] {
            (holding, just_sold, free) =
                (holding.max(free - price), holding + price, i32::max(free, just_sold));
        }
        free.max(just_sold)
    }
}
