// Dijkstra's algorithm: the heap gives the arrivals in the order of time. No edge is negative, so the
// first arrival at a node is its earliest.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
        let mut edges_from = vec![Vec::new(); n as usize + 1];
        for edge in times {
            edges_from[edge[0] as usize].push((edge[1] as usize, edge[2]));
        }
        let (mut has_signal, mut waiting) = (vec![false; n as usize + 1], n);
        let mut arrivals = BinaryHeap::from([Reverse((0, k as usize))]);
        while let Some(Reverse((time, node))) = arrivals.pop() {
            if has_signal[node] {
                continue;
            }
            has_signal[node] = true;
            waiting -= 1;
            if waiting == 0 {
                return time;
            }
            for &(next, delay) in &edges_from[node] {
                arrivals.push(Reverse((time + delay, next)));
            }
        }
        -1
    }
}
