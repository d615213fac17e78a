//! Case files: reading, finding and writing them.

pub mod loose_json;
pub mod own;
pub mod read;
pub mod store;
pub mod write;

use std::sync::Arc;

use serde_json::Value;

use crate::problem::instance::Instance;
use crate::text::Text;

#[derive(Clone)]
pub struct Case {
    /// The file's stem, followed by `#2` and so on where a file holds a list of cases.
    pub name: String,
    pub origin: Origin,
    pub note: Option<String>,
    pub pitfall: Option<&'static str>,
    pub instance: Arc<Instance>,
    /// The answer that the case gives, which the checker has accepted.
    pub stated: Option<Value>,
}

#[derive(Clone, PartialEq)]
pub enum Origin {
    BuiltIn,
    /// A file that the judge finds by itself, so its name is enough to ask for it.
    Found(std::path::PathBuf),
    /// A file that the person named on the command line.
    Given(std::path::PathBuf),
    /// An example in a comment of the solution's file, at this line.
    Comment(usize),
    Generated,
    Pasted,
}

impl Case {
    pub fn bare(name: &str, origin: Origin, instance: Instance) -> Case {
        let (name, instance) = (name.into(), Arc::new(instance));
        Case { name, origin, note: None, pitfall: None, instance, stated: None }
    }

    pub fn generated(instance: Instance) -> Case {
        let stated = Some(instance.expected.clone());
        Case { stated, ..Case::bare("generated input", Origin::Generated, instance) }
    }
}

/// The result of reading cases. Each bad case is its own error, and the good cases are still kept.
#[derive(Clone, Default)]
pub struct Cases {
    pub good: Vec<Case>,
    pub errors: Vec<String>,
    pub warnings: Vec<String>,
}

impl Cases {
    /// Returns the text if it was read, and records any error or warning.
    pub fn admit(&mut self, read: anyhow::Result<Text>) -> Option<String> {
        let read = read.inspect_err(|error| self.errors.push(format!("{error:#}"))).ok()?;
        self.warnings.extend(read.warning);
        Some(read.text)
    }
}
