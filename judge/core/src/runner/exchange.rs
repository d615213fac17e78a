//! The requests that one input needs, and the answer that their replies give.
//!
//! Each call on a class is a request of its own, which begins with the position of its method. The
//! worker keeps the object between requests, and knows nothing of a series.
//!
//! If an input has more values than the signature has parameters, the constructor gets the rest. That is
//! how `locate` chooses a variant.

use std::time::Duration;

use serde_json::{Value, json};

use super::wire::{self, NoValue, Reply, Signal};
use super::{FailedCall, Limits};
use crate::model::value::{items, quote};
use crate::model::{Input, Nodes, Shape};
use crate::problem::{Form, Parameter, Role, Signature};
use crate::text::plural;

/// Each of the first calls waits for the one before it, so that the worker can be used again after a
/// crash. The others are sent together, which is much quicker.
const CALLS_SENT_SINGLY: usize = 200;
/// The CPU time that a worker may need to read one request and to send its reply.
const TIME_PER_REQUEST: Duration = Duration::from_micros(100);

/// The positions of the two methods of a round trip.
const ENCODER: usize = 1;
const DECODER: usize = 2;

/// The part of a signature that decides the bytes.
pub struct Interface {
    parameters: Vec<Parameter>,
    answer: Shape,
    is_in_place: bool,
    /// The shape in which the first argument is sent back, if the call must not change it.
    original: Option<Shape>,
    form: Form,
}

impl Interface {
    pub fn of(signature: &Signature) -> Interface {
        let Signature { parameters, answer, is_in_place, form, .. } = *signature;
        let copied = answer.nodes().filter(|_| signature.must_keep_original());
        let original = copied.map(|nodes| Nodes { must_be_new: false, ..nodes }.shape());
        Interface { parameters: parameters.into(), answer, is_in_place, original, form }
    }

    /// A method that changes a list in place may get only one node of it. These are the values before
    /// that node, which it cannot reach.
    fn unreached(&self, input: &Input) -> Vec<Value> {
        match &self.parameters[..] {
            [Parameter { role: Role::Whole, .. }, ..] if self.is_in_place => {
                items(&input.0[0]).iter().take_while(|&own| *own != input.0[1]).cloned().collect()
            }
            _ => Vec::new(),
        }
    }

    /// Gives the values of an input the types of this signature.
    pub fn conform(&self, input: &mut Input) -> anyhow::Result<()> {
        for (parameter, value) in self.parameters.iter().zip(&mut input.0) {
            parameter.shape.conform(value, &"an argument")?;
        }
        if let Form::Series(class) = self.form { class.conform(input) } else { Ok(()) }
    }

    /// The request for an input, if it needs only one.
    pub(super) fn only_request(&self, input: &Input, limits: Limits) -> Option<Vec<u8>> {
        let arguments = || wire::encode(&self.parameters, &input.0);
        matches!(self.form, Form::OneCall | Form::Prefix(_))
            .then(|| wire::request(&arguments(), limits))
    }
}

struct Planned {
    /// `None` stands for the answer of an earlier call, which was text.
    arguments: Option<Vec<u8>>,
    position: Option<usize>,
    result: Option<Shape>,
}

pub(super) struct Exchange {
    form: Form,
    limits: Limits,
    plan: Vec<Planned>,
    sent: usize,
    results: Vec<Value>,
    /// It is passed on as it is, because a string of C++ or Go may hold any bytes.
    encoded_text: Vec<u8>,
    unreached: Vec<Value>,
    /// The first argument, if it is sent back after a copy of it, and must not have changed.
    original: Option<(Shape, Value)>,
    fault: Option<NoValue>,
    /// Of all the calls so far.
    pub time: Duration,
    pub heap: usize,
}

impl Exchange {
    pub fn new(interface: &Interface, input: &Input, limits: Limits) -> Exchange {
        let call = |position, arguments, result| Planned { arguments, position, result };
        let whole_input = || Some(wire::encode(&interface.parameters, &input.0));
        let rest = input.0.get(interface.parameters.len()..).unwrap_or_default();
        let plan = match interface.form {
            Form::OneCall => vec![call(None, whole_input(), Some(interface.answer))],
            Form::Prefix(_) => vec![call(None, whole_input(), Some(interface.parameters[0].shape))],
            Form::Series(class) => Vec::from_iter(class.steps(input).map(|step| {
                let arguments = match step.position {
                    0 => wire::encode(step.method.parameters, &[step.arguments, rest].concat()),
                    _ => wire::encode(step.method.parameters, step.arguments),
                };
                call(Some(step.position), Some(arguments), step.method.result)
            })),
            Form::RoundTrip(class) => {
                let new_object =
                    || call(Some(0), Some(wire::encode(class.constructor.parameters, rest)), None);
                let mut plan = vec![new_object(), call(Some(ENCODER), whole_input(), None)];
                // LeetCode decodes a tree with a second object, and anything else with the same one.
                plan.extend(interface.answer.has_nodes().then(new_object));
                plan.push(call(Some(DECODER), None, Some(interface.answer)));
                plan
            }
        };
        Exchange {
            form: interface.form,
            limits,
            plan,
            sent: 0,
            results: Vec::new(),
            encoded_text: Vec::new(),
            unreached: interface.unreached(input),
            original: interface.original.map(|shape| (shape, input.0[0].clone())),
            fault: None,
            time: Duration::ZERO,
            heap: 0,
        }
    }

    /// The limits for the worker's process, whose time includes that of the requests.
    pub fn limits_of_worker(&self) -> Limits {
        let later_requests = self.plan.len().saturating_sub(1) as u32;
        Limits { time: self.limits.time + TIME_PER_REQUEST * later_requests, ..self.limits }
    }

    /// What to send now. It is empty if everything has been sent.
    pub fn next_requests(&mut self) -> Vec<u8> {
        let (end, limits) = match self.sent < CALLS_SENT_SINGLY {
            true => (self.sent + 1, self.limits),
            // A worker counts the prints of each request from zero.
            false if self.limits.max_steps.is_none() => {
                (self.plan.len(), Limits { prints: 0, ..self.limits })
            }
            false => (self.plan.len(), self.limits),
        };
        let requests = self.plan[std::mem::replace(&mut self.sent, end)..end].iter().map(|call| {
            let position = call.position.map(|position| (position as i32).to_le_bytes());
            let arguments = call.arguments.as_ref().unwrap_or(&self.encoded_text);
            wire::request(&[position.as_slice().as_flattened(), arguments].concat(), limits)
        });
        Vec::from_iter(requests).concat()
    }

    /// Takes the reply to the next call, and returns whether another one is to come.
    pub fn accept(&mut self, reply: &Reply) -> bool {
        self.time += reply.time;
        self.heap = self.heap.max(reply.heap);
        if reply.signal != Signal::Answer || self.time > self.limits.time {
            return false;
        }
        let Planned { position, result: shape, .. } = self.plan[self.results.len()];
        if matches!((self.form, position), (Form::RoundTrip(_), Some(ENCODER))) {
            self.encoded_text.clone_from(&reply.payload);
        }
        match shape.map_or(Ok(Value::Null), |shape| self.decode(shape, &reply.payload)) {
            Ok(result) => self.results.push(result),
            Err(fault) => self.fault = Some(fault),
        }
        self.fault.is_none() && self.results.len() < self.plan.len()
    }

    fn decode(&self, shape: Shape, mut bytes: &[u8]) -> Result<Value, NoValue> {
        let Form::Prefix(count) = self.form else {
            let mut value = wire::decode(shape, &mut bytes)?;
            if let Value::Array(list) = &mut value {
                list.splice(..0, self.unreached.iter().cloned());
            }
            // If the copy is wrong too, that is the fault to report.
            if let Some((shape, original)) = &self.original
                && value == *original
                && !wire::decode(*shape, &mut bytes).is_ok_and(|after| after == *original)
            {
                let reason = "your copy is right, but the original list has changed. Restore it before you return";
                return Err(NoValue::Wrong(reason.into()));
            }
            return Ok(value);
        };
        let (count, list) = (wire::decode(count, &mut bytes)?, wire::decode(shape, &mut bytes)?);
        match count.as_u64().and_then(|count| items(&list).get(..count as usize)) {
            Some(prefix) => Ok(json!([count, prefix])),
            None => {
                let length = plural(items(&list).len(), "item");
                Err(NoValue::Wrong(format!(
                    "it returned {}, and the list has {length}",
                    quote(&count)
                )))
            }
        }
    }

    /// Whether the worker still has requests after the one that it has answered last.
    pub fn has_sent_too_much(&self) -> bool {
        self.sent > self.results.len() + 1
    }

    pub fn take_answer(&mut self) -> Result<Value, NoValue> {
        match (self.fault.take(), self.form) {
            (Some(fault), _) => Err(fault),
            (None, Form::Series(_)) => Ok(std::mem::take(&mut self.results).into()),
            (None, _) => self.results.pop().ok_or(NoValue::Garbled),
        }
    }

    /// For an exchange that gave no answer.
    pub fn failed_call(self) -> Option<FailedCall> {
        let number = self.plan.len().min(self.results.len() + 1);
        let failed = FailedCall { number, earlier_results: self.results };
        matches!(self.form, Form::Series(_)).then_some(failed)
    }
}
