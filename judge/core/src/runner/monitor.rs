//! The rules for time and memory during one call, applied to samples of the worker's process.

use std::time::Duration;

use super::Limits;
use super::child::Usage;
use crate::model::Behaviour;

/// The largest stack that any worker gives a solution. Filling it is a stack overflow, not `MLE`.
pub const MAX_STACK_BYTES: usize = 256 << 20;
/// A call that times out after reserving this many bytes is `MLE`, even if it never touched them.
const MAX_RESERVED_BYTES: usize = 3 << 30;
/// A call counts as blocked if its wall time is more than this many times its CPU time.
pub const MAX_WALL_TO_CPU_RATIO: u32 = 20;

pub struct Monitor {
    limits: Limits,
    resident_before: usize,
    /// Counting from the first sample can only end a call late, and never early.
    first_sample: Option<Usage>,
    pub cpu_time: Duration,
    pub wall_time: Duration,
    pub peak_resident: usize,
}

impl Monitor {
    pub fn new(limits: Limits, before: Usage) -> Monitor {
        Monitor {
            limits,
            resident_before: before.resident,
            first_sample: None,
            cpu_time: Duration::ZERO,
            wall_time: Duration::ZERO,
            peak_resident: before.resident,
        }
    }

    /// Takes a sample, and returns the limit that the call has exceeded, if any.
    pub fn sample(&mut self, now: Usage) -> Option<Behaviour> {
        let first = *self.first_sample.get_or_insert(now);
        self.cpu_time = now.cpu.saturating_sub(first.cpu);
        self.wall_time = now.wall - first.wall;
        self.peak_resident = self.peak_resident.max(now.resident);

        let is_out_of_time = self.cpu_time > self.limits.time;
        let has_reserved_too_much = now.reserved > first.reserved + MAX_RESERVED_BYTES;
        let longest_wait = self.limits.longest_wait().max(self.cpu_time * MAX_WALL_TO_CPU_RATIO);
        if self.growth() > self.memory_limit() + MAX_STACK_BYTES
            || is_out_of_time && has_reserved_too_much
        {
            Some(Behaviour::OutOfMemory)
        } else if is_out_of_time {
            Some(Behaviour::OutOfTime)
        } else if self.wall_time > longest_wait {
            Some(Behaviour::Blocked)
        } else {
            None
        }
    }

    /// For a language whose worker does not count its own heap.
    pub fn has_grown_past_limit(&self) -> bool {
        self.growth() > self.memory_limit()
    }

    fn growth(&self) -> usize {
        self.peak_resident - self.resident_before
    }

    fn memory_limit(&self) -> usize {
        self.limits.memory.unwrap_or(usize::MAX / 2)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    /// Times are in milliseconds, and sizes in MiB.
    fn usage(wall: u64, cpu: u64, resident: usize, reserved: usize) -> Usage {
        let (wall, cpu) = (Duration::from_millis(wall), Duration::from_millis(cpu));
        Usage { wall, cpu, resident: resident << 20, reserved: reserved << 20 }
    }

    /// The limits are 2 s and 256 MiB. Earlier calls have used 9 s and left 100 MiB.
    fn started() -> Monitor {
        let mut monitor = Monitor::new(Limits::DEFAULT, usage(9_000, 9_000, 100, 100));
        assert_eq!(monitor.sample(usage(10_000, 10_000, 100, 100)), None);
        monitor
    }

    #[rstest]
    #[case::at_the_limit(usage(12_000, 12_000, 100, 100), None)]
    #[case::over_it(usage(12_010, 12_010, 100, 100), Some(Behaviour::OutOfTime))]
    #[case::on_a_busy_machine(usage(40_000, 11_900, 100, 100), None)]
    #[case::asleep_for_a_while(usage(15_900, 10_000, 100, 100), None)]
    #[case::asleep_too_long(usage(16_100, 10_000, 100, 100), Some(Behaviour::Blocked))]
    #[case::perhaps_filling_its_stack(usage(10_100, 10_100, 600, 600), None)]
    #[case::beyond_any_stack(usage(10_100, 10_100, 620, 620), Some(Behaviour::OutOfMemory))]
    #[case::only_reserving(usage(10_100, 10_100, 100, 9_000), None)]
    #[case::reserving_for_ever(usage(12_010, 12_010, 100, 9_000), Some(Behaviour::OutOfMemory))]
    fn a_call_ends_when_it_exceeds_a_limit(#[case] now: Usage, #[case] end: Option<Behaviour>) {
        assert_eq!(started().sample(now), end);
    }

    #[rstest]
    #[case(356, false)]
    #[case(357, true)]
    fn only_the_peak_growth_in_this_call_counts(#[case] peak: usize, #[case] is_over: bool) {
        let mut monitor = started();
        monitor.sample(usage(10_010, 10_010, peak, peak));
        monitor.sample(usage(10_020, 10_020, 100, 100));
        assert_eq!(monitor.has_grown_past_limit(), is_over);
    }
}
