//! Connects a real `kube::Client` to the simulated server, with no socket between them.

use std::sync::{Arc, Mutex, MutexGuard};

use http_body_util::BodyExt;
use kube::client::Body;

use super::api_server::{Answer, ApiServer};
use super::request::Request;
use crate::simulator::model::{Cluster, time};
use crate::simulator::script::Interruption;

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

    /// A client for one pass, which these interruptions await.
    pub fn connect(&self, interruptions: &[Interruption]) -> kube::Client {
        self.server().begin_pass(interruptions);
        let connector = self.clone();
        kube::Client::new(
            tower::service_fn(move |request| connector.clone().serve(request)),
            "default",
        )
    }

    async fn serve(
        self,
        request: http::Request<Body>,
    ) -> Result<http::Response<Body>, tower::BoxError> {
        let (head, body) = request.into_parts();
        let accept = head
            .headers
            .get("accept")
            .and_then(|value| value.to_str().ok());
        let request = Request {
            path: head.uri.path().into(),
            query: form_urlencoded::parse(head.uri.query().unwrap_or_default().as_bytes())
                .into_owned()
                .collect(),
            metadata_only: accept.is_some_and(|accept| accept.contains("as=PartialObjectMetadata")),
            method: head.method,
            body: body.collect().await?.to_bytes(),
        };
        let answer = self.server().answer(&request);
        let reply = match answer {
            Answer::Reply(reply) => reply,
            Answer::Disconnect => {
                return Err(std::io::Error::from(std::io::ErrorKind::ConnectionReset).into());
            }
            Answer::Silence => std::future::pending().await,
        };
        let date = jiff::fmt::rfc2822::DateTimePrinter::new()
            .timestamp_to_rfc9110_string(&time(self.server().cluster.now()))?;
        let mut response = http::Response::builder()
            .status(reply.code)
            .header("date", date);
        if reply.code == 429 {
            response = response.header("retry-after", "2");
        }
        Ok(response.body(Body::from(reply.body.into_bytes()))?)
    }
}
