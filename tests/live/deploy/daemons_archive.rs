//! A sweep records in the very store that the daemon writes to, or deletes nothing.

use serde_json::json;

use super::release::Release;
use crate::support::*;

#[test]
fn a_sweep_reaches_the_daemons_own_store_or_is_refused() {
    let plane = ControlPlane::start_without_crds();
    for case in [
        a_directory_is_the_daemons_only_in_its_pod,
        a_bucket_must_have_the_daemons_id,
    ] {
        let release = Release::named(&plane, "platform", "argo");
        case(&release, &Sandbox::within(&plane));
        release.uninstall();
    }
}

fn install(release: &Release, user: &Sandbox, url: &str) {
    let namespaces = json!({"include": [user.namespace]});
    let archive = json!({"url": url, "logLines": 0});
    release.install(
        &json!({"config": {"mode": "enforce", "namespaces": namespaces, "archive": archive}}),
    );
    release.wait_for_fence(&user.namespace);
}

fn a_directory_is_the_daemons_only_in_its_pod(release: &Release, user: &Sandbox) {
    let dir = scratch_dir();
    let url = format!("file://{}", dir.path().display());
    install(release, user, &url);
    let app = user.leak("dead");

    let named = "configmap:platform/argo-spark-sweeper";
    for flags in [&[][..], &["--config", "installed"], &["--config", named]] {
        user.sweep(flags)
            .exits(2)
            .says(&url)
            .says("kubectl exec")
            .says("--archive URL");
    }
    user.audit(&[]).exits(0).says("is a directory in its pod");
    user.assert_deletes_sent(&[]);
    assert_eq!(dir.path().read_dir().unwrap().count(), 0);

    release.exec("sweep --yes").exits(0);
    release.pod.assert_deletes_sent(&app.objects());
    release.exec("history").exits(0).says("dead");
    for args in [
        &["history"][..],
        &["logs", "dead"],
        &["restore", "dead", "--config", "installed"],
    ] {
        user.run(args).exits(2).says("is a directory in its pod");
    }
    user.run(&["explain", "dead"])
        .exits(2)
        .says("is a directory in its pod");
    user.run(&["explain", "dead", "--archive", &url])
        .exits(0)
        .says("deleted");

    let later = user.leak("later");
    user.sweep(&["--archive", &url]).exits(0);
    user.assert_deletes_sent(&later.objects());
}

fn a_bucket_must_have_the_daemons_id(release: &Release, user: &Sandbox) {
    let (daemons, other) = (S3Server::start(), S3Server::start());
    let url = format!("s3://{}/prod", S3Server::BUCKET);
    install(release, user, &url);
    let run =
        |store: &S3Server, args: &[&str]| Run::of(store.admit(&mut user.sweeper.command(args)));
    let first = user.leak("first");

    let mut command = user.sweeper.command(&["sweep", "--yes"]);
    let refused = Run::of(
        daemons
            .admit(&mut command)
            .env("AWS_SECRET_ACCESS_KEY", "wrong"),
    );
    refused
        .exits(2)
        .says("cannot be reached from here")
        .says("--archive URL");
    user.assert_deletes_sent(&[]);
    // No daemon has published an id yet.
    run(&daemons, &["sweep", "--yes"])
        .exits(0)
        .tells(&format!("Archive: {url}"));
    run(&daemons, &["explain", "first"])
        .exits(0)
        .says("deleted");

    let mut daemon = Daemon::start(daemons.admit(&mut release.pod_command()));
    wait_until("the id", || {
        let lease = user.api.fetch(&release.lease());
        lease
            .is_some_and(|it| it["metadata"]["annotations"]["spark-sweeper/archive-id"].is_string())
    });
    assert!(daemon.stop().success());
    let second = user.leak("second");

    run(&other, &["sweep", "--yes"])
        .exits(2)
        .says("is another store here");
    run(&other, &["audit"]).exits(0);
    let forbidden = Fault::Reply(Response::failure(403, "Forbidden"));
    user.proxy.always(reading(&release.lease()), forbidden);
    run(&other, &["sweep", "--yes"])
        .exits(2)
        .says("which identifies the daemon's archive, cannot be read");
    user.proxy.heal();
    user.assert_deletes_sent(&first.objects());
    run(&daemons, &["sweep", "--yes"]).exits(0);
    user.assert_deletes_sent(&[first.objects(), second.objects()].concat());
}

#[test]
fn each_installation_has_its_own_archive_and_the_readers_search_them_all() {
    let (plane, store) = (ControlPlane::start_without_crds(), S3Server::start());
    let user = Sandbox::within(&plane);
    let url = |team: &str| format!("s3://{}/{team}", S3Server::BUCKET);
    for (team, ages) in [("etl", [10, 30]), ("ml", [20, 40])] {
        for days in ages {
            let app = App::new(team, &format!("{team}-{days}")).failed(days * DAY);
            let app =
                app.with_driver(|it| it.set("/metadata/creationTimestamp", ago((days + 1) * DAY)));
            plane.restore([app.driver.clone(), app.service()]);
        }
        let archive = json!({"url": url(team), "logLines": 0});
        let config =
            json!({"mode": "enforce", "namespaces": {"include": [team]}, "archive": archive});
        Release::named(&plane, "ops", team).install(&json!({"config": config}));
    }
    let run = |args: &[&str]| Run::of(store.admit(&mut user.sweeper.command(args))).exits(0);

    run(&["sweep", "--yes"]).says(&url("etl")).says(&url("ml"));

    run(&["history", "--archive", &url("ml")])
        .says("ml-20")
        .never_says("etl-");
    let history = run(&["history"]).says("the installed daemon's").stdout;
    let rows = ["etl-10", "ml-20", "etl-30", "ml-40"].map(|name| history.find(name));
    assert!(rows[0].is_some() && rows.is_sorted(), "{history}");
    run(&["restore", "ml-40"]).says("kind: Service");
    run(&["explain", "etl-30"]).says("deleted");
}
