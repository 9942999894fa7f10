//! Child processes that cannot outlive this one.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::net::TcpListener;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::LazyLock;

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

/// A shell that leads the process group of all our children. Its input closes when this process
/// ends, in whatever way; it then removes our files and kills the group, itself included.
struct Reaper {
    shell: Child,
    scratch: PathBuf,
}

static REAPER: LazyLock<Reaper> = LazyLock::new(|| {
    let scratch = TempDir::with_prefix("spark-sweeper-").unwrap().keep();
    let shell = Command::new("sh")
        .args(["-c", r#"read -r _; rm -rf "$0"; kill -s KILL 0"#])
        .arg(&scratch)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .process_group(0)
        .spawn()
        .expect("start sh");
    Reaper { shell, scratch }
});

/// A command whose process ends with this one at the latest.
pub fn tied_command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command
        .process_group(REAPER.shell.id().cast_signed())
        .stdin(Stdio::null());
    command
}

/// A new folder, which goes when dropped or when this process ends.
pub fn scratch_dir() -> TempDir {
    TempDir::new_in(&REAPER.scratch).unwrap()
}

pub fn project_path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .join(relative)
}

/// The folder that holds these tools; see `scripts/fetch-tools --help`.
pub fn fetch_tools(tools: &[&str]) -> PathBuf {
    let output = Command::new("bash")
        .arg(project_path("scripts/fetch-tools"))
        .args(tools)
        .stderr(Stdio::inherit())
        .output()
        .expect("run scripts/fetch-tools");
    assert!(
        output.status.success(),
        "scripts/fetch-tools could not get {tools:?}, and said why above"
    );
    PathBuf::from(String::from_utf8(output.stdout).unwrap().trim_end())
}

pub fn free_port() -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.local_addr().unwrap().port()
}

/// A process in the background, with its output in a file. Dropping it kills it.
pub struct Process {
    child: Child,
    log: PathBuf,
}

impl Process {
    /// `command` should come from [`tied_command`].
    pub fn start(command: &mut Command, log: &Path) -> Self {
        let file = File::create(log).unwrap();
        command.stdout(file.try_clone().unwrap()).stderr(file);
        let child = command
            .spawn()
            .unwrap_or_else(|error| panic!("start {command:?}: {error}"));
        Self {
            child,
            log: log.to_owned(),
        }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(&self.log).unwrap_or_default()).into_owned()
    }

    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().unwrap()
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    pub fn kill(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}
