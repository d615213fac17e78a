//! Makes a module of each problem's folder, so that adding a problem touches nothing else.

#[path = "src/declaration.rs"]
#[allow(dead_code, reason = "the library uses the rest")]
mod declaration;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use declaration::{Declaration, Kind};
use heck::ToSnakeCase;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=.");
    let mut folders = Vec::new();
    for entry in fs::read_dir(env::current_dir()?)? {
        let path = entry?.path();
        if name_of(&path).starts_with(|first: char| first.is_ascii_digit()) {
            folders.push(path);
        }
    }
    folders.sort();

    let (mut modules, mut list) = (String::new(), String::new());
    for folder in &folders {
        let name = format!("p{}", name_of(folder).replace('-', "_"));
        modules += &module(&name, folder)?;
        list += &format!("&{name}::FOLDER, ");
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(out.join("folders.rs"), format!("{modules}pub static ALL: &[&Folder] = &[{list}];"))
}

fn name_of(folder: &Path) -> &str {
    folder.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

fn module(module: &str, folder: &Path) -> io::Result<String> {
    let [readme, rust, python, rules] =
        ["README.md", "solution.rs", "solution.py", "rules.rs"].map(|file| folder.join(file));
    let in_readme = |cause: String| io::Error::other(format!("{}: {cause}", readme.display()));
    let text = fs::read_to_string(&readme).map_err(|error| in_readme(error.to_string()))?;
    let solve = solve(&Declaration::all_in(&text).map_err(in_readme)?);
    // The rules may also define a `Node` for the solution.
    let rules = match rules.exists() {
        true => format!("#[path = {rules:?}] mod rules; use rules::*;"),
        false => "const RULES: crate::rules::Rules = crate::rules::Rules::USUAL;".into(),
    };
    let name = name_of(folder);
    Ok(format!(
        "mod {module} {{
            #[allow(unused_imports)] use crate::{{json::*, nodes::*}};
            {rules}
            #[allow(dead_code)] struct Solution;
            include!({rust:?});
            pub static FOLDER: super::Folder = super::Folder {{
                name: {name:?},
                readme: include_str!({readme:?}),
                rust: include_str!({rust:?}),
                python: include_str!({python:?}),
                rules: RULES,
                solve: |input| {{ {solve} }},
            }};
        }}\n"
    ))
}

/// The code that gives the model answer to `input`.
fn solve(declarations: &[Declaration]) -> String {
    let (first, methods) = (&declarations[0], &declarations[1..]);
    let arguments = |own: &Declaration| vec!["take(values)"; own.parameters.len()].join(", ");
    let call = |own: &Declaration| format!("{}({})", own.name.to_snake_case(), arguments(own));
    let (name, start) = (first.name, "let values = &mut input.0.iter();");
    match Kind::of(declarations) {
        Kind::OneCall => format!("{start} Solution::{}.into_json()", call(first)),
        Kind::InPlace => {
            let call = call(first).replacen("take(values)", "&mut changed", 1);
            format!("{start} let mut changed = take(values); Solution::{call}; changed.into_json()")
        }
        Kind::RoundTrip => {
            let (encode, decode) = (call(&methods[0]), methods[1].name);
            format!("{start} {name}::new().{decode}({name}::new().{encode}).into_json()")
        }
        Kind::Series => {
            let arm = |own: &Declaration| {
                format!("{:?} => Some(object.{}.into_json()),", own.name, call(own))
            };
            let (arguments, arms) = (arguments(first), String::from_iter(methods.iter().map(arm)));
            format!(
                "#[allow(unused_variables, clippy::unit_arg)]
                let results = replay(input, |values| {name}::new({arguments}), |object, method, values| {{
                    match method {{ {arms} _ => None }}
                }});
                results"
            )
        }
    }
}
