//! Sentences that list the characters of a string.

use super::comparison::Parser;
use super::names::Names;
use super::subject::Subject;
use super::tokens::Token;
use crate::constraints::fact::Fact;
use crate::constraints::place::is_text;

const FILLERS: &str = "is are = will can may must be consist consists contain contains has have only of the a an \
    and or either both , ( ) { } [ ] / : english latin case character characters following one from set in \
    inclusive string strings made up composed entirely solely with sign signs new line tab dot dots comma commas \
    plus minus dash dashes hyphen hyphens underscore underscores slash period star stars square curly brackets ascii";

/// `'0' <= s[i] <= '9'`
pub fn read_range(tokens: &[Token], names: &Names) -> Option<Vec<Fact>> {
    let [first, Token::Sign('≤'), path @ .., Token::Sign('≤'), last] = tokens else {
        return None;
    };
    let mut parser = Parser::new(path, names);
    let place = parser.path().filter(|_| parser.rest.is_empty())?.place;
    let letters = (character(first)?..=character(last)?).collect();
    is_text(place.shape(names.shapes)?).then(|| vec![Fact::Alphabet(place, letters)])
}

/// The one ASCII character that a token can stand for.
fn character(token: &Token) -> Option<char> {
    match token {
        Token::Quoted(text) | Token::Word(text) if text.len() == 1 => text.chars().next(),
        Token::Number(digit) if digit.fract() == 0.0 => char::from_digit(*digit as u32, 10),
        _ => None,
    }
}

pub fn read(subject: &Subject, predicate: &[Token]) -> Option<Vec<Fact>> {
    let places = subject
        .texts()
        .filter(|_| !subject.says("word words token tokens") || subject.says("all each"))?;
    if let [verb, at, least, one, letter @ Token::Quoted(_)] = predicate
        && verb.is_any("contains has")
        && at.is("at")
        && least.is("least")
        && one.is("one")
    {
        let letter = character(letter)?;
        return Some(places.into_iter().map(|place| Fact::HasLetter(place, letter)).collect());
    }

    let says = |words: &str| predicate.iter().any(|token| token.is_any(words));
    let (mut listed, mut classes, mut rest) = (Vec::new(), Vec::new(), predicate);
    while let [token, later @ ..] = rest {
        rest = later;
        let is_article = token.is("a")
            && matches!(later.first(), Some(Token::Word(_)))
            && !later[0].is_any("or and to");
        if let Some(first) = character(token).filter(|_| !is_article) {
            let mut last = first;
            if let [to, end, after @ ..] = later
                && let Some(end) =
                    character(end).filter(|_| to.is_any("- to") || to.is(",") && says("range"))
            {
                (last, rest) = (end, after);
            }
            listed.extend(first..=last);
        } else if let Token::Quoted(text) = token {
            // `'()[]{}'` lists characters, but `"(al)"` is a piece that stays together.
            if !text.is_ascii() || text.contains(char::is_alphanumeric) && !says("characters") {
                return None;
            }
            listed.extend(text.chars());
        } else if let Some(class) =
            class(token, says("lowercase lower-case lower uppercase upper-case upper"))
        {
            classes.push(class);
        } else if !token.is_any(FILLERS) && !token.is_any("distinct unique range") {
            return None;
        }
    }
    // In "the digits '0' and '1'", the list says which of the class are meant.
    classes.retain(|class| !class.iter().any(|letter| listed.contains(letter)) || class.len() > 52);
    let mut letters = [classes.concat(), listed].concat();
    letters.sort_by_key(|&letter| {
        (!letter.is_ascii_lowercase(), !letter.is_ascii_alphanumeric(), letter)
    });
    letters.dedup();

    let mut facts =
        Vec::from_iter(places.iter().map(|&place| Fact::Alphabet(place, letters.clone())));
    if says("distinct unique") {
        facts.extend(places.into_iter().map(Fact::DistinctLetters));
    }
    (!letters.is_empty()).then_some(facts)
}

/// The characters that a word such as "digits" stands for.
fn class(token: &Token, is_case_given: bool) -> Option<Vec<char>> {
    let Token::Word(word) = token else { return None };
    let test: fn(&char) -> bool = match word.to_lowercase().as_str() {
        "lowercase" | "lower-case" | "lower" => char::is_ascii_lowercase,
        "uppercase" | "upper-case" | "upper" => char::is_ascii_uppercase,
        "letter" | "letters" | "alphabet" | "alphabets" if is_case_given => |_| false,
        "letter" | "letters" | "alphabet" | "alphabets" => char::is_ascii_alphabetic,
        "digit" | "digits" => char::is_ascii_digit,
        "alphanumeric" => char::is_ascii_alphanumeric,
        "binary" => |letter| "01".contains(*letter),
        "space" | "spaces" => |letter| *letter == ' ',
        "parentheses" => |letter| "()".contains(*letter),
        "symbols" => char::is_ascii_punctuation,
        "printable" => |_| true,
        _ => return None,
    };
    Some((' '..='~').filter(test).collect())
}
