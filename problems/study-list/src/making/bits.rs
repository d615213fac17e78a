//! Numbers whose bits or digits matter.

use fastrand::Rng;

/// A positive 32-bit integer. Each count of bits is equally likely.
pub fn number_of_any_width(rng: &mut Rng) -> i64 {
    let highest_bit = 1 << rng.u32(..31);
    rng.i64(highest_bit..2 * highest_bit)
}
