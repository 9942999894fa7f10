//! Each test takes the advice from the output, follows it, and sees that it has worked.

use serde_json::Value;

use crate::support::{App, DAY, HOUR, Object, Run};
use crate::{dump, run};

/// The first text between backticks that has this beginning.
#[track_caller]
fn quoted<'a>(said: &'a Run, start: &str) -> &'a str {
    let found = said.stdout.split('`').find(|it| it.starts_with(start));
    found.unwrap_or_else(|| panic!("no `{start}…` in:{said}"))
}

#[test]
fn the_line_for_kinds_adds_one_and_turns_none_off() {
    let app = App::new("ml", "etl").failed(HOUR);
    let sweeper = dump([app.claim(), app.service(), app.driver.clone()]);

    for (config, service) in [
        ("", "delete driver-failed"),
        ("kinds: [pods]", "keep kind-disabled"),
    ] {
        sweeper.configure(config);
        let said = run(&sweeper, &format!("explain {}", app.claim().name()));
        let line = said
            .stdout
            .split('`')
            .find(|it| it.ends_with("persistentvolumeclaims]"));
        sweeper.configure(line.unwrap());
        let audit = run(&sweeper, "audit -o json");
        assert_eq!(audit.verdict(&app.claim()), "delete driver-failed");
        assert_eq!(audit.verdict(&app.service()), service);
    }
}

#[test]
fn the_settings_for_suspects_and_for_dead_executors_clear_them() {
    let (held, stream) = (
        App::new("ml", "held").held_by_a_sidecar(DAY),
        App::new("ml", "stream"),
    );
    let dead = (2..20).map(|number| stream.executor(number).exited(1, 2 * DAY));
    let sweeper = dump(
        dead.chain(stream.objects())
            .chain([held.conf_map(), held.driver.clone()]),
    );

    let said = run(&sweeper, "audit")
        .says("no leaked objects")
        .says("to `deleteSuspects`");
    let (entry, executors) = (
        quoted(&said, "driver-exited"),
        quoted(&said, "finishedExecutors"),
    );
    sweeper.configure(&format!("deleteSuspects: {{{entry}}}\n{executors}"));

    run(&sweeper, "audit")
        .says("9 leaked objects")
        .never_says("suspect")
        .never_says("piling up");
}

#[test]
fn a_longer_retention_is_offered_only_where_it_keeps_the_logs() {
    let offer = |driver: Value| {
        let sweeper = dump([driver]);
        sweeper.configure("deleteSuspects: {driver-exited: 2d}");
        let page = run(&sweeper, "audit -o html")
            .says("spark-sweeper/keep=true")
            .stdout;
        let (_, rest) = page.split_once("spark-sweeper/retention=")?;
        Some(rest.split(' ').next()?.to_owned())
    };
    assert_eq!(
        offer(App::new("ml", "held").held_by_a_sidecar(DAY).driver),
        None
    );

    let driver = App::new("ml", "etl").failed(4 * DAY).driver;
    let days = offer(driver.clone()).unwrap();
    let kept = dump([driver.clone().annotation("spark-sweeper/retention", &days)]);
    assert_eq!(
        run(&kept, "audit -o json").verdict(&driver),
        "wait retention"
    );
}
