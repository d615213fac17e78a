//! The rules that several languages share.

use super::vocabulary::*;

const PURE_METHODS: Texts =
    &["concat", "lower", "replace", "slice", "strip", "substring", "toLowerCase", "trim", "upper"];

pub static RULES: &[Rule] = &[
    trap("result-not-used", &["$TEXT.$METHOD($$$)"])
        .when(&[
            Spelled("$METHOD", PURE_METHODS),
            IsStatement,
            Is("$TEXT", &[Text]),
            InLanguage(&["python", "java", "javascript", "typescript"]),
        ])
        .says("`$METHOD` gives a new string, and does not change `$TEXT`.")
        .fix("$TEXT = $CODE")
        .finds(&["s = 'a b'\ns.replace(' ', '')", "String s = f(); s.trim();"])
        .ignores(&["StringBuilder s = f(); s.replace(0, 1, t);", "s = 'a'\nt = s.upper()"]),
    trap("value-not-used", &["$A == $B", "$A === $B"])
        .when(&[IsStatement])
        .says("`$CODE` only compares, and nothing uses the result.")
        .fix("$A = $B")
        .finds(&["grid[r][c] == 1;"])
        .ignores(&["found = grid[r][c] == 1;", "x = switch (k) { default -> a == b; };"]),
    trap("sign-after-equals", &["$A = +$B"])
        .when(&[Test(|file, found| file.syntax.text(found.node).contains("=+ "))])
        .says("`=+` assigns a value with a sign, and does not add to `$A`.")
        .fix("$A += $B")
        .finds(&["count =+ 1;"])
        .ignores(&["count = +text;", "count=+text;"]),
    trap("assignment-in-test", &["$A = $B"])
        .when(&[Test(is_condition_of_if), Not(&Holds("$B", Kind::Call))])
        .says("`$CODE` assigns, and does not compare.")
        .fix("$A == $B")
        .finds(&["if (next = target) return 1;"])
        .ignores(&["if (next = find(x)) return 1;", "if ((next = a) > 0) return 1;"]),
    trap("stray-semicolon", &["if ($TEST);"])
        .says("The `;` ends this `if`, so the next statement always runs.")
        .fix("if ($TEST)")
        .finds(&["if (a != b); count++;"])
        .ignores(&["while (a[i++] != b);", "if (a); else count++;"]),
    trap("chained-comparison", &["$A <= $B < $C", "$A <= $B <= $C"])
        .when(&[Not(&InLanguage(&["python"]))])
        .says("This compares true or false with `$C`. Write two tests, and join them with `&&`.")
        .finds(&["if (0 <= row < n) f();"])
        .ignores(&["if 0 <= row < n: f()"]),
    trap("same-on-both-sides", &["$A == $A", "$A === $A", "$A < $A", "$A > $A"])
        .when(&[Test(has_no_effect)])
        .says("Both sides of `$CODE` are the same, so one may have a wrong name.")
        .finds(&["same = a[i] == a[i];"])
        .ignores(&["same = a.pop() == a.pop();", "same = a[i++] == a[i++];"]),
    trap("or-with-a-value", &["$A == $B or $C", "$A == $B || $C", "$A === $B || $C"])
        .when(&[Test(is_one_of_two_literals)])
        .says("`$C` is tested alone here, and is always true. Compare `$A` with it too.")
        .finds(&["if c == 'a' or 'e': f()", "if (n === 1 || 2) f();"])
        .ignores(&["if c == 'a' or done: f()", "count += n === 1 || 0;"]),
    trap("alphabet-end", &["$LETTER < $LAST"])
        .when(&[Spelled("$LAST", &["'z'", "'Z'"]), Test(is_condition_of_for)])
        .says("`$CODE` stops before the last letter.")
        .fix("$LETTER <= $LAST")
        .finds(&["for (char c='a'; c<'z'; c++) f(c);", "for c := 'a'; c < 'z'; c++ {}"])
        .ignores(&["for (;;) if (c < 'z') c++;"]),
    trap("loop-runs-once", &["return $_", "return $_;"])
        .when(&[Test(ends_every_round)])
        .says(
            "Every round of the loop returns, so there is no second round. Check whether this \
             line belongs after the loop.",
        )
        .finds(&[
            "for x in a:\n  f(x)\n  return 1",
            "while (a) { if (b) return 1; else return 0; }",
        ])
        .ignores(&["for x in a: return x", "while (a) { if (b) continue; return 1; }"]),
    trap("changed-while-read", &["$ITEMS.remove($_)"])
        .when(&[
            Inside(&["for $_ in $ITEMS: $_", "for ($_ $_ : $ITEMS) $_;"]),
            Not(&Test(leaves_the_loop_afterwards)),
        ])
        .says(
            "The loop reads `$ITEMS` while this removes from it, so it can skip items or crash. \
             Loop over a copy.",
        )
        .finds(&["for x in a:\n  if x: a.remove(x)", "for (String x : a) a.remove(x);"])
        .ignores(&["for x in a[:]: a.remove(x)", "for x in a:\n  a.remove(x)\n  break"]),
    rewrite(&["$N++", "++$N"], "$N + 1")
        .when(&[Not(&IsStatement)])
        .finds(&["f(n++);"])
        .ignores(&["n++;"]),
    rewrite(&["$N++"], "++$N").when(&[Not(&IsStatement)]).finds(&["f(n++);"]).ignores(&["n++;"]),
    rewrite(&["$F($$$)"], "return $CODE")
        .when(&[IsStatement, Test(calls_own_function)])
        .finds(&["def f(n): f(n - 1)"])
        .ignores(&["def f(n): print(n)"]),
    rewrite(&["return $F($$$ALL);"], "if ($F($$$ALL)) return true;")
        .when(&[InLoop])
        .finds(&["for (;;) return f(x);"])
        .ignores(&["return f(x);"]),
    rewrite(&["$A != $B", "$A !== $B", "!$A.equals($B)"], "$A != null")
        .when(&[Holds("$A", Kind::Identifier), InLanguage(&["java", "javascript", "typescript"])])
        .finds(&["while (at != start) f();"])
        .ignores(&["while (a[i] != b) f();"]),
    rewrite(
        &["for ($TYPE $I = 0; $I < $SIZE; $STEP) $BODY;"],
        "for ($TYPE $I = 0, initialSize = $SIZE; $I < initialSize; $STEP) $BODY",
    )
    .finds(&["for (int i = 0; i < q.size(); i++) q.pop();"])
    .ignores(&["for (int i = q.size(); i > 0; i--) q.pop();"]),
];

/// Each language's rule for `stored-without-copy` starts from this one.
pub const fn stored_without_copy(patterns: Texts) -> Rule {
    const TAKES_LAST: Texts = &[
        "$PATH.pop()",
        "$PATH.removeLast()",
        "$PATH.remove($PATH.size() - 1)",
        "$PATH = $PATH[:len($PATH)-1]",
    ];
    const ADDS: Texts =
        &["$PATH.append($_)", "$PATH.push($_)", "$PATH.add($_)", "append($PATH, $_)"];
    trap("stored-without-copy", patterns)
        .when(&[Has(Function, ADDS), Has(Function, TAKES_LAST), Test(is_path_from_outside)])
        .says(
            "`$PATH` is stored itself, and not a copy of it, so the stored list changes when \
             `$PATH` does.",
        )
}

fn is_path_from_outside(file: &File, found: &Match) -> bool {
    let function = file.syntax.function_around(found.node);
    let Some(body) = function.and_then(|own| own.child_by_field_name("body")) else { return false };
    !file.syntax.declaration_of(found.hole("$PATH")).is_some_and(|own| contains(body, own))
}

/// Shared rows do no harm if the table is returned at once, or if each row is replaced.
pub fn keeps_its_rows(file: &File, found: &Match) -> bool {
    let Some(owner) = found.node.parent() else { return false };
    let name = owner.named_child(0).map(|own| file.syntax.text(own));
    let replaced = file.matches(&["$TABLE[$_] = $_"]);
    !file.syntax.is(owner, Kind::Return)
        && !replaced.iter().any(|own| file.text(own, "$TABLE") == name)
}

fn calls_own_function(file: &File, found: &Match) -> bool {
    let (syntax, callee) = (file.syntax, found.hole("$F"));
    syntax.function_named(syntax.text(syntax.member_name(callee).unwrap_or(callee))).is_some()
}

pub fn is_condition_of_if(file: &File, found: &Match) -> bool {
    found.node.parent().is_some_and(|brackets| {
        field_name(brackets) == "condition" && file.syntax.has_kind_of_parent(brackets, Kind::If)
    })
}

pub fn is_condition_of_for(_: &File, found: &Match) -> bool {
    ancestors(found.node).take(2).any(|outer| outer.kind() == "for_statement")
}

fn has_no_effect(file: &File, found: &Match) -> bool {
    let has_effect =
        |node| file.syntax.is(node, Kind::Call) || file.syntax.is(node, Kind::Increment);
    !descendants(found.node).into_iter().any(has_effect)
}

fn is_one_of_two_literals(file: &File, found: &Match) -> bool {
    let are = |kind| ["$B", "$C"].iter().all(|hole| file.syntax.is(found.hole(hole), kind));
    let is_false = ["0", "''", "\"\""].contains(&file.syntax.text(found.hole("$C")));
    (are(Kind::Integer) || are(Kind::Text)) && !is_false
}

fn leaves_the_loop_afterwards(file: &File, found: &Match) -> bool {
    let syntax = file.syntax;
    let is_exit = |own: Node| syntax.is(own, Kind::Return) || own.kind() == "break_statement";
    let inside = syntax.loop_around(found.node).map_or(Vec::new(), descendants);
    inside.into_iter().any(|own| own.start_byte() > found.node.start_byte() && is_exit(own))
}

fn ends_every_round(file: &File, found: &Match) -> bool {
    let syntax = file.syntax;
    let round = syntax.loop_around(found.node);
    let Some(body) = round.and_then(|own| own.child_by_field_name("body")) else { return false };
    let inside = descendants(body);
    let is_step = |own: &&Node| syntax.is(**own, Kind::If) || syntax.statement_of(**own) == **own;
    // `for item in items: return item` is a way to get one item.
    last_return(syntax, body) == Some(found.node)
        && inside[1..].iter().filter(is_step).count() > 1
        && !inside.iter().any(|&own| syntax.is(own, Kind::LoopExit))
}

/// The `return` at the end of this code, if every way through the code returns.
fn last_return<'t>(syntax: &Syntax, code: Node<'t>) -> Option<Node<'t>> {
    let wrappers = [Kind::Block, Kind::Braces, Kind::Else, Kind::ExpressionStatement];
    if syntax.is(code, Kind::If) {
        last_return(syntax, code.child_by_field_name("consequence")?)?;
        last_return(syntax, code.child_by_field_name("alternative")?)
    } else if wrappers.into_iter().any(|kind| syntax.is(code, kind)) {
        last_return(syntax, parts(code).pop()?)
    } else {
        syntax.is(code, Kind::Return).then_some(code)
    }
}
