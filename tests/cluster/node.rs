//! The one-node cluster in whose namespaces this process runs.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, RwLock, RwLockReadGuard};
use std::time::Duration;

use serde_json::{Value, json};
use sweeper_testbed::{Api, Object, Run, tied_command, wait_at_this_pace};

static STATE: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = std::env::var_os("SPARK_SWEEPER_NODE");
    folder.expect("run scripts/check-cluster").into()
});

/// A cluster administrator.
pub static API: LazyLock<Api> = LazyLock::new(|| {
    let url = "https://10.244.0.1:6443".to_owned();
    Api::new(url, state_file("token"), &state_file("ca.crt"))
});

static KUBELET: RwLock<()> = RwLock::new(());

fn state_file(name: &str) -> String {
    let text = fs::read_to_string(STATE.join(name));
    text.unwrap().trim().to_owned()
}

/// Several JVMs may be starting on two cores, and each poll takes from them.
#[track_caller]
pub fn wait_for<T>(what: &str, probe: impl FnMut() -> Option<T>) -> T {
    let (pause, patience) = (Duration::from_millis(500), Duration::from_mins(4));
    wait_at_this_pace(what, pause, patience, probe)
}

#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    wait_for(what, || holds().then_some(()));
}

#[track_caller]
pub fn shell_in(folder: &Path, script: &str) -> Run {
    let mut bash = tied_command("bash");
    Run::of(bash.current_dir(folder).args(["-euc", script])).exits(0)
}

#[track_caller]
pub fn shell(script: &str) -> Run {
    shell_in(&STATE, script)
}

/// Spark puts its own container after those of a pod template.
pub fn main_container(pod: &Value) -> &str {
    let containers = pod["spec"]["containers"].as_array().unwrap();
    containers.last().unwrap().text("/name")
}

/// Runs a command in the pod's main container.
pub fn exec(pod: &Value, command: &[&str]) -> Run {
    let container = main_container(pod);
    let place = ["exec", "-n", pod.namespace(), pod.name(), "-c", container];
    Run::of(tied_command("kubectl").args(place).arg("--").args(command))
}

/// Sends a signal to each process of the pod's main container, past Kubernetes.
pub fn signal(pod: &Value, signal: &str) {
    let statuses = pod["status"]["containerStatuses"].as_array().unwrap();
    let name = main_container(pod);
    let status = statuses.iter().find(|it| it["name"] == name).unwrap();
    let id = status.text("/containerID").replace("containerd://", "");
    shell(&format!("ctr task kill --all --signal {signal} {id}"));
}

/// Has the kubelet keep running for as long as the result is held.
pub fn rely_on_the_kubelet() -> RwLockReadGuard<'static, ()> {
    KUBELET.read().unwrap_or_else(|it| it.into_inner())
}

/// Waits until no other test relies on it, and freezes it for a while.
pub fn without_the_kubelet(meanwhile: impl FnOnce()) {
    struct Thaw;
    impl Drop for Thaw {
        fn drop(&mut self) {
            shell("kill -CONT $(<kubelet.pid)");
        }
    }
    let _alone = KUBELET.write().unwrap_or_else(|it| it.into_inner());
    shell("kill -STOP $(<kubelet.pid)");
    let _thaw = Thaw;
    meanwhile();
}

/// The node has no provisioner. Unlike a hostPath, a local volume takes the pod's `fsGroup`.
pub fn add_a_volume_for(namespace: &str, claim: &str) {
    let folder = STATE.join(format!("volume-{namespace}"));
    fs::create_dir(&folder).unwrap();
    let any_node = json!({"key": "kubernetes.io/hostname", "operator": "Exists"});
    API.create(&json!({
        "apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": namespace},
        "spec": {
            "capacity": {"storage": "10Gi"},
            "accessModes": ["ReadWriteOnce"],
            "local": {"path": folder},
            "claimRef": {"namespace": namespace, "name": claim},
            "nodeAffinity": {"required": {"nodeSelectorTerms": [{"matchExpressions": [any_node]}]}},
        },
    }));
}
