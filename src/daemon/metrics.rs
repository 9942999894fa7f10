//! Every metric. No label names an app or an object.

use std::collections::HashMap;

use prometheus::{Counter, CounterVec, Gauge, GaugeVec, Histogram};
use prometheus::{HistogramOpts, Opts, Registry, TextEncoder, core::Collector};
use strum::{EnumIter, EnumMessage, EnumProperty, IntoEnumIterator, IntoStaticStr};
use sweeper_core::{config::Policy, model::Outcome};

const SWEEP_BUCKETS: &[f64] = &[0.25, 1., 2.5, 5., 10., 30., 60., 120., 300., 600., 1800.];
const RELEASE_BUCKETS: &[f64] = &[0.25, 0.5, 1., 2., 3., 5., 15., 60., 300., 1800.];

/// The comment of each is its help, and its row in docs/metrics.md.
#[derive(Clone, Copy, PartialEq, Eq, Hash, EnumIter, EnumMessage, EnumProperty, IntoStaticStr)]
#[strum(serialize_all = "snake_case", prefix = "spark_sweeper_")]
pub enum Metric {
    // The gauges of the cluster come first, up to `BreakerOpen`.
    /// The leaks that are still there.
    #[strum(props(labels = "namespace kind reason team?"))]
    LeakedObjects,
    /// The suspects: objects that look dead or stuck, without proof.
    #[strum(props(labels = "namespace kind reason team?"))]
    SuspectObjects,
    /// The quota that leaks hold, with that of terminating objects whose driver is over.
    #[strum(props(labels = "namespace scheduler queue resource team?"))]
    LeakedQuota,
    /// The rest of the quota that apps with a suspect hold.
    #[strum(props(labels = "namespace scheduler queue resource team?"))]
    SuspectQuota,
    /// What unfinished leaked pods request. Do not add it to quota, which may cover the same pods.
    #[strum(props(labels = "namespace resource team?"))]
    LeakedPodRequests,
    /// What the pods of apps with a suspect take of nodes, beyond those apps' quota.
    #[strum(props(labels = "namespace resource team?"))]
    SuspectPodRequests,
    /// How long the oldest leak has been due.
    #[strum(props(labels = "namespace team?"))]
    OldestLeakAgeSeconds,
    /// What is held of a queue in each state, by Spark or not. A parent includes its children.
    #[strum(props(labels = "scheduler queue resource state"))]
    QueueHeld,
    /// A queue's capacity, where it is known.
    #[strum(props(labels = "scheduler queue resource"))]
    QueueCapacity,
    /// The Workloads, PodGroups and YuniKorn's pods that wait in a queue.
    #[strum(props(labels = "scheduler queue"))]
    QueueWaiting,
    /// 1 if the kind was read, or is not installed.
    #[strum(props(labels = "resource"))]
    CoverageOk,
    /// 1 if the kind's watch is current. There is no series while the daemon does not watch.
    #[strum(props(labels = "resource"))]
    WatchOk,
    /// 1 while the breaker holds an app back.
    BreakerOpen,
    /// What dead or stuck apps held, in queues or on nodes, times how long.
    #[strum(props(labels = "namespace team resource state"))]
    WastedResourceSecondsTotal,
    /// What that waste has cost at the configured prices. Without prices there is no series.
    #[strum(props(labels = "namespace team currency state"))]
    WastedMoneyTotal,
    /// The leaks that sweeps acted on, by outcome. Those of apps in mode audit are not counted.
    #[strum(props(labels = "namespace kind reason outcome"))]
    DeletionsTotal,
    /// The quota that sweeps have freed, counted once its holder is gone or Kueue has finished it.
    #[strum(props(labels = "namespace scheduler queue resource"))]
    ReleasedQuotaTotal,
    /// The sweeps that have ended. `result` is `success`, `partial` or `failure`.
    #[strum(props(labels = "result"))]
    SweepsTotal,
    /// The writes to the archive. `result` is `success` or `failure`.
    #[strum(props(labels = "result"))]
    ArchiveWritesTotal,
    /// Each attempt of a request to the API server. `code` is `error` where there was no answer.
    #[strum(props(labels = "verb code"))]
    ApiRequestsTotal,
    /// The time from a sweep's first list to its last delete.
    SweepDurationSeconds,
    /// The time from when an object was due to its delete or release.
    ReleaseDelaySeconds,
    /// When this process's last successful sweep ended, or 0.
    LastSuccessTimestampSeconds,
    /// 1 if this process sweeps. Without `--lease` it always does.
    Leader,
    /// 1 while deletes are paused.
    Paused,
    /// Always 1. The labels say what runs.
    #[strum(props(labels = "version mode"))]
    BuildInfo,
}

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum MetricType {
    Counter,
    Gauge,
    Histogram,
}

impl Metric {
    pub fn help(self) -> &'static str {
        self.get_documentation().unwrap_or_default()
    }

    /// `team?` is there only if the configuration has `teamLabels`.
    pub fn labels(self) -> impl Iterator<Item = &'static str> {
        self.get_str("labels")
            .unwrap_or_default()
            .split_whitespace()
    }

    pub fn metric_type(self) -> MetricType {
        match self {
            Self::SweepDurationSeconds | Self::ReleaseDelaySeconds => MetricType::Histogram,
            _ if <&str>::from(self).ends_with("_total") => MetricType::Counter,
            _ => MetricType::Gauge,
        }
    }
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
        let opts = |it: Metric| Opts::new(<&str>::from(it), it.help());
        let histogram = |metric, buckets: &[f64]| {
            let opts = HistogramOpts::from(opts(metric)).buckets(buckets.to_vec());
            register(&registry, Histogram::with_opts(opts)?)
        };
        let (mut gauges, mut counters) = (HashMap::new(), HashMap::new());
        for it in Metric::iter() {
            let labels = it.labels().filter(|label| has_teams || *label != "team?");
            let labels = Vec::from_iter(labels.map(|label| label.trim_end_matches('?')));
            match it.metric_type() {
                MetricType::Counter => {
                    _ = counters.insert(
                        it,
                        register(&registry, CounterVec::new(opts(it), &labels)?)?,
                    )
                }
                MetricType::Gauge => {
                    _ = gauges.insert(it, register(&registry, GaugeVec::new(opts(it), &labels)?)?)
                }
                MetricType::Histogram => {}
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
