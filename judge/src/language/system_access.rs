//! Removing from a file everything that could touch a file or start a program.
//!
//! `locate` runs thousands of edited copies of a person's code, and an edit can turn a read into a
//! write. A solution needs no files, so each copy loses every statement that uses a file or process
//! API, and then every statement that depends on one of those.

use std::collections::HashSet;
use std::ops::Range;

use super::Language;
use super::grammar::{Kind, Role};
use super::syntax::{Node, Syntax, ancestors, descendants, line};

/// How one language reaches files and programs.
pub struct SystemAccess {
    /// Whether this node names such an API, or imports a module that is not known to be harmless.
    pub is_access: fn(&Syntax, Node) -> bool,
    /// What takes the place of a removed statement. It is given the variables that were read there.
    pub placeholder: fn(Node, &[&str]) -> String,
}

pub struct SafeCopy {
    /// Every line keeps its number.
    pub source: String,
    /// The bytes of the original that were left out.
    pub removed: Vec<Range<usize>>,
    /// The first line outside `main` that uses a file or process API.
    pub first_access: Option<usize>,
}

/// A name whose value came from a removed statement.
#[derive(PartialEq, Eq, Hash)]
enum Lost<'a> {
    /// With the bytes of its scope.
    Declared(&'a str, Range<usize>),
    /// An imported name, or a global variable that has no declaration.
    Global(&'a str),
    Member(&'a str),
}

pub fn safe_copy(language: &Language, source: &str) -> SafeCopy {
    let syntax = Syntax::of(language, source);
    let nodes = descendants(syntax.root());
    let mut remover = Remover { syntax: &syntax, statements: Vec::new(), lost: HashSet::new() };
    // `main` is test code. It goes whole, since a part of it might not compile.
    if let Some(main) = syntax.function_named("main") {
        remover.remove(main);
    }
    let mut first_access = None;
    for &node in &nodes {
        if (language.system_access.is_access)(&syntax, node) {
            if !remover.is_removed(&node.byte_range()) {
                first_access = first_access.or(Some(line(node)));
            }
            remover.remove(node);
        }
    }
    while !remover.lost.is_empty()
        && let Some(&dependent) = nodes.iter().find(|&&node| remover.uses_lost_name(node))
    {
        remover.remove(dependent);
    }

    let splices = remover.statements.iter().map(|&statement| {
        let read = remover.variables_read(statement);
        let range = with_attributes(&syntax, statement);
        let line_ends = "\n".repeat(source[range.clone()].matches('\n').count());
        (range, (language.system_access.placeholder)(statement, &read) + &line_ends)
    });
    let removed = remover.statements.iter().map(Node::byte_range).collect();
    SafeCopy { source: syntax.spliced(splices), removed, first_access }
}

/// The safe copy, if only test code outside all functions uses files. Otherwise the source itself.
pub fn without_test_code_that_uses_files(language: &Language, source: &str) -> String {
    let (syntax, safe) = (Syntax::of(language, source), safe_copy(language, source));
    let main = syntax.function_named("main");
    let is_in_function = |removed: &Range<usize>| {
        let mut functions =
            syntax.find(Kind::Function).into_iter().filter(|&function| Some(function) != main);
        functions.any(|function| {
            function.start_byte() < removed.start && removed.end <= function.end_byte()
        })
    };
    let changes_solution = syntax.root().has_error() || safe.removed.iter().any(is_in_function);
    if safe.first_access.is_none() || changes_solution { source.into() } else { safe.source }
}

struct Remover<'a> {
    syntax: &'a Syntax<'a>,
    /// None of them is inside another.
    statements: Vec<Node<'a>>,
    lost: HashSet<Lost<'a>>,
}

impl<'a> Remover<'a> {
    /// Removes the statement that holds this node.
    fn remove(&mut self, node: Node<'a>) {
        let syntax = self.syntax;
        let statement = syntax.statement_of(node);
        if !self.is_removed(&statement.byte_range()) {
            let range = statement.byte_range();
            self.statements.retain(|inner| !range.contains(&inner.start_byte()));
            self.statements.push(statement);
        }
        if [node].into_iter().chain(ancestors(node)).any(|outer| syntax.is(outer, Kind::Import)) {
            let imported = descendants(node).into_iter().filter(|&name| is_imported(syntax, name));
            self.lost.extend(imported.map(|name| Lost::Global(syntax.text(name))));
        }
        for inner in descendants(statement) {
            let is_defined = syntax.has_role(syntax.whole_pattern(inner), Role::Defined);
            let is_set = is_defined || syntax.is_written(inner);
            if is_set && (syntax.statement_of(inner) == statement || self.has_no_other_value(inner))
            {
                self.lost.insert(self.identity(syntax.member_name(inner).unwrap_or(inner)));
                // A method or a field is also reached through its object.
                let is_in_type = syntax.has_kind_of_parent(statement, Kind::Declarations)
                    && statement.parent() != Some(syntax.root());
                let is_local = syntax
                    .resolve(inner)
                    .is_some_and(|own| own.scope.start >= statement.start_byte());
                if is_in_type && !is_local || is_defined && syntax.resolve(inner).is_none() {
                    self.lost.insert(Lost::Member(syntax.text(inner)));
                }
            }
        }
    }

    /// Whether every declaration of this name has been removed.
    fn has_no_other_value(&self, name: Node) -> bool {
        let Some(declaration) = self.syntax.resolve(name) else { return false };
        let mut same = self.syntax.declarations().iter().filter(|other| {
            other.scope == declaration.scope
                && self.syntax.source[other.name.clone()] == *self.syntax.text(name)
        });
        same.all(|other| self.is_removed(&other.name))
    }

    fn is_removed(&self, bytes: &Range<usize>) -> bool {
        self.statements.iter().any(|statement| {
            statement.start_byte() <= bytes.start && bytes.end <= statement.end_byte()
        })
    }

    fn identity(&self, name: Node) -> Lost<'a> {
        let text = self.syntax.text(name);
        match self.syntax.resolve(name) {
            Some(declaration) => Lost::Declared(text, declaration.scope.clone()),
            None if self.syntax.has_role(name, Role::MemberName) => Lost::Member(text),
            None => Lost::Global(text),
        }
    }

    fn uses_lost_name(&self, node: Node) -> bool {
        let has_lost_spelling = |lost: &Lost| {
            let (Lost::Declared(name, _) | Lost::Global(name) | Lost::Member(name)) = lost;
            *name == self.syntax.text(node)
        };
        node.child_count() == 0
            && self.lost.iter().any(has_lost_spelling)
            && (self.syntax.is(node, Kind::Identifier)
                || self.syntax.has_role(node, Role::MemberName))
            && !self.is_removed(&node.byte_range())
            && self.lost.contains(&self.identity(node))
    }

    /// The variables that this statement mentions, and that still exist.
    fn variables_read(&self, statement: Node) -> Vec<&'a str> {
        let exists = |&name: &Node| {
            let declaration = self.syntax.resolve(name);
            declaration.is_some_and(|own| own.is_variable && !self.is_removed(&own.name))
        };
        descendants(statement)
            .into_iter()
            .filter(exists)
            .map(|name| self.syntax.text(name))
            .collect()
    }
}

/// In `a::b::c` or `a.b.c`, only `c` is imported.
fn is_imported(syntax: &Syntax, name: Node) -> bool {
    syntax.is(name, Kind::Identifier) && !syntax.source[name.end_byte()..].starts_with(['.', ':'])
}

/// An attribute that stayed would apply to the next declaration.
fn with_attributes(syntax: &Syntax, statement: Node) -> Range<usize> {
    let before = std::iter::successors(statement.prev_named_sibling(), Node::prev_named_sibling);
    let first = before.take_while(|&node| syntax.is(node, Kind::Attribute)).last();
    first.unwrap_or(statement).start_byte()..statement.end_byte()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    /// In each sample, whatever has `gone` in it must be removed, and each `kept` must stay.
    #[rstest]
    #[case(
        "a.py",
        "words = open('gone').read()\ndef f(words): return kept(words)\nprint(words, 'gone')"
    )]
    #[case(
        "a.py",
        "def f():\n open = {1}\n kept(open)\ndef g():\n with open('gone') as w: w.write(1)\n kept()"
    )]
    #[case(
        "a.py",
        "class A:\n def open(self): kept()\n def f(self):\n  self.log = open('gone')\n  self.log.write('gone')\n  kept()"
    )]
    #[case(
        "a.py",
        "import shutil as s, heapq\nfrom pathlib import Path\ns.rmtree('gone')\nPath('gone').touch()\nheapq.kept()"
    )]
    #[case(
        "a.py",
        "os.remove('gone')\nio.open('gone')\n__import__('gone')\nFileIO('gone')\nsys.modules['gone']\nsys.stderr.write('kept')"
    )]
    #[case(
        "a.js",
        "const { rmSync: rm } = require('fs'); function f() { if (a) rm('gone'); else kept() }"
    )]
    #[case(
        "a.js",
        "import * as cp from 'node:child_process'; import _ from 'lodash'; cp.exec('gone'); _.kept()"
    )]
    #[case(
        "a.js",
        "process.binding('gone'); eval('gone'); import('gone'); module.require('gone'); module.exports = kept"
    )]
    #[case(
        "a.ts",
        "import fs = require('fs'); const log = (m: string) => fs.rm('gone'); log('gone'); function f(process) { process.kept() }"
    )]
    #[case(
        "a.go",
        "import o \"os\"\nfunc f() { w, err := o.Create(\"gone\")\nif err != nil { gone() }\nw.gone()\nexec.Command(\"gone\")\nfmt.Fprint(os.Stderr, kept) }"
    )]
    #[case(
        "a.go",
        "func f(list *L) { list.Kept() }\nfunc main() { gone() }\nfunc T(t *testing.T) { gone() }"
    )]
    #[case(
        "a.java",
        "import static java.nio.file.Files.delete; class A { PrintWriter out; void f() { this.out.print(\"gone\"); delete(gone); new java.io.File(\"gone\").delete(); kept(); } }"
    )]
    #[case(
        "a.java",
        "class File { void f() { new File().kept(); Runtime.getRuntime().exec(\"gone\"); java.nio.file.Files.gone(); java.util.List.kept(); } }"
    )]
    #[case(
        "a.cpp",
        "#define LOG(x) ofstream(\"gone\") << x\nvoid f() { LOG(gone); set<int> open; open.kept(); std::remove(\"gone\"); remove(a, b, kept); system(gone); }"
    )]
    #[case(
        "a.cpp",
        "namespace fs = std::filesystem;\nvoid remove(int) { kept(); }\nvoid f() { fs::gone(); remove(\"gone\"); remove(kept); FILE* w = fopen(a, b); fprintf(w, \"gone\"); }"
    )]
    #[case(
        "a.rs",
        "use std::{collections::Kept, fs::{remove_file as rm}}; fn process() { kept(); } fn f() { rm(\"gone\"); process(kept); std::process::Command::new(\"gone\"); }"
    )]
    #[case(
        "a.rs",
        "use std::*; fn f() { let mut w = fs::File::create(\"gone\"); writeln!(w, \"gone\"); println!(\"{:?}\", fs::gone()); kept(); }"
    )]
    fn access_goes_with_all_that_depends_on_it(#[case] file: &str, #[case] source: &str) {
        let language = Language::of(file.as_ref());
        let copy = safe_copy(language, source).source;
        let kept = |text: &str| text.to_lowercase().matches("kept").count();
        assert!(!copy.contains("gone") && kept(&copy) == kept(source), "{copy}");
        assert_eq!(copy.matches('\n').count(), source.matches('\n').count());
    }
}
