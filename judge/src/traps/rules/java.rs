//! The rules of Java.

use super::common::stored_without_copy;
use super::vocabulary::*;

pub static RULES: &[Rule] = &[
    trap("same-object", &["$A == $B"])
        .when(&[Test(compares_objects)])
        .says("`==` tests whether these are the same object, and equal values need not be.")
        .fix("$A.equals($B)")
        .finds(&["String s; f(s == t);", "List<Integer> a; f(a.get(0) == a.get(1));"])
        .ignores(&["String s; f(s == null);", "void f(String s, int i) { f(i == 1); }"]),
    trap("same-object", &["$A != $B"])
        .when(&[Test(compares_objects)])
        .says("`!=` tests whether these are the same object, and equal values need not be.")
        .fix("!$A.equals($B)")
        .finds(&["String s; f(s != t);"])
        .ignores(&["String s[]; f(s != t);", "List<Integer> a; f(a.get(0) != 1);"]),
    stored_without_copy(&["$ALL.add($PATH)"])
        .fix("$ALL.add(new ArrayList<>($PATH))")
        .finds(&["void f() { all.add(p); p.add(1); p.remove(p.size() - 1); }"])
        .ignores(&["void f() { all.add(x); p.add(x); p.remove(p.size() - 1); }"]),
    trap("array-to-text", &["$ARRAY.toString()"])
        .when(&[Is("$ARRAY", &[Array, Numbers])])
        .says(
            "`toString()` of an array gives its address, and not its items. For letters, use \
             `new String($ARRAY)`.",
        )
        .finds(&["char[] a; f(a.toString());"])
        .ignores(&["char[] a; f(Arrays.toString(a));"]),
    trap("not-a-string", &["$A.equals($_)"])
        .when(&[Is("$A", &[Builder, Array, Numbers])])
        .says(
            "`equals` of `$A` tests whether these are the same object, and does not look at the \
             contents.",
        )
        .finds(&["StringBuilder b; f(b.equals(s));", "int[] a; f(a.equals(b));"])
        .ignores(&["StringBuilder b; f(b.toString().equals(s));"]),
    trap("not-a-string", &["$STRINGS.$METHOD($A)"])
        .when(&[
            Spelled("$METHOD", &["contains", "containsKey", "equals", "get", "remove"]),
            Is("$A", &[Builder, Array]),
            Test(looks_for_a_string),
        ])
        .says("`$A` is not a String, so it never equals one. Make a String of it first.")
        .finds(&[
            "Set<String> s; char[] a; f(s.contains(a));",
            "String s; StringBuilder b; s.equals(b);",
        ])
        .ignores(&[
            "String s; StringBuilder b; s.contains(b);",
            "Set<char[]> s; char[] a; s.remove(a);",
        ]),
    trap("array-as-key", &["$KEYS.$METHOD(new int[] {$$$})"])
        .when(&[Spelled("$METHOD", &["contains", "containsKey", "get"]), Test(is_hashed)])
        .says(
            "An array equals only itself, so a new one is never found here. Use a List, a String \
             or a number as the key.",
        )
        .finds(&["Set<int[]> s = new HashSet<>(); s.contains(new int[] {r, c});"])
        .ignores(&["Set<int[]> s = new TreeSet<>(order); s.contains(new int[] {r, c});"]),
    rewrite(&["$ARRAY.toString()", "Arrays.toString($ARRAY)"], "new String($ARRAY)")
        .when(&[Is("$ARRAY", &[Array])])
        .finds(&["char[] a; f(Arrays.toString(a));"])
        .ignores(&["StringBuilder a; f(a.toString());"]),
    rewrite(&["$MAP.get($KEY)"], "$MAP.getOrDefault($KEY, new ArrayList<>())")
        .when(&[Is("$MAP", &[Map])])
        .finds(&["at.get(stop);"])
        .ignores(&["List<Integer> a; a.get(0);"]),
    rewrite(&["$MAP.get($KEY)"], "$MAP.getOrDefault($KEY, Integer.MAX_VALUE)")
        .when(&[Is("$MAP", &[Map])])
        .finds(&["best.get(word);"])
        .ignores(&["List<Integer> a; a.get(0);"]),
    rewrite(&["$LIST.remove($_)"], "$LIST.remove($LIST.size() - 1)")
        .finds(&["a.remove(0);"])
        .ignores(&["a.remove();"]),
    rewrite(&["$LIST.add($ITEM)"], "$LIST.add(0, $ITEM)")
        .finds(&["a.add(x);"])
        .ignores(&["a.add(0, x);"]),
];

/// One side is a String, or both are items of a collection of boxed numbers.
fn compares_objects<'a>(file: &File<'a>, found: &Match<'a>) -> bool {
    let sides = [found.hole("$A"), found.hole("$B")];
    let is_boxed_item = |side: Node| {
        let items = side.child_by_field_name("object").and_then(|own| file.written_type(own));
        ["get", "peek"].contains(&file.syntax.field(side, "name"))
            && items.is_some_and(|own| own.ends_with("Integer>") || own.ends_with("Long>"))
    };
    let has_text = sides.iter().any(|&side| file.type_of(side) == Some(Text));
    let has_null = sides.iter().any(|side| side.kind() == "null_literal");
    has_text && !has_null || sides.into_iter().all(is_boxed_item)
}

/// `contains` of a String accepts a StringBuilder, so only its `equals` counts.
fn looks_for_a_string(file: &File, found: &Match) -> bool {
    match file.written_type(found.hole("$STRINGS")) {
        Some("String") => file.text(found, "$METHOD") == Some("equals"),
        Some(written) => {
            ["Set<String>", "List<String>", "Map<String,"].iter().any(|own| written.contains(own))
        }
        None => false,
    }
}

fn is_hashed(file: &File, found: &Match) -> bool {
    let declarator = file.syntax.declaration_of(found.hole("$KEYS")).and_then(|own| own.parent());
    declarator.is_some_and(|own| file.syntax.field(own, "value").starts_with("new Hash"))
}
