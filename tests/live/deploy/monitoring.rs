//! A real Prometheus scrapes the daemon, with the chart's alerts and the dashboard's queries.

use std::collections::BTreeSet;

use jiff::Timestamp;
use serde_json::{Value, json};

use super::release::{CHART, Release};
use crate::support::{
    App, DAY, HOUR, Monitor, Object, ago, new_object, project_path, read_dump, resource_quota,
    volcano_queue, wait_for, wait_until,
};

const NAMESPACE: &str = "monitored";
const QUEUE: &str = "monitored-queue";
const TEAM: &str = "search";

struct Prometheus {
    server: Monitor,
    started: Timestamp,
}

impl Prometheus {
    fn start(target: &str, rules: &Value) -> Self {
        let config = json!({
            "global": {"scrape_interval": "1s", "evaluation_interval": "1s"},
            "rule_files": ["rules.yaml"],
            "scrape_configs": [{"job_name": "spark-sweeper", "honor_labels": true, "static_configs": [{"targets": [target], "labels": {"cluster": "test"}}]}],
        });
        Self {
            started: Timestamp::now(),
            server: Monitor::prometheus(&config, rules),
        }
    }

    /// Asks about all the time since the start.
    fn ask(&self, endpoint: &str, parameter: &str, value: &str) -> Value {
        let query = form_urlencoded::Serializer::new(String::new())
            .append_pair(parameter, value)
            .append_pair("start", &self.started.to_string())
            .append_pair("end", &Timestamp::now().to_string())
            .append_pair("step", "1s")
            .finish();
        self.server.get(&format!("/api/v1/{endpoint}?{query}"))["data"].take()
    }

    /// Waits until just these alerts fire, and returns their summaries.
    #[track_caller]
    fn wait_for_alerts(&self, names: &[&str]) -> Vec<String> {
        let wanted = BTreeSet::from_iter(names.iter().map(|name| format!("SparkSweeper{name}")));
        wait_for(&format!("just {wanted:?} to fire"), || {
            let reply = self.server.get("/api/v1/alerts");
            let alerts = reply["data"]["alerts"].as_array().unwrap().iter();
            let (firing, summaries): (BTreeSet<String>, Vec<String>) = alerts
                .filter(|alert| alert["state"] == "firing")
                .map(|alert| {
                    (
                        alert.text("/labels/alertname").to_owned(),
                        alert.text("/annotations/summary").to_owned(),
                    )
                })
                .unzip();
            (firing == wanted).then_some(summaries)
        })
    }
}

/// The chart's rules, each of which waits for one second.
fn impatient_rules(release: &Release) -> Value {
    let defaults = read_dump(&project_path(CHART).join("values.yaml"));
    let alerts = defaults["prometheusRule"]["alerts"].as_object().unwrap();
    let waits: String = alerts
        .keys()
        .map(|name| format!(" --set prometheusRule.alerts.{name}.for=1s"))
        .collect();
    let rendered = release.helm(&format!(
        "template spark-sweeper {CHART} --show-only templates/prometheusrule.yaml --set prometheusRule.enabled=true{waits}"
    ));
    serde_saphyr::from_str::<Value>(&rendered.stdout).unwrap()["spec"].take()
}

/// As Grafana would, with these chosen.
fn interpolate(query: &str) -> String {
    query
        .replace("$namespace", NAMESPACE)
        .replace("$queue", QUEUE)
        .replace("$cluster", ".*")
        .replace("$team", TEAM)
        .replace("$resource", "cpu")
        .replace("$__interval", "2s")
        .replace("$__rate_interval", "10s")
}

fn assert_dashboard_has_data(prometheus: &Prometheus) {
    let dashboard = read_dump(&project_path("dashboards/spark-sweeper.json"));
    let panels = dashboard["panels"].as_array().unwrap().iter();
    let targets = Vec::from_iter(
        panels
            .filter_map(|panel| panel["targets"].as_array())
            .flatten(),
    );
    assert!(targets.len() >= 8);
    for target in targets {
        // A fallback to zero would hide a misspelt metric, so each side must have data.
        let query = interpolate(target.text("/expr"));
        for query in query.split(" or 0 * ").chain([&*query]) {
            wait_until(query, || {
                prometheus.ask("query_range", "query", query)["result"] != json!([])
            });
        }
    }
    for (variable, value) in [
        ("cluster", "test"),
        ("namespace", NAMESPACE),
        ("team", TEAM),
        ("queue", QUEUE),
        ("resource", "nvidia.com/gpu"),
    ] {
        let variables = dashboard["templating"]["list"].as_array().unwrap();
        let found = variables.iter().find(|found| found["name"] == variable);
        let query = interpolate(found.unwrap().text("/query"));
        let selector = query.strip_prefix("label_values(").unwrap();
        let selector = selector.strip_suffix(&format!(", {variable})")).unwrap();
        let values = prometheus.ask(&format!("label/{variable}/values"), "match[]", selector);
        assert!(
            values.as_array().unwrap().contains(&json!(value)),
            "{variable}: {values}"
        );
    }
}

#[test]
fn a_leak_fires_its_alert_a_sweep_resolves_it_and_the_dashboard_shows_it_all() {
    let plane = Release::shared_plane();
    let dead = App::long_dead(NAMESPACE, "dead");
    let gpus = dead
        .pod_group(QUEUE, 4)
        .set("/spec/minResources/nvidia.com~1gpu", "2");
    let held_by_sidecar = App::new(NAMESPACE, "sidecar").held_by_a_sidecar(DAY);
    let stuck = App::long_dead(NAMESPACE, "stuck")
        .service()
        .finalizer("example.com/hold")
        .set("/metadata/deletionTimestamp", ago(HOUR));
    let suspects = [
        held_by_sidecar
            .pod_group(QUEUE, 1)
            .set("/spec/minResources/nvidia.com~1gpu", "1"),
        held_by_sidecar.driver.clone(),
        stuck,
    ];
    plane.restore(
        [
            dead.driver.clone(),
            dead.executor(1).on_node("node-1"),
            gpus,
        ]
        .iter()
        .chain(&suspects),
    );
    let next = App::new(NAMESPACE, "next");
    let waiter = next.pod_group(QUEUE, 4).set("/status/phase", "Pending");
    plane.restore([
        &volcano_queue(QUEUE, &json!({"cpu": "5"})),
        &resource_quota(NAMESPACE, "team", &json!({"pods": "50"})),
        &waiter,
        &next.driver,
    ]);
    let namespace = new_object("v1", "Namespace", "", NAMESPACE);
    plane
        .api
        .annotate(&namespace, "spark-sweeper/mode", Some("audit"));
    plane
        .api
        .patch(&namespace, &json!({"metadata": {"labels": {"team": TEAM}}}));
    let release = Release::at(plane, "monitoring");
    release.install(&json!({"config": {"mode": "enforce", "schedule": "1s", "teamLabels": ["team"], "prices": {"cpu": 0.04}, "namespaces": {"include": [NAMESPACE]}}}));
    release.wait_for_fence(NAMESPACE);
    let mut daemon = release.start_pod();
    let prometheus = Prometheus::start(&daemon.address, &impatient_rules(&release));

    let summaries = prometheus.wait_for_alerts(&[
        "QueueBlocked",
        "QuotaLeaked",
        "ObjectsLeaked",
        "SuspectsHoldQuota",
        "StuckTerminating",
    ]);
    assert!(summaries.iter().all(|summary| summary.contains(NAMESPACE)));
    assert!(
        summaries.contains(&format!("Ended Spark apps of team search in monitored hold 2 nvidia.com/gpu of queue {QUEUE}. Run: spark-sweeper audit --queue volcano/{QUEUE}"))
    );

    plane.api.annotate(&namespace, "spark-sweeper/mode", None);
    prometheus.wait_for_alerts(&["QueueBlocked", "SuspectsHoldQuota", "StuckTerminating"]);
    assert!(plane.api.fetch(&dead.driver).is_none());
    assert_dashboard_has_data(&prometheus);

    release.kubectl("annotate lease spark-sweeper spark-sweeper/paused=drill");
    prometheus.wait_for_alerts(&[
        "QueueBlocked",
        "SuspectsHoldQuota",
        "StuckTerminating",
        "PauseForgotten",
    ]);
    daemon.stop();
    prometheus.wait_for_alerts(&["Absent"]);
}
