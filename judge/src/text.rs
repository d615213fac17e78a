//! People's text: reading it however it was saved, and showing it without surprises.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

const LARGEST_FILE: u64 = 16 << 20;

pub fn read_file(path: &Path) -> Result<String> {
    let read = || {
        ensure!(!path.is_dir(), "this is a folder, not a file");
        read(File::open(path)?)
    };
    read().with_context(|| show_path(path))
}

pub fn read(source: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    source.take(LARGEST_FILE + 1).read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() as u64 <= LARGEST_FILE,
        "larger than the limit of {} MiB",
        LARGEST_FILE >> 20
    );
    Ok(decode(&bytes))
}

/// Decodes UTF-8 or UTF-16, drops the byte-order mark, and ends every line with `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xFFFD, unit));
        String::from_utf16_lossy(&units.collect::<Vec<_>>())
    };
    let text = match bytes {
        [0xFF, 0xFE, ..] | [_, 0, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, ..] => utf16(u16::from_be_bytes),
        _ => bytes.utf8_chunks().fold(String::new(), |mut text, chunk| {
            text.push_str(chunk.valid());
            text.extend(chunk.invalid().iter().map(|&byte| from_windows_1252(byte)));
            text
        }),
    };
    text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n")
}

fn from_windows_1252(byte: u8) -> char {
    match byte {
        0x91..=0x94 => ['‘', '’', '“', '”'][usize::from(byte - 0x91)],
        0xA0.. => char::from(byte),
        _ => char::REPLACEMENT_CHARACTER,
    }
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

/// The form in which names are compared: `beginWord`, `begin_word` and `BEGIN-WORD` are one.
pub fn fold_name(name: &str) -> String {
    name.chars().filter(|letter| !"_- ".contains(*letter)).flat_map(char::to_lowercase).collect()
}

pub fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> &'a str {
    let name = fold_name(&clip(name, 40));
    let distance = |known: &&str| strsim::damerau_levenshtein(&name, &fold_name(known));
    known.into_iter().min_by_key(distance).unwrap_or_default()
}

pub fn steers_terminal(letter: char) -> bool {
    let is_mark = matches!(letter, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}');
    is_mark || letter.is_control() && letter != '\t'
}

/// One line, with escapes and direction marks spelled out.
pub fn printable(text: &str) -> String {
    text.chars().fold(String::new(), |mut line, letter| {
        if steers_terminal(letter) {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_and_line_end_reads_alike() {
        let utf16 =
            |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
        let saved: [Vec<u8>; 7] = [
            "\u{FEFF}[é\r\n“]".into(),
            "[é\r“]".into(),
            b"[\xE9\n\x93]".into(),
            utf16("\u{FEFF}[é\r\n“]", u16::to_le_bytes),
            utf16("\u{FEFF}[é\n“]", u16::to_be_bytes),
            utf16("[é\n“]", u16::to_le_bytes),
            utf16("[é\n“]", u16::to_be_bytes),
        ];
        for bytes in saved {
            assert_eq!(decode(&bytes), "[é\n“]");
        }
    }

    #[test]
    fn an_endless_source_is_refused() {
        assert_eq!(
            read(std::io::repeat(b' ')).unwrap_err().to_string(),
            "larger than the limit of 16 MiB"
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
