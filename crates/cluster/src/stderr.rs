//! Standard error, written by a thread of its own.
//!
//! A write to a pipe that nobody reads never returns. On the main thread, that would also stop the HTTP server,
//! the renewal of the Lease and the handling of SIGTERM. So lines wait in a queue, and a sweep asks
//! [`is_writable`] before each delete, so that it sends none that it could not record.

use std::io::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{OnceLock, mpsc};
use std::{thread, time::Duration};

use rustix::event::{PollFd, PollFlags, poll};
use sweeper_core::mask::{mask, mask_json_line};
use tokio::sync::oneshot;

/// While this much is waiting, new lines are dropped, except those that record a delete.
const MAX_QUEUED_BYTES: usize = 4 << 20;

static QUEUE: OnceLock<mpsc::Sender<Message>> = OnceLock::new();
static QUEUED_BYTES: AtomicUsize = AtomicUsize::new(0);
static DROPPED_LINES: AtomicUsize = AtomicUsize::new(0);

/// Handled in order, so an answer also means that all earlier lines have left the queue.
enum Message {
    Line(Vec<u8>),
    Flush(mpsc::Sender<()>),
    IsWritable(oneshot::Sender<bool>),
}

/// Starts the thread, which masks each line and calls `write` with it.
pub fn start(write: fn(&[u8]) -> io::Result<()>) -> io::Result<()> {
    let (queue, messages) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let mut last_write_worked = true;
        for message in messages {
            match message {
                Message::Line(line) => {
                    last_write_worked = write(masked(&line).as_bytes()).is_ok();
                    QUEUED_BYTES.fetch_sub(line.len(), Ordering::Relaxed);
                    report_dropped_lines();
                }
                Message::Flush(done) => _ = done.send(()),
                Message::IsWritable(answer) => {
                    _ = answer.send(last_write_worked && wait_for_room())
                }
            }
        }
    })?;
    _ = QUEUE.set(queue);
    Ok(())
}

fn masked(line: &[u8]) -> String {
    let line = String::from_utf8_lossy(line);
    match line.starts_with('{') {
        true => mask_json_line(&line),
        false => mask(&line).into_owned(),
    }
}

fn report_dropped_lines() {
    if QUEUED_BYTES.load(Ordering::Relaxed) == 0
        && let lines @ 1.. = DROPPED_LINES.swap(0, Ordering::Relaxed)
    {
        tracing::warn!(
            lines,
            "standard error was blocked, so log lines were dropped. None of them recorded a delete"
        );
    }
}

/// Returns once standard error can take a line, or `false` if its reader has gone. Otherwise a full or closed pipe
/// would be noticed only when logging a delete that was already sent.
fn wait_for_room() -> bool {
    let stderr = io::stderr();
    let mut watched = [PollFd::new(&stderr, PollFlags::OUT)];
    let closed = PollFlags::ERR | PollFlags::HUP;
    rustix::io::retry_on_intr(|| poll(&mut watched, None)).is_ok()
        && !watched[0].revents().intersects(closed)
}

fn send(message: Message) -> bool {
    QUEUE.get().is_some_and(|queue| queue.send(message).is_ok())
}

/// Takes one whole line for each write, and never blocks.
pub struct Writer {
    pub is_trail: bool,
}

impl Write for Writer {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        if self.is_trail || QUEUED_BYTES.load(Ordering::Relaxed) < MAX_QUEUED_BYTES {
            QUEUED_BYTES.fetch_add(line.len(), Ordering::Relaxed);
            send(Message::Line(line.to_vec()));
        } else {
            DROPPED_LINES.fetch_add(1, Ordering::Relaxed);
        }
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Blocks until the queue is empty. `false` if that takes longer than `patience`.
pub fn flush(patience: Duration) -> bool {
    let (done, wait) = mpsc::channel();
    !send(Message::Flush(done)) || wait.recv_timeout(patience).is_ok()
}

/// Waits until all earlier lines are written and there is room for another, which may be for ever.
/// `false` if standard error is closed, or the last write to it failed.
pub async fn is_writable() -> bool {
    // Unit tests and the simulator start no thread.
    if QUEUE.get().is_none() {
        return true;
    }
    let (answer, wait) = oneshot::channel();
    send(Message::IsWritable(answer));
    wait.await.unwrap_or(false)
}
