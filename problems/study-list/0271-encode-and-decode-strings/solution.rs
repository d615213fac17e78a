// Each string follows its length and a `#`. The decoder jumps over the string, so it never mistakes
// one of its characters for a separator.

struct Codec;

impl Codec {
    fn new() -> Self {
        Codec
    }

    fn encode(&self, strs: Vec<String>) -> String {
        strs.iter().map(|text| format!("{}#{text}", text.len())).collect()
    }

    fn decode(&self, s: String) -> Vec<String> {
        let (mut strs, mut rest) = (Vec::new(), s.as_str());
        while let Some((length, after)) = rest.split_once('#') {
            let (text, after) = after.split_at(length.parse().unwrap());
            strs.push(text.to_string());
            rest = after;
        }
        strs
    }
}
