//! What most live tests start with: a namespace, a proxy, and the binary pointed at both.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::{Value, json};

use super::{
    Api, App, ControlPlane, Daemon, Object, Proxy, Run, Sweeper, new_object, write_kubeconfig,
};

pub struct Sandbox<'a> {
    pub plane: &'a ControlPlane,
    /// An administrator's client, which does not go through the proxy.
    pub api: &'a Api,
    pub namespace: String,
    pub proxy: Proxy,
    /// Goes through the proxy, as an administrator until [`Sandbox::log_in`].
    pub sweeper: Sweeper,
    kubeconfig: PathBuf,
}

impl Sandbox<'static> {
    /// In the shared control plane.
    #[expect(
        clippy::new_without_default,
        reason = "it makes a namespace on a server"
    )]
    pub fn new() -> Self {
        Sandbox::within(ControlPlane::shared())
    }
}

impl<'a> Sandbox<'a> {
    /// The name of the context and of the cluster.
    pub const CONTEXT: &'static str = "sandbox";

    pub fn within(plane: &'a ControlPlane) -> Self {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let namespace = format!("test-{}", COUNT.fetch_add(1, Ordering::Relaxed));
        plane.api.ensure_namespace(&namespace);
        Self::in_namespace(plane, namespace)
    }

    /// The same namespace through another proxy, as a second replica would see it.
    pub fn twin(&self) -> Self {
        Self::in_namespace(self.plane, self.namespace.clone())
    }

    fn in_namespace(plane: &'a ControlPlane, namespace: String) -> Self {
        let kubeconfig = plane.dir().join(uuid::Uuid::new_v4().to_string());
        let (proxy, sweeper) = (Proxy::start(&plane.api), Sweeper::new(&kubeconfig));
        let sandbox = Self {
            plane,
            api: &plane.api,
            namespace,
            proxy,
            sweeper,
            kubeconfig,
        };
        sandbox.log_in(&plane.api.token);
        sandbox
    }

    pub fn log_in(&self, token: &str) {
        self.log_in_as(&json!({"token": token}));
    }

    /// `user` is the kubeconfig's entry of that name.
    pub fn log_in_as(&self, user: &Value) {
        write_kubeconfig(
            &self.kubeconfig,
            Self::CONTEXT,
            &json!({"server": self.proxy.url()}),
            user,
        );
    }

    /// As `kubectl config set-context --current --namespace` does. It lasts until the next log-in.
    pub fn set_context_namespace(&self, namespace: &str) {
        let config: Value =
            serde_json::from_slice(&std::fs::read(&self.kubeconfig).unwrap()).unwrap();
        let config = config.set("/contexts/0/context/namespace", namespace);
        std::fs::write(&self.kubeconfig, config.to_string()).unwrap();
    }

    pub fn app(&self, name: &str) -> App {
        App::new(&self.namespace, name)
    }

    /// Restores an app that is long dead, with four objects that are all due.
    pub fn leak(&self, name: &str) -> App {
        let app = App::long_dead(&self.namespace, name);
        self.plane.restore(app.objects());
        app
    }

    pub fn namespace_object(&self) -> Value {
        new_object("v1", "Namespace", "", &self.namespace)
    }

    /// Runs the binary with these arguments, for this namespace.
    pub fn run(&self, args: &[&str]) -> Run {
        self.sweeper.run(&[args, &["-n", &self.namespace]].concat())
    }

    /// With a JSON report.
    pub fn audit(&self, args: &[&str]) -> Run {
        self.run(&[&["audit", "-o", "json"], args].concat())
    }

    /// With a JSON report, and without asking for confirmation.
    pub fn sweep(&self, args: &[&str]) -> Run {
        self.run(&[&["sweep", "--yes", "-o", "json"], args].concat())
    }

    /// A daemon for this namespace. It sweeps each second unless `args` has a schedule.
    pub fn daemon(&self, args: &[&str]) -> Daemon {
        let schedule: &[&str] = if args.contains(&"--schedule") {
            &[]
        } else {
            &["--schedule", "1s"]
        };
        self.sweeper
            .daemon(&[args, schedule, &["-n", &self.namespace]].concat())
    }

    /// The names of the objects that are left in the namespace.
    pub fn names(&self) -> BTreeSet<String> {
        self.api
            .objects(&self.namespace)
            .iter()
            .map(|object| object.name().to_owned())
            .collect()
    }

    /// Asserts that a DELETE was sent for each of these, and for nothing else.
    #[track_caller]
    pub fn assert_deletes_sent(&self, objects: &[Value]) {
        let expected: BTreeSet<String> = objects
            .iter()
            .map(|object| object.name().to_owned())
            .collect();
        assert_eq!(
            BTreeSet::from_iter(self.proxy.deletes()),
            expected,
            "the deletes that were sent"
        );
    }
}
