//! etcd, and a way to write objects into it without going through the API server.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;
use ureq::Agent;

use super::api::{http_agent, plural_of};
use super::crds::is_custom_group;
use super::{Object, Process, free_port, tied_command, wait_for};

/// etcd takes at most 128 operations and 1.5 MiB in a transaction.
const MOST_PUTS: usize = 128;
const MOST_BYTES: usize = 768 * 1024;

pub(super) struct Etcd {
    pub url: String,
    agent: Agent,
    _process: Process,
}

impl Etcd {
    /// The error is etcd's log.
    pub fn start(tools: &Path, dir: &Path) -> Result<Self, String> {
        let url = format!("http://127.0.0.1:{}", free_port());
        let mut command = tied_command(tools.join("etcd"));
        command
            .env_clear()
            // etcd 3.4 wants this to run on Arm.
            .envs(cfg!(target_arch = "aarch64").then_some(("ETCD_UNSUPPORTED_ARCH", "arm64")))
            .current_dir(dir)
            .args([
                "--listen-client-urls",
                &url,
                "--advertise-client-urls",
                &url,
            ])
            .args([
                "--listen-peer-urls=http://127.0.0.1:0",
                "--data-dir=etcd",
                "--unsafe-no-fsync",
            ])
            .args([
                "--quota-backend-bytes=8000000000",
                "--heartbeat-interval=20",
                "--election-timeout=200",
            ]);
        let mut process = Process::start(&mut command, &dir.join("etcd.log"));
        let agent = http_agent(None);
        wait_for("etcd", || match process.exit_status() {
            Some(_) => Some(Err(process.log())),
            None => agent
                .get(format!("{url}/health"))
                .call()
                .is_ok_and(|reply| reply.status() == 200)
                .then_some(Ok(())),
        })?;
        Ok(Self {
            url,
            agent,
            _process: process,
        })
    }

    pub fn put(&self, objects: impl Iterator<Item = Value>) {
        let (mut puts, mut bytes) = (Vec::new(), 0);
        for mut object in objects {
            // The API server derives this from etcd's revision.
            object["metadata"]
                .as_object_mut()
                .unwrap()
                .remove("resourceVersion");
            let key = BASE64_STANDARD.encode(key_of(&object));
            let value = BASE64_STANDARD.encode(object.to_string());
            bytes += value.len();
            puts.push(format!(
                r#"{{"requestPut":{{"key":"{key}","value":"{value}"}}}}"#
            ));
            if puts.len() == MOST_PUTS || bytes > MOST_BYTES {
                self.commit(&std::mem::take(&mut puts));
                bytes = 0;
            }
        }
        self.commit(&puts);
    }

    fn commit(&self, puts: &[String]) {
        let transaction = format!(r#"{{"success":[{}]}}"#, puts.join(","));
        let mut reply = self
            .agent
            .post(format!("{}/v3/kv/txn", self.url))
            .send(transaction)
            .unwrap();
        let text = reply.body_mut().read_to_string().unwrap();
        assert_eq!(reply.status(), 200, "etcd refused a write: {text}");
    }
}

fn key_of(object: &Value) -> String {
    let plural = plural_of(object.kind());
    let prefix = match (object.group(), object.kind()) {
        ("", "Service") => "services/specs".to_owned(),
        ("", "Node") => "minions".to_owned(),
        ("networking.k8s.io", "Ingress") => "ingress".to_owned(),
        (group, _) if is_custom_group(group) => format!("{group}/{plural}"),
        _ => plural,
    };
    match object.namespace() {
        "" => format!("/registry/{prefix}/{}", object.name()),
        namespace => format!("/registry/{prefix}/{namespace}/{}", object.name()),
    }
}
