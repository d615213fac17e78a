//! Sharing work among the machine's cores.

use std::sync::Mutex;
use std::thread;

pub fn count() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// The results, in the order of the items.
pub fn map<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let waiting = Mutex::new(Vec::from_iter(items).into_iter().enumerate());
    let take = || waiting.lock().ok()?.next();
    let work_through =
        || Vec::from_iter(std::iter::from_fn(take).map(|(at, item)| (at, work(item))));
    let mut done: Vec<(usize, R)> = thread::scope(|scope| {
        let threads = Vec::from_iter((0..count()).map(|_| scope.spawn(work_through)));
        threads
            .into_iter()
            .flat_map(|thread| thread.join().expect("the work does not panic"))
            .collect()
    });
    done.sort_by_key(|(at, _)| *at);
    done.into_iter().map(|(_, result)| result).collect()
}
