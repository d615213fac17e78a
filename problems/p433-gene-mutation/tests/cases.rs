use std::path::PathBuf;

use judge::Suite;
use p433_gene_mutation::APPROACHES;
use rstest::rstest;

#[rstest]
fn case(
    #[base_dir = "../../cases/p433-gene-mutation"]
    #[files("**/*")]
    #[include_dot_files]
    file: PathBuf,
) {
    Suite::shipped("433", APPROACHES).test_case(&file);
}

#[test]
fn generated_inputs() {
    Suite::shipped("433", APPROACHES).test_generated_inputs();
}
