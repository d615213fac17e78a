//! Common bugs in C++, and how its variants are combined. Each variant is in a namespace.

use super::{reference, type_name};
use crate::language::variants::Variants;
use crate::language::{arguments, camel_case, declare};

pub static VARIANTS: Variants = Variants {
    swaps: &[
        "front back",
        "push_back push_front",
        "pop_back pop_front clear",
        "begin end rbegin",
        "count erase insert",
        "greater less",
        "INT_MAX INT_MIN",
        "& &&",
        "| ||",
    ],
    wrappers: &["(int)$", "($ - '0')", "($ + '0')", "($ - 'a')", "($ + 'a')"],
    negation: "!$",
    rewrites: &[
        (r"(?:const )?([\w:<>, ]*[\w>]) ?& ?([\w\[].*)", "$1 $2"),
        (r"([\w:<>, ]*[\w>]) (\w+(?: = .+;)?)", "$1& $2"),
        (r"static (.+;)", "$1"),
        (r"(\S+) = (\S+)", "$1 == $2"),
        (r"((?:int|bool|long long) [\w\[\]]+);", "$1 = {};"),
        (r"(vector<int> \w+\([^,]+)\);", "$1, -1);"),
        (r"(vector<int> \w+\([^,]+)\);", "$1, INT_MAX);"),
        (r"(.*\b(\w+)\.(?:front|top)\(\).*;)", "$1 $2.pop();"),
        (r"(\w+)\[(\w+)\]", "$1.count($2)"),
        (r"priority_queue<([^,]+|pair<[^>]+>)>", "priority_queue<$1, vector<$1>, greater<>>"),
        (r"(\w+) != \w+", "!$1.empty()"),
        (r"(?s)for ?\(([\w:<>, ]*[\w>]) (\w+|\[[\w, ]+\]) ?:(.+)", "for ($1& $2 :$3"),
        (r"(\w+)\.substr\((\w+)\)", "$1.substr(0, $2)"),
    ],
    tick: "tick_();",
    hoisted: &["preproc_include"],
    isolate: |job, syntax, splices, number| {
        let (result, method) =
            (type_name(job.problem.answer_kind.shape()), camel_case(job.function));
        format!(
            "void tick_(); namespace v{number} {{\n{}\n{result} judged({}) {{ return Solution().{method}({}); }} }}",
            syntax.spliced(splices),
            declare(&job.parameters, reference),
            arguments(job)
        )
    },
    dispatch: |job, numbers| {
        let case =
            |number| format!("case {number}: return v{number}::judged({});\n", arguments(job));
        format!(
            "{}struct Solution {{ {} judged({}, long variant, long steps) {{ steps_left_ = steps; switch (variant) {{ {} }} abort(); }} }};",
            include_str!("step_limit.hpp"),
            type_name(job.problem.answer_kind.shape()),
            declare(&job.parameters, reference),
            String::from_iter(numbers.iter().map(case))
        )
    },
};
