//! `judge new`.

use anyhow::{Result, ensure};
use judge_core::report::command::command;
use judge_core::text::show_path;

use super::args::New;
use super::output::{self, Exit};
use super::{attempt, practice};
use crate::case_files::save;
use crate::practice::harness::harness;
use crate::practice::last_language;
use crate::shipped;
use crate::view::readme::Readme;

pub fn new(&New { problem, ref name, lang }: &New) -> Result<Exit> {
    let language = practice::language(lang);
    let (tests, usual) = (attempt::tests_folder(problem), attempt::usual_name(problem));
    let extension = format!(".{}", language.extensions[0]);
    let name = save::checked_name(name.as_ref().unwrap_or(&usual), &extension)?;
    // Only a Rust attempt in the checkout can be a test of its problem's package.
    let package = problem.package().filter(|_| language.is_rust() && tests.is_some());
    let is_target =
        name.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter));
    ensure!(
        is_target || package.is_none(),
        "Cargo needs a name made of a–z, digits, - and _, which {name:?} is not"
    );

    let file = tests.unwrap_or_default().join(format!("{name}{extension}"));
    let path = show_path(&file);
    ensure!(
        !file.exists(),
        "{path} already exists, and was not changed. For another attempt, give a new --name"
    );
    let statement = Readme(shipped::of(problem)?.readme).plain_statement();
    let heading = format!("{} {}\n{statement}", problem.id, problem.title);
    let comment = heading
        .lines()
        .map(|line| format!("{} {line}", language.comment).trim_end().to_owned() + "\n");
    let mut source =
        format!("{}\n{}", String::from_iter(comment), (language.template)(&problem.signature));
    let mut commands = format!("\n    {}", command(&["run", problem.id, &path, "--watch"]));
    if let Some(package) = package {
        source += &harness(problem, package);
        commands += &format!("\n\nor test it:\n\n    cargo test -q -p {package} --test {name}");
    }
    save::new_file(&file, &source)?;
    if lang.is_some()
        && let Err(error) = last_language::remember(language)
    {
        output::warning(&format!("the language was not remembered: {error:#}"));
    }
    output::say(&format!(
        "Wrote {path}. The problem is in the comment at its top.\nWrite your solution in that file, and judge it on every save:"
    ))?;
    output::say_as_is(&commands).map(|()| Exit::Done)
}
