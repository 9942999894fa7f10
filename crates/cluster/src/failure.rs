//! Why a call did not succeed.

use std::{error::Error, time::Duration};

use http::StatusCode;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::StatusDetails;
use kube::client::AuthError;
use kube::config::KubeconfigError::{MissingClusterUrl, Parse, ParseClusterUrl, ParseNoProxy};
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
    details: Option<StatusDetails>,
}

impl Failure {
    pub(super) fn from_reply(code: StatusCode, retry_after: Option<Duration>, body: &[u8]) -> Self {
        // The API server says this of a path that it does not serve, whether or not the object exists.
        const UNKNOWN_PATH: &str = "the server could not find the requested resource";
        let status = serde_json::from_slice::<StatusReply>(body)
            .ok()
            .filter(|status| status.kind == "Status");
        let message = match status {
            Some(status)
                if code == StatusCode::NOT_FOUND
                    && status.reason == "NotFound"
                    && !status.message.starts_with(UNKNOWN_PATH) =>
            {
                let name = status.details.and_then(|details| details.name);
                return Self::NotFound { name };
            }
            // Masked, since the message of a webhook or a validation may quote the object.
            Some(status) => mask(&status.message).into_owned(),
            // Other bodies are not quoted: a proxy's error page may echo the request's headers.
            None => "the reply is no Kubernetes Status".to_owned(),
        };
        Self::Refused {
            code,
            message,
            retry_after,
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

    pub(super) fn retry_after(&self) -> Option<Duration> {
        match self {
            Self::Refused { retry_after, .. } => *retry_after,
            _ => None,
        }
    }

    /// Whether it is a server error or a network error, which a retry may get past.
    pub(super) fn may_pass(&self) -> bool {
        matches!(self, Self::Transport(_)) || self.code().is_some_and(|it| it.is_server_error())
    }

    pub(super) fn invalid(cause: impl Into<String>) -> Self {
        Self::Invalid(cause.into())
    }

    /// The server refused with a 4xx, so the request changed nothing. After a 5xx that is not certain.
    pub(super) fn is_clear_refusal(&self) -> bool {
        matches!(self, Self::NotFound { .. })
            || self.code().is_some_and(|code| code.is_client_error())
    }

    pub fn is_forbidden(&self) -> bool {
        self.is(StatusCode::FORBIDDEN)
    }

    pub fn status(&self) -> Status {
        match self.is_forbidden() {
            true => Status::Forbidden,
            false => Status::Failed,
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
            false => Self::invalid("the reply is not the JSON that was asked for"),
        }
    }
}

impl From<kube::Error> for Failure {
    fn from(error: kube::Error) -> Self {
        match error {
            kube::Error::Auth(_) => Self::Invalid(root_cause(&error)),
            _ => Self::Transport(root_cause(&error)),
        }
    }
}

/// The URL is not quoted, since it may hold a password.
pub(super) const BAD_SERVER: &str =
    "its cluster's `server` must begin with https:// or http://, and be a valid URL";

/// An error's root cause, without anything that could be a credential.
pub(super) fn root_cause(error: &(dyn Error + 'static)) -> String {
    const PLUGIN: &str = "the kubeconfig's credential plugin";
    match (error.downcast_ref(), error.downcast_ref(), error.source()) {
        (Some(AuthError::AuthExecRun { cmd, out }), ..) => {
            format!("{PLUGIN} `{cmd}` failed ({})", out.status)
        }
        (Some(AuthError::AuthExecParse(_)), ..) => {
            format!("{PLUGIN} printed no valid ExecCredential")
        }
        (_, Some(MissingClusterUrl | ParseClusterUrl(_)), _) => BAD_SERVER.to_owned(),
        (_, Some(ParseNoProxy(cause)), _) => format!("NO_PROXY cannot be read: {cause}"),
        // Only the line's number: a YAML error quotes the lines around it, which may hold a token.
        (_, Some(Parse(yaml)), _) => {
            let place = yaml.location().map(|at| format!(" at line {}", at.line()));
            format!("it is no valid kubeconfig{}", place.unwrap_or_default())
        }
        (.., Some(cause)) => root_cause(cause),
        _ => mask(error.to_string().lines().next().unwrap_or_default()).into_owned(),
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
