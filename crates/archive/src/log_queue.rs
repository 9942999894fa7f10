//! Fetches and stores logs in the background. A kubelet can hang, and that must not delay the deletes that free quota.

use std::cell::{Cell, RefCell};
use std::collections::{HashMap, VecDeque};
use std::{convert::Infallible, time::Duration};

use futures_util::{StreamExt, stream::FuturesUnordered};
use sweeper_cluster::{Api, IN_FLIGHT};
use sweeper_core::{mask::AppRegex, model::Uid};
use tokio::sync::Notify;
use tokio::time::{Instant, sleep, sleep_until, timeout_at};

use crate::layout::{FileName, NameFilter, Part};
use crate::log_request::{LOG_DEADLINE, LogRequest, Progress};
use crate::{file::FileWriter, last_lines::LastLines, store::WRITE_WITHIN, writer::Writer};

/// Logs share a file until it is this large, or its first log this old.
const FILE_SIZE: usize = 512 << 10;
const FILE_AGE: Duration = Duration::from_secs(1);
/// If no kubelet has answered for this long, nobody waits for the rest of the queue.
const STALL: Duration = LOG_DEADLINE.saturating_add(Duration::from_secs(2));
/// How long a sweep that is done still asks again for last lines. The next sweep takes up what is left.
const LINGER: Duration = Duration::from_secs(15);

/// A request that is queued or under way.
struct Open {
    /// A sweep made the request for a finished pod, so it brings the whole log and no further request is needed.
    asks_for_whole: bool,
    /// A sweep's request for the same pod that came meanwhile. It is queued after this one, which may not bring the whole
    /// log.
    next: Option<LogRequest>,
}

#[derive(Default)]
pub struct LogQueue {
    requests: RefCell<VecDeque<LogRequest>>,
    open: RefCell<HashMap<Uid, Open>>,
    answers: RefCell<HashMap<Uid, (Progress, Instant)>>,
    /// When a kubelet last answered, or the queue last began to fill.
    moved_at: Cell<Option<Instant>>,
    requested: Notify,
    answered: Notify,
    pub last_lines: LastLines,
}

impl LogQueue {
    pub fn progress(&self, pod: &Uid) -> Option<Progress> {
        Some(self.answers.borrow().get(pod)?.0.clone())
    }

    /// Does nothing if the pod's whole log is in the archive, or has been asked for.
    pub fn request(&self, request: LogRequest) {
        let (pod, is_a_sweeps) = (request.pod(), !request.is_follow_up);
        match self.progress(&pod) {
            Some(whole @ Progress::Stored { whole: true }) => {
                return self.last_lines.plan(request, &whole);
            }
            // A kubelet that timed out will probably do so again, so no sweep waits for its next answer.
            Some(Progress::Unreadable { hung: true, .. }) => {}
            _ if is_a_sweeps => _ = self.answers.borrow_mut().remove(&pod),
            _ => {}
        }
        let mut open = self.open.borrow_mut();
        if let Some(open) = open.get_mut(&pod) {
            if is_a_sweeps && !open.asks_for_whole {
                open.next = Some(request);
            }
            return;
        }
        if open.is_empty() {
            self.moved_at.set(Some(Instant::now()));
        }
        let opened = Open {
            asks_for_whole: is_a_sweeps && request.log.finished,
            next: None,
        };
        // A pod that was tried before goes to the back. Each pod of a lost node takes a whole time-out, and a readable log
        // must not wait behind them all.
        match self.progress(&pod) {
            Some(_) => self.requests.borrow_mut().push_back(request),
            None => self.requests.borrow_mut().push_front(request),
        }
        open.insert(pod, opened);
        self.requested.notify_one();
    }

    /// Forgetting an answer is safe: at worst that pod's log is stored a second time.
    pub fn forget_older_than(&self, age: Duration) {
        (self.answers.borrow_mut()).retain(|_, (_, at)| at.elapsed() < age);
    }

    /// Returns once each of these pods has an answer, or the kubelets have stopped answering.
    pub async fn wait_for(&self, mut pods: Vec<&Uid>) {
        self.wait_until(|| {
            pods.retain(|pod| self.open.borrow().contains_key(pod) && self.progress(pod).is_none());
            pods.is_empty()
        })
        .await
    }

    /// Before the process ends, waits for the open requests and, for a short while, for the drivers' last lines.
    pub async fn finish(&self) {
        self.wait_until(|| self.open.borrow().is_empty()).await;
        let limit = Instant::now() + LINGER;
        // A try that begins just before the limit has a time-out of its own, and then its write.
        while self.last_lines.has_work_before(limit) && Instant::now() < limit + LINGER {
            sleep(Duration::from_millis(20)).await;
        }
    }

    async fn wait_until(&self, mut is_done: impl FnMut() -> bool) {
        let stalled_at = || self.moved_at.get().unwrap_or_else(Instant::now) + STALL;
        while !is_done() && Instant::now() < stalled_at() {
            _ = timeout_at(stalled_at(), self.answered.notified()).await;
        }
    }

    /// Works through the requests as they come.
    pub async fn serve(&self, api: &Api, writer: &Writer, lines: u32) -> Infallible {
        let (mut under_way, mut file) = (FuturesUnordered::new(), LogFile::default());
        loop {
            while under_way.len() < IN_FLIGHT
                && let Some(request) = self.requests.borrow_mut().pop_front()
            {
                under_way.push(request.take(api, lines));
            }
            let is_full = under_way.is_empty() || file.content.size() >= FILE_SIZE;
            if file.due.is_some_and(|due| is_full || due <= Instant::now()) {
                self.store(std::mem::take(&mut file), writer).await;
                continue;
            }
            let (request, progress, log) = tokio::select! {
                biased;
                Some(answer) = under_way.next() => answer,
                () = self.requested.notified() => continue,
                () = sleep_until(file.due.unwrap_or_else(Instant::now)), if file.due.is_some() => continue,
            };
            if !matches!(progress, Progress::Unreadable { hung: true, .. }) {
                self.moved_at.set(Some(Instant::now()));
            }
            let Some(mut log) = log else {
                self.conclude(request, progress);
                continue;
            };
            log.mask(&AppRegex::shared(request.regexes.clone()));
            file.content.add(&log);
            file.due.get_or_insert(Instant::now() + FILE_AGE);
            file.pods.push((request, progress));
        }
    }

    async fn store(&self, LogFile { content, pods, .. }: LogFile, writer: &Writer) {
        let names = pods.iter().flat_map(|(it, _)| it.log.names());
        let (first, names) = (&pods[0].0, NameFilter::of(names));
        let path = (first.cluster).file(Part::Logs, &FileName::unique(first.now, names));
        // Puts off the stall time during the write, so that a slow store is not mistaken for kubelets that hang. The write
        // has a deadline of its own.
        self.moved_at.set(Some(Instant::now() + WRITE_WITHIN));
        let written = writer.put(&path, content).await;
        self.moved_at.set(Some(Instant::now()));
        let Err(failure) = written else {
            return (pods.into_iter()).for_each(|(request, it)| self.conclude(request, it));
        };
        // The queued requests fail too, since writing their logs would only run into the same failure.
        let further = self.requests.take().into_iter();
        for mut request in further.chain(pods.into_iter().map(|it| it.0)) {
            request.stored = None;
            self.conclude(request, Progress::NotWritten(failure.clone()));
        }
    }

    fn conclude(&self, request: LogRequest, progress: Progress) {
        let pod = request.pod();
        let open = self.open.borrow_mut().remove(&pod);
        self.last_lines.plan(request, &progress);
        (self.answers.borrow_mut()).insert(pod, (progress, Instant::now()));
        if let Some(next) = open.and_then(|open| open.next) {
            self.request(next);
        }
        self.answered.notify_waiters();
    }
}

/// Logs that are not in the store yet.
#[derive(Default)]
struct LogFile {
    /// When the file must be written. `None` while it is empty.
    due: Option<Instant>,
    content: FileWriter,
    /// Each request in the file, with the answer that it gets once the file is written.
    pods: Vec<(LogRequest, Progress)>,
}
