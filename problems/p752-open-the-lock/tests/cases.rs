use std::path::PathBuf;

use judge::Suite;
use p752_open_the_lock::APPROACHES;
use rstest::rstest;

#[rstest]
fn case(
    #[base_dir = "../../cases/p752-open-the-lock"]
    #[files("**/*")]
    #[include_dot_files]
    file: PathBuf,
) {
    Suite::shipped("752", APPROACHES).test_case(&file);
}

#[test]
fn generated_inputs() {
    Suite::shipped("752", APPROACHES).test_generated_inputs();
}
