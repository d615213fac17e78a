//! Several judgements, with a row for each.

use judge_core::judging::{Judgement, Verdict};
use judge_core::report;
use judge_core::text::{clip, printable};

use super::table::table;

const MAX_CAUSE_WIDTH: usize = 70;

pub fn rows(judgements: &[Judgement]) -> String {
    let row = |judgement: &Judgement| {
        let counted = judgement.cases.iter().filter(|case_result| case_result.counts);
        let passed =
            counted.clone().filter(|case_result| case_result.result.verdict == Verdict::Accepted);
        let cases = match counted.count() {
            0 => "-".into(),
            all => format!("{} of {all}", passed.count()),
        };
        let cause = printable(&clip(cause(judgement).unwrap_or_default(), MAX_CAUSE_WIDTH));
        vec![judgement.solution.clone(), report::verdict_word(judgement), cases, cause]
    };
    let heading = ["FILE", "VERDICT", "PASSED", "CAUSE"].map(String::from).to_vec();
    table(&Vec::from_iter([heading].into_iter().chain(judgements.iter().map(row))), 4)
}

fn cause(judgement: &Judgement) -> Option<&str> {
    let pitfall = judgement.diagnosis.as_ref().and_then(|diagnosis| Some(diagnosis.pitfall?.id));
    let mut lines = judgement.reason()?.lines();
    pitfall.or(lines.clone().find(|line| line.to_lowercase().contains("error")).or(lines.next()))
}
