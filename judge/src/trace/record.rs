//! Turning the events that a traced copy printed into steps.

use std::collections::HashMap;

use judge_core::runner::{Printed, STEP_MARK};

use super::change::{have_same_items, is_collection, is_cut};
use super::probe::{AfterProbe, Probe, StepProbe};
use super::watched::Access;
use super::{Change, MAX_STEPS, MAX_TRACE_BYTES, Step, StepKind};

const VALUE_MARK: char = '\x1f';
const RETURN_MARK: char = '\x1d';
/// A printer prints this many steps in a row, and then skips some.
const WINDOW: usize = MAX_STEPS + 1;

/// One call that is in progress.
#[derive(Default)]
struct Frame<'a> {
    /// The position of its first step.
    start: usize,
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
    call: usize,
}

/// The steps, and whether the copy went on after them.
pub fn steps(probes: &[Probe], printed: &Printed) -> (Vec<Step>, bool) {
    let kept = &printed.head[..printed.head.len().min(MAX_TRACE_BYTES)];
    let ends = printed.ends_of_calls.iter().map(|&end| end.min(kept.len())).chain([kept.len()]);
    let mut start = 0;
    let outputs =
        ends.map(|end| String::from_utf8_lossy(&kept[std::mem::replace(&mut start, end)..end]));
    let outputs = Vec::from_iter(outputs);
    let lines = outputs
        .iter()
        .enumerate()
        .flat_map(|(call, output)| output.split_inclusive('\n').map(move |line| (call, line)));
    let mut recorder =
        Recorder { probes, steps: Vec::new(), frames: Vec::new(), values: HashMap::new(), call: 0 };
    let mut step_count = 0;
    // The solution's own output may stand before a mark.
    for (call, line) in lines {
        recorder.call = call;
        step_count += usize::from(line.contains(char::from(STEP_MARK)));
        if step_count > MAX_STEPS {
            return (recorder.steps, true);
        }
        // The last line may have been cut.
        let Some(line) = line.strip_suffix('\n') else { continue };
        if let Some((_, event)) = line.split_once(VALUE_MARK) {
            recorder.value(event);
        } else if let Some((_, event)) = line.split_once(char::from(STEP_MARK)) {
            recorder.step(event);
        } else if line.ends_with(RETURN_MARK) {
            recorder.end_call();
        }
    }
    (recorder.steps, printed.bytes > kept.len())
}

/// Steps that followed each other near the end of a run that was stopped.
pub fn last_steps(probes: &[Probe], printed: &Printed) -> Vec<StepProbe> {
    let events = printed.head.split(|&byte| byte == STEP_MARK).skip(1);
    let probe = |event: &[u8]| {
        let number = str::from_utf8(event.split(|&byte| byte == b'\n').next()?).ok()?;
        if let Probe::Step(step) = probes.get(number.parse::<usize>().ok()?)? {
            Some(*step)
        } else {
            None
        }
    };
    let count = events.clone().count();
    // The first window also has what ran before the slow part began.
    let range = match count / WINDOW {
        0 => count / 2..count,
        1 => WINDOW / 2..WINDOW,
        windows => (windows - 1) * WINDOW..windows * WINDOW,
    };
    events.skip(range.start).take(range.len()).filter_map(probe).collect()
}

impl<'a> Recorder<'a> {
    fn step(&mut self, event: &str) -> Option<()> {
        self.start(event.parse().ok()?)
    }

    fn start(&mut self, probe: usize) -> Option<()> {
        let Probe::Step(step) = self.probes.get(probe)? else { return None };
        if step.starts_frame || self.frames.is_empty() {
            self.frames.push(Frame { start: self.steps.len(), ..Frame::default() });
        }
        self.push(probe, step, false)
    }

    fn push(&mut self, number: usize, probe: &StepProbe, is_resumed: bool) -> Option<()> {
        let StepProbe { line, last_line, kind, is_in_generator, .. } = *probe;
        let depth = self.frames.len();
        self.frames.last_mut()?.latest = Some((number, self.steps.len()));
        let (changes, returned, arguments, operands, decision, too_long) = Default::default();
        self.steps.push(Step {
            probe: number,
            call: self.call,
            line,
            last_line,
            kind,
            depth,
            is_resumed,
            is_in_generator,
            changes,
            returned,
            arguments,
            operands,
            decision,
            too_long,
        });
        Some(())
    }

    fn value(&mut self, event: &'a str) -> Option<()> {
        let (probe, new) = event.split_once(' ')?;
        match self.probes.get(probe.parse::<usize>().ok()?)? {
            Probe::Before { name, is_local } => self.remember(name, *is_local, new).map(drop),
            Probe::After(probe) => self.value_after(probe, new),
            &Probe::Returned(step) => self.returned(step, new),
            &Probe::Operand { step, index, is_of_loop } => {
                self.operand(step, is_of_loop, (index, new.into()))
            }
            Probe::Step(_) => None,
        }
    }

    fn operand(&mut self, number: usize, is_of_loop: bool, value: (usize, String)) -> Option<()> {
        let Probe::Step(test) = &self.probes[number] else { return None };
        let depth = self.frames.len();
        let latest =
            self.steps.iter().rposition(|own| !own.runs_inside(depth, test.is_in_generator));
        match latest.filter(|&at| self.steps[at].probe == number) {
            Some(at) if at + 1 == self.steps.len() => {}
            // The test has made a call. Its values are shown after the steps of that call.
            Some(at) => {
                let earlier = std::mem::take(&mut self.steps[at].operands);
                self.push(number, test, true)?;
                self.steps.last_mut()?.operands = earlier;
            }
            None if is_of_loop => self.start(number)?,
            None => return None,
        }
        self.steps.last_mut()?.operands.push(value);
        Some(())
    }

    fn returned(&mut self, number: usize, value: &str) -> Option<()> {
        let Probe::Step(step) = &self.probes[number] else { return None };
        if self.frames.last()?.latest? != (number, self.steps.len() - 1) {
            self.push(number, step, true)?;
            let start = &self.steps[self.frames.last()?.start];
            if start.kind == StepKind::Call && start.depth > 1 && !step.is_in_generator {
                let short = start.changes.iter().filter(|own| own.is_short());
                self.steps.last_mut()?.arguments = short.map(Change::describe).collect();
            }
        }
        self.steps.last_mut()?.returned = Some(value.into());
        Some(())
    }

    fn value_after(&mut self, probe: &'a AfterProbe, new: &'a str) -> Option<()> {
        let AfterProbe { step: number, ref name, is_local, access, is_after_branches } = *probe;
        let old = self.remember(name, is_local, new);
        let Probe::Step(step) = &self.probes[number] else { return None };
        let (latest_probe, position) = self.frames.last()?.latest?;
        if is_after_branches && latest_probe != number {
            return None;
        }
        // A hash set may reorder its items in a test that adds nothing.
        let is_same = old.is_some_and(|old| {
            old == new || step.kind == StepKind::Condition && have_same_items(old, new)
        });
        // A helper function is often given the same collection each time.
        let is_passed_on = step.kind == StepKind::Call && is_collection(new);
        let is_written = access <= Access::Assigned && !is_passed_on;
        let is_latest = latest_probe == number && position + 1 == self.steps.len();
        if is_same && !is_written {
            if is_latest && is_cut(new) && step.kind != StepKind::Call {
                self.steps.last_mut()?.too_long.push(name.clone());
            }
            return None;
        }
        if !is_latest {
            self.push(number, step, true)?;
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
