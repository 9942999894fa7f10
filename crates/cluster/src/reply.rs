//! Reads the headers and the body of the API server's reply.

use std::time::Duration;

use bytes::Bytes;
use http::{Response, StatusCode, header};
use http_body_util::BodyExt;
use kube::client::Body;
use sweeper_core::model::Time;
use sweeper_core::stream::{Envelope, MAX_OBJECT_BYTES, Malformed, Piece, Splitter};
use tokio::time::timeout;

use super::Failure;

/// A reply whose body makes no progress for this long is given up.
const IDLE_BODY: Duration = Duration::from_secs(10);

/// A successful reply, whose body is still to be read.
pub struct Reply(pub(super) Response<Body>);

impl Reply {
    /// The server's clock. Ages are judged by it, so that a wrong local clock deletes nothing early.
    pub fn date(&self) -> Result<Time, Failure> {
        let date = self.header(header::DATE).and_then(http_date);
        date.ok_or(Failure::invalid(
            "the reply has no Date header, so no age can be judged",
        ))
    }

    pub fn status(&self) -> StatusCode {
        self.0.status()
    }

    fn header(&self, name: header::HeaderName) -> Option<&str> {
        self.0.headers().get(name)?.to_str().ok()
    }

    pub(super) fn retry_after(&self) -> Option<Duration> {
        let value = self.header(header::RETRY_AFTER)?;
        match value.parse() {
            Ok(seconds) => Some(Duration::from_secs(seconds)),
            Err(_) => Some(http_date(value)?.since(self.date().ok()?)),
        }
    }

    pub async fn next_chunk(&mut self) -> Result<Option<Bytes>, Failure> {
        let chunk = timeout(IDLE_BODY, self.next_chunk_at_leisure()).await;
        chunk.map_err(|_| Failure::Transport("the reply stalled".to_owned()))?
    }

    /// Has no timeout, since a healthy watch may send nothing for a long time.
    pub async fn next_chunk_at_leisure(&mut self) -> Result<Option<Bytes>, Failure> {
        let frame = self.0.body_mut().frame().await.transpose()?;
        Ok(frame.map(|frame| frame.into_data().unwrap_or_default()))
    }

    pub async fn bytes(&mut self) -> Result<Vec<u8>, Failure> {
        let mut body = Vec::new();
        while let Some(chunk) = self.next_chunk().await? {
            if body.len() + chunk.len() > MAX_OBJECT_BYTES {
                return Err(Malformed::TooLarge.into());
            }
            body.extend_from_slice(&chunk);
        }
        Ok(body)
    }

    /// Reads one page of a list, and gives `take` the JSON of each item as it arrives.
    pub async fn read_page(
        &mut self,
        mut take: impl FnMut(&[u8]) -> Result<(), Failure>,
    ) -> Result<Envelope, Failure> {
        let (mut splitter, mut envelope) = (Splitter::default(), None::<Envelope>);
        while let Some(chunk) = self.next_chunk().await? {
            splitter.feed(&chunk, &mut |piece| match piece {
                Piece::Item { json, .. } => take(json),
                Piece::Document(json) => {
                    envelope = Some(serde_json::from_slice::<Envelope>(json)?);
                    Ok(())
                }
            })?;
        }
        match envelope {
            Some(list) if list.is_list() => Ok(list),
            Some(_) => Err(Failure::invalid("the reply is no list")),
            None => Err(Failure::Transport("the reply was cut short".to_owned())),
        }
    }
}

fn http_date(text: &str) -> Option<Time> {
    let parsed = jiff::fmt::rfc2822::DateTimeParser::new().parse_timestamp(text);
    Time::from_seconds(parsed.ok()?.as_second())
}
