//! Which failures a pitfall accounts for, in a solution that may have another bug too.

use crate::model::Behaviour;
use crate::problem::instance::Instance;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Symptom {
    AnyFailure,
    FailsWithNoPath,
    /// It says that there is a path when there is none, or the reverse.
    WrongAboutPath,
    /// It is wrong even if this number is taken from its count.
    NotOffBy(i64),
}

impl Symptom {
    /// For a call that has failed.
    pub fn is_shown_by(self, instance: &Instance, behaviour: &Behaviour) -> bool {
        let Some(answer) = behaviour.answer() else { return self == Symptom::AnyFailure };
        match self {
            Symptom::AnyFailure => true,
            Symptom::FailsWithNoPath => !instance.has_path(),
            Symptom::WrongAboutPath => instance.problem.lesson.is_some_and(|lesson| {
                instance.has_path() == (*answer == lesson.answer_kind.no_path())
            }),
            Symptom::NotOffBy(error) => {
                answer.as_i64().map(|count| count - error) != instance.expected.as_i64()
            }
        }
    }
}
