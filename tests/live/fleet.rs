//! One question to several contexts, and the sums of several archives.

use serde_json::{Value, json};

use crate::support::{App, ControlPlane, HOUR, Object, Sandbox, Sweeper, free_port, new_object};

/// The contexts `east` and `west` lead to these, and `down` to a port on which nothing listens.
fn sweeper_for(east: &Sandbox, west: &Sandbox) -> Sweeper {
    let down = format!("http://127.0.0.1:{}", free_port());
    let servers = [
        ("east", east.proxy.url(), &east.api.token),
        ("down", down, &east.api.token),
        ("west", west.proxy.url(), &west.api.token),
    ];
    let config = json!({
        "apiVersion": "v1", "kind": "Config", "current-context": "east",
        "contexts": servers.each_ref().map(|(name, ..)| json!({"name": name, "context": {"cluster": name, "user": name}})),
        "clusters": servers.each_ref().map(|(name, server, _)| json!({"name": name, "cluster": {"server": server}})),
        "users": servers.each_ref().map(|(name, _, token)| json!({"name": name, "user": {"token": token}})),
    });
    Sweeper::new(&east.sweeper.write("fleet.kubeconfig", &config.to_string()))
}

#[test]
fn each_cluster_goes_by_its_own_policy_and_one_that_is_down_hides_no_other() {
    let planes = [
        ControlPlane::start_without_crds(),
        ControlPlane::start_without_crds(),
    ];
    let [east, west] = planes.each_ref().map(Sandbox::within);
    for (sandbox, policy) in [
        (&east, "prices: {cpu: 1}"),
        (&west, "{retention: never, prices: {cpu: 2}}"),
    ] {
        let dead = App::long_dead("etl", "dead");
        let live = App::new("etl", "live").started(HOUR);
        let settings = new_object("v1", "ConfigMap", "spark-sweeper", "spark-sweeper");
        let settings = settings.set("/data", json!({"config.yaml": policy}));
        sandbox.plane.restore([
            dead.executor(1).on_node("n").created(HOUR),
            dead.driver,
            live.executor(1).on_node("n"),
            live.driver,
            settings,
        ]);
    }
    let sweeper = sweeper_for(&east, &west);
    let run = |line: &str| sweeper.run(&Vec::from_iter(line.split(' ')));

    let audit = run("audit --all-contexts -o json --config installed")
        .exits(1)
        .says("error: down:")
        .report();
    let names = |list: &Value| {
        json!(Vec::from_iter(
            list.as_array().unwrap().iter().map(|it| &it["cluster"])
        ))
    };
    assert_eq!(
        (names(&audit["clusters"]), names(&audit["unreachable"])),
        (json!(["east", "west"]), json!(["down"]))
    );
    let totals = &audit["totals"];
    assert_eq!(
        json!([
            totals["apps"],
            totals["leakedObjects"],
            totals["cost"][0]["perHour"]
        ]),
        json!([4, 3, 6.0])
    );

    let table = run("audit --context east --context west --context east --fail-on-leaks").exits(3);
    assert!(
        table.stdout.starts_with("2 clusters: 4 Spark apps"),
        "{}",
        table.stdout
    );
    table
        .says("spark-sweeper sweep --context east")
        .says("spark-sweeper sweep --context west");
    let line = "audit --context east --context west --fail-on-leaks --config -";
    let off = std::fs::File::open(sweeper.write("off.yaml", "mode: 'off'")).unwrap();
    crate::support::Run::of(sweeper.command(&Vec::from_iter(line.split(' '))).stdin(off)).exits(0);
    run("top --all-contexts")
        .exits(1)
        .says("2 of 3 clusters: 2 live Spark apps")
        .says("down is left out");
    run("queues --context east --context west -o yaml")
        .exits(0)
        .says("clusters:");
    let status = run("status --context east --context west -o json")
        .exits(1)
        .report();
    assert_eq!(
        (names(&status["clusters"]), &status["totals"]["running"]),
        (json!(["east", "west"]), &json!(0))
    );

    for line in [
        "sweep --yes --all-contexts",
        "sweep --yes --context east --context west",
        "pause why --all-contexts",
        "audit --all-contexts -o html",
    ] {
        run(line).exits(2).says("Give one --context");
    }
    east.assert_deletes_sent(&[]);

    let archives = ["east", "west"].map(|context| {
        let archive = format!("--archive file://{}/{context}", planes[0].dir().display());
        run(&format!(
            "sweep --yes --config defaults --context {context} {archive}"
        ))
        .exits(0);
        archive
    });
    sweeper.write("prices.yaml", "{prices: {cpu: 10}, currency: CHF}");
    let history = |flags: &str| {
        run(&format!(
            "history {} --config prices.yaml --by cluster {flags}",
            archives.join(" ")
        ))
    };
    let this_month = jiff::Timestamp::now().strftime("--month %Y-%m").to_string();
    let sums = history(&format!("{this_month} -o json"))
        .exits(0)
        .says("only what was swept")
        .report();
    assert_eq!(sums["groups"].as_array().unwrap().len(), 2);
    for group in sums["groups"].as_array().unwrap() {
        // Two cores for an hour.
        assert!(
            (20.0..22.0).contains(&group["cost"][0]["soFar"].as_f64().unwrap()),
            "{group}"
        );
    }
    history(&this_month)
        .says(" CHF")
        .says("only what was swept");
    history("-o csv").says("memoryGibHours,costCHF\n");
    history("--month 2020-02")
        .exits(0)
        .says("has nothing since 2020-02-01T00:00:00Z and before 2020-03-01");
    history("--month 2026-13").exits(2).says("such as 2026-11");
}
