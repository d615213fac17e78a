// The numbers below an entry do not change while it is in the stack. So each entry can store the
// least number from the bottom up to itself.

struct Entry {
    value: i32,
    least: i32,
}

struct MinStack {
    entries: Vec<Entry>,
}

impl MinStack {
    fn new() -> Self {
        MinStack { entries: Vec::new() }
    }

    fn push(&mut self, val: i32) {
        let least = self.entries.last().map_or(val, |below| below.least.min(val));
        self.entries.push(Entry { value: val, least });
    }

    fn pop(&mut self) {
        self.entries.pop();
    }

    fn top(&self) -> i32 {
        self.entries.last().unwrap().value
    }

    fn get_min(&self) -> i32 {
        self.entries.last().unwrap().least
    }
}
