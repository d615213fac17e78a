//! How a solution is called. This is all that a language knows about a problem.

use super::Class;
use crate::model::{Notation, Shape};
use crate::text::normalise_name;

#[derive(Clone, Copy)]
pub struct Signature<'a> {
    /// In snake case, which each language spells in its own way, unless it is from the file.
    pub method: &'a str,
    pub parameters: &'a [Parameter],
    pub answer: Shape,
    /// The type that LeetCode uses for the answer, if that is a list.
    pub answer_collection: Collection,
    /// The method returns nothing, and its answer is its first argument after the call.
    pub is_in_place: bool,
    pub site: Site,
    pub form: Form,
}

/// Which calls lead from an input to its answer.
#[derive(Clone, Copy)]
pub enum Form {
    OneCall,
    /// One call, which returns a count of this shape. The answer is that count, and a list of so many
    /// items from the start of the first argument.
    Prefix(Shape),
    /// The input is LeetCode's two arrays: the names of the calls, and their arguments. The answer has
    /// the result of each call, or `null`.
    Series(&'static Class),
    /// The class's first method encodes the input, and the answer is what its second one decodes.
    RoundTrip(&'static Class),
}

/// Where a signature comes from. The two sites declare the same method differently.
#[derive(Clone, Copy, PartialEq)]
pub enum Site {
    LeetCode,
    LintCode,
    /// The person's own file.
    File,
}

#[derive(Clone, Copy)]
pub struct Parameter {
    /// LeetCode's name for the parameter, and then any other names that people use.
    pub names: &'static [&'static str],
    pub shape: Shape,
    pub collection: Collection,
    /// The file takes it by reference. Only in Rust does that change the call.
    pub is_borrowed: bool,
    pub role: Role,
}

/// LeetCode uses some values of an input only to build the others.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Argument,
    /// A tree or a list, of which the method gets only some nodes.
    Whole,
    /// The index to which the end of the list before it leads, or -1.
    Cycle,
}

/// The type that LeetCode uses for a list, in the languages that have several.
#[derive(Clone, Copy)]
pub enum Collection {
    Usual,
    Array,
    Set,
}

impl Signature<'static> {
    /// For a build that only has to show whether some code compiles.
    pub const SIMPLEST: Self =
        Signature::new("solution", &[Parameter::new(&["n"], Shape::Int)], Shape::Int);

    pub fn of_series(class: &'static Class) -> Self {
        const LISTS: Shape = Shape::List(&Shape::List(&Shape::Json));
        const ARRAYS: &[Parameter] =
            &[Parameter::new(&["calls"], Shape::TEXTS), Parameter::new(&["arguments"], LISTS)];
        let signature = Signature::new(class.name, ARRAYS, Shape::List(&Shape::Json));
        Signature { form: Form::Series(class), ..signature.on(Site::File) }
    }

    pub fn of_round_trip(class: &'static Class, answer: Shape) -> Self {
        let signature = Signature::new(class.name, class.methods[0].parameters, answer);
        Signature { form: Form::RoundTrip(class), ..signature.on(Site::File) }
    }
}

impl<'a> Signature<'a> {
    pub const fn new(method: &'a str, parameters: &'a [Parameter], answer: Shape) -> Self {
        let (site, form) = (Site::LeetCode, Form::OneCall);
        let answer_collection = Collection::Usual;
        Signature { method, parameters, answer, answer_collection, is_in_place: false, site, form }
    }

    /// The class whose object gets several calls.
    pub fn class(&self) -> Option<&'static Class> {
        match self.form {
            Form::Series(class) | Form::RoundTrip(class) => Some(class),
            Form::OneCall | Form::Prefix(_) => None,
        }
    }

    pub const fn on(self, site: Site) -> Self {
        Signature { site, ..self }
    }

    /// The parameters that the method itself has.
    pub fn passed(&self) -> Vec<Parameter> {
        self.parameters.iter().copied().filter(|own| own.role == Role::Argument).collect()
    }

    /// What the method itself returns.
    pub fn result(&self) -> Option<Shape> {
        match self.form {
            Form::Prefix(count) => Some(count),
            _ => (!self.is_in_place).then_some(self.answer),
        }
    }

    /// Whether the first argument, as it is after the call, is a part of the answer.
    pub fn answers_with_argument(&self) -> bool {
        self.is_in_place || matches!(self.form, Form::Prefix(_)) || self.must_keep_original()
    }

    /// LeetCode checks that copying a list with `random` leaves that list as it was.
    pub fn must_keep_original(&self) -> bool {
        let is_such =
            |shape: Shape| shape.nodes().is_some_and(|own| own.notation == Notation::Random);
        is_such(self.answer) && !self.is_in_place && is_such(self.parameters[0].shape)
    }

    pub fn parameter_named(&self, name: &str) -> Option<usize> {
        let name = normalise_name(name);
        self.parameters
            .iter()
            .position(|known| known.names.iter().any(|known| normalise_name(known) == name))
    }

    pub fn shapes(&self) -> Vec<Shape> {
        self.parameters.iter().map(|parameter| parameter.shape).collect()
    }

    pub fn parameter_names(&self) -> Vec<&'static str> {
        self.parameters.iter().map(|parameter| parameter.names[0]).collect()
    }
}

impl Parameter {
    pub const fn new(names: &'static [&'static str], shape: Shape) -> Self {
        Parameter {
            names,
            shape,
            collection: Collection::Usual,
            is_borrowed: false,
            role: Role::Argument,
        }
    }

    pub const fn stored_as(self, collection: Collection) -> Self {
        Parameter { collection, ..self }
    }
}
