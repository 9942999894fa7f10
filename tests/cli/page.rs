//! The HTML report in a browser: `cargo test --test cli page -- --ignored`. CI runs these.

use serde_json::json;

use crate::{
    browser::{Browser, ENTER, TAB},
    hostile_text::{HOSTILE, hostile_dump},
    many_dead_apps,
    support::Sweeper,
};

const FIRST_APP: &str = "#apps tbody td";

fn open(sweeper: &Sweeper) -> Browser {
    let page = sweeper
        .run(&["audit", "--from", "dump.json", "-o", "html"])
        .exits(0)
        .stdout;
    Browser::open(&sweeper.write("report.html", &page))
}

#[test]
#[ignore = "needs Chromium and chromedriver on PATH"]
fn ten_thousand_apps_can_be_filtered_sorted_and_opened_by_keyboard_alone() {
    let page = open(&many_dead_apps(10_000));
    assert!(page.text_of("h1").contains("20000 leaked objects"));
    assert_eq!(
        (page.text_of("#status"), page.text_of(FIRST_APP)),
        ("1–50 of 10000 apps".into(), "job10000".into())
    );
    assert_eq!(
        page.eval("document.querySelector('rect.leaked').getBoundingClientRect().width > 100"),
        true
    );

    page.press(&format!("{TAB}job777"));
    assert_eq!(page.text_of("#status"), "1–11 of 11 apps");
    page.press(&format!("{}{ENTER}", TAB.repeat(3)));
    assert_eq!(page.text_of("[aria-sort=ascending]"), "App");
    assert_eq!(page.text_of(FIRST_APP), "job777");
    page.press(ENTER);
    assert_eq!(page.text_of(FIRST_APP), "job7779");
    page.press(&format!("{}{ENTER}", TAB.repeat(7)));
    assert!(page.text_of(".objects").contains("Holds 7779 cpu"));

    assert_eq!(
        page.eval("performance.getEntriesByType('resource').length"),
        0
    );
    assert_eq!(page.complaints(), json!([]));
}

#[test]
#[ignore = "needs Chromium and chromedriver on PATH"]
fn hostile_text_is_shown_as_text_on_a_phone_and_in_the_dark() {
    let page = open(&hostile_dump());
    page.eval("document.querySelector('#apps td button').click()");
    for selector in [FIRST_APP, ".bar", ".objects", ".problem"] {
        assert!(page.text_of(selector).contains(HOSTILE), "{selector}");
    }
    assert_eq!(page.eval("document.title"), "Spark leftovers: dump.json");

    page.emulate(
        "setDeviceMetricsOverride",
        &json!({"width": 360, "height": 740, "deviceScaleFactor": 2, "mobile": true}),
    );
    assert_eq!(page.eval("document.documentElement.scrollWidth"), 360);

    let background = |scheme| {
        page.emulate(
            "setEmulatedMedia",
            &json!({"features": [{"name": "prefers-color-scheme", "value": scheme}]}),
        );
        page.eval("getComputedStyle(document.body).backgroundColor")
    };
    assert_eq!(
        [background("light"), background("dark")],
        ["rgb(255, 255, 255)", "rgb(17, 20, 24)"]
    );
    assert_eq!(page.complaints(), json!([]));
}
