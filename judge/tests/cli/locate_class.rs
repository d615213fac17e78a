//! `locate` for a class: a series of calls, and a round trip.

use rstest::rstest;

use crate::locate_against::assert_is_located;

/// `count` gives the number of added values that are at least `steps`.
const SERIES: &str = "Input\n[\"Tally\",\"add\",\"add\",\"count\"]\n[[3],[5],[1],[]]\n\
    Output\n[null,null,null,1]\nConstraints:\n0 <= steps <= 9\n0 <= value <= 9\n\
    At most 100 calls will be made to add and count.";
/// A comma ends each word.
const ROUND_TRIP: &str = "Input: words = [\"we\",\"go\"]\nOutput: [\"we\",\"go\"]\nConstraints:\n\
    1 <= words.length <= 9\n0 <= words[i].length <= 9\nwords[i] consists of lowercase English letters.";

const RUST: [&str; 2] = [
    "struct Tally { steps: i32, count: i32 }
impl Tally {
    fn new(steps: i32) -> Self { Tally { steps, count: 0 } }
    fn add(&mut self, value: i32) {
        if value >= self.steps { self.count += 1; }
    }
    fn count(&self) -> i32 { self.count }
}",
    "struct Codec;
impl Codec {
    fn new() -> Self { Codec }
    fn encode(&self, words: Vec<String>) -> String { words.join(\",\") }
    fn decode(&self, text: String) -> Vec<String> {
        text.split(|letter| !(letter >= 'a')).map(String::from).collect()
    }
}",
];
const PYTHON: [&str; 2] = [
    "class Tally:
    def __init__(self, steps: int):
        self.steps, self.total = steps, 0
    def add(self, value: int) -> None:
        self.total += value >= self.steps
    def count(self) -> int:
        return self.total",
    "class Codec:
    def encode(self, words: List[str]) -> str:
        return ','.join(words)
    def decode(self, text: str) -> List[str]:
        return ''.join(own if own >= 'a' else ' ' for own in text).split(' ')",
];
/// The first is inside a plug-in's class, and its constructor begins with `super`.
const JAVA: [&str; 2] = [
    "public class Main {
class Tally extends ArrayList<Integer> {
    private final int steps;
    public Tally(int steps) { super(8); this.steps = steps; }
    public void add(int value) {
        if (value >= steps) super.add(value);
    }
    public int count() { return size(); }
}
}",
    "public class Codec {
    public String encode(List<String> words) { return String.join(\",\", words); }
    public List<String> decode(String text) {
        StringBuilder spaced = new StringBuilder();
        for (char own : text.toCharArray())
            spaced.append(own >= 'a' ? own : ' ');
        return Arrays.asList(spaced.toString().split(\" \", -1));
    }
}",
];
/// The second has no constructor.
const GO: [&str; 2] = [
    "type Tally struct{ steps, total int }
func Constructor(steps int) Tally { return Tally{steps, 0} }
func (this *Tally) Add(value int) {
    if value >= this.steps { this.total++ }
}
func (this *Tally) Count() int { return this.total }",
    "type Codec struct{}
func (codec *Codec) Encode(words []string) string { return strings.Join(words, \",\") }
func (codec *Codec) Decode(text string) []string {
    words := []string{\"\"}
    for _, own := range text {
        if own >= 'a' { words[len(words)-1] += string(own) } else { words = append(words, \"\") }
    }
    return words
}",
];
const CPP: [&str; 2] = [
    "class Tally {
    int steps, total = 0;
public:
    Tally(int steps) : steps(steps) {}
    void add(int value) {
        if (value >= steps) total++;
    }
    int count() const { return total; }
};",
    "class Codec {
public:
    string encode(vector<string>& words) {
        string text;
        for (auto& word : words) text += word + ',';
        return text;
    }
    vector<string> decode(string text) {
        vector<string> words(1);
        for (char own : text)
            if (own >= 'a') words.back() += own; else words.emplace_back();
        words.pop_back();
        return words;
    }
};",
];
/// The second is two plain functions, here and in TypeScript.
const JAVASCRIPT: [&str; 2] = [
    "var Tally = function (steps) { this.steps = steps; this.total = 0; };
Tally.prototype.add = function (value) {
    if (value >= this.steps) this.total++;
};
Tally.prototype.count = function () { return this.total; };",
    "var encode = function (words) { return words.join(','); };
var decode = function (text) {
    return [...text].map((own) => (own >= 'a' ? own : ' ')).join('').split(' ');
};",
];
const TYPESCRIPT: [&str; 2] = [
    "class Tally {
    private total = 0;
    private steps: number;
    constructor(steps: number) { this.steps = steps; }
    add(value: number): void {
        if (value >= this.steps) this.total++;
    }
    count(): number { return this.total; }
}",
    "function encode(words: string[]): string { return words.join(','); }
function decode(text: string): string[] {
    return [...text].map((own) => (own >= 'a' ? own : ' ')).join('').split(' ');
}",
];

#[rstest]
#[case::rust("rs", RUST)]
#[case::python("py", PYTHON)]
#[case::java("java", JAVA)]
#[case::go("go", GO)]
#[case::cpp("cpp", CPP)]
#[case::javascript("js", JAVASCRIPT)]
#[case::typescript("ts", TYPESCRIPT)]
#[ignore = "it needs the language's toolchain"]
fn a_bug_is_located_in_a_class(#[case] extension: &str, #[case] classes: [&str; 2]) {
    let [tally, codec] = classes;
    assert_is_located(extension, SERIES, tally);
    assert_is_located(extension, ROUND_TRIP, codec);
}
