//! SIGTERM and Ctrl-C.

use std::{io, sync::LazyLock, thread, time::Duration};

use tokio::runtime::Builder;
use tokio::signal::unix::{SignalKind, signal};
use tokio_util::sync::CancellationToken;

use super::error::Exit;

/// Longer than an orderly stop takes, and shorter than a pod's default grace period of 30 s.
const EXIT_WITHIN: Duration = Duration::from_secs(20);

static SHUTDOWN: LazyLock<CancellationToken> = LazyLock::new(CancellationToken::new);

/// From now on, SIGTERM and Ctrl-C cancel the token instead of ending the process at once.
pub fn on_signal() -> io::Result<CancellationToken> {
    let runtime = Builder::new_current_thread().enable_io().build()?;
    let handle = runtime.handle().clone();
    let _context = handle.enter();
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    // A thread of its own still hears a signal while the main one is stuck in a write to standard output.
    thread::Builder::new().spawn(move || {
        runtime.block_on(async {
            tokio::select! { _ = terminate.recv() => {}, _ = interrupt.recv() => {} }
        });
        SHUTDOWN.cancel();
        thread::sleep(EXIT_WITHIN);
        std::process::exit(Exit::Failed as i32);
    })?;
    Ok(SHUTDOWN.clone())
}

pub fn was_told_to_stop() -> bool {
    SHUTDOWN.is_cancelled()
}
