//! A real Prometheus scrapes the kubelet, and a real Alertmanager passes the daemon's notices on.

use std::{path::Path, thread, time::Duration};

use serde_json::{Value, json};
use sweeper_testbed::{Monitor, Object, Stub, Sweeper, wait_at_this_pace};

use crate::job::{SPARK_4, Submission};
use crate::node::{API, exec, rely_on_the_kubelet};
use crate::team::Team;

/// It stands for twelve hours, and so the job that works once in each `PERIOD` for an hourly one.
const WINDOW: Duration = Duration::from_secs(120);
const PERIOD: Duration = Duration::from_secs(80);

#[test]
#[ignore = "needs scripts/check-cluster"]
fn an_idle_session_reaches_its_owners_and_jobs_that_work_raise_nothing() {
    let (_kubelet, team, webhook) = (rely_on_the_kubelet(), Team::new("sessions"), Stub::start());
    webhook.reply("/", 200, "");
    let kubeconfig = std::env::var("KUBECONFIG").unwrap();
    let scrape = json!({
        "job_name": "kubelet", "scrape_interval": "5s", "scheme": "https", "metrics_path": "/api/v1/nodes/node/proxy/metrics/cadvisor",
        "authorization": {"credentials": API.token}, "tls_config": {"ca_file": Path::new(&kubeconfig).with_file_name("ca.crt")},
        "static_configs": [{"targets": [API.url.trim_start_matches("https://")]}],
    });
    let prometheus = Monitor::prometheus(&json!({"scrape_configs": [scrape]}), &json!({}));
    let alertmanager = Monitor::alertmanager(&json!({
        "route": {"receiver": "hook", "group_by": ["app"], "group_wait": "0s"},
        "receivers": [{"name": "hook", "webhook_configs": [{"url": webhook.url}]}],
    }));
    let usage =
        json!({"prometheus": prometheus.url, "idleAfter": format!("{}s", WINDOW.as_secs())});
    let sweeper = Sweeper::at(
        Path::new(env!("CARGO_BIN_EXE_spark-sweeper")),
        Path::new(&kubeconfig),
    );
    sweeper.configure(
        &json!({"usage": usage, "notify": {"alertmanager": alertmanager.url}}).to_string(),
    );
    let _daemon = sweeper.daemon(&["--schedule", "5s", "-n", &team.name]);

    // The idle one starts last, so the others are old enough to be called idle before it is.
    let work = |name: &str, pause: Duration| {
        let job = Submission::new(&team, name, SPARK_4).start();
        let work = "timeout 1 sh -c 'while :; do :; done'";
        let bursts = pause.as_secs().div_ceil(5);
        let script = format!(
            "(while :; do for _ in $(seq {bursts}); do {work}; done; sleep {}; done) >/dev/null 2>&1 &",
            pause.as_secs()
        );
        exec(&job.driver, &["sh", "-c", &script]).exits(0);
        job
    };
    let [busy, hourly] = thread::scope(|scope| {
        let jobs = [("busy", Duration::from_secs(4)), ("hourly", PERIOD)];
        jobs.map(|(name, pause)| scope.spawn(move || work(name, pause)))
            .map(|it| it.join().unwrap())
    });
    let idle = Submission::new(&team, "idle", SPARK_4).start();
    let told = || {
        let messages = webhook
            .requests()
            .into_iter()
            .map(|(_, body)| serde_json::from_str::<Value>(&body).unwrap());
        Vec::from_iter(
            messages.map(|it| json!([it["commonLabels"]["app"], it["commonLabels"]["reason"]])),
        )
    };
    wait_at_this_pace("the notice", Duration::from_secs(2), 3 * WINDOW, || {
        told().pop()
    });

    assert_eq!(
        told(),
        [json!([
            idle.driver.text("/metadata/labels/spark-app-selector"),
            "idle"
        ])]
    );
    let top = sweeper
        .run(&["top", "-n", &team.name, "-o", "json"])
        .exits(0);
    println!("{}", top.stdout);
    let apps = top.report()["apps"].take();
    assert!(
        apps.as_array()
            .unwrap()
            .iter()
            .all(|it| it["uses"]["cpu"].as_f64() > Some(0.0))
    );
    [busy, hourly, idle]
        .into_iter()
        .for_each(|job| job.finishes_unharmed());
}
