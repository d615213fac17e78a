//! Rust, as LeetCode accepts it. Its worker is in `worker/`.

mod build;
mod call;
mod crates;
mod diagnostics;
mod file_shape;
mod grammar;
mod signature;
mod system_access;
mod tracer;
mod types;
mod variants;

use std::time::Duration;

use judge_core::judging::LARGE_INPUT_TIME;
use judge_core::runner::Limits;

use super::Language;
use super::template::{attempt, declaration};
use crate::toolchain::versions::Toolchain;
use signature::type_name;
pub(super) use signature::with_own_types;

pub static RUST: Language = Language {
    name: "rust",
    title: "Rust",
    aliases: &[],
    extensions: &["rs"],
    time_limit: Limits::DEFAULT.time,
    warm_up: Duration::ZERO,
    large_input_time: LARGE_INPUT_TIME,
    comment: "//",
    checks: "types and indices",
    type_name,
    types: &types::TYPES,
    declaration: |signature| declaration(&RUST, &with_own_types(signature)),
    template: |signature| attempt(&RUST, &with_own_types(signature)),
    style: &signature::STYLE,
    grammar: &grammar::GRAMMAR,
    system_access: &system_access::SYSTEM_ACCESS,
    toolchain: Toolchain {
        programs: &["rustc"],
        variable: "RUSTC",
        inside: None,
        identify: &["-vV"],
        oldest: (1, 88),
        features: &[crates::OLD_RAND],
        libraries: &[],
        advice: "Rust 1.88 or later from https://rustup.rs",
    },
    tracer: &tracer::TRACER,
    variants: &variants::VARIANTS,
    build: build::build,
};
