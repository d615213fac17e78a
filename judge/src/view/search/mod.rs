//! The right search, in words and as a picture.

pub mod summary;
pub mod svg;
pub mod text;
