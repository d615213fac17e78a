//! What a statement says about the order of an answer, and about other valid answers.
//!
//! Only [`AnswerOrder::Free`] lets another answer pass, so its rule is the strictest. Every other rule
//! here can only turn "wrong" into "the judge cannot tell".

use judge_core::case::loose_json;
use judge_core::model::Shape;
use judge_core::problem::instance::Instance;
use judge_core::problem::{AnswerOrder, Leniency, Method, Signature};
use judge_core::text::plain_punctuation;
use serde_json::Value;

use crate::regex::pattern;

/// A longer line holds data, and no sentence.
pub const MAX_LINE_LENGTH: usize = 3_000;

/// Each of these words stands for a part of a sentence, so that the rules below stay short. The rest
/// of the sentence is in lower case.
const ANY_ORDER: &str = "ANY_ORDER";
const NO_MATTER: &str = "NO_MATTER";
/// A value that has the answer's type, and one that does not.
const OFFER: &str = "OFFER";
const OTHER_VALUE: &str = "VALUE";

const WAYS_TO_SAY: [(&str, &str); 2] = [
    (
        ANY_ORDER,
        r"\b(any|any arbitrary|an arbitrary|arbitrary|no particular) order\b|(任意|任何)的?顺序",
    ),
    (
        NO_MATTER,
        "(does not|doesn't|do not|don't) matter|is not important|不重要|无关紧要|不[做作]要求|不限",
    ),
];
const THE_ANSWER: &str = r"\b(return(s|ed)?|answers?|outputs?|results?)\b|返回|答案|输出|结果";

/// The verb or the subject of each is the answer.
const FREE_ORDER: &[&str] = &[
    r"\b(returns?|output|print) .*\bin ANY_ORDER",
    r"\b(returned|printed) in ANY_ORDER",
    r"\b(answers?|output|results?|^the list)( \w+)? (may|can) be (given )?in ANY_ORDER",
    r"\border (of|in) (\w+ ){0,4}(answers?|output|results?|returned)\b.* NO_MATTER",
    "ANY_ORDER(返回|输出|..答案)",
    "(答案|输出|结果)[^,]{0,8}(ANY_ORDER|顺序.{0,4}NO_MATTER)",
    "不考虑(答案|输出|结果).{0,4}顺序",
];
/// The order may belong to another verb, or to the lists inside the answer.
const UNCLEAR_ORDER: &[&str] = &[
    r"\b(returns?|output|print) .*\b(if|after|when|while|by|given)\b[^,]*ANY_ORDER",
    r"\b(returns?|output|print) (the|a|an) [^,]*\b(that|which|who|where)\b[^,]*ANY_ORDER",
    r"\b(in|inside|within) (each|the lists)\b[^,]*ANY_ORDER",
    r"\b(not|cannot|never) (be )?return",
];
const ANY_ANSWER: &[&str] = &[
    r"\b(return|output|print) (the \w+ (to|of) )?(any|either|one of them)( |,|$)",
    r"\bany (\w+ )?(answer|solution|result|output|one|of them)\b.*\b(accepted|acceptable|will do)",
    r"\b(multiple|several|many|more than one) (\w+ ){0,2}(answer|solution|result)s?\b.*\bany\b",
    "返回[^,]{0,12}(任意|任何|任一)",
];
const ONE_OF_SEVERAL: &[&str] = &[r"\breturns? (any|either|one of)\b", "返回(任意|其中)一"];
const RANDOM: &[&str] = &[r"\brandom(ly)?\b|\bequally likely\b|随机"];
/// `NOUN` is what the explanation calls the value that it offers.
const ANOTHER_ANSWER: &[&str] = &[
    r"OFFER,? (\w+ ){0,2}also (\w+ ){0,4}(accept|correct|right|work|(valid|possible)( NOUN|$)|answer)",
    r"OFFER (\w+ ){1,3}(accepted|acceptable|another (\w+ )?NOUN)",
    r"\balso (\w+ ){0,2}(accepted|correct|valid|return|output)\W*OFFER",
    r"\b(another|other|one|one of the) (possible|valid|correct|accept\w+) (\w+ )?NOUN( is| are| \w+ be| include)?\W*OFFER",
    r"\b(another|other) answers?( is| are| \w+ be)?\W*OFFER",
    "OFFER[^,]{0,6}(也|同样).{0,10}(正确|符合题意|接受|有效|答案)",
    "(另一|其他|一[个种]).{0,4}(正确|有效|可能|可行).{0,8}OFFER",
];

/// `rules` is the part of the `comment` that is outside its examples. What an explanation says about
/// order holds for every example, but another answer does not.
pub fn of(comment: &str, rules: &str, signature: &Signature) -> Leniency {
    // With no types, only the statement says that the answer is the changed argument.
    let is_in_place = signature.is_in_place
        || signature.answer == Shape::Json && says(&[r"\bin[- ]place\b|原地"], &sentences(comment));
    let orders = sentences(comment).into_iter().map(|sentence| order(&sentence));
    Leniency {
        order: if is_in_place { AnswerOrder::Fixed } else { orders.max().unwrap_or_default() },
        any_valid_answer: signature.answer != Shape::Bool && allows_any_answer(&sentences(rules)),
    }
}

/// Whether the explanation of this example says that another answer is right too.
pub fn offers_another_answer(explanation: &str, example: &Instance) -> bool {
    let shape = example.problem.signature.answer;
    let has_answers_type = |mut value: Value| {
        std::mem::discriminant(&value) == std::mem::discriminant(&example.expected)
            && shape.conform(&mut value, &"").is_ok()
    };
    let mut sentences =
        sentences_with(explanation, &|text| with_marked_values(text, &has_answers_type));
    // As in "Another possible route is …, but it is longer".
    let is_withdrawn = pattern(r"OFFER,? ?(but\b|但)");
    sentences.retain(|sentence| !is_withdrawn.is_match(sentence));
    // An explanation is full of numbers, so one counts only if it is called an answer.
    let noun =
        if example.expected.is_number() { "(answer|output|result|solution)s?" } else { r"\w+" };
    let offers = Vec::from_iter(ANOTHER_ANSWER.iter().map(|phrase| phrase.replace("NOUN", noun)));
    !example.expected.is_boolean() && (says(&offers, &sentences) || allows_any_answer(&sentences))
}

/// What a statement says about each method of a class: the sentences from one that has `name(` to the
/// next such one.
pub struct Descriptions {
    /// The first part has no name.
    parts: Vec<(&'static str, Vec<String>)>,
    has_random_code: bool,
}

impl Descriptions {
    pub fn of(rules: &str, methods: &[Method], code: &str) -> Descriptions {
        let mut parts = vec![("", Vec::new())];
        let names = Vec::from_iter(methods.iter().map(|own| own.name.to_lowercase()));
        let mention = pattern(r"(\w+) ?\(");
        for sentence in sentences(rules) {
            let mut mentions = mention.captures_iter(&sentence);
            if let Some(at) = mentions.find_map(|own| names.iter().position(|name| *name == own[1]))
            {
                parts.push((methods[at].name, Vec::new()));
            }
            parts.last_mut().into_iter().for_each(|(_, part)| part.push(sentence.clone()));
        }
        Descriptions { parts, has_random_code: pattern("(?i)rand|shuffle|mt19937").is_match(code) }
    }

    pub fn apply(&self, method: &mut Method) {
        let about = |name: &str| {
            let parts = self.parts.iter().filter(|(own, _)| *own == name);
            Vec::from_iter(parts.flat_map(|(_, part)| part.clone()))
        };
        let (own, introduction) = (about(method.name), about(""));
        let is_any_random = self.parts[1..].iter().any(|(_, part)| says(RANDOM, part));
        let has_random_name = pattern("^rand|Rand|^shuffle").is_match(method.name);
        method.is_random = method.result.is_some()
            && (says(RANDOM, &own)
                || own.is_empty() && has_random_name
                || !is_any_random && self.has_random_code && says(RANDOM, &introduction));
        let is_unknown_and_may_be_random = own.is_empty() && self.has_random_code;
        method.leniency = Leniency {
            order: own.iter().map(|sentence| order(sentence)).max().unwrap_or_default(),
            any_valid_answer: method.result != Some(Shape::Bool)
                && (allows_any_answer(&own)
                    || says(ONE_OF_SEVERAL, &own)
                    || is_unknown_and_may_be_random),
        };
    }
}

fn order(sentence: &str) -> AnswerOrder {
    let has = |phrases: &[&str]| says(phrases, &[sentence]);
    if !sentence.contains(ANY_ORDER) && !sentence.contains("order") && !sentence.contains("顺序")
    {
        AnswerOrder::Fixed
    } else if has(FREE_ORDER) && !has(UNCLEAR_ORDER) {
        AnswerOrder::Free
    } else if has(&[r"(\border\b|顺序).*NO_MATTER", r"^(in )?ANY_ORDER$"])
        || sentence.contains(ANY_ORDER) && has(&[THE_ANSWER])
    {
        AnswerOrder::Unclear
    } else {
        AnswerOrder::Fixed
    }
}

fn allows_any_answer(sentences: &[String]) -> bool {
    let is_about_rounding =
        |sentence: &&String| sentence.contains("within") && sentence.contains("10");
    says(ANY_ANSWER, &Vec::from_iter(sentences.iter().filter(|own| !is_about_rounding(own))))
}

fn says(phrases: &[impl AsRef<str>], sentences: &[impl AsRef<str>]) -> bool {
    let mut patterns = phrases.iter().map(|phrase| pattern(phrase.as_ref()));
    patterns.any(|phrase| sentences.iter().any(|sentence| phrase.is_match(sentence.as_ref())))
}

/// Replaces each list, string and number with [`OFFER`] or [`OTHER_VALUE`].
fn with_marked_values(text: &str, is_offer: &dyn Fn(Value) -> bool) -> String {
    // The first choice takes a word with its index, so that `nums[1]` holds no value.
    let piece = pattern(
        r#"[a-z]\w*(\[[^\]]*\])*|\[([^\[\]]|\[([^\[\]]|\[[^\[\]]*\])*\])*\]|"[^"]*"|-?\d+(\.\d+)?"#,
    );
    let mark = |found: &regex_lite::Captures| match &found[0] {
        word if word.starts_with(char::is_alphabetic) => word.to_owned(),
        value if loose_json::parse(value).is_ok_and(is_offer) => OFFER.into(),
        _ => OTHER_VALUE.into(),
    };
    piece.replace_all(text, mark).into()
}

fn sentences(text: &str) -> Vec<String> {
    sentences_with(text, &str::to_owned)
}

/// Each sentence in lower case, with no marks of Markdown or HTML. `rewrite` gets the whole text first.
fn sentences_with(text: &str, rewrite: &dyn Fn(&str) -> String) -> Vec<String> {
    let lines = Vec::from_iter(text.lines().filter(|line| line.len() < MAX_LINE_LENGTH));
    let text = plain_punctuation(&lines.join(" ")).replace("&nbsp;", " ").replace("&quot;", "\"");
    let text = pattern(r"</?[a-z]+>|[*`]|__").replace_all(&text, "").to_lowercase();
    let mut prose = String::new();
    for word in text.split_whitespace().map(|word| word.trim_matches('_')) {
        // Chinese has no spaces between words, except around a word in bold.
        if prose.ends_with(|last: char| last.is_ascii())
            && word.starts_with(|first: char| first.is_ascii())
        {
            prose.push(' ');
        }
        prose += word;
    }
    let prose = WAYS_TO_SAY.iter().fold(rewrite(&prose), |prose, &(word, ways)| {
        pattern(ways).replace_all(&prose, word).into()
    });
    // A label ends a sentence that has no full stop. The word "output" in it is no verb.
    let end =
        pattern(r"[.;!?]( |$)|。|(\b(input|output|explanation|constraints)|输入|输出|解释) ?: ?");
    end.split(&prose).map(|sentence| sentence.trim().to_owned()).collect()
}
