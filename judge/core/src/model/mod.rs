//! What all the problems share: values, graphs, and questions about shortest paths.

mod answer;
mod behaviour;
pub mod graph;
pub mod nodes;
pub mod value;

pub use answer::AnswerKind;
pub use behaviour::Behaviour;
pub use graph::{Graph, State, StateKind};
pub use nodes::{Nodes, Notation};
pub use value::{Input, Shape, input};
