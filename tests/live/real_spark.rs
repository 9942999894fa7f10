//! PyPI's `spark-submit` against the control plane: `cargo test --test live real_spark -- --ignored`.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use serde_json::{Value, json};

use crate::support::{
    Object, Process, Run, Sandbox, object_path, scratch_dir, tied_command, wait_until,
};

const PYSPARK: &str = "pyspark==4.3.0";

/// Installed once, into the build folder.
fn spark_home() -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(PYSPARK.replace("==", "-"));
    if !folder.join("pyspark/bin/spark-submit").exists() {
        let mut pip = tied_command("python3");
        Run::of(
            pip.args(["-m", "pip", "install", "--quiet", PYSPARK, "--target"])
                .arg(&folder),
        )
        .exits(0);
    }
    folder.join("pyspark")
}

fn spark_submit(sandbox: &Sandbox, home: &Path, name: &str) -> Command {
    let spark = spark_home();
    let mut command = tied_command(spark.join("bin/spark-submit"));
    command
        .current_dir(home)
        .env("SPARK_HOME", spark)
        .env("SPARK_LOCAL_IP", "127.0.0.1")
        .env("KUBECONFIG", sandbox.plane.admin_kubeconfig())
        // Java finds the home folder, and so ~/.kube, without asking the environment.
        .env(
            "JAVA_TOOL_OPTIONS",
            format!("-Duser.home={}", home.display()),
        )
        .args([
            "--master",
            &format!("k8s://{}", sandbox.api.url),
            "--name",
            name,
        ])
        .args([
            "--conf",
            &format!("spark.kubernetes.namespace={}", sandbox.namespace),
        ])
        .args([
            "--conf",
            "spark.kubernetes.container.image=spark",
            "--conf",
            "spark.ui.enabled=false",
        ]);
    command
}

/// Submits in cluster mode with Volcano's feature step, and returns what that created.
fn submit(sandbox: &Sandbox, home: &Path, name: &str) -> Vec<Value> {
    let template = home.join("podgroup.yaml");
    let group = json!({"apiVersion": "scheduling.volcano.sh/v1beta1", "kind": "PodGroup", "spec": {"minMember": 1, "queue": "analytics"}});
    fs::write(&template, group.to_string()).unwrap();
    let settings = [
        "spark.kubernetes.submission.waitAppCompletion=false",
        "spark.kubernetes.scheduler.name=volcano",
        "spark.kubernetes.driver.pod.featureSteps=org.apache.spark.deploy.k8s.features.VolcanoFeatureStep",
        &format!(
            "spark.kubernetes.scheduler.volcano.podGroupTemplateFile={}",
            template.display()
        ),
    ];
    let before = sandbox.names();
    let mut command = spark_submit(sandbox, home, name);
    command.args(settings.iter().flat_map(|setting| ["--conf", setting]));
    Run::of(command.args([
        "--deploy-mode",
        "cluster",
        "--class",
        "Job",
        "local:///job.jar",
    ]))
    .exits(0);
    let mut created = sandbox.api.objects(&sandbox.namespace);
    created.retain(|object| !before.contains(object.name()));
    created
}

/// Does the kubelet's part.
fn set_driver_status(sandbox: &Sandbox, app: &[Value], change: impl FnOnce(Value) -> Value) {
    let driver = change(
        app.iter()
            .find(|object| object.kind() == "Pod")
            .unwrap()
            .clone(),
    );
    let patch = json!({"status": driver["status"]}).to_string();
    sandbox.api.send(
        "PATCH",
        &format!("{}/status", object_path(&driver)),
        "application/merge-patch+json",
        &patch,
    );
}

#[test]
#[ignore = "downloads Spark, and needs Java 17 and Python with pip"]
fn a_finished_app_is_swept_while_a_live_one_and_a_client_mode_session_stay_whole() {
    let (sandbox, home) = (Sandbox::new(), scratch_dir());
    let finished = submit(&sandbox, home.path(), "finished");
    let live = submit(&sandbox, home.path(), "live");
    let kinds: BTreeSet<_> = finished.iter().map(Object::kind).collect();
    assert!(
        kinds.is_superset(&["Pod", "Service", "ConfigMap", "PodGroup"].into()),
        "{kinds:?}"
    );
    set_driver_status(&sandbox, &finished, |driver| {
        driver.exited(0, Duration::ZERO)
    });
    set_driver_status(&sandbox, &live, |driver| {
        driver.set("/status/phase", "Running")
    });

    let script = home.path().join("session.py");
    fs::write(
        &script,
        "import time, pyspark\npyspark.SparkContext()\ntime.sleep(600)\n",
    )
    .unwrap();
    let mut command = spark_submit(&sandbox, home.path(), "notebook");
    let mut session = Process::start(
        command.args(["--num-executors", "2"]).arg(&script),
        &home.path().join("session.log"),
    );
    wait_until("the session's executors", || {
        assert!(session.exit_status().is_none(), "{}", session.log());
        sandbox
            .names()
            .iter()
            .filter(|name| name.starts_with("notebook-"))
            .count()
            == 2
    });

    let mut staying = sandbox.names();
    staying.retain(|name| finished.iter().all(|object| object.name() != name));
    sandbox.sweeper.configure("{grace: 1s, retention: 1s}");
    let verdicts: BTreeSet<_> = sandbox
        .sweep(&[])
        .exits(0)
        .verdicts()
        .into_values()
        .collect();
    assert_eq!(
        verdicts,
        [
            "delete driver-succeeded",
            "keep driver-live",
            "keep external-driver"
        ]
        .map(String::from)
        .into()
    );
    sandbox.assert_deletes_sent(&finished);
    assert_eq!(sandbox.names(), staying);
    assert!(session.exit_status().is_none(), "{}", session.log());
}
