//! Situations that several topics start from.

use serde_json::{Value, json};

use crate::*;

pub const PIN: &str = "spark-sweeper/keep";
pub const MODE: &str = "spark-sweeper/mode";
pub const PAUSE: &str = "spark-sweeper/paused";
pub const ENFORCE: [&str; 2] = ["--mode", "enforce"];

/// Each resource that a sweep reads with the default configuration.
pub const READABLE: &str = "namespaces leases pods services configmaps persistentvolumeclaims \
                            networkpolicies podgroups workloads sparkapplications";
pub const DELETABLE: &str = "pods services configmaps networkpolicies podgroups workloads";

impl Sandbox<'_> {
    /// From now on the binary runs with only these rights, and only in this namespace. Such a user cannot look for an
    /// installation's configuration, and so must name one: the defaults, unless the test has set another.
    pub fn restrict_to(&self, rights: &[Right]) {
        self.sweeper.name_the_defaults();
        self.log_in(
            &self
                .plane
                .namespaced_account(&self.namespace, "sweeper", rights),
        );
    }

    /// A Running app, old enough that its other objects would be due if the sweeper overlooked its driver.
    pub fn live_app(&self, name: &str) -> App {
        let app = self.app(name);
        self.plane.restore(app.objects());
        app
    }

    /// A long-dead driver whose operator will retry. It would be due if the sweeper overlooked its launcher.
    pub fn app_about_to_retry(&self, name: &str) -> App {
        let (app, launcher) = App::long_dead(&self.namespace, name).under_kubeflow("PENDING_RERUN");
        self.plane.restore([&launcher, &app.driver, &app.service()]);
        app
    }

    /// A driver whose Spark container ended a day ago, while a sidecar keeps the pod Running.
    pub fn suspect(&self, name: &str) -> App {
        let app = self.app(name).held_by_a_sidecar(DAY);
        self.plane.restore([app.driver.clone(), app.conf_map()]);
        app
    }

    pub fn leaks(&self, count: usize) -> Vec<App> {
        (0..count)
            .map(|number| self.leak(&format!("leak-{number}")))
            .collect()
    }

    /// More pods than fit on a page, none of them Spark's, whose names sort before any app's.
    pub fn fill_a_page(&self) {
        let pod = |number| {
            new_object("v1", "Pod", &self.namespace, &format!("a-{number}")).set(
                "/spec/containers/-",
                json!({"name": "web", "image": "nginx"}),
            )
        };
        self.plane.restore((0..600).map(pod));
    }

    pub fn lease(&self) -> Value {
        new_object(
            "coordination.k8s.io/v1",
            "Lease",
            &self.namespace,
            "sweeper",
        )
    }

    /// The value of `--lease`.
    pub fn lease_name(&self) -> String {
        format!("{}/{}", self.namespace, self.lease().name())
    }

    #[track_caller]
    pub fn wait_until_gone(&self, objects: &[Value]) {
        wait_until("the leaks to be swept", || {
            objects
                .iter()
                .all(|object| self.api.fetch(object).is_none())
        });
    }
}

pub fn objects_of(apps: &[App]) -> Vec<Value> {
    apps.iter().flat_map(App::objects).collect()
}

pub fn without_owner(object: Value) -> Value {
    object.set("/metadata/ownerReferences", Value::Null)
}

pub fn forbidden() -> Fault {
    Fault::Reply(Response::failure(403, "Forbidden"))
}

/// Asserts that each object has one of these outcomes.
#[track_caller]
pub fn assert_outcomes(run: &Run, objects: &[Value], allowed: &[&str]) {
    for object in objects {
        let outcome = run.outcome(object);
        assert!(
            allowed.contains(&&*outcome),
            "{} is {outcome:?}, not one of {allowed:?}:{run}",
            object.id()
        );
    }
}
