//! The rules of C++.

use super::vocabulary::*;

pub static RULES: &[Rule] = &[
    trap("dangling-reference", &["$QUEUE.front()", "$QUEUE.top()"])
        .when(&[Test(is_referred_to_and_popped)])
        .says("This takes a reference to an item that `pop` then destroys. Remove the `&`.")
        .finds(&["void f() { auto& [a, b] = q.front(); q.pop(); }"])
        .ignores(&[
            "void f() { auto a = q.front(); q.pop(); }",
            "void f() { auto& a = q.top(); g(a); q.pop(); }",
        ]),
    trap("no-first-value", &["int $NAME;", "int $NAME[$_];", "long long $NAME;"])
        .when(&[Test(is_first_used_in_a_sum)])
        .says("`$NAME` starts with an unknown value, and not with 0. Write `= {}` after it.")
        .finds(&["void f() { int sum; sum += 1; }", "void f() { int count[26]; count[c]++; }"])
        .ignores(&["void f() { int sum; sum = 0; sum += 1; }", "int sum; void f() { sum += 1; }"]),
    trap("passed-by-value", &["$ITEMS.push_back($_)", "$ITEMS[$_] = $_", "$ITEMS[$_][$_] = $_"])
        .when(&[Test(is_a_copy_that_is_never_read)])
        .says(
            "The function gets a copy of `$ITEMS`, so the caller does not see this change. Write \
             `&` after its type.",
        )
        .finds(&["void f(vector<int> out) { out.push_back(1); f(out); }"])
        .ignores(&[
            "void f(vector<int>& a) { a[0] = 1; }",
            "void f(vector<int> a) { a[0] = 1; g(a); }",
        ]),
    rewrite(&["$TYPE $NAME"], "$TYPE& $NAME").finds(&["void f(int n) {}"]).ignores(&["int n;"]),
    rewrite(&["$TYPE& $NAME = $VALUE;", "const $TYPE& $NAME = $VALUE;"], "$TYPE $NAME = $VALUE;")
        .finds(&["char& old = word[i];"])
        .ignores(&["char old = word[i];"]),
    rewrite(&["for ($TYPE $ITEM : $ITEMS) $BODY;"], "for ($TYPE& $ITEM : $ITEMS) $BODY")
        .finds(&["for (auto x : a) x++;"])
        .ignores(&["for (int i = 0; i < n; i++) a[i]++;"]),
    rewrite(
        &["priority_queue<$TYPE> $NAME;"],
        "priority_queue<$TYPE, vector<$TYPE>, greater<>> $NAME;",
    )
    .finds(&["priority_queue<pair<int, int>> q;"])
    .ignores(&["priority_queue<int, vector<int>, greater<>> q;"]),
    rewrite(&["$_ $_ = $QUEUE.front();", "$_ $_ = $QUEUE.front().$_;"], "$CODE $QUEUE.pop();")
        .finds(&["auto cell = q.front();"])
        .ignores(&["auto cell = q.back();"]),
    rewrite(&["$MAP[$KEY]"], "$MAP.count($KEY)").finds(&["f(d[x]);"]).ignores(&["f(d.at(x));"]),
];

fn is_referred_to_and_popped(file: &File, found: &Match) -> bool {
    let syntax = file.syntax;
    let is_reference =
        found.node.parent().is_some_and(|own| syntax.field(own, "declarator").starts_with('&'));
    let next =
        syntax.statement_of(found.node).next_named_sibling().and_then(|own| own.named_child(0));
    is_reference && next.is_some_and(|own| syntax.text(own) == file.fill("$QUEUE.pop()", found))
}

/// `name`, `name[i]` or `name[i][j]`, whichever this mention of the name is.
fn with_indexes<'t>(file: &File, name: Node<'t>) -> Node<'t> {
    let is_item =
        |own: &Node| file.syntax.is(*own, Kind::Index) && own.start_byte() == name.start_byte();
    ancestors(name).take_while(is_item).last().unwrap_or(name)
}

fn is_first_used_in_a_sum(file: &File, found: &Match) -> bool {
    let syntax = file.syntax;
    let Some(&first_use) = file.mentions(found.hole("$NAME")).get(1) else { return false };
    let value = with_indexes(file, first_use);
    let operator = value.parent().map_or("", |own| syntax.field(own, "operator"));
    syntax.has_kind_of_parent(found.node, Kind::Block)
        && ["++", "--", "+=", "-="].contains(&operator)
}

/// It is a `vector` parameter that the function only changes, and passes to itself.
fn is_a_copy_that_is_never_read(file: &File, found: &Match) -> bool {
    let (syntax, items) = (file.syntax, found.hole("$ITEMS"));
    let mentions = file.mentions(items);
    let Some((&declared, uses)) = mentions.split_first() else { return false };
    let function = syntax.function_around(items).and_then(|own| syntax.name_of_function(own));
    let is_not_read = |&name: &Node| {
        let called =
            name.parent().and_then(|own| own.parent()).map(|own| syntax.field(own, "function"));
        syntax.has_role(with_indexes(file, name), Role::Assigned)
            || called == Some(&file.fill("$ITEMS.push_back", found))
            || called == function.map(|own| syntax.text(own))
    };
    declared.parent().is_some_and(|own| own.kind() == "parameter_declaration")
        && file.written_type(items).is_some_and(|own| own.starts_with("vector<"))
        && uses.iter().all(is_not_read)
}
