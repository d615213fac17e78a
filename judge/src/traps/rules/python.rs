//! The rules of Python.

use super::common::{keeps_its_rows, stored_without_copy};
use super::vocabulary::*;

pub static RULES: &[Rule] = &[
    trap("shared-rows", &["[$ROW] * $N", "$N * [$ROW]"])
        .when(&[Is("$ROW", &[List, Set, Map, Deque]), Test(keeps_its_rows)])
        .says("`$CODE` makes many references to one row.")
        .fix("[$ROW for _ in range($N)]")
        .finds(&["a = [ [0]*n ] * n", "a = n * [[0] * n]", "a = [n * [0]] * n", "a = [set()] * n"])
        .ignores(&["a = [0] * n", "a = [row] * n", "a = [[]] * n\na[i] = [1]"]),
    trap("shared-rows", &["$_.fromkeys($KEYS, $ROW)"])
        .when(&[Is("$ROW", &[List, Set, Map, Deque]), Test(keeps_its_rows)])
        .says("`$CODE` gives every key the same `$ROW`.")
        .fix("{key: $ROW for key in $KEYS}")
        .finds(&["graph = dict.fromkeys(words, [])"])
        .ignores(&["count = dict.fromkeys(words, 0)"]),
    trap("one-list-for-two", &["$A = $B = $LIST"])
        .when(&[Is("$LIST", &[List]), NeverAssigned("$A"), NeverAssigned("$B")])
        .says("`$A` and `$B` are two names for one list.")
        .fix("$A, $B = $LIST, $LIST")
        .finds(&["left = right = [0] * n"])
        .ignores(&["left = right = 0", "root = node = []\nnode = node[0]"]),
    stored_without_copy(&["$ALL.append($PATH)"])
        .fix("$ALL.append($PATH[:])")
        .finds(&["def f(p):\n  out.append(p)\n  p.append(1)\n  p.pop()"])
        .ignores(&["def f():\n  p = []\n  p.append(1)\n  p.pop()\n  out.append(p)"]),
    trap("mutable-default", &["[]", "{}", "set()"])
        .when(&[Test(is_default_that_is_used)])
        .says(
            "The default `$CODE` is made only once, so it keeps its items from one call to the \
             next. Make the default None.",
        )
        .finds(&["def f(seen=set()): seen.add(1)", "def f(memo: dict = {}): memo[1] = 2"])
        .ignores(&["def f(path=[]): return path + [1]"]),
    trap("returns-none", &["$LIST.reverse()"])
        .when(&[Test(is_value_used), BuiltIn("reverse")])
        .says("`reverse()` changes the list, and returns None.")
        .fix("$LIST[::-1]")
        .finds(&["out.append(path.reverse())", "def solve(): return path.reverse()"])
        .ignores(&["path.reverse()", "def helper(): return path.reverse()"]),
    trap("returns-none", &["$LIST.sort($$$HOW)"])
        .when(&[Test(is_value_used), BuiltIn("sort")])
        .says("`sort()` changes the list, and returns None.")
        .fix("sorted($LIST, $$$HOW)")
        .finds(&["a = a.sort()", "a = a.sort(key=len)"])
        .ignores(&["a.sort()", "def sort(self): pass\na = tree.sort()"]),
    trap("returns-none", &["$LIST.append($ITEM)"])
        .when(&[Test(is_value_used), BuiltIn("append")])
        .says("`append()` changes the list, and returns None.")
        .fix("$LIST + [$ITEM]")
        .finds(&["visit(path.append(x))"])
        .ignores(&["[path.append(x) for x in a]"]),
    trap("result-not-used", &["sorted($LIST)", "sorted($LIST, $$$)"])
        .when(&[IsStatement, BuiltIn("sorted")])
        .says("`sorted` gives a new list, and does not change `$LIST`.")
        .fix("$LIST = $CODE")
        .finds(&["sorted(a)", "sorted(a, key=len)"])
        .ignores(&["b = sorted(a)"]),
    trap("append-to-heap", &["$HEAP.append($ITEM)"])
        .when(&[
            Has(Loops, &["heappop($HEAP)", "heapq.heappop($HEAP)"]),
            Lacks(Anywhere, &["heapify($HEAP)", "heapq.heapify($HEAP)", "$HEAP.sort($$$)"]),
        ])
        .says("`append` does not keep `$HEAP` in the order of a heap.")
        .fix("heapq.heappush($HEAP, $ITEM)")
        .finds(&["while h: h.append(heappop(h) + 1)"])
        .ignores(&["h.append(1)\nwhile h: heappop(h)"]),
    trap("alphabet-end", &["range($FIRST, $LAST)"])
        .when(&[Spelled("$LAST", &["ord('z')", "122"]), Spelled("$FIRST", &["ord('a')", "97"])])
        .says("`$CODE` stops before the last letter.")
        .fix("range($FIRST, $LAST + 1)")
        .finds(&["range(ord(\"a\"), ord(\"z\"))"])
        .ignores(&["range(97, 123)"]),
    trap("same-object", &["$A is $TEXT", "$TEXT is $A"])
        .when(&[Is("$TEXT", &[Text]), Not(&Spelled("$A", &["None"]))])
        .says("`is` tests whether two strings are the same object, and equal strings need not be.")
        .fix("$A == $TEXT")
        .finds(&["def solve(end): return word is end"])
        .ignores(&["def solve(end): return end is None", "node is root"]),
    trap("missing-nonlocal", &["$NAME = $_"])
        .when(&[Test(hides_an_outer_variable)])
        .says(
            "This makes a new `$NAME` inside the inner function, and the outer one does not \
             change. Write `nonlocal $NAME` first.",
        )
        .finds(&["def f():\n  best = 0\n  def g(x): best = max(best, x)"])
        .ignores(&["def f():\n  best = 0\n  def g(x):\n    nonlocal best\n    best = x"]),
    rewrite(&["$A not in $B"], "$A in $B").finds(&["x not in a"]).ignores(&["x in a"]),
    rewrite(&["$A in $B"], "$A not in $B").finds(&["x in a"]).ignores(&["for x in a: f()"]),
    rewrite(&["$A != $B"], "$A is not None").finds(&["at != start"]).ignores(&["at == start"]),
    rewrite(&["$A < $B", "$A <= $B"], "0 <= $CODE").finds(&["x < n"]).ignores(&["0 <= x < n"]),
    rewrite(&["$LIST.pop()"], "$LIST.pop(0)").finds(&["a.pop()"]).ignores(&["a.pop(i)"]),
    rewrite(&["$LIST[::-1]", "reversed($LIST)"], "$LIST.reverse()")
        .when(&[IsStatement])
        .finds(&["reversed(a)"])
        .ignores(&["b = a[::-1]"]),
    rewrite(&["$MAP[$KEY] = [$ITEM]"], "$MAP.setdefault($KEY, []).append($ITEM)")
        .finds(&["at[stop] = [bus]"])
        .ignores(&["at[stop] = bus"]),
    rewrite(&["$MAP[$KEY] = $EMPTY"], "$MAP.setdefault($KEY, $EMPTY)")
        .when(&[Spelled("$EMPTY", &["[]", "set()"])])
        .finds(&["at[stop] = []"])
        .ignores(&["at[stop] = 0"]),
    rewrite(&["$MAP[$KEY]", "$MAP.get($KEY)"], "$MAP.get($KEY, [])")
        .when(&[Is("$MAP", &[Map])])
        .finds(&["at[stop]"])
        .ignores(&["a = [1]\na[0]"]),
    rewrite(&["{}"], "defaultdict(list)").finds(&["at = {}"]).ignores(&["at = {1: 2}"]),
    rewrite(&["defaultdict(int)"], "defaultdict(lambda: inf)")
        .finds(&["defaultdict(int)"])
        .ignores(&["defaultdict(list)"]),
    rewrite(&["return $F($$$ALL)"], "if $F($$$ALL): return True")
        .when(&[InLoop])
        .finds(&["for x in a: return f(x)"])
        .ignores(&["return f(x)"]),
    rewrite(&["str($LIST)", "$_.join($LIST)"], "''.join($LIST)")
        .finds(&["str(a)"])
        .ignores(&["str()"]),
    rewrite(&["$WORD.replace($WORD[$I], $NEW)"], "$WORD[:$I] + $NEW + $WORD[$I + 1:]")
        .finds(&["w.replace(w[i], c)"])
        .ignores(&["w.replace(old, c)"]),
];

fn is_default_that_is_used(file: &File, found: &Match) -> bool {
    let parameter = found.node.parent().filter(|own| own.kind().ends_with("default_parameter"));
    let Some(name) = parameter.and_then(|own| own.child_by_field_name("name")) else {
        return false;
    };
    file.mentions(name).into_iter().any(|own| file.syntax.has_role(own, Role::Receiver))
}

/// `return found.append(x)` is a short way to end a helper, so only the method's `return` counts.
fn is_value_used(file: &File, found: &Match) -> bool {
    let syntax = file.syntax;
    let returns_answer = match file.goal {
        Goal::Report(signature) => {
            !signature.is_in_place && syntax.function_around(found.node) == file.method
        }
        Goal::Edit => true,
    };
    let outer = ancestors(found.node).find(|own| own.kind() != "list_comprehension");
    match outer.map_or("", |own| own.kind()) {
        "assignment" | "argument_list" | "tuple" | "list" => true,
        "return_statement" => returns_answer,
        _ => false,
    }
}

/// The inner function mentions the name only in this assignment, and the outer function has it too.
fn hides_an_outer_variable(file: &File, found: &Match) -> bool {
    let (syntax, name) = (file.syntax, found.hole("$NAME"));
    let outer = syntax.function_around(name).and_then(|inner| syntax.function_around(inner));
    let Some(outer) = outer.filter(|_| syntax.is_variable(name)) else { return false };
    let outer_variable = syntax.visible(syntax.text(name), outer.start_byte());
    outer_variable.is_some_and(|own| own.scope == outer.byte_range())
        && syntax.text(name) != "_"
        && file.mentions(name).into_iter().all(|own| contains(found.node, own))
}
