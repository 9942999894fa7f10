//! Each mistake gets one clear message and its exit status, and nothing is deleted.

use serde_json::json;

use crate::support::*;

#[track_caller]
fn assert_refused(run: Run, code: i32, naming: &str) {
    let run = run.exits(code);
    assert!(run.stderr.contains(naming), "no {naming:?} in:{run}");
    assert!(!run.stderr.contains("panicked"), "{run}");
}

#[test]
fn with_no_kubeconfig_anywhere_it_says_so() {
    let sandbox = Sandbox::new();

    let run = Run::of(
        sandbox
            .sweeper
            .command(&["sweep", "--yes"])
            .env_remove("KUBECONFIG"),
    );

    assert_refused(run, 2, "kubeconfig");
}

#[test]
fn mistakes_in_the_arguments_end_a_sweep_before_it_sends_anything() {
    let sandbox = Sandbox::new();
    sandbox.leak("dead");
    sandbox.sweeper.write("broken.kubeconfig", "clusters: [");
    sandbox
        .sweeper
        .write("misspelt.yaml", "mode: enforce\ngrase: 1h\n");
    sandbox
        .sweeper
        .write("ambiguous.yaml", "mode: enforce\ngrace: 5M\n");

    for (args, naming) in [
        (["--kubeconfig", "missing.kubeconfig"], "missing.kubeconfig"),
        (["--kubeconfig", "broken.kubeconfig"], "broken.kubeconfig"),
        (["--context", "production"], "production"),
        (["--config", "missing.yaml"], "missing.yaml"),
        (["--config", "misspelt.yaml"], "grace"),
        (["--config", "ambiguous.yaml"], "line 2"),
        (["--grace", "5"], "--grace"),
        (
            ["--delete-suspect", "stuck-terminating"],
            "stuck-terminating",
        ),
    ] {
        assert_refused(sandbox.sweep(&args), 2, naming);
    }

    assert_eq!(sandbox.proxy.writes(), [""; 0]);
}

#[test]
fn a_broken_plan_deletes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.leak("dead");
    let plan = sandbox.audit(&[]).exits(0).stdout;
    sandbox.sweeper.write("cut.json", &plan[..plan.len() / 2]);

    assert_refused(sandbox.sweep(&["--plan", "cut.json"]), 2, "cut.json");

    sandbox.assert_deletes_sent(&[]);
}

#[test]
fn an_unreachable_server_is_named() {
    let dir = scratch_dir();
    // Bound but not listening, so it refuses connections and nobody else can take the port.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let address = socket.local_addr().unwrap().to_string();
    let kubeconfig = dir.path().join("kubeconfig");
    write_kubeconfig(
        &kubeconfig,
        "away",
        &json!({"server": format!("http://{address}")}),
        &json!({}),
    );

    assert_refused(
        Sweeper::new(&kubeconfig).run(&["sweep", "--yes"]),
        1,
        &address,
    );
}

#[test]
fn a_token_that_the_server_rejects_is_no_empty_cluster() {
    let sandbox = Sandbox::new();
    sandbox.leak("dead");
    sandbox.log_in("expired-secret");

    let run = sandbox.sweep(&[]);

    assert!(!run.to_string().contains("expired-secret"), "{run}");
    assert!(names_status(&run.stderr, 401), "{run}");
    assert_refused(run, 1, "401");
    sandbox.assert_deletes_sent(&[]);
}
