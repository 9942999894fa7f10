//! Every scenario of `tests/cases` that an API server can hold, restored into one and swept.

use std::collections::BTreeSet;
use std::fmt::Debug;

use serde_json::{Value, json};

use crate::support::*;

/// `Kind/name` of objects of one scenario.
type Ids = BTreeSet<String>;

#[test]
fn each_scenario_gets_its_verdicts_and_a_sweep_removes_exactly_its_leaks() {
    let plane = ControlPlane::start();
    plane.install_spark_connect();
    let scenarios = Scenario::paths()
        .into_iter()
        .map(|path| Scenario::as_written(&path));
    let mut cases: Vec<Case> = scenarios
        .filter(Scenario::is_restorable)
        .filter(|it| {
            it.objects
                .iter()
                .all(|object| first_held_by(object) <= *KUBERNETES_MINOR)
        })
        .map(|scenario| Case::new(&plane, scenario))
        .collect();

    // The garbage collector takes objects whose owner is gone before any sweep can see them.
    // So each scenario is swept once without it, and once with it.
    plane.restore(cases.iter().flat_map(|case| &case.scenario.objects));
    cases.iter_mut().for_each(Case::audit_and_sweep_as_written);

    plane.restore(cases.iter().flat_map(|case| &case.scenario.objects));
    plane.start_garbage_collector();
    let before = settle(&plane, &[]);
    let announced: Vec<Ids> = cases
        .iter_mut()
        .map(|case| case.sweep_after_collection(&before))
        .collect();
    let after = settle(&plane, &before);
    for (case, announced) in cases.iter_mut().zip(announced) {
        let removed = &case.standing(&before) - &case.standing(&after);
        case.compare(
            "removed from the cluster",
            &removed,
            &(&announced & &case.standing(&before)),
        );
    }

    let failures: Vec<String> = cases.into_iter().flat_map(|case| case.failures).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

/// The first minor version of Kubernetes that can hold the object as it is.
fn first_held_by(object: &Value) -> u32 {
    let mut volumes = object["spec"]["volumes"].as_array().into_iter().flatten();
    match object.kind() {
        "Pod" if volumes.any(|volume| volume["ephemeral"].is_object()) => 21,
        "Ingress" => 19,
        _ => 0,
    }
}

struct Case<'a> {
    scenario: Scenario,
    sandbox: Sandbox<'a>,
    failures: Vec<String>,
}

impl<'a> Case<'a> {
    fn new(plane: &'a ControlPlane, scenario: Scenario) -> Self {
        let (sandbox, now) = (Sandbox::within(plane), scenario.now);
        // Scenarios can turn on a single second, so the server's clock stands still at theirs.
        sandbox.proxy.always(|_| true, Fault::date(move |_| now));
        if !scenario.config.is_null() {
            sandbox.sweeper.configure(&scenario.config.to_string());
        }
        Self {
            scenario,
            sandbox,
            failures: Vec::new(),
        }
    }

    fn audit_and_sweep_as_written(&mut self) {
        let verdicts = self.run(&["audit"]).verdicts();
        self.compare(
            "verdicts",
            &verdicts.into_iter().collect(),
            &self.scenario.expect.clone().into_iter().collect(),
        );

        self.run(&["sweep", "--yes"]);
        let sent = |object: &&Value| !self.sandbox.proxy.requests(deleting(object)).is_empty();
        let deleted: Ids = self
            .scenario
            .objects
            .iter()
            .filter(sent)
            .map(Object::id)
            .collect();
        self.compare("deletes sent", &deleted, &self.expected_deletes());
    }

    /// Returns what the sweep says that it deletes, and what goes with that.
    fn sweep_after_collection(&mut self, present: &[Value]) -> Ids {
        let rows = self.run(&["sweep", "--yes"]).rows();
        let leaks = || rows.iter().filter(|row| row["verdict"] == "delete");
        let deletes: Ids = leaks()
            .map(|row| format!("{}/{}", row.kind(), row.text("/name")))
            .collect();
        self.compare(
            "leaks after collection",
            &deletes,
            &(&self.expected_deletes() & &self.standing(present)),
        );
        let cascades = leaks()
            .filter_map(|row| row["cascadesTo"].as_array())
            .flatten();
        cascades
            .map(|id| id.text("").to_owned())
            .chain(deletes)
            .collect()
    }

    fn run(&self, command: &[&str]) -> Run {
        let namespaces = self
            .scenario
            .namespaces()
            .into_iter()
            .flat_map(|namespace| ["-n", namespace]);
        let args: Vec<&str> = command
            .iter()
            .copied()
            .chain(["-o", "json"])
            .chain(namespaces)
            .collect();
        self.sandbox.sweeper.run(&args).exits(0)
    }

    fn expected_deletes(&self) -> Ids {
        let deletes = self
            .scenario
            .expect
            .iter()
            .filter(|(_, verdict)| verdict.starts_with("delete "));
        deletes.map(|(id, _)| id.clone()).collect()
    }

    /// This scenario's objects among those of the cluster, but for the ones being deleted.
    fn standing(&self, objects: &[Value]) -> Ids {
        let namespaces = self.scenario.namespaces();
        let stands =
            |object: &&Value| namespaces.contains(&object.namespace()) && !object.is_terminating();
        objects.iter().filter(stands).map(Object::id).collect()
    }

    /// Notes a difference and goes on, so that one run shows them all.
    fn compare<T: Ord + Debug>(
        &mut self,
        what: &str,
        actual: &BTreeSet<T>,
        expected: &BTreeSet<T>,
    ) {
        if actual != expected {
            let (extra, missing) = (actual.difference(expected), expected.difference(actual));
            let (name, extra, missing) = (
                &self.scenario.name,
                Vec::from_iter(extra),
                Vec::from_iter(missing),
            );
            self.failures.push(format!(
                "{name}, {what}:\n  unexpected {extra:?}\n  missing {missing:?}"
            ));
        }
    }
}

/// Returns all objects once the garbage collector has nothing left to do. Meanwhile it does the
/// part of the kubelet and of Kueue, and lets go of what was deleted since `earlier`.
fn settle(plane: &ControlPlane, earlier: &[Value]) -> Vec<Value> {
    let stood: BTreeSet<&str> = earlier
        .iter()
        .filter(|object| !object.is_terminating())
        .map(Object::uid)
        .collect();
    let mut previous = Vec::new();
    wait_for("the cluster to settle", || {
        plane.wait_for_garbage_collector();
        let objects = plane.api.objects("");
        for object in objects
            .iter()
            .filter(|object| object.is_terminating() && stood.contains(object.uid()))
        {
            // Either call fails if the object has gone meanwhile.
            let (path, patch) = (
                object_path(object),
                json!({"metadata": {"finalizers": null}}),
            );
            plane.api.try_send(
                "PATCH",
                &path,
                "application/merge-patch+json",
                &patch.to_string(),
            );
            plane.api.try_send(
                "DELETE",
                &path,
                "application/json",
                r#"{"gracePeriodSeconds": 0}"#,
            );
        }
        (std::mem::replace(&mut previous, objects.clone()) == objects).then_some(objects)
    })
}
