//! The ways in which a cluster-mode app gets stuck.

use serde_json::json;

use super::job::{Host, JobId, RunId, Stage, Uid};
use super::kind::Kind;
use super::namespace::Namespace;
use super::object::{Purpose, timestamp};
use crate::script::Trouble;

impl Namespace {
    pub fn get_stuck(&mut self, job: JobId, trouble: Trouble) {
        let Some(run) = self
            .live_run(job)
            .filter(|&run| self[run].host == Host::ClusterMode)
        else {
            return;
        };
        let Some(driver) = self[run]
            .driver
            .filter(|_| self[run].cannot_start_since.is_none())
        else {
            return;
        };
        match (trouble, self[run].stage) {
            (Trouble::ImageNeverPulls, Stage::Pending) => self.fail_to_pull(run, driver),
            (Trouble::ClaimIsMissing, Stage::Pending) => self.miss_a_claim(run, driver),
            (Trouble::NoRoomForExecutors, Stage::Running) => {
                self.release_executors(run);
                let (executor, now) = (self.add_executor(run), self.store.now);
                self.tell_of(job, "or it would, but no node has room for it");
                self.store.edit(executor, |pod| pod.unschedule(Some(now)));
            }
            (Trouble::ExecutorsKeepFailing, Stage::Running) => {
                self.release_executors(run);
                for _ in 0..10 {
                    let executor = self.add_executor(run);
                    self.store.now += 1;
                    self.store.finish_pod(executor, false);
                }
                self.tell_of(job, "each of those failed at once");
            }
            (Trouble::ExecutorsAreRefused, Stage::Running) => {
                self.release_executors(run);
                self.tell_of(job, "a quota refuses each new one");
            }
            (Trouble::ExecutorCannotMount, Stage::Running) => {
                let executor = self.add_executor(run);
                self.tell_of(job, "or it would, but its volume is mounted elsewhere");
                let waiting =
                    json!({"name": "main", "state": {"waiting": {"reason": "ContainerCreating"}}});
                self.store.edit(executor, |pod| {
                    pod.status = json!({"phase": "Pending", "containerStatuses": [waiting]})
                });
            }
            (Trouble::ContextStops, Stage::Running) => self.stop_context(run),
            _ => {}
        }
    }

    fn fail_to_pull(&mut self, run: RunId, driver: Uid) {
        self.admit(self[run].job);
        self.tell_of(
            self[run].job,
            "the driver gets a node, which cannot pull its image",
        );
        let now = self.store.now;
        self.store.edit(driver, |pod| {
            pod.start(now);
            pod.status["phase"] = json!("Pending");
            pod.status["conditions"] = json!([{"type": "PodScheduled", "status": "True", "lastTransitionTime": timestamp(now)}]);
            pod.status["containerStatuses"] = json!([{"name": "main", "state": {"waiting": {"reason": "ImagePullBackOff"}}}]);
        });
        self[run].cannot_start_since = Some(now);
    }

    fn miss_a_claim(&mut self, run: RunId, driver: Uid) {
        self.tell_of(
            self[run].job,
            "the driver turns out to name a PVC that does not exist",
        );
        let now = self.store.now;
        self.store.edit(driver, |pod| {
            pod.mount(json!({"name": "data", "persistentVolumeClaim": {"claimName": "misspelt"}}));
            pod.unschedule(Some(now));
        });
        self[run].cannot_start_since = Some(now);
    }

    /// `SparkContext.stop()` deletes the executors, their ConfigMap and the driver Service.
    fn stop_context(&mut self, run: RunId) {
        self.tell_of(
            self[run].job,
            "the context stops, and a stray thread keeps the JVM up",
        );
        let config = self.executor_config_name(run);
        for uid in self.store.uids(|object| {
            object.purpose == Purpose::Executor(run)
                || (object.purpose == Purpose::Support(run)
                    && (object.kind == Kind::Service || object.name == config))
        }) {
            self.store.delete(uid);
        }
        self[run].context_stopped = true;
        self.close(run);
    }
}
