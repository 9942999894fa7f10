//! The queues of Kueue and Volcano. They give capacities and names to reports, and no verdict rests on them.

use serde::{Deserialize, de::IgnoredAny};

use super::{
    raw::{self, List, Map, Meta, Str},
    spec::{Context, KindSpec},
};
use crate::model::{
    Capacity, Class, Detail, KUEUE, Kind, Need, Quantity, Queue, QueueId, Resources, Scope, VOLCANO,
};

pub static QUEUE_KINDS: [&KindSpec; 3] = [&CLUSTER_QUEUES, &VOLCANO_QUEUES, &LOCAL_QUEUES];

const LOCAL_QUEUE: Kind = Kind {
    group: "kueue.x-k8s.io",
    versions: &["v1beta2", "v1beta1"],
    need: Need::Optional,
    ..Kind::core(Class::LocalQueue, "LocalQueue", "localqueues")
};

static LOCAL_QUEUES: KindSpec = KindSpec {
    decode: Some(local_queue),
    ..KindSpec::metadata_only(LOCAL_QUEUE)
};

static CLUSTER_QUEUES: KindSpec = KindSpec {
    decode: Some(cluster_queue),
    ..KindSpec::metadata_only(Kind {
        class: Class::Queue,
        name: "ClusterQueue",
        plural: "clusterqueues",
        scope: Scope::Cluster,
        ..LOCAL_QUEUE
    })
};

static VOLCANO_QUEUES: KindSpec = KindSpec {
    decode: Some(volcano_queue),
    ..KindSpec::metadata_only(Kind {
        group: "scheduling.volcano.sh",
        versions: &["v1beta1"],
        scope: Scope::Cluster,
        need: Need::Optional,
        ..Kind::core(Class::Queue, "Queue", "queues")
    })
};

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", bound = "'de: 'a")]
struct LocalQueueSpec<'a> {
    cluster_queue: Str<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", bound = "'de: 'a")]
struct ClusterQueueSpec<'a> {
    cohort_name: Str<'a>,
    /// In v1beta1.
    cohort: Str<'a>,
    resource_groups: List<ResourceGroup<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", bound = "'de: 'a")]
struct ClusterQueueStatus<'a> {
    flavors_reservation: List<Flavor<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound = "'de: 'a")]
struct ResourceGroup<'a> {
    flavors: List<Flavor<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound = "'de: 'a")]
struct Flavor<'a> {
    resources: List<FlavorResource<'a>>,
}

/// The spec has its quota, and the status its use.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", bound = "'de: 'a")]
struct FlavorResource<'a> {
    name: Str<'a>,
    nominal_quota: Str<'a>,
    total: Str<'a>,
    borrowed: Str<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound = "'de: 'a")]
struct VolcanoQueueSpec<'a> {
    capability: Map<'a>,
}

type Decoded<'a> = serde_json::Result<(Meta<'a>, Detail)>;

fn local_queue<'a>(json: &'a [u8], context: &mut Context) -> Decoded<'a> {
    let (meta, spec, IgnoredAny): (_, LocalQueueSpec, _) = raw::parts(json)?;
    let cluster_queue = context.pool.text(&spec.cluster_queue);
    Ok((meta, Detail::LocalQueue { cluster_queue }))
}

/// The flavors of a resource are summed.
fn cluster_queue<'a>(json: &'a [u8], context: &mut Context) -> Decoded<'a> {
    let (meta, spec, status): (_, ClusterQueueSpec, ClusterQueueStatus) = raw::parts(json)?;
    let pool = &mut context.pool;
    let flavors = || spec.resource_groups.iter().flat_map(|it| it.flavors.iter());
    let quotas = || flavors().flat_map(|flavor| flavor.resources.iter());
    let nominal = pool.amounts(quotas().map(|it| (&*it.name, &*it.nominal_quota)));
    let capacity = quotas().map(|it| {
        let amount = nominal.get(&it.name).unwrap_or_default();
        (pool.text(&it.name), amount)
    });
    let capacity = Some(capacity.collect());
    let uses = || {
        status
            .flavors_reservation
            .iter()
            .flat_map(|it| it.resources.iter())
    };
    let cohort = spec.cohort_name.non_empty().or(spec.cohort.non_empty());
    let queue = Queue {
        id: QueueId::new(KUEUE, &pool.text(&meta.name)),
        capacity,
        cohort: cohort.map(|name| pool.text(name)),
        reserved: pool.amounts(uses().filter_map(|it| Some((&*it.name, it.total.non_empty()?)))),
        borrowed: pool.amounts(uses().filter_map(|it| Some((&*it.name, it.borrowed.non_empty()?)))),
    };
    Ok((meta, Detail::Queue(Box::new(queue))))
}

fn volcano_queue<'a>(json: &'a [u8], context: &mut Context) -> Decoded<'a> {
    let (meta, spec, IgnoredAny): (_, VolcanoQueueSpec, _) = raw::parts(json)?;
    let pool = &mut context.pool;
    let limits = spec.capability.iter().filter_map(|(name, amount)| {
        let amount: Quantity = amount.parse().ok()?;
        // Volcano reads no cores and no memory as no limit. And no holding counts `pods`.
        let is_unlimited = amount == Quantity::default() && ["cpu", "memory"].contains(&name);
        (!is_unlimited && name != "pods").then(|| (pool.text(name), amount))
    });
    let capacity: Capacity = limits.collect();
    let queue = Queue {
        id: QueueId::new(VOLCANO, &pool.text(&meta.name)),
        capacity: (!capacity.is_empty()).then_some(capacity),
        cohort: None,
        reserved: Resources::default(),
        borrowed: Resources::default(),
    };
    Ok((meta, Detail::Queue(Box::new(queue))))
}
