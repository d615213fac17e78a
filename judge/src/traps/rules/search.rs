//! Code that is a mistake in a search for a shortest path, and may be right in another problem.

use super::common::is_condition_of_for;
use super::vocabulary::*;

const TAKES_OLDEST: Texts = &[
    "$QUEUE.popleft()",
    "$QUEUE.pop(0)",
    "$QUEUE.shift()",
    "$QUEUE.poll()",
    "$QUEUE.front()",
    "$QUEUE.pop_front()",
    "$QUEUE = $QUEUE[1:]",
];
const CHANGES_A_LETTER: Texts = &["$WORD[$I] = $_", "$WORD.setCharAt($I, $_)"];

pub static RULES: &[Rule] = &[
    trap("stack-for-queue", &["$QUEUE.pop()", "$QUEUE.pop_back()"])
        .when(&[
            // In C++, `pop` takes the oldest item of a queue.
            InLanguage(&["python", "javascript", "typescript", "rust"]),
            Test(is_first_in_a_while_loop),
            Has(Loops, &["$QUEUE.append($_)", "$QUEUE.push($_)", "$QUEUE.push_back($_)"]),
            Has(Loops, &["$_ + 1"]),
            Lacks(Anywhere, TAKES_OLDEST),
            Lacks(
                Anywhere,
                &["$QUEUE.appendleft($_)", "$QUEUE.unshift($_)", "$QUEUE.push_front($_)"],
            ),
            Test(|file, _| !["Heap", "sort"].iter().any(|own| file.syntax.source.contains(own))),
        ])
        .says(
            "`$CODE` takes the newest item, so this is a stack, and the search is not \
             breadth-first.",
        )
        .finds(&[
            "while q:\n  w, d = q.pop()\n  q.append((w, d + 1))",
            "while let Some(d) = q.pop() { q.push(d + 1); }",
        ])
        .ignores(&["while q:\n  w, d = q.pop()\n  q.appendleft((w, d + 1))"]),
    trap("bound-reread", &["$_ < $QUEUE.size()", "$_ < $QUEUE.length", "$_ < len($QUEUE)"])
        .when(&[Test(is_condition_of_for), Has(Round, TAKES_OLDEST)])
        .says(
            "`$CODE` reads the size again in each round, while the loop changes `$QUEUE`. Keep \
             the size in a variable before the loop.",
        )
        .finds(&["for (int k = 0; k < q.size(); k++) f(q.poll());"])
        .ignores(&["for (int k = 0; k < q.size(); k++) f(q.get(k));"]),
    trap("counts-each-item", &["$COUNT += 1", "$COUNT++"])
        .when(&[
            Test(runs_in_every_round),
            Has(Round, TAKES_OLDEST),
            Has(
                Loops,
                &["return $COUNT", "return $COUNT;", "return $COUNT + 1", "return $COUNT + 1;"],
            ),
        ])
        .says(
            "`$COUNT` goes up for each item that leaves the queue. To count steps, it must go up \
             once for each level.",
        )
        .finds(&["n = 0\nwhile q:\n  n += 1\n  if q.popleft(): return n"])
        .ignores(&[
            "n = 0\nwhile q:\n  n += 1\n  for _ in range(len(q)):\n    if q.popleft(): return n",
        ]),
    trap("text-as-collection", &["deque($WORD)"])
        .when(&[Is("$WORD", &[Text])])
        .says("`$CODE` has the single letters of `$WORD`, and not the whole word.")
        .fix("deque([$WORD])")
        .finds(&["q = deque('0000')"])
        .ignores(&["q = deque(words)"]),
    trap(
        "letter-is-inserted",
        &["$WORD[:$I] + $_ + $WORD[$I:]", "$WORD.$CUT(0, $I) + $_ + $WORD.$CUT($I)"],
    )
    .says("The second part starts at `$I`, and not at `$I + 1`, so this inserts a letter.")
    .finds(&["w[:i]+c+w[i:]", "w.slice(0, i) + c + w.slice(i);"])
    .ignores(&["w[:i] + c + w[i + 1:]"]),
    trap("letter-not-restored", CHANGES_A_LETTER)
        .when(&[Test(is_changed_and_not_restored)])
        .says(
            "This changes one letter of `$WORD`, and nothing puts the old letter back before the \
             next position. Restore it after the loop over the letters.",
        )
        .finds(&["w = list(s)\nfor i in a:\n  for c in b:\n    w[i] = c\n    f(w)"])
        .ignores(&[
            "w = list(s)\nfor i in a:\n  for c in b:\n    w[i] = c\n    f(w)\n  w[i] = s[i]",
            "d = f()\nfor i in a:\n  for j in range(len(d)):\n    d[i] = min(d[i], d[j])",
        ]),
    trap("negative-remainder", &["($DIGIT - $STEP) % 10", "($DIGIT + $STEP) % 10"])
        .when(&[
            Not(&InLanguage(&["python"])),
            Test(may_step_down),
            Lacks(Expression, &["$_ + 10", "10 + $_"]),
        ])
        .says("One step down from 0 gives the remainder -1, and not 9. Add 10 before `% 10`.")
        .finds(&["f((d - 1) % 10);", "for (const step of [1, -1]) f((d + step) % 10);"])
        .ignores(&["f((d + 10 - 1) % 10);", "f((d + 1) % 10);"]),
    trap("range-one-short", &["range(-1, 1)", "range($N - 1, $N + 1)", "-1..1", "$N - 1..$N + 1"])
        .says("`$CODE` does not include its end, so it leaves out the neighbours on one side.")
        .finds(&["range(-1, 1)", "for a in r - 1..r + 1 {}"])
        .ignores(&["range(-1, 2)", "for a in r - 1..=r + 1 {}"]),
    trap("uneven-bounds", &["0 < $X < $_", "$X > 0", "$X >= 1"])
        .when(&[
            Has(Expression, &["0 <= $_ < $_", "$_ >= 0"]),
            Has(Expression, &["0 < $X < $_", "$X < $_"]),
        ])
        .says("`$CODE` leaves out index 0, but the other bound on this line allows it.")
        .finds(&["0 < x < n and 0 <= y < n", "f(x >= 0 && y > 0 && y < n);"])
        .ignores(&["f(x >= 0 && left > 0);"]),
];

fn is_first_in_a_while_loop(file: &File, found: &Match) -> bool {
    let syntax = file.syntax;
    let Some(round) = syntax.loop_around(found.node) else { return false };
    let first = round.child_by_field_name("body").and_then(|own| own.named_child(0));
    round.kind().starts_with("while")
        && first.is_some_and(|own| found.node.end_byte() <= own.end_byte())
}

/// It is under no `if`, and nothing else in the loop writes its variable.
fn runs_in_every_round(file: &File, found: &Match) -> bool {
    let syntax = file.syntax;
    let Some(round) = syntax.loop_around(found.node) else { return false };
    let mut outers = ancestors(found.node).take_while(|&outer| outer != round);
    let is_other_write = |name| contains(round, name) && !contains(found.node, name);
    !outers.any(|outer| syntax.is(outer, Kind::If))
        && !file.writes(found.hole("$COUNT")).into_iter().any(is_other_write)
}

/// The inner loop goes on to use the whole word. The outer loop counts `$I`, and has no other write
/// to the word.
fn is_changed_and_not_restored(file: &File, found: &Match) -> bool {
    let syntax = file.syntax;
    let Some(letters) = syntax.loop_around(found.node) else { return false };
    let Some(positions) = syntax.loop_around(letters) else { return false };
    let counter = syntax.declaration_of(found.hole("$I"));
    let mut others = file.mentions(found.hole("$WORD"));
    others.retain(|&name| contains(positions, name) && !contains(found.node, name));
    let is_used_whole = |&name: &Node| {
        (found.node.end_byte()..letters.end_byte()).contains(&name.start_byte())
            && !syntax.has_kind_of_parent(name, Kind::Index)
    };
    let changes = file.matches(CHANGES_A_LETTER);
    let is_changed = |&name: &Node| {
        syntax.is_written(name) || changes.iter().any(|own| own.hole("$WORD") == name)
    };
    counter.and_then(|own| syntax.loop_around(own)) == Some(positions)
        && others.iter().any(is_used_whole)
        && !others.iter().any(is_changed)
}

/// 1 is subtracted, or the step comes from a loop over a list that has -1.
fn may_step_down(file: &File, found: &Match) -> bool {
    let (syntax, step) = (file.syntax, found.hole("$STEP"));
    if step.prev_sibling().is_some_and(|sign| sign.kind() == "-") {
        return syntax.text(step) == "1";
    }
    let owner = syntax.declaration_of(step).and_then(|own| syntax.loop_around(own));
    let head = owner.and_then(|own| syntax.text(own).split(syntax.field(own, "body")).next());
    head.is_some_and(|own| own.contains("-1"))
}
