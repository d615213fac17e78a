//! What a file says about inputs besides its examples, and how another file is called on them.

use anyhow::{Context, Result, ensure};
use judge_core::case::Case;
use judge_core::constraints::{self, Reading, Series};
use judge_core::model::Shape;
use judge_core::problem::{Form, Inputs, Parameter, Role, Signature};
use judge_core::text::plural;

use super::method::{self, TypeReader};
use super::{class, comments};
use crate::language::{Job, Language};

/// This stands for the code between two comments, where a section of the statement ends.
const CODE: &str = "\nNote:\n";

/// A problem's inputs, and how its constraints were read.
#[derive(Clone, Copy)]
pub struct StatedInputs {
    pub inputs: &'static dyn Inputs,
    pub reading: &'static Reading,
}

/// `None` if the file's comments have no constraints. The result lives for ever, as a problem does.
pub fn read_constraints(job: &Job, examples: &[Case]) -> Result<Option<StatedInputs>> {
    let comments = comments::of(&job.language.parse(job.source));
    let text = Vec::from_iter(comments.into_iter().map(|own| own.text)).join(CODE);
    let examples = Vec::from_iter(examples.iter().map(|own| own.instance.input.clone()));
    let place = || job.label.to_owned();
    Ok(match job.signature.form {
        Form::Series(class) => {
            Series::read(&text, class, &examples).with_context(place)?.map(|own| {
                let series: &Series = Box::leak(own.into());
                StatedInputs { inputs: series, reading: &series.reading }
            })
        }
        _ => constraints::read(&text, &job.signature, &examples).with_context(place)?.map(|own| {
            let reading: &Reading = Box::leak(own.into());
            StatedInputs { inputs: &reading.constraints, reading }
        }),
    })
}

/// Whether the judge can make inputs for it. Some kinds of node have rules that no constraint states.
pub fn has_plain_values(signature: &Signature) -> bool {
    let is_plain =
        |own: &Parameter| own.role == Role::Argument && !matches!(own.shape.leaf(), Shape::Node(_));
    signature.parameters.iter().all(is_plain)
}

pub fn constraints_to_paste(language: &Language) -> String {
    let comment = language.comment;
    format!(
        "Paste the statement's Constraints into the comment, after the examples:\n\n    \
         {comment} Constraints:\n    {comment} 1 <= nums.length <= 10^5\n    {comment} -10^4 <= nums[i] <= 10^4"
    )
}

/// The signature of a reference. A brute force often has no types, and then gets those of `judged`.
pub fn reference_signature(
    language: &Language,
    label: &str,
    source: &str,
    judged: &Signature,
    examples: &[Case],
) -> Result<Signature<'static>> {
    let names = Vec::from_iter(judged.parameter_names().into_iter().map(String::from));
    let reader = TypeReader { types: language.types, syntax: &language.parse(source), label };
    let own = match judged.form {
        Form::Series(class) => return class::series(&reader, class.constructor.name, examples, ""),
        Form::RoundTrip(_) => {
            let pair = class::round_trip(&reader, None)?;
            return pair.with_context(|| {
                format!("the reference {label} has no methods that encode and decode")
            });
        }
        _ => method::signature(&reader, &names)?,
    };
    ensure!(
        own.parameters.len() == names.len(),
        "the reference {label} has the method {}, which takes {}. It must take {}",
        own.method,
        plural(own.parameters.len(), "argument"),
        names.join(", ")
    );
    let typed = |own: Shape, other: Shape| {
        if own == Shape::Json && other.has_nodes() || matches!(other.leaf(), Shape::Node(_)) {
            other
        } else {
            own
        }
    };
    let own = match judged.form {
        Form::Prefix(_) => {
            Signature { form: Form::Prefix(own.answer), answer: judged.answer, ..own }
        }
        _ => own,
    };
    let parameters = own.parameters.iter().zip(judged.parameters);
    let parameters =
        parameters.map(|(own, other)| Parameter { shape: typed(own.shape, other.shape), ..*own });
    Ok(Signature {
        parameters: Vec::from_iter(parameters).leak(),
        answer: typed(own.answer, judged.answer),
        is_in_place: own.is_in_place || own.answer == Shape::Json && judged.is_in_place,
        ..own
    })
}
