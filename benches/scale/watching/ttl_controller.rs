//! Kubernetes' own cleaner of finished Jobs, for comparison. It reads the Job again, and nothing else.

use std::time::{Duration, Instant};

use serde_json::json;

use crate::meter::{median, poll_until};
use crate::support::{ControlPlane, Object, ago, new_object};

const JOBS: usize = 20;

pub fn median_delay(plane: &ControlPlane, namespace: &str) -> f64 {
    let _controller = plane.start_controllers("ttl-after-finished");
    let delay_of = |number: usize| {
        let job = new_object("batch/v1", "Job", namespace, &format!("job-{number}"))
            .set("/spec/ttlSecondsAfterFinished", 0);
        plane.restore([&job]);
        let end = json!([{"type": "Complete", "status": "True", "lastTransitionTime": ago(Duration::ZERO)}]);
        let ended = Instant::now();
        plane.restore([job.clone().set("/status/conditions", end)]);
        // It deletes in the foreground, and no garbage collector runs here to finish that.
        poll_until(&job.id(), || {
            let found = plane.api.fetch(&job);
            found.is_none_or(|job| job.pointer("/metadata/deletionTimestamp").is_some())
        });
        ended.elapsed().as_secs_f64()
    };
    // The first waits for the controller to start.
    delay_of(0);
    median((1..=JOBS).map(delay_of).collect())
}
