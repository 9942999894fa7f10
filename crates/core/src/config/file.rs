//! The keys of the configuration file. The doc comments become the JSON Schema's descriptions.

use std::{collections::BTreeMap, fmt, num::NonZeroU32};

use itertools::{Itertools, chain};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::services::{NotifySettings, UsageSettings, YuniKornSettings};
use super::values::{
    LabelKey, NamespaceList, NamespacePattern, Retention, any_matches, empty_or_matches, not_empty,
    not_null, not_zero, null_as_empty, or_default,
};
use super::{ArchiveSettings, LauncherKind, Prices, Schedule, Span, selector::Selector};
use crate::model::{Mode, names};
use KindName::{Configmaps, Networkpolicies, Podgroups, Pods, Services, Workloads};

/// The configuration of spark-sweeper. Every key is optional.
#[derive(Clone, Debug, SmartDefault, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[schemars(title = "spark-sweeper configuration")]
pub struct Config {
    /// `off` neither reports nor touches an app, `audit` reports it, and `enforce` also deletes its leaks. Default: `audit` for the daemon, and `enforce` for `sweep`.
    pub mode: Option<Mode>,
    /// How often the daemon sweeps: a duration from `1s` to `366d`, or five cron fields in UTC. Default: `5m`.
    #[default(Schedule::Every(Span::minutes(5).0))]
    pub schedule: Schedule,
    /// How long a leftover is left alone, and how long it takes for a suspect to be raised. Keep it above the time that a submission takes. Default: `5m`.
    #[default(Span::minutes(5))]
    pub grace: Span,
    /// Takes the place of `grace` for what holds quota, where its driver pod is there and has finished. `0s` is safe. Default: the same as `grace`.
    pub quota_grace: Option<Span>,
    /// Whether the daemon follows changes between sweeps, where its rights allow. With `false` it lists the cluster for each sweep. Default: `true`.
    #[default(true)]
    pub watch: bool,
    /// How long finished pods, which hold the logs, are kept. Give one duration or `never` for both outcomes, or a map with `succeeded` and `failed`. `never` means that they are never deleted. Default: `24h` after a success, and `72h` after a failure.
    pub retention: Retention,
    /// How long an app must have been stuck before it is a suspect. Default: `1h`.
    #[default(Span::minutes(60))]
    pub stuck_after: Span,
    /// A live app that is older than this is a suspect. It is never deleted for that. Default: no limit.
    pub max_age: Option<Span>,
    /// Deletes the finished executors of apps that still run. Default: they stay.
    pub finished_executors: Option<FinishedExecutors>,
    /// How long a finished SparkApplication is kept, if `kinds` has `launchers`. Default: `30d`.
    #[default(Span::minutes(30 * 24 * 60))]
    pub launcher_retention: Span,
    /// Which namespaces are looked at.
    #[serde(deserialize_with = "or_default")]
    pub namespaces: Namespaces,
    /// The only namespaces in which anything may be deleted, as names or globs. Every other is at most audited, whatever an override says. Default: all.
    #[schemars(with = "Vec<NamespacePattern>")]
    pub enforce_namespaces: NamespaceList,
    /// The labels whose value is an app's id. Name only labels that differ from run to run. Default: `[spark-app-selector]`.
    #[serde(deserialize_with = "not_empty")]
    #[schemars(length(min = 1))]
    #[default(vec![LabelKey(names::APP_SELECTOR_LABEL.to_owned())])]
    pub app_labels: Vec<LabelKey>,
    /// Whether a driver may run outside the cluster, in client mode. With `false`, a missing driver pod proves that an app is over. If that is wrong, it kills the app. Default: `true`.
    #[default(true)]
    pub external_drivers: bool,
    /// The kinds that may be deleted. You can add `persistentvolumeclaims`, `secrets`, `ingresses`, and `launchers`, which means finished SparkApplications. Your list replaces the default one. Default: `[pods, services, configmaps, podgroups, workloads, networkpolicies]`.
    #[default(vec![Pods, Services, Configmaps, Podgroups, Workloads, Networkpolicies])]
    pub kinds: Vec<KindName>,
    /// The suspects to delete, as a map from a reason to how long its trouble must have lasted. The reasons are `driver-exited`, `submission-abandoned`, `launcher-finished`, `launcher-gone`, `driver-cannot-start` and `driver-unseen`. Default: none.
    #[serde(deserialize_with = "or_default")]
    pub delete_suspects: BTreeMap<DeletableSuspect, Span>,
    /// Frees the quota of a dead Kueue pod group by annotating its driver. It needs the right to patch pods. Default: `false`.
    pub release_kueue_groups: bool,
    /// The labels that name an app's team. They are looked for on its driver, then on its SparkApplication, and then on its Namespace. Default: none.
    #[serde(deserialize_with = "or_default")]
    pub team_labels: Vec<LabelKey>,
    /// The labels that identify one run of a workflow's task. Unfinished drivers that have the first, and agree on all, are duplicates. `[]` turns that off. Default: Airflow's, `[run_id, dag_id, task_id, map_index]`.
    #[serde(deserialize_with = "or_default")]
    #[default(["run_id", "dag_id", "task_id", "map_index"].map(|key| LabelKey(key.into())).into())]
    pub run_labels: Vec<LabelKey>,
    /// How much may be deleted, and how fast.
    #[serde(deserialize_with = "or_default")]
    pub limits: Limits,
    /// Other settings for some apps. The first entry that matches an app applies to it.
    #[serde(deserialize_with = "or_default")]
    pub overrides: Vec<Override>,
    /// The resources of further operators that start drivers. A row with the group and kind of a built-in one replaces it.
    #[serde(deserialize_with = "or_default")]
    pub launchers: Vec<LauncherKind>,
    /// Where what is deleted is recorded first, with its logs.
    #[serde(deserialize_with = "or_default")]
    pub archive: ArchiveSettings,
    /// How to ask YuniKorn for its queues.
    #[serde(deserialize_with = "or_default")]
    pub yunikorn: YuniKornSettings,
    /// How to ask Prometheus what apps use, and which are idle.
    #[serde(deserialize_with = "or_default")]
    pub usage: UsageSettings,
    /// The price of each resource for an hour, with `memory` and `storage` by the GiB. Default: none.
    #[serde(deserialize_with = "or_default")]
    pub prices: Prices,
    /// The name of the prices' currency. Default: `USD`.
    #[default("USD".to_owned())]
    pub currency: String,
    /// How the daemon tells the owners of suspects.
    #[serde(deserialize_with = "or_default")]
    pub notify: NotifySettings,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct FinishedExecutors {
    /// How long after its end an executor is deleted.
    pub after: Span,
    /// The number of each app's finished executors that stay. Those that ended last are kept. Default: `10`.
    #[serde(default = "default_keep_last")]
    pub keep_last: u32,
}

impl FinishedExecutors {
    pub const KEEP_LAST: u32 = 10;
}

fn default_keep_last() -> u32 {
    FinishedExecutors::KEEP_LAST
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Namespaces {
    /// Names, or globs with `*` and `?`. If all are plain names, only those namespaces are listed. Default: all.
    #[schemars(with = "Vec<NamespacePattern>")]
    pub include: NamespaceList,
    /// Names or globs to leave out, also when `-n` names them. Default: none.
    #[serde(deserialize_with = "or_default")]
    pub exclude: Vec<NamespacePattern>,
}

impl Namespaces {
    pub fn has(&self, namespace: &str) -> bool {
        empty_or_matches(&self.include, namespace) && !any_matches(&self.exclude, namespace)
    }

    pub fn is_all(&self) -> bool {
        self.include.is_empty() && self.exclude.is_empty()
    }
}

#[derive(Clone, Debug, SmartDefault, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Limits {
    /// The budget: the most deletes in one `schedule` period. Only those that succeed count. Default: `5000`.
    #[default(5000)]
    pub deletes_per_sweep: u32,
    /// The most deletes in a second. Default: `50`.
    #[default(const { NonZeroU32::new(50).unwrap() })]
    pub deletes_per_second: NonZeroU32,
    /// The breaker: if more runs than this would lose unfinished pods in one `schedule` period, all their apps are left alone. Default: `20`.
    #[default(20)]
    pub breaker_apps: u32,
    /// With `namespace`, each namespace has a breaker of its own, so that one team's lost nodes do not hold back everyone's quota. Default: `cluster`.
    #[default(BreakerScope::Cluster)]
    pub breaker_scope: BreakerScope,
    /// A sweep that runs longer stops, and leaves the rest to the next. Default: `30m`.
    #[serde(deserialize_with = "not_zero")]
    #[default(Span::minutes(30))]
    pub sweep_deadline: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum BreakerScope {
    Cluster,
    Namespace,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Override {
    /// The apps that this is for. All that is given must match.
    #[serde(rename = "match")]
    pub matcher: Match,
    /// Replaces `mode`.
    pub mode: Option<Mode>,
    /// Replaces `grace`, and `--grace`.
    pub grace: Option<Span>,
    /// Replaces `quotaGrace`.
    pub quota_grace: Option<Span>,
    /// Replaces the retentions that it names.
    #[serde(default)]
    pub retention: Retention,
    /// Replaces `stuckAfter`.
    pub stuck_after: Option<Span>,
    /// Replaces `maxAge`.
    pub max_age: Option<Span>,
    /// Replaces `finishedExecutors` as a whole.
    pub finished_executors: Option<FinishedExecutors>,
    /// Replaces `runLabels`.
    pub run_labels: Option<Vec<LabelKey>>,
    /// Replaces `externalDrivers`.
    pub external_drivers: Option<bool>,
    /// Replaces `deleteSuspects` as a whole, so `{}` turns it off.
    #[serde(default, deserialize_with = "null_as_empty")]
    pub delete_suspects: Option<BTreeMap<DeletableSuspect, Span>>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Match {
    /// The app's namespace, as names or globs.
    #[serde(deserialize_with = "not_empty")]
    #[schemars(length(min = 1))]
    pub namespaces: Vec<NamespacePattern>,
    /// A label selector for the app's Namespace, as kubectl takes it: `wave=2`, `tier in (a,b)` or `!frozen`.
    #[serde(deserialize_with = "not_null")]
    pub namespace_labels: Option<Selector>,
    /// A label selector for the driver pod. In an app without one, any of its objects may match.
    #[serde(deserialize_with = "not_null")]
    pub labels: Option<Selector>,
    /// The driver's `schedulerName`. Or `kueue` for an app that has a Workload, and `volcano` for one that has Volcano's PodGroup.
    #[serde(deserialize_with = "not_null")]
    pub scheduler: Option<String>,
}

/// Such as `namespaces: [etl, ml], labels: team=ml`. Two that differ only in order or spelling read the same.
impl fmt::Display for Match {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let names = self.namespaces.iter().map(ToString::to_string).sorted();
        let names = Some(names.dedup().join(", ")).filter(|names| !names.is_empty());
        let mut parts = chain!(
            names.map(|names| format!("namespaces: [{names}]")),
            (self.namespace_labels.as_ref()).map(|it| format!("namespaceLabels: {it}")),
            self.labels.as_ref().map(|it| format!("labels: {it}")),
            self.scheduler.as_ref().map(|it| format!("scheduler: {it}")),
        );
        match parts.join(", ").as_str() {
            "" => f.write_str("every app"),
            parts => f.write_str(parts),
        }
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Deserialize,
    JsonSchema,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum KindName {
    Pods,
    Services,
    Configmaps,
    Podgroups,
    Workloads,
    Networkpolicies,
    Persistentvolumeclaims,
    Secrets,
    Ingresses,
    Launchers,
}

/// The suspects that a plain delete removes.
// Each has the name of its `Reason`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[derive(strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum DeletableSuspect {
    DriverExited,
    SubmissionAbandoned,
    LauncherFinished,
    LauncherGone,
    DriverUnseen,
    DriverCannotStart,
}
