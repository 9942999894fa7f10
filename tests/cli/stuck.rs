//! What the reports say of apps that are stuck, of why a driver died, and of what piles up.

use serde_json::{Value, json};

use crate::{
    dump, run, run_on,
    support::{App, DAY, HOUR, Object, Sweeper, new_object},
};

fn stuck(name: &str) -> App {
    App::new("ml", name)
        .started(7 * DAY)
        .unable_to_pull("spark:typo")
        .with_gpus(8)
}

fn finished_launcher(name: &str) -> Value {
    let app = App::new("ml", name).started(50 * DAY).succeeded(40 * DAY);
    app.under_kubeflow("COMPLETED").1
}

fn streaming(dead_executors: usize) -> Vec<Value> {
    let app = App::new("ml", "stream");
    let reason = "/status/containerStatuses/0/state/terminated/reason";
    let dead = (2..dead_executors + 2).map(|number| {
        app.executor(number)
            .exited(137, DAY)
            .set(reason, "OOMKilled")
    });
    app.objects().into_iter().chain(dead).collect()
}

fn bad_week() -> Sweeper {
    let gpu = stuck("train");
    let (wedged, launcher) = App::new("ml", "feed")
        .failed(4 * DAY)
        .under_kubeflow("FAILING");
    let scratch = App::new("ml", "scratch").failed(HOUR);
    let few = [
        gpu.conf_map(),
        gpu.driver,
        wedged.driver,
        launcher,
        scratch.claim(),
        scratch.driver,
    ];
    let launchers = (0..1500).map(|number| finished_launcher(&format!("daily-{number}")));
    dump(few.into_iter().chain(streaming(2000)).chain(launchers))
}

#[test]
fn the_headline_is_no_all_clear_and_each_setting_clears_what_it_promises() {
    let sweeper = bad_week();
    insta::assert_snapshot!("bad-week", run(&sweeper, "audit").stdout);
    for format in ["markdown", "html"] {
        run(&sweeper, &format!("audit -o {format}"))
            .says("but 2 suspects and 3,500 objects piling up")
            .says("1,500 finished SparkApplications");
    }

    sweeper.configure("{kinds: [pods, launchers, persistentvolumeclaims], finishedExecutors: {after: 1h}, deleteSuspects: {driver-cannot-start: 1h}}");
    // 1,500 SparkApplications, 1,990 executors, a PVC and a driver.
    let table = run(&sweeper, "audit").says("3,492 leaked objects").stdout;
    assert!(!table.contains("piling up"), "{table}");
}

#[test]
fn a_setting_is_not_offered_for_what_it_would_leave() {
    let mut objects = streaming(20);
    objects[0] = objects[0]
        .clone()
        .annotation("spark-sweeper/retention", "never");
    objects.push(finished_launcher("applied").label("app.kubernetes.io/instance", "etl"));
    objects.push(finished_launcher("expiring").set("/spec/timeToLiveSeconds", 60));
    let retried = stuck("retried")
        .with_driver(|driver| driver.owned_by(&new_object("batch/v1", "Job", "ml", "retried")));
    objects.extend([retried.conf_map(), retried.driver]);

    let table = run(&dump(objects), "audit")
        .says("1 suspect (its driver cannot start): for a person to decide")
        .says("1 finished SparkApplication that a tool may create again")
        .stdout;

    assert!(
        !table.contains("finishedExecutors") && !table.contains("kinds:"),
        "{table}"
    );
}

#[test]
fn each_stuck_reason_says_what_is_wrong_and_what_to_do() {
    let scenarios = [
        "context-stopped-jvm-hangs",
        "drivers-starve-their-executors",
        "image-never-pulls",
        "operator-never-retries",
    ];
    let scenarios = scenarios.map(|name| format!("stuck/{name}"));
    let table = run_on(
        &scenarios.each_ref().map(String::as_str),
        &["audit", "--all"],
    )
    .exits(0)
    .stdout;
    insta::assert_snapshot!("reasons", table);

    let failing = App::new("ml", "failing");
    let executors = (1..=10).map(|number| failing.executor(number).created(DAY).exited(52, DAY));
    let claim = json!({"name": "data", "persistentVolumeClaim": {"claimName": "checkpoints"}});
    let waiting = App::new("ml", "waiting").with_driver(|driver| {
        driver
            .set("/status/phase", "Pending")
            .set("/spec/volumes/-", claim)
    });
    let rest = [
        failing.driver.clone(),
        failing.service(),
        waiting.conf_map(),
        waiting.driver,
    ];
    let sweeper = dump(executors.chain(rest).chain(App::new("ml", "old").objects()));
    sweeper.configure("maxAge: 7d");
    run(&sweeper, "audit")
        .says("the tenth 1d ago")
        .says("(exit code 52)")
        .says("has not started in 10d, as its PVC checkpoints does not exist")
        .says("is alive, and passed maxAge 3d ago");
}

#[test]
fn the_remedy_is_given_once_and_each_command_aims_at_what_would_recreate_the_driver() {
    let owned = |name, api_version, kind| {
        stuck(name)
            .with_driver(|driver| driver.owned_by(&new_object(api_version, kind, "ml", name)))
    };
    let (launched, launcher) = stuck("launched").under_kubeflow("SUBMITTED");
    let (plain, forged) = (stuck("plain"), owned("forged", "v1", "--server=x"));
    let commands = [
        format!("kubectl delete pod/{} -n ml", plain.driver.name()),
        "kubectl delete sparkapplications.sparkoperator.k8s.io/launched -n ml".to_owned(),
        "kubectl delete job.batch/retried -n ml".to_owned(),
        "kubectl describe statefulset.apps/thrift -n ml".to_owned(),
        format!("kubectl describe pod/{} -n ml", forged.driver.name()),
    ];
    let apps = [
        plain,
        launched,
        owned("retried", "batch/v1", "Job"),
        owned("thrift", "apps/v1", "StatefulSet"),
        forged,
    ];
    let objects = apps
        .into_iter()
        .flat_map(|app| [app.conf_map(), app.driver]);
    let sweeper = dump(objects.chain([launcher.label("argocd.argoproj.io/instance", "ml")]));

    for (format, remedies) in [("table", 1), ("markdown", 1), ("json", 5)] {
        let text = run(&sweeper, &format!("audit -o {format}"))
            .says("Argo CD marks the SparkApplication")
            .stdout;
        assert_eq!(
            text.matches("Provide what the driver waits for").count(),
            remedies,
            "{text}"
        );
        commands
            .iter()
            .for_each(|command| assert!(text.contains(command), "{command}\n{text}"));
    }
}

#[test]
fn every_format_says_why_a_driver_died() {
    let message = format!(
        "The node was low on memory. \u{1b}[2J<b>{}",
        "x".repeat(100)
    );
    let app = App::new("ml", "evicted").with_driver(|driver| {
        driver
            .exited(137, 5 * DAY)
            .set("/status/reason", "Evicted")
            .set("/status/message", &*message)
    });
    let sweeper = dump([app.driver.clone()]);

    for command in ["audit", "explain evicted"] {
        for format in ["table", "markdown", "html", "csv"] {
            let text = run(&sweeper, &format!("{command} -o {format}"))
                .says("Evicted, exit code 137")
                .says("The node was low on memory.")
                .stdout;
            assert!(!text.contains('\u{1b}'), "{text}");
            assert_eq!(
                text.contains(&"x".repeat(100)),
                (command, format) != ("audit", "table"),
                "{text}"
            );
        }
    }
    let row = run(&sweeper, "audit -o json").row(&app.driver);
    assert_eq!(
        row["cause"],
        json!({"reason": "Evicted", "exitCode": 137, "message": message})
    );
}

#[test]
fn two_thousand_executors_fit_a_screen_with_the_one_that_was_asked_for() {
    let objects = streaming(2000);
    let asked = objects[777].name().to_owned();
    let with_driver = dump(objects.clone());
    let without = dump(
        objects
            .into_iter()
            .filter(|it| it.text("/metadata/labels/spark-role") == "executor"),
    );

    for sweeper in [&with_driver, &without] {
        let text = run(sweeper, &format!("explain {asked}"))
            .says(&format!("Pod/{asked} "))
            .says("and 1,999 pods like it (1,999 with OOMKilled, exit code 137)")
            .stdout;
        assert!(text.lines().count() <= 24 && text.len() < 2400, "{text}");
    }
    run(&without, "explain stream").says("kubectl annotate pods -l spark-app-selector=spark-");
    assert_eq!(
        run(&with_driver, "explain stream -o json").rows().len(),
        2004
    );
}

#[test]
fn explain_says_why_a_launcher_or_an_annotated_app_stays() {
    let done = finished_launcher;
    let schedule = new_object(
        "sparkoperator.k8s.io/v1beta2",
        "ScheduledSparkApplication",
        "ml",
        "cron",
    );
    let wish = App::new("ml", "wish")
        .failed(5 * DAY)
        .driver
        .annotation("spark-sweeper/retention", "9d");
    let sweeper = dump([
        done("plain"),
        done("scheduled").owned_by(&schedule),
        done("expiring").set("/spec/timeToLiveSeconds", 60),
        done("synced").annotation("argocd.argoproj.io/tracking-id", "x"),
        done("endless").set("/status/terminationTime", Value::Null),
        done("young").created(DAY),
        wish,
    ]);
    let says = |name: &str, sentence: &str| {
        let text = run(&sweeper, &format!("explain {name}"))
            .says(sentence)
            .stdout;
        assert!(
            !text.contains("No driver pod") && !text.contains("Its launcher"),
            "{text}"
        );
    };

    says("plain", "`kinds` does not have launchers");
    says(
        "plain",
        "annotate sparkapplications.sparkoperator.k8s.io/plain ",
    );
    says(
        "scheduled",
        "ScheduledSparkApplication.sparkoperator.k8s.io/cron owns it",
    );
    says("expiring", "a time-to-live of its own");
    says("synced", "Argo CD marks it, so a tool may create it again");
    says("wish", "asks for 9d");
    sweeper.configure("kinds: [launchers]");
    says("plain", "its launcherRetention ended");
    says("endless", "no end time");
    says("young", "launcherRetention counts from");
}

/// What the headline says of `deleteSuspects` is held against what that setting then does.
#[test]
fn delete_suspects_is_offered_only_for_a_driver_that_it_would_delete() {
    let (plain, owner) = (stuck("plain"), stuck("owner"));
    let pinned = owner.conf_map().annotation("spark-sweeper/keep", "true");
    let pinned = pinned.set("/metadata/ownerReferences", json!([]));
    let pinned = pinned.owned_by(&owner.driver);
    let objects = [plain.conf_map(), plain.driver, pinned, owner.driver];
    let sweeper = dump(objects);

    run(&sweeper, "audit")
        .says("1 suspect (its driver cannot start): add `driver-cannot-start: 1h` to `deleteSuspects`")
        .says("1 suspect (its driver cannot start): for a person to decide");

    sweeper.configure("deleteSuspects: {driver-cannot-start: 1m}");
    let table = run(&sweeper, "audit")
        .says("1 leaked object in 1 of 2 Spark apps")
        .says("1 suspect (its driver cannot start): for a person to decide")
        .stdout;
    assert!(!table.contains("can clear"), "{table}");
}
