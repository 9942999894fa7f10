//! The cluster changes while a daemon's work is in the queue, or in a batch.

use crate::gate::Gate;
use crate::support::*;
use crate::watching::watcher;

#[test]
fn an_object_is_not_taken_for_gone_while_its_kind_cannot_be_read() {
    let sandbox = Sandbox::new();
    let app = sandbox.app("etl");
    sandbox.plane.restore(app.objects());
    let daemon = watcher(&sandbox, "", &[]);
    let gate = Gate::before(&sandbox.proxy, deleting(&app.executor(1)));
    let ended = app.driver.clone().exited(1, 100 * DAY);
    sandbox.plane.restore([ended]);
    gate.wait_for_a_request();

    let failure = Fault::Reply(Response::failure(500, "InternalError"));
    sandbox.proxy.always(watching("configmaps"), failure);
    sandbox.proxy.end_watches("configmaps", None);
    daemon.wait_for_metric("watch_ok", &[("resource", "configmaps")], 0.0);
    // The conflict sends the rest of the app to a new batch at once.
    sandbox.api.annotate(&app.executor(1), "new", Some("mark"));
    gate.open();
    sandbox.wait_until_gone(&[app.executor(1)]);
    sandbox.proxy.heal();

    sandbox.wait_until_gone(&app.objects());
}

#[test]
fn the_breaker_closes_when_an_app_that_it_holds_vanishes() {
    let sandbox = Sandbox::new();
    let dead = |name| App::long_dead(&sandbox.namespace, name);
    let orphans = ["one", "two", "three"].map(|name| dead(name).executor(1));
    sandbox.plane.restore(&orphans);
    let daemon = watcher(&sandbox, "limits: {breakerApps: 2}", &[]);
    daemon.wait_for_metric("breaker_open", &[], 1.0);

    sandbox.api.delete(&orphans[0]);

    sandbox.wait_until_gone(&orphans);
}

#[test]
fn no_turn_is_spent_on_what_someone_else_removes_during_a_batch() {
    let sandbox = Sandbox::new();
    let dead = |number| App::long_dead(&sandbox.namespace, &format!("app-{number}"));
    let services = Vec::from_iter((0..10).map(|number| dead(number).service()));
    sandbox.plane.restore(&services);
    sandbox.sweeper.configure("limits: {deletesPerSecond: 1}");
    let others = services.clone();
    let remove_all = move |api: &Api| others.iter().for_each(|it| api.delete(it));
    sandbox.proxy.before(Request::is_delete, remove_all);

    let daemon = sandbox.daemon(&["--mode", "enforce", "--schedule", "1h"]);

    daemon.wait_for_sweeps(1);
    let sent = sandbox.proxy.deletes();
    assert!(sent.len() < services.len() / 2, "{sent:?}");
}
