//! The binary on dumps, which needs no cluster: what it prints, and what it makes of users' files.

mod advice;
mod blocked;
mod causes;
mod commands;
mod compare;
mod explain;
mod fates;
mod formats;
mod habits;
mod holders;
mod hostile_text;
mod manual;
mod money;
mod page;
mod page_truth;
mod policy;
mod queues;
mod quotas;
mod shell;
mod stuck;
mod teams;
mod waiters;
mod would_fit;
mod yunikorn;

use sweeper_testbed as support;

use std::path::Path;

use serde_json::{Value, json};
use support::{App, HOUR, Object, Run, Sweeper, new_object, project_path};

const NOW: &str = "2026-01-15T12:00:00Z";

fn sweeper() -> Sweeper {
    Sweeper::new(Path::new("no-kubeconfig"))
}

/// The flags that read these scenarios as one cluster, at the scenarios' time.
fn from(scenarios: &[&str]) -> Vec<String> {
    let file = |name| {
        project_path(&format!("tests/cases/{name}.yaml"))
            .display()
            .to_string()
    };
    let files = scenarios
        .iter()
        .flat_map(|name| ["--from".to_owned(), file(name)]);
    files.chain(["--now".to_owned(), NOW.to_owned()]).collect()
}

fn run_on(scenarios: &[&str], args: &[&str]) -> Run {
    Run::of(sweeper().command(args).args(from(scenarios)))
}

/// A sweeper with these objects in `dump.json`.
fn with_dump(objects: &[Value]) -> Sweeper {
    let sweeper = sweeper();
    sweeper.write(
        "dump.json",
        &json!({"apiVersion": "v1", "kind": "List", "items": objects}).to_string(),
    );
    sweeper
}

/// A whole dump of the namespace `ml`, with a bystander, so that it shows which PVCs and launchers there are not.
fn dump(objects: impl IntoIterator<Item = Value>) -> Sweeper {
    let others = [
        new_object("v1", "Namespace", "", "ml"),
        new_object("v1", "PersistentVolumeClaim", "ml", "bystander"),
        new_object("v1", "Pod", "ml", "bystander").set("/status/phase", "Running"),
    ];
    with_dump(&Vec::from_iter(objects.into_iter().chain(others)))
}

/// On the sweeper's `dump.json`. It must succeed.
#[track_caller]
fn run(sweeper: &Sweeper, line: &str) -> Run {
    let words = line.split(' ').chain(["--from", "dump.json"]);
    sweeper.run(&Vec::from_iter(words)).exits(0)
}

/// Dead apps with a ConfigMap and a Workload each. The last, in `team-1`, holds most.
fn many_dead_apps(count: u32) -> Sweeper {
    let objects = (1..=count).flat_map(|number| {
        let app = App::new(
            &format!("team-{}", (count - number) % 20 + 1),
            &format!("job{number}"),
        )
        .failed(HOUR);
        let workload = app
            .workload(&format!("queue-{}", number % 30), number)
            .set("/spec/podSets", json!([]));
        [app.conf_map(), workload, app.driver]
    });
    with_dump(&objects.collect::<Vec<_>>())
}
