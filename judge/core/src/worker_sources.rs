//! The text of `worker/`, from which the command builds a worker for a person's Rust file.

/// The root of that crate comes first.
pub const WORKER: [(&str, &str); 8] = [
    ("mod.rs", include_str!("worker/mod.rs")),
    ("channel.rs", include_str!("worker/channel.rs")),
    ("clock.rs", include_str!("worker/clock.rs")),
    ("heap.rs", include_str!("worker/heap.rs")),
    ("method.rs", include_str!("worker/method.rs")),
    ("print.rs", include_str!("worker/print.rs")),
    ("trace.rs", include_str!("worker/trace.rs")),
    ("wire.rs", include_str!("worker/wire.rs")),
];
