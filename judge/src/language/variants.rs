//! Many variants of one file as a single program, because a build for each would take hours.
//!
//! That program is an ordinary solution with two more arguments: which variant to call, and its step
//! limit. Each iteration of a loop and each call is a step. A variant that never ends reaches the
//! limit and crashes, which costs far less than a timeout and a new worker.
//!
//! For a class, those two arguments go to the constructor. It makes an object of that variant, and the
//! other methods pass their calls on to it. The step limit is then for all the calls together.
//!
//! The worker builds a tree or a linked list before it knows the variant. So if the file defines the
//! class of those nodes, all the variants share that one definition.

use std::collections::HashSet;
use std::sync::LazyLock;

use anyhow::Result;
use judge_core::judging::Submission;
use judge_core::model::{Behaviour, Shape};
use judge_core::problem::{Class, Form, Method, Parameter, Signature};
use judge_core::runner::{Call, Runner};

use super::{Job, Purpose, declare};
use crate::regex::pattern;
use crate::syntax::grammar::Kind;
use crate::syntax::{Node, Splice, Syntax, ancestors, parts};
use crate::toolchain::tools::Rejected;
use crate::toolchain::tools::Tools;

/// The message of a variant that has reached its step limit.
pub const STEP_LIMIT_REACHED: &str = "step limit reached";
/// A compiler reports some errors only after others are gone, so a program may need several builds.
const MAX_BUILDS: usize = 8;
const LABEL: &str = "variants";
/// The names of the program's method and class. The templates have them too.
const FUNCTION: &str = "judged";
const CLASS: &str = "Judged_";
const CHOICE: [Parameter; 2] =
    [Parameter::new(&["variant"], Shape::Int), Parameter::new(&["steps"], Shape::Int)];
/// The program does not use the file's names for its parameters, because one may be `steps`.
const PARAMETER_NAMES: [&[&str]; 8] =
    [&["a_"], &["b_"], &["c_"], &["d_"], &["e_"], &["f_"], &["g_"], &["h_"]];

static NAME: LazyLock<regex_lite::Regex> = LazyLock::new(|| pattern(r"\$[A-Z]+"));

/// What a language provides to `locate`.
pub struct Variants {
    /// Within each group, any word may have been written in place of any other.
    pub swaps: &'static [&'static str],
    /// What may be missing around a value. `$` stands for the value.
    pub wrappers: &'static [&'static str],
    pub negation: &'static str,
    /// The statement that counts one step.
    pub tick: &'static str,
    /// Finds what may appear only once: the imports, and the node classes with these names.
    pub shared: fn(&Syntax, &[&str]) -> Shared,
    /// Makes the splices, and puts the variant with this number in a scope of its own.
    pub isolate: fn(&Job, &Syntax, Vec<Splice>, usize) -> String,
    /// The code after the variants with these numbers. It defines the function `judged`, which calls the
    /// method or the constructor of one of them.
    pub dispatch: fn(&Job, &[usize]) -> String,
    /// The class `Judged_`, which goes before the variants. It holds the object that `judged` makes.
    pub class: fn(&Job, &Class) -> String,
}

/// The code that the variants have in common.
#[derive(Default)]
pub struct Shared {
    /// It goes at the top of the program.
    pub code: String,
    /// They take it out of a variant.
    pub splices: Vec<Splice>,
}

impl Shared {
    /// The nodes of these kinds, as they are written.
    pub fn of_kinds(syntax: &Syntax, kinds: &[&str]) -> Shared {
        let mut shared = Shared::default();
        for node in syntax.all(kinds) {
            shared.add(syntax.text(node), syntax.blank(node));
        }
        shared
    }

    pub fn add(&mut self, code: &str, splice: Splice) {
        self.code.extend([code, "\n"]);
        self.splices.push(splice);
    }
}

/// The nodes of these kinds that have one of these names.
pub fn definitions<'t>(syntax: &'t Syntax, kinds: &[&str], names: &[&str]) -> Vec<Node<'t>> {
    let mut nodes = if names.is_empty() { Vec::new() } else { syntax.all(kinds) };
    nodes.retain(|&node| names.contains(&syntax.field(node, "name")));
    nodes
}

/// The classes of the nodes that the judge passes or gets back.
pub fn node_classes(job: &Job) -> Vec<&'static str> {
    let of_class = job.signature.class().map_or(Vec::new(), Class::shapes);
    let shapes = [job.signature.shapes(), vec![job.signature.answer], of_class].concat();
    let classes = shapes.iter().filter_map(|shape| Some(shape.leaf().nodes()?.class));
    Vec::from_iter(std::collections::BTreeSet::from_iter(classes))
}

/// The parameters of the method, or of a class's constructor.
pub fn first_parameters(job: &Job) -> Vec<Parameter> {
    let class = job.signature.class();
    class.map_or_else(|| job.signature.passed(), |class| class.constructor.parameters.into())
}

/// Their names, as a call lists them.
pub fn arguments(parameters: &[Parameter]) -> String {
    declare(parameters, |parameter| parameter.names[0].into())
}

/// The name by which a worker finds the program's method or class.
pub fn program_name(job: &Job) -> &'static str {
    if job.signature.class().is_some() { CLASS } else { FUNCTION }
}

/// Replaces each `$NAME` in one of the languages' template files. `.ci/lint-workers` fills them with
/// a sample, for the linters.
pub fn fill(template: &str, job: &Job, values: &[(&str, &str)]) -> String {
    let arguments = arguments(&first_parameters(job));
    // `$COMMA` stands between those and the next argument.
    let comma = if arguments.is_empty() { "" } else { ", " };
    let common = [("$ARGUMENTS", arguments.as_str()), ("$COMMA", comma)];
    let value_of = |found: &regex_lite::Captures| {
        let named = values.iter().chain(&common).find(|(name, _)| *name == &found[0]);
        named.expect("every name in a template has a value").1
    };
    NAME.replace_all(template, value_of).into()
}

/// A program, and the positions of the sources that are in it.
pub struct Combined {
    pub submission: Submission,
    pub numbers: Vec<usize>,
}

impl Job<'_> {
    /// One program with those sources that compile and load. `None` if the first does not, or if
    /// they do not fit one program, as hundreds of large global arrays do not.
    pub fn submit_variants(&self, sources: &[&str]) -> Result<Option<Combined>> {
        let parameters = renamed(self.signature.parameters);
        let rename = |own: &Method| Method { parameters: renamed(own.parameters), ..*own };
        let form = with_class(self.signature.form, |class| Class {
            constructor: rename(&class.constructor),
            methods: Vec::from_iter(class.methods.iter().map(rename)).leak(),
            ..*class
        });
        let signature = Signature { parameters, form, ..self.signature };
        Job { signature, ..self.clone() }.combine(sources)
    }

    /// The signature of the program that holds the variants.
    fn signature_with_choice(&self) -> Signature<'_> {
        let extended = |parameters: &[Parameter]| &*[parameters, &CHOICE].concat().leak();
        let form = with_class(self.signature.form, |class| {
            let parameters = extended(class.constructor.parameters);
            let constructor = Method { name_in_file: FUNCTION, parameters, ..class.constructor };
            Class { name: CLASS, constructor, ..*class }
        });
        let parameters = match self.signature.class() {
            Some(_) => self.signature.parameters,
            None => extended(self.signature.parameters),
        };
        Signature { method: program_name(self), parameters, form, ..self.signature }
    }

    fn combine(&self, sources: &[&str]) -> Result<Option<Combined>> {
        let Variants { shared, dispatch, class, .. } = self.language.variants;
        let isolated = sources
            .iter()
            .enumerate()
            .filter_map(|(number, source)| Some((number, self.isolate(number, source)?)));
        let mut parts = Vec::from_iter(isolated);
        let mut head = shared(&self.language.parse(self.source), &node_classes(self)).code;
        head.extend(self.signature.class().map(|own| class(self, own)));
        let signature = self.signature_with_choice();
        let tools = Tools::new(self.language.toolchain.find()?)?;

        for _ in 0..MAX_BUILDS {
            let numbers = Vec::from_iter(parts.iter().map(|(number, _)| *number));
            let body: String = parts.iter().map(|(_, part)| part.as_str()).collect();
            let source = [head.as_str(), &body, &dispatch(self, &numbers)].concat();
            let program = Job {
                source: &source,
                label: LABEL,
                signature,
                purpose: Purpose::Variants { original: self.source },
                ..self.clone()
            };
            let errors = match program.start(&tools) {
                Ok(Runner { failed_to_start: Some(call), .. }) => line_of_failed_start(&call),
                Ok(runner) => {
                    return Ok(Some(Combined { submission: program.submission(runner), numbers }));
                }
                Err(error) => error_lines(&error.downcast::<Rejected>()?.0, LABEL),
            };
            let mut last_line = head.lines().count();
            parts.retain(|(_, part)| {
                let first_line = last_line + 1;
                last_line += part.lines().count();
                !(first_line..=last_line).any(|line| errors.contains(&line))
            });
            if parts.len() == numbers.len() || parts.first().is_none_or(|(number, _)| *number > 0) {
                break;
            }
        }
        Ok(None)
    }

    /// `None` for a variant with a syntax error.
    fn isolate(&self, number: usize, source: &str) -> Option<String> {
        let Variants { shared, isolate, tick, .. } = self.language.variants;
        let source = self.language.parse(source).without_comments();
        let syntax = self.language.parse(&source);
        if number > 0 && !is_well_formed(&syntax) {
            return None;
        }
        let mut splices = shared(&syntax, &node_classes(self)).splices;
        splices.extend(ticks(&syntax, tick));
        Some(isolate(self, &syntax, splices, number) + "\n")
    }
}

/// A signature is a few hundred bytes, and its class has to live for ever.
fn with_class(form: Form, changed: impl Fn(&Class) -> Class) -> Form {
    match form {
        Form::Series(class) => Form::Series(Box::leak(changed(class).into())),
        Form::RoundTrip(class) => Form::RoundTrip(Box::leak(changed(class).into())),
        Form::OneCall | Form::Prefix(_) => form,
    }
}

fn renamed(parameters: &[Parameter]) -> &'static [Parameter] {
    let with_names = parameters.iter().zip(PARAMETER_NAMES);
    Vec::from_iter(with_names.map(|(own, names)| Parameter { names, ..*own })).leak()
}

/// An edit can make a global variable throw. The last line that the output names is in that variant.
fn line_of_failed_start(call: &Call) -> HashSet<usize> {
    let Behaviour::Crashes(_) = call.behaviour else { return HashSet::new() };
    let (place, output) = (pattern(&format!(r"{LABEL}:(\d+)")), call.crash_messages());
    HashSet::from_iter(place.captures_iter(&output).last().and_then(|found| found[1].parse().ok()))
}

/// Some compilers report only the first syntax error, so those are found here.
fn is_well_formed(syntax: &Syntax) -> bool {
    let has_target = |exit| {
        ancestors(exit).any(|outer| syntax.is(outer, Kind::Loop) || syntax.is(outer, Kind::Switch))
    };
    !syntax.root().has_error() && syntax.find(Kind::LoopExit).into_iter().all(has_target)
}

/// The lines on which a compiler has reported errors in the file with this label.
pub fn error_lines(output: &str, label: &str) -> HashSet<usize> {
    let place = pattern(&format!(r"{label}:(\d+)"));
    // clang reports an error inside a template at the library's line, and gives the caller in a note.
    let errors =
        output.lines().filter(|line| !line.contains("note:") || line.ends_with("requested here"));
    errors.filter_map(|line| place.captures(line)?[1].parse().ok()).collect()
}

/// Makes each loop and each function count its steps.
fn ticks(syntax: &Syntax, tick: &str) -> Vec<Splice> {
    let counted = [syntax.find(Kind::Loop), syntax.find(Kind::Function)].concat().into_iter();
    let bodies = counted
        .filter(|&node| !syntax.is_compile_time(node))
        .filter_map(|node| node.child_by_field_name("body"))
        // In Java, nothing may come before `super(…)` or `this(…)`.
        .filter(|&body| {
            parts(body).iter().all(|own| own.kind() != "explicit_constructor_invocation")
        });
    bodies.filter_map(|body| syntax.prepend_to_body(body, tick)).flatten().collect()
}
