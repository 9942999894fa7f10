//! A stand-in for a service beside the cluster, which gives a fixed reply for each path.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};
use std::thread;

use serde_json::Value;

#[derive(Default)]
struct State {
    replies: HashMap<String, (u16, String)>,
    requests: Vec<(String, String)>,
}

pub struct Stub {
    pub url: String,
    state: Arc<Mutex<State>>,
}

impl Stub {
    /// Any path gets 404 until it has a reply.
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let stub = Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            state: Arc::default(),
        };
        let state = stub.state.clone();
        thread::spawn(move || {
            for mut client in listener.incoming().flatten() {
                let (mut reader, mut content) = (BufReader::new(&client), String::new());
                let lines = (&mut reader).lines().map_while(Result::ok);
                let head =
                    String::from_iter(lines.take_while(|it| !it.is_empty()).map(|it| it + "\n"));
                let length = |line: &str| {
                    line.to_lowercase()
                        .strip_prefix("content-length: ")?
                        .parse()
                        .ok()
                };
                _ = reader
                    .take(head.lines().find_map(length).unwrap_or(0))
                    .read_to_string(&mut content);
                let mut state = state.lock().unwrap();
                state.requests.push((head.clone(), content));
                let reply = state
                    .replies
                    .get(head.split(' ').nth(1).unwrap_or_default());
                let (status, body) = reply.cloned().unwrap_or((404, String::new()));
                let length = body.len();
                _ = write!(
                    client,
                    "HTTP/1.1 {status} -\r\nconnection: close\r\ncontent-length: {length}\r\n\r\n{body}"
                );
            }
        });
        stub
    }

    /// A stand-in for YuniKorn's REST API, with these queues and active applications.
    pub fn yunikorn(queues: &Value, applications: &Value) -> Self {
        let stub = Self::start();
        stub.reply("/ws/v1/partition/default/queues", 200, &queues.to_string());
        stub.reply(
            "/ws/v1/partition/default/applications/active",
            200,
            &applications.to_string(),
        );
        stub
    }

    pub fn reply(&self, path: &str, status: u16, body: &str) {
        let replies = &mut self.state.lock().unwrap().replies;
        replies.insert(path.into(), (status, body.into()));
    }

    pub fn times_asked(&self) -> usize {
        self.requests().len()
    }

    /// The head and the body of each request so far.
    pub fn requests(&self) -> Vec<(String, String)> {
        self.state.lock().unwrap().requests.clone()
    }
}
