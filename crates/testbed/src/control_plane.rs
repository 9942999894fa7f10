//! etcd, kube-apiserver and, on request, the garbage collector, on loopback.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex};

use serde_json::Value;
use tempfile::TempDir;

use super::etcd::Etcd;
use super::{
    Api, Object, Process, Run, fetch_tools, free_port, new_object, scratch_dir, tied_command,
    wait_for, wait_until,
};

/// A host name in the server's certificate. It does not resolve unless a test arranges that.
pub const API_SERVER_NAME: &str = "api.cluster.test";

static TOOLS: LazyLock<PathBuf> = LazyLock::new(|| fetch_tools(&["control-plane"]));

/// 34 for Kubernetes 1.34. The tests also run on old ones.
pub static KUBERNETES_MINOR: LazyLock<u32> = LazyLock::new(|| {
    let run = Run::of(tied_command(TOOLS.join("kube-apiserver")).arg("--version"));
    run.stdout.split('.').nth(1).unwrap().parse().unwrap()
});

/// Such as `etcd 3.5.16 and Kubernetes v1.34.3`.
pub fn server_versions() -> String {
    let [etcd, kubernetes] = ["etcd", "kube-apiserver"].map(|program| {
        let run = Run::of(tied_command(TOOLS.join(program)).arg("--version"));
        let first_line = run.stdout.lines().next().unwrap();
        first_line.rsplit(' ').next().unwrap().to_owned()
    });
    format!("etcd {etcd} and Kubernetes {kubernetes}")
}

/// Before 1.24 the servers open a port without authentication unless told not to. Later ones refuse the flag.
fn has_insecure_ports() -> bool {
    *KUBERNETES_MINOR < 24
}

/// It has no kubelet and no scheduler. Dropping it stops it.
pub struct ControlPlane {
    /// A cluster administrator.
    pub api: Api,
    /// The server's self-signed certificate, in PEM.
    pub certificate: String,
    port: u16,
    garbage_collector: Mutex<Option<Process>>,
    api_server: Mutex<Option<Process>>,
    etcd: Etcd,
    dir: TempDir,
}

impl ControlPlane {
    /// One for all tests of a binary, with the CRDs and without a garbage collector. Keep to a
    /// namespace of your own in it, and leave the namespace `spark-sweeper` alone.
    pub fn shared() -> &'static Self {
        static SHARED: LazyLock<ControlPlane> = LazyLock::new(ControlPlane::start);
        &SHARED
    }

    /// A control plane of your own, with the CRDs. It costs several seconds.
    pub fn start() -> Self {
        let plane = Self::start_without_crds();
        plane.install_crds();
        plane
    }

    pub fn start_without_crds() -> Self {
        // Another process can take a free port before our server binds it.
        Self::try_start()
            .or_else(|_| Self::try_start())
            .unwrap_or_else(|log| panic!("the control plane did not start:\n{log}"))
    }

    fn try_start() -> Result<Self, String> {
        let dir = scratch_dir();
        let token = uuid::Uuid::new_v4().to_string();
        let certificate = write_keys(dir.path(), &token);
        let etcd = Etcd::start(&TOOLS, dir.path())?;
        let port = free_port();
        let api = Api::new(format!("https://127.0.0.1:{port}"), token, &certificate);
        let plane = Self {
            api,
            certificate,
            port,
            garbage_collector: Mutex::default(),
            api_server: Mutex::default(),
            etcd,
            dir,
        };
        plane.try_start_api_server()?;
        Ok(plane)
    }

    fn try_start_api_server(&self) -> Result<(), String> {
        let mut command = tied_command(TOOLS.join("kube-apiserver"));
        command
            .current_dir(self.dir.path())
            .arg(format!("--etcd-servers={}", self.etcd.url))
            .arg(format!("--secure-port={}", self.port))
            .args([
                "--bind-address=127.0.0.1",
                "--advertise-address=127.0.0.1",
                "--endpoint-reconciler-type=none",
                "--tls-cert-file=server.crt",
                "--tls-private-key-file=server.key",
                "--token-auth-file=tokens.csv",
                "--authorization-mode=RBAC",
                "--service-account-issuer=https://127.0.0.1",
                "--service-account-key-file=accounts.pub",
                "--service-account-signing-key-file=accounts.key",
                "--service-cluster-ip-range=10.96.0.0/16",
                "--disable-admission-plugins=ServiceAccount",
            ])
            .args(has_insecure_ports().then_some("--insecure-port=0"));
        let mut server = Process::start(&mut command, &self.dir.path().join("kube-apiserver.log"));
        wait_for("kube-apiserver", || match server.exit_status() {
            Some(_) => Some(Err(server.log())),
            None => (self.api.try_get("/readyz").0 == 200).then_some(Ok(())),
        })?;
        *self.api_server.lock().unwrap() = Some(server);
        Ok(())
    }

    pub fn stop_api_server(&self) {
        self.api_server.lock().unwrap().take();
    }

    /// Starts the API server again, with the same address and data.
    pub fn start_api_server(&self) {
        self.try_start_api_server()
            .unwrap_or_else(|log| panic!("kube-apiserver did not start:\n{log}"));
    }

    /// Returns once it collects. Install every CRD first: it looks for new ones only twice a minute.
    pub fn start_garbage_collector(&self) {
        let collector = self.start_controllers("garbagecollector,namespace,pvc-protection");
        *self.garbage_collector.lock().unwrap() = Some(collector);
        self.wait_for_garbage_collector();
    }

    /// Starts the controllers of kube-controller-manager that `names` lists, separated by commas. They run until the
    /// result is dropped.
    pub fn start_controllers(&self, names: &str) -> Process {
        let mut command = tied_command(TOOLS.join("kube-controller-manager"));
        command
            .arg("--kubeconfig")
            .arg(self.controllers_kubeconfig())
            .arg(format!("--controllers={names}"))
            .args([
                "--secure-port=0",
                "--leader-elect=false",
                "--kube-api-qps=1000",
                "--kube-api-burst=1000",
            ])
            .args(has_insecure_ports().then_some("--port=0"));
        let log = self.dir.path().join("kube-controller-manager.log");
        Process::start(&mut command, &log)
    }

    /// Creates an orphan and waits until the garbage collector deletes it. By then the collector has reached all
    /// earlier work.
    pub fn wait_for_garbage_collector(&self) {
        let name = format!("orphan-{}", uuid::Uuid::new_v4());
        let orphan = new_object("v1", "ConfigMap", "default", &name)
            .owned_by(&new_object("v1", "Pod", "default", &name));
        self.restore([&orphan]);
        wait_until("the garbage collector", || {
            self.api.fetch(&orphan).is_none()
        });
    }

    /// Writes objects straight to etcd, so that they keep their UIDs, times and status, and replace
    /// any of the same name. Makes their namespaces too. It streams, so it suits bulk loads.
    pub fn restore(&self, objects: impl IntoIterator<Item = impl std::borrow::Borrow<Value>>) {
        let mut namespaces = BTreeSet::new();
        self.etcd.put(objects.into_iter().map(|object| {
            let object = object.borrow();
            if !object.namespace().is_empty() && namespaces.insert(object.namespace().to_owned()) {
                self.api.ensure_namespace(object.namespace());
            }
            object.clone()
        }));
    }

    /// Like `restore`, but the namespaces must exist, and each object gets a revision of its own, as it would from the
    /// API server. If objects shared a revision, a watch that was cut among them would resume after them all, and miss
    /// the rest.
    pub fn restore_under_a_watch(&self, objects: impl IntoIterator<Item = Value>) {
        for object in objects {
            self.etcd.put(std::iter::once(object));
        }
    }

    /// A folder that lasts as long as the control plane.
    pub fn dir(&self) -> &Path {
        self.dir.path()
    }
}

/// Returns the serving certificate.
fn write_keys(dir: &Path, admin_token: &str) -> String {
    let serving = rcgen::generate_simple_self_signed(
        ["127.0.0.1", "localhost", API_SERVER_NAME].map(str::to_owned),
    )
    .unwrap();
    let accounts = rcgen::KeyPair::generate().unwrap();
    for (name, content) in [
        ("server.crt", serving.cert.pem()),
        ("server.key", serving.signing_key.serialize_pem()),
        ("accounts.key", accounts.serialize_pem()),
        ("accounts.pub", accounts.public_key_pem()),
        (
            "tokens.csv",
            format!("{admin_token},admin,admin,system:masters\n"),
        ),
    ] {
        fs::write(dir.join(name), content).unwrap();
    }
    serving.cert.pem()
}
