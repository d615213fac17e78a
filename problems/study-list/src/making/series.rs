//! A series of calls on an object.

use judge_core::model::value::items;
use judge_core::model::{Input, input};
use serde_json::Value;

pub struct Calls {
    methods: Vec<Value>,
    arguments: Vec<Value>,
}

impl Calls {
    /// It begins with the constructor.
    pub fn new(class: &str, arguments: Vec<Value>) -> Calls {
        Calls { methods: vec![class.into()], arguments: vec![arguments.into()] }
    }

    pub fn add(&mut self, method: &str, arguments: Vec<Value>) {
        self.methods.push(method.into());
        self.arguments.push(arguments.into());
    }

    pub fn into_input(self) -> Input {
        input![self.methods, self.arguments]
    }
}

/// The method and the arguments of each call. The constructor is first.
pub fn calls(series: &Input) -> impl Iterator<Item = (&str, &[Value])> {
    series.texts(0).into_iter().zip(items(&series.0[1]).iter().map(items))
}
