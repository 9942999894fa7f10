//! What the daemon sends to Alertmanager.

use serde_json::{Value, json};

use crate::idle::{at_rest, session};
use crate::support::{
    DAY, HOUR, Monitor, Object, Sandbox, Stub, project_path, wait_for, wait_until,
};

const ALERTS: &str = "/api/v2/alerts";

fn messages(stub: &Stub) -> Vec<Value> {
    let bodies = stub.requests().into_iter();
    bodies
        .map(|(_, body)| serde_json::from_str(&body).unwrap())
        .collect()
}

fn alerts_about(stub: &Stub, app: &str) -> Vec<Value> {
    let alerts = messages(stub)
        .into_iter()
        .flat_map(|it| it.as_array().unwrap().clone());
    alerts.filter(|it| it["labels"]["app"] == app).collect()
}

fn is_resolved(alert: &Value) -> bool {
    alert.text("/endsAt").parse::<jiff::Timestamp>().unwrap() <= jiff::Timestamp::now()
}

#[test]
fn a_daemon_that_audits_tells_of_a_suspect_until_it_is_over_and_no_command_sends_anything() {
    let (sandbox, stub) = (Sandbox::new(), Stub::start());
    stub.reply(ALERTS, 200, "");
    let app = sandbox
        .app("stuck")
        .started(DAY)
        .held_by_a_sidecar(2 * HOUR);
    let app = app.with_driver(|it| it.on_node("n").label("team", "search"));
    sandbox.plane.restore([&app.driver]);
    let config = json!({"notify": {"alertmanager": stub.url}, "teamLabels": ["team"], "prices": {"cpu": 1}, "deleteSuspects": {"driver-exited": "1d"}});
    sandbox.sweeper.configure(&config.to_string());
    for command in [
        &["audit"][..],
        &["top"],
        &["explain", "stuck"],
        &["sweep", "--yes"],
    ] {
        sandbox.run(command).exits(0);
    }
    assert_eq!(stub.times_asked(), 0);

    let daemon = sandbox.daemon(&[]);
    let alert = wait_for("the notice", || alerts_about(&stub, &app.id).pop());

    let labels = json!({"alertname": "SparkAppSuspect", "cluster": "sandbox", "namespace": sandbox.namespace, "app": app.id, "team": "search", "reason": "driver-exited"});
    assert_eq!((&alert["labels"], is_resolved(&alert)), (&labels, false));
    for part in [
        "goes in 21h 59m",
        "only audits it",
        "$1,460 a month",
        "spark-sweeper/keep=true",
        "kubectl delete pod/",
    ] {
        let text = alert
            .text("/annotations/description")
            .replace("22h", "21h 59m");
        assert!(text.contains(part), "{part}: {alert}");
    }

    // Its end is told again until Alertmanager has taken it.
    stub.reply(ALERTS, 503, "");
    sandbox
        .api
        .annotate(&app.driver, "spark-sweeper/keep", Some("true"));
    let ends = || {
        alerts_about(&stub, &app.id)
            .into_iter()
            .filter(is_resolved)
            .count()
    };
    wait_until("three tries", || ends() >= 3);
    let is_the_warning = |it: &Value| it["message"] == "Alertmanager did not take the notices";
    assert_eq!(daemon.log().into_iter().filter(is_the_warning).count(), 1);
    stub.reply(ALERTS, 200, "");
    (0..2).for_each(|_| daemon.wait_for_fresh_sweep());
    let sent = stub.times_asked();
    daemon.wait_for_fresh_sweep();
    assert_eq!(stub.times_asked(), sent);
}

#[test]
fn a_failed_drivers_log_is_announced_shortly_before_it_goes_unless_an_archive_keeps_it() {
    let sandbox = Sandbox::new();
    let ending = sandbox.app("ending").started(3 * DAY).failed(60 * HOUR);
    let fresh = sandbox.app("fresh").started(3 * DAY).failed(HOUR);
    let fine = sandbox.app("fine").started(3 * DAY).succeeded(20 * HOUR);
    let stuck = sandbox.app("stuck").started(DAY).held_by_a_sidecar(HOUR);
    sandbox
        .plane
        .restore([&ending, &fresh, &fine, &stuck].map(|it| &it.driver));
    let first_message = |archive: Value| {
        let stub = Stub::start();
        stub.reply(ALERTS, 200, "");
        let notify = json!({"alertmanager": stub.url, "logsBefore": "24h"});
        sandbox.sweeper.configure(
            &json!({"mode": "enforce", "notify": notify, "archive": archive}).to_string(),
        );
        let _daemon = sandbox.daemon(&[]);
        let alerts = wait_for("a message", || messages(&stub).pop());
        let others = alerts
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| it["labels"]["app"] != stuck.id);
        others.cloned().collect::<Vec<_>>()
    };

    let [alert] = &first_message(json!({}))[..] else {
        panic!("not one notice")
    };
    assert_eq!(
        json!([alert["labels"]["app"], alert["labels"]["reason"]]),
        json!([ending.id, "log-expires"])
    );
    assert!(
        alert
            .text("/annotations/description")
            .contains("kubectl logs pod/")
    );
    let folder = sandbox.plane.dir().join(&sandbox.namespace);
    assert_eq!(
        first_message(json!({"url": format!("file://{}", folder.display())})),
        Vec::<Value>::new()
    );
}

#[test]
#[ignore = "needs Alertmanager"]
fn the_example_for_alertmanager_takes_an_idle_app_to_its_teams_channel() {
    let (sandbox, slack) = (Sandbox::new(), Stub::start());
    slack.reply("/", 200, "ok");
    let (app, executor) = session(&sandbox, "forgotten", 2 * DAY);
    let prometheus = Monitor::with_history(vec![at_rest(&app.driver), at_rest(&executor)]);
    let nobodys = sandbox
        .app("nobodys")
        .started(DAY)
        .unable_to_pull("<!channel>");
    sandbox
        .plane
        .restore([nobodys.conf_map(), nobodys.driver.on_node("n")]);
    let example = std::fs::read_to_string(project_path("deploy/prometheus/alertmanager.yaml"));
    let example: Value = serde_saphyr::from_str(&example.unwrap()).unwrap();
    let alertmanager = Monitor::alertmanager(
        &example
            .set(
                "/global/slack_api_url_file",
                json!(sandbox.sweeper.write("slack-url", &slack.url)),
            )
            .set("/route/group_wait", "0s")
            .set("/route/group_interval", "1s"),
    );
    let config = json!({"usage": {"prometheus": prometheus.url}, "notify": {"alertmanager": alertmanager.url}, "teamLabels": ["team"]});
    sandbox.sweeper.configure(&config.to_string());
    let _daemon = sandbox.daemon(&[]);
    let hears = |channel: &str, text: &str| {
        let is_it =
            |it: &Value| it["channel"] == channel && it.text("/attachments/0/text").contains(text);
        wait_until(text, || messages(&slack).iter().any(is_it));
    };

    hears("#search", "has been idle for");
    hears("#platform", "image &lt;!channel&gt;");
    sandbox
        .api
        .annotate(&app.driver, "spark-sweeper/keep", Some("true"));
    hears("#search", &format!("Over: {} (idle)", app.id));
}
