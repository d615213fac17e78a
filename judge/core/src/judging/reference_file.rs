//! A person's own solution, used as the reference for another one.
//!
//! It may be a brute force, and it may raise an error to refuse an input that the statement rules
//! out. So an input that it does not answer is only dropped.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use serde_json::Value;

use super::Submission;
use crate::case::Case;
use crate::model::value::{items, quote};
use crate::model::{Behaviour, Input};
use crate::problem::{Check, Class, Form, Patience, Reference, Signature, Solved};
use crate::runner::FailedCall;
use crate::text::{clip, plural, thousands};

/// The CPU time for an input that the judge has made.
const BRIEF_TIME: Duration = Duration::from_millis(100);
const TIME_FOR_AN_EXAMPLE: Duration = Duration::from_secs(1);
/// An input is not even offered if it is at least as hard as this many that took too long. One of
/// them proves little, because a reference may never end on an input that breaks a promise.
const TIMEOUTS_THAT_RULE_OUT: usize = 2;
/// The person is warned if the reference answers fewer than one input in this many.
const FEW_IS_ONE_IN: usize = 20;

pub struct ReferenceFile {
    name: String,
    /// That of the file that is judged.
    signature: Signature<'static>,
    has_other_answers: bool,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    building: Option<JoinHandle<Result<Submission>>>,
    submission: Option<Submission>,
    /// Why it cannot be used at all.
    fault: Option<String>,
    too_slow: Vec<Effort>,
    answered: usize,
    dropped: usize,
    last_reason: String,
}

/// What makes an input hard for a brute force.
#[derive(Clone, Copy)]
struct Effort {
    size: usize,
    largest_number: f64,
}

impl ReferenceFile {
    /// It is built and tried on the examples in the background, beside the file that is judged.
    pub fn start(
        name: &str,
        signature: Signature<'static>,
        has_other_answers: bool,
        examples: Vec<Case>,
        build: impl FnOnce() -> Result<Submission> + Send + 'static,
    ) -> ReferenceFile {
        let building = thread::spawn(move || {
            let mut submission = build()?;
            try_examples(&mut submission, examples)?;
            Ok(submission)
        });
        let state = Mutex::new(State { building: Some(building), ..State::default() });
        ReferenceFile { name: name.into(), signature, has_other_answers, state }
    }

    /// Waits for the build. It fails if the reference does not compile, or fails an example.
    pub fn ensure_usable(&self) -> Result<()> {
        self.state().fault.clone().map_or(Ok(()), |fault| Err(anyhow!(fault)))
    }

    /// Ends its worker. It answers nothing after this.
    pub fn close(&self) {
        self.state().submission = None;
    }

    /// Says so, if it has answered nearly none of the inputs that the judge made.
    pub fn complaint(&self) -> Option<String> {
        let State { answered, dropped, last_reason, .. } = &*self.state();
        let share =
            if *answered == 0 { "none".into() } else { format!("only {}", thousands(*answered)) };
        (answered * FEW_IS_ONE_IN < answered + dropped).then(|| {
            let inputs = plural(answered + dropped, "generated input");
            format!(
                "the reference {} answered {share} of {inputs}. The last reason: {last_reason}",
                self.name
            )
        })
    }

    /// The answer in the types of the judged file. A statement often promises that it fits them.
    fn conformed(&self, input: &Input, mut answer: Value) -> Result<Value> {
        self.signature.answer.conform(&mut answer, &"its answer")?;
        if let Form::Series(class) = self.signature.form {
            for step in class.steps(input).filter(|step| step.method.result.is_none()) {
                answer[step.number - 1] = Value::Null;
            }
            class.conform_results(input, &mut answer)?;
        }
        Ok(answer)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(building) = state.building.take() {
            match building.join().expect("building does not panic") {
                Ok(submission) => state.submission = Some(submission),
                Err(error) => state.fault = Some(format!("{error:#}")),
            }
        }
        state
    }
}

impl Reference for ReferenceFile {
    fn solve(&self, input: &Input, patience: Patience) -> Result<Solved> {
        self.ensure_usable()?;
        let mut state = self.state();
        let mut asked = input.clone();
        let answer = state.ask(&mut asked, patience).and_then(|own| self.conformed(&asked, own));
        match (&answer, patience) {
            (_, Patience::Full) => {}
            (Ok(_), Patience::Brief) => state.answered += 1,
            (Err(reason), Patience::Brief) => {
                state.dropped += 1;
                state.last_reason = clip(&reason.to_string(), 200);
            }
        }
        let answer = answer
            .map_err(|reason| anyhow!("the reference {} gives no answer: {reason}", self.name))?;
        let shortened = (asked != *input).then_some(asked);
        Ok(Solved { shortened, answer, has_other_answers: self.has_other_answers, reached: None })
    }

    fn file(&self) -> Option<&str> {
        Some(&self.name)
    }

    fn time_spent(&self) -> Duration {
        self.state().submission.as_ref().map_or(Duration::ZERO, |own| own.runner.time_spent())
    }
}

impl State {
    /// In a series that the judge has made, a call that fails is taken out of `input`.
    fn ask(&mut self, input: &mut Input, patience: Patience) -> Result<Value> {
        let submission = self.submission.as_mut().context("it has been closed")?;
        let effort = Effort::of(input);
        let easier_ones = self.too_slow.iter().filter(|other| other.is_at_most(effort)).count();
        let time = match patience {
            Patience::Full => submission.limits.time,
            Patience::Brief if easier_ones >= TIMEOUTS_THAT_RULE_OUT => bail!("it is too slow"),
            Patience::Brief => BRIEF_TIME + submission.budget.warm_up,
        };
        let mut call = submission.unchecked_call(input, time)?;
        while let Some(FailedCall { number: number @ 2.., .. }) = call.failed_call
            && patience == Patience::Brief
            && !call.behaviour.exceeds_limit()
        {
            *input = Class::without_calls(input, number - 1..number);
            if items(&input.0[0]).len() == 1 {
                break;
            }
            call = submission.unchecked_call(input, time)?;
        }
        match call.behaviour {
            Behaviour::Answers(Value::Null) => bail!("it returned nothing"),
            Behaviour::Answers(answer) => Ok(answer),
            Behaviour::Crashes(reason) | Behaviour::AnswersWrongType(reason) => bail!(reason),
            _ => {
                self.too_slow.push(effort);
                bail!("it is too slow, or needs too much memory")
            }
        }
    }
}

impl Effort {
    fn of(input: &Input) -> Effort {
        fn largest(value: &Value) -> f64 {
            let own = value.as_f64().unwrap_or_default().abs();
            items(value).iter().map(largest).fold(own, f64::max)
        }
        Effort {
            size: input.size(),
            largest_number: input.0.iter().map(largest).fold(0.0, f64::max),
        }
    }

    fn is_at_most(self, other: Effort) -> bool {
        self.size <= other.size && self.largest_number <= other.largest_number
    }
}

/// A brute force may be too slow for a larger example, but it has to finish the smallest.
fn try_examples(reference: &mut Submission, mut examples: Vec<Case>) -> Result<()> {
    let name = reference.name.clone();
    examples.retain(|example| !example.instance.expected.is_null());
    examples.sort_by(|one, other| {
        let [one, other] = [one, other].map(|own| Effort::of(&own.instance.input));
        one.size.cmp(&other.size).then(one.largest_number.total_cmp(&other.largest_number))
    });
    let time = TIME_FOR_AN_EXAMPLE + reference.budget.warm_up;
    for (at, example) in examples.iter().enumerate() {
        let instance = &example.instance;
        let fault = match reference.unchecked_call(&instance.input, time)?.behaviour {
            Behaviour::Answers(answer) => match instance.check(&answer) {
                Check::Wrong(_) => format!(
                    "it answers {}, but must answer {}",
                    quote(&answer),
                    quote(&instance.expected)
                ),
                Check::Right { .. } | Check::CannotTell(_) => continue,
            },
            Behaviour::Crashes(reason) | Behaviour::AnswersWrongType(reason) => reason,
            _ if at > 0 => break,
            _ => format!("it did not finish in {time:?}, or needed too much memory"),
        };
        bail!("the reference {name} fails {}: {fault}. Fix the reference first", example.name);
    }
    Ok(())
}
