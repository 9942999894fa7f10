//! Requests and responses as the proxy sees them, and HTTP/1.1 enough to carry them.

use std::collections::BTreeMap;
use std::io::{self, BufRead, Write};
use std::time::Instant;

use jiff::Timestamp;
use jiff::fmt::rfc2822::DateTimePrinter;
use serde_json::{Value, json};

use super::super::object_path;

#[derive(Clone, Debug)]
pub struct Request {
    pub method: String,
    pub path: String,
    pub query: BTreeMap<String, String>,
    /// With names in lower case.
    pub headers: BTreeMap<String, String>,
    pub body: String,
    pub received: Instant,
    /// The status of the reply that the client got, or 0 while there is none.
    pub status: u16,
    pub(super) target: String,
}

impl Request {
    /// `None` once the client has hung up.
    pub(crate) fn read(client: &mut impl BufRead) -> Option<Self> {
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            client
                .read_line(&mut head)
                .ok()
                .filter(|&length| length > 0)?;
        }
        let mut fields = [httparse::EMPTY_HEADER; 64];
        let mut parsed = httparse::Request::new(&mut fields);
        parsed.parse(head.as_bytes()).ok()?;
        let field = |header: &httparse::Header| {
            (
                header.name.to_lowercase(),
                String::from_utf8_lossy(header.value).into_owned(),
            )
        };
        let headers: BTreeMap<String, String> = parsed.headers.iter().map(field).collect();
        let mut body = vec![
            0;
            headers
                .get("content-length")
                .map_or(Ok(0), |length| length.parse())
                .ok()?
        ];
        client.read_exact(&mut body).ok()?;
        let target = parsed.path?;
        let (path, query) = target.split_once('?').unwrap_or((target, ""));
        Some(Self {
            method: parsed.method?.to_owned(),
            path: path.to_owned(),
            query: form_urlencoded::parse(query.as_bytes())
                .into_owned()
                .collect(),
            headers,
            body: String::from_utf8(body).ok()?,
            received: Instant::now(),
            status: 0,
            target: target.to_owned(),
        })
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_default()
    }

    /// The plural of the kind, and the object's name if there is one. `None` for discovery.
    pub fn subject(&self) -> Option<(&str, Option<&str>)> {
        let version_steps = if self.path.starts_with("/api/") { 3 } else { 4 };
        match self.path.split('/').skip(version_steps).collect::<Vec<_>>()[..] {
            ["namespaces", _, plural, name, ..] | [plural, name] => Some((plural, Some(name))),
            ["namespaces", _, plural] | [plural] => Some((plural, None)),
            _ => None,
        }
    }

    pub fn is_about(&self, plural: &str) -> bool {
        self.subject().is_some_and(|(subject, _)| subject == plural)
    }

    pub fn is_delete(&self) -> bool {
        self.method == "DELETE"
    }

    /// A page of a whole kind, as opposed to the second look's reads by name or label.
    pub fn is_listing(&self) -> bool {
        self.method == "GET"
            && matches!(self.subject(), Some((_, None)))
            && !self.query.contains_key("labelSelector")
            && !self.is_watch()
    }

    pub fn is_watch(&self) -> bool {
        self.query.contains_key("watch")
    }
}

pub fn listing(plural: &'static str) -> impl Fn(&Request) -> bool + use<> {
    move |request| request.is_listing() && request.is_about(plural)
}

pub fn watching(plural: &'static str) -> impl Fn(&Request) -> bool + use<> {
    move |request| request.is_watch() && request.is_about(plural)
}

pub fn reading(object: &Value) -> impl Fn(&Request) -> bool + use<> {
    let path = object_path(object);
    move |request| request.method == "GET" && request.path == path
}

pub fn deleting(object: &Value) -> impl Fn(&Request) -> bool + use<> {
    let path = object_path(object);
    move |request| request.is_delete() && request.path == path
}

#[derive(Clone)]
pub struct Response {
    pub status: u16,
    /// With names in lower case.
    pub headers: BTreeMap<String, String>,
    pub body: Vec<u8>,
}

impl Response {
    /// As a load balancer or the server's flow control would answer.
    pub fn plain(status: u16, text: &str) -> Self {
        Self {
            status,
            headers: BTreeMap::new(),
            body: text.into(),
        }
        .header("content-type", "text/plain")
        .header("date", &http_date(Timestamp::now()))
    }

    /// As the API server would answer: a Status object.
    pub fn failure(status: u16, reason: &str) -> Self {
        let body = json!({
            "apiVersion": "v1", "kind": "Status", "status": "Failure",
            "code": status, "reason": reason, "message": format!("injected {reason}"),
        });
        Self::plain(status, &body.to_string()).header("content-type", "application/json")
    }

    pub fn header(mut self, name: &str, value: &str) -> Self {
        self.headers.insert(name.to_owned(), value.to_owned());
        self
    }

    /// Announces the whole body, but sends only `length` bytes of it.
    pub(super) fn write(&self, client: &mut impl Write, length: usize) -> io::Result<()> {
        let mut message = format!(
            "HTTP/1.1 {} \r\ncontent-length: {}\r\n",
            self.status,
            self.body.len()
        )
        .into_bytes();
        for (name, value) in self.headers.iter().filter(|(name, _)| !is_framing(name)) {
            write!(message, "{name}: {value}\r\n")?;
        }
        message.extend(b"\r\n");
        message.extend(&self.body[..length]);
        client.write_all(&message)
    }
}

/// Whether a header describes one connection, so that a proxy must not pass it on.
pub(super) fn is_framing(name: &str) -> bool {
    ["connection", "content-length", "host", "transfer-encoding"].contains(&name)
}

pub(super) fn http_date(time: Timestamp) -> String {
    DateTimePrinter::new()
        .timestamp_to_rfc9110_string(&time)
        .unwrap()
}
