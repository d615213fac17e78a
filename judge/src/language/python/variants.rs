//! Common bugs in Python, and how its variants are combined. Each variant is a string, which the
//! worker loads when it is called.

use crate::language::variants::Variants;

pub static VARIANTS: Variants = Variants {
    swaps: &[
        "and or",
        "True False",
        "pop popleft clear",
        "return yield",
        "list set deque",
        "keys values items",
        "sum len",
        "append appendleft extend add",
        "add update",
        "union difference update difference_update",
        "add remove discard",
        "is ==",
        "/ //",
        "any all",
        "| & -",
        "|= &= -=",
        "elif if",
        "ascii_lowercase ascii_uppercase",
    ],
    wrappers: &[
        "list($)",
        "set($)",
        "[$]",
        "$[::-1]",
        "int($)",
        "str($)",
        "tuple($)",
        "$[0]",
        "$[-1]",
        "''.join($)",
    ],
    negation: "not $",
    rewrites: &[
        (r"(.+) not in (.+)", "$1 in $2"),
        (r"(\S+) in (.+)", "$1 not in $2"),
        (r"(.+) is not (.+)", "$1 != $2"),
        (r"(\S+ <=? \S+)", "0 <= $1"),
        (r"(.+)\.pop\(0\)", "$1.pop()"),
        (r"(\S+)\[::-1\]|reversed\((\w+)\)", "$1$2.reverse()"),
        (r"(\w+)\.pop(?:left)?\(0?\)", "heappop($1)"),
        (r"(\S+\.(?:append|add))\((.+, .+)\)", "$1(($2))"),
        (r"(\S+\]) = [\[{](.+)[\]}]", "$1.append($2)"),
        (r"(\S+\]) = [\[{](.+)[\]}]", "$1.add($2)"),
        (r"(\w+)\[([^:]+)\]", "$1.get($2, [])"),
        (r"(\w+) = \{\}", "$1 = defaultdict(list)"),
        (r"(\w+\.\w+)", "$1()"),
        (r"return ((?:self\.)?\w+\(.*\))", "if $1: return True"),
        (r"(\w+)\[(\w+)\] = (\[\]|set\(\))", "$1.setdefault($2, $3)"),
        (r"\[(.+, .+)\]", "($1)"),
        (r"(?:sorted|reversed)\((\w+)\)", "$1[::-1]"),
        (r"(\w+) != \w+", "$1 is not None"),
        (r"(\w+\.get\([^,]+)\)", "$1, -1)"),
        (r"(\w+\.get\([^,]+)\)", "$1, [])"),
        (r"not (\w+)\.get\(([^,]+)\)", "$2 not in $1"),
        (r"defaultdict\(int\)", "defaultdict(lambda: inf)"),
        (r"(\w+) ([-+|]) (\w+)", "$1 $2= $3"),
    ],
    tick: "next(steps_)",
    hoisted: &[],
    isolate: |_, syntax, splices, number| {
        // One statement loads much faster than hundreds of statements.
        let opening = if number == 0 { "VARIANTS = {" } else { "" };
        format!("{opening}{number}: {},", serde_json::Value::from(syntax.spliced(splices)))
    },
    dispatch: |job, _| {
        let (dispatcher, method) = (include_str!("variants.py"), job.signature.method);
        format!("}}\n{dispatcher}\njudged = dispatcher(VARIANTS, {method:?})\n")
    },
};
