//! A running `spark-sweeper run`, seen through its log and its HTTP port.

use std::process::{Command, ExitStatus};

use rustix::process::Signal;
use serde_json::Value;
use tempfile::TempDir;

use super::api::http_agent;
use super::sweeper::json_lines;
use super::{Object, Process, scratch_dir, wait_for, wait_until};

/// Dropping it kills it, and shows its log if the test is failing.
pub struct Daemon {
    /// `127.0.0.1:PORT`.
    pub address: String,
    pub process: Process,
    _dir: TempDir,
}

impl Daemon {
    /// Returns once the daemon has logged where it listens.
    pub fn start(command: &mut Command) -> Self {
        let dir = scratch_dir();
        let mut process = Process::start(command, &dir.path().join("daemon.log"));
        let address = wait_for("the daemon to listen", || {
            assert!(
                process.exit_status().is_none(),
                "the daemon exited:\n{}",
                process.log()
            );
            let listening = json_lines(&process.log())
                .into_iter()
                .find(|line| line["message"] == "listening");
            listening.map(|line| line.text("/address").to_owned())
        });
        Self {
            address,
            process,
            _dir: dir,
        }
    }

    pub fn log(&self) -> Vec<Value> {
        json_lines(&self.process.log())
    }

    /// The status and the body.
    pub fn get(&self, path: &str) -> (u16, String) {
        let mut reply = http_agent(None)
            .get(format!("http://{}{path}", self.address))
            .call()
            .unwrap();
        (
            reply.status().as_u16(),
            reply.body_mut().with_config().read_to_string().unwrap(),
        )
    }

    pub fn metrics(&self) -> Metrics {
        Metrics(self.get("/metrics").1)
    }

    /// Returns the first metrics in which the series add up to `value`.
    #[track_caller]
    pub fn wait_for_metric(&self, name: &str, labels: &[(&str, &str)], value: f64) -> Metrics {
        wait_for(&format!("{name}{labels:?} to be {value}"), || {
            Some(self.metrics()).filter(|metrics| metrics.sum(name, labels) == Some(value))
        })
    }

    /// How many sweeps have ended, well or not.
    pub fn sweeps(&self) -> usize {
        self.metrics().sum("sweeps_total", &[]).unwrap_or_default() as usize
    }

    /// Waits until `count` sweeps have ended since the daemon started.
    #[track_caller]
    pub fn wait_for_sweeps(&self, count: usize) {
        wait_until(&format!("sweep {count}"), || self.sweeps() >= count);
    }

    /// Waits for a sweep that both begins and ends after this call.
    #[track_caller]
    pub fn wait_for_fresh_sweep(&self) {
        self.wait_for_sweeps(self.sweeps() + 2);
    }

    /// Sends SIGTERM, and waits for the exit.
    #[track_caller]
    pub fn stop(&mut self) -> ExitStatus {
        self.process.signal(Signal::TERM);
        wait_for("the daemon to exit", || self.process.exit_status())
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("--- the daemon's log\n{:.10000}", self.process.log());
        }
    }
}

/// The text of one scrape.
pub struct Metrics(pub String);

impl Metrics {
    /// The sum of the series that have these labels, or `None` if there is none.
    /// `name` leaves out `spark_sweeper_`.
    pub fn sum(&self, name: &str, labels: &[(&str, &str)]) -> Option<f64> {
        let value_of = |line: &str| {
            let (series, value) = line
                .strip_prefix("spark_sweeper_")?
                .strip_prefix(name)?
                .rsplit_once(' ')?;
            let pairs: Vec<&str> = series.split(['{', ',', '}']).collect();
            let has = |(key, value): &(&str, &str)| {
                pairs.contains(&format!("{key}=\"{value}\"").as_str())
            };
            (pairs[0].is_empty() && labels.iter().all(has)).then(|| value.parse::<f64>().unwrap())
        };
        self.0
            .lines()
            .filter_map(value_of)
            .reduce(|sum, value| sum + value)
    }
}
