//! The part of a file that an editor plug-in submits.

/// Editor plug-ins submit only what lies between such lines.
const START_MARKERS: [&str; 4] =
    ["@lc code=start", "@lc code=begin", "@leet start", "submit region begin"];
const END_MARKERS: [&str; 3] = ["@lc code=end", "@leet end", "submit region end"];

/// The lines outside the markers become spaces, so that the other bytes keep their positions.
pub fn between_markers(source: &str) -> Option<String> {
    let lines: Vec<&str> = source.lines().collect();
    let find = |markers: &[&str], from: usize| {
        (from..lines.len()).find(|&at| markers.iter().any(|marker| lines[at].contains(marker)))
    };
    let start = find(&START_MARKERS, 0)?;
    let within = start + 1..find(&END_MARKERS, start + 1)?;
    let line = |(at, line): (usize, &&str)| match within.contains(&at) {
        true => format!("{line}\n"),
        false => " ".repeat(line.len()) + "\n",
    };
    Some(lines.iter().enumerate().map(line).collect())
}
