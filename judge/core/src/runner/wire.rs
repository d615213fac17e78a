//! The bytes that pass between the judge and a worker, in any language.
//!
//! All numbers are little-endian. In a value, an integer takes 32 bits, and a string or a list is
//! its length in 32 bits followed by its bytes or items. A boolean or a character is an integer. A
//! long, a double and a header's numbers take 64 bits. A JavaScript number, and a value with no type,
//! are a string of JSON. `nodes/` describes nodes.
//!
//! - A request: memory limit (0 for none), bytes of prints allowed, copies, length; the arguments.
//! - A reply: [`MARK`], [`Signal`], CPU nanoseconds, peak heap, length; the answer or a message.
//!
//! `exchange.rs` describes the calls on a class.

use std::time::Duration;

use serde_json::Value;

use super::Limits;
use super::nodes::{self, Given};
use crate::model::Shape;
use crate::model::value::items;
use crate::problem::{Parameter, Role};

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

pub fn request(arguments: &[u8], limits: Limits) -> Vec<u8> {
    let header = [limits.memory.unwrap_or(0), limits.prints, limits.copies, arguments.len()];
    [header.map(|number| (number as u64).to_le_bytes()).as_flattened(), arguments].concat()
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

pub fn encode(parameters: &[Parameter], arguments: &[Value]) -> Vec<u8> {
    let (mut given, mut bytes) = (Given::default(), Vec::new());
    let mut values = parameters.iter().zip(arguments).peekable();
    while let Some((parameter, value)) = values.next() {
        let Some(nodes) = parameter.shape.nodes() else {
            put(parameter.shape, value, &mut given, &mut bytes);
            continue;
        };
        let row = given.add(nodes, value);
        if let Some((_, position)) = values.next_if(|(next, _)| next.role == Role::Cycle)
            && let Some((first, index)) = row.zip(position.as_u64())
        {
            given.close_cycle(nodes, first + index as usize);
        }
        if parameter.role == Role::Argument {
            put_table(&given.take_table(nodes, row), &mut bytes);
        }
    }
    bytes
}

fn put_table(table: &[i32], bytes: &mut Vec<u8>) {
    bytes.extend([table.len() as i32].iter().chain(table).flat_map(|number| number.to_le_bytes()));
}

fn put(shape: Shape, value: &Value, given: &mut Given, bytes: &mut Vec<u8>) {
    let put_int = |number: i64, bytes: &mut Vec<u8>| bytes.extend((number as i32).to_le_bytes());
    let text = value.as_str().unwrap_or_default();
    match shape {
        Shape::Int => put_int(value.as_i64().unwrap_or_default(), bytes),
        Shape::Long => bytes.extend(value.as_i64().unwrap_or_default().to_le_bytes()),
        Shape::Double => bytes.extend(value.as_f64().unwrap_or_default().to_le_bytes()),
        Shape::Bool => put_int((*value == true).into(), bytes),
        Shape::Char => put_int(text.bytes().next().unwrap_or_default().into(), bytes),
        Shape::Text => {
            put_int(text.len() as i64, bytes);
            bytes.extend(text.as_bytes());
        }
        Shape::Number | Shape::Json => put(Shape::Text, &value.to_string().into(), given, bytes),
        Shape::List(item) => {
            put_int(items(value).len() as i64, bytes);
            items(value).iter().for_each(|own| put(*item, own, given, bytes));
        }
        Shape::Tree | Shape::Linked | Shape::Node(_) => {
            if let Some(nodes) = shape.nodes() {
                let row = given.add(nodes, value);
                put_table(&given.take_table(nodes, row), bytes);
            }
        }
    }
}

#[derive(PartialEq, Debug)]
pub enum NoValue {
    /// The bytes are not those of such a value.
    Garbled,
    /// The solution's answer cannot be right, for this reason.
    Wrong(String),
}

pub fn decode(shape: Shape, bytes: &mut &[u8]) -> Result<Value, NoValue> {
    Ok(match shape {
        Shape::Int => take_int(bytes)?.into(),
        Shape::Long => i64::from_le_bytes(take(bytes)?).into(),
        Shape::Double => match f64::from_le_bytes(take(bytes)?) {
            number if number.is_finite() => number.into(),
            other => return Err(NoValue::Wrong(format!("your answer has {other} for a number"))),
        },
        Shape::Bool => (take_int(bytes)? != 0).into(),
        Shape::Char => {
            let letter = char::from_u32(take_int(bytes)? as u32);
            letter.unwrap_or(char::REPLACEMENT_CHARACTER).to_string().into()
        }
        Shape::Text => String::from_utf8_lossy(take_text(bytes)?).into(),
        Shape::Number | Shape::Json => serde_json::from_slice(take_text(bytes)?)
            .map_err(|error| NoValue::Wrong(format!("your answer is not JSON: {error}")))?,
        Shape::List(item) => {
            (0..take_int(bytes)?).map(|_| decode(*item, bytes)).collect::<Result<_, _>>()?
        }
        Shape::Tree | Shape::Linked | Shape::Node(_) => {
            let table =
                (0..take_int(bytes)?).map(|_| take_int(bytes)).collect::<Result<Vec<_>, _>>()?;
            nodes::from_table(shape.nodes().ok_or(NoValue::Garbled)?, &table)
                .map_err(NoValue::Wrong)?
        }
    })
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], NoValue> {
    bytes.split_off(..N).and_then(|own| own.try_into().ok()).ok_or(NoValue::Garbled)
}

fn take_int(bytes: &mut &[u8]) -> Result<i32, NoValue> {
    take(bytes).map(i32::from_le_bytes)
}

fn take_text<'a>(bytes: &mut &'a [u8]) -> Result<&'a [u8], NoValue> {
    let length = take_int(bytes)?;
    bytes.split_off(..length as usize).ok_or(NoValue::Garbled)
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
        let bytes = encode(&[Parameter::new(&["words"], shape)], std::slice::from_ref(&value));
        assert_eq!(decode(shape, &mut &bytes[..]), Ok(value));
        assert_eq!(decode(shape, &mut &bytes[..bytes.len() - 1]), Err(NoValue::Garbled));
    }
}
