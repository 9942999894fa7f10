//! Lists in the configuration whose entries are all commented out.

use crate::fixtures::*;
use crate::support::*;

#[test]
fn a_list_of_namespaces_with_every_entry_commented_out_enforces_nowhere_and_warns() {
    let sandbox = Sandbox::new();
    let app = sandbox.leak("dead");
    for (key, yaml) in [
        ("enforceNamespaces", "enforceNamespaces:\n# - etl\n"),
        ("namespaces.include", "namespaces:\n  include:\n  # - etl\n"),
    ] {
        sandbox.sweeper.configure(&format!(
            "mode: enforce\n{yaml}overrides: [{{match: {{namespaces: ['*']}}, mode: enforce}}]"
        ));
        let warning = format!("{key} has no entries");

        let sweep = sandbox.sweep(&ENFORCE).exits(0);

        assert_outcomes(&sweep, &app.objects(), &["deferred"]);
        assert!(
            sweep.report()["warnings"].to_string().contains(&warning),
            "{sweep}"
        );
        sandbox.run(&["check"]).exits(0).says(&warning);
    }
    sandbox.assert_deletes_sent(&[]);

    sandbox
        .sweeper
        .configure("enforceNamespaces: []\nnamespaces: {include: []}");
    sandbox.sweep(&[]).exits(0);
    sandbox.assert_deletes_sent(&app.objects());
}
