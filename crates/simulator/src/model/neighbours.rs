//! What shares a namespace with Spark, and in part looks like it. None of it may be deleted, or called a suspect.

use serde_json::json;

use super::kind::Kind;
use super::object::{Object, Purpose};
use super::store::Store;

pub fn store_with_neighbours(namespace: &'static str, now: i64) -> Store {
    let mut store = Store::new(namespace, now);
    for neighbour in neighbours(namespace) {
        store.create(neighbour);
    }
    store
}

/// The sweeper takes some kinds as unread if a dump has no object of them, so there is a neighbour of each such kind.
fn neighbours(namespace: &str) -> [Object; 10] {
    let stranger = |kind, name: &str| Object::new(kind, name, Purpose::Stranger);
    [
        stranger(Kind::Namespace, namespace),
        stranger(Kind::ConfigMap, "kube-root-ca.crt"),
        stranger(Kind::ConfigMap, "tuning")
            .label("spark-app-selector", "defaults")
            .annotation("meta.helm.sh/release-name", "spark"),
        stranger(Kind::Pvc, "datasets"),
        Object::running_pod("shuffle", Purpose::Stranger)
            .label("spark-app-selector", "shuffle")
            .label("spark-role", "shuffle-service"),
        Object::running_pod("history", Purpose::Stranger)
            .label("spark-role", "driver")
            .status(json!({"phase": "Failed"})),
        stranger(Kind::Service, "jupyter-driver-svc")
            .spec(json!({"selector": {"spark-app-selector": "jupyter", "spark-role": "driver"}})),
        stranger(Kind::VolcanoGroup, "spark-team-podgroup").spec(json!({"queue": "team"})),
        stranger(Kind::KubeflowApp, "on-hold")
            .status(json!({"applicationState": {"state": "SUSPENDED"}})),
        stranger(Kind::ApacheApp, "retained").status(
            json!({"currentState": {"currentStateSummary": "TerminatedWithoutReleaseResources"}}),
        ),
    ]
}
