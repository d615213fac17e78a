// The entries form a ring in the order of their last use, and a map finds the entry of a key.
// Links are indices. Entry 0 is a dummy: the oldest entry is after it, and the newest is before it.

use std::collections::HashMap;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: i32,
    value: i32,
    before: usize,
    after: usize,
}

struct LRUCache {
    capacity: usize,
    entries: Vec<Entry>,
    index_of: HashMap<i32, usize>,
}

impl LRUCache {
    fn new(capacity: i32) -> Self {
        let entries = vec![Entry::default()];
        LRUCache { capacity: capacity as usize, entries, index_of: HashMap::new() }
    }

    fn get(&mut self, key: i32) -> i32 {
        let Some(&index) = self.index_of.get(&key) else { return -1 };
        let value = self.entries[index].value;
        self.unlink(index);
        self.link_as_newest(index, key, value);
        value
    }

    fn put(&mut self, key: i32, value: i32) {
        let index = if let Some(&index) = self.index_of.get(&key) {
            self.unlink(index);
            index
        } else if self.index_of.len() == self.capacity {
            let oldest = self.entries[0].after;
            self.index_of.remove(&self.entries[oldest].key);
            self.unlink(oldest);
            oldest
        } else {
            self.entries.push(Entry::default());
            self.entries.len() - 1
        };
        self.index_of.insert(key, index);
        self.link_as_newest(index, key, value);
    }

    fn unlink(&mut self, index: usize) {
        let Entry { before, after, .. } = self.entries[index];
        self.entries[before].after = after;
        self.entries[after].before = before;
    }

    fn link_as_newest(&mut self, index: usize, key: i32, value: i32) {
        let before = self.entries[0].before;
        self.entries[index] = Entry { key, value, before, after: 0 };
        self.entries[before].after = index;
        self.entries[0].before = index;
    }
}
