//! The rules, by language. In each file the traps come first, and then the rewrites.

mod common;
mod cpp;
mod go;
mod java;
mod javascript;
mod python;
mod rust;
mod search;

use super::Scope;
use super::rule::Rule;
use crate::language::Language;

pub fn of(language: &Language, scope: Scope) -> impl Iterator<Item = &'static Rule> + use<> {
    let own = match language.name {
        "cpp" => cpp::RULES,
        "go" => go::RULES,
        "java" => java::RULES,
        "javascript" | "typescript" => javascript::RULES,
        "python" => python::RULES,
        "rust" => rust::RULES,
        _ => &[],
    };
    let of_searches = if scope == Scope::LanguageAndSearch { search::RULES } else { &[] };
    [own, common::RULES, of_searches].into_iter().flatten()
}

/// What the files of rules are written with.
mod vocabulary {
    pub use crate::syntax::grammar::{Kind, Role};
    pub use crate::syntax::pattern::Match;
    pub use crate::syntax::{Node, Syntax, ancestors, contains, descendants, field_name, parts};
    pub use crate::traps::condition::Condition::*;
    pub use crate::traps::condition::Region::*;
    pub use crate::traps::file::{File, Goal};
    pub use crate::traps::rule::{Rule, Texts, rewrite, trap};
    pub use crate::traps::types::Type::*;

    pub const LISTS: &[crate::traps::types::Type] = &[List, Array, Numbers];
}
