use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Child;
use std::sync::mpsc::channel;
use std::thread;
use std::time::Duration;

use crate::desk::{Desk, ONE_CASE, PLAIN};

const FOR_EVER: Duration = Duration::from_secs(120);

struct Killed(Child);

impl Drop for Killed {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
fn watch_judges_every_save_in_place_or_by_rename() {
    let desk = Desk::with("mine.rs", "").and("one.json", ONE_CASE).and("swap", PLAIN);
    let mut judge =
        Killed(desk.command("run 127 mine.rs --cases one.json --watch").spawn().unwrap());
    let (sender, headlines) = channel();
    let lines = BufReader::new(judge.0.stdout.take().unwrap()).lines().map_while(Result::ok);
    thread::spawn(move || {
        lines.filter(|line| line.contains("· mine.rs")).try_for_each(|line| sender.send(line))
    });
    let wait_for =
        |verdict| while !headlines.recv_timeout(FOR_EVER).unwrap().starts_with(verdict) {};

    wait_for("CE");
    fs::rename(desk.path("swap"), desk.path("mine.rs")).unwrap();
    wait_for("AC");
    fs::write(desk.path("mine.rs"), PLAIN.replace("// FIRST", "return 0;")).unwrap();
    wait_for("WA");
}

#[cfg(target_os = "linux")]
#[test]
fn a_worker_does_not_outlive_a_killed_judge() {
    fn eventually<T>(look: impl Fn() -> Option<T>) -> T {
        let looks =
            (0..FOR_EVER.as_millis() / 10).inspect(|_| thread::sleep(Duration::from_millis(10)));
        looks.into_iter().find_map(|_| look()).expect("it never happened")
    }
    let spin = "std::fs::write(\"pid\", std::process::id().to_string()).unwrap(); loop {}";
    let desk = Desk::with("mine.rs", PLAIN.replace("// FIRST", spin));
    let judge = Killed(desk.command("run 127 mine.rs --time-limit 600").spawn().unwrap());
    let pid: u32 = eventually(|| fs::read_to_string(desk.path("pid")).ok()?.parse().ok());
    drop(judge);
    let is_running =
        || fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|stat| !stat.contains(") Z"));
    eventually(|| (!is_running()).then_some(()));
}
