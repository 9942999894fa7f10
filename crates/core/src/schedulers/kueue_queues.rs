//! Kueue's LocalQueues, ClusterQueues and Cohorts.

use itertools::chain;
use serde::de::IgnoredAny;

use crate::kinds::intern::Interner;
use crate::kinds::raw::{self, Condition, Expression, List, Map, Str, json_parts};
use crate::kinds::spec::{Context, Decoded};
use crate::model::{Class, Detail, FlavorQuota, Kind, Need, Queue, QueueId, Resources};
use crate::model::{Scope, Term, Text};

pub const NAME: &str = "kueue";
pub const LOCAL_QUEUE: Kind = Kind {
    group: "kueue.x-k8s.io",
    versions: &["v1beta2", "v1beta1"],
    scheduler: Some(NAME),
    need: Need::Optional,
    ..Kind::core(Class::LocalQueue, "LocalQueue", "localqueues")
};
pub const CLUSTER_QUEUE: Kind = Kind {
    scope: Scope::Cluster,
    ..LOCAL_QUEUE.sibling(Class::Queue, "ClusterQueue", "clusterqueues")
};
pub const COHORT: Kind = Kind {
    versions: &["v1beta2", "v1beta1", "v1alpha1"],
    ..CLUSTER_QUEUE.sibling(Class::Queue, "Cohort", "cohorts")
};
/// Put before a cohort's name, since a ClusterQueue may have the same name.
pub const COHORT_PREFIX: &str = "cohort/";

json_parts! {
    // The spec of a LocalQueue, a ClusterQueue or a Cohort.
    struct Spec {
        cluster_queue: Str<'a>,
        stop_policy: Str<'a>,
        queueing_strategy: Str<'a>,
        namespace_selector: Option<Selector<'a>>,
        cohort_name: Str<'a>,
        // v1beta1's name for `cohortName`.
        cohort: Str<'a>,
        #[serde(alias = "parent")]
        parent_name: Str<'a>,
        resource_groups: List<ResourceGroup<'a>>,
    }
    struct Selector {
        match_labels: Map<'a>,
        match_expressions: List<Expression<'a>>,
    }
    struct Status {
        conditions: List<Condition<'a>>,
        flavors_reservation: List<Flavor<'a>>,
    }
    struct ResourceGroup {
        flavors: List<Flavor<'a>>,
    }
    struct Flavor {
        name: Str<'a>,
        resources: List<FlavorResource<'a>>,
    }
    // The quota and the limits come from the spec, and `total` and `borrowed` from the status.
    struct FlavorResource {
        name: Str<'a>,
        nominal_quota: Str<'a>,
        borrowing_limit: Str<'a>,
        lending_limit: Str<'a>,
        total: Str<'a>,
        borrowed: Str<'a>,
    }
}

/// The name under which one flavor's part of a resource is counted. No resource has a colon in its name.
pub fn flavor_key(flavor: &str, resource: &str) -> String {
    format!("{flavor}:{resource}")
}

impl Spec<'_> {
    fn is_stopped(&self) -> bool {
        self.stop_policy.starts_with("Hold")
    }

    /// The queue's capacity for a resource is the sum over its flavors.
    fn queue(&self, name: &str, cohort: Option<&str>, pool: &mut Interner) -> Queue {
        let mut queue = Queue {
            id: QueueId::new(NAME, &pool.text(name)),
            parent: cohort.map(|it| QueueId::new(NAME, &format!("{COHORT_PREFIX}{it}").into())),
            cohort: cohort.map(Text::from),
            ..Queue::default()
        };
        let capacity = queue.capacity.insert(Default::default());
        for (group, it) in self.resource_groups.iter().enumerate() {
            for flavor in it.flavors.iter() {
                for quota in flavor.resources.iter() {
                    let nominal = quota.nominal_quota.parse().unwrap_or_default();
                    let sum = capacity.entry(pool.text(&quota.name)).or_default();
                    *sum = sum.plus(nominal);
                    queue.flavors.push(FlavorQuota {
                        group,
                        flavor: pool.text(&flavor.name),
                        resource: pool.text(&quota.name),
                        key: pool.text(&flavor_key(&flavor.name, &quota.name)),
                        nominal,
                        borrowing_limit: quota.borrowing_limit.parse().ok(),
                        lending_limit: quota.lending_limit.parse().ok(),
                    });
                }
            }
        }
        queue
    }
}

pub fn local_queue<'a>(json: &'a [u8], context: &mut Context) -> Decoded<'a> {
    let (meta, spec, IgnoredAny): (_, Spec, _) = raw::parts(json)?;
    let detail = Detail::LocalQueue {
        cluster_queue: context.pool.text(&spec.cluster_queue),
        is_stopped: spec.is_stopped(),
    };
    Ok((meta, detail))
}

pub fn cluster_queue<'a>(json: &'a [u8], Context { pool, .. }: &mut Context) -> Decoded<'a> {
    let (meta, spec, status): (_, Spec, Status) = raw::parts(json)?;
    let reservations = &status.flavors_reservation;
    let uses = || reservations.iter().flat_map(|it| it.resources.iter());
    let mut reserved_by_flavor = Resources::default();
    for flavor in reservations.iter() {
        for used in flavor.resources.iter() {
            let key = pool.text(&flavor_key(&flavor.name, &used.name));
            reserved_by_flavor.add_one(&key, used.total.parse().unwrap_or_default());
        }
    }
    let selector = spec.namespace_selector.iter().flat_map(|it| {
        let labels = it.match_labels.iter().map(|(key, value)| Term {
            key: key.into(),
            operator: "In".into(),
            values: vec![value.into()],
        });
        chain(labels, it.match_expressions.iter().map(Expression::term))
    });
    let is_inactive =
        (status.conditions.iter()).any(|it| it.r#type == "Active" && it.status == "False");
    let cohort = spec.cohort_name.non_empty().or(spec.cohort.non_empty());
    let queue = Queue {
        reserved: pool.amounts(uses().filter_map(|it| Some((&*it.name, it.total.non_empty()?)))),
        borrowed: pool.amounts(uses().filter_map(|it| Some((&*it.name, it.borrowed.non_empty()?)))),
        reserved_by_flavor,
        is_closed: spec.is_stopped() || is_inactive,
        is_strictly_in_order: spec.queueing_strategy == "StrictFIFO",
        selector: selector.collect(),
        ..spec.queue(&meta.name, cohort, pool)
    };
    Ok((meta, Detail::Queue(Box::new(queue))))
}

pub fn cohort<'a>(json: &'a [u8], Context { pool, .. }: &mut Context) -> Decoded<'a> {
    let (meta, spec, IgnoredAny): (_, Spec, _) = raw::parts(json)?;
    let name = format!("{COHORT_PREFIX}{}", &*meta.name);
    let queue = spec.queue(&name, spec.parent_name.non_empty(), pool);
    Ok((meta, Detail::Queue(Box::new(queue))))
}
