//! What the chart does for Prometheus and Alertmanager.

use serde_json::{Value, json};

use super::{release::CHART, rendering::render};
use crate::support::{Object, project_path};

#[test]
fn the_network_policy_lets_both_through_and_their_credentials_come_from_a_secret() {
    let (volume, mount) = (
        json!({"name": "keys", "secret": {"secretName": "mimir"}}),
        json!({"name": "keys", "mountPath": "/keys"}),
    );
    let usage =
        json!({"prometheus": "http://prometheus.monitoring:9090/api", "tokenFile": "/keys/token"});
    let values = json!({
        "config": {"usage": usage, "notify": {"alertmanager": "http://alertmanager.monitoring"}},
        "networkPolicy": {"enabled": true}, "extraVolumes": [volume], "extraVolumeMounts": [mount],
    });

    let objects = render(&project_path(CHART), &values);

    let of_kind = |kind| objects.iter().find(|it| it["kind"] == kind).unwrap();
    let rules = of_kind("NetworkPolicy")["spec"]["egress"]
        .as_array()
        .unwrap();
    let ports = rules.iter().flat_map(|it| it["ports"].as_array().unwrap());
    assert_eq!(
        Value::from_iter(ports.map(|it| it["port"].clone())),
        json!([443, 6443, 53, 53, 9090, 80])
    );
    let pod = &of_kind("Deployment")["spec"]["template"]["spec"];
    assert_eq!(
        (&pod["volumes"][1], &pod["containers"][0]["volumeMounts"][1]),
        (&volume, &mount)
    );
    let config: Value =
        serde_saphyr::from_str(of_kind("ConfigMap").text("/data/config.yaml")).unwrap();
    assert_eq!(config["usage"], usage);
}
