//! Namespaces in which every verdict could cost a walk over all the other objects.

use serde_json::{Value, json};

use crate::meter::{measure, median};
use crate::parts::Bench;
use crate::support::{App, Object, Sweeper};
use crate::table::Target;

const NAMESPACE: &str = "tangled";

impl Bench {
    pub fn tangles_against_plain_apps(&mut self, runs: usize) {
        let plain = self.cpu_seconds_to_audit(dead_apps(runs).flat_map(|app| app.objects()));
        for (shape, objects) in [
            (format!("{runs} runs with one id"), with_one_id(runs)),
            (format!("a chain of {runs} owners"), in_a_chain(runs)),
        ] {
            let tangled = self.cpu_seconds_to_audit(objects.into_iter());
            self.table.row(
                "Audit of a dump: CPU time over that of as many plain apps",
                shape,
                (tangled / plain, "×"),
                &format!("{tangled:.2} s, {plain:.2} s"),
                Target::AtMost(3.0),
            );
        }
    }

    fn cpu_seconds_to_audit(&self, objects: impl Iterator<Item = Value>) -> f64 {
        let sweeper = Sweeper::new(&self.folder.join("no-kubeconfig"));
        let list = json!({"apiVersion": "v1", "kind": "List", "items": Vec::from_iter(objects)});
        let dump = sweeper.write("dump.json", &list.to_string());
        let audit = sweeper.command(&["audit", "--from", dump.to_str().unwrap(), "-o", "json"]);
        let round = |_| measure(&audit, &self.folder.join("report.json"), |_| {}).cpu_seconds;
        median((0..self.rounds).map(round).collect())
    }
}

fn dead_apps(count: usize) -> impl Iterator<Item = App> {
    (0..count).map(|number| App::long_dead(NAMESPACE, &format!("run-{number}")))
}

fn with_one_id(runs: usize) -> Vec<Value> {
    let objects = dead_apps(runs).flat_map(|app| app.objects());
    objects
        .map(|object| object.label("spark-app-selector", "nightly"))
        .collect()
}

/// Each driver is owned by the one before.
fn in_a_chain(runs: usize) -> Vec<Value> {
    let mut owner: Option<Value> = None;
    let chained = dead_apps(runs).flat_map(|app| {
        let app = app.with_driver(|driver| owner.iter().fold(driver, Object::owned_by));
        owner = Some(app.driver.clone());
        app.objects()
    });
    chained.collect()
}
