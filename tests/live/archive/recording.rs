//! What is recorded, and that it is recorded before it goes.

use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

use super::bed::{Archived, entry, files_under, unpack};
use crate::support::*;

#[test]
fn the_record_has_each_manifest_the_verdict_its_evidence_and_no_secret() {
    let bed = Archived::new();
    bed.configure(
        "",
        "teamLabels: [team]\nkinds: [pods, services, configmaps, podgroups, secrets]",
    );
    let app = App::long_dead(&bed.namespace, "etl").with_driver(|driver| {
        driver
            .label("team", "search")
            .annotation(
                "kubectl.kubernetes.io/last-applied-configuration",
                "hunter2",
            )
            .set(
                "/spec/containers/0/env/-",
                json!({"name": "DB_PASSWORD", "value": "hunter2"}),
            )
            .set(
                "/status/containerStatuses/0/state/terminated/reason",
                "OOMKilled",
            )
    });
    let conf = app
        .conf_map()
        .set("/data/spark.properties", "a=1\nmy.token=hunter2\n");
    let secret = app.secret().set("/data/key", "aHVudGVyMg==");
    let (group, claim) = (app.pod_group("batch", 8), app.claim());
    let objects = [
        app.driver.clone(),
        app.service(),
        conf,
        secret,
        group.clone(),
        claim.clone(),
    ];
    bed.plane.restore(&objects);

    bed.sweep(&[]).exits(0);

    let manifests = bed.items("manifests");
    for object in &objects {
        let is_it = |it: &Value| it.id() == object.id() && it.api_version() == object.api_version();
        assert!(manifests.iter().any(is_it), "{}", object.id());
    }
    let stored = String::from_iter(bed.files("").iter().map(|path| unpack(path)));
    assert!(
        stored.contains("a=1") && !stored.contains("hunter2") && !stored.contains("aHVudGVyMg")
    );
    let [run] = &bed.history("etl")[..] else {
        panic!("not one run")
    };
    assert_eq!(
        (&run["team"], &run["driver"]["reason"]),
        (&json!("search"), &json!("OOMKilled"))
    );
    let driver = entry(run, &app.driver);
    assert_eq!(
        ["/verdict", "/reason", "/outcome"].map(|field| driver.text(field)),
        ["delete", "driver-failed", "deleted"]
    );
    assert!(
        driver["cascadesTo"]
            .as_array()
            .unwrap()
            .contains(&claim.id().into())
    );
    let swept_by = match *KUBERNETES_MINOR {
        28.. => "sweep by admin on ",
        _ => "sweep by an unknown user on ",
    };
    assert!(driver.text("/sweptBy").starts_with(swept_by));
    let held = &entry(run, &group)["held"][0];
    assert_eq!(
        (held.text("/queue"), &held["resources"]["cpu"]),
        ("batch", &json!(8.0))
    );
    assert_eq!(run["coreHours"].as_f64().unwrap().round(), 8.0 * 5.0 * 24.0);
}

#[test]
fn a_dry_run_and_a_paused_sweep_record_nothing() {
    let bed = Archived::new();
    bed.leak("etl");
    let lease = new_object("coordination.k8s.io/v1", "Lease", &bed.namespace, "pause");
    bed.api.create(&lease);
    let paused = lease.clone();
    bed.sweep(&["--dry-run"]).exits(0).says("dry-run");
    let is_second_read = {
        let (is_read, mut reads) = (reading(&lease), 0);
        move |request: &Request| {
            reads += usize::from(is_read(request));
            reads == 2
        }
    };
    bed.proxy.before(is_second_read, move |api| {
        api.annotate(&paused, "spark-sweeper/paused", Some("why"))
    });

    bed.sweep(&["--lease", &format!("{}/pause", bed.namespace)])
        .exits(2);

    assert_eq!(bed.files(""), Vec::<std::path::PathBuf>::new());
}

#[test]
fn what_changes_after_its_record_is_recorded_again_before_it_goes() {
    let bed = Archived::new();
    let app = bed.leak("etl");
    let (executor, conf, claim) = (app.executor(1), app.conf_map(), app.claim());
    // The look reads the executor again. It misses the ConfigMap's change, which the delete's precondition catches.
    let changed = [executor.clone(), conf.clone()];
    let is_look = |request: &Request| request.query.contains_key("labelSelector");
    let (late_claim, plane) = (claim.clone(), bed.plane);
    bed.proxy.before(is_look, move |api| {
        changed
            .iter()
            .for_each(|object| api.annotate(object, "edited", Some("late")));
        plane.restore([&late_claim]);
    });
    let (dir, unrecorded) = (bed.dir.path().to_owned(), Arc::new(Mutex::new(Vec::new())));
    let noted = unrecorded.clone();
    let check = move |request: &Request| {
        let wanted = &request.json()["preconditions"]["resourceVersion"];
        let stored = || String::from_iter(files_under(&dir).iter().map(|path| unpack(path)));
        if request.is_delete() && !stored().contains(&format!(r#""resourceVersion":{wanted}"#)) {
            noted.lock().unwrap().push(request.path.clone());
        }
        false
    };
    bed.proxy.always(check, Fault::Stall);

    let sweep = bed.sweep(&[]).exits(0);

    assert_eq!(*unrecorded.lock().unwrap(), Vec::<String>::new());
    let (manifests, runs) = (bed.items("manifests"), bed.history("etl"));
    for object in [executor, conf] {
        assert_eq!(sweep.outcome(&object), "deleted");
        let is_edited = |it: &Value| {
            it.id() == object.id() && it.text("/metadata/annotations/edited") == "late"
        };
        assert!(manifests.iter().any(is_edited), "{}", object.id());
    }
    assert_eq!(runs[0]["objects"].as_array().unwrap().len(), 4);
    assert_eq!(entry(&runs[0], &app.driver)["outcome"], "deleted");
    assert!(
        manifests.iter().any(|it| it.id() == claim.id()),
        "the larger cascade"
    );
}

#[test]
fn a_manifest_that_cannot_be_read_keeps_its_object_and_its_owner() {
    let bed = Archived::new();
    let (app, other) = (bed.leak("etl"), bed.leak("other"));
    let forbidden = Fault::Reply(Response::failure(403, "Forbidden"));
    bed.proxy.always(reading(&app.conf_map()), forbidden);

    let sweep = bed
        .sweep(&[])
        .exits(1)
        .says("cannot be read for the archive");

    assert_eq!(sweep.outcome(&app.conf_map()), "failed");
    assert!(bed.api.fetch(&app.conf_map()).is_some() && bed.api.fetch(&app.driver).is_some());
    assert_eq!(sweep.outcome(&other.driver), "deleted");
}

#[test]
fn after_a_kill_between_record_and_delete_the_outcome_is_not_known() {
    let bed = Archived::new();
    let app = bed.leak("etl");
    let executor = app.executor(1);
    bed.proxy.always(Request::is_delete, Fault::Stall);
    let mut command = bed
        .sweeper
        .command(&["sweep", "--yes", "-n", &bed.namespace]);
    let logs = scratch_dir();
    let mut sweep = Process::start(&mut command, &logs.path().join("log"));
    wait_until("a delete", || !bed.proxy.deletes().is_empty());
    sweep.kill();

    assert_eq!(
        entry(&bed.history("etl")[0], &executor)["outcome"],
        "unknown"
    );
    bed.run(&["history", "etl"]).exits(0).says("not known");

    bed.proxy.heal();
    bed.sweep(&[]).exits(0);
    assert_eq!(
        entry(&bed.history("etl")[0], &executor)["outcome"],
        "deleted"
    );
}

#[test]
fn many_manifests_take_few_requests_and_few_files_and_two_writers_lose_nothing() {
    let bed = Archived::new();
    bed.configure(
        "logLines: 0",
        "limits: {deletesPerSecond: 1000, breakerApps: 100}",
    );
    let apps = Vec::from_iter((0..20).map(|number| bed.leak(&format!("etl-{number}"))));
    let second = Sandbox::new();
    second.leak("elsewhere");

    let reads_by_name = || {
        let is_named = |request: &Request| {
            matches!(
                request.subject(),
                Some(("pods" | "services" | "configmaps", Some(_)))
            )
        };
        bed.proxy
            .requests(|it| it.method == "GET" && is_named(it))
            .len()
    };
    bed.sweep(&["--dry-run"]).exits(0);
    let of_the_second_look = reads_by_name();

    std::thread::scope(|scope| {
        scope.spawn(|| second.sweep(&["--archive", &bed.url()]).exits(0));
        bed.sweep(&[]).exits(0);
    });

    assert_eq!(reads_by_name(), 2 * of_the_second_look);
    assert!(bed.files("manifests").len() < 10);
    let history = bed.sweeper.run(&["history", "-o", "csv"]).exits(0);
    assert_eq!(
        history.stdout.matches(",deleted,").count(),
        (apps.len() + 1) * 4
    );
}
