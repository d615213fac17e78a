//! What a solution prints during one call.

/// Enough for a runtime's report of a deep stack.
const TAIL_BYTES: usize = 256 << 10;

#[derive(Clone, Default)]
pub struct Printed {
    pub head: Vec<u8>,
    pub bytes: usize,
}

/// Keeps the first bytes for the person, and the last for a post-mortem.
pub struct Recorder {
    printed: Printed,
    most: usize,
    tail: Vec<u8>,
}

impl Recorder {
    pub fn new(most: usize) -> Recorder {
        Recorder { printed: Printed::default(), most, tail: Vec::new() }
    }

    pub fn push(&mut self, bytes: &[u8]) {
        self.printed.bytes += bytes.len();
        self.printed.head.extend(bytes.iter().take(self.most - self.printed.head.len()));
        self.tail.extend_from_slice(bytes);
        if self.tail.len() > 2 * TAIL_BYTES {
            self.tail.drain(..TAIL_BYTES);
        }
    }

    pub fn tail(&self) -> String {
        String::from_utf8_lossy(&self.tail).into_owned()
    }

    /// Leaves out a runtime's dump, which begins with this line and is told better as a reason.
    pub fn finish(self, dump: &str) -> Printed {
        let head = String::from_utf8_lossy(&self.printed.head);
        let Some(at) = head.find(dump).filter(|_| !dump.is_empty()) else { return self.printed };
        let own = head[..at].trim_end_matches(['=', '\n']);
        Printed { head: own.into(), bytes: own.len() }
    }
}
