// Without its last coin, a best way to pay a total is a best way to pay the rest. So each total tries
// every last coin, and looks up the rest.

impl Solution {
    pub fn coin_change(coins: Vec<i32>, amount: i32) -> i32 {
        let amount = amount as usize;
        let mut fewest: Vec<Option<i32>> = vec![None; amount + 1];
        fewest[0] = Some(0);
        for total in 1..=amount {
            let rests = coins.iter().filter_map(|&coin| total.checked_sub(coin as usize));
            fewest[total] = rests.filter_map(|rest| fewest[rest]).min().map(|count| count + 1);
        }
        fewest[amount].unwrap_or(-1)
    }
}
