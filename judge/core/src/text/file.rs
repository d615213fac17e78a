//! Reading text, however it was saved or typed.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::show_path;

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
}
