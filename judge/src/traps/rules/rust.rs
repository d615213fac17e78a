//! The rules of Rust.

use super::vocabulary::*;

pub static RULES: &[Rule] = &[
    trap("alphabet-end", &["$FIRST..$LAST"])
        .when(&[Spelled("$LAST", &["b'z'", "'z'", "b'Z'", "'Z'"])])
        .says("`$CODE` stops before the last letter.")
        .fix("$FIRST..=$LAST")
        .finds(&["for c in b'a'..b'z' {}"])
        .ignores(&["for c in b'a'..=b'z' {}"]),
    rewrite(&["let $N = $N + $STEP;", "let mut $N = $N + $STEP;"], "$N = $N + $STEP;")
        .finds(&["let n = n + 1;"])
        .ignores(&["let m = n + 1;"]),
    rewrite(&["$MAP.insert($KEY, vec![$ITEM])"], "$MAP.entry($KEY).or_default().push($ITEM)")
        .finds(&["at.insert(stop, vec![bus]);"])
        .ignores(&["at.insert(stop, bus);"]),
    rewrite(
        &["$MAP[&$KEY]", "$MAP.get(&$KEY).unwrap()"],
        "$MAP.get(&$KEY).unwrap_or(&Default::default())",
    )
    .finds(&["f(at[&stop]);"])
    .ignores(&["f(at[stop]);"]),
    rewrite(&["$A - $B"], "$A.saturating_sub($B)").finds(&["f(r - 1);"]).ignores(&["f(-1);"]),
];
