//! The wall time, CPU time and peak memory of a program.
//!
//! A child inherits its parent's peak memory. So a fresh, small copy of the benchmark starts the
//! program, and reports what it used.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use serde::{Deserialize, Serialize};

use crate::support::tied_command;

/// The first argument of that copy.
pub const AS_METER: &str = "--as-meter";

#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Usage {
    pub seconds: f64,
    pub cpu_seconds: f64,
    pub peak_mib: f64,
}

impl Usage {
    /// The median times, and the highest peak.
    pub fn of_rounds(rounds: &[Self]) -> Self {
        let each = |field: fn(&Self) -> f64| rounds.iter().map(field);
        Self {
            seconds: median(each(|it| it.seconds).collect()),
            cpu_seconds: median(each(|it| it.cpu_seconds).collect()),
            peak_mib: each(|it| it.peak_mib).fold(0.0, f64::max),
        }
    }
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    f64::midpoint(values[(values.len() - 1) / 2], values[values.len() / 2])
}

/// The copy's `main`. The usage is its last line on standard error.
pub fn run_as_meter(command: &[OsString]) -> ExitCode {
    let started = Instant::now();
    let status = Command::new(&command[0]).args(&command[1..]).status();
    let seconds = started.elapsed().as_secs_f64();
    let used = getrusage(UsageWho::RUSAGE_CHILDREN).unwrap();
    let usage = Usage {
        seconds,
        cpu_seconds: (used.user_time() + used.system_time()).num_microseconds() as f64 / 1e6,
        peak_mib: used.max_rss() as f64 / 1024.0,
    };
    match status {
        Ok(status) if status.success() => {
            eprintln!("{}", serde_json::to_string(&usage).unwrap());
            ExitCode::SUCCESS
        }
        failed => {
            eprintln!("{failed:?}");
            ExitCode::FAILURE
        }
    }
}

/// Runs `command` with no environment but its own. `watch` sees each line of its standard error.
pub fn measure(command: &Command, output: &Path, mut watch: impl FnMut(&str)) -> Usage {
    let variables = command.get_envs();
    let mut meter = tied_command(std::env::current_exe().unwrap())
        .arg(AS_METER)
        .arg(command.get_program())
        .args(command.get_args())
        .env_clear()
        .envs(variables.filter_map(|(name, value)| Some((name, value?))))
        .stdout(File::create(output).unwrap())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut before_last, mut last) = (String::new(), String::new());
    for line in BufReader::new(meter.stderr.take().unwrap()).lines() {
        before_last = std::mem::replace(&mut last, line.unwrap());
        watch(&last);
    }
    let succeeded = meter.wait().unwrap().success();
    assert!(succeeded, "{command:?} failed:\n{before_last}\n{last}");
    serde_json::from_str(&last).unwrap()
}

/// `VmRSS` or `VmHWM` of a process that is running.
pub fn memory_mib(process: u32, field: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let line = status.lines().find(|line| line.starts_with(field)).unwrap();
    let kib: f64 = line.split_whitespace().nth(1).unwrap().parse().unwrap();
    kib / 1024.0
}

/// User and system time of a process that is running. Linux gives them in hundredths of a second.
pub fn cpu_seconds(process: u32) -> f64 {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
    let fields = stat.rsplit_once(") ").unwrap().1.split(' ');
    let ticks = fields.skip(11).take(2).map(|it| it.parse::<f64>().unwrap());
    ticks.sum::<f64>() / 100.0
}

/// Asks often enough to time what it waits for.
pub fn poll_until(what: &str, mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(
            started.elapsed() < Duration::from_secs(300),
            "gave up waiting for {what}"
        );
        std::thread::sleep(Duration::from_millis(10));
    }
}
