//! A new attempt at a problem of the study list, for each kind of signature.

use rstest::rstest;

use crate::workspace::Workspace;

/// The name of each language, and the extension of its attempts.
const LANGUAGES: [(&str, &str); 7] = [
    ("rust", "rs"),
    ("python", "py"),
    ("java", "java"),
    ("go", "go"),
    ("cpp", "cpp"),
    ("javascript", "js"),
    ("typescript", "ts"),
];

#[rstest]
#[case::arrays("347")]
#[case::lists_of_strings("49")]
#[case::doubles("50")]
#[case::characters_in_place("130")]
#[case::linked_list_in_place("143")]
#[case::array_of_linked_lists("23")]
#[case::cycle("141")]
#[case::random_pointers("138")]
#[case::graph("133")]
#[case::tree("98")]
#[case::nodes_of_a_tree("235")]
#[case::class_with_a_list("355")]
#[case::constructor_with_an_array("703")]
#[case::round_trip_of_strings("271")]
#[case::round_trip_of_a_tree("297")]
#[ignore = "it needs every toolchain"]
fn a_new_attempt_builds_and_is_recognised(#[case] problem: &str) {
    for (language, extension) in LANGUAGES {
        let workspace = Workspace::new();
        workspace.run(&format!("new {problem} --lang {language}")).gives(0, &[]);
        workspace
            .run(&format!("run attempt-{problem}.{extension}"))
            .gives(1, &[&format!("RE  {problem}"), "nothing to judge yet"]);
    }
}
