//! Finding a problem by any name that people use for it.

use anyhow::{Result, bail};

use super::{PROBLEMS, Problem, Site};
use crate::text::{clip, normalise_name};

const LINTCODE: [&str; 2] = ["lintcode", "九章算法"];
const OTHER_WORDS: [&str; 4] = ["leetcode", "力扣", "拼多多", "面试题"];

/// One of the search problems.
pub fn find(name: &str) -> Result<&'static Problem> {
    find_among(PROBLEMS, name)
}

/// By its id, number, package or title, by a heading, or else by a part of its title.
pub fn find_among(problems: &[&'static Problem], name: &str) -> Result<&'static Problem> {
    let wanted = normalise_name(name);
    let titles = |problem: &Problem| titles(problem).map(normalise_name);
    let has_id = |problem: &&Problem| problem.id == name.trim_start_matches('0');
    let is_named = |problem: &&Problem| {
        let mut names = [problem.id, package(problem), problem.number()]
            .map(normalise_name)
            .into_iter()
            .chain(titles(problem));
        !wanted.is_empty() && names.any(|name| name == wanted)
    };
    let is_like = |problem: &&Problem| {
        wanted.len() > 2 && titles(problem).iter().any(|title| title.contains(&wanted))
    };
    let tests: [&dyn Fn(&&Problem) -> bool; 5] = [
        &has_id,
        &is_named,
        &|problem| is_heading_of(problem, name),
        &|problem| problem.lesson.is_some() && is_like(problem),
        &is_like,
    ];
    let passing = |test| problems.iter().copied().filter(test).collect::<Vec<_>>();
    let found = tests.into_iter().map(passing).find(|found| !found.is_empty()).unwrap_or_default();

    let rows = |problems: &[&Problem]| {
        let row = |problem: &&Problem| format!("\n  {:<9} {}", problem.id, problem.title);
        problems.iter().map(row).collect::<String>()
    };
    let name = clip(name, 80);
    match found[..] {
        [problem] => Ok(problem),
        [] => {
            bail!("there is no problem {name:?}. The command `list` shows the judge's own problems")
        }
        _ => bail!("{name:?} could be any of these:{}", rows(&found)),
    }
}

fn titles(problem: &Problem) -> [&'static str; 2] {
    [problem.title, problem.listing.map_or(problem.title, |listing| listing.chinese_title)]
}

fn package(problem: &Problem) -> &'static str {
    let path = problem.package().unwrap_or_default();
    path.rsplit_once('/').map_or(path, |(_, folder)| folder)
}

/// Whether this is a heading such as `127. Word Ladder` or `LeetCode 面试题 17.22. 单词转换`.
pub fn is_heading_of(problem: &Problem, heading: &str) -> bool {
    let bare = |text: &str| {
        let text = normalise_name(text).replace(|letter: char| !letter.is_alphanumeric(), "");
        LINTCODE.iter().chain(&OTHER_WORDS).fold(text, |text, word| text.replace(word, ""))
    };
    let (wanted, number) = (bare(heading), bare(problem.number()));
    let title = wanted.strip_prefix(&number).unwrap_or(&wanted);
    LINTCODE.iter().any(|word| normalise_name(heading).contains(word))
        == (problem.signature.site == Site::LintCode)
        && !wanted.is_empty()
        && (title.is_empty() || titles(problem).iter().any(|own| bare(own) == title))
}
