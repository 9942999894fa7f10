//! An installed sweeper: Helm and kubectl, its service account, and its pod's stand-in.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::support::{
    Api, ControlPlane, Daemon, Object, Run, Sandbox, fetch_tools, new_object, object_path,
    project_path, scratch_dir, tied_command, wait_until,
};

pub const CHART: &str = "deploy/helm/spark-sweeper";
const NAME: &str = "spark-sweeper";

pub static TOOLS: LazyLock<PathBuf> = LazyLock::new(|| fetch_tools(&["helm", "kubectl"]));

/// A release in one namespace.
pub struct Release<'a> {
    pub plane: &'a ControlPlane,
    pub namespace: String,
    name: String,
    /// Runs the binary in the pod's place.
    pub pod: Sandbox<'a>,
}

impl<'a> Release<'a> {
    /// Every command on a cluster goes by its installations, so they have a control plane apart from the other tests.
    /// Pause none there, and give each command its configuration.
    pub fn shared_plane() -> &'static ControlPlane {
        static SHARED: LazyLock<ControlPlane> = LazyLock::new(ControlPlane::start);
        &SHARED
    }

    /// Installs nothing yet.
    pub fn at(plane: &'a ControlPlane, namespace: &str) -> Self {
        Self::named(plane, namespace, NAME)
    }

    pub fn named(plane: &'a ControlPlane, namespace: &str, name: &str) -> Self {
        let namespace = namespace.to_owned();
        Self {
            plane,
            namespace,
            name: name.to_owned(),
            pod: Sandbox::within(plane),
        }
    }

    /// Installs or upgrades to exactly these values.
    #[track_caller]
    pub fn install(&self, values: &Value) {
        self.try_install(CHART, values).exits(0);
    }

    /// With the names, labels and roles of the last release's chart, which are what a command finds it by.
    #[track_caller]
    pub fn install_as_released(&self, values: &Value) {
        let dir = scratch_dir();
        for files in [CHART, "tests/live/deploy/chart-0.2.0"] {
            let mut copy = tied_command("cp");
            Run::of(
                copy.arg("-R")
                    .arg(project_path(files).join("."))
                    .arg(dir.path()),
            )
            .exits(0);
        }
        self.try_install(dir.path().to_str().unwrap(), values)
            .exits(0);
    }

    pub fn try_install(&self, chart: &str, values: &Value) -> Run {
        let file = self.plane.dir().join(format!("{}.json", self.namespace));
        std::fs::write(&file, values.to_string()).unwrap();
        let file = file.display();
        let name = &self.name;
        self.tool(
            "helm",
            &format!("upgrade --install {name} {chart} --create-namespace --values {file}"),
        )
    }

    pub fn uninstall(&self) {
        self.helm(&format!("uninstall {}", self.name));
        let lease = self.lease();
        self.plane
            .api
            .fetch(&lease)
            .inspect(|lease| self.plane.api.delete(lease));
    }

    /// Of its Deployment, ConfigMap and Lease, without an override.
    pub fn full_name(&self) -> String {
        match self.name.contains(NAME) {
            true => self.name.clone(),
            false => format!("{}-{NAME}", self.name),
        }
    }

    pub fn lease(&self) -> Value {
        new_object(
            "coordination.k8s.io/v1",
            "Lease",
            &self.namespace,
            &self.full_name(),
        )
    }

    #[track_caller]
    pub fn helm(&self, args: &str) -> Run {
        self.tool("helm", args).exits(0)
    }

    #[track_caller]
    pub fn kubectl(&self, args: &str) -> Run {
        self.tool("kubectl", args).exits(0)
    }

    #[track_caller]
    fn tool(&self, program: &str, args: &str) -> Run {
        let mut command = tied_command(TOOLS.join(program));
        if !args.contains(" -A ") {
            command.args(["--namespace", &self.namespace]);
        }
        command
            .args(args.split_whitespace())
            .current_dir(project_path(""))
            .env_clear()
            .env("HOME", self.plane.dir())
            .env("KUBECONFIG", self.plane.admin_kubeconfig());
        Run::of(&mut command)
    }

    /// The release's object of this kind, as it is now.
    pub fn object(&self, api_version: &str, kind: &str) -> Option<Value> {
        let object = new_object(api_version, kind, &self.namespace, &self.full_name());
        self.plane.api.fetch(&object)
    }

    pub fn pod_template(&self) -> Value {
        self.object("apps/v1", "Deployment").unwrap()["spec"]["template"].take()
    }

    /// Calls as the Deployment's service account.
    pub fn account(&self) -> Api {
        let template = self.pod_template();
        let name = template.text("/spec/serviceAccountName");
        let token = self.plane.token_of(&self.namespace, name);
        self.plane.api.with_token(&token)
    }

    /// Each `verb resource` that the service account has in a namespace, beyond what everyone has.
    pub fn rights(&self, namespace: &str) -> BTreeSet<String> {
        let path = "/apis/authorization.k8s.io/v1/selfsubjectrulesreviews";
        let request = json!({"spec": {"namespace": namespace}});
        let review = self.account().post(path, &request);
        let mut rights = BTreeSet::new();
        for rule in review["status"]["resourceRules"].as_array().unwrap() {
            for verb in strings(&rule["verbs"]) {
                let resources = strings(&rule["resources"]).into_iter();
                let own = resources.filter(|resource| !resource.starts_with("selfsubject"));
                rights.extend(own.map(|resource| format!("{verb} {resource}")));
            }
        }
        rights
    }

    /// The API server learns of new rights a moment after they are written.
    #[track_caller]
    pub fn assert_rights(&self, namespace: &str, expected: &[Rights]) {
        let mut wanted = BTreeSet::new();
        for (verbs, resources) in expected {
            for verb in verbs.split(' ') {
                wanted.extend(resources.split(' ').map(|name| format!("{verb} {name}")));
            }
        }
        wait_until(&format!("just {wanted:?} in {namespace}"), || {
            self.rights(namespace) == wanted
        });
    }

    /// Returns once the account may delete in this namespace, and the fence stands in its way.
    pub fn wait_for_fence(&self, namespace: &str) {
        let stranger = new_object("v1", "ConfigMap", namespace, "fence-probe");
        self.plane.restore([&stranger]);
        let account = self.account();
        wait_until("the fence", || {
            try_delete(&account, &stranger).is_err_and(|why| why.contains("not Spark's"))
        });
    }

    /// There is no kubelet, so this runs the container's command here, on a free port.
    pub fn start_pod(&self) -> Daemon {
        self.start_pod_with(&[])
    }

    pub fn start_pod_with(&self, extra_args: &[&str]) -> Daemon {
        Daemon::start(self.pod_command().args(extra_args))
    }

    pub fn pod_command(&self) -> Command {
        let template = self.pod_template();
        let args = strings(&template["spec"]["containers"][0]["args"]);
        let mut command = self.in_container(&args);
        command.arg("--listen=127.0.0.1:0");
        command
    }

    /// As `kubectl exec` would.
    pub fn exec(&self, args: &str) -> Run {
        let args = Vec::from_iter(args.split(' ').map(str::to_owned));
        Run::of(&mut self.in_container(&args))
    }

    /// The binary with what its container would have: the account's token, the environment, and
    /// the ConfigMap's file, for whose mount the working folder stands in.
    fn in_container(&self, args: &[String]) -> Command {
        let Sandbox { api, sweeper, .. } = &self.pod;
        self.pod.log_in(&self.account().token);
        let template = self.pod_template();
        let volume = template.text("/spec/volumes/0/configMap/name");
        let config_map = api.fetch(&new_object("v1", "ConfigMap", &self.namespace, volume));
        sweeper.write("config.yaml", config_map.unwrap().text("/data/config.yaml"));
        let container = &template["spec"]["containers"][0];
        let here = |text: &str| text.replace(container.text("/volumeMounts/0/mountPath"), ".");
        let mut command = sweeper.command(&[]);
        command.args(args.iter().map(|arg| here(arg)));
        for variable in container["env"].as_array().unwrap() {
            command.env(variable.text("/name"), here(variable.text("/value")));
        }
        command
    }
}

/// Verbs and resources, each separated by spaces.
pub type Rights<'a> = (&'a str, &'a str);

pub const FINDS: Rights = ("list", "clusterroles");
pub const CLUSTER_WIDE: Rights = ("get list watch", "namespaces clusterqueues cohorts queues");
pub const READS: Rights = (
    "get list watch",
    "pods services configmaps persistentvolumeclaims networkpolicies ingresses podgroups workloads localqueues resourcequotas sparkconnects sparkapplications",
);
pub const DELETES: Rights = (
    "delete",
    "pods services configmaps networkpolicies podgroups workloads",
);
pub const EVENTS: Rights = ("create", "events");
pub const AUDITING: &[Rights] = &[FINDS, CLUSTER_WIDE, READS];
pub const ENFORCING: &[Rights] = &[FINDS, CLUSTER_WIDE, READS, DELETES, EVENTS];

pub fn strings(list: &Value) -> Vec<String> {
    serde_json::from_value(list.clone()).unwrap()
}

/// A dry run. The error is the server's refusal.
pub fn try_delete(account: &Api, object: &Value) -> Result<(), String> {
    let options = json!({"dryRun": ["All"], "propagationPolicy": "Background"}).to_string();
    allowed(account.try_send("DELETE", &object_path(object), "application/json", &options))
}

/// A dry run of a merge patch. The error is the server's refusal.
pub fn try_patch(account: &Api, object: &Value, patch: &Value) -> Result<(), String> {
    let path = object_path(object) + "?dryRun=All";
    let merge = "application/merge-patch+json";
    allowed(account.try_send("PATCH", &path, merge, &patch.to_string()))
}

fn allowed((status, reply): (u16, Value)) -> Result<(), String> {
    match status {
        200 | 202 => Ok(()),
        403 => Err(reply.text("/message").to_owned()),
        _ => panic!("neither allowed nor forbidden: {status} {reply}"),
    }
}

/// The patch that releases a Kueue pod group.
pub fn release_patch() -> Value {
    json!({"metadata": {"annotations": {"kueue.x-k8s.io/retriable-in-group": "false"}}})
}
