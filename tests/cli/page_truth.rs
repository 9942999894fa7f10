//! What the page must not lead a reader to believe. These need a browser, as those of `page` do.

use serde_json::{Value, json};

use crate::page::{NAMES, four_apps, is_in_the_window, open};
use crate::support::{App, DAY, HOUR, MINUTE, Object, ago, fixtures::without_owner};
use crate::{dump, many_dead_apps, run};

#[test]
#[ignore = "needs Chromium and chromedriver on PATH"]
fn neither_a_submission_nor_a_session_in_client_mode_reads_as_ended() {
    let submitted = without_owner(App::new("ml", "new").started(MINUTE).pod_group("q", 1));
    let session = App::new("ml", "notebook").executor(1);
    let session =
        without_owner(session).set("/spec/containers/0/env/0/value", "spark://x@10.0.0.1:7078");
    let ended = App::new("ml", "over").failed(HOUR);
    let page = open(&dump([
        submitted,
        session,
        ended.driver,
        App::new("ml", "live")
            .conf_map()
            .set("/metadata/name", "other"),
    ]));

    let mut statuses = page.texts_of(".app .status");
    statuses.sort();
    assert_eq!(statuses, ["Awaits a driver", "Ended", "Live"]);
}

#[test]
#[ignore = "needs Chromium and chromedriver on PATH"]
fn no_green_banner_stands_over_what_is_still_held() {
    let app = App::new("ml", "etl").failed(HOUR);
    let leaving = app
        .workload("q", 1)
        .finalizer("example.com/x")
        .set("/metadata/deletionTimestamp", ago(MINUTE));
    let page = open(&dump([app.driver, leaving]));

    assert!(
        page.text_of("h1")
            .contains("1 core held by what is being deleted")
    );
    assert_eq!(
        page.eval("document.querySelector('#summary').className"),
        "banner warning"
    );
    assert!(!page.text_of("main").contains("Held by leaks"));
}

#[test]
#[ignore = "needs Chromium and chromedriver on PATH"]
fn a_sent_url_goes_to_the_open_app_and_keeps_the_age_in_sight() {
    let page = open(&many_dead_apps(200));
    let file = page.eval("location.href");
    let app = App::new("team-1", "job20");
    for width in [1400, 390] {
        page.resize(width, 740);
        page.visit("about:blank");
        page.visit(&format!(
            "{}#open=team-1/{}",
            file.as_str().unwrap(),
            app.id
        ));
        assert_eq!(page.text_of(".toggle[aria-expanded=true]"), "job20");
        for selector in [".toggle[aria-expanded=true]", "#as-of"] {
            assert!(is_in_the_window(&page, selector), "{selector} at {width}");
        }
        let covers = "(box => document.elementFromPoint(box.left + 2, box.top + 2).className)(document.querySelector('.toggle[aria-expanded=true]').getBoundingClientRect())";
        assert_eq!(page.eval(covers), "toggle");
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver on PATH"]
fn the_counts_follow_the_filters_search_takes_a_namespace_and_a_phone_shows_what_it_sorts_by() {
    let page = open(&four_apps());
    let counts = || page.texts_of("select[name=status] [data-label]");
    assert_eq!(counts(), ["Leaked (3)", "Live (1)"]);
    page.choose("namespace", "ns12");
    assert_eq!(counts(), ["Leaked (1)", "Live (0)"]);
    page.choose("namespace", "");
    page.click("#filter");
    page.press("ns1/days");
    assert_eq!(page.texts_of(NAMES), ["days"]);

    page.resize(390, 740);
    for (sort, value) in [("-hours", "48"), ("age", "failed 2d ago")] {
        let shown = || {
            page.eval("document.querySelector('.app').innerText")
                .as_str()
                .unwrap()
                .to_owned()
        };
        assert!(!shown().contains(value), "{}", shown());
        page.choose("sort", sort);
        assert!(shown().contains(value), "{}", shown());
    }
    assert_eq!(page.complaints(), json!([]));
}

#[test]
#[ignore = "needs Chromium and chromedriver on PATH"]
fn a_pinned_app_offers_its_unpin() {
    let driver = App::long_dead("ml", "etl")
        .driver
        .annotation("spark-sweeper/keep", "true");
    let page = open(&dump([driver.clone()]));
    let commands = page.texts_of(".details code");
    let unpin = format!(
        "kubectl annotate pod/{} spark-sweeper/keep- -n ml",
        driver.name()
    );
    assert!(commands.contains(&unpin), "{commands:?}");
    assert!(
        !commands.iter().any(|it| it.contains("keep=true")),
        "{commands:?}"
    );
}

#[test]
fn the_waste_says_where_it_differs_from_the_teams_and_numbers_are_written_one_way() {
    let of_team = |it: Value| it.label("team", "search");
    let dead = App::new("ml", "dead").failed(DAY).with_driver(of_team);
    let held = App::new("ml", "held")
        .held_by_a_sidecar(DAY)
        .with_driver(of_team);
    let sweeper = dump([
        dead.workload("q", 1500),
        held.workload("q", 1500),
        dead.driver,
        held.driver,
    ]);
    sweeper.configure("teamLabels: [team]");

    run(&sweeper, "audit -o html").says("by leaks. With the suspects: 72,0");
    for format in ["table", "markdown"] {
        run(&sweeper, &format!("audit -o {format}"))
            .says("1,500")
            .never_says(" 1500")
            .never_says(" cpu");
    }
}
