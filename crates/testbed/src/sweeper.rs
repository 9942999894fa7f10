//! Runs the binary, and reads what it says.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;

use rustix::fs::{Mode, OFlags};
use rustix::pty::{self, OpenptFlags};
use serde_json::Value;
use tempfile::TempDir;

use super::{Daemon, Object, scratch_dir, tied_command};

/// The binary with an empty home and environment, so that it knows no cluster but the given one.
pub struct Sweeper {
    pub binary: PathBuf,
    kubeconfig: PathBuf,
    home: TempDir,
    names_the_defaults: AtomicBool,
}

impl Sweeper {
    /// The binary that Cargo built for this test or benchmark.
    pub fn new(kubeconfig: &Path) -> Self {
        let binary = std::env::var_os("CARGO_BIN_EXE_spark-sweeper");
        let binary = binary.expect("Cargo builds no binary for an example: use Sweeper::at");
        Self::at(Path::new(&binary), kubeconfig)
    }

    pub fn at(binary: &Path, kubeconfig: &Path) -> Self {
        Self {
            binary: binary.to_owned(),
            kubeconfig: kubeconfig.to_owned(),
            home: scratch_dir(),
            names_the_defaults: false.into(),
        }
    }

    /// Writes a file into the folder in which the binary runs.
    pub fn write(&self, name: &str, content: &str) -> PathBuf {
        let path = self.home.path().join(name);
        fs::write(&path, content).unwrap();
        path
    }

    /// Sets the configuration of all later runs.
    pub fn configure(&self, yaml: &str) {
        self.write(CONFIG, yaml);
    }

    /// As `--config defaults` does, for all later runs that have no other configuration.
    pub fn name_the_defaults(&self) {
        self.names_the_defaults.store(true, Ordering::Relaxed);
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = tied_command(&self.binary);
        let config = Some(self.home.path().join(CONFIG)).filter(|config| config.exists());
        let defaults = self
            .names_the_defaults
            .load(Ordering::Relaxed)
            .then(|| "defaults".into());
        let config = config.or(defaults);
        command
            .args(args)
            .current_dir(self.home.path())
            .env_clear()
            .env("HOME", self.home.path())
            .env("KUBECONFIG", &self.kubeconfig)
            .envs(config.map(|config| ("SPARK_SWEEPER_CONFIG", config)))
            // Lets a coverage tool see into the binary.
            .envs(std::env::vars_os().filter(|(name, _)| name == "LLVM_PROFILE_FILE"));
        command
    }

    pub fn run(&self, args: &[&str]) -> Run {
        Run::of(&mut self.command(args))
    }

    /// Runs with a terminal for input and errors, on which `typed` is waiting. What appeared on
    /// the terminal is the run's `stderr`.
    pub fn run_on_terminal(&self, args: &[&str], typed: &str) -> Run {
        let (device, screen) = open_terminal(typed);
        let run = Run::of(
            self.command(args)
                .stdin(device.try_clone().unwrap())
                .stderr(device),
        );
        Run {
            stderr: screen.join().unwrap(),
            ..run
        }
    }

    /// Starts `run` with these arguments on a free port, and returns once it listens.
    pub fn daemon(&self, args: &[&str]) -> Daemon {
        Daemon::start(self.command(&["run", "--listen", "127.0.0.1:0"]).args(args))
    }
}

/// Opens a terminal with `typed` waiting as its input. The thread returns all that the terminal showed, once it is
/// closed.
fn open_terminal(typed: &str) -> (OwnedFd, JoinHandle<String>) {
    let terminal =
        pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
    pty::grantpt(&terminal)
        .and_then(|()| pty::unlockpt(&terminal))
        .unwrap();
    let name = pty::ptsname(&terminal, []).unwrap();
    let device = rustix::fs::open(
        &*name,
        OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC,
        Mode::empty(),
    )
    .unwrap();
    let mut terminal = File::from(terminal);
    terminal.write_all(typed.as_bytes()).unwrap();
    let screen = std::thread::spawn(move || {
        let mut shown = Vec::new();
        // A terminal ends in an error once its other side is closed.
        std::io::Read::read_to_end(&mut terminal, &mut shown).ok();
        String::from_utf8_lossy(&shown).into_owned()
    });
    (device, screen)
}

/// What a command prints when its standard output is a terminal.
pub fn on_terminal(command: &mut Command) -> String {
    let (device, screen) = open_terminal("");
    command.stdout(device).status().unwrap();
    // `command` still holds the terminal open, and the reader ends only once it is closed.
    command.stdout(Stdio::null());
    screen.join().unwrap()
}

const CONFIG: &str = "test-config.yaml";

/// The lines of a log that are JSON.
pub(super) fn json_lines(log: &str) -> Vec<Value> {
    log.lines()
        .filter_map(|line| serde_json::from_str(line).ok())
        .collect()
}

/// A finished run of a program.
pub struct Run {
    /// `None` if a signal ended it.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output = command
            .output()
            .unwrap_or_else(|error| panic!("run {command:?}: {error}"));
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self {
            code: output.status.code(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{self}");
        self
    }

    /// Asserts that the text is on standard output or error.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(
            self.stdout.contains(text) || self.stderr.contains(text),
            "no {text:?} in:{self}"
        );
        self
    }

    /// Like [`Self::says`], but ignores where the output's lines are wrapped.
    #[track_caller]
    pub fn tells(self, sentence: &str) -> Self {
        let words = self
            .stdout
            .split_whitespace()
            .chain(self.stderr.split_whitespace());
        assert!(
            Vec::from_iter(words).join(" ").contains(sentence),
            "no {sentence:?} in:{self}"
        );
        self
    }

    #[track_caller]
    pub fn never_says(self, text: &str) -> Self {
        assert!(
            !self.stdout.contains(text) && !self.stderr.contains(text),
            "{text:?} is in:{self}"
        );
        self
    }

    #[track_caller]
    pub fn never_names_status(self, status: u16) -> Self {
        assert!(
            !names_status(&self.to_string(), status),
            "{status} is in:{self}"
        );
        self
    }

    #[track_caller]
    pub fn report(&self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|error| panic!("no JSON report ({error}):{self}"))
    }

    /// The report's objects, of all apps.
    #[track_caller]
    pub fn rows(&self) -> Vec<Value> {
        let report = self.report();
        let apps = report["apps"].as_array().unwrap();
        apps.iter()
            .flat_map(|app| app["objects"].as_array().unwrap().clone())
            .collect()
    }

    /// `Kind/name` to `verdict reason`.
    #[track_caller]
    pub fn verdicts(&self) -> BTreeMap<String, String> {
        let entry = |row: &Value| {
            (
                format!("{}/{}", row.kind(), row.text("/name")),
                verdict_in(row),
            )
        };
        self.rows().iter().map(entry).collect()
    }

    #[track_caller]
    pub fn row(&self, object: &Value) -> Value {
        let found = self
            .rows()
            .into_iter()
            .find(|row| row.kind() == object.kind() && row["name"] == object.name());
        found.unwrap_or_else(|| panic!("{} is not in the report:{self}", object.id()))
    }

    /// `verdict reason`.
    #[track_caller]
    pub fn verdict(&self, object: &Value) -> String {
        verdict_in(&self.row(object))
    }

    /// Empty if the report gives no outcome for the object.
    #[track_caller]
    pub fn outcome(&self, object: &Value) -> String {
        self.row(object).text("/outcome").to_owned()
    }

    #[track_caller]
    pub fn coverage(&self, resource: &str) -> String {
        let report = self.report();
        let entry = report["coverage"]
            .as_array()
            .unwrap()
            .iter()
            .find(|entry| entry["resource"] == resource);
        entry
            .unwrap_or_else(|| panic!("no coverage of {resource}:{self}"))
            .text("/status")
            .to_owned()
    }

    pub fn log(&self) -> Vec<Value> {
        json_lines(&self.stderr)
    }
}

impl std::fmt::Display for Run {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(
            out,
            "\n--- stdout\n{:.6000}\n--- stderr\n{:.6000}",
            self.stdout, self.stderr
        )
    }
}

/// Whether the text has the HTTP status as a whole word. A plain search would also find its digits in a port or a name.
pub fn names_status(text: &str, status: u16) -> bool {
    let mut words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '-');
    words.any(|word| word == status.to_string())
}

fn verdict_in(row: &Value) -> String {
    format!("{} {}", row.text("/verdict"), row.text("/reason"))
}
