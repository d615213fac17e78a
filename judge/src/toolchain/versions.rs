//! Finding a language's compiler or interpreter on this machine.

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;
use std::{fmt, io};

use anyhow::{Result, bail, ensure};
use judge_core::report::command::command;
use judge_core::text::variable;

use super::feature::{Feature, Library};
use super::process::{Outcome, run};
use crate::regex::pattern;

pub const TIME_TO_IDENTIFY: Duration = Duration::from_secs(10);
/// On macOS and Windows, a program may be a stub that only offers to install the real one. It
/// prints one of these.
const INSTALLER_STUB_MESSAGES: [&str; 3] =
    ["locate a Java Runtime", "xcode-select", "Microsoft Store"];

pub type Version = (u32, u32);

pub struct Toolchain {
    /// The first one that is on the path is used. An empty list means that the language does not
    /// work on this system.
    pub programs: &'static [&'static str],
    /// An environment variable that names the program. With `inside`, it names a folder, and the
    /// program is at that path inside it.
    pub variable: &'static str,
    pub inside: Option<&'static str>,
    /// The arguments that make it print its version.
    pub identify: &'static [&'static str],
    pub oldest: Version,
    pub features: &'static [Feature],
    pub libraries: &'static [Library],
    /// Finishes the sentence "Install …".
    pub advice: &'static str,
}

#[derive(Clone)]
pub struct Found {
    pub toolchain: &'static Toolchain,
    pub program: PathBuf,
    pub version: Version,
    /// The full output of `identify`.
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
        format!(
            "Install {}, or set {} to its path.\nTo check: {doctor}",
            self.advice, self.variable
        )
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
            // Beside a newer `go.mod`, Go would otherwise switch to that version. The others ignore this.
            identify.args(self.identify).env("GOTOOLCHAIN", "local");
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

/// The first version in a line such as `rustc 1.88.0 (6b00bc388 2025-06-23)`, and that line.
pub fn version_in(output: &str) -> Option<(Version, &str)> {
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
