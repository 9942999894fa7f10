//! Connects a real `kube::Client` to the simulated server, with no socket between them.

use std::cell::RefCell;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard};

use bytes::Bytes;
use futures_util::stream::{self, BoxStream, StreamExt};
use http::header::{ACCEPT, DATE, HeaderValue};
use http_body_util::{BodyExt, Either, Full, StreamBody};
use hyper::body::Frame;
use kube::client::Body;

use super::api_server::{Answer, ApiServer};
use super::request::Request;
use super::watches::{Next, WatchId};
use crate::model::{Cluster, time};
use crate::script::Interruption;

type Chunks = BoxStream<'static, io::Result<Frame<Bytes>>>;

#[derive(Clone)]
pub struct Connector(Arc<Mutex<ApiServer>>);

impl Connector {
    pub fn new(cluster: Cluster, small_pages: bool) -> Self {
        Self(Arc::new(Mutex::new(ApiServer::new(cluster, small_pages))))
    }

    pub fn server(&self) -> MutexGuard<'_, ApiServer> {
        self.0
            .lock()
            .expect("the simulator itself has not panicked")
    }

    /// A client for one sweep, whose calls will meet these interruptions.
    pub fn connect(&self, interruptions: &[Interruption]) -> kube::Client {
        self.server().begin_watches();
        self.server().begin_session(interruptions);
        self.client()
    }

    /// A client for a new process of the daemon. The watches keep any lag or expiry that the previous process met.
    pub fn connect_a_daemon(&self) -> kube::Client {
        self.server().begin_session(&[]);
        self.server().expect_warnings();
        self.client()
    }

    fn client(&self) -> kube::Client {
        let connector = self.clone();
        kube::Client::new(
            tower::service_fn(move |request| connector.clone().serve(request)),
            "default",
        )
    }

    async fn serve(
        self,
        request: http::Request<Body>,
    ) -> Result<http::Response<Either<Full<Bytes>, StreamBody<Chunks>>>, tower::BoxError> {
        let (head, body) = request.into_parts();
        let accept = head
            .headers
            .get(ACCEPT)
            .and_then(|value| value.to_str().ok());
        let request = Request {
            path: head.uri.path().into(),
            query: form_urlencoded::parse(head.uri.query().unwrap_or_default().as_bytes())
                .into_owned()
                .collect(),
            metadata_only: accept.is_some_and(|accept| accept.contains("as=PartialObjectMetadata")),
            caller: head.extensions.get().copied().flatten(),
            body: match head.method {
                http::Method::GET => Bytes::new(),
                _ => body.collect().await?.to_bytes(),
            },
            method: head.method,
        };
        let answer = self.server().answer(&request);
        let reply_time = self.server().reply_time(&request);
        if !reply_time.is_zero() {
            tokio::time::sleep(reply_time).await;
            self.server().keep_time();
        }
        let (code, body) = match answer {
            Answer::Reply(reply) => (reply.code, Either::Left(reply.body.into())),
            Answer::Watch(id) => (200, Either::Right(StreamBody::new(self.clone().stream(id)))),
            Answer::Disconnect => return Err(io::Error::from(ErrorKind::ConnectionReset).into()),
            Answer::Silence => std::future::pending().await,
        };
        let mut response = http::Response::builder()
            .status(code)
            .header(DATE, date(self.server().cluster.now()));
        if code == 429 {
            response = response.header("retry-after", "2");
        }
        Ok(response.body(body)?)
    }

    fn stream(self, id: WatchId) -> Chunks {
        let next_chunk = move |connector: Self| async move {
            loop {
                let next = {
                    let server = &mut *connector.server();
                    server.watches.next(id, &mut server.tally)
                };
                let chunk = match next {
                    Next::Chunk(text) => Ok(Frame::data(text.into())),
                    Next::Reset => Err(ErrorKind::ConnectionReset.into()),
                    Next::End => return None,
                    Next::Wait(until, news) => {
                        _ = tokio::time::timeout_at(until, news.notified()).await;
                        continue;
                    }
                };
                return Some((chunk, connector));
            }
        };
        stream::unfold(self, next_chunk).boxed()
    }
}

/// The `Date` header. The last one is cached, since most replies come in the same second as the one before.
fn date(now: i64) -> HeaderValue {
    thread_local!(static LAST: RefCell<Option<(i64, HeaderValue)>> = const { RefCell::new(None) });
    LAST.with_borrow_mut(|last| {
        last.take_if(|(at, _)| *at != now);
        let (_, date) = last.get_or_insert_with(|| {
            let text =
                jiff::fmt::rfc2822::DateTimePrinter::new().timestamp_to_rfc9110_string(&time(now));
            (
                now,
                text.expect("a history lasts days")
                    .try_into()
                    .expect("a date is ASCII"),
            )
        });
        date.clone()
    })
}
