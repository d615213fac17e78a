//! Between LeetCode's notation and the types of a model answer. Every input has been checked, so
//! each value has the right shape.

use std::slice::Iter;

use judge_core::model::Input;
use judge_core::model::value::items;
use serde_json::Value;

pub trait FromJson: Sized {
    fn from_json(value: &Value) -> Self;

    /// Most arguments are one value of the input.
    fn take(values: &mut Iter<Value>) -> Self {
        Self::from_json(values.next().expect("the input has every argument"))
    }
}

pub trait IntoJson {
    fn into_json(self) -> Value;
}

pub fn take<T: FromJson>(values: &mut Iter<Value>) -> T {
    T::take(values)
}

/// The results of a series of calls.
pub fn replay<Object>(
    series: &Input,
    new: fn(&mut Iter<Value>) -> Object,
    call: fn(&mut Object, &str, &mut Iter<Value>) -> Option<Value>,
) -> Value {
    let (methods, arguments) = (series.texts(0), items(&series.0[1]));
    let mut object = new(&mut items(&arguments[0]).iter());
    let mut results = vec![Value::Null];
    for (method, arguments) in methods.into_iter().zip(arguments).skip(1) {
        let result = call(&mut object, method, &mut items(arguments).iter());
        results.push(result.expect("the class has every method that is called"));
    }
    results.into()
}

impl FromJson for i32 {
    fn from_json(value: &Value) -> i32 {
        value.as_i64().unwrap_or_default() as i32
    }
}

impl FromJson for f64 {
    fn from_json(value: &Value) -> f64 {
        value.as_f64().unwrap_or_default()
    }
}

impl FromJson for String {
    fn from_json(value: &Value) -> String {
        value.as_str().unwrap_or_default().into()
    }
}

impl FromJson for char {
    fn from_json(value: &Value) -> char {
        value.as_str().and_then(|text| text.chars().next()).unwrap_or_default()
    }
}

impl<T: FromJson> FromJson for Vec<T> {
    fn from_json(value: &Value) -> Vec<T> {
        items(value).iter().map(T::from_json).collect()
    }
}

macro_rules! into_json_as_it_is {
    ($($Type:ty),+) => {$(
        impl IntoJson for $Type {
            fn into_json(self) -> Value {
                self.into()
            }
        }
    )+};
}
into_json_as_it_is!((), bool, i32, f64, String);

impl IntoJson for char {
    fn into_json(self) -> Value {
        self.to_string().into()
    }
}

impl<T: IntoJson> IntoJson for Vec<T> {
    fn into_json(self) -> Value {
        Value::Array(self.into_iter().map(T::into_json).collect())
    }
}
