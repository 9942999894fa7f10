//! Ages are judged by the API server's clock.

use crate::fixtures::*;
use crate::support::*;

fn ended_an_hour_ago(sandbox: &Sandbox) -> App {
    let app = sandbox.app("recent").failed(HOUR);
    sandbox.plane.restore([&app.driver, &app.service()]);
    app
}

#[test]
fn a_local_clock_that_runs_ahead_deletes_nothing_early() {
    let sandbox = Sandbox::new();
    let app = ended_an_hour_ago(&sandbox);
    let a_minute_after_its_end = ago(59 * MINUTE).parse().unwrap();
    sandbox
        .proxy
        .always(|_| true, Fault::date(move |_| a_minute_after_its_end));

    let sweep = sandbox.sweep(&[]).exits(0);

    assert_eq!(sweep.verdict(&app.service()), "wait grace");
    sandbox.assert_deletes_sent(&[]);
}

#[test]
fn a_local_clock_that_runs_behind_holds_nothing_back() {
    let sandbox = Sandbox::new();
    let app = ended_an_hour_ago(&sandbox);
    sandbox
        .proxy
        .always(|_| true, Fault::date(|now| now + 3 * DAY));

    sandbox.sweep(&[]).exits(0);

    sandbox.assert_deletes_sent(&[app.service(), app.driver]);
}

#[test]
fn without_the_servers_time_nothing_is_deleted() {
    let sandbox = Sandbox::new();
    sandbox.leak("dead");
    sandbox.proxy.always(
        |_| true,
        Fault::rewrite(|response| drop(response.headers.remove("date"))),
    );

    sandbox.sweep(&[]).exits(1).says("Date");

    sandbox.assert_deletes_sent(&[]);
}

#[test]
fn the_time_that_a_slow_listing_takes_does_not_count_as_grace() {
    let sandbox = Sandbox::new();
    let app = sandbox.app("submitting").started(MINUTE);
    let group = without_owner(app.pod_group("batch", 4));
    sandbox.plane.restore([&group]);
    let mut late = false;
    let from_the_pods_on = move |request: &Request| {
        late |= listing("pods")(request);
        late
    };
    sandbox
        .proxy
        .always(from_the_pods_on, Fault::date(|now| now + HOUR));

    let sweep = sandbox.sweep(&[]).exits(0);

    assert_eq!(sweep.verdict(&group), "wait grace");
    sandbox.assert_deletes_sent(&[]);
}
