//! Two sessions that were forgotten, and what Prometheus has seen of all live pods.

use serde_json::Value;

use crate::support::{App, DAY, HOUR, Object, Series};

const PRICES: &str = "prices: {cpu: 0.04, memory: 0.005, nvidia.com/gpu: 2.5}";

pub fn forgotten() -> Vec<Value> {
    let sessions = [("connect-server", 25), ("pyspark-shell", 19)].map(|(name, executors)| {
        let app = App::new("analytics", name).started(8 * DAY);
        let executors = (1..=executors).map(|number| app.executor(number).created(8 * DAY));
        let pods = executors
            .chain([app.driver.clone()])
            .map(|pod| pod.on_node("node-2"));
        Vec::from_iter(pods.chain([app.service(), app.conf_map()]))
    });
    sessions.concat()
}

pub fn past_of<'a>(objects: impl Iterator<Item = &'a Value>) -> Vec<Series> {
    let running = objects.filter(|it| it.kind() == "Pod" && it["status"]["phase"] == "Running");
    let past = running.map(|pod| match pod.text("/metadata/labels/spark-app-name") {
        "connect-server" => Series::cpu(pod, 2 * DAY, |ago| {
            Some(if ago > 40 * HOUR { 1.0 } else { 0.004 })
        }),
        "pyspark-shell" => Series::cpu(pod, DAY, |ago| {
            Some(if ago > 17 * HOUR { 1.0 } else { 0.004 })
        }),
        _ => Series::cpu(pod, HOUR, |_| Some(1.6)),
    });
    past.collect()
}

pub fn configuration(prometheus: &str) -> String {
    format!("{PRICES}\nusage: {{prometheus: '{prometheus}'}}")
}
