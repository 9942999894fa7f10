//! `top` against the audit, at its worst for Prometheus: each live app is idle, so the past of every pod is searched.

use serde_json::json;

use crate::meter::{Usage, measure};
use crate::parts::Bench;
use crate::support::{ControlPlane, HOUR, Monitor, Series, Sweeper, read_dump};
use crate::{shape::Shape, table::Target};

impl Bench {
    pub fn top_against_audit(&mut self, plane: &ControlPlane, shape: Shape) {
        let running = plane
            .api
            .get("/api/v1/pods?fieldSelector=status.phase%3DRunning")
            .unwrap();
        let running = running["items"].as_array().unwrap().iter();
        let past = running.map(|pod| Series::cpu(pod, 2 * HOUR, |_| Some(0.01)));
        let prometheus = Monitor::with_history(past.collect());
        let [plain, asking] = [(); 2].map(|()| Sweeper::new(&plane.admin_kubeconfig()));
        // The benchmark's pods are not old enough for the default.
        asking.configure(
            &json!({"usage": {"prometheus": prometheus.url, "idleAfter": "30m"}}).to_string(),
        );
        let output = self.folder.join("top.json");
        let round = |_| {
            let top = measure(&asking.command(&["top", "-o", "json"]), &output, |_| {});
            (top, self.audit(&plain, shape, &[]))
        };
        let (tops, audits): (Vec<_>, Vec<_>) = (0..self.rounds).map(round).unzip();
        let (top, audit) = (Usage::of_rounds(&tops), Usage::of_rounds(&audits));
        assert!(
            read_dump(&output).pointer("/apps/0/idleSince").is_some(),
            "no app is idle"
        );
        for (name, top, audit) in [
            (
                "Top: CPU time over the audit's",
                top.cpu_seconds,
                audit.cpu_seconds,
            ),
            (
                "Top: wall time over the audit's",
                top.seconds,
                audit.seconds,
            ),
        ] {
            let parts = format!("{top:.2} s, {audit:.2} s");
            self.table
                .row(name, shape, (top / audit, "×"), &parts, Target::AtMost(1.2));
        }
        self.memory("Top", shape, top.peak_mib, Target::None);
    }
}
