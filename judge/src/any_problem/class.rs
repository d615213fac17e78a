//! Reading the signature of a class: one that gets a series of calls, or one that encodes and decodes.

use anyhow::{Context, Result, bail, ensure};
use judge_core::case::Case;
use judge_core::model::Shape;
use judge_core::model::value::{items, texts};
use judge_core::problem::{self, Class, Leniency, Signature};
use judge_core::text::{normalise_name, plural};
use serde_json::Value;

use super::choice::is_private;
use super::leniency::Descriptions;
use super::method::{Method, TypeReader, functions, has_default, leaked};
use crate::regex::pattern;
use crate::syntax::grammar::Kind;
use crate::syntax::{Syntax, line};

/// The names of a constructor in Python, JavaScript and Rust. In Java and C++ it has that of its class.
const CONSTRUCTORS: [&str; 3] = ["__init__", "constructor", "new"];
/// Go's is outside the class.
const FREE_CONSTRUCTOR: &str = "Constructor";
const ROUND_TRIPS: [[&str; 2]; 2] = [["serialize", "deserialize"], ["encode", "decode"]];
/// With these names, a parameter that has no type is probably a node.
const NAMES_OF_NODES: [&str; 2] = ["root", "head"];

/// The class that an input calls, if it starts like `["MinStack","push"`.
pub fn called_in(syntax: &Syntax, input: &str) -> Option<String> {
    let class =
        pattern(r#"^\[\s*"([A-Z]\w*)"\s*(,\s*"\w+"|\]\s*\[\s*\[)"#).captures(input)?[1].to_owned();
    let mut names = syntax.find(Kind::Identifier).into_iter().map(|name| syntax.text(name));
    let owners = Vec::from_iter(functions(syntax).into_iter().filter_map(|own| own.class));
    // A method of `Solution` may take a list of names.
    let is_class = match owners.contains(&"Solution") {
        true => owners.contains(&class.as_str()),
        false => names.any(|name| name == class) || input.contains("[["),
    };
    is_class.then_some(class)
}

/// What the examples show about one method.
struct Use<'a> {
    name: &'a str,
    arguments: usize,
    has_result: bool,
}

/// `examples` were read with no types. `rules` is the rest of the statement.
pub fn series(
    reader: &TypeReader,
    name: &str,
    examples: &[Case],
    rules: &str,
) -> Result<Signature<'static>> {
    let (syntax, label) = (reader.syntax, reader.label);
    let members = Members::of(syntax, name).with_context(|| {
        format!("the example calls the class {name}, but {label} does not have it")
    })?;
    if let Some(base) = base_in_a_comment(syntax, members.class) {
        bail!("{label}: {name} extends LeetCode's class {base}, which the judge does not have");
    }
    let mut uses = uses(examples);
    let arguments = uses.iter().find(|own| own.name == name).map_or(0, |own| own.arguments);
    let constructor = members.constructor(reader, name, arguments)?;
    uses.retain(|own| own.name != name);

    let mut methods = Vec::new();
    for &Use { name, arguments, has_result } in &uses {
        let found = members.named(name);
        let Some(first) = found.first() else {
            bail!(
                "the example calls {name}, but the class {} in {label} has no such method",
                members.class
            )
        };
        let method = taking(syntax, &found, arguments).with_context(|| {
            let arguments = plural(arguments, "argument");
            format!("{label}:{}: the example calls {name} with {arguments}", line(first.node))
        })?;
        let mut method = read(reader, name, &method)?;
        // With no type, only the example says that a result is not wanted.
        method.result = method.result.filter(|&shape| has_result || shape != Shape::Json);
        methods.push(method);
    }
    // A helper is named neither by the statement nor by the template's last comment.
    let mentions = pattern(r"(\w+) ?\(");
    let template = Vec::from_iter(
        syntax.source.lines().filter(|own| own.contains(" obj.") || own.contains(" obj->")),
    );
    for mention in mentions.captures_iter(&format!("{rules}\n{}", template.join("\n"))) {
        let is_same =
            |own: &problem::Method| normalise_name(own.name) == normalise_name(&mention[1]);
        if !methods.iter().any(is_same)
            && let Some(method) = members.named(&mention[1]).first()
        {
            methods.extend(read(reader, &mention[1], method).ok());
        }
    }

    let descriptions = Descriptions::of(rules, &methods, &syntax.without_comments());
    methods.iter_mut().for_each(|method| descriptions.apply(method));
    let class = Class { name: leaked(members.class), constructor, methods: methods.leak() };
    Ok(Signature::of_series(Box::leak(Box::new(class))))
}

/// `None` if the file has no such pair of methods. `value_name` is that of the example's one value.
pub fn round_trip(
    reader: &TypeReader,
    value_name: Option<&str>,
) -> Result<Option<Signature<'static>>> {
    let (syntax, all) = (reader.syntax, functions(reader.syntax));
    // In Go, the names may begin with a capital letter.
    let find = |name: &str| {
        all.iter().find(|own| own.name.eq_ignore_ascii_case(name) && !is_private(syntax, own))
    };
    let pair = ROUND_TRIPS.iter().find_map(|[first, second]| Some([find(first)?, find(second)?]));
    let Some([encode, decode]) = pair.filter(|[first, second]| first.class == second.class) else {
        return Ok(None);
    };
    // They may be the helpers of another method.
    let is_caller = |own: &Method| {
        let has_name = own.name == encode.name || own.name == decode.name || own.name == "main";
        !has_name && !own.parameters.is_empty() && super::choice::uses(syntax, own, encode)
    };
    let name = encode.class.unwrap_or("Codec");
    let members = Members { syntax, class: name, all: all.clone() };
    let with_one_parameter = |own: &Method| {
        taking(
            syntax,
            &Vec::from_iter(
                all.iter().filter(|other| other.name == own.name && other.class == own.class),
            ),
            1,
        )
    };
    let (Some(encoder), Some(decoder), false) =
        (with_one_parameter(encode), with_one_parameter(decode), all.iter().any(is_caller))
    else {
        return Ok(None);
    };
    let mut methods = [read(reader, encode.name, &encoder)?, read(reader, decode.name, &decoder)?];
    let [mut value, mut text] = methods.map(|own| own.parameters[0]);
    ensure!(
        [Some(text.shape), methods[0].result]
            .iter()
            .all(|own| matches!(own, Some(Shape::Text | Shape::Json))),
        "{}:{}: {} does not return a string, and the judge supports no other code",
        reader.label,
        line(encode.node),
        encode.name
    );
    value.names = Vec::from_iter(value.names.iter().copied().chain(value_name.map(leaked))).leak();
    // The code for an empty tree is often `null`, which only Go, C++ and Rust cannot return.
    text.shape = if reader.types.has_null_text { Shape::Json } else { Shape::Text };
    (methods[0].parameters, methods[0].result) = (vec![value].leak(), Some(text.shape));
    (methods[1].parameters, methods[1].result) = (vec![text].leak(), Some(value.shape));
    let constructor = members.constructor(reader, name, 0)?;
    let class = Class { name: leaked(name), constructor, methods: Vec::from(methods).leak() };
    Ok(Some(Signature::of_round_trip(Box::leak(Box::new(class)), value.shape)))
}

/// The class that this one extends in C++, if only a comment of the template defines it.
fn base_in_a_comment(syntax: &Syntax, class: &str) -> Option<String> {
    let code = syntax.without_comments();
    let base = pattern(&format!(r"\b{class} *: *public +(\w+)")).captures(&code)?[1].to_owned();
    let definition = pattern(&format!(r"\b(class|struct) +{base}\b"));
    (definition.is_match(syntax.source) && !definition.is_match(&code)).then_some(base)
}

/// Each method once, in the order of the first calls.
fn uses(examples: &[Case]) -> Vec<Use<'_>> {
    let count = |arguments: &Value| match items(arguments) {
        [Value::Null] => 0,
        all => all.len(),
    };
    let mut uses: Vec<Use> = Vec::new();
    for instance in examples.iter().map(|example| &example.instance) {
        let calls = texts(&instance.input.0[0]).into_iter().zip(items(&instance.input.0[1]));
        for (at, (name, arguments)) in calls.enumerate() {
            let has_result = instance.expected.is_null() || !instance.expected[at].is_null();
            match uses.iter_mut().find(|own| own.name == name) {
                Some(known) => known.has_result |= has_result,
                None => uses.push(Use { name, arguments: count(arguments), has_result }),
            }
        }
    }
    uses
}

fn read(reader: &TypeReader, name: &str, method: &Method) -> Result<problem::Method> {
    Ok(problem::Method {
        result: reader.result(method)?,
        ..without_result(reader, name, Some(method))?
    })
}

fn without_result(
    reader: &TypeReader,
    name: &str,
    method: Option<&Method>,
) -> Result<problem::Method> {
    let parameters = method.map_or(Ok(&[][..]), |own| reader.parameters(own))?;
    if let Some(untyped) = parameters
        .iter()
        .find(|own| own.shape == Shape::Json && NAMES_OF_NODES.contains(&own.names[0]))
    {
        bail!(
            "{}: the type of `{}` is missing, so the judge cannot tell whether it is a node. Copy the types, or the comment that gives them, from LeetCode's template",
            reader.label,
            untyped.names[0]
        );
    }
    Ok(problem::Method {
        name: leaked(name),
        name_in_file: method.map_or("", |own| leaked(own.name)),
        parameters,
        result: None,
        leniency: Leniency::default(),
        is_random: false,
    })
}

/// The first of these that can be called with so many arguments, with only those parameters.
fn taking<'t>(syntax: &Syntax, methods: &[&Method<'t>], count: usize) -> Option<Method<'t>> {
    methods.iter().find_map(|&method| {
        let (given, rest) = method.parameters.split_at_checked(count)?;
        let fits = rest.iter().all(|&own| has_default(syntax, own));
        fits.then(|| Method { parameters: given.into(), ..method.clone() })
    })
}

/// One class, among all the functions of a file.
pub struct Members<'t> {
    syntax: &'t Syntax<'t>,
    pub class: &'t str,
    all: Vec<Method<'t>>,
}

impl<'t> Members<'t> {
    pub fn of(syntax: &'t Syntax, name: &str) -> Option<Members<'t>> {
        let all = functions(syntax);
        let owners = Vec::from_iter(all.iter().filter_map(|own| own.class));
        // In Go, the type may have any name, because LeetCode calls only `Constructor`.
        let made = all.iter().find(|own| own.name == FREE_CONSTRUCTOR);
        let made = made.map(|own| syntax.field(own.node, "result").trim_start_matches('*'));
        let class = [Some(name), made]
            .into_iter()
            .flatten()
            .find_map(|wanted| owners.iter().find(|own| **own == wanted))?;
        Some(Members { syntax, class, all })
    }

    /// The methods of this name in any spelling, with the likeliest first.
    pub fn named(&self, name: &str) -> Vec<&Method<'t>> {
        let has_name = |own: &&Method| {
            normalise_name(own.name.trim_start_matches("r#")) == normalise_name(name)
        };
        let is_member = |own: &&Method| own.class == Some(self.class) && !self.is_constructor(own);
        let mut found = Vec::from_iter(self.all.iter().filter(has_name).filter(is_member));
        // In Go, only a name with a capital letter is public.
        let is_go_helper = |own: &Method| {
            own.node.child_by_field_name("receiver").is_some()
                && !own.name.starts_with(char::is_uppercase)
        };
        found.sort_by_key(|own| {
            (is_private(self.syntax, own) || is_go_helper(own), own.name != name)
        });
        found
    }

    pub fn constructors(&self) -> Vec<&Method<'t>> {
        self.all.iter().filter(|own| self.is_constructor(own)).collect()
    }

    fn is_constructor(&self, function: &Method) -> bool {
        let is_destructor = self
            .syntax
            .text(function.node)
            .split('(')
            .next()
            .is_some_and(|head| head.contains('~'));
        match function.class {
            Some(class) if class == self.class => {
                CONSTRUCTORS.contains(&function.name) || function.name == class && !is_destructor
            }
            Some(_) => false,
            None => [FREE_CONSTRUCTOR, self.class].contains(&function.name),
        }
    }

    fn constructor(
        &self,
        reader: &TypeReader,
        name: &str,
        arguments: usize,
    ) -> Result<problem::Method> {
        let found = taking(self.syntax, &self.constructors(), arguments);
        ensure!(
            found.is_some() || arguments == 0,
            "the example makes {name} with {}, but {} has no such constructor",
            plural(arguments, "argument"),
            reader.label
        );
        without_result(reader, name, found.as_ref())
    }
}
