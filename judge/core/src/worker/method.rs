//! One way to call a solution's method, whatever its signature.

use super::wire::Wire;

/// Runs and times the calls that it is given. Decoding and encoding happen outside it, and are not
/// timed.
type Measure<'a> = &'a mut dyn FnMut(&mut dyn FnMut());

pub trait Method: Sync {
    /// Calls the method on `copies` copies of the encoded input, and encodes the last answer, if
    /// any.
    fn call(&self, input: &[u8], copies: u32, measure: Measure) -> Vec<u8>;
}

macro_rules! method_of {
    ($($argument:ident: $Type:ident),+) => {
        impl<$($Type: Wire,)+ Answer: Wire> Method for fn($($Type),+) -> Answer {
            fn call(&self, input: &[u8], copies: u32, measure: Measure) -> Vec<u8> {
                let decode = |mut bytes| Some(($($Type::take(&mut bytes)?,)+));
                let mut inputs: Vec<_> = (0..copies).filter_map(|_| decode(input)).collect();
                let mut answers = Vec::with_capacity(inputs.len());
                measure(&mut || {
                    while let Some(($($argument,)+)) = inputs.pop() {
                        answers.push(self($($argument),+));
                    }
                });
                let mut bytes = Vec::new();
                answers.last().inspect(|answer| answer.put(&mut bytes));
                bytes
            }
        }
    };
}

method_of!(a: A);
method_of!(a: A, b: B);
method_of!(a: A, b: B, c: C);
method_of!(a: A, b: B, c: C, d: D);
method_of!(a: A, b: B, c: C, d: D, e: E);
method_of!(a: A, b: B, c: C, d: D, e: E, f: F);
method_of!(a: A, b: B, c: C, d: D, e: E, f: F, g: G);
method_of!(a: A, b: B, c: C, d: D, e: E, f: F, g: G, h: H);
// `locate` adds two parameters to those of a file.
method_of!(a: A, b: B, c: C, d: D, e: E, f: F, g: G, h: H, i: I);
method_of!(a: A, b: B, c: C, d: D, e: E, f: F, g: G, h: H, i: I, j: J);
