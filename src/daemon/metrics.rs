//! Every metric. No label names an app or an object.

use prometheus::{
    CounterVec, Gauge, GaugeVec, Histogram, HistogramOpts, IntCounterVec, IntGauge, IntGaugeVec,
    Opts, Registry, TextEncoder, core::Collector,
};
use strum::IntoEnumIterator;
use sweeper_core::{config::Policy, kinds::kinds_to_read, model::Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum SweepResult {
    Success,
    /// A kind could not be read, a delete failed, or the sweep ended early.
    Partial,
    /// Nothing could be judged.
    Failure,
}

pub struct Metrics {
    registry: Registry,
    /// Whether the leak and suspect gauges have `team` as their last label.
    pub has_teams: bool,
    pub leaked_objects: IntGaugeVec,
    pub suspect_objects: IntGaugeVec,
    pub leaked_quota: GaugeVec,
    pub suspect_quota: GaugeVec,
    pub leaked_pod_requests: GaugeVec,
    pub suspect_pod_requests: GaugeVec,
    pub oldest_leak_age: GaugeVec,
    pub queue_held: GaugeVec,
    pub queue_capacity: GaugeVec,
    pub queue_waiting: IntGaugeVec,
    pub wasted: CounterVec,
    pub deletions: IntCounterVec,
    pub released_quota: CounterVec,
    sweeps: IntCounterVec,
    sweep_duration: Histogram,
    last_success: Gauge,
    pub coverage_ok: IntGaugeVec,
    pub watch_ok: IntGaugeVec,
    pub release_delay: Histogram,
    pub api_requests: IntCounterVec,
    archive_writes: IntCounterVec,
    leader: IntGauge,
    pub paused: IntGauge,
    pub breaker_open: IntGauge,
}

impl Metrics {
    pub fn new(policy: &Policy) -> prometheus::Result<Self> {
        const QUOTA: &[&str] = &["namespace", "scheduler", "queue", "resource"];
        let has_teams = policy.team_labels().next().is_some();
        let by_team =
            |labels: &[&'static str]| [labels, has_teams.then_some("team").as_slice()].concat();
        let objects = by_team(&["namespace", "kind", "reason"]);
        let registry = Registry::new();
        macro_rules! metric {
            ($type:ident, $name:literal, $help:literal) => {
                register(
                    &registry,
                    $type::new(concat!("spark_sweeper_", $name), $help)?,
                )?
            };
            ($type:ident, $name:literal, $labels:expr, $help:literal) => {
                register(
                    &registry,
                    $type::new(Opts::new(concat!("spark_sweeper_", $name), $help), $labels)?,
                )?
            };
        }
        let duration = HistogramOpts::new(
            "spark_sweeper_sweep_duration_seconds",
            "How long sweeps take.",
        )
        .buckets(vec![
            0.25, 1.0, 2.5, 5.0, 10.0, 30.0, 60.0, 120.0, 300.0, 600.0, 1800.0,
        ]);
        let release_delay = HistogramOpts::new(
            "spark_sweeper_release_delay_seconds",
            "From the moment that an object was due to its delete or release.",
        )
        .buckets(vec![
            0.25, 0.5, 1.0, 2.0, 3.0, 5.0, 15.0, 60.0, 300.0, 1800.0,
        ]);
        let build_info = metric!(
            IntGaugeVec,
            "build_info",
            &["version", "mode"],
            "Always 1. The labels say what runs."
        );
        build_info
            .with_label_values(&[env!("CARGO_PKG_VERSION"), &policy.mode().to_string()])
            .set(1);
        let metrics = Self {
            leaked_objects: metric!(
                IntGaugeVec,
                "leaked_objects",
                &objects,
                "Leaks left after the last sweep."
            ),
            suspect_objects: metric!(
                IntGaugeVec,
                "suspect_objects",
                &objects,
                "Objects that are probably leaked."
            ),
            leaked_quota: metric!(
                GaugeVec,
                "leaked_quota",
                &by_team(QUOTA),
                "Quota that leftovers hold. CPU in cores, memory in bytes."
            ),
            suspect_quota: metric!(
                GaugeVec,
                "suspect_quota",
                &by_team(QUOTA),
                "Other quota that apps with a suspect hold."
            ),
            leaked_pod_requests: metric!(
                GaugeVec,
                "leaked_pod_requests",
                &by_team(&["namespace", "resource"]),
                "What unfinished leftover pods request."
            ),
            suspect_pod_requests: metric!(
                GaugeVec,
                "suspect_pod_requests",
                &by_team(&["namespace", "resource"]),
                "What the pods of apps with a suspect take of nodes, beyond those apps' quota."
            ),
            oldest_leak_age: metric!(
                GaugeVec,
                "oldest_leak_age_seconds",
                &by_team(&["namespace"]),
                "How long the oldest leak has been due."
            ),
            queue_held: metric!(
                GaugeVec,
                "queue_held",
                &["scheduler", "queue", "resource", "state"],
                "What is held of a queue, by Spark or not."
            ),
            queue_capacity: metric!(
                GaugeVec,
                "queue_capacity",
                &["scheduler", "queue", "resource"],
                "A queue's capacity, where it is known."
            ),
            queue_waiting: metric!(
                IntGaugeVec,
                "queue_waiting",
                &["scheduler", "queue"],
                "Workloads and PodGroups that wait in a queue."
            ),
            wasted: metric!(
                CounterVec,
                "wasted_resource_seconds_total",
                &["namespace", "team", "resource", "state"],
                "What dead or stuck apps held, in queues or on nodes, times how long."
            ),
            deletions: metric!(
                IntCounterVec,
                "deletions_total",
                &["namespace", "kind", "reason", "outcome"],
                "Leaks that sweeps acted on."
            ),
            released_quota: metric!(
                CounterVec,
                "released_quota_total",
                QUOTA,
                "Quota freed by sweeps, counted once it is free."
            ),
            sweeps: metric!(
                IntCounterVec,
                "sweeps_total",
                &["result"],
                "Sweeps that have ended."
            ),
            sweep_duration: register(&registry, Histogram::with_opts(duration)?)?,
            last_success: metric!(
                Gauge,
                "last_success_timestamp_seconds",
                "When the last successful sweep ended, or 0."
            ),
            coverage_ok: metric!(
                IntGaugeVec,
                "coverage_ok",
                &["resource"],
                "1 if the kind was read, or is not installed."
            ),
            watch_ok: metric!(
                IntGaugeVec,
                "watch_ok",
                &["resource"],
                "1 if the kind's watch is current."
            ),
            release_delay: register(&registry, Histogram::with_opts(release_delay)?)?,
            archive_writes: metric!(
                IntCounterVec,
                "archive_writes_total",
                &["result"],
                "Files written to the archive, or not."
            ),
            api_requests: metric!(
                IntCounterVec,
                "api_requests_total",
                &["verb", "code"],
                "Requests to the API server."
            ),
            leader: metric!(IntGauge, "leader", "1 if this process sweeps."),
            paused: metric!(
                IntGauge,
                "paused",
                "1 while the Lease has the pause annotation."
            ),
            breaker_open: metric!(
                IntGauge,
                "breaker_open",
                "1 while the breaker holds an app back."
            ),
            has_teams,
            registry,
        };
        // An alert on an increase cannot see a counter's first step unless it starts at zero.
        for result in SweepResult::iter() {
            metrics.sweeps.with_label_values(&[<&str>::from(result)]);
        }
        metrics
            .deletions
            .with_label_values(&["", "", "", Outcome::Failed.into()]);
        Ok(metrics)
    }

    pub fn render(&self) -> String {
        TextEncoder::new()
            .encode_to_string(&self.registry.gather())
            .unwrap_or_default()
    }

    pub fn archive_write_counter(&self) -> impl Fn(bool) + use<> {
        // Both start at zero, since `increase` does not see a series appear.
        let [succeeded, failed] =
            ["success", "failure"].map(|result| self.archive_writes.with_label_values(&[result]));
        move |written| if written { &succeeded } else { &failed }.inc()
    }

    pub fn count_sweep(&self, result: SweepResult, seconds: f64) {
        self.sweeps.with_label_values(&[<&str>::from(result)]).inc();
        self.sweep_duration.observe(seconds);
        if result == SweepResult::Success {
            self.last_success
                .set(sweeper_core::local_time().seconds() as f64);
        }
    }

    /// A standby exports nothing about the cluster, so that sums over replicas are right.
    pub fn set_leader(&self, leads: bool) {
        self.leader.set(leads.into());
        self.clear_findings();
    }

    pub fn clear_findings(&self) {
        [
            &self.leaked_objects,
            &self.suspect_objects,
            &self.coverage_ok,
            &self.watch_ok,
            &self.queue_waiting,
        ]
        .iter()
        .for_each(|gauge| gauge.reset());
        [
            &self.leaked_quota,
            &self.suspect_quota,
            &self.leaked_pod_requests,
            &self.suspect_pod_requests,
            &self.oldest_leak_age,
            &self.queue_held,
            &self.queue_capacity,
        ]
        .iter()
        .for_each(|gauge| gauge.reset());
        self.breaker_open.set(0);
    }

    pub fn mark_all_unreadable(&self, policy: &Policy) {
        // An optional kind has no series while it cannot be read.
        for kind in kinds_to_read(policy)
            .into_iter()
            .filter(|kind| !policy.can_do_without(kind))
        {
            self.coverage_ok
                .with_label_values(&[kind.resource()])
                .set(0);
        }
    }
}

fn register<M: Collector + Clone + 'static>(
    registry: &Registry,
    metric: M,
) -> prometheus::Result<M> {
    registry.register(Box::new(metric.clone()))?;
    Ok(metric)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_docs_list_every_metric_with_its_labels_and_no_other() {
        let metrics = Metrics::new(&sweeper_fixtures::policy("")).unwrap();
        let vectors: [&dyn Collector; 17] = [
            &metrics.watch_ok,
            &metrics.queue_held,
            &metrics.queue_capacity,
            &metrics.queue_waiting,
            &metrics.wasted,
            &metrics.leaked_objects,
            &metrics.suspect_objects,
            &metrics.leaked_quota,
            &metrics.suspect_quota,
            &metrics.leaked_pod_requests,
            &metrics.suspect_pod_requests,
            &metrics.oldest_leak_age,
            &metrics.deletions,
            &metrics.released_quota,
            &metrics.coverage_ok,
            &metrics.api_requests,
            &metrics.archive_writes,
        ];
        // A vector with no series yet is not gathered, so those are asked directly.
        let mut known = std::collections::BTreeMap::new();
        for family in metrics.registry.gather() {
            known.insert(
                family.name().to_owned(),
                family.get_metric()[0]
                    .get_label()
                    .iter()
                    .map(|label| label.name().to_owned())
                    .collect(),
            );
        }
        known.extend(vectors.iter().flat_map(|vector| vector.desc()).map(|desc| {
            (
                desc.fq_name.clone(),
                desc.variable_labels.iter().cloned().collect(),
            )
        }));
        assert_eq!(
            known.len(),
            include_str!("metrics.rs")
                .matches(concat!("metric", "!("))
                .count()
                + 2,
            "a new vector belongs in the list above"
        );

        let rows = include_str!("../../docs/metrics.md")
            .lines()
            .filter(|line| line.starts_with("| `spark_sweeper_"));
        let names = |cell: &str| {
            cell.split('`')
                .skip(1)
                .step_by(2)
                .map(str::to_owned)
                .collect::<std::collections::BTreeSet<_>>()
        };
        let documented = rows
            .map(|row| row.split('|').collect::<Vec<_>>())
            .map(|cells| (cells[1].trim().replace('`', ""), names(cells[3])));
        assert_eq!(
            documented.collect::<std::collections::BTreeMap<_, _>>(),
            known
        );
    }
}
