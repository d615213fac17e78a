//! Times and sizes, to about two figures.

use std::time::Duration;

pub fn time(time: Duration) -> String {
    scaled(time.as_nanos() as f64, 1000.0, ["ns", "µs", "ms", "s"])
}

pub fn bytes(bytes: usize) -> String {
    scaled(bytes as f64, 1024.0, ["B", "KiB", "MiB", "GiB"])
}

fn scaled(amount: f64, step: f64, units: [&str; 4]) -> String {
    let power = (amount.max(1.0).log(step) as usize).min(3);
    let amount = amount / step.powi(power as i32);
    format!("{amount:.*} {}", usize::from(power > 0 && amount < 10.0), units[power])
}
