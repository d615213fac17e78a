// Breadth-first search over the 10,000 codes.
//
// No list names the neighbours: a rule does, one click of one wheel either way. A dead end is a
// code that the search must never enter, which is just what it does with a code already seen, so
// one table holds both.
//
// For w wheels and d dead ends: O(w · 10^w + d) time and O(10^w) space.

use std::collections::VecDeque;

impl Solution {
    pub fn open_lock(deadends: Vec<String>, target: String) -> i32 {
        let mut closed = [false; 10_000];
        for code in &deadends {
            closed[number(code)] = true;
        }
        if closed[0] {
            return -1;
        }
        closed[0] = true;

        let target = number(&target);
        let mut queue = VecDeque::from([(0, 0)]);
        while let Some((code, turns)) = queue.pop_front() {
            if code == target {
                return turns;
            }
            for place in [1, 10, 100, 1000] {
                let digit = code / place % 10;
                // Nine clicks up are one click down, and cannot go below zero.
                for clicks in [1, 9] {
                    let next = code - digit * place + (digit + clicks) % 10 * place;
                    if !closed[next] {
                        closed[next] = true;
                        queue.push_back((next, turns + 1));
                    }
                }
            }
        }
        -1
    }
}

fn number(code: &str) -> usize {
    code.bytes().fold(0, |number, digit| number * 10 + usize::from(digit - b'0'))
}
