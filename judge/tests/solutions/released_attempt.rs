// 127 Word Ladder

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        todo!()
    }
}

// The rest is for `cargo test`. The site and `judge run` pass over it.

#[cfg(test)]
struct Solution;

#[cfg(test)]
#[rstest::rstest]
fn case(
    #[base_dir = "../../cases/p127-word-ladder"]
    #[files("**/*")]
    #[include_dot_files]
    file: std::path::PathBuf,
) {
    let method: fn(_, _, _) -> _ = Solution::ladder_length;
    judge::Suite::attempt("127", method).test_case(&file);
}

#[test]
fn generated_inputs() {
    let method: fn(_, _, _) -> _ = Solution::ladder_length;
    judge::Suite::attempt("127", method).test_generated_inputs();
}
