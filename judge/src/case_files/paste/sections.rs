//! Cutting a paste at its labels.

use judge_core::case::loose_json::is_fence;
use judge_core::text::plain_punctuation;

use super::Reading;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Text with no label. It may be an input.
    Prose,
    Example,
    /// The heading of a result panel.
    Verdict,
    Input,
    Output,
    Expected,
    Stdout,
    Explanation,
}

/// Whether the problem has a parameter of this name.
type IsParameter<'a> = &'a dyn Fn(&str) -> bool;

pub struct Section {
    pub kind: Kind,
    pub line: usize,
    pub text: String,
    /// Its label begins a line, and is not the everyday word "answer".
    pub is_heading: bool,
}

const LABELS: [(Kind, &str); 8] = [
    (Kind::Prose, "case|passed cases"),
    (Kind::Example, "example|sample|示例|样例"),
    (
        Kind::Verdict,
        "wrong answer|runtime error|time limit exceeded|memory limit exceeded|output limit exceeded|\
         解答错误|解答失败|运行失败|执行出错|超出时间限制|超出内存限制|超出输出限制",
    ),
    (
        Kind::Input,
        "input|input data|your input|sample input|last executed input|testcase|testcases|test case|last case|last testcase|\
         输入|输入数据|样例输入|输入样例|最后执行的输入|测试用例",
    ),
    (Kind::Output, "output|sample output|answer|test result|测试结果|输出|样例输出|输出样例|答案"),
    (
        Kind::Expected,
        "expected|expected answer|expected output|expected result|预期|预期结果|预期输出|期望答案|期望输出|期望结果",
    ),
    // A label with "your" never gives the right answer, so it is skipped like printed output.
    (
        Kind::Stdout,
        "stdout|std out|stderr|standard output|actual|your output|your answer|标准输出|你的输出|我的答案|输出数据",
    ),
    (Kind::Explanation, "explanation|constraints|note|hint|follow up|解释|说明|提示|注意"),
];

/// The text without the marks of Markdown, HTML and a terminal's colours, and with escapes undone.
pub fn unmarked(text: &str, reading: Reading) -> String {
    let entities = [("&quot;", "\""), ("&#39;", "'"), ("&nbsp;", " "), ("<br>", "\n")];
    let escapes =
        [(r"\r", ""), (r#"\""#, "\""), (r"\[", "["), (r"\]", "]"), (r"\_", "_"), (r"\-", "-")];
    let tags = ["strong", "b", "em", "code", "pre", "p", "span"]
        .map(|tag| [format!("<{tag}>"), format!("</{tag}>")]);
    let marks = tags.iter().flatten().map(String::as_str).chain(["__"]).map(|mark| (mark, ""));
    let replacements = entities.into_iter().chain(escapes).chain(marks);
    let text = plain_punctuation(&anstream::adapter::strip_str(text).to_string());
    let text = replacements.fold(text, |text, (mark, plain)| text.replace(mark, plain));
    // A strict reading names lines in its errors, so it adds none.
    let line_break = if reading == Reading::Strict { " " } else { "\n" };
    let text = without_bold(&text);
    text.lines().map(|line| unmarked_line(line).replace(r"\n", line_break) + "\n").collect()
}

/// Between two digits, `**` is a power. Without it, `10**5` would be read as 105.
fn without_bold(text: &str) -> String {
    let is_digit = |letter: char| letter.is_ascii_digit();
    text.split("**").fold(String::new(), |text, piece| {
        let is_power = text.ends_with(is_digit) && piece.starts_with(is_digit);
        text + if is_power { "**" } else { "" } + piece
    })
}

/// Tools put bullets, bars and comment marks before a line, and none of those is input.
fn unmarked_line(line: &str) -> String {
    let is_content = |letter: char| letter.is_alphanumeric() || "\"'[]{}`~-=,:".contains(letter);
    let line = line.trim_start_matches(|letter| !is_content(letter)).trim_end();
    let line = if is_fence(line) {
        String::new()
    } else {
        line.strip_prefix("- ").unwrap_or(line).replace('`', "").replace(['↩', '↵', '⏎'], " ")
    };
    // A label may be spelled like a variable, as `expected_answer:` is.
    let line = match line.split_once(':') {
        Some((name, rest)) if is_label(&name.replace('_', " ")) => {
            format!("{}:{rest}", name.replace('_', " "))
        }
        _ => line,
    };
    // Some editor plug-ins put a whole test case in single quotes.
    match line.strip_suffix('\'').and_then(|line| line.split_once('\'')) {
        Some((before, case)) if case.starts_with(['"', '[']) && !case.contains('\'') => {
            [before, case].concat()
        }
        _ => line,
    }
}

fn labels() -> impl Iterator<Item = (Kind, &'static str)> {
    LABELS.iter().flat_map(|&(kind, words)| words.split('|').map(move |word| (kind, word)))
}

fn is_label(text: &str) -> bool {
    labels().any(|(_, word)| word.eq_ignore_ascii_case(text))
}

pub fn split(is_parameter: IsParameter, text: &str, first_line: usize) -> Vec<Section> {
    let open =
        Section { kind: Kind::Prose, line: first_line, text: String::new(), is_heading: false };
    let mut splitter =
        Splitter { is_parameter, finished: Vec::new(), open, stage: Stage::BeforeAnyInput };
    let mut previous_line = "";
    for (number, line) in (first_line..).zip(text.lines()) {
        if splitter.starts_input_with_no_label(previous_line, line) {
            splitter.begin(Kind::Prose, number);
        }
        splitter.add_line(number, line);
        previous_line = line;
    }
    splitter.finished.push(splitter.open);
    splitter.finished
}

/// Which labels have been read so far.
#[derive(PartialEq)]
enum Stage {
    BeforeAnyInput,
    /// After an `Input` label, and before the `Expected` label that belongs to it.
    WaitingForExpected,
    AfterExpected,
}

struct Splitter<'a> {
    is_parameter: IsParameter<'a>,
    finished: Vec<Section>,
    open: Section,
    stage: Stage,
}

impl Splitter<'_> {
    /// After an answer or an explanation, a line such as `beginWord = …` may start the next case.
    fn starts_input_with_no_label(&self, previous_line: &str, line: &str) -> bool {
        let may_start = match self.open.kind {
            Kind::Output | Kind::Expected => true,
            Kind::Explanation => {
                previous_line.trim().is_empty() && self.stage == Stage::BeforeAnyInput
            }
            _ => false,
        };
        may_start && begins_with_parameter(self.is_parameter, line)
    }

    fn add_line(&mut self, number: usize, mut line: &str) {
        let mut is_heading =
            !["Answer", "answer", "答案"].iter().any(|word| line.starts_with(word));
        while let Some((before, kind, after)) = next_label(self.is_parameter, line) {
            if self.open.kind == Kind::Stdout && !self.ends_stdout(before, kind) {
                break;
            }
            self.open.text += before;
            // Under the heading `Expected`, a line that says `answer:` gives the expected answer.
            if kind == Kind::Output && self.is_only_an_expected_heading() {
                self.open.text.clear();
                self.begin(Kind::Expected, number);
            } else {
                self.begin(kind, number);
            }
            self.open.is_heading = is_heading && before.is_empty();
            (line, is_heading) = (after, false);
        }
        self.open.text.extend([line, "\n"]);
    }

    /// A solution may print anything, so only the next label of a result panel ends its output.
    fn ends_stdout(&self, text_before_label: &str, label: Kind) -> bool {
        let belongs_to_panel = matches!(label, Kind::Output | Kind::Expected | Kind::Verdict);
        text_before_label.is_empty()
            && (belongs_to_panel || self.stage != Stage::WaitingForExpected)
    }

    fn is_only_an_expected_heading(&self) -> bool {
        let text = &self.open.text;
        let has_answer = text.contains(['[', '"'])
            || text.lines().any(|line| line.trim().parse::<i64>().is_ok());
        self.open.kind == Kind::Expected && !has_answer
    }

    fn begin(&mut self, kind: Kind, line: usize) {
        let next = Section { kind, line, text: String::new(), is_heading: false };
        self.finished.push(std::mem::replace(&mut self.open, next));
        match kind {
            Kind::Input => self.stage = Stage::WaitingForExpected,
            Kind::Expected if self.stage == Stage::WaitingForExpected => {
                self.stage = Stage::AfterExpected
            }
            _ => {}
        }
    }
}

/// The text before a label, the label's kind, and the text after it.
type Cut<'a> = (&'a str, Kind, &'a str);

/// A label is at the start of its line, or is followed by a colon. The longest match is used.
fn next_label<'a>(is_parameter: IsParameter, line: &'a str) -> Option<Cut<'a>> {
    let line = line.trim_start();
    let longest = |cut: &dyn Fn(Kind, &str) -> Option<Cut<'a>>| {
        let cuts = labels().filter_map(|(kind, word)| Some((word.len(), cut(kind, word)?)));
        cuts.max_by_key(|(length, _)| *length).map(|(_, cut)| cut)
    };
    let leading = longest(&|kind, word| {
        let (start, rest) = line.split_at_checked(word.len())?;
        let after =
            start.eq_ignore_ascii_case(word).then(|| after_label(is_parameter, kind, rest))??;
        Some(("", kind, after))
    });
    leading.or_else(|| {
        line.match_indices(':').find_map(|(colon, _)| {
            longest(&|kind, word| {
                Some((before_label(&line[..colon], word)?, kind, &line[colon + 1..]))
            })
        })
    })
}

/// The text after a label and its number. `None` if the word is only the start of a sentence.
fn after_label<'a>(is_parameter: IsParameter, kind: Kind, rest: &'a str) -> Option<&'a str> {
    let rest = rest.trim_start();
    let unnumbered =
        rest.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == '#');
    let unnumbered = unnumbered.trim_start();
    let is_answer = matches!(kind, Kind::Output | Kind::Expected);
    let is_number = rest.starts_with(|letter: char| letter.is_ascii_digit() || letter == '-')
        || ["true", "false"].contains(&rest.trim_end());
    let is_input =
        unnumbered.starts_with(['"', '[']) || begins_with_parameter(is_parameter, unnumbered);
    match unnumbered.strip_prefix(':') {
        Some(after) => Some(after),
        None if is_answer && is_number => Some(rest),
        None if unnumbered.is_empty() || kind == Kind::Verdict || is_input => Some(unnumbered),
        None => rest.strip_prefix('=').filter(|_| is_answer),
    }
}

/// What comes before `word`, if the text ends with it as a whole word, perhaps in quotes.
fn before_label<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let bare = text.trim_end_matches([' ', '"', '\'']);
    let (before, end) = bare.split_at_checked(bare.len().checked_sub(word.len())?)?;
    let is_whole =
        !before.ends_with(|letter: char| letter.is_ascii_alphanumeric() || letter == '_');
    let unquoted = before.strip_suffix(['"', '\'']).filter(|_| bare.len() < text.len());
    (is_whole && end.eq_ignore_ascii_case(word)).then_some(unquoted.unwrap_or(before))
}

fn begins_with_parameter(is_parameter: IsParameter, line: &str) -> bool {
    assignment(line.trim_start()).is_some_and(|(name, ..)| is_parameter(name))
}

/// Splits `name = rest`, `name: rest` or `"name": rest` into the name, the sign and the rest.
pub fn assignment(text: &str) -> Option<(&str, char, &str)> {
    let text = text.strip_prefix(['"', '\'']).unwrap_or(text);
    let (name, rest) =
        text.split_at(text.find(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_')?);
    let rest = rest.strip_prefix(['"', '\'']).unwrap_or(rest).trim_start();
    let sign = rest.chars().next().filter(|sign| "=:".contains(*sign))?;
    (name.starts_with(|letter: char| !letter.is_ascii_digit())
        && !rest[1..].starts_with(['=', ':']))
    .then_some((name, sign, &rest[1..]))
}
