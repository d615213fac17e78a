// The kinds are added one at a time, so each way is counted in only one order. A count that the answer
// does not use may be too large for 32 bits, so the sums saturate.

impl Solution {
    pub fn change(amount: i32, coins: Vec<i32>) -> i32 {
        let amount = amount as usize;
        let mut ways = vec![0_i32; amount + 1];
        ways[0] = 1;
        for coin in coins.into_iter().map(|coin| coin as usize) {
            for total in coin..=amount {
                ways[total] = ways[total].saturating_add(ways[total - coin]);
            }
        }
        ways[amount]
    }
}
