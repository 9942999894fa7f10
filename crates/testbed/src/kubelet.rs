//! A stand-in for a kubelet, which serves logs to the real API server.

use std::collections::HashMap;
use std::io::{self, BufReader, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use rustls::crypto::CryptoProvider;
use rustls::pki_types::PrivateKeyDer;
use rustls::{ServerConfig, ServerConnection, StreamOwned};
use serde_json::{Value, json};

use super::{Api, Object, Request};

#[derive(Clone)]
pub enum LogAnswer {
    /// The log is sent in full, whatever limit the request asks for, so that a test sees the sweeper's own limit.
    Text(Vec<u8>),
    Status(u16),
    Hang,
}

impl LogAnswer {
    pub fn text(text: &str) -> Self {
        Self::Text(text.into())
    }
}

/// By `NAMESPACE/POD/CONTAINER`.
type Answers = Arc<Mutex<HashMap<String, LogAnswer>>>;

pub struct Kubelet {
    /// The name of its Node.
    pub node: String,
    address: SocketAddr,
    answers: Answers,
}

impl Kubelet {
    pub fn start(api: &Api) -> Self {
        Self::of_node(api, &format!("node-{}", uuid::Uuid::new_v4()))
    }

    pub fn of_node(api: &Api, node: &str) -> Self {
        let key = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
        let secret = PrivateKeyDer::Pkcs8(key.signing_key.serialize_der().into());
        let provider = CryptoProvider::get_default().expect("the API client has chosen one");
        let tls = ServerConfig::builder_with_provider(provider.clone());
        let tls = tls
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth();
        let tls = tls.with_single_cert(vec![key.cert.der().clone()], secret);
        let (tls, listener) = (
            Arc::new(tls.unwrap()),
            TcpListener::bind("127.0.0.1:0").unwrap(),
        );
        let kubelet = Self {
            node: node.to_owned(),
            address: listener.local_addr().unwrap(),
            answers: Answers::default(),
        };
        let answers = Arc::downgrade(&kubelet.answers);
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let (Some(answers), tls) = (answers.upgrade(), tls.clone()) else {
                    return;
                };
                thread::spawn(move || serve(client, tls, answers));
            }
        });
        let status = json!({
            "addresses": [{"type": "InternalIP", "address": "127.0.0.1"}],
            "daemonEndpoints": {"kubeletEndpoint": {"Port": kubelet.address.port()}},
        });
        let node = json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": kubelet.node}, "status": status});
        api.post("/api/v1/nodes", &node);
        kubelet
    }

    /// For the pod's first container. A container without an answer gets 404.
    pub fn answer(&self, pod: &Value, answer: LogAnswer) {
        self.answer_for(pod, pod.text("/spec/containers/0/name"), answer);
    }

    pub fn answer_for(&self, pod: &Value, container: &str, answer: LogAnswer) {
        let key = format!("{}/{}/{container}", pod.namespace(), pod.name());
        self.answers.lock().unwrap().insert(key, answer);
    }

    /// Deletes the Node, as an autoscaler does.
    pub fn remove_node(&self, api: &Api) {
        let path = format!("/api/v1/nodes/{}", self.node);
        api.send("DELETE", &path, "application/json", "");
    }
}

impl Drop for Kubelet {
    fn drop(&mut self) {
        self.answers = Answers::default();
        // Wakes the thread that accepts.
        TcpStream::connect(self.address).ok();
    }
}

fn serve(client: TcpStream, tls: Arc<ServerConfig>, answers: Answers) -> io::Result<()> {
    let connection = ServerConnection::new(tls).map_err(io::Error::other)?;
    let mut client = BufReader::new(StreamOwned::new(connection, client));
    let Some(request) = Request::read(&mut client) else {
        return Ok(());
    };
    let key = request.path.trim_start_matches("/containerLogs/");
    let answer = answers.lock().unwrap().get(key).cloned();
    drop(answers);
    let (status, body) = match answer.unwrap_or(LogAnswer::Status(404)) {
        LogAnswer::Text(text) => (200, text),
        LogAnswer::Status(status) => (status, b"the container is not available".to_vec()),
        LogAnswer::Hang => return io::copy(&mut client, &mut io::sink()).map(drop),
    };
    let (client, length) = (client.get_mut(), body.len());
    write!(
        client,
        "HTTP/1.1 {status} Log\r\ncontent-type: text/plain\r\ncontent-length: {length}\r\nconnection: close\r\n\r\n"
    )?;
    client.write_all(&body)?;
    client.conn.send_close_notify();
    client.flush()
}
