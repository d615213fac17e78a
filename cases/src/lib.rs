//! The case files, embedded so that an installed judge needs no checkout.

/// Each file's folder, name and contents.
pub static FILES: &[(&str, &str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
