//! A reply is as old as its request. A slow one allows no delete by itself, and a slow server is still swept.

use std::{thread::sleep, time::Duration};

use crate::fixtures::*;
use crate::support::*;

/// Longer than a second look is good for.
const SLOW: Duration = Duration::from_secs(16);

fn is_a_second_looks_list(request: &Request) -> bool {
    request.is_about("pods") && request.query.contains_key("labelSelector")
}

#[test]
fn a_pin_that_is_set_while_a_list_is_on_its_way_saves_that_app_and_the_other_is_swept() {
    let sandbox = Sandbox::new();
    let (pinned, dead) = (sandbox.leak("pinned"), sandbox.leak("dead"));
    let (api, driver) = (sandbox.api.clone(), pinned.driver.clone());
    let late = Fault::rewrite(move |_| {
        api.annotate(&driver, PIN, Some("true"));
        sleep(SLOW);
    });
    sandbox.proxy.always(is_a_second_looks_list, late);

    sandbox.sweep(&[]).exits(0);

    sandbox.assert_deletes_sent(&dead.objects());
}

#[test]
fn a_slow_list_does_not_show_that_no_driver_has_come() {
    let sandbox = Sandbox::new();
    let service = App::long_dead(&sandbox.namespace, "gone").service();
    sandbox.plane.restore([&service]);
    let late = Fault::rewrite(|_| sleep(Duration::from_secs(11)));
    sandbox.proxy.always(is_a_second_looks_list, late);

    let sweep = sandbox.sweep(&[]).exits(1);

    sandbox.assert_deletes_sent(&[]);
    assert!(
        sweep
            .row(&service)
            .text("/error")
            .contains("only a list can confirm")
    );
}
