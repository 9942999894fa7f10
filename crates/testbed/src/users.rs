//! Service accounts with chosen rights, and kubeconfig files.

use std::fs;
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::{ControlPlane, Object, wait_until};

/// Verbs and resources, each separated by spaces: `("get list", "pods workloads")`.
/// A resource is granted in every API group.
pub type Right<'a> = (&'a str, &'a str);

/// `cluster` and `user` are the entries of those names; `name` is the context's and the cluster's.
pub fn write_kubeconfig(path: &Path, name: &str, cluster: &Value, user: &Value) {
    let config = json!({
        "apiVersion": "v1",
        "kind": "Config",
        "current-context": name,
        "contexts": [{"name": name, "context": {"cluster": name, "user": name}}],
        "clusters": [{"name": name, "cluster": cluster}],
        "users": [{"name": name, "user": user}],
    });
    // A daemon may be reading the old one.
    let draft = path.with_extension(uuid::Uuid::new_v4().to_string());
    fs::write(&draft, format!("{config:#}\n")).unwrap();
    fs::rename(draft, path).unwrap();
}

impl ControlPlane {
    /// Writes a kubeconfig that reaches the API server directly, with this context name and token.
    pub fn kubeconfig(&self, name: &str, token: &str) -> PathBuf {
        self.kubeconfig_for(name, &json!({"token": token}))
    }

    /// With an admin's rights, and the name that kube-controller-manager has on a real cluster.
    pub(crate) fn controllers_kubeconfig(&self) -> PathBuf {
        let user = json!({"token": self.api.token, "as": "system:kube-controller-manager", "as-groups": ["system:masters"]});
        self.kubeconfig_for("controllers", &user)
    }

    fn kubeconfig_for(&self, name: &str, user: &Value) -> PathBuf {
        let path = self.dir().join(format!("{name}.kubeconfig"));
        let cluster = json!({
            "server": self.api.url,
            "certificate-authority-data": BASE64_STANDARD.encode(&self.certificate),
        });
        write_kubeconfig(&path, name, &cluster, user);
        path
    }

    pub fn admin_kubeconfig(&self) -> PathBuf {
        self.kubeconfig("admin", &self.api.token)
    }

    /// A fresh token of a service account that exists.
    pub fn token_of(&self, namespace: &str, account: &str) -> String {
        let request =
            json!({"apiVersion": "authentication.k8s.io/v1", "kind": "TokenRequest", "spec": {}});
        let path = format!("/api/v1/namespaces/{namespace}/serviceaccounts/{account}/token");
        self.api
            .post(&path, &request)
            .text("/status/token")
            .to_owned()
    }

    /// Makes a service account with these rights in its own namespace alone, and returns its token.
    pub fn namespaced_account(&self, namespace: &str, name: &str, rights: &[Right]) -> String {
        self.account("Role", namespace, name, rights)
    }

    /// Makes a service account with these rights everywhere, and returns its token.
    pub fn cluster_account(&self, namespace: &str, name: &str, rights: &[Right]) -> String {
        self.account("ClusterRole", namespace, name, rights)
    }

    fn account(&self, role_kind: &str, namespace: &str, name: &str, rights: &[Right]) -> String {
        let words = |text: &str| text.split(' ').map(str::to_owned).collect::<Vec<_>>();
        let rule = |(verbs, resources): &Right| json!({"apiGroups": ["*"], "verbs": words(verbs), "resources": words(resources)});
        let rules: Vec<Value> = rights.iter().map(rule).collect();
        let role = format!("{namespace}-{name}");
        let metadata =
            json!({"name": role, "namespace": (role_kind == "Role").then_some(namespace)});
        let rbac = "rbac.authorization.k8s.io/v1";
        self.api.ensure_namespace(namespace);
        for object in [
            json!({"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"name": name, "namespace": namespace}}),
            json!({"apiVersion": rbac, "kind": role_kind, "metadata": metadata, "rules": rules}),
            json!({
                "apiVersion": rbac, "kind": format!("{role_kind}Binding"), "metadata": metadata,
                "roleRef": {"apiGroup": "rbac.authorization.k8s.io", "kind": role_kind, "name": role},
                "subjects": [{"kind": "ServiceAccount", "name": name, "namespace": namespace}],
            }),
        ] {
            self.api.create(&object);
        }
        let token = self.token_of(namespace, name);
        if let Some(rule) = rules.first() {
            let review = json!({"spec": {"resourceAttributes": {
                "namespace": namespace, "verb": rule["verbs"][0], "resource": rule["resources"][0],
            }}});
            let (account, path) = (
                self.api.with_token(&token),
                "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews",
            );
            wait_until("the rights to take effect", || {
                account.post(path, &review)["status"]["allowed"] == true
            });
        }
        token
    }
}
