//! The image, run by buildah with what a kubelet would give the Deployment's container.

use std::fs;
use std::process::Command;

use rustix::process::{Pid, Signal, getuid, kill_process};
use serde_json::{Value, json};

use super::release::{Release, strings};
use crate::support::{
    API_SERVER_NAME, App, ControlPlane, Daemon, Object, Run, scratch_dir, tied_command, wait_for,
};

const SERVICE_ACCOUNT: &str = "/var/run/secrets/kubernetes.io/serviceaccount";

fn buildah(args: &[&str]) -> String {
    let run = Run::of(tied_command("buildah").args(args)).exits(0);
    run.stdout.trim().to_owned()
}

struct Container {
    name: String,
    /// The image's `config`: its entry point, user and environment.
    config: Value,
    /// The flags of `buildah run` for the pod's mounts and environment.
    flags: Vec<String>,
    _mounts: tempfile::TempDir,
}

impl Container {
    fn of(release: &Release) -> Self {
        let image = std::env::var("SPARK_SWEEPER_IMAGE").expect("run scripts/check-image");
        let mut inspected: Value =
            serde_json::from_str(&buildah(&["inspect", "--type=image", &image])).unwrap();
        let (plane, template, mounts) = (release.plane, release.pod_template(), scratch_dir());
        let container = &template["spec"]["containers"][0];
        let config_map = release.object("v1", "ConfigMap").unwrap();
        let config_folder = container.text("/volumeMounts/0/mountPath");
        let files = [
            (format!("{SERVICE_ACCOUNT}/token"), release.account().token),
            (
                format!("{SERVICE_ACCOUNT}/ca.crt"),
                plane.certificate.clone(),
            ),
            (
                format!("{SERVICE_ACCOUNT}/namespace"),
                release.namespace.clone(),
            ),
            (
                format!("{config_folder}/config.yaml"),
                config_map.text("/data/config.yaml").to_owned(),
            ),
            (
                "/etc/hosts".to_owned(),
                format!("127.0.0.1 {API_SERVER_NAME}\n"),
            ),
            (
                "/etc/resolv.conf".to_owned(),
                "nameserver 127.0.0.1\n".to_owned(),
            ),
        ];
        let mut flags = Vec::new();
        for (number, (target, content)) in files.iter().enumerate() {
            let source = mounts.path().join(number.to_string());
            fs::write(&source, content).unwrap();
            flags.push(format!("--volume={}:{target}:ro", source.display()));
        }
        let port = plane.api.url.rsplit(':').next().unwrap();
        let own = container["env"].as_array().unwrap().iter();
        let variables = own
            .map(|variable| (variable.text("/name"), variable.text("/value")))
            .chain([
                ("KUBERNETES_SERVICE_HOST", API_SERVER_NAME),
                ("KUBERNETES_SERVICE_PORT", port),
            ]);
        flags.extend(variables.map(|(name, value)| format!("--env={name}={value}")));
        Self {
            name: buildah(&["from", "--pull-never", &image]),
            config: inspected["OCIv1"]["config"].take(),
            flags,
            _mounts: mounts,
        }
    }

    fn command(&self, words: &[String]) -> Command {
        let mut command = tied_command("buildah");
        command
            .args(["run", "--network=host", "--cap-drop=all", "--no-hosts"])
            .args(&self.flags)
            .args([&self.name, "--"])
            .args(words);
        command
    }
}

/// buildah starts the container's process through some of its own.
fn last_descendant(process: u32) -> u32 {
    let threads = fs::read_dir(format!("/proc/{process}/task"))
        .unwrap()
        .flatten();
    let mut children =
        threads.flat_map(|thread| fs::read_to_string(thread.path().join("children")));
    let child = children.find_map(|list| list.split(' ').next()?.parse().ok());
    child.map_or(process, last_descendant)
}

#[test]
#[ignore = "scripts/check-image builds the image, and runs this"]
fn the_image_finds_the_api_server_by_name_sweeps_serves_its_probes_and_stops() {
    let plane = ControlPlane::start();
    let release = Release::at(&plane, "spark-sweeper");
    let (dead, live) = (App::long_dead("etl", "dead"), App::new("etl", "live"));
    plane.restore([dead.objects(), live.objects()].concat());
    release.install(&json!({"config": {"mode": "enforce"}}));
    release.wait_for_fence("etl");
    let (container, template) = (Container::of(&release), release.pod_template());
    let spec = &template["spec"]["containers"][0];
    let words = [
        strings(&container.config["Entrypoint"]),
        strings(&spec["args"]),
    ]
    .concat();

    let mut daemon = Daemon::start(container.command(&words).arg("--listen=127.0.0.1:0"));

    daemon.wait_for_metric("sweeps_total", &[("result", "success")], 1.0);
    let left = |app: &App| {
        app.objects()
            .iter()
            .filter_map(|it| plane.api.fetch(it))
            .count()
    };
    assert_eq!((left(&dead), left(&live)), (0, live.objects().len()));
    for probe in ["livenessProbe", "readinessProbe"] {
        assert_eq!(
            daemon.get(spec[probe].text("/httpGet/path")).0,
            200,
            "{probe}"
        );
    }
    let sweeper = last_descendant(daemon.process.id());
    let status = fs::read_to_string(format!("/proc/{sweeper}/status")).unwrap();
    let own_user = format!("Uid:\t{}\t", getuid().as_raw());
    assert!(
        status.contains("Name:\tspark-sweeper") && !status.contains(&own_user),
        "{status}"
    );
    assert_eq!(container.config["User"], "65532:65532");

    // As `kubectl exec` would, which finds the binary on the image's PATH.
    let exec = ["spark-sweeper", "check"].map(str::to_owned);
    Run::of(&mut container.command(&exec))
        .exits(0)
        .says(API_SERVER_NAME);

    let sweeper = Pid::from_raw(sweeper.cast_signed()).unwrap();
    kill_process(sweeper, Signal::TERM).unwrap();
    assert!(wait_for("the container to stop", || daemon.process.exit_status()).success());
}
