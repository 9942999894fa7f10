//! Audits and sweeps a day of Spark in a real control plane on loopback, with the real binary.

mod day;
mod prompt;
mod queues;
mod sessions;

use sweeper_testbed as support;

use std::env;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use clap::Parser;
use console::style;
use serde_json::Value;

use support::{ControlPlane, Kubelet, LogAnswer, Monitor, Object, Run, Sweeper, project_path};

/// Audits and sweeps a day of Spark in a throwaway Kubernetes control plane
#[derive(Parser)]
#[command(bin_name = "cargo run --example demo --")]
struct Options {
    /// Afterwards, put the leaks back, print the kubeconfig, and leave the cluster up until Ctrl-C
    #[arg(long)]
    keep: bool,
}

fn main() {
    let options = Options::parse();
    let binary = build_binary();

    println!(
        "Starting etcd, kube-apiserver, the garbage collector and Prometheus on 127.0.0.1 ..."
    );
    let plane = ControlPlane::start();
    let survivors = day::survivors();
    plane.restore(survivors.iter().flat_map(|survivor| &survivor.objects));
    plane.restore(day::leftovers());
    plane.restore(queues::with_their_waiters());
    plane.start_garbage_collector();
    let kubeconfig = plane.kubeconfig("demo", &plane.api.token);
    let sweeper = Sweeper::at(&binary, &kubeconfig);
    let living = survivors.iter().flat_map(|survivor| &survivor.objects);
    let prometheus = Monitor::with_history(sessions::past_of(living));
    let prices = sweeper.write("waste.yaml", &sessions::configuration(&prometheus.url));
    let kubelet = Kubelet::of_node(&plane.api, "node-1");
    kubelet.answer(
        &day::join_clicks().driver,
        LogAnswer::text(day::LOG_OF_JOIN_CLICKS),
    );
    let archive = format!("file://{}/archive", plane.dir().display());

    show(&sweeper, &["audit"]);
    show(&sweeper, &["queues", "gpu"]);
    show(&sweeper, &["queues", "etl/team"]);
    show(&sweeper, &["sweep", "--yes", "--archive", &archive]);
    // There are no nodes, so the demo ends the deleted pods itself.
    plane.api.end_terminating_pods("");
    plane.wait_for_garbage_collector();
    show(&sweeper, &["audit", "--fail-on-leaks"]);
    // No Kueue runs here, so the jobs that now fit still wait.
    show(&sweeper, &["queues", "gpu"]);

    // The file has prices, and the address of Prometheus.
    show(&sweeper, &["top", "--config", "waste.yaml"]);

    println!("\n{}", style("Checked, and still there:").bold());
    for survivor in survivors {
        for object in &survivor.objects {
            let stands = plane
                .api
                .fetch(object)
                .is_some_and(|found| !found.is_terminating());
            assert!(
                stands,
                "{} was deleted, although {}",
                object.id(),
                survivor.why
            );
        }
        println!("  {:>2} objects: {}", survivor.objects.len(), survivor.why);
    }

    prompt::end_a_driver_under_a_daemon(&plane, &Sweeper::at(&binary, &kubeconfig));

    show(&sweeper, &["history", "--archive", &archive]);
    show(&sweeper, &["logs", "join-clicks", "--archive", &archive]);

    if options.keep {
        plane.restore(day::leftovers());
        println!(
            "\nThe leaks are back, and the cluster stays up until Ctrl-C. In another terminal:\n"
        );
        println!("export KUBECONFIG={}", kubeconfig.display());
        println!("export SPARK_SWEEPER_CONFIG={}", prices.display());
        println!("{} explain train-ranker", binary.display());
        loop {
            std::thread::sleep(Duration::from_secs(2));
            plane.api.end_terminating_pods("");
        }
    }
}

/// Shows a command and its report. Its log appears only if it fails.
fn show(sweeper: &Sweeper, args: &[&str]) {
    println!(
        "\n{}",
        style(format!("$ spark-sweeper {}", args.join(" "))).bold()
    );
    let terminal = env::vars_os().filter(|(name, _)| name == "TERM" || name == "NO_COLOR");
    Run::of(
        sweeper
            .command(args)
            .envs(terminal)
            .stdout(Stdio::inherit()),
    )
    .exits(0);
}

fn build_binary() -> PathBuf {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    // Naming the example keeps the dependencies' features as they are, so that none is built twice.
    cargo
        .args([
            "build",
            "--bin",
            "spark-sweeper",
            "--example",
            "demo",
            "--message-format=json-render-diagnostics",
        ])
        .args((!cfg!(debug_assertions)).then_some("--release"))
        .current_dir(project_path(""))
        .stderr(Stdio::inherit());
    // `cargo run` sets these, and some build scripts run again when they change.
    for (name, _) in env::vars_os() {
        if ["CARGO_PKG_", "CARGO_MANIFEST_"]
            .iter()
            .any(|prefix| name.to_string_lossy().starts_with(prefix))
        {
            cargo.env_remove(name);
        }
    }
    let build = Run::of(&mut cargo);
    assert_eq!(build.code, Some(0), "cargo could not build spark-sweeper");
    let mut messages = build
        .stdout
        .lines()
        .filter_map(|line| serde_json::from_str::<Value>(line).ok());
    let artifact = messages.find(|message| {
        message["target"]["name"] == "spark-sweeper" && message["executable"].is_string()
    });
    artifact
        .expect("cargo names the binary that it built")
        .text("/executable")
        .into()
}
