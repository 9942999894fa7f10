//! A Secret that a driver owns would go with it, though Secrets are in no report unless `kinds` has them.

use serde_json::json;

use crate::fixtures::*;
use crate::support::*;

const PIN: &str = "spark-sweeper/keep";

fn asks_for_secrets(request: &Request) -> bool {
    request.is_about("secrets")
}

#[test]
fn a_secret_that_is_pinned_or_in_use_keeps_its_driver_and_the_sweep_says_so() {
    let sandbox = Sandbox::new();
    let apps = ["pinned", "lent", "plain"].map(|name| App::long_dead(&sandbox.namespace, name));
    let [pinned, lent, plain] = &apps;
    let volume = json!({"name": "keytab", "secret": {"secretName": lent.secret().name()}});
    let borrower = sandbox.app("live").driver.set("/spec/volumes/-", volume);
    let secrets = [
        pinned.secret().annotation(PIN, "true"),
        lent.secret(),
        plain.secret(),
    ];
    sandbox.plane.restore(
        apps.iter()
            .map(|it| &it.driver)
            .chain(&secrets)
            .chain([&borrower]),
    );
    let archive = scratch_dir();

    let sweep = sandbox
        .sweep(&["--archive", &format!("file://{}", archive.path().display())])
        .exits(0);

    sandbox.assert_deletes_sent(std::slice::from_ref(&plain.driver));
    for app in [pinned, lent] {
        let why = format!(
            "it owns Secret/{}, which is pinned or in use",
            app.secret().name()
        );
        assert!(
            sweep.row(&app.driver).text("/error").contains(&why),
            "{sweep}"
        );
    }
}

#[test]
fn without_the_right_to_list_secrets_a_sweep_asks_once_and_goes_on() {
    let sandbox = Sandbox::new();
    let apps =
        Vec::from_iter((0..3).map(|it| App::long_dead(&sandbox.namespace, &format!("job{it}"))));
    let drivers = Vec::from_iter(apps.into_iter().map(|it| it.driver));
    sandbox.plane.restore(&drivers);
    sandbox.proxy.always(asks_for_secrets, forbidden());
    // The conflict gives one driver another second look.
    let (api, changed) = (sandbox.api.clone(), drivers[0].clone());
    sandbox.proxy.before(
        |request| request.method == "DELETE",
        move |_| api.annotate(&changed, "note", Some("new")),
    );

    sandbox.sweep(&[]).exits(0);

    sandbox.wait_until_gone(&drivers);
    assert_eq!(sandbox.proxy.requests(asks_for_secrets).len(), 1);
}
