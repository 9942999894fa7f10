//! One try to take a pod's log.

use std::{collections::VecDeque, time::Duration};

use http::StatusCode;
use k8s_openapi::api::core::v1::Pod;
use serde_json::Value;
use sweeper_cluster::{Api, Call, Collection, Failure, Reply};
use sweeper_core::model::{Time, Uid};
use tokio::time::{Instant, timeout_at};

use crate::pod_log::{ContainerLog, LogState, PodLog, container_names, items};
use crate::{app_regexes::Regexes, layout::ClusterFolder, writer::NotWritten};

pub const LOG_DEADLINE: Duration = Duration::from_secs(10);
/// How long one try follows the log of a terminating pod, in the hope of reaching its end.
const FOLLOW_FOR: Duration = Duration::from_secs(7);
/// The most that is kept of one container's log.
const KEPT_BYTES: usize = 1 << 20;
/// The most that is kept of all of a pod's logs, so that its item stays below the size that a reader accepts.
const KEPT_BYTES_OF_A_POD: usize = 2 << 20;
/// The kubelet answers 200 with this line for a container that it has removed.
const COLLECTED: &str = "unable to retrieve container logs";

/// How far a pod has come, as far as its log is concerned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Life {
    Running,
    /// Spark's container has ended, and another runs on.
    Exited,
    Terminating,
    /// It has finished, or it is gone.
    Over,
}

#[derive(Clone)]
pub enum Progress {
    /// The archive has the log, or a record that it is gone. `whole` if the pod had finished or gone, so that no more
    /// lines can come.
    Stored {
        whole: bool,
    },
    Unreadable {
        cause: String,
        hung: bool,
        /// The failure may well be over in a few seconds, unlike a 403 or a kubelet that hangs.
        may_pass: bool,
    },
    NotWritten(NotWritten),
}

pub struct LogRequest {
    pub cluster: ClusterFolder,
    pub now: Time,
    /// The pod's details only. `take` adds the containers' text to a copy.
    pub log: PodLog,
    pub regexes: Regexes,
    /// The names of the pod's containers. With `None`, the pod is read first to learn them.
    pub containers: Option<Vec<String>>,
    /// The request is a retry by `last_lines` and not a sweep's, so the log of a driver that still runs is not stored
    /// again.
    pub is_follow_up: bool,
    pub life: Life,
    /// A hash of the text of Spark's container that is in the archive already.
    pub stored: Option<u64>,
}

impl LogRequest {
    pub fn new(cluster: &ClusterFolder, now: Time, log: PodLog, regexes: Regexes) -> Self {
        Self {
            cluster: cluster.clone(),
            now,
            life: if log.finished {
                Life::Over
            } else {
                Life::Running
            },
            log,
            regexes,
            containers: None,
            is_follow_up: false,
            stored: None,
        }
    }

    pub fn follow_up(mut self, now: Option<Time>) -> Self {
        self.now = now.unwrap_or(self.now);
        self.log.timestamp = self.now.to_string();
        (self.containers, self.is_follow_up) = (None, true);
        self
    }

    pub fn pod(&self) -> Uid {
        self.log.uid.as_str().into()
    }

    /// Returns the request, the answer that it gets once the log is stored, and the log if there is anything new in it.
    pub async fn take(mut self, api: &Api, lines: u32) -> (Self, Progress, Option<PodLog>) {
        let mut log = self.log.clone();
        let taken = self.read(api, lines, &mut log).await;
        let is_taken = |container: &&ContainerLog| container.state == LogState::Taken;
        let first = log.containers.first().filter(is_taken);
        let hash = first.map(|it| sweeper_core::hash_of(&it.text));
        let whole = self.life == Life::Over && taken.is_ok();
        let is_new = !self.is_follow_up || whole || hash.is_some() && hash != self.stored;
        self.stored = hash.or(self.stored);
        // One container's log is worth keeping even if another's cannot be read.
        let has_news = is_new && (log.containers.iter()).any(|it| taken.is_ok() || is_taken(&it));
        let hung = matches!(taken, Err(Failure::Deadline(_)));
        let progress = match taken {
            Ok(()) => Progress::Stored { whole },
            Err(failure) => Progress::Unreadable {
                cause: failure.to_string(),
                hung,
                may_pass: !hung && !failure.is_forbidden(),
            },
        };
        (self, progress, has_news.then_some(log))
    }

    /// Reads the pod to update `life`, and returns the names of its containers. There are none if the pod is gone.
    async fn look(&mut self, api: &Api, log: &mut PodLog) -> Result<Vec<String>, Failure> {
        let call = Call::get(&Collection::of::<Pod>(Some(&log.namespace)), &log.name);
        let pod = match api.json::<Value>(&briefly(call)).await {
            Ok(pod) if pod["metadata"]["uid"] == *log.uid => pod,
            Ok(_) | Err(Failure::NotFound { .. }) => {
                // A retry stores no "gone": the archive's earlier record of this log says more.
                if !self.is_follow_up {
                    log.add_without_text("", LogState::Gone, "the pod was gone");
                }
                self.life = Life::Over;
                return Ok(Vec::new());
            }
            Err(failure) => return Err(failure),
        };
        let (names, status) = (container_names(&pod), &pod["status"]);
        log.finished = status["phase"] == "Succeeded" || status["phase"] == "Failed";
        let is_sparks = |it: &&Value| names.first().is_some_and(|name| it["name"] == **name);
        self.life = match items(&status["containerStatuses"]).find(is_sparks) {
            _ if log.finished => Life::Over,
            _ if !pod["metadata"]["deletionTimestamp"].is_null() => Life::Terminating,
            Some(spark) if spark["state"]["terminated"].is_object() => Life::Exited,
            _ => Life::Running,
        };
        Ok(names)
    }

    /// Adds each container to `log`.
    async fn read(&mut self, api: &Api, lines: u32, log: &mut PodLog) -> Result<(), Failure> {
        let containers = match self.containers.take() {
            Some(names) => names,
            None => self.look(api, log).await?,
        };
        if self.is_follow_up && self.life == Life::Running && self.stored.is_some() {
            return Ok(());
        }
        let pods = Collection::of::<Pod>(Some(&log.namespace));
        let (mut room, mut result) = (KEPT_BYTES_OF_A_POD, Ok(()));
        for (at, name) in containers.iter().enumerate() {
            let follow = self.is_follow_up && self.life == Life::Terminating && at == 0;
            let until = follow.then(|| Instant::now() + FOLLOW_FOR);
            let call = briefly(Call::log(&pods, &log.name, name, lines, follow));
            let bytes = KEPT_BYTES.min(room / (containers.len() - at).min(2));
            let read = async |reply| read_end(reply, lines as usize, bytes, until).await;
            let mut gone = |cause: &str| log.add_without_text(name, LogState::Gone, cause);
            match api.call(&call, read).await {
                Ok(None) => gone("the pod was never on a node"),
                Ok(Some(text)) if text.starts_with(COLLECTED) && text.lines().count() == 1 => {
                    gone("the kubelet had removed the container")
                }
                Ok(Some(text)) => {
                    room = room.saturating_sub(text.len());
                    log.containers.push(ContainerLog {
                        name: name.clone(),
                        state: LogState::Taken,
                        cause: String::new(),
                        text,
                    });
                }
                Err(Failure::NotFound { .. }) => gone("the pod or its node was gone"),
                // A 404 that mentions `pods/log` is the kubelet's own. Any other 404 comes from a proxy, and does not
                // prove that the log is gone.
                Err(Failure::Refused { code, message, .. })
                    if code == StatusCode::BAD_REQUEST
                        || code == StatusCode::NOT_FOUND && message.contains("pods/log") =>
                {
                    gone(&message)
                }
                Err(failure) => {
                    log.add_without_text(name, LogState::Unreadable, &failure.to_string());
                    // The pod's other containers have the same kubelet, and would time out too.
                    if let Failure::Deadline(_) = failure {
                        return Err(failure);
                    }
                    result = Err(failure);
                }
            }
        }
        result
    }
}

fn briefly(call: Call) -> Call {
    call.attempts(1).within(LOG_DEADLINE)
}

/// A private key in PEM form is shorter than this.
const LONGEST_SECRET: usize = 8 << 10;

/// Keeps the last `lines` and `bytes` of a log. The reply may be longer than `tailLines` asked for, and the API's
/// `limitBytes` would keep the start and not the end. `None` if the pod was never on a node.
async fn read_end(
    mut reply: Reply,
    lines: usize,
    bytes: usize,
    until: Option<Instant>,
) -> Result<Option<String>, Failure> {
    if reply.status() == StatusCode::NO_CONTENT {
        return Ok(None);
    }
    let (mut end, mut is_cut) = (VecDeque::new(), false);
    while let Some(chunk) = match until {
        Some(until) => (timeout_at(until, reply.next_chunk()).await).unwrap_or(Ok(None))?,
        None => reply.next_chunk().await?,
    } {
        end.extend(&chunk[..]);
        is_cut |= end.len() > bytes;
        end.drain(..end.len().saturating_sub(bytes));
    }
    let end = &*end.make_contiguous();
    let body = end.strip_suffix(b"\n").unwrap_or(end);
    // A first line that was cut is dropped: it may hold a secret without the key by which masking would find it.
    // If it is the only line, as a progress bar can be, only its start is dropped.
    let start = memchr::memrchr_iter(b'\n', body)
        .nth(lines.saturating_sub(1))
        .or_else(|| memchr::memchr(b'\n', body).filter(|_| is_cut))
        .map_or(usize::from(is_cut) * LONGEST_SECRET.min(end.len()), |at| {
            at + 1
        });
    Ok(Some(String::from_utf8_lossy(&end[start..]).into_owned()))
}
