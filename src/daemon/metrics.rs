//! Every metric. No label names an app or an object.

use std::collections::HashMap;

use prometheus::{Counter, CounterVec, Gauge, GaugeVec, Histogram};
use prometheus::{HistogramOpts, Opts, Registry, TextEncoder, core::Collector};
use strum::{EnumIter, EnumMessage, EnumProperty, IntoEnumIterator, IntoStaticStr};
use sweeper_core::{config::Policy, model::Outcome};

const SWEEP_BUCKETS: &[f64] = &[0.25, 1., 2.5, 5., 10., 30., 60., 120., 300., 600., 1800.];
const RELEASE_BUCKETS: &[f64] = &[0.25, 0.5, 1., 2., 3., 5., 15., 60., 300., 1800.];

/// The comment of each is its help. The label `team?` is there only if the configuration has `teamLabels`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, EnumIter, EnumMessage, EnumProperty, IntoStaticStr)]
#[strum(serialize_all = "snake_case", prefix = "spark_sweeper_")]
pub enum Metric {
    // The gauges of the cluster come first, up to `BreakerOpen`.
    /// Leaks that are still there.
    #[strum(props(labels = "namespace kind reason team?"))]
    LeakedObjects,
    /// Objects that are probably leaked.
    #[strum(props(labels = "namespace kind reason team?"))]
    SuspectObjects,
    /// Quota that leftovers hold. CPU in cores, memory in bytes.
    #[strum(props(labels = "namespace scheduler queue resource team?"))]
    LeakedQuota,
    /// Other quota that apps with a suspect hold.
    #[strum(props(labels = "namespace scheduler queue resource team?"))]
    SuspectQuota,
    /// What unfinished leftover pods request.
    #[strum(props(labels = "namespace resource team?"))]
    LeakedPodRequests,
    /// What the pods of apps with a suspect take of nodes, beyond those apps' quota.
    #[strum(props(labels = "namespace resource team?"))]
    SuspectPodRequests,
    /// How long the oldest leak has been due.
    #[strum(props(labels = "namespace team?"))]
    OldestLeakAgeSeconds,
    /// What is held of a queue, by Spark or not.
    #[strum(props(labels = "scheduler queue resource state"))]
    QueueHeld,
    /// A queue's capacity, where it is known.
    #[strum(props(labels = "scheduler queue resource"))]
    QueueCapacity,
    /// Workloads and PodGroups that wait in a queue.
    #[strum(props(labels = "scheduler queue"))]
    QueueWaiting,
    /// 1 if the kind was read, or is not installed.
    #[strum(props(labels = "resource"))]
    CoverageOk,
    /// 1 if the kind's watch is current.
    #[strum(props(labels = "resource"))]
    WatchOk,
    /// 1 while the breaker holds an app back.
    BreakerOpen,
    /// What dead or stuck apps held, in queues or on nodes, times how long.
    #[strum(props(labels = "namespace team resource state"))]
    WastedResourceSecondsTotal,
    /// The same at the configured prices.
    #[strum(props(labels = "namespace team currency state"))]
    WastedMoneyTotal,
    /// Leaks that sweeps acted on.
    #[strum(props(labels = "namespace kind reason outcome"))]
    DeletionsTotal,
    /// Quota freed by sweeps, counted once it is free.
    #[strum(props(labels = "namespace scheduler queue resource"))]
    ReleasedQuotaTotal,
    /// Sweeps that have ended.
    #[strum(props(labels = "result"))]
    SweepsTotal,
    /// Files written to the archive, or not.
    #[strum(props(labels = "result"))]
    ArchiveWritesTotal,
    /// Requests to the API server.
    #[strum(props(labels = "verb code"))]
    ApiRequestsTotal,
    /// How long sweeps take.
    SweepDurationSeconds,
    /// From the moment that an object was due to its delete or release.
    ReleaseDelaySeconds,
    /// When the last successful sweep ended, or 0.
    LastSuccessTimestampSeconds,
    /// 1 if this process sweeps.
    Leader,
    /// 1 while the Lease has the pause annotation.
    Paused,
    /// Always 1. The labels say what runs.
    #[strum(props(labels = "version mode"))]
    BuildInfo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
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
    gauges: HashMap<Metric, GaugeVec>,
    counters: HashMap<Metric, CounterVec>,
    /// Whether the leak and suspect gauges have `team` as their last label.
    pub has_teams: bool,
    sweep_duration: Histogram,
    pub release_delay: Histogram,
    pub api_requests: CounterVec,
}

impl Metrics {
    pub fn new(policy: &Policy) -> prometheus::Result<Self> {
        let (registry, has_teams) = (Registry::new(), policy.team_labels().next().is_some());
        let opts = |it: Metric| Opts::new(<&str>::from(it), it.get_documentation().unwrap_or(""));
        let histogram = |metric, buckets: &[f64]| {
            let opts = HistogramOpts::from(opts(metric)).buckets(buckets.to_vec());
            register(&registry, Histogram::with_opts(opts)?)
        };
        let (mut gauges, mut counters) = (HashMap::new(), HashMap::new());
        for it in Metric::iter() {
            let labels = it.get_str("labels").unwrap_or_default();
            let labels = labels.replace("team?", if has_teams { "team" } else { "" });
            let labels = Vec::from_iter(labels.split_whitespace());
            if <&str>::from(it).ends_with("_total") {
                let counter = CounterVec::new(opts(it), &labels)?;
                counters.insert(it, register(&registry, counter)?);
            } else if ![Metric::SweepDurationSeconds, Metric::ReleaseDelaySeconds].contains(&it) {
                gauges.insert(it, register(&registry, GaugeVec::new(opts(it), &labels)?)?);
            }
        }
        let metrics = Self {
            sweep_duration: histogram(Metric::SweepDurationSeconds, SWEEP_BUCKETS)?,
            release_delay: histogram(Metric::ReleaseDelaySeconds, RELEASE_BUCKETS)?,
            api_requests: counters[&Metric::ApiRequestsTotal].clone(),
            registry,
            gauges,
            counters,
            has_teams,
        };
        let build = [env!("CARGO_PKG_VERSION"), &policy.mode().to_string()];
        metrics.set(Metric::BuildInfo, &build, 1.0);
        metrics.set(Metric::LastSuccessTimestampSeconds, &[], 0.0);
        metrics.set(Metric::Paused, &[], false);
        metrics.set_leader(false);
        metrics.clear_ledger();
        // An alert on an increase cannot see a counter's first step unless it starts at zero.
        for result in SweepResult::iter() {
            metrics.counter(Metric::SweepsTotal, &[result.into()]);
        }
        Ok(metrics)
    }

    /// A series that is asked for exists from then on, at first with zero.
    pub fn gauge(&self, metric: Metric, labels: &[&str]) -> Gauge {
        self.gauges[&metric].with_label_values(labels)
    }

    pub fn set(&self, metric: Metric, labels: &[&str], value: impl Into<f64>) {
        self.gauge(metric, labels).set(value.into());
    }

    pub fn counter(&self, metric: Metric, labels: &[&str]) -> Counter {
        self.counters[&metric].with_label_values(labels)
    }

    pub fn render(&self) -> String {
        let text = TextEncoder::new().encode_to_string(&self.registry.gather());
        text.unwrap_or_default()
    }

    pub fn archive_write_counter(&self) -> impl Fn(bool) + use<> {
        let counter = |result| self.counter(Metric::ArchiveWritesTotal, &[result]);
        let (succeeded, failed) = (counter("success"), counter("failure"));
        move |written| if written { &succeeded } else { &failed }.inc()
    }

    pub fn count_sweep(&self, result: SweepResult, seconds: f64) {
        self.counter(Metric::SweepsTotal, &[result.into()]).inc();
        self.sweep_duration.observe(seconds);
        if result == SweepResult::Success {
            let now = sweeper_core::local_time().seconds();
            self.set(Metric::LastSuccessTimestampSeconds, &[], now as f64);
        }
    }

    /// A standby exports nothing about the cluster, so that sums over replicas are right.
    pub fn set_leader(&self, leads: bool) {
        self.set(Metric::Leader, &[], leads);
        self.clear_cluster();
    }

    pub fn clear_cluster(&self) {
        let of_the_cluster = Metric::iter().take_while(|it| *it != Metric::BreakerOpen);
        of_the_cluster.for_each(|it| self.gauges[&it].reset());
        self.set(Metric::BreakerOpen, &[], false);
    }

    /// The counters that the ledger keeps. One series of failures stays, so that an alert sees the first.
    pub fn clear_ledger(&self) {
        self.counters[&Metric::WastedResourceSecondsTotal].reset();
        self.counters[&Metric::WastedMoneyTotal].reset();
        self.counters[&Metric::ReleasedQuotaTotal].reset();
        self.counters[&Metric::DeletionsTotal].reset();
        let any_failure = ["", "", "", Outcome::Failed.into()];
        self.counter(Metric::DeletionsTotal, &any_failure);
    }
}

fn register<M: Collector + Clone + 'static>(to: &Registry, metric: M) -> prometheus::Result<M> {
    to.register(Box::new(metric.clone())).map(|()| metric)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_docs_list_every_metric_with_its_labels_and_no_other() {
        let metrics = Metrics::new(&sweeper_fixtures::policy("")).unwrap();
        let gauges = metrics.gauges.values().flat_map(Collector::desc);
        let counters = metrics.counters.values().flat_map(Collector::desc);
        let histograms = [&metrics.sweep_duration, &metrics.release_delay];
        let all = gauges
            .chain(counters)
            .chain(histograms.into_iter().flat_map(Collector::desc));
        let known = std::collections::BTreeMap::from_iter(all.map(|desc| {
            let labels = desc.variable_labels.iter().cloned();
            (desc.fq_name.clone(), labels.collect())
        }));
        assert_eq!(known.len(), Metric::iter().count());
        for family in metrics.registry.gather() {
            assert!(known.contains_key(family.name()), "{}", family.name());
        }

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
