//! `history`, `restore` and `explain`.

use std::time::Duration;

use serde_json::{Value, json};

use super::bed::{Archived, runs_in};
use crate::support::*;

/// One run of the recurring job `nightly`, which failed this long ago.
fn nightly(bed: &Archived, age: Duration) -> App {
    let run = bed
        .app(&format!("nightly-{}", age.as_secs()))
        .started(age + HOUR)
        .failed(age);
    run.with_driver(|driver| driver.label("spark-app-name", "nightly"))
}

/// Creates what `restore` printed, as a user would.
fn kubectl_create(bed: &Archived, yaml: &str) -> Run {
    let (home, file) = (scratch_dir(), bed.sweeper.write("restored.yaml", yaml));
    let kubeconfig = bed.plane.kubeconfig(&bed.namespace, &bed.api.token);
    let mut kubectl = tied_command(fetch_tools(&["kubectl"]).join("kubectl"));
    kubectl
        .env_clear()
        .env("HOME", home.path())
        .env("KUBECONFIG", kubeconfig);
    Run::of(kubectl.args(["create", "-f"]).arg(file))
}

#[test]
fn each_run_of_a_recurring_job_is_listed_and_the_newest_is_chosen() {
    let bed = Archived::new();
    let kubelet = Kubelet::start(bed.api);
    let runs =
        [4, 5, 6].map(|days| nightly(&bed, days * DAY).with_driver(|it| it.on_node(&kubelet.node)));
    for run in &runs {
        bed.plane.restore([&run.driver, &run.claim()]);
        kubelet.answer(&run.driver, LogAnswer::text(&run.id));
    }
    bed.plane
        .restore([1, 2].map(|days| nightly(&bed, days * DAY).driver));
    let log = bed
        .sweeper
        .write("daemon.log", &bed.sweep(&[]).exits(0).stderr);

    let ids = Vec::from_iter(
        bed.history("nightly")
            .iter()
            .map(|run| run.text("/id").to_owned()),
    );
    assert_eq!(ids, runs.each_ref().map(|run| run.id.clone()));
    assert_eq!(
        bed.run(&["logs", "nightly"])
            .exits(0)
            .says("fits 3 runs")
            .stdout,
        runs[0].id
    );
    assert_eq!(bed.run(&["logs", &runs[2].id]).exits(0).stdout, runs[2].id);
    let next_week = (jiff::Timestamp::now() + 7 * DAY).to_string();
    for (since, count) in [("6d", 0), ("8d", 3)] {
        let history = bed.run(&[
            "history", "--since", since, "--now", &next_week, "-o", "json",
        ]);
        assert_eq!(runs_in(&history.exits(0)).len(), count);
    }
    bed.run(&["logs", "weekly"])
        .exits(2)
        .says("has nothing that is called weekly");

    bed.sweeper.configure("");
    bed.run(&["explain", "nightly"])
        .exits(0)
        .says("fits 2 runs");
    for source in [
        ["--archive", &bed.url()],
        ["--history", log.to_str().unwrap()],
    ] {
        let explain = |name: &str| {
            bed.run(&[&["explain", name], &source[..]].concat())
                .exits(0)
        };
        runs.iter()
            .fold(explain("nightly"), |said, run| said.says(&run.id))
            .says("fits 2 runs");
        let claim = runs[0].claim();
        explain(claim.name())
            .says(runs[0].driver.name())
            .says("With it went");
    }
    bed.run(&["history"]).exits(2).says("--archive");
}

#[test]
fn the_waste_is_summed_by_team_namespace_and_queue() {
    let bed = Archived::new();
    bed.configure("", "teamLabels: [team]");
    for (name, team, queue, cores) in [
        ("a", "search", "batch", 1),
        ("b", "search", "=gpu", 2),
        ("c", "ads", "batch", 4),
    ] {
        let app = bed
            .app(name)
            .failed(10 * HOUR)
            .with_driver(|it| it.label("team", team));
        bed.plane
            .restore([&app.driver, &app.pod_group(queue, cores)]);
    }
    let on_a_node = bed.app("d").failed(10 * HOUR);
    bed.plane
        .restore([&on_a_node.driver, &on_a_node.executor(1).on_node("node")]);
    bed.sweep(&[]).exits(0);

    let sums = |by: &str| {
        let report = bed
            .run(&["history", "--since", "30d", "--by", by, "-o", "json"])
            .exits(0)
            .report();
        let sum = |group: &Value| {
            let hours = group["coreHours"].as_f64().unwrap();
            format!(
                "{}: {} {hours:.0}",
                group[by].as_str().unwrap(),
                group["apps"]
            )
        };
        Vec::from_iter(report["groups"].as_array().unwrap().iter().map(sum))
    };
    assert_eq!(sums("team"), ["ads: 1 40", "search: 2 30", ": 1 20"]);
    assert_eq!(sums("namespace"), [format!("{}: 4 90", bed.namespace)]);
    assert!(sums("queue").starts_with(&["volcano/batch: 2 50".to_owned()]));
    let csv = bed
        .run(&["history", "--by", "team", "-o", "csv"])
        .exits(0)
        .stdout;
    assert!(
        csv.starts_with("team,apps,objects,coreHours,gpuHours,memoryGibHours\nads,1,1,40."),
        "{csv}"
    );
}

#[test]
fn kubectl_accepts_a_restore_and_the_next_sweep_leaves_it_alone() {
    let bed = Archived::new();
    let app = App::long_dead(&bed.namespace, "etl")
        .with_driver(|it| it.on_node("removed").set("/spec/priority", 7));
    let data = json!({
        "spark.properties": "a=1\nmy.token=hunter2\n", "on": "yes", "n": "0777", "e": "1e3", "t": "2026-01-15", "s": "1:20",
        "odd": " a: b\n\n\t# c \u{1b}\n", "empty": "", "null": "~", "u": "1_000", "long": "word ".repeat(60),
    });
    let conf = app.conf_map().set("/data", data.clone());
    let ui = app
        .service()
        .set("/metadata/name", "ui")
        .set("/spec/clusterIP", "10.96.0.77")
        .set("/metadata/uid", "ui-uid");
    let objects = [conf.clone(), app.service(), ui, app.network_policy()];
    bed.plane
        .restore(objects.iter().chain([&app.driver, &app.claim()]));
    bed.sweep(&[]).exits(0);
    let writes = bed.proxy.writes().len();

    let restore = bed.run(&["restore", conf.name(), "--masked"]).exits(0);
    let restore = restore
        .says("data.spark.properties (my.token)")
        .says("no volume's data");
    kubectl_create(&bed, &restore.stdout).exits(0);

    assert_eq!(bed.proxy.writes().len(), writes);
    assert!(bed.api.fetch(&app.driver).is_none());
    let restored = objects
        .each_ref()
        .map(|object| bed.api.fetch(object).unwrap());
    assert!(
        restored
            .iter()
            .all(|it| it["metadata"]["ownerReferences"].is_null())
    );
    assert_eq!(
        restored[0]["data"],
        data.set("/spark.properties", "a=1\nmy.token=*********(redacted)\n")
    );
    assert_eq!(restored[1]["spec"]["clusterIP"], "None");
    assert_eq!(
        bed.sweep(&[]).exits(0).verdict(&app.service()),
        "keep pinned"
    );

    objects.iter().for_each(|object| bed.api.delete(object));
    kubectl_create(
        &bed,
        &bed.run(&["restore", "etl", "--rerun", "--masked"])
            .exits(0)
            .stdout,
    )
    .exits(0);
    let driver = bed.api.fetch(&app.driver).unwrap();
    assert_eq!(
        (driver.text("/status/phase"), driver.text("/spec/nodeName")),
        ("Pending", "")
    );
}

#[test]
fn a_rerun_is_of_the_launcher_where_the_archive_has_it() {
    let bed = Archived::new();
    bed.configure(
        "",
        "kinds: [pods, services, launchers]\nlauncherRetention: 1d",
    );
    let (app, launcher) = App::long_dead(&bed.namespace, "etl").under_kubeflow("FAILED");
    let retained = bed.app("retained").failed(HOUR);
    bed.plane.restore([
        &launcher,
        &app.driver,
        &app.service(),
        &retained.driver,
        &retained.service(),
    ]);
    assert_eq!(bed.sweep(&[]).exits(0).outcome(&launcher), "deleted");

    kubectl_create(
        &bed,
        &bed.run(&["restore", "etl", "--rerun"]).exits(0).stdout,
    )
    .exits(0);

    assert!(bed.api.fetch(&launcher).unwrap()["status"].is_null());
    assert!(bed.api.fetch(&app.driver).is_none());
    bed.run(&["restore", "retained", "--rerun"])
        .exits(1)
        .says("nor an operator's resource for it");
}

#[test]
fn a_stray_or_unreadable_file_is_named_and_passed_over() {
    use std::os::unix::{ffi::OsStrExt, fs::symlink};

    let bed = Archived::new();
    bed.leak("etl");
    bed.sweep(&[]).exits(0);
    let file = &bed.files("entries")[0];
    let folders = Vec::from_iter(file.ancestors().skip(1).take(4));
    std::fs::write(folders[2].join("store-id"), "").unwrap();
    assert_eq!(bed.run(&["history"]).exits(0).stderr, "");
    for (depth, folder) in folders.iter().enumerate() {
        std::fs::write(folder.join(format!("notes-{depth}.txt")), "").unwrap();
        std::fs::write(folder.join("bell\u{7}"), "").unwrap();
        // Some file systems refuse a name that is no UTF-8.
        _ = std::fs::write(folder.join(std::ffi::OsStr::from_bytes(b"odd\xff")), "");
        let name = format!("loop-{depth}");
        symlink(&name, folder.join(&name)).unwrap();
    }
    let like_ours = |id: u8| format!("000000-{id:032x}-{:032x}.json.gz", u128::MAX);
    std::fs::write(folders[0].join(like_ours(1)), "torn").unwrap();
    std::fs::create_dir(folders[0].join(like_ours(2))).unwrap();

    let history = bed.run(&["history", "-o", "json"]).exits(0);

    assert_eq!(runs_in(&history).len(), 1);
    let names = (0..4).flat_map(|depth| [format!("notes-{depth}.txt"), format!("loop-{depth}")]);
    for name in names.chain([like_ours(1), like_ours(2), "bell".to_owned()]) {
        assert!(history.stderr.contains(&name), "{name}: {history}");
    }
}
