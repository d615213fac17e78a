//! The languages, and what each supplies.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use super::job::{Built, Job};
use super::rust::RUST;
use super::tools::{Toolchain, Tools};
use super::{cpp, go, java, python};
use crate::model::Shape;
use crate::problem::Problem;

pub static LANGUAGES: &[&Language] = &[&RUST, &python::PYTHON, &java::JAVA, &go::GO, &cpp::CPP];

pub struct Language {
    pub name: &'static str,
    /// The first is the one that `new` writes.
    pub extensions: &'static [&'static str],
    pub time_limit: Duration,
    /// What its runtime may add to any call, by compiling it, loading classes or the like.
    pub warm_up: Duration,
    pub comment: &'static str,
    pub type_name: fn(Shape) -> String,
    /// The method as the site declares it.
    pub signature: fn(&Problem) -> String,
    /// An empty attempt.
    pub template: fn(&Problem) -> String,
    /// What makes an attempt in the checkout a test as well.
    pub harness: Option<fn(&Problem) -> String>,
    pub(super) toolchain: Toolchain,
    pub(super) build: fn(&Job, &Tools) -> Result<Built>,
}

impl Language {
    /// A file with any other extension is Rust.
    pub fn of(file: &Path) -> &'static Language {
        let extension = file.extension().unwrap_or_default();
        let claims = |language: &&Language| {
            language.extensions.iter().any(|own| extension.eq_ignore_ascii_case(own))
        };
        LANGUAGES.iter().copied().find(claims).unwrap_or(&RUST)
    }
}
