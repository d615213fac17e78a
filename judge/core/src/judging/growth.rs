//! Why a solution ran out of time: it never ends, it repeats itself, or it grows too fast.

use std::collections::VecDeque;
use std::iter::successors;
use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::Result;

use super::budget::LONGEST_SHORT_TIMEOUT;
use super::scaling::{Sample, exponent, time_at_sizes};
use super::{Stage, Submission, Verdict};
use crate::problem::Lesson;
use crate::problem::instance::Instance;
use crate::problem::pitfall::{MAX_SMALL_SCALE, MAX_TINY_STATES};
use crate::text::{self, plural, thousands};

/// A shorter time is mostly noise.
const SHORTEST_RELIABLE_TIME: Duration = Duration::from_millis(2);
/// A call is timed again only if it takes less than its timeout divided by this. The smallest size
/// must also be that fast, so that enough larger sizes follow it to show real growth.
const RETIMING_DIVISOR: u32 = 8;
/// Every problem can make an input of this size, and no smaller size is timed.
const SMALLEST_TIMED: usize = 20;
/// Another input counts as fast enough only if it takes less than the time limit divided by this.
/// The failing case may miss the limit only slightly, and a busy machine can double a time.
const MARGIN: u32 = 4;

pub struct Growth {
    /// The factor by which the time grows when the input doubles, if it was measured reliably.
    pub doubling: Option<f64>,
    pub sentence: String,
}

/// The inputs that finished in time, from the smallest, each with its shortest time.
type Timed = VecDeque<(Instance, Duration)>;

/// How a call with a timeout ended.
enum Timing {
    Took(Duration),
    TimedOut,
    /// It failed in another way, or the budget has run out.
    Unusable,
}

type Timer<'a> = &'a mut dyn FnMut(&Instance, Duration) -> Result<Timing>;

/// Runs larger and larger inputs of each shape. Returns `None` if the times show nothing.
pub fn measure(submission: &mut Submission, slow: &Instance) -> Result<Option<Growth>> {
    if slow.scale() <= MAX_SMALL_SCALE {
        let sentence = slow.problem.lesson.map(|lesson| on_small_input(lesson, slow));
        return Ok(sentence.map(|sentence| Growth { doubling: None, sentence }));
    }
    let (limit, deadline) = (submission.time_limit(slow), submission.deadline(Stage::Timing));
    measure_with(slow, limit, &mut |instance, timeout| {
        if !submission.has_time(deadline) {
            return Ok(Timing::Unusable);
        }
        let result = submission.attempt_for(timeout, instance)?;
        Ok(match result.verdict {
            Verdict::Accepted => Timing::Took(result.call.time),
            Verdict::TimeLimit => Timing::TimedOut,
            _ => Timing::Unusable,
        })
    })
}

fn measure_with(slow: &Instance, limit: Duration, timer: Timer) -> Result<Option<Growth>> {
    let timeout = LONGEST_SHORT_TIMEOUT.min(limit / MARGIN);
    let halved = successors(Some(slow.scale()), |size| Some(size / 2));
    let mut sizes = Vec::from_iter(halved.take_while(|&size| size >= SMALLEST_TIMED));
    sizes.reverse();

    let (mut timed, mut timed_shape) = (Timed::new(), 0);
    let stopped = time_at_sizes(slow.problem, &sizes, |Sample { shape, instance, .. }| {
        if std::mem::replace(&mut timed_shape, shape) != shape {
            timed.clear();
        }
        match timer(&instance, timeout)? {
            Timing::Took(time) => timed.push_back((instance, time)),
            Timing::TimedOut => {
                return Ok(ControlFlow::Break(extrapolate(&timed, timeout, slow, limit)));
            }
            Timing::Unusable => return Ok(ControlFlow::Break(None)),
        }
        retime_smallest(timer, &mut timed, timeout).map(ControlFlow::Continue)
    })?;
    let sentence = "your code is fast enough on other inputs of this size, so look at what is special about this one.";
    Ok(stopped.unwrap_or_else(|| Some(Growth { doubling: None, sentence: sentence.into() })))
}

/// A right search need not stop at the end, so this counts all that it could visit.
fn on_small_input(lesson: &Lesson, failed: &Instance) -> String {
    let graph = lesson.rules.graph(&failed.input);
    let noun = graph.state_kind.noun();
    let reachable = graph.count_reachable(MAX_SMALL_SCALE);
    let conclusion = if reachable.is_some_and(|count| count <= MAX_TINY_STATES) {
        "your code seems to have an endless loop".into()
    } else {
        format!("your code seems to have an endless loop, or to visit the same {noun}s many times")
    };
    match reachable {
        Some(count) => {
            format!("a search can reach only {} here, so {conclusion}.", plural(count, noun))
        }
        None => format!("this input has only {}, so {conclusion}.", plural(graph.states, noun)),
    }
}

/// A runtime warms up and a machine changes speed, so an early time cannot be compared with a late
/// one. This times the smallest input again after each larger one, and drops inputs that are too
/// fast to measure.
fn retime_smallest(timer: Timer, timed: &mut Timed, time: Duration) -> Result<()> {
    while let Some((instance, least)) = timed.front_mut() {
        if (SHORTEST_RELIABLE_TIME..time / RETIMING_DIVISOR).contains(least)
            && let Timing::Took(again) = timer(instance, time)?
        {
            *least = again.min(*least);
        }
        if *least >= SHORTEST_RELIABLE_TIME {
            break;
        }
        timed.pop_front();
    }
    Ok(())
}

/// The estimate is never below the limit, because the failed input is known to exceed it.
fn extrapolate(
    timed: &Timed,
    time: Duration,
    failed: &Instance,
    limit: Duration,
) -> Option<Growth> {
    let point = |(instance, time): &(Instance, Duration)| (instance.scale(), *time);
    let (first, last) = (point(timed.front()?), point(timed.back()?));
    let is_sure = first.1 < time / RETIMING_DIVISOR;
    let (power, scale) = (exponent(first, last)?, failed.scale());
    let time = last.1.mul_f64((scale as f64 / last.0 as f64).powf(power)).max(limit);
    let (noun, doubling) = (failed.noun(), power.exp2());
    let (scale, time) = (thousands(scale), text::time(time));
    let sentence = format!(
        "twice the {noun}s took {doubling:.1} times as long, so {scale} {noun}s would take about {time}."
    );
    Some(Growth { doubling: is_sure.then_some(doubling), sentence })
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::problem::ladder::WORD_LADDER;

    #[test]
    fn the_count_includes_what_a_search_with_no_early_exit_visits() {
        let unlisted_end = crate::model::input!("a", "z", vec!["b", "c"]);
        let sentence = on_small_input(
            WORD_LADDER.lesson.unwrap(),
            &Instance::new(&WORD_LADDER, unlisted_end).unwrap(),
        );
        assert!(sentence.starts_with("a search can reach only 3 words here"), "{sentence}");
    }

    /// `microseconds` is a solution's time for a list of this many words.
    fn growth_of(mut microseconds: impl FnMut(u64) -> u64) -> Option<Growth> {
        let input =
            WORD_LADDER.lesson.unwrap().rules.shapes()[0](&mut fastrand::Rng::with_seed(3), 1_280);
        let slow = Instance::new(&WORD_LADDER, input).unwrap();
        let measured = measure_with(&slow, Duration::from_secs(2), &mut |instance, timeout| {
            let time = Duration::from_micros(microseconds(instance.scale() as u64));
            Ok(if time > timeout { Timing::TimedOut } else { Timing::Took(time) })
        });
        measured.unwrap()
    }

    #[test]
    fn quadratic_growth_is_measured() {
        let growth = growth_of(|words| 2 * words * words).unwrap();
        assert!(
            growth.sentence.starts_with("twice the words took 4.0 times"),
            "{}",
            growth.sentence
        );
    }

    #[test]
    fn a_scan_is_seen_though_the_machine_speeds_up_while_it_is_timed() {
        let mut slowness = 8;
        let growth = growth_of(|words| {
            slowness = if words > 100 { 1 } else { slowness };
            slowness * 4 * words * words
        });
        assert_eq!(growth.unwrap().doubling.map(f64::round), Some(4.0));
    }

    #[test]
    fn one_case_is_called_special_only_if_others_of_its_size_are_fast() {
        assert!(growth_of(|words| words).unwrap().sentence.contains("fast enough on other inputs"));
        assert!(growth_of(|words| if words > 100 { u64::MAX } else { words }).is_none());
    }

    #[rstest]
    #[case::a_long_run(&[(40, 5), (80, 20), (160, 80), (320, 320)], true)]
    #[case::too_slow_from_the_start(&[(40, 100), (80, 400)], false)]
    fn growth_needs_room_to_be_believed(#[case] times: &[(usize, u64)], #[case] is_sure: bool) {
        let sized = |size| {
            let input = WORD_LADDER.lesson.unwrap().rules.shapes()[0](
                &mut fastrand::Rng::with_seed(3),
                size,
            );
            Instance::new(&WORD_LADDER, input).unwrap()
        };
        let timed = times.iter().map(|&(size, time)| (sized(size), Duration::from_millis(time)));
        let limit = Duration::from_secs(50);
        let growth =
            extrapolate(&timed.collect(), LONGEST_SHORT_TIMEOUT, &sized(640), limit).unwrap();
        assert_eq!(growth.doubling.map(f64::round), is_sure.then_some(4.0));
        assert!(growth.sentence.ends_with("about 50 s."), "{}", growth.sentence);
    }
}
