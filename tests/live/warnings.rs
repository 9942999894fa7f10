//! The daemon deletes an unfinished driver only after its owners were warned, and have had time to act.

use std::time::Duration;

use jiff::Timestamp;
use serde_json::Value;

use crate::fixtures::*;
use crate::support::*;

const ENFORCE: [&str; 3] = ["--mode", "enforce", "--serve-report"];

/// A driver that has been unable to start for ten days, under a `deleteSuspects` with this time.
fn stuck_driver(sandbox: &Sandbox, time: &str) -> App {
    let app = sandbox.app("stuck").unable_to_pull("spark:typo");
    sandbox.plane.restore([&app.driver, &app.conf_map()]);
    sandbox
        .sweeper
        .configure(&format!("deleteSuspects: {{driver-cannot-start: {time}}}"));
    app
}

/// The moment that each Warning names, oldest first.
fn moments(sandbox: &Sandbox) -> Vec<Timestamp> {
    let events = sandbox.api.list("v1", "Event", &sandbox.namespace);
    let warnings = events
        .iter()
        .filter(|it| (it.text("/type"), it.text("/reason")) == ("Warning", "Suspect"));
    let moment = |event: &Value| {
        let (_, rest) = event
            .text("/message")
            .split_once("will delete this driver at ")
            .unwrap();
        rest.split(',').next().unwrap().parse().unwrap()
    };
    let mut moments = Vec::from_iter(warnings.map(moment));
    moments.sort();
    moments
}

fn set_clock_ahead(ahead: Duration, sandbox: &Sandbox) {
    sandbox
        .proxy
        .always(|_| true, Fault::date(move |now| now + ahead));
}

fn row_of_driver(daemon: &Daemon, app: &App) -> Value {
    let report: Value = serde_json::from_str(&daemon.get("/report.json").1).unwrap();
    let rows = report["apps"][0]["objects"].as_array().unwrap();
    rows.iter()
        .find(|row| row["uid"] == app.driver["metadata"]["uid"])
        .unwrap()
        .clone()
}

#[test]
fn an_overdue_driver_is_warned_at_once_and_gets_an_hour_and_after_a_restart_another() {
    let sandbox = Sandbox::new();
    let (app, start) = (stuck_driver(&sandbox, "2h"), Timestamp::now());
    let mut daemon = sandbox.daemon(&ENFORCE);
    daemon.wait_for_sweeps(1);

    let named = moments(&sandbox);
    assert!(
        named.len() == 1 && (start + 60 * MINUTE..start + 62 * MINUTE).contains(&named[0]),
        "{named:?}"
    );
    let row = row_of_driver(&daemon, &app);
    assert_eq!(row["outcome"], "deferred");
    assert!(
        row.text("/error").contains("its owners were warned"),
        "{row}"
    );

    set_clock_ahead(55 * MINUTE, &sandbox);
    daemon.wait_for_fresh_sweep();
    daemon.stop();
    let daemon = sandbox.daemon(&ENFORCE);
    daemon.wait_for_sweeps(1);
    // The shifts add up.
    set_clock_ahead(55 * MINUTE, &sandbox);
    daemon.wait_for_fresh_sweep();
    assert_eq!(moments(&sandbox).len(), 2);
    sandbox.assert_deletes_sent(&[]);

    set_clock_ahead(6 * MINUTE, &sandbox);
    wait_until("the driver's delete", || {
        sandbox
            .proxy
            .deletes()
            .iter()
            .any(|it| it == app.driver.name())
    });
    assert_eq!(moments(&sandbox).len(), 2);
}

#[test]
fn a_shorter_time_in_delete_suspects_is_the_wait_and_no_sweep_is_needed_to_end_it() {
    let sandbox = Sandbox::new();
    stuck_driver(&sandbox, "3s");
    let _daemon = sandbox.daemon(&["--mode", "enforce", "--schedule", "1h"]);

    let delete = wait_for("the driver's delete", || {
        sandbox.proxy.requests(Request::is_delete).pop()
    });

    let warning = &sandbox.proxy.requests(|request| request.is_about("events"))[0];
    assert!(delete.received - warning.received >= Duration::from_secs(3));
    assert!(moments(&sandbox)[0] <= Timestamp::now());
}

#[test]
fn a_driver_that_is_not_due_yet_is_warned_of_its_due_time() {
    let sandbox = Sandbox::new();
    let app = stuck_driver(&sandbox, "12d");
    sandbox.daemon(&ENFORCE).wait_for_sweeps(2);

    let created: Timestamp = app
        .driver
        .text("/metadata/creationTimestamp")
        .parse()
        .unwrap();
    assert_eq!(moments(&sandbox), [created + 12 * DAY]);
}

#[test]
fn a_driver_whose_trouble_ends_and_returns_is_warned_anew() {
    let sandbox = Sandbox::new();
    let app = stuck_driver(&sandbox, "1h");
    let daemon = sandbox.daemon(&ENFORCE);
    daemon.wait_for_sweeps(1);

    sandbox.api.annotate(&app.driver, PIN, Some("true"));
    set_clock_ahead(120 * MINUTE, &sandbox);
    daemon.wait_for_fresh_sweep();
    sandbox.api.annotate(&app.driver, PIN, None);
    daemon.wait_for_fresh_sweep();

    assert_eq!(moments(&sandbox).len(), 2);
    sandbox.assert_deletes_sent(&[]);
}

#[test]
fn while_the_event_is_refused_the_driver_stays_and_the_report_says_so() {
    let sandbox = Sandbox::new();
    let app = stuck_driver(&sandbox, "0s");
    sandbox
        .proxy
        .always(|request| request.is_about("events"), forbidden());
    let daemon = sandbox.daemon(&ENFORCE);
    daemon.wait_for_sweeps(4);

    sandbox.assert_deletes_sent(&[]);
    let row = row_of_driver(&daemon, &app);
    assert!(row.text("/error").contains("was refused: 403"), "{row}");
    assert!(
        daemon
            .get("/report")
            .1
            .contains("The Warning Event was refused")
    );

    sandbox.proxy.heal();
    wait_until("the driver's delete", || {
        !sandbox.proxy.deletes().is_empty()
    });
}
