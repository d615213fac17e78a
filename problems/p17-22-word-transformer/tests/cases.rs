use std::path::PathBuf;

use judge::Suite;
use p17_22_word_transformer::APPROACHES;
use rstest::rstest;

#[rstest]
fn case(
    #[base_dir = "../../cases/p17-22-word-transformer"]
    #[files("**/*")]
    #[include_dot_files]
    file: PathBuf,
) {
    Suite::shipped("17.22", APPROACHES).test_case(&file);
}

#[test]
fn generated_inputs() {
    Suite::shipped("17.22", APPROACHES).test_generated_inputs();
}
