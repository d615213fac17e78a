//! Cases that people give to the judge: pasted, named on the command line, or saved for later.

pub mod folders;
pub mod lookup;
pub mod paste;
pub mod save;

#[cfg(test)]
mod tests;
