//! The commands with which `audit --help` and the manual say to save a dump.

use std::{fs, path::Path};

use serde_json::json;

use crate::support::*;

#[test]
fn the_recipe_as_copied_from_a_narrow_terminal_saves_all_that_a_listing_reads() {
    let plane = ControlPlane::start();
    let sandbox = Sandbox::within(&plane);
    let app = sandbox.leak("dead");
    plane.restore([
        app.workload("batch", 4),
        app.pod_group("gangs", 2),
        cluster_queue("batch", &json!({"cpu": "8"})),
        volcano_queue("gangs", &json!({"cpu": "6"})),
    ]);
    let mut help = sandbox.sweeper.command(&["audit", "--help"]);
    let help = Run::of(help.env("COLUMNS", "80")).stdout;
    let (_, recipe) = help.split_once("A complete dump:\n").unwrap();
    let recipe = recipe.replace("\n  ", "\n");
    let manual = fs::read_to_string(project_path("docs/commands.md")).unwrap();
    assert!(manual.contains(recipe.trim()), "{recipe}");

    let shell = Sweeper::at(Path::new("/bin/sh"), &plane.admin_kubeconfig());
    let path = format!("{}:/usr/bin:/bin", fetch_tools(&["kubectl"]).display());
    let dump = shell.write("dump.json", "").display().to_string();
    Run::of(shell.command(&["-ec", &recipe]).env("PATH", path)).exits(0);

    for (command, part) in [("audit", "apps"), ("queues", "queues")] {
        let [listed, dumped] = [&[][..], &["--from", &dump]].map(|source| {
            let args = [&[command, "-o", "json"], source].concat();
            sandbox.sweeper.run(&args).exits(0).report()[part].take()
        });
        assert_ne!(listed, json!([]));
        assert_eq!(listed, dumped, "{command}");
    }
}
