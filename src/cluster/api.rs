//! One call to the API server, with its deadline and its retries.

use std::{cell::RefCell, rc::Rc, time::Duration};

use bytes::Bytes;
use http::{Method, Request, Response, StatusCode, header};
use http_body_util::BodyExt;
use kube::{Client, client::Body};
use serde::de::DeserializeOwned;
use tokio::time::{Instant, sleep, sleep_until, timeout, timeout_at};

use super::{Connection, Failure, Halt};
use crate::{
    model::Time,
    stream::{MAX_OBJECT_BYTES, Malformed},
};

/// The most deletes or reads that a sweep has in flight. As many Events may go beside them.
pub const IN_FLIGHT: usize = 8;

const CALL_DEADLINE: Duration = Duration::from_secs(30);
const IDLE_BODY: Duration = Duration::from_secs(10);
const FIRST_BACKOFF: Duration = Duration::from_millis(250);
const ATTEMPTS: u32 = 6;
/// How long a write that is under way may still take after a halt, so that the trail has its outcome.
const DRAIN: Duration = Duration::from_secs(4);

pub struct Call {
    /// As RBAC names it.
    verb: &'static str,
    path: String,
    accept: &'static str,
    body: Vec<u8>,
    attempts: u32,
    deadline: Duration,
}

impl Call {
    pub fn new(verb: &'static str, path: String) -> Self {
        Self {
            verb,
            path,
            accept: "application/json",
            body: Vec::new(),
            attempts: ATTEMPTS,
            deadline: CALL_DEADLINE,
        }
    }

    pub fn accepting(self, accept: &'static str) -> Self {
        Self { accept, ..self }
    }

    pub fn with_body(self, body: &serde_json::Value) -> Self {
        Self {
            body: body.to_string().into_bytes(),
            ..self
        }
    }

    pub fn attempts(self, attempts: u32) -> Self {
        Self { attempts, ..self }
    }

    /// For what is not worth waiting for, or is soon tried again anyway.
    pub fn briefly(self) -> Self {
        Self {
            attempts: 1,
            deadline: Duration::from_secs(3),
            ..self
        }
    }

    fn request(&self) -> Result<Request<Body>, Failure> {
        let (method, content_type) = match self.verb {
            "create" => (Method::POST, "application/json"),
            "update" => (Method::PUT, "application/json"),
            "patch" => (Method::PATCH, "application/merge-patch+json"),
            "delete" => (Method::DELETE, "application/json"),
            _ => (Method::GET, ""),
        };
        let mut request = Request::builder()
            .method(method)
            .uri(&self.path)
            .header(header::ACCEPT, self.accept);
        if !self.body.is_empty() {
            request = request.header(header::CONTENT_TYPE, content_type);
        }
        request
            .body(self.body.clone().into())
            .map_err(|error| Failure::Invalid(error.to_string()))
    }
}

/// A successful reply, whose body is still to be read.
pub struct Reply(Response<Body>);

impl Reply {
    /// The server's clock. Ages are judged by it, so that a wrong local clock deletes nothing early.
    pub fn date(&self) -> Result<Time, Failure> {
        self.header(header::DATE)
            .and_then(http_date)
            .ok_or_else(|| {
                Failure::Invalid("the reply has no Date header, so no age can be judged".to_owned())
            })
    }

    fn header(&self, name: header::HeaderName) -> Option<&str> {
        self.0.headers().get(name)?.to_str().ok()
    }

    fn retry_after(&self) -> Option<Duration> {
        let value = self.header(header::RETRY_AFTER)?;
        let until_date = || Some(http_date(value)?.since(self.date().ok()?));
        value
            .parse()
            .ok()
            .map(Duration::from_secs)
            .or_else(until_date)
    }

    pub async fn next_chunk(&mut self) -> Result<Option<Bytes>, Failure> {
        let frame = timeout(IDLE_BODY, self.0.body_mut().frame()).await;
        let frame = frame.map_err(|_| Failure::Transport("the reply stalled".to_owned()))?;
        Ok(frame
            .transpose()?
            .map(|frame| frame.into_data().unwrap_or_default()))
    }

    pub async fn bytes(&mut self) -> Result<Vec<u8>, Failure> {
        let mut body = Vec::new();
        while let Some(chunk) = self.next_chunk().await? {
            if body.len() + chunk.len() > MAX_OBJECT_BYTES {
                return Err(Malformed::TooLarge.into());
            }
            body.extend(chunk);
        }
        Ok(body)
    }
}

fn http_date(text: &str) -> Option<Time> {
    let parsed = jiff::fmt::rfc2822::DateTimeParser::new()
        .parse_timestamp(text)
        .ok()?;
    Time::from_seconds(parsed.as_second())
}

type Counter = Rc<dyn Fn(&str, &str)>;

#[derive(Clone)]
pub struct Api {
    client: Rc<RefCell<Client>>,
    connection: Option<Connection>,
    count: Counter,
    pub halt: Halt,
}

impl Api {
    /// With a `connection`, refused credentials are loaded again.
    pub fn new(client: Client, connection: Option<Connection>) -> Self {
        Self {
            client: Rc::new(RefCell::new(client)),
            connection,
            count: Rc::new(|_, _| {}),
            halt: Halt::default(),
        }
    }

    /// `count` is told each request's verb and code.
    pub fn counting(self, count: impl Fn(&str, &str) + 'static) -> Self {
        Self {
            count: Rc::new(count),
            ..self
        }
    }

    pub fn until(&self, halt: Halt) -> Self {
        Self {
            halt,
            ..self.clone()
        }
    }

    pub async fn json<T: DeserializeOwned>(&self, call: &Call) -> Result<T, Failure> {
        self.call(call, async |mut reply| {
            Ok(serde_json::from_slice(&reply.bytes().await?)?)
        })
        .await
    }

    /// `read` runs once for each attempt that gets a successful reply.
    pub async fn call<T>(
        &self,
        call: &Call,
        read: impl AsyncFn(Reply) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let deadline = Instant::now() + call.deadline;
        let halted = async {
            let stop = self.halt.engaged().await;
            if matches!(call.verb, "delete" | "patch") {
                sleep(DRAIN).await;
            }
            stop
        };
        tokio::select! {
            biased;
            result = timeout_at(deadline, self.retry(call, deadline, read)) => {
                result.unwrap_or(Err(Failure::Deadline(call.deadline)))
            }
            stop = halted => Err(Failure::Halted(stop)),
        }
    }

    async fn retry<T>(
        &self,
        call: &Call,
        deadline: Instant,
        read: impl AsyncFn(Reply) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let (mut faults, mut reopened) = (0, false);
        loop {
            if let Some(stop) = self.halt.reason() {
                return Err(Failure::Halted(stop));
            }
            let failure = match async { read(self.attempt(call).await?).await }.await {
                Ok(value) => return Ok(value),
                Err(failure) => failure,
            };
            let backoff = FIRST_BACKOFF * 2u32.pow(faults);
            let wait = match &failure {
                Failure::Refused {
                    code: StatusCode::UNAUTHORIZED,
                    ..
                } if !reopened => {
                    reopened = true;
                    self.reopen().await.then_some(Duration::ZERO)
                }
                Failure::Refused {
                    code: StatusCode::TOO_MANY_REQUESTS,
                    retry_after,
                    ..
                } => Some(
                    retry_after
                        .unwrap_or(Duration::from_secs(1))
                        .max(FIRST_BACKOFF),
                ),
                Failure::Refused {
                    code, retry_after, ..
                } if code.is_server_error() => {
                    faults += 1;
                    Some(retry_after.unwrap_or_default().max(backoff))
                }
                Failure::Transport(_) => {
                    faults += 1;
                    Some(backoff)
                }
                _ => None,
            };
            let next = wait.and_then(|wait| Instant::now().checked_add(wait));
            match next.filter(|next| *next < deadline && faults < call.attempts) {
                Some(next) => sleep_until(next).await,
                None => return Err(failure),
            }
            tracing::debug!(
                verb = call.verb,
                path = call.path,
                cause = failure.to_string(),
                "trying again"
            );
        }
    }

    async fn attempt(&self, call: &Call) -> Result<Reply, Failure> {
        let client = self.client.borrow().clone();
        let response = client.send(call.request()?).await;
        let code = response.as_ref().map(Response::status).ok();
        (self.count)(call.verb, code.as_ref().map_or("error", StatusCode::as_str));
        let mut reply = Reply(response?);
        let code = reply.0.status();
        if code.is_success() {
            return Ok(reply);
        }
        let body = reply.bytes().await?;
        Err(Failure::from_reply(code, reply.retry_after(), &body))
    }

    async fn reopen(&self) -> bool {
        let Some(connection) = &self.connection else {
            return false;
        };
        connection
            .reopen()
            .await
            .map(|client| self.client.replace(client))
            .is_some()
    }
}
