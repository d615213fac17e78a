use std::path::PathBuf;

use judge::Suite;
use p127_word_ladder::APPROACHES;
use rstest::rstest;

#[rstest]
fn case(
    #[base_dir = "../../cases/p127-word-ladder"]
    #[files("**/*")]
    #[include_dot_files]
    file: PathBuf,
) {
    Suite::shipped("127", APPROACHES).test_case(&file);
}

#[test]
fn generated_inputs() {
    Suite::shipped("127", APPROACHES).test_generated_inputs();
}
