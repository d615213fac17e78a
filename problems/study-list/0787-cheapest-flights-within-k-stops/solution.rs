// After round i, `cheapest` has the lowest prices with at most i flights. A round reads only the prices
// of the round before, so it cannot add two flights to a trip.

const UNREACHED: i32 = i32::MAX;

impl Solution {
    pub fn find_cheapest_price(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
        let mut cheapest = vec![UNREACHED; n as usize];
        cheapest[src as usize] = 0;
        for _ in 0..=k {
            let before = cheapest.clone();
            for flight in &flights {
                let (from, to, price) = (flight[0] as usize, flight[1] as usize, flight[2]);
                cheapest[to] = cheapest[to].min(before[from].saturating_add(price));
            }
        }
        match cheapest[dst as usize] {
            UNREACHED => -1,
            price => price,
        }
    }
}
