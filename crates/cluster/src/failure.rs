//! Why a call did not succeed.

use std::{error::Error, time::Duration};

use http::StatusCode;
use kube::{client::AuthError, config::KubeconfigError};
use serde::Deserialize;
use sweeper_core::{mask::mask, model::Status, plan::Stop, stream::Malformed};

#[derive(Clone, Debug, thiserror::Error)]
pub enum Failure {
    /// The API server said that the object does not exist. A 404 from a proxy, or for an unknown path, is `Refused`.
    #[error("not found")]
    NotFound { name: Option<String> },
    #[error("{code}: {message}")]
    Refused {
        code: StatusCode,
        message: String,
        retry_after: Option<Duration>,
    },
    /// No answer, or a part of one. Worth another try.
    #[error("{0}")]
    Transport(String),
    /// An answer that is not what was asked for.
    #[error("{0}")]
    Invalid(String),
    #[error("the watch has sent nothing for {} s", .0.as_secs())]
    Silent(Duration),
    #[error("no answer within {} s", .0.as_secs())]
    Deadline(Duration),
    #[error("{0}")]
    Halted(Stop),
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct StatusReply {
    kind: String,
    reason: String,
    message: String,
    details: Option<Details>,
}

#[derive(Deserialize)]
struct Details {
    name: Option<String>,
}

impl Failure {
    pub(super) fn from_reply(code: StatusCode, retry_after: Option<Duration>, body: &[u8]) -> Self {
        // The API server says this of a path that it does not serve, whether or not the object exists.
        const UNKNOWN_PATH: &str = "the server could not find the requested resource";
        let status = serde_json::from_slice::<StatusReply>(body)
            .ok()
            .filter(|status| status.kind == "Status");
        match status {
            Some(status)
                if code == StatusCode::NOT_FOUND
                    && status.reason == "NotFound"
                    && !status.message.starts_with(UNKNOWN_PATH) =>
            {
                Self::NotFound {
                    name: status.details.and_then(|details| details.name),
                }
            }
            Some(status) => Self::Refused {
                code,
                // A webhook or a validation may quote the object.
                message: mask(&status.message).into_owned(),
                retry_after,
            },
            // Other bodies are not quoted: a proxy's error page may echo the request's headers.
            None => Self::Refused {
                code,
                message: "the reply is no Kubernetes Status".to_owned(),
                retry_after,
            },
        }
    }

    pub fn code(&self) -> Option<StatusCode> {
        match self {
            Self::Refused { code, .. } => Some(*code),
            _ => None,
        }
    }

    pub fn is(&self, code: StatusCode) -> bool {
        self.code() == Some(code)
    }

    /// The server said no, so the request changed nothing. After a 5xx it may have.
    pub(super) fn is_clear_refusal(&self) -> bool {
        matches!(self, Self::NotFound { .. })
            || self.code().is_some_and(|code| code.is_client_error())
    }

    pub fn is_forbidden(&self) -> bool {
        self.is(StatusCode::FORBIDDEN)
    }

    pub fn status(&self) -> Status {
        if self.is_forbidden() {
            Status::Forbidden
        } else {
            Status::Failed
        }
    }
}

impl From<Malformed> for Failure {
    fn from(cause: Malformed) -> Self {
        Self::Invalid(format!("the reply is no list of objects: {cause}"))
    }
}

impl From<serde_json::Error> for Failure {
    fn from(cause: serde_json::Error) -> Self {
        match cause.is_eof() {
            true => Self::Transport("the reply was cut short".to_owned()),
            // serde's message may quote the reply.
            false => Self::Invalid("the reply is not the JSON that was asked for".to_owned()),
        }
    }
}

impl From<kube::Error> for Failure {
    fn from(error: kube::Error) -> Self {
        let cause = root_cause(&error);
        if matches!(error, kube::Error::Auth(_)) {
            Self::Invalid(cause)
        } else {
            Self::Transport(cause)
        }
    }
}

/// The URL is not quoted, since it may hold a password.
pub(super) const BAD_SERVER: &str =
    "its cluster's `server` must begin with https:// or http://, and be a valid URL";

/// An error's root cause, without anything that could be a credential.
pub(super) fn root_cause(error: &(dyn Error + 'static)) -> String {
    if let Some(AuthError::AuthExecRun { cmd, out }) = error.downcast_ref() {
        return format!(
            "the kubeconfig's credential plugin `{cmd}` failed ({})",
            out.status
        );
    }
    if let Some(AuthError::AuthExecParse(_)) = error.downcast_ref() {
        return "the kubeconfig's credential plugin printed no valid ExecCredential".to_owned();
    }
    if let Some(KubeconfigError::MissingClusterUrl | KubeconfigError::ParseClusterUrl(_)) =
        error.downcast_ref()
    {
        return BAD_SERVER.to_owned();
    }
    if let Some(KubeconfigError::ParseNoProxy(cause)) = error.downcast_ref() {
        return format!("NO_PROXY cannot be read: {cause}");
    }
    // A YAML error quotes the lines around it.
    if let Some(KubeconfigError::Parse(yaml)) = error.downcast_ref() {
        let place = yaml.location().map(|at| format!(" at line {}", at.line()));
        return format!("it is no valid kubeconfig{}", place.unwrap_or_default());
    }
    match error.source() {
        Some(cause) => root_cause(cause),
        None => mask(error.to_string().lines().next().unwrap_or_default()).into_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_servers_word_about_an_object_is_not_found() {
        let is_not_found = |code, reason: &str, message: &str| {
            let body = serde_json::json!({"kind": "Status", "reason": reason, "message": message});
            let failure = Failure::from_reply(code, None, body.to_string().as_bytes());
            matches!(failure, Failure::NotFound { .. })
        };
        let (missing, unserved) = (
            "pods \"driver\" not found",
            "the server could not find the requested resource",
        );
        assert!(is_not_found(StatusCode::NOT_FOUND, "NotFound", missing));
        assert!(!is_not_found(StatusCode::NOT_FOUND, "NotFound", unserved));
        assert!(!is_not_found(StatusCode::NOT_FOUND, "", missing));
        assert!(!is_not_found(StatusCode::BAD_GATEWAY, "NotFound", missing));
    }
}
