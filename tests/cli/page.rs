//! The HTML report in a browser: `cargo test --test cli --test live page -- --ignored`. CI runs these.

use serde_json::{Value, json};

use crate::{
    hostile_text::{HOSTILE, hostile_dump},
    many_dead_apps,
    support::browser::{Browser, ENTER, TAB},
    support::{App, DAY, HOUR, MINUTE, Object, Sweeper, project_path, wait_until},
    sweeper, with_dump,
};

pub const NAMES: &str = ".app .toggle";

pub fn open_with(sweeper: &Sweeper, args: &[&str]) -> Browser {
    let run = sweeper.run(&[args, &["-o", "html"]].concat());
    Browser::open(&run.exits(0).stdout)
}

pub fn open(sweeper: &Sweeper) -> Browser {
    open_with(sweeper, &["audit", "--from", "dump.json"])
}

/// Runs a command on the README's cluster.
fn on_the_example<T>(args: &[&str], run: impl FnOnce(&Sweeper, &[&str]) -> T) -> T {
    let dump = project_path("examples/cluster.json").display().to_string();
    run(
        &sweeper(),
        &[args, &["--from", &dump, "--now", "2026-11-01T12:00:00Z"]].concat(),
    )
}

/// `healthy` runs. The others failed at times whose words sort in another order, and hold `q1` or `q12`.
pub fn four_apps() -> Sweeper {
    let dead = [
        ("days", "ns1", "q1", 2 * DAY),
        ("hours", "ns12", "q12", 10 * HOUR),
        ("minutes", "ns1", "q12", 45 * MINUTE),
    ];
    let dead = dead
        .into_iter()
        .zip(1..)
        .flat_map(|((name, namespace, queue, age), cores)| {
            let team = format!("team-{queue}");
            let app = App::new(namespace, name)
                .failed(age)
                .with_driver(|it| it.label("team", &team));
            [app.workload(queue, cores), app.driver]
        });
    let healthy = App::new("ns1", "healthy").started(HOUR).objects();
    let sweeper = with_dump(&Vec::from_iter(dead.chain(healthy)));
    sweeper.configure("teamLabels: [team]");
    sweeper
}

pub fn is_in_the_window(page: &Browser, selector: &str) -> bool {
    let test = "box.width > 0 && box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight && box.right <= innerWidth";
    page.eval(&format!(
        "(box => {test})(document.querySelector({selector:?}).getBoundingClientRect())"
    )) == true
}

#[test]
#[ignore = "needs Chromium and chromedriver on PATH"]
fn the_worst_queue_and_its_command_are_on_the_first_screen_and_there_is_one_order() {
    let page = on_the_example(&["audit"], open_with);
    for width in [390, 1400] {
        page.resize(width, 740);
        assert!(is_in_the_window(&page, "#first code"), "{width}");
    }
    assert_eq!(
        page.text_of("#first code"),
        "spark-sweeper sweep --queue kueue/gpu"
    );
    assert!(
        page.text_of("#queues header")
            .contains("GPUs, then cores, then memory")
    );

    let table = on_the_example(&["audit"], |sweeper, args| sweeper.run(args).stdout);
    let rows = table
        .lines()
        .skip_while(|line| !line.starts_with("QUEUE"))
        .skip(1);
    let queues = rows.map_while(|row| row.split_whitespace().next());
    assert_eq!(page.texts_of(".queue .name"), Vec::from_iter(queues));
}

#[test]
#[ignore = "needs Chromium and chromedriver on PATH"]
fn search_finds_every_app_and_a_queue_namespace_or_team_is_chosen_exactly() {
    let page = open(&four_apps());
    for (name, value, apps) in [
        ("queue", "kueue/q1", "days"),
        ("namespace", "ns1", "minutes days healthy"),
        ("team", "team-q1", "days"),
    ] {
        page.choose(name, value);
        assert_eq!(page.texts_of(NAMES).join(" "), apps, "{name}");
        page.choose(name, "");
    }
    page.click("#find");
    page.press("healthy");
    assert_eq!(page.texts_of(NAMES), ["healthy"]);

    // A filter does not hide from a search that the app exists.
    page.click("#first a");
    assert_eq!(page.texts_of(NAMES), ["minutes", "hours"]);
    page.click("#filter");
    page.press("healthy");
    assert_eq!(page.text_of("#clear"), "1 without the filters");
    page.click("#clear");
    assert_eq!(page.texts_of(NAMES), ["healthy"]);
    assert_eq!(page.complaints(), json!([]));
}

#[test]
#[ignore = "needs Chromium and chromedriver on PATH"]
fn an_app_opens_to_explains_sentences_its_mode_when_it_goes_and_how_to_keep_it() {
    let page = on_the_example(&["audit"], open_with);
    page.click(NAMES);
    let details = page.text_of(".details");

    let explained = on_the_example(&["explain", "embeddings", "-o", "json"], |sweeper, args| {
        sweeper.run(args).rows()
    });
    assert!(explained.len() > 3);
    for object in explained {
        let why = object.text("/why").strip_prefix("It ").unwrap();
        let (fate, evidence) = why.split_once(". ").unwrap();
        assert!(
            [fate, evidence, object.text("/name")]
                .iter()
                .all(|it| details.contains(it)),
            "{object} in {details}"
        );
    }
    for words in [
        "Modeaudit",
        "3 objects at the next sweep. 2 objects in 2d 9h, at 2026-11-03 21:45 UTC.",
    ] {
        assert!(details.contains(words), "{words} in {details}");
    }
    let commands = page.texts_of(".details code");
    let parts = [
        "spark-sweeper/keep=true",
        "spark-sweeper/retention=7d",
        "sweep -n ml --app spark-",
    ];
    assert_eq!(commands.len(), parts.len());
    assert!(
        commands
            .iter()
            .zip(parts)
            .all(|(command, part)| command.contains(part)),
        "{commands:?}"
    );
}

#[test]
#[ignore = "needs Chromium and chromedriver on PATH"]
fn ages_sort_by_value_and_the_url_holds_the_view() {
    let page = open(&four_apps());
    page.click("[data-sort=age]");
    assert_eq!(
        page.texts_of(NAMES),
        ["minutes", "healthy", "hours", "days"]
    );
    page.click("[data-sort=age]");
    page.choose("status", "leaked");
    page.click(NAMES);
    let view = || {
        (
            page.texts_of(NAMES),
            page.texts_of(".details .facts"),
            page.text_of("[aria-sort=descending]"),
        )
    };
    let (sent, url) = (view(), page.eval("location.href"));
    assert_eq!(sent.0, ["days", "hours", "minutes"]);

    page.click("#filter");
    page.press("min");
    assert_eq!(page.texts_of(NAMES), ["minutes"]);
    page.back();
    wait_until("the earlier view", || view() == sent);
    assert_eq!(page.eval("document.querySelector('#filter').value"), "");

    page.visit("about:blank");
    page.back();
    assert_eq!(view(), sent);
    page.visit("about:blank");
    page.visit(url.as_str().unwrap());
    assert_eq!(view(), sent);
    assert!(is_in_the_window(&page, NAMES));

    let file = url.as_str().unwrap().split('#').next().unwrap();
    page.visit(&format!("{file}#queue=kueue/gone&sort=constructor&page=-9"));
    wait_until("an empty list", || {
        page.text_of("#status") == "No app matches."
    });
    assert_eq!(page.complaints(), json!([]));
}

#[test]
#[ignore = "needs Chromium and chromedriver on PATH"]
fn ten_thousand_apps_are_searched_opened_and_paged_by_keyboard_alone() {
    let page = open(&many_dead_apps(10_000));
    let focus = || page.eval("document.activeElement.id");
    assert!(page.text_of("h1").contains("20,000 leaked objects"));
    assert_eq!(
        (page.text_of("#status"), page.text_of(NAMES)),
        ("1–50 of 10,000 apps".into(), "job10000".into())
    );

    page.press(&format!("{TAB}{ENTER}job77"));
    assert_eq!(
        (page.text_of("#status"), page.text_of(NAMES)),
        ("1–50 of 111 apps".into(), "job77".into())
    );
    page.press(&TAB.repeat(6));
    for status in [
        "51–100 of 111 apps",
        "101–111 of 111 apps",
        "101–111 of 111 apps",
    ] {
        page.eval("scrollBy(0, 500)");
        page.press(ENTER);
        assert_eq!(
            (page.text_of("#status"), focus()),
            (status.into(), Value::from("next"))
        );
        assert!(is_in_the_window(&page, "#next"));
        if status.starts_with("51") {
            assert!(is_in_the_window(&page, NAMES));
        }
    }
    page.press(&format!("{}{ENTER}", TAB.repeat(7)));
    assert!(page.text_of(".details").contains("It holds 7,700 cores"));

    assert_eq!(
        page.eval("performance.getEntriesByType('resource').length"),
        0
    );
    assert_eq!(page.complaints(), json!([]));
}

#[test]
#[ignore = "needs Chromium and chromedriver on PATH"]
fn a_phone_shows_each_apps_name_and_key_figure_without_scrolling_sideways() {
    let page = on_the_example(&["audit"], open_with);
    page.resize(390, 740);
    page.click(NAMES);
    assert_eq!(page.eval("document.documentElement.scrollWidth"), 390);
    let fitting = page.eval(
        "[...document.querySelectorAll('.app .toggle, .app .figure')]
            .filter(it => it.textContent && it.offsetWidth && it.getBoundingClientRect().right <= 390).length",
    );
    assert_eq!(fitting, 2 * 8);
    assert_eq!(page.text_of(".app .figure"), "4 GPUs");
}

#[test]
#[ignore = "needs Chromium and chromedriver on PATH"]
fn without_a_script_the_queues_and_the_apps_still_open() {
    let page = on_the_example(&["audit"], open_with);
    let url = page.eval("location.href");
    page.emulate("setScriptExecutionDisabled", &json!({"value": true}));
    page.visit(url.as_str().unwrap());
    page.click(".queue:nth-child(2) summary");
    page.click("#apps summary");

    let shown = page.eval("document.body.innerText");
    let shown = shown.as_str().unwrap();
    for words in [
        "--queue volcano/analytics",
        "orders-hourly",
        "Nothing alive needs it",
        "spark-sweeper/keep=true",
    ] {
        assert!(shown.contains(words), "{words} in {shown}");
    }
    assert!(
        !shown.contains("Search") && !shown.contains("Copy"),
        "{shown}"
    );
}

#[test]
#[ignore = "needs Chromium and chromedriver on PATH"]
fn hostile_text_is_shown_as_text_on_a_phone_and_in_the_dark() {
    let page = open(&hostile_dump());
    page.click("#first a");
    for selector in [NAMES, ".queue", ".details", ".problem"] {
        assert!(page.text_of(selector).contains(HOSTILE), "{selector}");
    }
    assert_eq!(page.eval("document.title"), "Spark leftovers: dump.json");

    page.resize(360, 740);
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
