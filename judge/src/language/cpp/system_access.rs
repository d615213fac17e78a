//! How C++ reaches files and programs.

use crate::language::grammar::Kind;
use crate::language::syntax::{Node, Syntax, ancestors, field_name, parts};
use crate::language::system_access::SystemAccess;

pub static SYSTEM_ACCESS: SystemAccess = SystemAccess { is_access, placeholder: |_, _| ";".into() };

/// From the standard library and from POSIX, which the standard headers include.
#[rustfmt::skip]
const NAMES: &[&str] = &[
    "fstream", "ifstream", "ofstream", "filebuf", "wfstream", "wofstream", "wfilebuf",
    "basic_fstream", "basic_ofstream", "basic_filebuf", "stdio_filebuf", "filesystem", "FILE",
    "fopen", "fopen64", "freopen", "freopen64", "fdopen", "tmpfile", "remove", "rename", "renameat",
    "open", "open64", "openat", "creat", "creat64", "unlink", "unlinkat", "link", "linkat", "symlink",
    "symlinkat", "truncate", "truncate64", "mkdir", "mkdirat", "mkfifo", "mknod", "mkstemp",
    "mkdtemp", "rmdir", "chmod", "chown", "utime", "utimes", "shm_open", "system", "popen", "fork",
    "vfork", "clone", "daemon", "execl", "execle", "execlp", "execv", "execve", "execvp", "execvpe",
    "posix_spawn", "posix_spawnp", "wordexp", "kill", "killpg", "socket", "syscall", "dlopen", "dlsym",
];

fn is_access(syntax: &Syntax, node: Node) -> bool {
    let text = syntax.text(node);
    match node.kind() {
        "gnu_asm_expression" | "linkage_specification" => true,
        // A header of the person's own could hold anything.
        "preproc_include" => text.contains('"') && !text.contains("bits/"),
        // The body of a macro is not parsed.
        "preproc_arg" => {
            let mut words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
            words.any(|word| NAMES.contains(&word))
        }
        _ if syntax.is(node, Kind::Identifier) && NAMES.contains(&text) => {
            !is_harmless(syntax, node)
        }
        _ => false,
    }
}

/// Whether this use of one of [`NAMES`] means something else, such as a variable named `open`.
fn is_harmless(syntax: &Syntax, name: Node) -> bool {
    if field_name(name) == "field" {
        return true;
    }
    let whole = ancestors(name).take_while(|outer| outer.kind() == "qualified_identifier").last();
    let call =
        whole.unwrap_or(name).next_sibling().filter(|&next| syntax.is(next, Kind::Arguments));
    let arguments = call.map_or(Vec::new(), parts);
    // With three arguments, `remove` is the algorithm.
    if syntax.text(name) == "remove" && arguments.len() == 3 {
        return true;
    }
    // The library's function is still chosen for a C string, beside an overload of the file's own.
    let is_c_string = |&argument: &Node| {
        argument.kind() == "string_literal" || syntax.text(argument).ends_with("c_str()")
    };
    let has_own_function = syntax.resolve(name).is_some_and(|own| !own.is_variable);
    syntax.is_variable(name) || has_own_function && !arguments.iter().any(is_c_string)
}
