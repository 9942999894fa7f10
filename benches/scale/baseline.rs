//! What the sweeper is compared with: paging, kubectl, and bare DELETEs.

use std::io::Read;
use std::path::Path;
use std::process::Command;
use std::sync::Mutex;
use std::time::Instant;

use crate::meter::{Usage, measure, median};
use crate::support::{Api, App, ControlPlane, collection_path, fetch_tools};

const KINDS: [(&str, &str); 5] = [
    ("v1", "Pod"),
    ("v1", "Service"),
    ("v1", "ConfigMap"),
    ("scheduling.volcano.sh/v1beta1", "PodGroup"),
    ("kueue.x-k8s.io/v1beta2", "Workload"),
];
const LAUNCHERS: (&str, &str) = ("sparkoperator.k8s.io/v1beta2", "SparkApplication");
const KINDS_FOR_KUBECTL: &str =
    "pods,services,configmaps,podgroups.scheduling.volcano.sh,workloads.kueue.x-k8s.io";
/// As many as the sweeper has in flight.
const DELETES_AT_ONCE: usize = 8;

/// The seconds that it takes to page through the five kinds, and perhaps the launchers, and throw the bytes away.
pub fn floor(api: &Api, with_launchers: bool) -> f64 {
    let (started, mut page) = (Instant::now(), Vec::new());
    for (api_version, kind) in KINDS.into_iter().chain(with_launchers.then_some(LAUNCHERS)) {
        let path = collection_path(api_version, kind, "");
        let mut token = String::new();
        loop {
            download(
                api,
                &format!("{path}?limit=500&continue={token}"),
                &mut page,
            );
            token = continue_token(&page);
            if token.is_empty() {
                break;
            }
        }
    }
    started.elapsed().as_secs_f64()
}

/// The seconds that the costliest read of a second look takes. The server goes through all pods of the namespace for it.
pub fn pods_of_an_app(api: &Api, app: &App) -> f64 {
    let pods = collection_path("v1", "Pod", &app.namespace);
    let path = format!(
        "{pods}?limit=500&labelSelector=spark-app-selector%3D{}",
        app.id
    );
    let seconds = |_| {
        let started = Instant::now();
        download(api, &path, &mut Vec::new());
        started.elapsed().as_secs_f64()
    };
    median((0..11).map(seconds).collect())
}

fn download(api: &Api, path: &str, body: &mut Vec<u8>) {
    let request = api.agent.get(format!("{}{path}", api.url));
    let token = format!("Bearer {}", api.token);
    let mut reply = request.header("authorization", token).call().unwrap();
    assert_eq!(reply.status(), 200, "GET {path}");
    body.clear();
    reply.body_mut().as_reader().read_to_end(body).unwrap();
}

/// Found without parsing, which would raise the floor. It is safe in a URL as it is.
fn continue_token(page: &[u8]) -> String {
    const KEY: &[u8] = br#""continue":""#;
    let rest = memchr::memmem::find(page, KEY).map_or(&[][..], |at| &page[at + KEY.len()..]);
    let token = rest.iter().take_while(|byte| **byte != b'"');
    token.map(|byte| char::from(*byte)).collect()
}

/// `kubectl get -A -o json` on the five kinds.
pub fn kubectl(plane: &ControlPlane, dump: &Path) -> Usage {
    eprintln!("Running kubectl");
    let mut command = Command::new(fetch_tools(&["kubectl"]).join("kubectl"));
    command
        .env("HOME", plane.dir())
        .env("KUBECONFIG", plane.admin_kubeconfig())
        // The sweeper asks for no compression on loopback either.
        .args([
            "get",
            KINDS_FOR_KUBECTL,
            "-A",
            "-o",
            "json",
            "--disable-compression",
        ]);
    measure(&command, dump, |_| {})
}

/// Deletes a second, with no listing, no preconditions and no Events.
pub fn bare_delete_rate(api: &Api, paths: &[String]) -> f64 {
    let (started, queue) = (Instant::now(), Mutex::new(paths.iter()));
    let next = || queue.lock().unwrap().next();
    std::thread::scope(|threads| {
        for _ in 0..DELETES_AT_ONCE {
            threads.spawn(|| {
                while let Some(path) = next() {
                    api.send("DELETE", path, "application/json", "");
                }
            });
        }
    });
    paths.len() as f64 / started.elapsed().as_secs_f64()
}

/// The requests that the API server has answered by its own count, Events aside.
pub fn requests_served(api: &Api) -> f64 {
    let mut metrics = Vec::new();
    download(api, "/metrics", &mut metrics);
    String::from_utf8_lossy(&metrics)
        .lines()
        .filter(|line| line.starts_with("apiserver_request_total{"))
        .filter(|line| !line.contains(r#"resource="events""#))
        .map(|line| line.rsplit(' ').next().unwrap().parse::<f64>().unwrap())
        .sum()
}
