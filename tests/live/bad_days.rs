//! A process that is frozen, a log that nobody reads, and clients that stall.

use std::io::{BufRead, BufReader, PipeReader, PipeWriter, Read, Write, pipe};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::thread::{sleep, spawn};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};

use crate::fixtures::*;
use crate::gate::Gate;
use crate::support::*;

fn freeze(daemon: &Daemon, time: Duration) {
    daemon.process.signal(Signal::STOP);
    sleep(time);
    daemon.process.signal(Signal::CONT);
}

#[test]
fn a_schedule_resumes_after_the_process_was_frozen() {
    let sandbox = Sandbox::new();
    let daemon = sandbox.daemon(&[]);
    daemon.wait_for_sweeps(2);

    freeze(&daemon, Duration::from_secs(4));

    daemon.wait_for_sweeps(daemon.sweeps() + 4);
    assert_eq!(daemon.get("/healthz").0, 200);
}

#[test]
fn a_cron_turn_that_passed_while_the_process_was_frozen_is_made_up() {
    let sandbox = Sandbox::new();
    // It fires once a day, so only the turn that was missed can bring a second sweep.
    let turn = (jiff::Timestamp::now().as_second() + 10) / 60 * 60 + 60;
    let cron = format!("{} {} * * *", turn / 60 % 60, turn / 3600 % 24);
    let daemon = sandbox.daemon(&["--schedule", &cron]);
    daemon.wait_for_sweeps(1);

    let left = turn + 3 - jiff::Timestamp::now().as_second();
    freeze(&daemon, Duration::from_secs(left.try_into().unwrap_or(0)));

    daemon.wait_for_sweeps(2);
    assert_eq!(daemon.get("/healthz").0, 200);
}

/// A pipe that stays full until its reader reads.
fn full_pipe() -> (PipeReader, PipeWriter) {
    let (reader, writer) = pipe().unwrap();
    let mut filler = writer.try_clone().unwrap();
    spawn(move || filler.write_all(&vec![b'\n'; 2 << 20]));
    wait_until("a full pipe", || {
        let mut room = [PollFd::new(&writer, PollFlags::OUT)];
        poll(&mut room, Some(&Timespec::default())) == Ok(0)
    });
    (reader, writer)
}

/// An enforcing daemon whose log goes where the test says.
struct PipedDaemon {
    child: Child,
    address: String,
}

impl PipedDaemon {
    fn start(sandbox: &Sandbox, stderr: PipeWriter) -> Self {
        let address = format!("127.0.0.1:{}", free_port());
        let args = [
            "run",
            "--schedule",
            "1s",
            "--listen",
            &address,
            "-n",
            &sandbox.namespace,
        ];
        let mut command = sandbox.sweeper.command(&args);
        let child = command.args(ENFORCE).stderr(stderr).spawn().unwrap();
        wait_until("the daemon to listen", || {
            TcpStream::connect(&address).is_ok()
        });
        Self { child, address }
    }

    fn get(&self, path: &str) -> String {
        let mut reply = String::new();
        request(&self.address, path)
            .read_to_string(&mut reply)
            .unwrap();
        reply
    }

    fn wait_for_a_partial_sweep(&self) {
        wait_until("a partial sweep", || {
            Metrics(self.get("/metrics")).sum("sweeps_total", &[("result", "partial")]) >= Some(1.0)
        });
    }
}

impl Drop for PipedDaemon {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn request(address: &str, path: &str) -> TcpStream {
    let mut stream = TcpStream::connect(address).unwrap();
    stream
        .set_read_timeout(Some(Duration::from_secs(60)))
        .unwrap();
    write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
    stream
}

fn terminate(child: &mut Child) -> Option<i32> {
    kill_process(Pid::from_child(child), Signal::TERM).unwrap();
    wait_for("the exit", || child.try_wait().unwrap()).code()
}

#[test]
fn with_a_blocked_log_the_daemon_deletes_nothing_and_still_answers_and_stops() {
    let sandbox = Sandbox::new();
    sandbox.leak("dead");
    let (_unread, stderr) = full_pipe();
    let mut daemon = PipedDaemon::start(&sandbox, stderr);

    daemon.wait_for_a_partial_sweep();

    assert!(daemon.get("/healthz").contains("200 OK"));
    assert_eq!(terminate(&mut daemon.child), Some(0));
    sandbox.assert_deletes_sent(&[]);
}

#[test]
fn once_the_log_is_read_again_the_deletes_go_on_and_are_recorded() {
    let sandbox = Sandbox::new();
    let app = sandbox.leak("dead");
    let (log, stderr) = full_pipe();
    let mut daemon = PipedDaemon::start(&sandbox, stderr);
    daemon.wait_for_a_partial_sweep();

    let lines = spawn(|| Vec::from_iter(BufReader::new(log).lines().map(Result::unwrap)));
    sandbox.wait_until_gone(&app.objects());
    terminate(&mut daemon.child);

    let log = lines.join().unwrap().concat();
    assert_eq!(
        log.matches(r#""outcome":"deleted""#).count(),
        app.objects().len()
    );
}

#[test]
fn with_a_closed_log_the_daemon_deletes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.leak("dead");
    let (log, stderr) = pipe().unwrap();
    drop(log);

    PipedDaemon::start(&sandbox, stderr).wait_for_a_partial_sweep();

    sandbox.assert_deletes_sent(&[]);
}

#[test]
fn a_sweep_whose_log_closes_just_before_its_first_delete_sends_none() {
    let sandbox = Sandbox::new();
    sandbox.leak("dead");
    let (log, stderr) = pipe().unwrap();
    let is_second_look = |request: &Request| request.query.contains_key("labelSelector");
    let gate = Gate::before(&sandbox.proxy, is_second_look);
    let mut command = sandbox
        .sweeper
        .command(&["sweep", "--yes", "-n", &sandbox.namespace]);
    let sweep = command
        .stdout(Stdio::piped())
        .stderr(stderr)
        .spawn()
        .unwrap();

    // Every write so far has worked, so none has shown that the reader is gone.
    let mut lines = BufReader::new(log).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.starts_with("To sweep")));
    gate.wait_for_a_request();
    drop(lines);
    gate.open();

    let ended = sweep.wait_with_output().unwrap();
    assert_eq!(ended.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&ended.stdout).contains("standard error"));
    sandbox.assert_deletes_sent(&[]);
}

#[test]
fn no_log_level_hides_the_trail() {
    let sandbox = Sandbox::new();
    let app = sandbox.leak("dead");
    let mut command = sandbox
        .sweeper
        .command(&["sweep", "--yes", "-n", &sandbox.namespace]);

    let sweep = Run::of(command.env("SPARK_SWEEPER_LOG", "off")).exits(0);

    let outcomes: Vec<_> = sweep
        .log()
        .iter()
        .map(|line| line["outcome"].clone())
        .collect();
    assert_eq!(outcomes, vec!["deleted"; app.objects().len()]);
}

#[test]
fn idle_connections_make_room_for_a_probe_and_are_closed() {
    let sandbox = Sandbox::new();
    let daemon = sandbox.daemon(&[]);
    let idle: Vec<_> = (0..100)
        .map(|_| TcpStream::connect(&daemon.address).unwrap())
        .collect();

    assert_eq!(daemon.get("/healthz").0, 200);

    let is_closed = |mut stream: &TcpStream| {
        stream.set_nonblocking(true).unwrap();
        stream.read(&mut [0; 1024]).is_ok()
    };
    assert!(idle.iter().filter(|stream| is_closed(stream)).count() >= 100 - 64);
    wait_until("the time-out", || idle.iter().all(is_closed));
}
