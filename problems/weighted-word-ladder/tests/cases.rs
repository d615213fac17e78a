use std::path::PathBuf;

use judge::Suite;
use rstest::rstest;
use weighted_word_ladder::APPROACHES;

#[rstest]
fn case(
    #[base_dir = "../../cases/weighted-word-ladder"]
    #[files("**/*")]
    #[include_dot_files]
    file: PathBuf,
) {
    Suite::shipped("weighted", APPROACHES).test_case(&file);
}

#[test]
fn generated_inputs() {
    Suite::shipped("weighted", APPROACHES).test_generated_inputs();
}
