//! The names that a language's parser gives to its loops, blocks, functions and variables.
//!
//! Each language answers with exact names. The tests in `language/` check them against its parser, so an
//! update of a parser that renames something fails a test.

use tree_sitter_language::LanguageFn;

pub struct Grammar {
    pub parser: LanguageFn,
    /// The parser's names for one kind of node.
    pub kinds: fn(Kind) -> &'static [&'static str],
    /// The places that have one role. Each is the parent's kind and the field in that parent. An
    /// empty field means any child that is in no field.
    pub roles: fn(Role) -> &'static [(&'static str, &'static str)],
    /// What a statement ends with.
    pub terminator: &'static str,
    /// A function with one of these words before its body may be run by the compiler.
    pub compile_time_words: &'static [&'static str],
}

/// What a node is.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Loop,
    If,
    Switch,
    /// A function, a method or a lambda.
    Function,
    /// Its children are statements, which run in order.
    Block,
    /// Its children are declarations, as in a file or a class.
    Declarations,
    /// A variable that is declared in it is not visible outside it.
    Scope,
    /// A scope whose names are reached only through an object, as in `self.name`.
    MemberScope,
    /// A name that may be a variable, a function or a type.
    Identifier,
    /// It stands between a declaration and its names, as the brackets do in `[a, b] = pair`.
    Pattern,
    /// `object.name`
    Member,
    /// `list[index]`
    Index,
    Call,
    Arguments,
    /// A list or a tuple that is written out.
    Sequence,
    /// A string or a character.
    Text,
    Integer,
    Binary,
    Unary,
    Cast,
    /// `count++`
    Increment,
    /// A statement that is only an expression, such as a call.
    ExpressionStatement,
    /// Any other statement that holds no statements, and goes on to the next one.
    SimpleStatement,
    /// `case` in a `switch`, whose statements are in no block.
    Case,
    /// `{ word }`, which means `{ word: word }`.
    Shorthand,
    /// `self` or `this`, where it is not an ordinary name.
    This,
    /// `break` or `continue`.
    LoopExit,
    Return,
    Import,
    /// The types in `Map<K, V>`.
    TypeArguments,
    /// It belongs to the declaration after it, as `#[test]` does.
    Attribute,
    /// `else` together with its body.
    Else,
    /// `elif`, where it is not an `if` inside an `else`.
    ElseIf,
    /// A statement with a label, such as `outer: while (…)`.
    Labelled,
    /// The compiler works out its value, so it cannot call the judge.
    Constant,
    Yield,
    /// `this(…)` or `super(…)`, before which a constructor may have no statement.
    ConstructorCall,
    /// A pair of braces around a [`Kind::Block`] that has none of its own.
    Braces,
}

/// What a node does in its parent.
#[derive(Clone, Copy, Debug)]
pub enum Role {
    /// The name of a new variable or parameter.
    Declared,
    /// The name of a new function or type.
    Defined,
    /// The left side of an assignment.
    Assigned,
    /// The right side of an assignment or a declaration.
    Value,
    /// `object` in `object.name` and `object[index]`.
    Receiver,
    /// `name` in `object.name`, `module::name` and `{name: value}`. It is never a variable.
    MemberName,
    /// The function in a call.
    Callee,
    /// What one arm of a `match` or a `switch` does. It is the last part of that arm.
    ArmBody,
}
