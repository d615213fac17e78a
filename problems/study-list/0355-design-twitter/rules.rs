use crate::making::*;

pub const RULES: Rules = Rules {
    promise: Some(has_unique_ids),
    edge_cases: &[(
        "least-and-greatest-ids",
        r#"calls = ["Twitter","postTweet","postTweet","follow","getNewsFeed"], arguments = [[],[500,10000],[1,0],[500,1],[500]]"#,
    )],
    small: Small::Only(|rng, n| {
        let users = rng.i64(2..=4);
        activity(rng, n * n + 4, users)
    }),
    large: &[
        Large::new("few-users", 2_000, |rng, n| activity(rng, n, 20)),
        Large::new("many-users", 6_000, |rng, n| activity(rng, n, 500)),
    ],
    ..Rules::USUAL
};

fn has_unique_ids(series: &Input) -> bool {
    let posts = calls(series).filter(|&(method, _)| method == "postTweet");
    let ids = sorted(posts.map(|(_, arguments)| arguments[1].as_i64()).collect());
    ids.is_sorted_by(|one, next| one < next)
}

fn activity(rng: &mut Rng, count: usize, users: i64) -> Input {
    let mut series = Calls::new("Twitter", vec![]);
    for tweet in distinct(rng, count, 0..=count as i64) {
        let user = rng.i64(1..=users);
        let other = (user + rng.i64(0..users - 1)) % users + 1;
        match rng.u8(..10) {
            0..4 => series.add("postTweet", vec![user.into(), tweet.into()]),
            4..6 => series.add("follow", vec![user.into(), other.into()]),
            6 => series.add("unfollow", vec![user.into(), other.into()]),
            _ => series.add("getNewsFeed", vec![user.into()]),
        }
    }
    series.into_input()
}
