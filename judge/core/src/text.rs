//! Reading text however it was saved, and showing it safely in a terminal.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

const LARGEST_FILE: u64 = 16 << 20;

#[derive(Clone)]
pub struct Text {
    /// With no byte-order mark, and `\n` at the end of each line.
    pub text: String,
    /// Says where the first bytes are that did not decode.
    pub warning: Option<String>,
    /// The file as it was saved.
    pub bytes: Vec<u8>,
}

pub fn read_file(path: &Path) -> Result<Text> {
    let label = show_path(path);
    ensure!(!path.is_dir(), "{label}: this is a folder, not a file");
    read(&label, File::open(path).context(label.clone())?)
}

pub fn read(label: &str, source: impl Read) -> Result<Text> {
    let mut bytes = Vec::new();
    source.take(LARGEST_FILE + 1).read_to_end(&mut bytes).with_context(|| label.to_owned())?;
    let most = LARGEST_FILE >> 20;
    ensure!(bytes.len() as u64 <= LARGEST_FILE, "{label}: larger than the limit of {most} MiB");
    Ok(decode(label, &bytes))
}

pub fn decode(label: &str, bytes: &[u8]) -> Text {
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let first_bad = if is_garbled { text.find('\u{FFFD}') } else { text.find('\0') };
    let warning = first_bad.map(|at| {
        format!(
            "{label}, line {}: this is not UTF-8, so some of it cannot be read. It may be GBK, \
             Windows-1252, or UTF-16 with no byte-order mark: save it as UTF-8",
            text[..at].matches('\n').count() + 1
        )
    });
    Text { text, warning, bytes: bytes.into() }
}

/// An empty variable counts as not set.
pub fn variable(name: &str) -> Option<OsString> {
    std::env::var_os(name).filter(|value| !value.is_empty())
}

/// Undoes what web pages, word processors and Chinese keyboards do to punctuation.
pub fn plain_punctuation(text: &str) -> String {
    let plain = |letter| match letter {
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => None,
        '“' | '”' | '„' | '「' | '」' => Some('"'),
        '‘' | '’' => Some('\''),
        '、' => Some(','),
        '【' => Some('['),
        '】' => Some(']'),
        '−' | '–' => Some('-'),
        '！'..='～' => char::from_u32(letter as u32 - '！' as u32 + '!' as u32),
        '\u{2028}' | '\u{2029}' | '\n' => Some('\n'),
        _ if letter.is_whitespace() => Some(' '),
        _ => Some(letter),
    };
    text.chars().filter_map(plain).collect()
}

/// The form in which names are compared, so that `beginWord`, `begin_word` and `BEGIN-WORD` are
/// equal.
pub fn normalise_name(name: &str) -> String {
    name.chars().filter(|letter| !"_- ".contains(*letter)).flat_map(char::to_lowercase).collect()
}

/// The known name of which this could be a typo or a short form.
pub fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = normalise_name(&clip(name, 40));
    let distance = |known: &&str| strsim::damerau_levenshtein(&name, &normalise_name(known));
    let is_near = |known: &&str| {
        distance(known) <= name.chars().count().div_ceil(4)
            || name.len() > 3 && normalise_name(known).contains(&name)
    };
    known.into_iter().filter(is_near).min_by_key(distance)
}

pub fn is_terminal_control(letter: char) -> bool {
    let is_mark = matches!(letter, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}');
    is_mark || letter.is_control() && letter != '\t'
}

/// The text as one line, with control characters written as escapes.
pub fn printable(text: &str) -> String {
    text.chars().fold(String::new(), |mut line, letter| {
        if is_terminal_control(letter) {
            line.extend(letter.escape_default());
        } else {
            line.push(letter);
        }
        line
    })
}

pub fn printable_lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

pub fn show_path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

pub fn clip(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// The items joined, with those in the middle left out when there are more than `most`.
pub fn abridge(items: &[impl AsRef<str>], separator: &str, most: usize) -> String {
    let mut shown: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    let gap = format!("… {} more …", thousands(items.len().saturating_sub(most - 1)));
    if items.len() > most {
        shown.splice(most / 2..items.len() - (most - 1) / 2, [gap.as_str()]);
    }
    shown.join(separator)
}

pub fn thousands(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        rest => format!("{},{:03}", thousands(rest), number % 1000),
    }
}

pub fn plural(count: usize, noun: &str) -> String {
    let ending = match (count, noun.ends_with('s')) {
        (1, _) => "",
        (_, true) => "es",
        (_, false) => "s",
    };
    format!("{} {noun}{ending}", thousands(count))
}

/// Times and sizes are given to about two figures.
pub fn time(time: Duration) -> String {
    scaled(time.as_nanos() as f64, 1000.0, ["ns", "µs", "ms", "s"])
}

pub fn bytes(bytes: usize) -> String {
    scaled(bytes as f64, 1024.0, ["B", "KiB", "MiB", "GiB"])
}

fn scaled(amount: f64, step: f64, units: [&str; 4]) -> String {
    let power = (amount.max(1.0).log(step) as usize).min(3);
    let amount = amount / step.powi(power as i32);
    format!("{amount:.*} {}", usize::from(power > 0 && amount < 10.0), units[power])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_marked_encoding_and_line_end_reads_alike() {
        let utf16 =
            |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
        let saved: [Vec<u8>; 4] = [
            "\u{FEFF}[é\r\n“]".into(),
            "[é\r“]".into(),
            utf16("\u{FEFF}[é\r\n“]", u16::to_le_bytes),
            utf16("\u{FEFF}[é\n“]", u16::to_be_bytes),
        ];
        for bytes in saved {
            let Text { text, warning, .. } = read("x", &bytes[..]).unwrap();
            assert_eq!((text.as_str(), warning), ("[é\n“]", None));
        }
    }

    #[test]
    fn other_encodings_are_read_with_a_warning() {
        for bytes in [&b"a\n\xCA\xE4\xB3\xF6"[..], b"a\n\xE9", b"a\n\0"] {
            let Text { text, warning, .. } = read("x", bytes).unwrap();
            assert!(
                text.starts_with("a\n") && warning.unwrap().starts_with("x, line 2: this is not")
            );
        }
    }

    #[test]
    fn an_endless_source_is_refused() {
        assert_eq!(
            read("x", std::io::repeat(b' ')).err().unwrap().to_string(),
            "x: larger than the limit of 16 MiB"
        );
    }

    #[test]
    fn escapes_are_shown_as_text() {
        assert_eq!(printable("\x1b[2J单\u{9b}\u{202e}\n"), r"\u{1b}[2J单\u{9b}\u{202e}\n");
    }

    #[test]
    fn a_long_list_keeps_both_its_ends() {
        assert_eq!(abridge(&["a", "b", "c", "d"], " ", 4), "a b c d");
        assert_eq!(abridge(&["a", "b", "c", "d", "e"], " ", 4), "a b … 2 more … e");
    }
}
