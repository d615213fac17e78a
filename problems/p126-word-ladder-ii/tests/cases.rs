use std::path::PathBuf;

use judge::Suite;
use p126_word_ladder_ii::APPROACHES;
use rstest::rstest;

#[rstest]
fn case(
    #[base_dir = "../../cases/p126-word-ladder-ii"]
    #[files("**/*")]
    #[include_dot_files]
    file: PathBuf,
) {
    Suite::shipped("126", APPROACHES).test_case(&file);
}

#[test]
fn generated_inputs() {
    Suite::shipped("126", APPROACHES).test_generated_inputs();
}
