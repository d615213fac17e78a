// The times of `set` only grow, so the history of each key is sorted. A binary search counts its
// entries up to a time, and the last of those has the value.

use std::collections::HashMap;

struct TimeMap {
    histories: HashMap<String, Vec<(i32, String)>>,
}

impl TimeMap {
    fn new() -> Self {
        TimeMap { histories: HashMap::new() }
    }

    fn set(&mut self, key: String, value: String, timestamp: i32) {
        self.histories.entry(key).or_default().push((timestamp, value));
    }

    fn get(&self, key: String, timestamp: i32) -> String {
        let Some(history) = self.histories.get(&key) else { return String::new() };
        let count = history.partition_point(|&(time, _)| time <= timestamp);
        history[..count].last().map_or(String::new(), |(_, value)| value.clone())
    }
}
