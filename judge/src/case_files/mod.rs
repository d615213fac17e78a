//! Cases as people hand them over: pasted, named on the command line, and stored for next time.

pub mod folders;
pub mod lookup;
pub mod paste;
pub mod save;
pub mod write;
