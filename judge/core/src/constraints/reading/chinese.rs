//! Chinese sentences are put into English word by word. The tables for English then read them, since
//! those depend little on the order of words.

/// At each position, the longest entry that fits is taken.
#[rustfmt::skip]
const GLOSSARY: &[(&str, &str)] = &[
    // Words that say nothing about the input
    ("题目数据", ""), ("题目", ""), ("输入", ""), ("数据", ""), ("保证", ""), ("给定", ""), ("生成的", ""),
    ("的", ""), ("内", ""), ("区间", ""), ("之间", ""), ("组成", ""), ("构成", ""), ("都", ""), ("均", ""), ("一个", ""),
    ("一棵", ""), ("已", ""), ("已经", ""), ("顺序", ""), ("有效", ""), ("合法", ""), ("各", ""), ("个", ""),
    // Subjects
    ("所有", "all"), ("每个", "each"), ("每", "each"), ("两个", "both"), ("两棵", "both"), ("中", "in"), ("上", "in"),
    ("树", "tree"), ("二叉树", "tree"), ("链表", "linked"), ("列表", "list"), ("数组", "array"), ("图", "graph"),
    ("节点", "nodes"), ("结点", "nodes"), ("数目", "number"), ("数量", "number"), ("个数", "number"),
    ("总数", "number"), ("数", "number"), ("值", "values"), ("元素", "elements"), ("整数", "integers"),
    ("字符串", "strings"), ("字符", "characters"), ("单词", "words"), ("长度", "length"), ("对", "pairs"),
    ("数对", "pairs"), ("行", "row"), ("列", "column"), ("所有数字", "all integers"),
    // Verbs and links
    ("是", "is"), ("为", "is"), ("在", "is"), ("按", "is"), ("按照", "is"), ("表示", "is"), ("等于", "is"),
    ("由", "consists"), ("包含", "contains"), ("含有", "contains"), ("含", "contains"), ("只", "only"), ("仅", "only"),
    ("只能", "only"), ("不含", "contains no"), ("不包含", "contains no"), ("不存在", "has no"), ("没有", "has no"),
    ("不是", "is"), ("就是", "or"), ("要么是", "is or"), ("或", "or"), ("或者", "or"), ("和", "and"), ("与", "and"),
    ("以及", "and"), ("及", "and"), ("且", "and"), ("到", "to"), ("任何", "any"),
    // Properties
    ("范围", "is"), ("不超过", "is at most"), ("偶数", "even"), ("奇数", "odd"), ("正整数", "positive"),
    ("互不相同", "are distinct"), ("各不相同", "are distinct"), ("不同", "are distinct"), ("唯一", "are distinct"),
    ("独一无二", "are distinct"), ("无重复", "are distinct"), ("重复", "repeated"), ("边", "edges"), ("重边", "repeated edges"),
    ("自环", "self-loops"), ("连通", "connected"), ("升序", "is ascending"), ("递增", "is ascending"),
    ("非递减", "is ascending"), ("非降序", "is ascending"), ("降序", "is descending"), ("递减", "is descending"),
    ("非递增", "is descending"), ("严格", "is strictly"), ("排列", "sorted"), ("排序", "sorted"), ("有序", "is sorted"),
    ("二叉搜索树", "bst"), ("完全二叉树", "complete"), ("小写", "lowercase"), ("大写", "uppercase"),
    ("大小写", "lowercase uppercase"), ("英文", "english"), ("英语", "english"), ("字母", "letters"), ("数字", "digits"),
    ("空格", "spaces"), ("符号", "symbols"), ("括号", "parentheses"), ("可打印", "printable"), ("前导", "leading"),
    ("尾随", "trailing"),
];

pub fn translate(line: &str) -> String {
    let (mut english, mut rest) = (String::new(), line);
    while let Some(letter) = rest.chars().next() {
        let entries =
            GLOSSARY.iter().filter(|(chinese, _)| !letter.is_ascii() && rest.starts_with(chinese));
        let length = match entries.max_by_key(|(chinese, _)| chinese.len()) {
            Some((chinese, words)) => {
                english.extend([" ", words, " "]);
                chinese.len()
            }
            None => {
                english.push(letter);
                letter.len_utf8()
            }
        };
        rest = &rest[length..];
    }
    english
}
