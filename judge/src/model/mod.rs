//! What all the problems share: values, graphs, and questions about shortest paths.

mod answer;
pub mod graph;
pub mod value;

pub use answer::AnswerKind;
pub use graph::{Graph, Look, State};
pub(crate) use value::input;
pub use value::{Input, Shape};
