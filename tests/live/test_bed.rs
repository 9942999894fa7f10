//! The other tests mean something only if the test bed does what it says.

use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::process::Stdio;

use crate::support::*;

#[test]
fn restored_objects_keep_their_uids_times_and_status() {
    let sandbox = Sandbox::new();
    let (app, launcher) = sandbox.app("etl").failed(HOUR).under_kubeflow("FAILED");
    let mut objects = app.objects();
    objects.extend([
        app.pod_group("batch", 2),
        app.workload("batch", 2),
        launcher,
    ]);
    objects.extend([app.claim(), app.secret(), app.network_policy()]);

    sandbox.plane.restore(&objects);

    assert_eq!(sandbox.names().len(), objects.len());
    for object in &objects {
        let stored = sandbox.api.fetch(object).unwrap();
        for field in [
            "/metadata/uid",
            "/metadata/creationTimestamp",
            "/metadata/ownerReferences",
            "/status/conditions",
            "/status/containerStatuses/0/state/terminated/finishedAt",
        ] {
            assert_eq!(
                stored.pointer(field),
                object.pointer(field),
                "{}{field}",
                object.id()
            );
        }
    }
}

#[test]
fn the_proxy_records_requests_and_passes_on_only_the_callers_own_rights() {
    let sandbox = Sandbox::new();
    let app = sandbox.leak("etl");
    let token = sandbox
        .plane
        .namespaced_account(&sandbox.namespace, "reader", &[("get", "pods")]);
    let reader = Api {
        url: sandbox.proxy.url(),
        ..sandbox.api.with_token(&token)
    };
    sandbox.proxy.times(1, reading(&app.driver), Fault::Cut);

    let statuses = [&app.driver, &app.driver, &app.service()]
        .map(|object| reader.try_get(&object_path(object)).0);

    assert_eq!(statuses, [0, 200, 403]);
    assert_eq!(sandbox.proxy.requests(reading(&app.driver)).len(), 2);
}

#[test]
fn a_killed_test_leaves_no_server_running() {
    const ROLE: &str = "SPARK_SWEEPER_TEST_VICTIM";
    if std::env::var_os(ROLE).is_some() {
        let plane = ControlPlane::start_without_crds();
        eprintln!("{}", plane.api.url);
        loop {
            std::thread::park();
        }
    }
    let mut victim = tied_command(std::env::current_exe().unwrap())
        .args(["--nocapture", "a_killed_test_leaves_no_server_running"])
        .env(ROLE, "true")
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(victim.stderr.take().unwrap())
        .lines()
        .map_while(Result::ok);
    let address = lines.find_map(|line| line.strip_prefix("https://").map(str::to_owned));
    let listens = || TcpStream::connect(address.as_ref().unwrap()).is_ok();
    let listened = listens();

    victim.kill().unwrap();
    victim.wait().unwrap();

    assert!(listened);
    wait_until("the API server to end", || !listens());
}
