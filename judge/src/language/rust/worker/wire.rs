//! The bytes that pass between the judge and a worker.

use std::io::{self, Read, Write};
use std::time::Duration;

/// Sets a reply apart from what the solution prints on the same pipe. No text holds a 0xFF byte.
pub const REPLY_MARK: &[u8; 8] = b"\xFF\xFEjudge\xFD";

pub trait Wire: Sized {
    fn put(&self, bytes: &mut Vec<u8>);
    fn take(bytes: &mut &[u8]) -> Option<Self>;
}

impl Wire for i32 {
    fn put(&self, bytes: &mut Vec<u8>) {
        bytes.extend_from_slice(&self.to_le_bytes());
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        Some(i32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?))
    }
}

impl Wire for String {
    fn put(&self, bytes: &mut Vec<u8>) {
        put_length(self.len(), bytes);
        bytes.extend_from_slice(self.as_bytes());
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        let length = take_length(bytes)?;
        Some(String::from_utf8_lossy(bytes.split_off(..length)?).into_owned())
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn put(&self, bytes: &mut Vec<u8>) {
        put_length(self.len(), bytes);
        self.iter().for_each(|item| item.put(bytes));
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        let length = take_length(bytes)?;
        let mut items = Vec::with_capacity(length);
        for _ in 0..length {
            items.push(T::take(bytes)?);
        }
        Some(items)
    }
}

pub fn put_length(length: usize, bytes: &mut Vec<u8>) {
    (length as i32).put(bytes);
}

pub fn take_length(bytes: &mut &[u8]) -> Option<usize> {
    usize::try_from(i32::take(bytes)?).ok().filter(|&length| length <= bytes.len())
}

/// Inputs to answer in turn. Sending many at once saves a round trip for each.
pub struct Request {
    pub time_limit: Duration,
    /// `None` turns the counting off, for exact timing.
    pub heap_limit: Option<usize>,
    /// A call too quick to time alone is made this many times.
    pub copies: u32,
    pub inputs: Vec<Vec<u8>>,
}

impl Request {
    pub fn write(&self, mut pipe: impl Write) -> io::Result<()> {
        let heap_limit = self.heap_limit.unwrap_or(0) as u64;
        let header =
            [nanos(self.time_limit), heap_limit, self.copies.into(), self.inputs.len() as u64];
        let mut bytes = header.map(u64::to_le_bytes).concat();
        for input in &self.inputs {
            bytes.extend_from_slice(&(input.len() as u64).to_le_bytes());
            bytes.extend_from_slice(input);
        }
        pipe.write_all(&bytes)
    }

    pub fn read(pipe: &mut impl Read) -> Option<Request> {
        Some(Request {
            time_limit: Duration::from_nanos(read_number(pipe)?),
            heap_limit: Some(read_number(pipe)? as usize).filter(|&bytes| bytes > 0),
            copies: read_number(pipe)? as u32,
            inputs: (0..read_number(pipe)?)
                .map(|_| read_block(pipe, u64::MAX))
                .collect::<Option<_>>()?,
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Signal {
    Ready,
    Answer,
    Panic,
    OutOfTime,
    OutOfMemory,
}

pub struct Reply {
    pub signal: Signal,
    pub time: Duration,
    pub heap: usize,
    /// The encoded answer, or the panic's message.
    pub payload: Vec<u8>,
}

impl Reply {
    pub fn bare(signal: Signal) -> Reply {
        Reply { signal, time: Duration::ZERO, heap: 0, payload: Vec::new() }
    }

    /// Does not allocate, since the allocator itself replies when the heap is spent.
    pub fn write(&self, mut pipe: impl Write) -> io::Result<()> {
        let mark = u64::from_le_bytes(*REPLY_MARK);
        let header = [
            mark,
            self.signal as u64,
            nanos(self.time),
            self.heap as u64,
            self.payload.len() as u64,
        ];
        let header = header.map(u64::to_le_bytes);
        let mut parts = [io::IoSlice::new(header.as_flattened()), io::IoSlice::new(&self.payload)];
        let mut parts = parts.as_mut_slice();
        while !parts.is_empty() {
            let written = pipe.write_vectored(parts)?;
            io::IoSlice::advance_slices(&mut parts, written);
        }
        Ok(())
    }

    /// Reads what follows the mark. A payload is cut off after `most` bytes.
    pub fn read(pipe: &mut impl Read, most: u64) -> Option<Reply> {
        let signals =
            [Signal::Ready, Signal::Answer, Signal::Panic, Signal::OutOfTime, Signal::OutOfMemory];
        Some(Reply {
            signal: *signals.get(read_number(pipe)? as usize)?,
            time: Duration::from_nanos(read_number(pipe)?),
            heap: read_number(pipe)? as usize,
            payload: read_block(pipe, most)?,
        })
    }
}

fn nanos(time: Duration) -> u64 {
    time.as_nanos().try_into().unwrap_or(u64::MAX)
}

fn read_number(pipe: &mut impl Read) -> Option<u64> {
    let mut bytes = [0; 8];
    pipe.read_exact(&mut bytes).ok()?;
    Some(u64::from_le_bytes(bytes))
}

fn read_block(pipe: &mut impl Read, most: u64) -> Option<Vec<u8>> {
    let mut block = vec![0; read_number(pipe)?.min(most) as usize];
    pipe.read_exact(&mut block).ok()?;
    Some(block)
}
