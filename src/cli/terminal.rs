//! Standard output for reports, and standard error for logs, progress and questions.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::{sync::LazyLock, time::Duration};

use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};
use sweeper_cluster::stderr;
use tracing::{Metadata, level_filters::LevelFilter};
use tracing_subscriber::{Layer, filter::filter_fn, fmt::MakeWriter};
use tracing_subscriber::{layer::SubscriberExt, util::SubscriberInitExt};

use super::{error::Error, signals};

/// How long other output waits for the log's queue, so that the two appear in order.
const FLUSH_PATIENCE: Duration = Duration::from_secs(1);

/// Draws only on a terminal.
static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// Readable on a terminal, JSON elsewhere.
pub fn start_logging() -> io::Result<()> {
    let on_terminal = io::stderr().is_terminal();
    stderr::start(match on_terminal {
        true => |line| BARS.suspend(|| io::stderr().write_all(line)),
        // `suspend` holds the bars' lock. If the write blocks, even a hidden bar would block the sweep.
        false => |line| io::stderr().write_all(line),
    })?;
    let level = std::env::var("SPARK_SWEEPER_LOG").unwrap_or_default();
    let level = (level.parse().ok().filter(|_| !level.is_empty())).unwrap_or(LevelFilter::INFO);
    let format = tracing_subscriber::fmt::layer().with_writer(LogQueue);
    let format = format.with_target(false);
    let format = if on_terminal {
        format.with_ansi(console::colors_enabled_stderr()).boxed()
    } else {
        let json = format.json().flatten_event(true);
        json.with_current_span(false).with_span_list(false).boxed()
    };
    // Libraries stay silent at every level: they may log a request's headers or a reply's body.
    let ours = filter_fn(move |line| {
        line.target().starts_with(env!("CARGO_CRATE_NAME"))
            && (*line.level() <= level || is_trail(line))
    });
    let subscriber = tracing_subscriber::registry().with(format).with(ours);
    _ = subscriber.try_init();
    Ok(())
}

/// Whether a log line records a delete. Neither the log level nor a full queue drops such a line.
fn is_trail(line: &Metadata) -> bool {
    line.fields().field("outcome").is_some()
}

struct LogQueue;

impl MakeWriter<'_> for LogQueue {
    type Writer = stderr::Writer;

    fn make_writer(&self) -> Self::Writer {
        stderr::Writer { is_trail: false }
    }

    fn make_writer_for(&self, line: &Metadata) -> Self::Writer {
        let is_trail = is_trail(line);
        stderr::Writer { is_trail }
    }
}

/// Waits until the log is written, however slow its reader, unless the process is told to stop.
pub fn finish_logging() {
    while !stderr::flush(FLUSH_PATIENCE) && !signals::was_told_to_stop() {}
}

/// One line on standard error.
pub fn say(line: &str) {
    _ = LogQueue.make_writer().write(format!("{line}\n").as_bytes());
}

/// As [`say`], but escapes control characters, for text that may come from a cluster or a file.
pub fn note(line: impl AsRef<str>) {
    say(&sweeper_core::text::printable(line.as_ref()));
}

/// Writes to standard output. A reader that closes the pipe early, such as `head`, is no error.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Error> {
    stderr::flush(FLUSH_PATIENCE);
    let mut out = BufWriter::with_capacity(64 << 10, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::failed(format!("cannot write the output: {error}")))
        }
        _ => Ok(()),
    }
}

/// Disappears when dropped.
pub fn progress(template: &str, length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template(template).unwrap_or(ProgressStyle::default_spinner());
    let bar = ProgressBar::new(length as u64).with_style(style);
    let bar = BARS.add(bar.with_finish(ProgressFinish::AndClear));
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    bar
}

pub fn can_ask() -> bool {
    io::stdin().is_terminal()
}

pub fn confirm(question: &str) -> bool {
    finish_logging();
    _ = write!(io::stderr(), "{question} [y/N] ");
    let mut answer = String::new();
    io::stdin().read_line(&mut answer).is_ok()
        && ["y", "yes"].contains(&answer.trim().to_lowercase().as_str())
}
