//! The rules of JavaScript and TypeScript.

use super::common::{is_condition_of_if, keeps_its_rows, stored_without_copy};
use super::vocabulary::*;

pub static RULES: &[Rule] = &[
    trap("shared-rows", &["$ROWS.fill($ROW)"])
        .when(&[
            Is("$ROW", &[List, Set, Map, Object]),
            Test(|file, found| !file.syntax.has_role(found.node, Role::Receiver)),
            Test(keeps_its_rows),
        ])
        .says("`fill` puts the same object in every position.")
        .fix("$ROWS.fill(0).map(() => $ROW)")
        .finds(&["const a = Array(n).fill(new Array(n).fill(0));", "a = Array(n).fill([]);"])
        .ignores(&["a = Array(n).fill(0);", "a = Array(n).fill([]).map(() => []);"]),
    stored_without_copy(&["$ALL.push($PATH)"])
        .fix("$ALL.push([...$PATH])")
        .finds(&["const f = () => { out.push(p); p.push(1); p.pop(); };"])
        .ignores(&["const f = () => { out.push([...p]); p.push(1); p.pop(); };"]),
    trap("sorts-as-text", &["$LIST.sort()"])
        .when(&[Is("$LIST", &[Numbers])])
        .says("`sort()` compares numbers as text, so 10 comes before 9.")
        .fix("$LIST.sort((a, b) => a - b)")
        .finds(&["function solve(word, numbers) { numbers.sort(); }", "let a: number[]; a.sort();"])
        .ignores(&["let a: string[]; a.sort();", "a.sort();"]),
    trap("in-tests-keys", &["$ITEM in $LIST"])
        .when(&[Is("$LIST", LISTS), Lacks(Anywhere, &["$LIST[$ITEM]"])])
        .says("`in` tests the positions of an array, and not its values.")
        .fix("$LIST.includes($ITEM)")
        .finds(&["const a = [5]; f(5 in a);"])
        .ignores(&["const a = {}; f(5 in a);", "const a = []; if (i in a) f(a[i]);"]),
    trap("in-tests-keys", &["$ITEM in $SET"])
        .when(&[Is("$SET", &[Set, Map]), Lacks(Anywhere, &["$SET[$_] = $_"])])
        .says("`in` does not look at the items of a Set or a Map.")
        .fix("$SET.has($ITEM)")
        .finds(&["const a = new Set(b); f(5 in a);"])
        .ignores(&["const a = new Map(); a[5] = 1; f(5 in a);"]),
    trap("for-in-gives-keys", &["for (const $KEY in $ITEMS) $_;", "for (let $KEY in $ITEMS) $_;"])
        .when(&[
            Is("$ITEMS", &[List, Array, Numbers, Text]),
            Lacks(Anywhere, &["$ITEMS[$KEY]", "+$KEY"]),
        ])
        .says(
            "`for … in` gives the positions \"0\", \"1\" and so on. Write `of` to get the \
             values.",
        )
        .finds(&["for (const c in ['A', 'C']) f(c);"])
        .ignores(&[
            "const a = [1]; for (const i in a) f(a[i]);",
            "for (const key in counts) f(key);",
        ]),
    trap("array-as-key", &["$_.$METHOD([$$$])"])
        .when(&[Spelled("$METHOD", &["has", "get", "includes"]), BuiltIn("has"), BuiltIn("get")])
        .says(
            "A new array never equals another one, so this finds nothing. Use a string or a \
             number as the key.",
        )
        .finds(&["seen.has([r, c]);"])
        .ignores(&["seen.has([r, c].join());", "seen.add([r, c]);"]),
    trap("array-as-key", &["$_ === [$$$]", "$_ !== [$$$]"])
        .says("An array equals only itself. Compare its length or its items.")
        .finds(&["if (a === []) f();"])
        .ignores(&["if (a === b) f();"]),
    trap("map-as-object", &["$MAP[$KEY]"])
        .when(&[
            Is("$MAP", &[Map]),
            Has(Anywhere, &["$MAP.set($$$)"]),
            Lacks(Anywhere, &["$MAP[$_] = $_"]),
        ])
        .says("Square brackets do not reach the entries of a Map.")
        .fix("$MAP.get($KEY)")
        .finds(&["const m = new Map(); m.set(k, 1); f(m[k]);"])
        .ignores(&["const m = new Map(); m[k] = 1; f(m[k]);"]),
    trap("set-as-object", &["$SET[$KEY]"])
        .when(&[Is("$SET", &[Set]), Lacks(Anywhere, &["$SET[$_] = $_"])])
        .says("Square brackets do not reach the items of a Set.")
        .fix("$SET.has($KEY)")
        .finds(&["const s = new Set(a); f(s[k]);"])
        .ignores(&["let s = new Set(a); s = [...s]; f(s[k]);"]),
    trap("wrong-size-name", &["$LIST.size"])
        .when(&[Is("$LIST", LISTS)])
        .says("An array has no `size`, so this is undefined.")
        .fix("$LIST.length")
        .finds(&["const q = [1]; while (q.size) f();"])
        .ignores(&["const q = new Set(); while (q.size) f();"]),
    trap("wrong-size-name", &["$SET.length"])
        .when(&[Is("$SET", &[Set, Map])])
        .says("A Set or a Map has no `length`, so this is undefined.")
        .fix("$SET.size")
        .finds(&["const q = new Set(); while (q.length) f();"])
        .ignores(&["const q = [1]; while (q.length) f();"]),
    trap("array-is-always-true", &["while ($LIST) $_;"])
        .when(&[Is("$LIST", LISTS), NeverAssigned("$LIST")])
        .says("An array is true even when it is empty. Test `$LIST.length`.")
        .finds(&["const q = [1]; while (q) q.pop();"])
        .ignores(&["let at = [1, null]; while (at) at = at[1];"]),
    trap("text-is-constant", &["$TEXT[$_] = $_"])
        .when(&[Is("$TEXT", &[Text])])
        .says("A string cannot be changed. Split it into an array first.")
        .finds(&["function solve(s) { const t = s; t[0] = 'x'; }"])
        .ignores(&["function solve(s) { s = [...s]; s[0] = 'x'; }"]),
    trap("index-as-truth", &["$LIST.indexOf($ITEM)"])
        .when(&[Test(is_condition_of_if)])
        .says(
            "`indexOf` gives 0 for the first item, and -1 for a missing one, which counts as \
             true.",
        )
        .fix("$LIST.includes($ITEM)")
        .finds(&["if (a.indexOf(x)) f();"])
        .ignores(&["if (a.indexOf(x) >= 0) f();"]),
    trap("return-in-for-each", &["return $VALUE", "return $VALUE;"])
        .when(&[Test(is_in_for_each), Not(&Holds("$VALUE", Kind::Call))])
        .says(
            "This returns only from the function that `forEach` calls, and the loop goes on. Use \
             `for … of`.",
        )
        .finds(&["a.forEach(x => { if (x) return true; });"])
        .ignores(&["a.forEach(x => { if (x) return; });", "a.map(x => { return x; });"]),
    trap("map-with-parse-int", &["$LIST.map(parseInt)"])
        .says("`map` also passes the position, which `parseInt` takes as the base.")
        .fix("$LIST.map(Number)")
        .finds(&["digits.map(parseInt);"])
        .ignores(&["digits.map(d => parseInt(d));"]),
    rewrite(&["$MAP.set($KEY, [$ITEM])"], "$MAP.set($KEY, [...($MAP.get($KEY) ?? []), $ITEM])")
        .finds(&["at.set(stop, [bus]);"])
        .ignores(&["at.set(stop, bus);"]),
    rewrite(&["$MAP.set($KEY, $_)"], "if (!$MAP.has($KEY)) $CODE")
        .when(&[IsStatement])
        .finds(&["at.set(stop, []);"])
        .ignores(&["f(at.set(stop, []));"]),
    rewrite(&["$MAP[$KEY] = [$$$ITEMS]"], "($MAP[$KEY] ??= []).push($$$ITEMS)")
        .finds(&["at[stop] = [];", "at[stop] = [bus];"])
        .ignores(&["at[stop] = bus;"]),
    rewrite(&["!$MAP[$KEY]"], "$MAP[$KEY] === undefined").finds(&["!d[x];"]).ignores(&["!x;"]),
    rewrite(&["$A.$METHOD($$$)"], "$A.$METHOD(\"\")")
        .when(&[Spelled("$METHOD", &["join", "split"])])
        .finds(&["a.join();", "s.split(',');"])
        .ignores(&["a.push(1);"]),
    rewrite(&["$LIST.push($A, $$$REST)"], "$LIST.push([$A, $$$REST])")
        .finds(&["q.push(word, 1);"])
        .ignores(&["q.push(word);"]),
    rewrite(&["$LIST.push($ITEM)"], "[...$LIST, $ITEM]")
        .when(&[Not(&IsStatement)])
        .finds(&["f(path.push(x));"])
        .ignores(&["path.push(x);"]),
    rewrite(&["$LIST.sort()"], "$LIST.sort((a, b) => a[0] - b[0])")
        .finds(&["a.sort();"])
        .ignores(&["a.sort(f);"]),
    rewrite(&["$A / $B"], "Math.floor($CODE)").finds(&["n / 2;"]).ignores(&["n >> 1;"]),
    rewrite(&["`${$A}${$B}`"], "`${$A},${$B}`").finds(&["`${r}${c}`;"]).ignores(&["`${r},${c}`;"]),
    rewrite(
        &["$LIST.forEach($ITEM => $BODY)", "$LIST.forEach(($ITEM) => $BODY)"],
        "for (const $ITEM of $LIST) $BODY",
    )
    .finds(&["a.forEach(x => { return x; });"])
    .ignores(&["a.map(x => f(x));"]),
    rewrite(
        &["for (let $I = 0; $I < $SIZE; $STEP) $BODY;"],
        "for (let $I = 0, initialSize = $SIZE; $I < initialSize; $STEP) $BODY",
    )
    .finds(&["for (let i = 0; i < q.length; i++) q.shift();"])
    .ignores(&["for (let i = q.length; i > 0; i--) q.shift();"]),
    rewrite(&["$WORD.replace($WORD[$I], $NEW)"], "$WORD.slice(0, $I) + $NEW + $WORD.slice($I + 1)")
        .finds(&["w.replace(w[i], c);"])
        .ignores(&["w.replace(old, c);"]),
];

fn is_in_for_each(file: &File, found: &Match) -> bool {
    let call = file.syntax.function_around(found.node).and_then(|own| own.parent()?.parent());
    call.is_some_and(|own| file.syntax.field(own, "function").ends_with(".forEach"))
}
