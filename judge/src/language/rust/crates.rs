//! The crates that LeetCode provides. Cargo builds each one when a file first needs it.

use std::ffi::OsString;
use std::fs;
use std::process::Command;

use anyhow::{Context, Result};
use judge_core::case::store::entries;
use judge_core::text::variable;

use crate::language::Job;
use crate::syntax::parts;
use crate::toolchain::feature::{Feature, Needs, Usage};
use crate::toolchain::tools::{Tools, flag, write};

/// LeetCode once had an older rand, and many published solutions still use it.
pub const OLD_RAND: Feature = Feature::new(
    Needs::Unsupported(
        "uses `gen_range(low, high)` from an older rand, and the judge has rand 0.8. Write `gen_range(low..high)`.",
    ),
    Usage::Node(|syntax, call| {
        syntax.field(call, "function").ends_with(".gen_range")
            && call.child_by_field_name("arguments").is_some_and(|own| parts(own).len() == 2)
    }),
);

pub const OFFERED: [(&str, &str); 3] = [("rand", "0.8"), ("regex", "1"), ("itertools", "0.14")];

/// The flags with which rustc finds the crate: as a dependency of another, and by its name.
pub fn flags(job: &Job, tools: &Tools, (name, version): (&str, &str)) -> Result<[OsString; 2]> {
    let libraries = tools.cached_set_up((name, version), |scratch, products| {
        (job.announce)(&format!("Building {name} {version} with Cargo. This is done only once."));
        let manifest = format!(
            "package = {{ name = 'libraries', edition = '2024' }}\nlib.path = 'lib.rs'\n\
             dependencies.{name} = '{version}'\n[workspace]"
        );
        write(scratch, "lib.rs", "")?;
        let mut cargo = Command::new(variable("CARGO").unwrap_or("cargo".into()));
        cargo.args(["build", "--release", "--quiet", "--manifest-path"]);
        cargo.arg(write(scratch, "Cargo.toml", &manifest)?).env("RUSTC", &tools.found.program);
        cargo.env("CARGO_TARGET_DIR", scratch).env("CARGO_BUILD_BUILD_DIR", scratch);
        cargo.env_remove("CARGO_BUILD_TARGET");
        tools.set_up(name, cargo)?;
        for file in entries(&scratch.join("release/deps"))? {
            if file.extension().is_some_and(|extension| extension == "rlib") {
                fs::rename(&file, products.join(file.file_name().unwrap_or_default()))?;
            }
        }
        Ok(())
    });
    let libraries = libraries.with_context(|| {
        format!("{} uses {name}, whose first use needs Cargo and its registry", job.label)
    })?;
    let prefix = format!("lib{name}-");
    let library = entries(&libraries)?.into_iter().find(|file| {
        file.file_name().is_some_and(|file| file.to_string_lossy().starts_with(&prefix))
    });
    let library = library.with_context(|| format!("Cargo built no library for {name}"))?;
    Ok([flag("-Ldependency=", &libraries), flag(&format!("--extern={name}="), &library)])
}
