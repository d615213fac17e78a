use std::path::PathBuf;

use judge::Suite;
use p815_bus_routes::APPROACHES;
use rstest::rstest;

#[rstest]
fn case(
    #[base_dir = "../../cases/p815-bus-routes"]
    #[files("**/*")]
    #[include_dot_files]
    file: PathBuf,
) {
    Suite::shipped("815", APPROACHES).test_case(&file);
}

#[test]
fn generated_inputs() {
    Suite::shipped("815", APPROACHES).test_generated_inputs();
}
