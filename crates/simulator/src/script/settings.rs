//! The sweeper's configuration in one history. All times are in seconds.

pub const MINUTE: i64 = 60;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;

pub const GRACE: i64 = 5 * MINUTE;
pub const STUCK_AFTER: i64 = 15 * MINUTE;
pub const MAX_AGE: i64 = 3 * HOUR;
pub const LAUNCHER_RETENTION: i64 = 3 * HOUR;
pub const FINISHED_EXECUTORS_AFTER: i64 = 10 * MINUTE;
pub const FINISHED_EXECUTORS_KEPT: usize = 1;
/// The time that `deleteSuspects` gives each of [`DELETABLE_SUSPECTS`].
pub const SUSPECT_PATIENCE: i64 = HOUR;
pub const DELETABLE_SUSPECTS: [&str; 6] = [
    "driver-exited",
    "submission-abandoned",
    "launcher-finished",
    "launcher-gone",
    "driver-unseen",
    "driver-cannot-start",
];

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub keeps_logs: bool,
    /// `kinds` also has PVCs, Secrets and Ingresses.
    pub all_kinds: bool,
    pub deletes_launchers: bool,
    pub deletes_suspects: bool,
    pub deletes_finished_executors: bool,
    pub releases_groups: bool,
    /// `externalDrivers: false`. Set only where no job runs in client mode.
    pub denies_client_mode: bool,
    pub has_max_age: bool,
    pub small_batches: bool,
    pub quota_grace: Option<i64>,
    /// `limits.deletesPerSweep`.
    pub budget: Option<usize>,
    /// `limits.breakerApps`.
    pub breaker: Option<usize>,
    pub breaker_per_namespace: bool,
}

impl Settings {
    pub fn retention(self, succeeded: bool) -> i64 {
        match (self.keeps_logs, succeeded) {
            (false, _) => GRACE,
            (true, true) => HOUR,
            (true, false) => 3 * HOUR,
        }
    }

    pub fn has_a_brake(self) -> bool {
        self.budget.is_some() || self.breaker.is_some()
    }

    pub fn yaml(self) -> String {
        let (succeeded, failed) = (self.retention(true), self.retention(false));
        let mut lines = vec![
            format!("grace: {GRACE}s"),
            format!("retention: {{succeeded: {succeeded}s, failed: {failed}s}}"),
            format!("stuckAfter: {STUCK_AFTER}s"),
        ];
        let mut kinds =
            "pods, services, configmaps, podgroups, workloads, networkpolicies".to_owned();
        if self.all_kinds {
            kinds += ", persistentvolumeclaims, secrets, ingresses";
        }
        if self.deletes_launchers {
            kinds += ", launchers";
            lines.push(format!("launcherRetention: {LAUNCHER_RETENTION}s"));
        }
        lines.push(format!("kinds: [{kinds}]"));
        if self.deletes_suspects {
            lines.push("deleteSuspects:".into());
            lines.extend(
                DELETABLE_SUSPECTS.map(|reason| format!("  {reason}: {SUSPECT_PATIENCE}s")),
            );
        }
        if self.deletes_finished_executors {
            lines.push(format!(
                "finishedExecutors: {{after: {FINISHED_EXECUTORS_AFTER}s, keepLast: {FINISHED_EXECUTORS_KEPT}}}"
            ));
        }
        lines.extend(
            self.releases_groups
                .then(|| "releaseKueueGroups: true".into()),
        );
        lines.extend(
            self.denies_client_mode
                .then(|| "externalDrivers: false".into()),
        );
        lines.extend(self.has_max_age.then(|| format!("maxAge: {MAX_AGE}s")));
        lines.extend(self.quota_grace.map(|wait| format!("quotaGrace: {wait}s")));
        let limits = [
            self.small_batches.then(|| "deletesPerSecond: 1".into()),
            self.budget.map(|count| format!("deletesPerSweep: {count}")),
            self.breaker.map(|count| format!("breakerApps: {count}")),
            (self.breaker_per_namespace).then(|| "breakerScope: namespace".into()),
        ];
        let limits: Vec<_> = limits.into_iter().flatten().collect();
        lines.push(format!("limits: {{{}}}\n", limits.join(", ")));

        lines.join("\n")
    }
}
