//! A small blocking Kubernetes client, which shares no code with the one under test.

use std::time::Duration;

use serde_json::{Value, json};
use ureq::Agent;
use ureq::tls::{Certificate, RootCerts, TlsConfig};

use super::Object;

/// Each kind that the sweeper can read, as (API version, kind).
const LISTED_KINDS: [(&str, &str); 12] = [
    ("v1", "Pod"),
    ("v1", "Service"),
    ("v1", "ConfigMap"),
    ("v1", "Secret"),
    ("v1", "PersistentVolumeClaim"),
    ("networking.k8s.io/v1", "NetworkPolicy"),
    ("networking.k8s.io/v1", "Ingress"),
    ("scheduling.volcano.sh/v1beta1", "PodGroup"),
    ("scheduling.x-k8s.io/v1alpha1", "PodGroup"),
    ("kueue.x-k8s.io/v1beta2", "Workload"),
    ("sparkoperator.k8s.io/v1beta2", "SparkApplication"),
    ("spark.apache.org/v1", "SparkApplication"),
];

/// An HTTP client that ignores the user's proxy settings, and trusts only `certificate` (PEM).
pub(super) fn http_agent(certificate: Option<&str>) -> Agent {
    let roots = certificate.map(|pem| Certificate::from_pem(pem.as_bytes()).unwrap());
    // Ring, as in the binary: with a second provider in the build, rustls would refuse to choose.
    #[expect(
        deprecated,
        reason = "it lacks post-quantum ciphers, which loopback does not need"
    )]
    rustls::crypto::ring::default_provider()
        .install_default()
        .ok();
    Agent::config_builder()
        .http_status_as_error(false)
        .proxy(None)
        .max_idle_connections(32)
        .max_idle_connections_per_host(32)
        .timeout_global(Some(Duration::from_secs(120)))
        .tls_config(
            TlsConfig::builder()
                .root_certs(RootCerts::new_with_certs(roots.as_slice()))
                .build(),
        )
        .build()
        .new_agent()
}

pub(super) fn plural_of(kind: &str) -> String {
    let kind = kind.to_lowercase();
    match kind.strip_suffix("cy") {
        Some(stem) => format!("{stem}cies"),
        None if kind.ends_with("ss") => kind + "es",
        None => kind + "s",
    }
}

/// An empty `namespace` means the whole cluster.
pub fn collection_path(api_version: &str, kind: &str, namespace: &str) -> String {
    let root = if api_version == "v1" { "api" } else { "apis" };
    let plural = plural_of(kind);
    match namespace {
        "" => format!("/{root}/{api_version}/{plural}"),
        _ => format!("/{root}/{api_version}/namespaces/{namespace}/{plural}"),
    }
}

fn collection_of(object: &Value) -> String {
    collection_path(object.api_version(), object.kind(), object.namespace())
}

pub fn object_path(object: &Value) -> String {
    format!("{}/{}", collection_of(object), object.name())
}

/// Calls as one user. All but the `try_` methods panic if the server refuses.
#[derive(Clone)]
pub struct Api {
    pub url: String,
    pub token: String,
    pub agent: Agent,
}

impl Api {
    /// `certificate` is the one to trust, in PEM.
    pub fn new(url: String, token: String, certificate: &str) -> Self {
        let agent = http_agent(Some(certificate));
        Self { url, token, agent }
    }

    pub fn with_token(&self, token: &str) -> Self {
        Self {
            token: token.to_owned(),
            ..self.clone()
        }
    }

    /// The status and body of the reply. If no reply comes, the status is 0 and the body is the error.
    pub fn try_send(
        &self,
        method: &str,
        path: &str,
        content_type: &str,
        body: &str,
    ) -> (u16, Value) {
        let request = http::Request::builder()
            .method(method)
            .uri(format!("{}{path}", self.url))
            .header("authorization", format!("Bearer {}", self.token))
            .header("content-type", content_type)
            .body(body)
            .unwrap();
        let reply = self.agent.run(request).and_then(|mut response| {
            let text = response.body_mut().with_config().read_to_string()?;
            Ok((response.status().as_u16(), text))
        });
        let (status, text) = reply.unwrap_or_else(|error| (0, error.to_string()));
        (
            status,
            serde_json::from_str(&text).unwrap_or(Value::String(text)),
        )
    }

    pub fn try_get(&self, path: &str) -> (u16, Value) {
        self.try_send("GET", path, "application/json", "")
    }

    #[track_caller]
    pub fn send(&self, method: &str, path: &str, content_type: &str, body: &str) -> Value {
        let (status, reply) = self.try_send(method, path, content_type, body);
        assert!(
            (200..300).contains(&status),
            "{method} {path}: {status} {reply}"
        );
        reply
    }

    /// `None` if the server says that there is no such thing.
    #[track_caller]
    pub fn get(&self, path: &str) -> Option<Value> {
        match self.try_get(path) {
            (200, found) => Some(found),
            (404, _) => None,
            (status, reply) => panic!("GET {path}: {status} {reply}"),
        }
    }

    #[track_caller]
    pub fn post(&self, path: &str, body: &Value) -> Value {
        self.send("POST", path, "application/json", &body.to_string())
    }

    /// The object as it is now.
    #[track_caller]
    pub fn fetch(&self, object: &Value) -> Option<Value> {
        self.get(&object_path(object))
    }

    /// The server sets the UID and the creation time. `ControlPlane::restore` keeps them.
    #[track_caller]
    pub fn create(&self, object: &Value) -> Value {
        self.post(&collection_of(object), object)
    }

    /// Server-side apply of YAML or JSON.
    #[track_caller]
    pub fn apply(&self, path: &str, manifest: &str) -> Value {
        let path = format!("{path}?fieldManager=test-bed&force=true");
        self.send("PATCH", &path, "application/apply-patch+yaml", manifest)
    }

    #[track_caller]
    pub fn patch(&self, object: &Value, patch: &Value) -> Value {
        self.send(
            "PATCH",
            &object_path(object),
            "application/merge-patch+json",
            &patch.to_string(),
        )
    }

    /// `None` removes the annotation.
    #[track_caller]
    pub fn annotate(&self, object: &Value, key: &str, value: Option<&str>) {
        self.patch(object, &json!({"metadata": {"annotations": {key: value}}}));
    }

    /// Deletes with no grace period, since no kubelet would ever end a pod.
    #[track_caller]
    pub fn delete(&self, object: &Value) {
        self.send(
            "DELETE",
            &object_path(object),
            "application/json",
            r#"{"gracePeriodSeconds": 0}"#,
        );
    }

    /// Empty if the kind is not served. An empty `namespace` means all.
    #[track_caller]
    pub fn list(&self, api_version: &str, kind: &str, namespace: &str) -> Vec<Value> {
        let mut list = self
            .get(&collection_path(api_version, kind, namespace))
            .unwrap_or_default();
        let items: Option<Vec<Value>> = serde_json::from_value(list["items"].take()).unwrap();
        let typed = |item: Value| item.set("/apiVersion", api_version).set("/kind", kind);
        items.into_iter().flatten().map(typed).collect()
    }

    /// Every object of the kinds in `LISTED_KINDS`.
    pub fn objects(&self, namespace: &str) -> Vec<Value> {
        LISTED_KINDS
            .iter()
            .flat_map(|(version, kind)| self.list(version, kind, namespace))
            .collect()
    }

    #[track_caller]
    pub fn ensure_namespace(&self, name: &str) {
        let namespace =
            json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}});
        let (status, reply) = self.try_send(
            "POST",
            "/api/v1/namespaces",
            "application/json",
            &namespace.to_string(),
        );
        assert!(
            matches!(status, 201 | 409),
            "create namespace {name}: {status} {reply}"
        );
    }

    /// Removes the pods that are terminating, as a kubelet would once they have stopped.
    pub fn end_terminating_pods(&self, namespace: &str) {
        for pod in self
            .list("v1", "Pod", namespace)
            .iter()
            .filter(|pod| pod.is_terminating())
        {
            // The pod may go by itself meanwhile.
            self.try_send(
                "DELETE",
                &object_path(pod),
                "application/json",
                r#"{"gracePeriodSeconds": 0}"#,
            );
        }
    }
}
