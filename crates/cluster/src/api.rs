//! One call to the API server, with its deadline and its retries.

use std::cell::{Cell, RefCell};
use std::{rc::Rc, time::Duration};

use http::{Request, Response, StatusCode};
use kube::{Client, client::Body};
use serde::de::DeserializeOwned;
use tokio::time::{Instant, sleep, sleep_until, timeout_at};

use super::{Call, Connection, Failure, Halt, Reply, ServerClock, Verb};

/// The most deletes or reads that a sweep has in flight. The same number of Events may be posted at the same time.
pub const IN_FLIGHT: usize = 8;

const FIRST_BACKOFF: Duration = Duration::from_millis(250);
/// A wait before a retry is longer by up to this share, so that calls that failed together do not return together.
const JITTER: f64 = 0.25;
/// How long a write that is under way may still take after a halt, so that its outcome can be logged.
const FINISH_WRITE_WITHIN: Duration = Duration::from_secs(4);

/// How a write ended.
pub struct Written<T> {
    pub result: Result<T, Failure>,
    /// An attempt got no clear answer (a lost reply, a 5xx or a time-out), so the server may have carried it out.
    /// If `result` then says "not found" or "conflict", the cause may be this very write.
    pub may_have_been_applied: bool,
}

type Counter = Rc<dyn Fn(Verb, &str)>;

/// Attached to each request of one [`Api::until`], so that the simulator can tell concurrent batches apart.
#[derive(Clone, Copy, PartialEq)]
pub struct Caller {
    id: u64,
    pub since: Instant,
}

#[derive(Clone)]
pub struct Api {
    client: Rc<RefCell<Client>>,
    connection: Option<Connection>,
    count: Counter,
    jitter: Rc<RefCell<fastrand::Rng>>,
    pub halt: Halt,
    pub clock: Rc<ServerClock>,
    caller: Option<Caller>,
}

impl Api {
    /// With a `connection`, a 401 makes it load the credentials from disk again.
    pub fn new(client: Client, connection: Option<Connection>) -> Self {
        Self {
            jitter: Rc::new(fastrand::Rng::new().into()),
            client: Rc::new(RefCell::new(client)),
            connection,
            count: Rc::new(|_, _| {}),
            halt: Halt::default(),
            clock: Rc::default(),
            caller: None,
        }
    }

    /// With the same seed, retries wait for the same times.
    pub fn with_seed(self, seed: u64) -> Self {
        self.jitter.borrow_mut().seed(seed);
        self
    }

    /// `count` is called for each request, with its verb and its HTTP status (or `error` if no reply came).
    pub fn counting(self, count: impl Fn(Verb, &str) + 'static) -> Self {
        let count = Rc::new(count);
        Self { count, ..self }
    }

    pub fn until(&self, halt: Halt) -> Self {
        Self {
            halt,
            caller: Some(Caller {
                id: fastrand::u64(..),
                since: Instant::now(),
            }),
            ..self.clone()
        }
    }

    pub async fn json<T: DeserializeOwned>(&self, call: &Call) -> Result<T, Failure> {
        self.write(call).await.result
    }

    /// As `json`, for a caller that must know whether a failed attempt may have changed something.
    pub async fn write<T: DeserializeOwned>(&self, call: &Call) -> Written<T> {
        let read = async |mut reply: Reply| Ok(serde_json::from_slice(&reply.bytes().await?)?);
        self.send(call, read).await
    }

    /// `read` runs once for each attempt that gets a successful reply.
    pub async fn call<T>(
        &self,
        call: &Call,
        read: impl AsyncFn(Reply) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        self.send(call, read).await.result
    }

    async fn send<T>(
        &self,
        call: &Call,
        read: impl AsyncFn(Reply) -> Result<T, Failure>,
    ) -> Written<T> {
        let deadline = Instant::now() + call.deadline;
        let halted = async {
            let stop = self.halt.engaged().await;
            if matches!(call.verb, Verb::Delete | Verb::Patch) {
                sleep(FINISH_WRITE_WITHIN).await;
            }
            stop
        };
        // An attempt counts as unanswered from its start, so that one which a time-out cuts off still counts.
        let unanswered = Cell::new(0_u32);
        let attempt = async || {
            let request = call.request.clone()?;
            unanswered.update(|count| count + 1);
            let result = async { read(self.attempt(call.verb, request).await?).await }.await;
            if result.as_ref().err().is_none_or(Failure::is_clear_refusal) {
                unanswered.update(|count| count - 1);
            }
            result
        };
        let result = tokio::select! {
            biased;
            result = timeout_at(deadline, self.retry(call, deadline, attempt)) => {
                result.unwrap_or(Err(Failure::Deadline(call.deadline)))
            }
            stop = halted => Err(Failure::Halted(stop)),
        };
        Written {
            result,
            may_have_been_applied: unanswered.get() > 0,
        }
    }

    async fn retry<T>(
        &self,
        call: &Call,
        deadline: Instant,
        attempt: impl AsyncFn() -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let last_start = call.no_retry_after.map_or(deadline, |at| at.min(deadline));
        let (mut faults, mut reopened) = (0, false);
        loop {
            if let Some(stop) = self.halt.reason() {
                return Err(Failure::Halted(stop));
            }
            let failure = match attempt().await {
                Ok(value) => return Ok(value),
                Err(failure) => failure,
            };
            let asked = failure.retry_after();
            let wait = if failure.is(StatusCode::UNAUTHORIZED) && !reopened {
                reopened = true;
                self.reopen().await.map(|()| Duration::ZERO)
            } else if failure.is(StatusCode::TOO_MANY_REQUESTS) {
                Some(asked.unwrap_or(Duration::from_secs(1)).max(FIRST_BACKOFF))
            } else if failure.may_pass() {
                let backoff = FIRST_BACKOFF * 2u32.pow(faults);
                faults += 1;
                Some(asked.unwrap_or_default().max(backoff))
            } else {
                None
            };
            let next = wait.map(|wait| Instant::now() + self.with_jitter(wait.min(call.deadline)));
            match next.filter(|next| *next < last_start && faults < call.attempts) {
                Some(next) => sleep_until(next).await,
                None => return Err(failure),
            }
            // If the process was frozen during the sleep, it may now be too late for another attempt.
            if Instant::now() > last_start {
                return Err(failure);
            }
            tracing::debug!(
                verb = <&str>::from(call.verb),
                path = call.request.as_ref().ok().map(|sent| sent.uri().path()),
                cause = failure.to_string(),
                "trying again"
            );
        }
    }

    pub fn with_jitter(&self, wait: Duration) -> Duration {
        wait.mul_f64(1.0 + JITTER * self.jitter.borrow_mut().f64())
    }

    async fn attempt(&self, verb: Verb, mut request: Request<Vec<u8>>) -> Result<Reply, Failure> {
        let client = self.client.borrow().clone();
        let sent = Instant::now();
        request.extensions_mut().insert(self.caller);
        let response = client.send(request.map(Body::from)).await;
        let code = response.as_ref().map(Response::status).ok();
        (self.count)(verb, code.as_ref().map_or("error", StatusCode::as_str));
        let mut reply = Reply(response?);
        let code = reply.status();
        // An error reply may come from a proxy, whose `Date` says nothing about the API server's clock.
        if code.is_success() {
            if let Ok(date) = reply.date() {
                self.clock.observe(date, sent);
            }
            return Ok(reply);
        }
        let body = reply.bytes().await?;
        Err(Failure::from_reply(code, reply.retry_after(), &body))
    }

    async fn reopen(&self) -> Option<()> {
        let client = self.connection.as_ref()?.reopen().await?;
        self.client.replace(client);
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, Mutex};

    use super::*;

    /// Answers with these codes in turn, and then never. Also gives the time of each request.
    fn server(codes: &'static [u16]) -> (Api, Arc<Mutex<Vec<Instant>>>) {
        let times = Arc::new(Mutex::new(Vec::new()));
        let noted = times.clone();
        let service = tower::service_fn(move |_| {
            let mut noted = noted.lock().unwrap();
            let code = codes.get(noted.len());
            noted.push(Instant::now());
            async move {
                let Some(code) = code else {
                    return std::future::pending().await;
                };
                let body = Body::from(b"{}".to_vec());
                Response::builder().status(*code).body(body)
            }
        });
        (Api::new(Client::new(service, "default"), None), times)
    }

    async fn send(api: &Api, call: Call) -> Written<serde::de::IgnoredAny> {
        api.write(&call).await
    }

    #[tokio::test(start_paused = true)]
    async fn only_an_attempt_without_a_clear_answer_may_have_been_applied() {
        let cases: [(&[u16], bool); 5] = [
            (&[200], false),
            (&[409], false),
            (&[429, 409], false),
            (&[500, 409], true),
            (&[], true),
        ];
        for (codes, expected) in cases {
            let written = send(&server(codes).0, Call::api_groups()).await;
            assert_eq!(written.may_have_been_applied, expected, "{codes:?}");
        }
    }

    #[tokio::test(start_paused = true)]
    async fn no_retry_starts_after_the_limit() {
        let (api, times) = server(&[500; 6]);
        let limit = Instant::now() + Duration::from_secs(1);
        let written = send(&api, Call::api_groups().no_retry_after(limit)).await;
        assert!(
            written
                .result
                .is_err_and(|failure| failure.code().is_some())
        );
        assert_eq!(times.lock().unwrap().len(), 3);
    }

    #[tokio::test(start_paused = true)]
    async fn waits_differ_and_are_never_shorter_than_asked() {
        let (api, times) = server(&[429, 429, 429, 200]);
        send(&api, Call::api_groups()).await.result.unwrap();
        let times = times.lock().unwrap();
        let waits: Vec<_> = times.windows(2).map(|pair| pair[1] - pair[0]).collect();
        assert!(waits.iter().all(|wait| wait.as_secs() == 1), "{waits:?}");
        assert!(waits[0] != waits[1] && waits[1] != waits[2], "{waits:?}");
    }
}
