use std::path::PathBuf;

use judge::Suite;
use p1091_binary_matrix::APPROACHES;
use rstest::rstest;

#[rstest]
fn case(
    #[base_dir = "../../cases/p1091-binary-matrix"]
    #[files("**/*")]
    #[include_dot_files]
    file: PathBuf,
) {
    Suite::shipped("1091", APPROACHES).test_case(&file);
}

#[test]
fn generated_inputs() {
    Suite::shipped("1091", APPROACHES).test_generated_inputs();
}
