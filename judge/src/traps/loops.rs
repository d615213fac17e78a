//! Traps in a loop, in every language.

use super::Clue::InLoop;
use super::Trap;

pub const TRAPS: &[Trap] = &[Trap {
    id: "break-for-continue",
    word: "break",
    pattern: r"(?s)if ?\(?\(?((?:\w+ in )?(?i:vis|seen|used|taken)\w*(?:\[\w+\]|\.\w+\(&?\w+\))?)\)?:?\s*\{?\s*break;?\s*\}?",
    clues: &[InLoop(r"^for")],
    problem: "`break` ends the whole loop at the first item that was seen, so the later ones are never tried. Write `continue`.",
    fix: "",
}];
