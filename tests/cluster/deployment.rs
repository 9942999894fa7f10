//! The Deployment under a real kubelet. Each test has an installation of its own, for one namespace.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde_json::{Value, json};
use sweeper_testbed::{Object, project_path, scratch_dir};

use crate::installation::{IMAGE, Installation, commands_under, metrics_of, with_short_waits};
use crate::job::{SPARK_4, Submission};
use crate::node::{
    API, add_a_volume_for, rely_on_the_kubelet, shell, shell_in, signal, wait_until,
};
use crate::team::Team;

const CHART: &str = "deploy/helm/spark-sweeper";
/// The commit from which `scripts/cluster/images` builds the image of 0.2.0.
const LAST_RELEASE: &str = "9c35d62";

fn values_for(team: &Team) -> Value {
    let config = json!({"mode": "enforce", "namespaces": {"include": [team.name]}});
    with_short_waits(json!({"image": {"repository": IMAGE}, "config": config}))
}

fn deploy(installation: &Installation, chart: &Path, values: &Value) {
    let namespace = installation.0;
    shell(&format!(
        "echo '{values}' | helm upgrade --install spark-sweeper '{}' -n {namespace} --create-namespace -f - --wait",
        chart.display()
    ));
}

/// A pod with a driver's labels, which prints its name and ends. It costs far less than a JVM.
fn short_run(team: &Team, name: &str) -> Value {
    let pod = team.pod(name, SPARK_4, vec!["echo".into(), format!("I am {name}")]);
    let pod = pod.label("spark-role", "driver");
    API.create(&pod.label("spark-app-selector", name))
}

fn restarts_of(pod: &Value) -> Value {
    API.fetch(pod).unwrap()["status"]["containerStatuses"][0]["restartCount"].take()
}

#[test]
#[ignore = "needs scripts/check-cluster"]
fn an_upgrade_from_the_last_release_under_load_keeps_one_archive_and_loses_no_run() {
    let (_kubelet, team) = (rely_on_the_kubelet(), Team::new("own-upgrade"));
    let installation = Installation("own-upgrade-sweeper");
    let values = values_for(&team).set("/config/archive/url", "file:///archive");
    add_a_volume_for(installation.0, "spark-sweeper-archive");
    let live = Submission::new(&team, "live", SPARK_4).start();
    team.enforce();
    let (repository, old) = (project_path(""), scratch_dir());
    let unpack = format!(
        "git -C '{}' archive {LAST_RELEASE} {CHART} | tar -x",
        repository.display()
    );
    shell_in(old.path(), &unpack);
    let old_values = values.clone().set("/image/tag", "0.2.0");
    deploy(&installation, &old.path().join(CHART), &old_values);

    let is_upgraded = AtomicBool::new(false);
    let pods = std::thread::scope(|threads| {
        let load = threads.spawn(|| {
            let numbers = (1..100).take_while(|_| !is_upgraded.load(Ordering::Relaxed));
            let pods = numbers.map(|number| {
                std::thread::sleep(Duration::from_secs(3));
                short_run(&team, &format!("load-{number}"))
            });
            Vec::from_iter(pods)
        });
        let old = installation.leader();
        let deletes = || metrics_of(&old).sum("deletions_total", &[("outcome", "deleted")]);
        wait_until("the last release's deletes", || deletes() >= Some(2.0));
        deploy(&installation, &project_path(CHART), &values);
        is_upgraded.store(true, Ordering::Relaxed);
        load.join().unwrap()
    });

    wait_until("the load to be swept", || {
        pods.iter().all(|pod| API.fetch(pod).is_none())
    });
    (installation.run(&["--version"])).says(env!("CARGO_PKG_VERSION"));
    let runs = installation.runs_in(&team.name);
    let archived = BTreeSet::from_iter(runs.iter().map(|run| run.text("/id")));
    assert_eq!(archived, pods.iter().map(Object::name).collect());
    for name in [pods[0].name(), pods[pods.len() - 1].name()] {
        let log = installation.run(&["logs", name]).exits(0);
        log.says(&format!("I am {name}"));
    }
    installation.run(&["check"]).exits(0);
    assert_eq!(restarts_of(&installation.leader()), 0);
    live.finishes_unharmed();
}

#[test]
#[ignore = "needs scripts/check-cluster"]
fn a_standby_takes_over_from_a_frozen_leader_which_the_kubelet_restarts_and_the_pause_outlasts_both()
 {
    let (_kubelet, team) = (rely_on_the_kubelet(), Team::new("own-failover"));
    let installation = Installation("own-failover-sweeper");
    let values = values_for(&team)
        .set("/replicaCount", 2)
        .set("/livenessProbe/periodSeconds", 3);
    team.enforce();
    deploy(&installation, &project_path(CHART), &values);
    let first = short_run(&team, "first");
    wait_until("the first leader's delete", || API.fetch(&first).is_none());

    let ours = format!("-n {}", installation.0);
    let commands =
        commands_under("docs/runbooks.md", "With kubectl alone").replace("-n spark-sweeper", &ours);
    let (pause, resume) = commands.split_once('\n').unwrap();
    shell(pause);
    let (second, frozen) = (short_run(&team, "second"), installation.leader());
    signal(&frozen, "STOP");

    assert_ne!(installation.leader().uid(), frozen.uid());
    wait_until("the restart", || restarts_of(&frozen) == 1);
    shell(&format!(
        "kubectl {ours} rollout status deployment/spark-sweeper"
    ));
    installation.wait_for_fresh_sweep();
    let audit = installation.run(&["audit", "-o", "json"]);
    assert_eq!(audit.verdict(&second), "delete driver-succeeded");
    let leaders = installation.pods().into_iter();
    let leaders = leaders.filter_map(|pod| metrics_of(&pod).sum("leader", &[]));
    assert_eq!(leaders.sum::<f64>(), 1.0);

    shell(resume);
    wait_until("the new leader's delete", || API.fetch(&second).is_none());
}
