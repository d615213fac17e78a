//! What all the problems share: values, graphs, and questions about shortest paths.

pub mod graph;
mod question;
pub mod value;

pub use graph::{Graph, Look, State};
pub use question::Question;
pub(crate) use value::input;
pub use value::{Input, Shape};
