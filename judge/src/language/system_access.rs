//! Finding code that may touch the system, for a machine that cannot confine it.
//!
//! An edit can turn a read into a write, so `locate` refuses such a file there. The check looks only
//! at spellings. It also refuses a harmless variable named `open`, because a guess about what a name
//! means could cost the person a file.

use judge_core::runner::confinement::Protection;

use super::Language;
use crate::syntax::grammar::Kind;
use crate::syntax::{Node, Syntax, children, line};

/// How one language reaches files and programs. The names are separated by spaces.
pub struct SystemAccess {
    pub file_names: &'static str,
    /// What a kernel may allow though it confines files: signalling a process, and starting a
    /// program that could.
    pub process_names: &'static str,
    /// Whether this node imports a module that is not known to be harmless.
    pub is_unknown_import: fn(&Syntax, Node) -> bool,
}

#[derive(PartialEq, Debug)]
pub struct Access {
    pub line: usize,
    /// The name, or the import.
    pub text: String,
}

/// The first place that could do something which `protection` does not stop.
pub fn first_unprotected(
    language: &Language,
    source: &str,
    protection: Protection,
) -> Option<Access> {
    let SystemAccess { file_names, process_names, is_unknown_import } = language.system_access;
    let names = match protection {
        Protection::FilesAndSignals => return None,
        Protection::Files => Vec::from_iter(process_names.split_whitespace()),
        Protection::Nothing => {
            Vec::from_iter(file_names.split_whitespace().chain(process_names.split_whitespace()))
        }
    };
    let syntax = language.parse(source);
    let mut pending = vec![syntax.root()];
    while let Some(node) = pending.pop() {
        let found = if protection == Protection::Nothing && is_unknown_import(&syntax, node) {
            syntax.text(node).lines().next()
        } else if is_code(&syntax, node) {
            // The body of a macro is one node with many words.
            let mut words = syntax.text(node).split(|c: char| !c.is_alphanumeric() && c != '_');
            words.find(|word| names.contains(word))
        } else {
            None
        };
        if let Some(text) = found {
            return Some(Access { line: line(node), text: text.into() });
        }
        if !syntax.is_comment(node) {
            pending.extend(children(node).into_iter().rev());
        }
    }
    None
}

/// A word list may well have the word "open".
fn is_code(syntax: &Syntax, node: Node) -> bool {
    node.child_count() == 0
        && !syntax.is_comment(node)
        && !syntax.has_kind_of_parent(node, Kind::Text)
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    /// Each sample is harmless on line 1, uses a file on line 2, and signals on line 3.
    #[rstest]
    #[case("a.py", "import heapq; w = ['open']  # os\nf'{open(1)}'\nos.kill(1, 9)")]
    #[case("a.py", "from collections import deque\nopen = ['hot']\nsubprocess.run('a')")]
    #[case("a.py", "import sys\nimport shutil as s\nos.system('a')")]
    #[case(
        "a.js",
        "const _ = require('lodash'); module.exports = 1;\nrequire('fs');\nprocess.kill(1)"
    )]
    #[case(
        "a.js",
        "import assert from 'node:assert';\nimport * as f from 'node:fs';\nf.spawnSync()"
    )]
    #[case("a.ts", "const a = 1; // require\ndeclare var require: any;\nprocess.kill(1)")]
    #[case("a.go", "import \"container/heap\"\nimport o \"os\"\nfunc f() { syscall.Kill(1, 9) }")]
    #[case("a.go", "func f() { list.New() }\nfunc g() { os.Remove(a) }\nfunc h() { p.Signal(1) }")]
    #[case(
        "a.java",
        "import java.util.*; import java.awt.Point;\nimport java.nio.file.*;\nclass A { ProcessHandle h; }"
    )]
    #[case("a.java", "class A { java.util.List<A> a;\njava.net.Socket s;\nRuntime r; }")]
    #[case(
        "a.cpp",
        "#include <bits/stdc++.h>\n#define LOG(x) ofstream(a) << x\nauto kill = [] {};"
    )]
    #[case("a.cpp", "#include \"bits/stdc++.h\"\n#include \"mine.h\"\nint a = system(b);")]
    #[case("a.rs", "use std::collections::*;\nuse std::{fs::remove_file as rm};\nextern \"C\" {}")]
    #[case("a.rs", "fn f() { a.truncate(1); }\nmod other;\nfn g() { Command::new(a); }")]
    fn the_first_line_that_is_not_protected_is_named(#[case] file: &str, #[case] source: &str) {
        let line = |protection| {
            first_unprotected(Language::of(file.as_ref()), source, protection).map(|own| own.line)
        };
        let protections = [Protection::Nothing, Protection::Files, Protection::FilesAndSignals];
        assert_eq!(protections.map(line), [Some(2), Some(3), None]);
    }
}
