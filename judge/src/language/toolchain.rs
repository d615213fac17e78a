//! What a language needs on this machine, and what a file may need beyond that.

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;
use std::{fmt, io};

use anyhow::{Result, bail, ensure};
use regex_lite::Regex;

use super::tools::{Outcome, run};
use crate::report::command::{command, quoted};
use crate::text::variable;

pub const TIME_TO_IDENTIFY: Duration = Duration::from_secs(10);
/// macOS and Windows keep programs under these names that only offer to install the real ones.
const INSTALLER_STUB_MESSAGES: [&str; 3] =
    ["locate a Java Runtime", "xcode-select", "Microsoft Store"];

pub type Version = (u32, u32);

pub struct Toolchain {
    /// The first that is on the path is used. With none, the language is not for this system.
    pub programs: &'static [&'static str],
    /// It names the program, or else a folder with the program at `inside`.
    pub variable: &'static str,
    pub inside: Option<&'static str>,
    /// The arguments that make it print its version.
    pub identify: &'static [&'static str],
    pub oldest: Version,
    pub lacks: &'static [Lack],
    pub libraries: &'static [Library],
    /// Finishes the sentence "Install …".
    pub advice: &'static str,
}

/// Something that the site has, and this machine may not. Both patterns must be so narrow that no
/// slip of the person's gives them.
pub struct Lack {
    /// What is said where it is missing.
    pub error: &'static str,
    /// What the source then has in it.
    pub source: &'static str,
    pub needs: Needs,
}

/// One that the site has. It is given to a file here too, if it is installed.
pub struct Library {
    pub name: &'static str,
    /// The command that installs it, in which `$program` is the toolchain.
    pub install: &'static str,
    /// What is said where it is missing.
    pub error: &'static str,
    /// A first line that fails without it.
    pub probe: &'static str,
}

pub enum Needs {
    Version(u32, u32),
    /// Finishes the sentence "FILE …". `$1` is the pattern's group, and `$program` the toolchain.
    Other(&'static str),
}

impl Lack {
    pub const fn new(needs: Needs, error: &'static str) -> Lack {
        Lack { error, source: "", needs }
    }

    pub const fn given(self, source: &'static str) -> Lack {
        Lack { source, ..self }
    }
}

#[derive(Clone)]
pub struct Found {
    pub toolchain: &'static Toolchain,
    pub program: PathBuf,
    pub version: Version,
    /// All that it said about itself.
    pub identity: String,
}

/// The error for a toolchain that is not there at all.
#[derive(Debug)]
pub struct Missing(pub String);

impl fmt::Display for Missing {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl Toolchain {
    pub fn advice(&self) -> String {
        let doctor = command(&["doctor"]);
        format!("Install {}, or point {} at it.\nTo check: {doctor}", self.advice, self.variable)
    }

    pub fn find(&'static self) -> Result<Found> {
        let use_wsl = "this language is not judged on Windows itself.\nInstall WSL with `wsl --install`, and use the judge there.";
        ensure!(
            !self.programs.is_empty(),
            Missing(format!("{use_wsl}\nTo check: {}", command(&["doctor"])))
        );
        let mut programs: Vec<PathBuf> = self.programs.iter().map(Into::into).collect();
        if let Some(value) = variable(self.variable) {
            let mut program = PathBuf::from(value);
            program.extend(self.inside);
            // Compilers are run from other folders.
            let is_path = program.components().count() > 1;
            programs = vec![if is_path { std::path::absolute(program)? } else { program }];
        }
        let advice = self.advice();
        for program in &programs {
            let (name, mut identify) = (program.display(), Command::new(program));
            identify.args(self.identify);
            let identity = match run(identify, TIME_TO_IDENTIFY) {
                Ok(Outcome::Succeeded(output)) => output,
                Ok(Outcome::Failed(output))
                    if INSTALLER_STUB_MESSAGES.iter().any(|sign| output.contains(sign)) =>
                {
                    continue;
                }
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                Ok(Outcome::Failed(output)) => {
                    bail!("{name} does not work: {}\n{advice}", output.trim())
                }
                Ok(_) => bail!("{name} does not answer.\n{advice}"),
                Err(error) => bail!("{name} cannot be run: {error}\n{advice}"),
            };
            let (version, line) = version_in(&identity).unwrap_or((self.oldest, ""));
            ensure!(version >= self.oldest, "{name} is too old: {line}\n{advice}");
            return Ok(Found { toolchain: self, program: program.clone(), version, identity });
        }
        let place = variable(self.variable).map(|_| format!(" at {}", programs[0].display()));
        let (name, place) = (self.programs[0], place.unwrap_or_default());
        bail!(Missing(format!("{name} was not found{place}.\n{advice}")))
    }
}

impl fmt::Display for Found {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}.{}", self.program.display(), self.version.0, self.version.1)
    }
}

impl Found {
    /// If this failure comes of something that only the site has: what that is, and how to get it.
    pub fn lack(&self, output: &str, label: &str, source: &str) -> Option<String> {
        let (program, (major, minor)) = (self.program.display().to_string(), self.version);
        let mut libraries = self.toolchain.libraries.iter();
        let library = libraries.find(|library| pattern(library.error).is_match(output));
        let to_install = library.map(|library| {
            let (name, install) = (library.name, self.installs(library));
            format!(
                "uses {name}, which the site has and this machine lacks.\nInstall it: {install}"
            )
        });
        let need = |lack: &Lack| {
            let found = pattern(lack.error).captures(output)?;
            pattern(lack.source).find(source)?;
            match lack.needs {
                Needs::Version(a, b) => (self.version < (a, b)).then(|| {
                    let wanted = if b == 0 { a.to_string() } else { format!("{a}.{b}") };
                    format!(
                        "needs version {wanted}, and {program} is {major}.{minor}, which is older than the site's.\n{}",
                        self.toolchain.advice()
                    )
                }),
                Needs::Other(text) => {
                    let mut need = String::new();
                    found.expand(&text.replace("$program", &program), &mut need);
                    Some(format!("{need}\nTo check: {}", command(&["doctor"])))
                }
            }
        };
        let need = to_install.or_else(|| self.toolchain.lacks.iter().find_map(need))?;
        Some(format!("{label} {need}\n\n{}", output.trim_end()))
    }

    pub fn installs(&self, library: &Library) -> String {
        library.install.replace("$program", &quoted(&self.program.to_string_lossy()))
    }
}

pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the judge's own patterns are sound")
}

/// The first version in a line such as `rustc 1.88.0 (6b00bc388 2025-06-23)`, and that line.
fn version_in(output: &str) -> Option<(Version, &str)> {
    let version = pattern(r#"(?:^|[ "])(?:go|v)?(\d+)(?:\.(\d+)|")"#);
    // A JVM first repeats the options that it finds in the environment.
    output.lines().filter(|line| !line.contains("Picked up")).find_map(|line| {
        let found = version.captures(line)?;
        let number = |group| found.get(group).and_then(|digits| digits.as_str().parse().ok());
        Some(((number(1)?, number(2).unwrap_or(0)), line))
    })
}

#[cfg(test)]
#[rstest::rstest]
#[case("go1.23.4\n/home/me/go/pkg/mod", (1, 23))]
#[case("Picked up JAVA_TOOL_OPTIONS: -Dx 1.5\nopenjdk version \"21\" 2023-09-19", (21, 0))]
#[case("Apple clang version 15.0.0 (clang-1500.3.9.4)", (15, 0))]
#[case("c++.exe (Rev3, Built by MSYS2 project) 14.2.0", (14, 2))]
#[case("v22.14.0", (22, 14))]
fn a_version_is_found_in_what_a_toolchain_says(#[case] output: &str, #[case] version: Version) {
    assert_eq!(version_in(output).unwrap().0, version);
}
