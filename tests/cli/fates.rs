//! When each object goes, and with what.

use std::time::Duration;

use jiff::Timestamp;
use serde_json::{Value, json};

use crate::support::{App, DAY, HOUR, MINUTE, Object, new_object};
use crate::{dump, run};

fn end_of(pod: &Value) -> Timestamp {
    let end = pod.text("/status/containerStatuses/0/state/terminated/finishedAt");
    end.parse().unwrap()
}

#[test]
fn a_claim_that_is_not_swept_goes_with_its_driver_in_every_format() {
    let app = App::new("ml", "etl").failed(HOUR);
    let sweeper = dump([app.claim(), app.driver.clone()]);
    let goes = end_of(&app.driver) + 3 * DAY;
    let now = goes - Duration::from_secs(58);

    let audit = run(&sweeper, &format!("audit --now {now} -o json"));
    let with_its_driver = json!({"at": goes.to_string(), "with": app.driver.id()});
    assert_eq!(audit.verdict(&app.claim()), "keep kind-disabled");
    assert_eq!(audit.row(&app.claim())["goes"], with_its_driver);
    assert_eq!(
        audit.row(&app.driver)["goes"],
        json!({"at": goes.to_string()})
    );
    for format in ["table", "json", "yaml", "csv", "markdown", "html"] {
        run(&sweeper, &format!("explain etl --now {now} -o {format}"))
            .tells("goes with its driver in 58s");
    }
}

#[test]
fn a_consent_and_a_pin_that_ends_give_a_date_and_what_stays_says_why() {
    let held = App::new("ml", "held").held_by_a_sidecar(30 * MINUTE);
    let until = Timestamp::from_second(Timestamp::now().as_second()).unwrap() + 9 * DAY;
    let pinned = App::long_dead("ml", "pinned")
        .with_driver(|it| it.annotation("spark-sweeper/keep", &until.to_string()));
    let lender = App::long_dead("ml", "lender");
    let volume =
        json!({"name": "v", "persistentVolumeClaim": {"claimName": lender.claim().name()}});
    let borrower = new_object("v1", "Pod", "ml", "borrower").set("/spec/volumes/-", volume);
    let apps = [&held, &pinned, &lender].map(|app| [app.driver.clone(), app.conf_map()]);
    let sweeper = dump(apps.into_iter().flatten().chain([borrower, lender.claim()]));
    sweeper.configure("deleteSuspects: {driver-exited: 1h}");

    let audit = run(&sweeper, "audit -o json");
    let goes = |object: &Value| audit.row(object)["goes"].take();
    let consent = (end_of(&held.driver) + HOUR).to_string();
    assert_eq!(goes(&held.driver), json!({"at": consent}));
    assert_eq!(
        goes(&held.conf_map()),
        json!({"at": consent, "with": held.driver.id()})
    );
    assert_eq!(goes(&pinned.driver), json!({"at": until.to_string()}));
    assert_eq!(
        [goes(&lender.driver), goes(&lender.claim())],
        [Value::Null, Value::Null]
    );
    run(&sweeper, "explain lender").says("stays: a live pod mounts it");
    run(&sweeper, "audit")
        .says("driver running): goes in ")
        .never_says("deleteSuspects");
}

#[test]
fn the_dead_executors_of_a_live_app_have_a_date_but_for_the_last() {
    let app = App::new("ml", "stream");
    let dead = [3, 2, 1].map(|hours| app.executor(hours + 1).exited(1, hours as u32 * HOUR));
    let sweeper = dump(app.objects().into_iter().chain(dead.clone()));
    sweeper.configure("finishedExecutors: {after: 24h, keepLast: 1}");

    let audit = run(&sweeper, "audit -o json");
    let date = |pod: &Value| audit.row(pod).text("/goes/at").parse::<Timestamp>().ok();
    let after_a_day = |pod: &Value| Some(end_of(pod) + DAY + Duration::from_secs(1));
    assert_eq!(
        dead.each_ref().map(date),
        [after_a_day(&dead[0]), after_a_day(&dead[1]), None]
    );
}

#[test]
fn an_audit_is_narrowed_to_a_team_and_to_what_goes_soon() {
    let app = |name, team: &str, failed| {
        App::new("ml", name)
            .failed(failed)
            .driver
            .label("team", team)
    };
    let sweeper = dump([
        app("tomorrow", "search", 60 * HOUR),
        app("later", "search", HOUR),
        app("theirs", "ads", 60 * HOUR),
    ]);
    sweeper.configure("teamLabels: [team]");
    let names = |flags: &str| {
        let report = run(&sweeper, &format!("audit -o json {flags}")).report();
        let apps = report["apps"].as_array().unwrap().iter();
        let mut names = Vec::from_iter(apps.map(|app| app.text("/name")));
        names.sort_unstable();
        names.join(" ")
    };

    assert_eq!(names("--due-within 24h"), "theirs tomorrow");
    assert_eq!(names("--team search"), "later tomorrow");
    assert_eq!(names("--team search --due-within 24h"), "tomorrow");
    run(&sweeper, "audit --due-within 24h")
        .says("GOES")
        .says("tomorrow")
        .never_says("later");
    run(&sweeper, "audit --team serch").says("Did you mean search?");
}
