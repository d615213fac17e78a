//! The bytes that pass between the judge and a worker, in any language.
//!
//! All numbers are little-endian. In a value, an integer takes 32 bits, and a string or a list is
//! its length in 32 bits followed by its bytes or items. A header's numbers take 64 bits.
//!
//! - A request: memory limit (0 for none), bytes of prints allowed, copies, length; the arguments.
//! - A reply: [`MARK`], [`Signal`], CPU nanoseconds, peak heap, length; the answer or a message.

use std::time::Duration;

use serde_json::Value;

use super::Limits;
use crate::model::value::items;
use crate::model::{Input, Shape};

/// Marks a reply, because the solution prints on the same pipe. UTF-8 text never contains the byte
/// 0xFF.
const MARK: &[u8; 8] = b"\xFF\xFEjudge\xFD";
const HEADER: usize = 40;
/// In bytes. Any answer that the oracle allows is smaller than this.
const LARGEST_PAYLOAD: usize = 96 << 20;

/// Workers send the position in this list.
const SIGNALS: [Signal; 8] = {
    use Signal::*;
    [Ready, Refused, Answer, Crash, OutOfMemory, OutOfStack, WrongType, Deadlock]
};

#[derive(Clone, Copy, PartialEq)]
pub enum Signal {
    Ready,
    /// In place of `Ready`: why the file does not load, or nothing if it has no such method.
    Refused,
    Answer,
    Crash,
    OutOfMemory,
    OutOfStack,
    WrongType,
    Deadlock,
    /// No worker sends this. The judge uses it for a payload that is too large to read.
    TooLarge,
}

pub struct Reply {
    pub signal: Signal,
    pub time: Duration,
    pub heap: usize,
    pub payload: Vec<u8>,
}

pub fn request(input: &Input, limits: Limits) -> Vec<u8> {
    let arguments = encode(input);
    let header = [limits.memory.unwrap_or(0), limits.prints, limits.copies, arguments.len()];
    [header.map(|number| (number as u64).to_le_bytes()).concat(), arguments].concat()
}

/// Removes from `bytes` what was printed before the next reply, and that reply if it is complete.
pub fn split(bytes: &mut Vec<u8>) -> (Vec<u8>, Option<Reply>) {
    let may_be_mark = |&at: &usize| {
        bytes[at] == MARK[0] && MARK.iter().zip(&bytes[at..]).all(|(mark, byte)| mark == byte)
    };
    let printed =
        bytes.drain(..(0..bytes.len()).find(may_be_mark).unwrap_or(bytes.len())).collect();
    (printed, take_reply(bytes))
}

fn take_reply(bytes: &mut Vec<u8>) -> Option<Reply> {
    let (header, _) = bytes.get(..HEADER)?.as_chunks();
    let [signal, nanos, heap, length] = [1, 2, 3, 4].map(|at| u64::from_le_bytes(header[at]));
    let (signal, length) = match (SIGNALS.get(signal as usize), length as usize) {
        (Some(&signal), length @ ..=LARGEST_PAYLOAD) => (signal, length),
        _ => (Signal::TooLarge, 0),
    };
    let payload = bytes.get(HEADER..HEADER + length)?.to_vec();
    bytes.drain(..HEADER + length);
    Some(Reply { signal, time: Duration::from_nanos(nanos), heap: heap as usize, payload })
}

pub fn encode(input: &Input) -> Vec<u8> {
    fn put(value: &Value, bytes: &mut Vec<u8>) {
        let text = value.as_str().unwrap_or_default();
        let number = value.as_i64().unwrap_or((text.len() + items(value).len()) as i64);
        bytes.extend_from_slice(&(number as i32).to_le_bytes());
        bytes.extend_from_slice(text.as_bytes());
        items(value).iter().for_each(|item| put(item, bytes));
    }
    let mut bytes = Vec::new();
    input.0.iter().for_each(|argument| put(argument, &mut bytes));
    bytes
}

pub fn decode(shape: Shape, bytes: &mut &[u8]) -> Option<Value> {
    let number = i32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?);
    match shape {
        Shape::Int => Some(number.into()),
        Shape::Text => Some(String::from_utf8_lossy(bytes.split_off(..number as usize)?).into()),
        Shape::List(item) => (0..number).map(|_| decode(*item, bytes)).collect(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn reply(signal: u64, length: u64, payload: &[u8]) -> Vec<u8> {
        [MARK, &[signal, 7, 0, length].map(u64::to_le_bytes).concat()[..], payload].concat()
    }

    #[test]
    fn a_reply_is_found_wherever_the_pipe_cuts_it() {
        let stream = [b"out\xFF\xFEju", &reply(2, 3, b"abc")[..]].concat();
        for cut in 0..stream.len() {
            let mut unread = stream[..cut].to_vec();
            let (early, none) = split(&mut unread);
            unread.extend(&stream[cut..]);
            let (late, reply) = split(&mut unread);
            assert!(none.is_none() && unread.is_empty());
            assert_eq!([early, late].concat(), b"out\xFF\xFEju");
            assert_eq!(reply.unwrap().payload, b"abc");
        }
    }

    #[test]
    fn a_huge_answer_is_refused_before_it_is_read() {
        let (_, reply) = split(&mut reply(2, 1 << 40, b""));
        assert!(reply.unwrap().signal == Signal::TooLarge);
    }

    #[test]
    fn a_value_comes_back_as_it_was_sent_or_not_at_all() {
        let (shape, value) = (Shape::List(&Shape::TEXTS), json!([["单", ""], []]));
        let bytes = encode(&Input(vec![value.clone()]));
        assert_eq!(decode(shape, &mut &bytes[..]), Some(value));
        assert_eq!(decode(shape, &mut &bytes[..bytes.len() - 1]), None);
    }
}
