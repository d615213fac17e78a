// If the gas runs out after a station, no start since the last one gets farther: it would only lose
// the gas that was brought along. The start that is left works if there is enough gas in all.

impl Solution {
    pub fn can_complete_circuit(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
        let (mut start, mut tank, mut total) = (0, 0, 0);
        for (station, (gained, used)) in (0..).zip(gas.into_iter().zip(cost)) {
            total += gained - used;
            tank += gained - used;
            if tank < 0 {
                (start, tank) = (station + 1, 0);
            }
        }
        if total < 0 { -1 } else { start }
    }
}
