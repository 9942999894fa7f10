//! Standard output for reports, and standard error for logs, progress and questions.

use std::{
    io::{self, BufWriter, IsTerminal, Write},
    sync::LazyLock,
    time::Duration,
};

use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};
use tracing::level_filters::LevelFilter;
use tracing_subscriber::{Layer, filter::Targets, layer::SubscriberExt, util::SubscriberInitExt};

use super::Error;

/// Draws only on a terminal.
static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// Readable on a terminal, JSON elsewhere.
pub fn start_logging() {
    let level = std::env::var("SPARK_SWEEPER_LOG")
        .ok()
        .filter(|level| !level.is_empty());
    let level = level
        .and_then(|level| level.parse().ok())
        .unwrap_or(LevelFilter::INFO);
    let format = tracing_subscriber::fmt::layer()
        .with_target(false)
        .with_writer(|| AboveBars);
    let format = match io::stderr().is_terminal() {
        true => format.with_ansi(console::colors_enabled_stderr()).boxed(),
        false => format
            .json()
            .flatten_event(true)
            .with_current_span(false)
            .with_span_list(false)
            .boxed(),
    };
    // Libraries stay silent at every level: they may log a request's headers or a reply's body.
    let ours = Targets::new().with_target(env!("CARGO_CRATE_NAME"), level);
    _ = tracing_subscriber::registry()
        .with(format)
        .with(ours)
        .try_init();
}

struct AboveBars;

impl Write for AboveBars {
    /// A closed standard error must not stop a sweep halfway.
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        _ = BARS.suspend(|| io::stderr().write_all(line));
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// One line on standard error.
pub fn say(line: &str) {
    _ = AboveBars.write(format!("{line}\n").as_bytes());
}

/// Writes to standard output. A reader that has seen enough, such as `head`, is no error.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Error> {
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
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_spinner());
    let bar = BARS.add(
        ProgressBar::new(length as u64)
            .with_style(style)
            .with_finish(ProgressFinish::AndClear),
    );
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    bar
}

pub fn can_ask() -> bool {
    io::stdin().is_terminal()
}

pub fn confirm(question: &str) -> bool {
    _ = write!(io::stderr(), "{question} [y/N] ");
    let mut answer = String::new();
    io::stdin().read_line(&mut answer).is_ok()
        && ["y", "yes"].contains(&answer.trim().to_lowercase().as_str())
}
