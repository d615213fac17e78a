//! Turning the events that a traced copy printed into steps.

use std::collections::HashMap;

use super::change::have_same_items;
use super::instrument::Probe;
use super::watched::Access;
use super::{Change, MAX_STEPS, Step, StepKind};
use crate::runner::{Printed, STEP_MARK};

const VALUE_MARK: char = '\x1f';
const RETURN_MARK: char = '\x1d';

/// One call that is in progress.
#[derive(Default)]
struct Frame<'a> {
    /// The probe of its latest step, and the position of that step.
    latest: Option<(usize, usize)>,
    /// The values that the names of its local variables had before the call.
    hidden: HashMap<&'a str, Option<&'a str>>,
}

struct Recorder<'a> {
    probes: &'a [Probe],
    steps: Vec<Step>,
    frames: Vec<Frame<'a>>,
    /// The last value that was seen for each name.
    values: HashMap<&'a str, &'a str>,
}

/// The steps, and whether the copy went on after them.
pub fn steps(probes: &[Probe], printed: &Printed) -> (Vec<Step>, bool) {
    let output = String::from_utf8_lossy(&printed.head);
    let mut recorder =
        Recorder { probes, steps: Vec::new(), frames: Vec::new(), values: HashMap::new() };
    let mut step_count = 0;
    // The last line may have been cut, and the solution's own output may stand before a mark.
    for line in output.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n')) {
        if let Some((_, event)) = line.split_once(VALUE_MARK) {
            recorder.value(event);
        } else if let Some((_, event)) = line.split_once(char::from(STEP_MARK)) {
            step_count += 1;
            if step_count > MAX_STEPS {
                return (recorder.steps, true);
            }
            recorder.step(event);
        } else if line.ends_with(RETURN_MARK) {
            recorder.end_call();
        }
    }
    (recorder.steps, printed.bytes > printed.head.len())
}

impl<'a> Recorder<'a> {
    fn step(&mut self, event: &str) -> Option<()> {
        let probe = event.parse().ok()?;
        let &Probe::Step { line, kind, starts_frame } = self.probes.get(probe)? else {
            return None;
        };
        if starts_frame || self.frames.is_empty() {
            self.frames.push(Frame::default());
        }
        self.frames.last_mut()?.latest = Some((probe, self.steps.len()));
        self.steps.push(Step { line, kind, depth: self.frames.len(), changes: Vec::new() });
        Some(())
    }

    fn value(&mut self, event: &'a str) -> Option<()> {
        let (probe, new) = event.split_once(' ')?;
        let (step, name, is_local, access) = match self.probes.get(probe.parse::<usize>().ok()?)? {
            Probe::Before { name, is_local } => {
                return self.remember(name, *is_local, new).map(drop);
            }
            Probe::After { step, name, is_local, access } => (*step, name, *is_local, *access),
            Probe::Step { .. } => return None,
        };
        let old = self.remember(name, is_local, new);
        let &Probe::Step { line, kind, .. } = &self.probes[step] else { return None };
        let (latest_probe, position) = self.frames.last()?.latest?;
        let is_written = access <= Access::Assigned;
        // A helper function is often given the same collection each time.
        // A hash set may reorder its items in a test that adds nothing.
        let is_same = old.is_some_and(|old| {
            old == new || kind == StepKind::Condition && have_same_items(old, new)
        });
        let is_shown = !is_same || is_written && kind != StepKind::Call;
        // If another statement of this function has run since, that one may have made the change.
        if !is_shown || !is_written && latest_probe != step {
            return None;
        }
        if latest_probe != step || position + 1 < self.steps.len() {
            // The steps of a call came in between, so the statement is listed again after them.
            self.frames.last_mut()?.latest = Some((step, self.steps.len()));
            self.steps.push(Step { line, kind, depth: self.frames.len(), changes: Vec::new() });
        }
        let old = old.filter(|_| access != Access::Declared).map(Into::into);
        self.steps.last_mut()?.changes.push(Change { name: name.clone(), old, new: new.into() });
        Some(())
    }

    /// Returns the value that the name had.
    fn remember(&mut self, name: &'a str, is_local: bool, value: &'a str) -> Option<&'a str> {
        let old = self.values.insert(name, value);
        if is_local && let Some(frame) = self.frames.last_mut() {
            frame.hidden.entry(name).or_insert(old);
        }
        old
    }

    fn end_call(&mut self) {
        for (name, value) in self.frames.pop().unwrap_or_default().hidden {
            match value {
                Some(value) => self.values.insert(name, value),
                None => self.values.remove(name),
            };
        }
    }
}
