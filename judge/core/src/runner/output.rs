//! What a solution prints during one call.

use super::Limits;

/// A traced solution prints this byte once for each step.
pub const STEP_MARK: u8 = 0x1E;
/// This many bytes are enough for a runtime's report of a deep stack.
const TAIL_BYTES: usize = 256 << 10;

#[derive(Clone, Default)]
pub struct Printed {
    pub head: Vec<u8>,
    pub bytes: usize,
    /// In a series of calls: how much of `head` had been printed when each call ended.
    pub ends_of_calls: Vec<usize>,
}

/// Keeps the first bytes to show to the person, and the last bytes to explain a crash.
pub struct Recorder {
    printed: Printed,
    limits: Limits,
    steps: usize,
    tail: Vec<u8>,
}

impl Recorder {
    pub fn new(limits: Limits) -> Recorder {
        Recorder { printed: Printed::default(), limits, steps: 0, tail: Vec::new() }
    }

    pub fn push(&mut self, bytes: &[u8]) {
        self.printed.bytes += bytes.len();
        self.printed.head.extend(bytes.iter().take(self.limits.prints - self.printed.head.len()));
        self.steps += bytes.iter().filter(|&&byte| byte == STEP_MARK).count();
        self.tail.extend_from_slice(bytes);
        if self.tail.len() > 2 * TAIL_BYTES {
            self.tail.drain(..TAIL_BYTES);
        }
    }

    pub fn end_call(&mut self) {
        self.printed.ends_of_calls.push(self.printed.head.len());
    }

    /// Whether a traced solution has printed all that is wanted. The last step may be incomplete.
    pub fn has_full_trace(&self) -> bool {
        self.limits.max_steps.is_some_and(|max_steps| {
            self.steps > max_steps || self.printed.bytes > self.limits.prints
        })
    }

    pub fn tail(&self) -> String {
        String::from_utf8_lossy(&self.tail).into_owned()
    }

    /// Leaves out a runtime's crash report, which begins with this line. The verdict's reason has it.
    pub fn finish(self, crash_report: &str) -> Printed {
        let head = String::from_utf8_lossy(&self.printed.head);
        match head.find(crash_report) {
            Some(at) if !crash_report.is_empty() => {
                let own = head[..at].trim_end_matches('=');
                Printed { head: own.into(), bytes: own.len(), ..self.printed }
            }
            _ => self.printed,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_keeps_its_start_and_its_end_and_little_else() {
        let mut recorder = Recorder::new(Limits { prints: 5, ..Limits::DEFAULT });
        recorder.push(b"first");
        (0..100).for_each(|_| recorder.push(&[b'x'; 64 << 10]));
        recorder.push(b"last");
        assert!(recorder.tail().ends_with("last") && recorder.tail().len() <= 2 * TAIL_BYTES);
        let Printed { head, bytes, .. } = recorder.finish("");
        assert_eq!((&head[..], bytes), (&b"first"[..], 9 + 100 * (64 << 10)));
    }

    #[test]
    fn a_crash_report_is_not_the_solutions_output() {
        let mut recorder = Recorder::new(Limits::DEFAULT);
        recorder.push(b"mine\nfatal error: lost\nstack");
        assert_eq!(recorder.finish("fatal error: lost").head, b"mine\n");
    }

    #[test]
    fn a_trace_is_full_when_one_step_too_many_begins() {
        let mut recorder = Recorder::new(Limits { max_steps: Some(2), ..Limits::DEFAULT });
        let mut is_full_after_a_step = || {
            recorder.push(&[STEP_MARK]);
            recorder.has_full_trace()
        };
        assert_eq!([(); 3].map(|()| is_full_after_a_step()), [false, false, true]);
    }
}
