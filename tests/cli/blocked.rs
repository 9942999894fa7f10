//! The suspects that a limit or a workflow causes, at their boundaries. `tests/cases/limits` has the plain case of each.

use std::time::Duration;

use serde_json::{Value, json};

use crate::support::*;
use crate::with_dump;

fn audit(objects: &[Value], config: &str) -> Run {
    let sweeper = with_dump(objects);
    sweeper.configure(config);
    sweeper
        .run(&["audit", "-o", "json", "--from", "dump.json"])
        .exits(0)
}

/// Its driver has run for five hours. Then come its SparkApplication, which asks for two executors, and their ConfigMap.
fn without_executors() -> (App, Vec<Value>) {
    let (app, launcher) = App::new("a", "app")
        .started(5 * HOUR)
        .under_kubeflow("RUNNING");
    let conf_map = (app
        .conf_map()
        .set("/metadata/name", "spark-exec-0123456789abcdef-conf-map"))
    .label("spark-app-selector", &app.id)
    .label("spark-role", "executor");
    let objects = vec![
        app.driver.clone(),
        launcher.set("/spec/executor/instances", 2),
        conf_map,
    ];
    (app, objects)
}

#[test]
fn no_executors_needs_a_fixed_number_or_a_sidecar_and_counts_from_the_last_end() {
    let (app, objects) = without_executors();
    let held = |code| {
        (app.executor(1)
            .set("/spec/containers/-", json!({"name": "proxy"})))
        .exited(code, 2 * HOUR)
        .set("/status/phase", "Running")
    };
    let dynamic = json!({"spark.dynamicAllocation.enabled": "True"});
    let with = |more: Value| [&objects[..], &[more]].concat();
    let changed = |objects: &[Value], pointer, value: Value| {
        let mut objects = objects.to_vec();
        objects[1] = objects[1].take().set(pointer, value);
        objects
    };
    for (objects, is_raised) in [
        (objects.clone(), true),
        (objects[..2].to_vec(), false),
        (changed(&objects, "/spec/sparkConf", dynamic.clone()), false),
        (
            changed(&objects, "/spec/executor/instances", 0.into()),
            false,
        ),
        (with(app.executor(1).set("/status/phase", "Pending")), false),
        (with(app.executor(1).exited(1, 30 * MINUTE)), false),
        (with(app.executor(1).exited(1, 2 * HOUR)), true),
        (
            changed(&with(held(1)), "/spec/sparkConf", dynamic.clone()),
            true,
        ),
        (changed(&with(held(0)), "/spec/sparkConf", dynamic), false),
    ] {
        let expected = if is_raised {
            "suspect no-executors"
        } else {
            "keep driver-live"
        };
        assert_eq!(
            audit(&objects, "{}").verdict(&app.driver),
            expected,
            "{objects:#?}"
        );
    }
    assert_eq!(
        audit(&objects, "maxAge: 1h").verdict(&app.driver),
        "suspect over-max-age"
    );
}

#[test]
fn no_executors_names_a_quota_only_if_it_is_full() {
    let (app, objects) = without_executors();
    let advice = |used: &str| {
        let quota =
            resource_quota("a", "team", &json!({"pods": "10"})).set("/status/used/pods", used);
        audit(&[&objects[..], &[quota]].concat(), "{}")
            .row(&app.driver)
            .text("/advice")
            .to_owned()
    };

    assert!(advice("10").contains("The ResourceQuota team is full: 10 of 10 pods."));
    assert!(!advice("9").contains("ResourceQuota"));
}

#[test]
fn an_executor_that_cannot_start_wastes_only_its_own_cores() {
    let app = App::new("a", "app").started(5 * HOUR);
    let waiting = json!({"name": "spark-kubernetes-executor", "state": {"waiting": {"reason": "ImagePullBackOff"}}});
    let stuck = (app.executor(2).on_node("n")).set(
        "/status",
        json!({"phase": "Pending", "containerStatuses": [waiting]}),
    );
    let initializing = json!([{"name": "fetch", "state": {"running": {}}}]);
    let with = |executor: Value| {
        audit(
            &[
                app.driver.clone().on_node("n"),
                app.executor(1).on_node("n"),
                executor,
            ],
            "{}",
        )
    };

    let raised = with(stuck.clone());
    assert!(
        raised
            .row(&stuck)
            .text("/advice")
            .contains("ImagePullBackOff")
    );
    assert_eq!(raised.report()["teams"][0]["suspected"]["cpu"], 2);
    for healthy in [
        stuck.clone().created(30 * MINUTE),
        stuck
            .clone()
            .set("/status/initContainerStatuses", initializing),
        stuck.clone().set("/spec/nodeName", ""),
    ] {
        assert_eq!(with(healthy).verdict(&stuck), "keep driver-live");
    }
}

#[test]
fn duplicates_agree_on_every_run_label_and_an_override_may_set_those() {
    let driver = |name, age: Duration| {
        App::new("a", name)
            .started(age)
            .driver
            .label("run_id", "r")
            .label("task_id", "t")
    };
    let (old, new) = (driver("old", 3 * HOUR), driver("new", HOUR));
    let by_team = "overrides: [{match: {namespaces: [a]}, runLabels: [task_id]}]";
    for (new, config, is_raised) in [
        (new.clone(), "{}", true),
        (new.clone().label("map_index", "1"), "{}", false),
        (new.clone().label("map_index", "1"), by_team, true),
        (new.clone(), "runLabels: [dag_id, run_id]", false),
        (new.clone(), "runLabels: []", false),
        (driver("new", MINUTE), "{}", false),
        (new.clone().exited(0, MINUTE), "{}", false),
        (
            new.clone().set("/metadata/deletionTimestamp", ago(MINUTE)),
            "{}",
            false,
        ),
        (new.set("/metadata/namespace", "b"), "{}", false),
    ] {
        let run = audit(&[old.clone(), new.clone()], config);
        let expected = if is_raised {
            "suspect duplicate"
        } else {
            "keep driver-live"
        };
        assert_eq!(run.verdict(&old), expected, "{config} {new:#}");
        assert_ne!(run.verdict(&new), "suspect duplicate");
    }
}

#[test]
fn a_submission_that_keeps_failing_has_its_error_quoted() {
    let (_, launcher) = App::new("a", "app").under_kubeflow("SUBMISSION_FAILED");
    let launcher = (launcher.set("/status/lastSubmissionAttemptTime", ago(MINUTE))).set(
        "/status/applicationState/errorMessage",
        "exceeded quota: team",
    );
    let after = |attempts: u32| {
        let objects = [
            launcher.clone().set("/status/submissionAttempts", attempts),
            App::new("a", "other").driver,
        ];
        audit(&objects, "{}").row(&launcher)
    };

    assert_eq!(after(9)["reason"], "launcher-active");
    assert!(
        after(10)
            .text("/advice")
            .contains("after 10 attempts. Its operator says: \"exceeded quota: team\"")
    );
}

#[test]
fn none_of_them_can_be_listed_for_deletion() {
    for reason in [
        "no-executors",
        "executor-cannot-start",
        "duplicate",
        "launcher-stalled",
    ] {
        let sweeper = with_dump(&[App::new("a", "app").driver]);
        sweeper.configure(&format!("deleteSuspects: {{{reason}: 1h}}"));
        sweeper
            .run(&["audit", "--from", "dump.json"])
            .exits(2)
            .says(reason);
    }
}

#[test]
fn a_spark_connect_frees_nothing_whether_it_is_there_or_gone() {
    let connect = |name| new_object("sparkoperator.k8s.io/v1alpha1", "SparkConnect", "a", name);
    let (gone, dead) = (connect("gone"), App::long_dead("a", "dead"));
    let owned = fixtures::without_owner(dead.service()).owned_by(&gone);
    let driver = App::new("a", "live")
        .driver
        .label("sparkoperator.k8s.io/connect-name", "gone");
    let orphaned = fixtures::without_owner(App::long_dead("a", "server").service())
        .set("/metadata/name", "gone-server")
        .set("/metadata/labels", json!({"sparkoperator.k8s.io/connect-name": "gone", "sparkoperator.k8s.io/created-by-spark-operator": "true"}))
        .set("/spec/selector", json!({"spark-role": "connect-server"}));
    let objects = [
        orphaned.clone(),
        connect("other"),
        owned.clone(),
        driver.clone(),
        dead.driver,
    ];

    let run = audit(
        &objects,
        "{kinds: [pods, services, launchers], deleteSuspects: {launcher-gone: 1m}}",
    );

    assert_eq!(
        [run.verdict(&owned), run.verdict(&driver)],
        ["keep foreign-owner", "keep driver-live"]
    );
    assert!(!run.verdicts().contains_key(&orphaned.id()));
}

#[test]
fn a_selector_says_which_objects_name_a_launcher_by_a_generic_label() {
    let config = "launchers: [{group: spark.stackable.tech, kind: SparkApplication, state: status.phase, final: [Failed],
        nameLabel: app.kubernetes.io/instance, selector: app.kubernetes.io/name=spark-k8s}]";
    let launcher = new_object(
        "spark.stackable.tech/v1alpha1",
        "SparkApplication",
        "a",
        "job",
    );
    let driver = |name| {
        App::long_dead("a", name)
            .driver
            .label("app.kubernetes.io/instance", "job")
    };
    let (its_own, lookalike) = (
        driver("own").label("app.kubernetes.io/name", "spark-k8s"),
        driver("helm"),
    );

    let run = audit(
        &[
            launcher,
            its_own.clone(),
            lookalike.clone(),
            App::new("a", "live").conf_map(),
        ],
        config,
    );

    assert_eq!(
        [run.verdict(&its_own), run.verdict(&lookalike)],
        ["keep launcher-active", "delete driver-failed"]
    );
}
