//! The end of a pod's logs: how it is asked for, and how it is stored.

use std::{collections::VecDeque, time::Duration};

use http::StatusCode;
use k8s_openapi::api::core::v1::Pod;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sweeper_cluster::{Api, Call, Collection, Failure, Reply};
use sweeper_core::{
    decide::App,
    mask::{AppRegex, mask_with},
    model::{Object, Role, Time},
};
use tokio::time::{Instant, timeout_at};

pub const LOG_DEADLINE: Duration = Duration::from_secs(10);
/// How long the log of a pod that is being deleted is read on, in the hope of its end.
const FOLLOW_FOR: Duration = Duration::from_secs(7);
/// Of each container.
const KEPT_BYTES: usize = 1 << 20;
/// Of a pod, so that its item stays within what a reader takes.
const KEPT_BYTES_OF_A_POD: usize = 2 << 20;
/// The kubelet answers 200 with this line for a container that it has removed.
const COLLECTED: &str = "unable to retrieve container logs";

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct PodLog {
    pub timestamp: String,
    pub namespace: String,
    pub name: String,
    pub uid: String,
    pub created: String,
    pub app: String,
    pub is_driver: bool,
    /// If not, the log may have gone on.
    pub finished: bool,
    /// Spark's own comes first.
    pub containers: Vec<ContainerLog>,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct ContainerLog {
    pub name: String,
    pub state: LogState,
    /// Why there is no text.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub cause: String,
    pub text: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum LogState {
    Taken,
    /// The cluster no longer had it.
    Gone,
    #[default]
    #[serde(other)]
    Unreadable,
}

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

impl PodLog {
    pub(super) fn empty(app: &App, pod: &Object, now: Time) -> Self {
        Self {
            timestamp: now.to_string(),
            namespace: pod.namespace.to_string(),
            name: pod.name.to_string(),
            uid: pod.uid.to_string(),
            created: pod.created.map(|at| at.to_string()).unwrap_or_default(),
            app: app.id.to_string(),
            is_driver: !pod.has_role(Role::Executor),
            finished: pod.is_finished_pod(),
            containers: Vec::new(),
        }
    }

    pub(super) fn unreadable(mut self, cause: &str) -> Self {
        self.containers = vec![ContainerLog::without_text("", LogState::Unreadable, cause)];
        self
    }

    pub fn has_text(&self) -> bool {
        self.containers.iter().any(|it| it.state == LogState::Taken)
    }

    /// Reads the pod, for how far it has come and for the names of its containers. It has none if it is gone.
    pub(super) async fn look(&mut self, api: &Api) -> Result<(Life, Vec<String>), Failure> {
        let pods = Collection::of::<Pod>(Some(&self.namespace));
        let pod = match api
            .json::<Value>(&briefly(Call::get(&pods, &self.name)))
            .await
        {
            Ok(pod) if pod["metadata"]["uid"] == *self.uid => pod,
            Ok(_) | Err(Failure::NotFound { .. }) => {
                let gone = ContainerLog::without_text("", LogState::Gone, "the pod was gone");
                self.containers = vec![gone];
                return Ok((Life::Over, Vec::new()));
            }
            Err(failure) => return Err(failure),
        };
        let (names, status) = (container_names(&pod), &pod["status"]);
        self.finished = status["phase"] == "Succeeded" || status["phase"] == "Failed";
        let mut containers = status["containerStatuses"].as_array().into_iter().flatten();
        let spark = containers.find(|it| it["name"].as_str() == names.first().map(String::as_str));
        let life = match spark {
            _ if self.finished => Life::Over,
            _ if !pod["metadata"]["deletionTimestamp"].is_null() => Life::Terminating,
            Some(spark) if spark["state"]["terminated"].is_object() => Life::Exited,
            _ => Life::Running,
        };
        Ok((life, names))
    }

    pub fn mask(&mut self, regex: &AppRegex) {
        for container in &mut self.containers {
            for text in [&mut container.text, &mut container.cause] {
                *text = mask_with(regex, text).into_owned();
            }
        }
    }

    /// Asks for each container's log. With `follow`, it waits a little for the end of Spark's.
    pub(super) async fn take(
        &mut self,
        api: &Api,
        containers: &[String],
        lines: u32,
        follow: bool,
    ) -> Result<(), Failure> {
        let pods = Collection::of::<Pod>(Some(&self.namespace));
        let (mut room, mut result) = (KEPT_BYTES_OF_A_POD, Ok(()));
        for (at, name) in containers.iter().enumerate() {
            let until = (follow && at == 0).then(|| Instant::now() + FOLLOW_FOR);
            let call = briefly(Call::log(&pods, &self.name, name, lines, until.is_some()));
            let bytes = KEPT_BYTES.min(room / (containers.len() - at).min(2));
            let read = async |reply| read_end(reply, lines as usize, bytes, until).await;
            let answer = api.call(&call, read).await;
            let log = ContainerLog::from_answer(name, &answer);
            room = room.saturating_sub(log.text.len());
            if log.state == LogState::Unreadable {
                result = answer.map(drop);
            }
            self.containers.push(log);
            // One kubelet serves them all.
            if matches!(result, Err(Failure::Deadline(_))) {
                break;
            }
        }
        result
    }
}

fn briefly(call: Call) -> Call {
    call.attempts(1).within(LOG_DEADLINE)
}

impl ContainerLog {
    fn without_text(name: &str, state: LogState, cause: &str) -> Self {
        Self {
            name: name.to_owned(),
            state,
            cause: cause.to_owned(),
            text: String::new(),
        }
    }

    fn from_answer(name: &str, answer: &Result<Option<String>, Failure>) -> Self {
        let gone = |cause: &str| Self::without_text(name, LogState::Gone, cause);
        match answer {
            Ok(None) => gone("the pod was never on a node"),
            Ok(Some(text)) if text.starts_with(COLLECTED) && text.lines().count() == 1 => {
                gone("the kubelet had removed the container")
            }
            Ok(Some(text)) => Self {
                text: text.clone(),
                ..Self::without_text(name, LogState::Taken, "")
            },
            Err(Failure::NotFound { .. }) => gone("the pod or its node was gone"),
            // The API server passes on the kubelet's own 404 in these words. Any other is a proxy's, and proves nothing.
            Err(Failure::Refused { code, message, .. })
                if *code == StatusCode::BAD_REQUEST
                    || *code == StatusCode::NOT_FOUND && message.contains("pods/log") =>
            {
                gone(message)
            }
            Err(failure) => Self::without_text(name, LogState::Unreadable, &failure.to_string()),
        }
    }
}

/// Nothing on the way enforces `tailLines`, and `limitBytes` would keep the start. So the end is cut out here.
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
        Some(until) => timeout_at(until, reply.next_chunk())
            .await
            .unwrap_or(Ok(None))?,
        None => reply.next_chunk().await?,
    } {
        end.extend(&chunk[..]);
        is_cut |= end.len() > bytes;
        end.drain(..end.len().saturating_sub(bytes));
    }
    let end = &*end.make_contiguous();
    let body = end.strip_suffix(b"\n").unwrap_or(end);
    // The rest of a line that was cut may be a secret without its key.
    let start = memchr::memrchr_iter(b'\n', body)
        .nth(lines.saturating_sub(1))
        .or_else(|| memchr::memchr(b'\n', body).filter(|_| is_cut))
        .map_or(0, |at| at + 1);
    Ok(Some(String::from_utf8_lossy(&end[start..]).into_owned()))
}

/// Spark's own first, which is the one that knows the driver's address.
pub fn container_names(pod: &Value) -> Vec<String> {
    let list = |value: &'_ Value| value.as_array().map_or(&[][..], Vec::as_slice).to_vec();
    let is_sparks = |container: &Value| {
        list(&container["env"]).iter().any(|variable| {
            variable["name"] == "SPARK_DRIVER_BIND_ADDRESS"
                || variable["name"] == "SPARK_DRIVER_URL"
        })
    };
    let spec = &pod["spec"];
    let mut containers = list(&spec["containers"]);
    containers.sort_by_cached_key(|container| !is_sparks(container));
    containers.extend(list(&spec["initContainers"]));
    let names = containers.iter().filter_map(|it| it["name"].as_str());
    names.map(str::to_owned).collect()
}
