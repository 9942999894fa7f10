//! Takes logs beside the sweeps. A kubelet can hang, and no queue's quota may wait for one.

use std::{
    cell::{Cell, RefCell},
    collections::{HashMap, VecDeque},
    time::Duration,
};

use futures_util::{StreamExt, stream::FuturesUnordered};
use sweeper_cluster::{Api, Failure, IN_FLIGHT};
use sweeper_core::{
    decide::Finding,
    model::{Arc, Object, Role, Time, Uid},
};
use tokio::{
    sync::Notify,
    time::{Instant, timeout_at},
};

use super::{
    file::FileWriter,
    layout::{ClusterFolder, FileName, NameFilter, Part},
    log_request::LogRequest,
    pod_log::{LOG_DEADLINE, Life, PodLog},
    store::WRITE_WITHIN,
    writer::{NotWritten, Writer},
};

/// Logs share a file until it is this large, or its first log this old.
const FILE_SIZE: usize = 512 << 10;
const FILE_AGE: Duration = Duration::from_secs(1);
/// If no kubelet has answered for this long, nobody waits for the rest of the queue.
const STALL: Duration = LOG_DEADLINE.saturating_add(Duration::from_secs(2));
/// A pod that is forgotten only has its log taken once more.
const REMEMBER_FOR: Duration = Duration::from_hours(1);

/// The pods that go with this delete, and whose logs are kept: drivers, and executors that failed.
pub fn logged_pods(finding: &Finding) -> impl Iterator<Item = &Arc<Object>> {
    let taken = finding.takes_along.iter().map(|taken| &taken.object);
    let own = finding.is_delete().then_some(&finding.object);
    own.into_iter().chain(taken).filter(|object| {
        object.pod().is_some_and(|pod| match pod.role {
            Role::Driver => true,
            Role::Executor => pod.is_finished() && !pod.succeeded(),
            _ => false,
        })
    })
}

#[derive(Clone)]
pub enum Progress {
    /// The log is in the archive, or the word that it is gone. `whole` if the pod had finished or gone.
    Stored {
        whole: bool,
    },
    Unreadable {
        cause: String,
        hung: bool,
        /// Unlike a refusal or a kubelet that hangs, it may well be over in a few seconds.
        may_pass: bool,
    },
    NotWritten(NotWritten),
}

#[derive(Default)]
struct PodState {
    is_queued: bool,
    /// The request in the queue is a sweep's, for a pod that had finished.
    asks_for_whole: bool,
    /// A sweep's request that came meanwhile, and may need more than that one brings.
    next: Option<LogRequest>,
    last: Option<(Progress, Instant)>,
}

#[derive(Default)]
pub struct LogQueue {
    requests: RefCell<VecDeque<LogRequest>>,
    pods: RefCell<HashMap<Uid, PodState>>,
    /// When a kubelet last answered, or the queue last began to fill.
    moved_at: Cell<Option<Instant>>,
    unfinished: Cell<usize>,
    requested: Notify,
    progressed: Notify,
    /// How each request for a driver's log has ended, for `last_lines`.
    answers: RefCell<Vec<(LogRequest, Progress)>>,
    pub answered: Notify,
}

impl LogQueue {
    pub fn progress(&self, pod: &Uid) -> Option<Progress> {
        Some(self.pods.borrow().get(pod)?.last.clone()?.0)
    }

    pub fn has_answers(&self) -> bool {
        !self.answers.borrow().is_empty()
    }

    pub fn take_answers(&self) -> Vec<(LogRequest, Progress)> {
        self.answers.take()
    }

    /// Does nothing if the pod's whole log is in the archive, or has been asked for.
    pub fn request(&self, pod: &Uid, request: LogRequest) {
        let mut pods = self.pods.borrow_mut();
        let state = pods.entry(pod.clone()).or_default();
        if let Some((whole @ Progress::Stored { whole: true }, _)) = &state.last {
            if request.is_follow_up {
                self.answer(request, whole.clone());
            }
            return;
        }
        // The last result is cleared, so that sweeps wait for the new one. But a kubelet that timed out will probably
        // do so again, so that result is kept and no sweep waits.
        if !request.is_follow_up {
            let has_hung =
                |last: &Progress| matches!(last, Progress::Unreadable { hung: true, .. });
            state.last.take_if(|(last, _)| !has_hung(last));
        }
        if state.is_queued {
            if !request.is_follow_up && !state.asks_for_whole {
                state.next = Some(request);
            }
            return;
        }
        state.is_queued = true;
        state.asks_for_whole = !request.is_follow_up && request.log.finished;
        if self.unfinished.replace(self.unfinished.get() + 1) == 0 {
            self.moved_at.set(Some(Instant::now()));
        }
        // Each pod of a lost node takes a whole time-out, and a log that can be had must not wait behind them all.
        match state.last {
            Some(_) => self.requests.borrow_mut().push_back(request),
            None => self.requests.borrow_mut().push_front(request),
        }
        self.requested.notify_one();
    }

    pub fn forget_the_old(&self) {
        let is_recent = |(_, at): &(_, Instant)| at.elapsed() < REMEMBER_FOR;
        let mut pods = self.pods.borrow_mut();
        pods.retain(|_, state| state.is_queued || state.last.as_ref().is_some_and(is_recent));
    }

    /// Returns once each has an answer, or the kubelets have stopped answering.
    pub async fn wait_for(&self, mut pods: Vec<&Uid>) {
        self.wait_until(|| {
            let states = self.pods.borrow();
            let is_open = |state: &PodState| state.is_queued && state.last.is_none();
            pods.retain(|pod| states.get(pod).is_some_and(is_open));
            pods.is_empty()
        })
        .await
    }

    pub async fn wait_for_all(&self) {
        self.wait_until(|| self.unfinished.get() == 0).await
    }

    async fn wait_until(&self, mut is_done: impl FnMut() -> bool) {
        while !is_done() {
            let stalled_at = || self.moved_at.get().unwrap_or_else(Instant::now) + STALL;
            let woken = timeout_at(stalled_at(), self.progressed.notified()).await;
            if woken.is_err() && stalled_at() <= Instant::now() {
                return;
            }
        }
    }

    /// Works through the requests as they come. It never returns.
    pub async fn serve(&self, api: &Api, writer: &Writer, lines: u32) {
        let take = async |mut request: LogRequest| {
            let (taken, log) = request.take(api, lines).await;
            (request, taken, log)
        };
        let (mut under_way, mut file) = (FuturesUnordered::new(), None::<LogFile>);
        loop {
            while under_way.len() < IN_FLIGHT
                && let Some(request) = self.requests.borrow_mut().pop_front()
            {
                under_way.push(take(request));
            }
            let is_due = |file: &mut LogFile| under_way.is_empty() || file.is_full();
            if let Some(file) = file.take_if(is_due) {
                self.store(file, writer).await;
                continue;
            }
            let due = file.as_ref().map(|file| file.begun + FILE_AGE);
            tokio::select! {
                biased;
                Some((request, taken, log)) = under_way.next() => self.note(request, taken, log, &mut file),
                () = self.requested.notified() => {}
                () = tokio::time::sleep_until(due.unwrap_or_else(Instant::now)), if due.is_some() => {}
            }
        }
    }

    fn note(
        &self,
        request: LogRequest,
        taken: Result<(), Failure>,
        log: Option<PodLog>,
        file: &mut Option<LogFile>,
    ) {
        let hung = matches!(taken, Err(Failure::Deadline(_)));
        if !hung {
            self.moved_at.set(Some(Instant::now()));
        }
        let progress = match &taken {
            Ok(()) => Progress::Stored {
                whole: request.life == Life::Over,
            },
            Err(failure) => Progress::Unreadable {
                cause: failure.to_string(),
                hung,
                may_pass: !hung && !failure.is_forbidden(),
            },
        };
        let Some(log) = log else {
            return self.conclude(request, progress);
        };
        let file = file.get_or_insert_with(|| LogFile::new(&request));
        file.names.add([log.name.as_str(), &log.app]);
        file.pods.push((request, progress));
        if let Ok(content) = &mut file.content
            && let Err(cause) = content.add(&log)
        {
            file.content = Err(cause);
        }
    }

    async fn store(&self, file: LogFile, writer: &Writer) {
        let name = FileName::unique(file.now, file.names);
        let path = file.cluster.file(Part::Logs, &name);
        // A slow store must not pass for kubelets that hang. Its write has a deadline of its own.
        self.moved_at.set(Some(Instant::now() + WRITE_WITHIN));
        let written = writer.put(&path, file.content).await;
        self.moved_at.set(Some(Instant::now()));
        if let Err(failure) = &written {
            // Each further file would only wait as long again.
            for request in self.requests.take() {
                self.conclude(request, Progress::NotWritten(failure.clone()));
            }
        }
        for (request, progress) in file.pods {
            let failure = written.clone().err().map(Progress::NotWritten);
            self.conclude(request, failure.unwrap_or(progress));
        }
    }

    fn conclude(&self, mut request: LogRequest, progress: Progress) {
        let pod = Uid::from(request.log.uid.as_str());
        let state = PodState {
            last: Some((progress.clone(), Instant::now())),
            ..PodState::default()
        };
        let earlier = self.pods.borrow_mut().insert(pod.clone(), state);
        self.unfinished.update(|count| count.saturating_sub(1));
        if matches!(progress, Progress::NotWritten(_)) {
            request.stored = None;
        }
        self.answer(request, progress);
        if let Some(next) = earlier.and_then(|state| state.next) {
            self.request(&pod, next);
        }
        self.progressed.notify_waiters();
    }

    fn answer(&self, request: LogRequest, progress: Progress) {
        if request.log.is_driver {
            self.answers.borrow_mut().push((request, progress));
            self.answered.notify_one();
        }
    }
}

/// Logs that are not in the store yet.
struct LogFile {
    cluster: ClusterFolder,
    now: Time,
    begun: Instant,
    content: std::io::Result<FileWriter>,
    names: NameFilter,
    /// What holds for each once the file is written.
    pods: Vec<(LogRequest, Progress)>,
}

impl LogFile {
    fn new(first: &LogRequest) -> Self {
        Self {
            cluster: first.cluster.clone(),
            now: first.now,
            begun: Instant::now(),
            content: Ok(FileWriter::new()),
            names: NameFilter::default(),
            pods: Vec::new(),
        }
    }

    fn is_full(&self) -> bool {
        let size = self.content.as_ref().map_or(0, FileWriter::size);
        size >= FILE_SIZE || self.begun.elapsed() >= FILE_AGE
    }
}
