//! A store that works, and one that is full, slow, down or refuses the keys.

use std::process::Command;

use rustix::process::Signal;

use super::bed::{Archived, entry, runs_in};
use crate::support::*;

const URL: &str = "s3://sweeps/team%20a/prod";

fn command(sandbox: &Sandbox, s3: &S3Server, args: &[&str]) -> Command {
    let mut command = sandbox.sweeper.command(args);
    s3.admit(command.args(["--archive", URL, "-n", &sandbox.namespace]));
    command
}

fn sweep(sandbox: &Sandbox, s3: &S3Server) -> Run {
    Run::of(&mut command(sandbox, s3, &["sweep", "--yes", "-o", "json"]))
}

#[test]
fn a_bucket_takes_the_record_and_gives_it_back() {
    let (sandbox, s3) = (Sandbox::new(), S3Server::start());
    let kubelet = Kubelet::start(sandbox.api);
    let app = App::long_dead(&sandbox.namespace, "etl").with_driver(|it| it.on_node(&kubelet.node));
    sandbox.plane.restore(app.objects());
    kubelet.answer(&app.driver, LogAnswer::text("last words\n"));

    sweep(&sandbox, &s3).exits(0);

    let requests = sandbox.proxy.requests(|_| true).len();
    let run = |args: &[&str]| Run::of(&mut command(&sandbox, &s3, args)).exits(0);
    let runs = runs_in(&run(&["history", "etl", "--since", "1h", "-o", "json"]));
    assert_eq!(entry(&runs[0], &app.driver)["outcome"], "deleted");
    assert_eq!(run(&["logs", "etl"]).stdout, "last words\n");
    run(&["restore", "etl"]).says(app.service().name());
    assert_eq!(
        sandbox.proxy.requests(|_| true).len(),
        requests,
        "they need no cluster"
    );
}

#[test]
fn nothing_is_deleted_while_the_bucket_refuses_is_full_or_is_down() {
    let (sandbox, mut s3) = (Sandbox::new(), S3Server::start());
    let app = sandbox.leak("etl");
    let assert_refused = |sweep: Run, cause| {
        let sweep = sweep.exits(1).says("cannot be written").says(cause);
        assert_eq!(sweep.outcome(&app.executor(1)), "failed");
        sandbox.assert_deletes_sent(&[]);
        sweep
    };

    let mut with_wrong_keys = command(&sandbox, &s3, &["sweep", "--yes", "-o", "json"]);
    with_wrong_keys
        .env("AWS_SECRET_ACCESS_KEY", "hunter2")
        .env("AWS_SESSION_TOKEN", "hunter2");
    let refused = assert_refused(Run::of(&mut with_wrong_keys), "403");
    assert!(names_status(&refused.to_string(), 403), "{refused}");
    assert!(!refused.to_string().contains("hunter2"));

    s3.set_quota(1);
    assert_refused(sweep(&sandbox, &s3), "QuotaExceeded");

    s3.process.kill();
    assert_refused(sweep(&sandbox, &s3), "refused");
    Run::of(&mut command(&sandbox, &s3, &["history"]))
        .exits(1)
        .says("cannot be read");
}

#[test]
fn a_slow_bucket_delays_the_deletes_and_one_that_hangs_fails_them() {
    let (sandbox, s3) = (Sandbox::new(), S3Server::start());
    let app = sandbox.leak("etl");
    s3.process.signal(Signal::STOP);

    let hung = sweep(&sandbox, &s3).exits(1).says("no answer within");
    assert_eq!(hung.outcome(&app.executor(1)), "failed");

    // The record comes before the second look, so a pin that is set while the store is slow still holds.
    let reads = || sandbox.proxy.requests(reading(&app.service())).len();
    let reads_before = reads();
    let slow = std::thread::scope(|scope| {
        let slow = scope.spawn(|| sweep(&sandbox, &s3));
        wait_until("the manifests to be read", || reads() > reads_before);
        sandbox
            .api
            .annotate(&app.driver, "spark-sweeper/keep", Some("true"));
        s3.process.signal(Signal::CONT);
        slow.join().unwrap()
    });
    assert_eq!(slow.exits(0).outcome(&app.executor(1)), "changed");
    sandbox.assert_deletes_sent(&[]);
}

#[test]
fn the_daemon_counts_failed_writes_and_goes_on_once_the_directory_is_back() {
    let bed = Archived::new();
    let app = bed.leak("etl");
    let volume = bed.dir.path().join("volume");
    std::fs::write(&volume, "a file in the directory's place").unwrap();
    let daemon = bed.daemon(&[
        "--mode",
        "enforce",
        "--archive",
        &format!("{}/volume/archive", bed.url()),
    ]);
    let writes = |result| {
        daemon
            .metrics()
            .sum("archive_writes_total", &[("result", result)])
    };

    wait_until("a failed write", || writes("failure") > Some(0.0));
    assert_eq!(writes("success"), Some(0.0));
    bed.assert_deletes_sent(&[]);

    std::fs::remove_file(&volume).unwrap();
    wait_until("the delete", || bed.api.fetch(&app.driver).is_none());
    assert!(writes("success") > Some(0.0));
}

#[test]
fn check_asks_for_the_right_to_read_logs_only_with_an_archive() {
    let bed = Archived::new();
    let rights = [(
        "get list watch delete",
        "pods services configmaps persistentvolumeclaims networkpolicies podgroups workloads sparkapplications",
    )];
    bed.log_in(
        &bed.plane
            .namespaced_account(&bed.namespace, "sweeper", &rights),
    );

    bed.run(&["check", "--mode", "enforce"])
        .exits(1)
        .says("pods/log")
        .says("can be written");

    bed.sweeper.configure("");
    let check = bed.run(&["check", "--mode", "enforce"]).exits(0);
    assert!(!check.stdout.contains("pods/log"), "{check}");
}

#[test]
fn check_proves_that_the_archive_can_be_written_and_leaves_nothing_behind() {
    let (bed, s3) = (Archived::new(), S3Server::start());
    let configure = |url: &str| bed.sweeper.configure(&format!("archive: {{url: '{url}'}}"));
    configure(&format!("{}/new/archive", bed.url()));
    bed.run(&["check"]).exits(0).says("can be written");
    assert_eq!(bed.dir.path().read_dir().unwrap().count(), 0);

    configure(URL);
    let check = || Run::of(s3.admit(&mut bed.sweeper.command(&["check"])));
    check().exits(0).says("can be written");
    let history = Run::of(&mut command(&bed, &s3, &["history"]));
    history.exits(0).never_says("passed over");
    // The bucket can still be listed.
    s3.set_quota(1);
    check().exits(1).says("cannot be written");
}

/// No server of theirs runs here. This shows only that a URL and the environment lead to the bucket and its prefix.
#[test]
fn gcs_and_azure_are_asked_for_the_prefix() {
    let sandbox = Sandbox::new();
    let (stand_in, endpoint) = (&sandbox.proxy, sandbox.proxy.url());
    stand_in.always(|_| true, Fault::Reply(Response::plain(403, "hunter2")));
    // Both get a key and an address. Without a key they would ask a cloud's metadata address for one.
    let account = serde_json::json!({
        "gcs_base_url": endpoint, "disable_oauth": true, "client_email": "", "private_key": "", "private_key_id": "",
    });
    let variables = [
        ("GOOGLE_SERVICE_ACCOUNT_KEY", &*account.to_string()),
        ("GOOGLE_ALLOW_HTTP", "true"),
        ("AZURE_STORAGE_ACCOUNT_NAME", "account"),
        ("AZURE_STORAGE_ACCOUNT_KEY", "a2V5"),
        ("AZURE_STORAGE_ENDPOINT", &endpoint),
        ("AZURE_ALLOW_HTTP", "true"),
    ];

    for (url, bucket) in [
        ("gs://google/prod", "/google"),
        ("az://azure/prod", "/azure"),
    ] {
        let mut history = sandbox.sweeper.command(&["history", "--archive", url]);
        let refused = Run::of(history.envs(variables)).exits(1);
        assert!(names_status(&refused.stderr, 403), "{refused}");
        assert!(!refused.stderr.contains("hunter2"), "{refused}");
        let lists = stand_in.requests(|request| request.path == bucket);
        assert_eq!(lists[0].query["prefix"], "prod/");
    }
}
