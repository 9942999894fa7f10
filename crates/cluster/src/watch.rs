//! One watch request, and its events.

use http::StatusCode;
use kube::api::WatchParams;
use serde::Deserialize;
use serde_json::value::RawValue;
use sweeper_core::kinds::Undecodable;
use sweeper_core::model::{Arc, Object};
use sweeper_core::stream::{Piece, Splitter};

use super::{Api, Call, Endpoint, Failure, Reply, discovery::Decoded};

/// The server is asked to end a watch after this long. It sends no bookmark for a kind in which nothing has changed,
/// so that end may be the only sign that the watch works. It must come before the watch counts as silent.
const SECONDS: u32 = 100;

pub struct Event {
    /// `None` for a bookmark, and for an object in a namespace that is not covered. Both still show that the watch works.
    pub object: Option<Result<Arc<Object>, Undecodable>>,
    pub is_deletion: bool,
    /// Where a new watch would have to start to miss nothing after this event.
    pub version: String,
}

/// Does not retry after a server or network error, since the caller has a backoff of its own.
pub async fn open(
    api: &Api,
    endpoint: &Endpoint,
    namespace: Option<&str>,
    version: &str,
) -> Result<Reply, Failure> {
    let params = WatchParams::default().timeout(SECONDS);
    let call = Call::watch(&endpoint.collection(namespace), &params, version);
    let call = call.attempts(1).of_kind(endpoint.kind);
    api.call(&call, async |reply| Ok(reply)).await
}

/// Turns the bytes of a watch into events, wherever its chunks begin and end.
#[derive(Default)]
pub struct EventStream(Splitter);

#[derive(Deserialize)]
struct RawEvent<'a> {
    r#type: &'a str,
    #[serde(borrow)]
    object: &'a RawValue,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Versioned {
    metadata: VersionedMeta,
    /// In the `Status` of an error.
    code: u16,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct VersionedMeta {
    resource_version: String,
}

impl EventStream {
    pub fn feed(
        &mut self,
        mut chunk: &[u8],
        decode: &mut impl FnMut(&[u8]) -> Decoded,
        take: &mut impl FnMut(Event),
    ) -> Result<(), Failure> {
        let mut sink = |piece: Piece| match piece {
            Piece::Document(json) => event(json, decode).map(&mut *take),
            Piece::Item { .. } => Err(Failure::invalid("the reply is a list, not a watch")),
        };
        while let Some(length) = self.0.feed(chunk, &mut sink)? {
            chunk = &chunk[length..];
        }
        Ok(())
    }
}

fn event(json: &[u8], decode: &mut impl FnMut(&[u8]) -> Decoded) -> Result<Event, Failure> {
    let RawEvent { r#type, object } = serde_json::from_slice(json)?;
    let json = object.get().as_bytes();
    let envelope = || serde_json::from_slice::<Versioned>(json);
    let object = match r#type {
        "ADDED" | "MODIFIED" | "DELETED" => decode(json).transpose(),
        "BOOKMARK" => None,
        // The server has sent its 200 already, so a 410 or a 500 can only come as an event.
        "ERROR" => {
            let code = StatusCode::from_u16(envelope()?.code);
            let code = code.unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
            return Err(Failure::from_reply(code, None, json));
        }
        _ => {
            return Err(Failure::invalid(
                "the watch sent an event of an unknown type",
            ));
        }
    };
    let version = match &object {
        Some(Ok(object)) => object.version.to_string(),
        _ => envelope()?.metadata.resource_version,
    };
    // An empty version would make the next watch start from now, and miss all that happened in between.
    if version.is_empty() {
        return Err(Failure::invalid(
            "the watch sent an event without a resourceVersion",
        ));
    }
    Ok(Event {
        object,
        is_deletion: r#type == "DELETED",
        version,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use sweeper_core::kinds::{CONFIG_MAP, Decoder};
    use sweeper_fixtures::policy;

    fn read(stream: &str, chunk_size: usize) -> (Vec<String>, Result<(), Failure>) {
        let policy = policy("");
        let (mut decoder, mut events, mut seen) = (
            Decoder::for_server(&policy),
            EventStream::default(),
            Vec::new(),
        );
        let mut decode = |json: &[u8]| decoder.decode(CONFIG_MAP, "v1", json);
        let mut take = |event: Event| {
            let name = event
                .object
                .map(|object| object.map_or("?".into(), |it| it.name.clone()));
            seen.push(format!("{} {name:?} {}", event.version, event.is_deletion));
        };
        let mut chunks = stream.as_bytes().chunks(chunk_size);
        let result = chunks.try_for_each(|chunk| events.feed(chunk, &mut decode, &mut take));
        (seen, result)
    }

    #[test]
    fn events_come_out_whole_and_an_error_inside_a_200_ends_the_watch_with_its_code() {
        let stream = r#"{"type":"ADDED","object":{"metadata":{"name":"a","namespace":"n","uid":"u","resourceVersion":"1"}}}
{"type":"MODIFIED","object":{"metadata":{"name":"b","namespace":"n","uid":"v","resourceVersion":"2","labels":7}}}
{"object":{"metadata":{"resourceVersion":"3"}},"type":"BOOKMARK"}
{"type":"DELETED","object":{"metadata":{"name":"a","namespace":"n","uid":"u","resourceVersion":"4"}}}
{"type":"ERROR","object":{"kind":"Status","code":410,"reason":"Expired","message":"too old"}}
"#;
        for chunk_size in [1, 7, 100, stream.len()] {
            let (seen, result) = read(stream, chunk_size);
            assert_eq!(
                seen,
                [
                    r#"1 Some("a") false"#,
                    r#"2 Some("?") false"#,
                    "3 None false",
                    r#"4 Some("a") true"#
                ]
            );
            assert!(result.is_err_and(|failure| failure.is(StatusCode::GONE)));
        }
    }

    #[test]
    fn what_is_no_event_is_a_failure() {
        for reply in [
            "<html>",
            r#"{"kind":"PodList","items":[{}]}"#,
            r#"{"type":"BOOKMARK","object":{}}"#,
            r#"{"type":"SYNC","object":{}}"#,
        ] {
            assert!(read(reply, 64).1.is_err(), "{reply}");
        }
    }
}
