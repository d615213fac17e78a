//! The right search, in words and as a picture.

pub mod story;
pub mod svg;
pub mod words;
