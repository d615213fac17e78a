//! The rules of Go.

use super::common::stored_without_copy;
use super::vocabulary::*;

pub static RULES: &[Rule] = &[
    stored_without_copy(&["append($ALL, $PATH)"])
        .fix("append($ALL, append($PATH[:0:0], $PATH...))")
        .finds(&["func f() { p = append(p, 1); all = append(all, p); p = p[:len(p)-1] }"])
        .ignores(&["func f() { p = append(p, 1); all = append(all, p...); p = p[:len(p)-1] }"]),
    trap("append-shares-array", &["append($ALL, append($PATH, $ITEM))"])
        .when(&[Test(is_the_same_in_each_round)])
        .says(
            "`append` may reuse the array of `$PATH`, so the slices from this loop can overwrite \
             each other.",
        )
        .fix("append($ALL, append($PATH[:len($PATH):len($PATH)], $ITEM))")
        .finds(&["path := q[0]\nfor _, x := range a { q = append(q, append(path, x)) }"])
        .ignores(&["for _, path := range a { q = append(q, append(path, x)) }"]),
    trap("made-with-length", &["$SLICE := make([]$TYPE, $N)"])
        .when(&[
            Not(&Holds("$N", Kind::Integer)),
            Has(Anywhere, &["$SLICE = append($SLICE, $_)"]),
            Lacks(Anywhere, &["$SLICE[$_]", "copy($$$)", "$SLICE = $SLICE[:$_]"]),
        ])
        .says("This slice already has `$N` items, and `append` adds after them.")
        .fix("$SLICE := make([]$TYPE, 0, $N)")
        .finds(&["a := make([]int, n)\na = append(a, 1)"])
        .ignores(&[
            "a := make([]int, 0)\na = append(a, 1)",
            "a := make([]int, n)\na[0] = 1\na = append(a, 1)",
        ]),
    rewrite(&["$ITEM := range $ITEMS"], "_, $CODE")
        .when(&[Holds("$ITEM", Kind::Identifier)])
        .finds(&["for x := range a { f(x) }"])
        .ignores(&["for i, x := range a { f(x) }"]),
    rewrite(&["_, $I := range $ITEMS"], "$I := range $ITEMS")
        .finds(&["for _, i := range a { f(i) }"])
        .ignores(&["for i := range a { f(i) }"]),
    rewrite(&["$I := 0; $I < $SIZE; $I++"], "$I, atFirst := 0, $SIZE; $I < atFirst; $I++")
        .finds(&["for i := 0; i < len(q); i++ { q = q[1:] }"])
        .ignores(&["for i := len(q); i > 0; i-- { q = q[1:] }"]),
    rewrite(&["$SLICE[:0]"], "nil").finds(&["next := q[:0]"]).ignores(&["next := q[:1]"]),
    rewrite(&["$MAP[$KEY] = []$_{$ITEM}"], "$MAP[$KEY] = append($MAP[$KEY], $ITEM)")
        .finds(&["at[stop] = []int{bus}"])
        .ignores(&["at[stop] = []int{}"]),
    rewrite(&["$MAP[$KEY] == 0"], "_, ok := $MAP[$KEY]; !ok")
        .finds(&["if d[x] == 0 { f() }"])
        .ignores(&["if d[x] == 1 { f() }"]),
];

fn is_the_same_in_each_round(file: &File, found: &Match) -> bool {
    let writes = file.writes(found.hole("$PATH"));
    let round = file.syntax.loop_around(found.node);
    !writes.is_empty() && round.is_some_and(|own| !writes.iter().any(|&name| contains(own, name)))
}
