//! Idle apps and `top`, against a real Prometheus with a loaded past.

use std::{collections::BTreeSet, net::TcpListener, time::Duration};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::support::{
    App, DAY, HOUR, MINUTE, Monitor, Object, Run, Sandbox, Series, Stub, new_object, read_dump,
    wait_until,
};

const AT_REST: f64 = 0.01;

/// A driver and an executor of two cores each, on a node.
pub fn session(sandbox: &Sandbox, name: &str, age: Duration) -> (App, Value) {
    let app = sandbox
        .app(name)
        .started(age)
        .with_driver(|it| it.on_node("n").label("team", "search"));
    let executor = app.executor(1).on_node("n").created(age);
    sandbox
        .plane
        .restore([&app.driver, &executor, &app.service(), &app.conf_map()]);
    (app, executor)
}

pub fn at_rest(pod: &Value) -> Series {
    Series::cpu(pod, 2 * DAY, |_| Some(AT_REST))
}

fn busy_when(pod: &Value, is_busy: impl Fn(Duration) -> bool) -> Series {
    Series::cpu(pod, 2 * DAY, |ago| {
        Some(if is_busy(ago) { 1.5 } else { AT_REST })
    })
}

fn apps(top: &Run) -> Vec<Value> {
    top.report()["apps"].as_array().unwrap().clone()
}

fn idle_names(top: &Run) -> BTreeSet<String> {
    let idle = apps(top)
        .into_iter()
        .filter(|it| it["idleSince"].is_string());
    idle.map(|it| it.text("/name").to_owned()).collect()
}

fn hours_idle(app: &Value) -> f64 {
    let since: jiff::Timestamp = app.text("/idleSince").parse().unwrap();
    jiff::Timestamp::now().duration_since(since).as_secs_f64() / 3600.0
}

#[test]
fn an_app_is_idle_only_if_each_of_its_pods_is_known_to_have_rested_for_the_whole_window() {
    let (sandbox, mut past) = (Sandbox::new(), Vec::new());
    let mut add = |name, age, of_its_executor: &dyn Fn(&Value) -> Vec<Series>| {
        let (app, executor) = session(&sandbox, name, age);
        past.push(at_rest(&app.driver));
        past.extend(of_its_executor(&executor));
        app
    };
    let gpu = |pod: &Value, is_busy: fn(Duration) -> bool| {
        let load = Series::gauge("DCGM_FI_DEV_GPU_UTIL", 2 * DAY, |ago| {
            Some(if is_busy(ago) { 90.0 } else { 0.0 })
        });
        let load = load
            .with("namespace", "gpu-operator")
            .with("pod", "exporter");
        vec![
            at_rest(pod),
            load.with("exported_namespace", pod.namespace())
                .with("exported_pod", pod.name()),
        ]
    };
    let forgotten = add("forgotten", 2 * DAY, &|it| {
        vec![busy_when(it, |ago| ago > 30 * HOUR)]
    });
    add("scraped-twice", 2 * DAY, &|it| {
        let cores = || Series::cpu(it, 2 * DAY, |_| Some(0.04));
        vec![
            cores(),
            cores().with("job", "other"),
            cores().with("container", ""),
        ]
    });
    add("gpu-at-rest", 2 * DAY, &|it| gpu(it, |ago| ago > 20 * HOUR));
    add("gpu-at-work", 2 * DAY, &|it| {
        gpu(it, |ago| ago.as_secs() / 3600 == 6)
    });
    let busy = add("busy", 2 * DAY, &|it| vec![busy_when(it, |_| true)]);
    add("hourly", 2 * DAY, &|it| {
        vec![busy_when(it, |ago| ago.as_secs() / 60 % 60 == 30)]
    });
    add("once", 2 * DAY, &|it| {
        vec![busy_when(it, |ago| ago == 11 * HOUR + 45 * MINUTE)]
    });
    add("young", 11 * HOUR, &|it| vec![at_rest(it)]);
    add("unscraped", 2 * DAY, &|_| Vec::new());
    add("lately-scraped", 2 * DAY, &|it| {
        vec![Series::cpu(it, 11 * HOUR, |_| Some(AT_REST))]
    });
    add("gap", 2 * DAY, &|it| {
        let is_lost = |ago| (3 * HOUR..3 * HOUR + 10 * MINUTE).contains(&ago);
        vec![Series::cpu(it, 2 * DAY, |ago| {
            (!is_lost(ago)).then_some(AT_REST)
        })]
    });
    add("scaled-down", 2 * DAY, &|it| {
        let gone = it.clone().set("/metadata/name", format!("{}7", it.name()));
        vec![
            at_rest(it),
            Series::cpu(&gone, 3 * HOUR, |ago| (ago > 2 * HOUR).then_some(2.0)),
        ]
    });
    let pinned = add("pinned", 2 * DAY, &|it| vec![at_rest(it)]);
    sandbox
        .api
        .annotate(&pinned.driver, "spark-sweeper/keep", Some("true"));
    let prometheus = Monitor::with_history(past);
    let url = &prometheus.url;
    sandbox.sweeper.configure(&format!(
        "{{usage: {{prometheus: '{url}'}}, prices: {{cpu: 0.5}}, teamLabels: [team]}}"
    ));

    let top = sandbox.run(&["top", "-o", "json"]).exits(0);

    assert_eq!(
        idle_names(&top),
        ["forgotten", "gpu-at-rest", "scraped-twice"]
            .map(String::from)
            .into()
    );
    let line = |name: &str| {
        apps(&top)
            .into_iter()
            .find(|it| it["name"] == name)
            .unwrap()
    };
    assert!(
        (29.8..30.1).contains(&hours_idle(&line("forgotten"))),
        "{}",
        top.stdout
    );
    assert!(
        (19.8..20.1).contains(&hours_idle(&line("gpu-at-rest"))),
        "{}",
        top.stdout
    );
    let of = |name, pointer| line(name).pointer(pointer).cloned().unwrap();
    let figures =
        ["/holds/cpu", "/uses/cpu", "/costPerHour", "/team"].map(|it| of("forgotten", it));
    assert_eq!(json!(figures), json!([4, 0.02, 2.0, "search"]));
    assert_eq!(apps(&top).last().unwrap()["name"], "busy");

    let audit = sandbox.audit(&[]).exits(0);
    assert_eq!(audit.verdict(&forgotten.driver), "suspect idle");
    assert_eq!(audit.row(&forgotten.driver)["goes"], Value::Null);
    assert_eq!(audit.verdict(&busy.driver), "keep driver-live");
    // Its waste counts from when it fell idle: four cores for 30 hours.
    let cost = sandbox.audit(&["--app", &forgotten.id]).report()["cost"][0].take();
    assert!(
        (59.5..60.2).contains(&cost["soFar"].as_f64().unwrap()),
        "{cost}"
    );
    sandbox
        .run(&["top"])
        .says("Idle: 3 apps, with 12 cores")
        .says("$1,460");
    sandbox
        .run(&["audit", "-o", "html"])
        .says("Held by idle apps")
        .says("$4,380 a month");

    let daemon = sandbox.daemon(&["--mode", "enforce"]);
    daemon.wait_for_metric("suspect_objects", &[("reason", "idle")], 3.0);
    daemon.wait_for_fresh_sweep();
    assert!(
        daemon
            .metrics()
            .sum("wasted_money_total", &[("currency", "USD")])
            > Some(0.0)
    );
    sandbox.assert_deletes_sent(&[]);
}

#[test]
fn where_the_driver_is_a_notebook_its_executors_are_the_suspects_and_matchers_choose_the_cluster() {
    let sandbox = Sandbox::new();
    let notebook = new_object("v1", "Pod", &sandbox.namespace, "jupyter-0");
    let notebook = notebook.set("/spec/containers/-", json!({"name": "lab", "image": "lab"}));
    let notebook = notebook
        .set("/status/phase", "Running")
        .on_node("n")
        .created(3 * DAY);
    let executor = sandbox
        .app("shell")
        .executor(1)
        .set("/metadata/ownerReferences", json!([]));
    let executor = executor.owned_by(&notebook).on_node("n").created(2 * DAY);
    sandbox.plane.restore([&notebook, &executor]);
    let odd_name = r#"a"b\} or up{"#;
    let prometheus = Monitor::with_history(vec![
        at_rest(&executor).with("cluster", odd_name),
        at_rest(&notebook).with("cluster", odd_name),
        at_rest(&executor).with("cluster", "typing"),
        busy_when(&notebook, |ago| ago == HOUR).with("cluster", "typing"),
    ]);
    let audit = |matchers: Value| {
        let usage = json!({"prometheus": prometheus.url, "matchers": matchers});
        sandbox
            .sweeper
            .configure(&json!({"usage": usage}).to_string());
        sandbox.audit(&[])
    };

    assert_eq!(
        audit(json!({"cluster": odd_name})).verdict(&executor),
        "suspect idle"
    );
    assert_eq!(
        audit(json!([r#"cluster=~"a.*""#])).verdict(&executor),
        "suspect idle"
    );
    assert_eq!(
        audit(json!(r#"{cluster="typing"}"#)).verdict(&executor),
        "keep driver-live"
    );
    audit(json!({"cluster": "elsewhere"}))
        .exits(0)
        .says("usage.matchers");
    audit(json!(r#"a="b"} or up{c="d""#))
        .exits(2)
        .says("is no label matcher");
}

#[test]
fn credentials_go_only_to_the_configured_prometheus_and_no_sweep_asks_it() {
    let (sandbox, own, other) = (Sandbox::new(), Stub::start(), Stub::start());
    let sessions = ["a", "b", "c"].map(|name| session(&sandbox, name, DAY).0.driver);
    let quiet = sessions.map(|it| json!({"metric": {"namespace": it.namespace(), "pod": it.name()}, "value": [0, "0.01"]}));
    own.reply(
        "/api/v1/query",
        200,
        &json!({"data": {"result": quiet}}).to_string(),
    );
    sandbox.sweeper.write("token", "\u{feff}the-token\r\n");
    sandbox.sweeper.write("tenant", "the-tenant\n");
    let usage = json!({"prometheus": own.url, "tokenFile": "token", "headerFiles": {"X-Scope-OrgID": "tenant"}});
    sandbox
        .sweeper
        .configure(&json!({"usage": usage}).to_string());

    sandbox.sweep(&[]).exits(0);
    assert_eq!(own.times_asked(), 0);
    sandbox.run(&["top"]).exits(0).never_says("the-token");
    assert_eq!(own.times_asked(), 4);
    for (head, _) in own.requests() {
        assert!(
            head.contains("authorization: Bearer the-token\n")
                && head.contains("x-scope-orgid: the-tenant\n"),
            "{head}"
        );
    }
    sandbox
        .run(&["top", "--prometheus", &other.url])
        .exits(0)
        .tells("it answered 404");
    assert!(!other.requests()[0].0.contains("the-t"));

    let mut installed = new_object("v1", "ConfigMap", &sandbox.namespace, "policy");
    installed["data"] = json!({"config.yaml": json!({"usage": usage}).to_string()});
    sandbox.plane.restore([installed]);
    let origin = format!("configmap:{}/policy", sandbox.namespace);
    sandbox
        .run(&["top", "--config", &origin])
        .exits(0)
        .says("give --prometheus");
    assert_eq!(own.times_asked(), 4);
}

#[test]
fn a_prometheus_that_never_answers_costs_one_warning_and_fails_nothing() {
    let (sandbox, silent) = (Sandbox::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let url = format!("http://{}", silent.local_addr().unwrap());
    session(&sandbox, "old", DAY);
    let dead = sandbox.leak("dead");

    let top = sandbox
        .run(&["top", "-o", "json", "--prometheus", &url])
        .exits(0);

    assert_eq!(top.report()["warnings"].as_array().unwrap().len(), 1);
    let [only] = &apps(&top)[..] else {
        panic!("{}", top.stdout)
    };
    assert_eq!(
        json!([only["holds"]["cpu"], only["uses"]]),
        json!([4, null])
    );
    let daemon = sandbox.daemon(&["--mode", "enforce", "--prometheus", &url]);
    sandbox.wait_until_gone(&dead.objects());
    wait_until("the warning", || {
        daemon
            .log()
            .iter()
            .any(|it| it["message"] == "Prometheus did not answer, so use is unknown")
    });
}

#[test]
fn a_server_with_a_certificate_of_its_own_is_trusted_only_with_its_ca_file() {
    let sandbox = Sandbox::new();
    let kubeconfig = read_dump(&sandbox.plane.kubeconfig(&sandbox.namespace, "none"));
    let pem =
        BASE64_STANDARD.decode(kubeconfig.text("/clusters/0/cluster/certificate-authority-data"));
    sandbox
        .sweeper
        .write("ca.pem", &String::from_utf8(pem.unwrap()).unwrap());
    sandbox.sweeper.write("notes.txt", "no certificate");
    // The API server stands in for a Prometheus behind TLS.
    let top = |ca_file: Option<&str>| {
        let usage = json!({"prometheus": sandbox.api.url, "caFile": ca_file});
        sandbox
            .sweeper
            .configure(&json!({"usage": usage}).to_string());
        sandbox.run(&["top"]).exits(0)
    };

    top(Some("ca.pem")).tells("it answered 40");
    top(None).tells("could not be read").never_says("answered");
    top(Some("notes.txt")).tells("notes.txt has no PEM certificate");
    top(Some("lost.pem")).tells("lost.pem: No such file");
}
