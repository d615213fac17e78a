use crate::making::*;

pub const RULES: Rules = Rules {
    answers: Answers::Several(check_order),
    small: Small::Only(course_plan),
    large: &[
        Large::new("many-paths", 2_000, courses_with_many_paths),
        Large::new("one-long-cycle", 2_000, courses_in_one_cycle),
    ],
    ..Rules::USUAL
};

fn check_order(input: &Input, expected: &Value, answer: &Value) -> Result<(), String> {
    let (count, order) = (ints(expected).len(), ints(answer));
    match (count, order.len()) {
        (0, 0) => return Ok(()),
        (0, _) => return Err("the prerequisites contain a cycle, so no order is possible".into()),
        (_, 0) => return Err("the prerequisites contain no cycle, so an order exists".into()),
        _ => {}
    }
    let mut positions = vec![None; count];
    for (at, &course) in order.iter().enumerate() {
        let position = usize::try_from(course).ok().and_then(|index| positions.get_mut(index));
        if position.ok_or_else(|| format!("there is no course {course}"))?.replace(at).is_some() {
            return Err(format!("course {course} appears more than once"));
        }
    }
    if let Some(course) = positions.iter().position(Option::is_none) {
        return Err(format!("course {course} is missing"));
    }
    let is_broken = |pair: &Vec<i64>| positions[pair[0] as usize] < positions[pair[1] as usize];
    match input.rows(1).into_iter().find(is_broken) {
        Some(pair) => Err(format!("course {} must come before course {}", pair[1], pair[0])),
        None => Ok(()),
    }
}
