//! Fitting the signature of a listed problem to one file.
//!
//! The types are always the listed ones, because LeetCode ignores those that a file of Python or
//! JavaScript gives. Only the names come from the file.

use judge_core::model::Shape;
use judge_core::problem::{self, Class, Form, Parameter, Signature, Site};
use judge_core::text::normalise_name;

use super::choice::{self, is_private};
use super::class::Members;
use super::method::{Method, TypeReader, functions, leaked, methods};
use crate::language::Language;
use crate::syntax::{Node, Syntax, descendants};

/// The signature with which a job calls this file. What the file lacks gets LeetCode's name, so the
/// build then says what is missing.
pub fn as_in_file(
    listed: &Signature<'static>,
    language: &Language,
    source: &str,
) -> Signature<'static> {
    let listed = language.with_own_types(listed);
    let file = File { listed, language, syntax: &language.parse(source) };
    match listed.form {
        // The site decides how the method is declared, so it has to stay.
        _ if listed.site == Site::LintCode => listed,
        Form::OneCall | Form::Prefix(_) => {
            Signature { method: file.method_name(), ..listed.on(Site::File) }
        }
        Form::Series(class) => file.with_class(Form::Series, file.class(class)),
        Form::RoundTrip(class) => {
            let class = file.class(class);
            let class = if language.types.has_null_text { with_any_code(class) } else { class };
            file.with_class(Form::RoundTrip, class)
        }
    }
}

struct File<'t> {
    listed: Signature<'static>,
    language: &'t Language,
    syntax: &'t Syntax<'t>,
}

impl<'t> File<'t> {
    fn method_name(&self) -> &'static str {
        let usual = self.language.spell(&self.listed, self.listed.method);
        let passed = Vec::from_iter(self.listed.passed().iter().map(|own| own.names[0].to_owned()));
        // A parameter with a default value does not count, unless it is a listed one.
        let is_listed = |own: Node| self.listed.parameter_named(self.syntax.text(own)).is_some();
        let all = methods(self.syntax, &is_listed);
        let is_respelled = |own: &&Method| {
            normalise_name(own.name) == normalise_name(&usual)
                && own.parameters.len() == passed.len()
                && !is_private(self.syntax, own)
        };
        if all.iter().any(|own| own.name == usual) {
            return leaked(&usual);
        }
        if let Some(method) = all.iter().find(is_respelled) {
            return leaked(method.name);
        }
        if self.may_have(&usual) {
            return leaked(&usual);
        }
        match choice::solution(self.syntax, "", &all, &passed) {
            Ok(method) if self.has_listed_types(method) => leaked(method.name),
            _ => leaked(&usual),
        }
    }

    /// A file may define a name in a way that is no definition of a function, as in `twoSum = helper`.
    /// Another function must not be judged in its place.
    fn may_have(&self, name: &str) -> bool {
        let root = self.syntax.root();
        root.has_error() || descendants(root).into_iter().any(|own| self.syntax.text(own) == name)
    }

    fn has_listed_types(&self, method: &Method) -> bool {
        let reader = TypeReader { types: self.language.types, syntax: self.syntax, label: "" };
        let (Ok(parameters), Ok(result)) = (reader.parameters(method), reader.result(method))
        else {
            return false;
        };
        let passed = self.listed.passed();
        let has_result = match (self.listed.result(), result) {
            (Some(listed), Some(own)) => can_hold(own, listed),
            (None, None | Some(Shape::Json)) => true,
            _ => false,
        };
        has_result
            && parameters.len() == passed.len()
            && parameters.iter().zip(passed).all(|(own, listed)| can_hold(own.shape, listed.shape))
    }

    /// Its site says that the types are LeetCode's.
    fn with_class(&self, form: fn(&'static Class) -> Form, class: Class) -> Signature<'static> {
        let class: &Class = Box::leak(Box::new(class));
        Signature { method: class.name, form: form(class), ..self.listed.on(Site::LeetCode) }
    }

    fn class(&self, listed: &Class) -> Class {
        let members = Members::of(self.syntax, listed.name).or_else(|| self.renamed_class(listed));
        let method = |listed: &problem::Method| {
            let usual = self.language.spell(&self.listed, listed.name);
            let found = members.as_ref().map_or(Vec::new(), |own| own.named(&usual));
            let name = match found.iter().any(|own| own.name == usual) {
                true => None,
                false => found.iter().find(|own| !is_private(self.syntax, own)).map(|own| own.name),
            };
            problem::Method { name_in_file: leaked(name.unwrap_or(&usual)), ..*listed }
        };
        let constructors = members.as_ref().map_or(Vec::new(), Members::constructors);
        let name_in_file = constructors.first().map_or("", |own| leaked(own.name));
        Class {
            name: members.as_ref().map_or(listed.name, |own| leaked(own.class)),
            constructor: problem::Method { name_in_file, ..listed.constructor },
            methods: Vec::from_iter(listed.methods.iter().map(method)).leak(),
        }
    }

    /// The only class that has all the listed methods. NeetCode's site has `PrefixTree` for `Trie`.
    fn renamed_class(&self, listed: &Class) -> Option<Members<'t>> {
        if self.may_have(listed.name) {
            return None;
        }
        let all = functions(self.syntax);
        let has_methods = |owner: &Option<&str>| {
            listed.methods.iter().all(|wanted| {
                let is_wanted = |name| normalise_name(name) == normalise_name(wanted.name);
                all.iter().any(|own| own.class == *owner && is_wanted(own.name))
            })
        };
        let mut owners = Vec::from_iter(all.iter().map(|own| own.class));
        owners.sort_unstable();
        owners.dedup();
        owners.retain(has_methods);
        match owners[..] {
            [Some(only)] => Members::of(self.syntax, only),
            _ => None,
        }
    }
}

/// The code for an empty tree is often `null`.
fn with_any_code(class: Class) -> Class {
    let [encoder, decoder] = *class.methods else { return class };
    let as_json = |own: &Parameter| Parameter { shape: Shape::Json, ..*own };
    let parameters = Vec::from_iter(decoder.parameters.iter().map(as_json)).leak();
    let methods = vec![
        problem::Method { result: Some(Shape::Json), ..encoder },
        problem::Method { parameters, ..decoder },
    ];
    Class { methods: methods.leak(), ..class }
}

/// Whether a type that the file has written is one for the listed shape, in some language.
fn can_hold(written: Shape, listed: Shape) -> bool {
    match (written, listed) {
        (Shape::Json, _)
        | (Shape::Long | Shape::Number, Shape::Int)
        | (Shape::Number, Shape::Long | Shape::Double)
        | (Shape::Text, Shape::Char) => true,
        (Shape::List(written), Shape::List(listed)) => can_hold(*written, *listed),
        _ => match (written.nodes(), listed.nodes()) {
            (Some(written), Some(listed)) => written.links == listed.links,
            _ => written == listed,
        },
    }
}

#[cfg(test)]
mod tests;
