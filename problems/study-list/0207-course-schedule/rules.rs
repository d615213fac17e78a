use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[
        ("course-needs-itself", "numCourses = 2, prerequisites = [[1,1]]"),
        ("two-paths-are-no-cycle", "numCourses = 4, prerequisites = [[0,1],[0,2],[1,3],[2,3]]"),
    ],
    small: Small::Mostly(course_plan),
    large: &[
        Large::new("many-paths", 2_000, courses_with_many_paths),
        Large::new("one-long-cycle", 2_000, courses_in_one_cycle),
    ],
    ..Rules::USUAL
};
