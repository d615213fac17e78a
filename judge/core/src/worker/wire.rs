//! The worker's side of the wire format, which `runner/wire.rs` describes.

use std::io::{self, Read, Write};
use std::time::Duration;

const REPLY_MARK: &[u8; 8] = b"\xFF\xFEjudge\xFD";

pub trait Wire: Sized {
    fn put(&self, bytes: &mut Vec<u8>);
    fn take(bytes: &mut &[u8]) -> Option<Self>;
}

macro_rules! wire_for_number {
    ($($Number:ty),+) => {$(
        impl Wire for $Number {
            fn put(&self, bytes: &mut Vec<u8>) {
                bytes.extend_from_slice(&self.to_le_bytes());
            }

            fn take(bytes: &mut &[u8]) -> Option<Self> {
                Some(Self::from_le_bytes(bytes.split_off(..size_of::<Self>())?.try_into().ok()?))
            }
        }
    )+};
}

wire_for_number!(i32, i64, f64);

impl Wire for bool {
    fn put(&self, bytes: &mut Vec<u8>) {
        i32::from(*self).put(bytes);
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        Some(i32::take(bytes)? != 0)
    }
}

impl Wire for char {
    fn put(&self, bytes: &mut Vec<u8>) {
        (*self as i32).put(bytes);
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        char::from_u32(i32::take(bytes)? as u32)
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

/// A whole request or answer, for a class or for an answer in two parts.
#[derive(Default)]
pub struct Encoded {
    bytes: Vec<u8>,
    taken: usize,
}

impl Encoded {
    pub fn with(mut self, value: impl Wire) -> Encoded {
        value.put(&mut self.bytes);
        self
    }

    pub fn next_value<T: Wire>(&mut self) -> T {
        let mut rest = &self.bytes[self.taken..];
        let value = T::take(&mut rest).expect("the judge sends every argument");
        self.taken = self.bytes.len() - rest.len();
        value
    }
}

impl Wire for Encoded {
    fn put(&self, bytes: &mut Vec<u8>) {
        bytes.extend_from_slice(&self.bytes);
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        Some(Encoded { bytes: std::mem::take(bytes).into(), taken: 0 })
    }
}

fn put_length(length: usize, bytes: &mut Vec<u8>) {
    (length as i32).put(bytes);
}

fn take_length(bytes: &mut &[u8]) -> Option<usize> {
    usize::try_from(i32::take(bytes)?).ok().filter(|&length| length <= bytes.len())
}

pub struct Request {
    pub heap_limit: Option<usize>,
    #[cfg_attr(not(standalone), allow(dead_code, reason = "a linked solution has std's macros"))]
    pub prints: usize,
    pub copies: u32,
    pub input: Vec<u8>,
}

impl Request {
    pub fn read(pipe: &mut impl Read) -> Option<Request> {
        let mut header = [[0; 8]; 4];
        pipe.read_exact(header.as_flattened_mut()).ok()?;
        let [heap_limit, prints, copies, length] =
            header.map(|bytes| u64::from_le_bytes(bytes) as usize);
        let mut input = vec![0; length];
        pipe.read_exact(&mut input).ok()?;
        let heap_limit = Some(heap_limit).filter(|&bytes| bytes > 0);
        Some(Request { heap_limit, prints, copies: copies as u32, input })
    }
}

#[derive(Clone, Copy)]
pub enum Signal {
    Ready = 0,
    Answer = 2,
    Crash = 3,
    OutOfMemory = 4,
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

    /// This does not allocate, because the allocator itself calls it when the memory limit is
    /// reached.
    pub fn write(&self, mut pipe: impl Write) -> io::Result<()> {
        let mark = u64::from_le_bytes(*REPLY_MARK);
        let header = [
            mark,
            self.signal as u64,
            self.time.as_nanos() as u64,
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
}
