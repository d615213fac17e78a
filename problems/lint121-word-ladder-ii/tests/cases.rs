use std::path::PathBuf;

use judge::Suite;
use lint121_word_ladder_ii::APPROACHES;
use rstest::rstest;

#[rstest]
fn case(
    #[base_dir = "../../cases/lint121-word-ladder-ii"]
    #[files("**/*")]
    #[include_dot_files]
    file: PathBuf,
) {
    Suite::shipped("lint121", APPROACHES).test_case(&file);
}

#[test]
fn generated_inputs() {
    Suite::shipped("lint121", APPROACHES).test_generated_inputs();
}
