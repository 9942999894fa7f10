//! Kubernetes' own ResourceQuota. It has no waiters: the API server refuses what does not fit.
//!
//! It counts the same cores that a scheduler does, and objects that take no core. So what it charges is kept apart from
//! what schedulers hold, and no verdict rests on it.

use itertools::chain;

use super::fit::{Fit, Question};
use super::scheduler::Scheduler;
use crate::kinds::raw::{self, Expression, List, Map, Str, json_parts};
use crate::kinds::spec::{Context, Decoded, KindSpec};
use crate::model::{Arc, Class, Detail, Holding, Holdings, Kind, Namespace, Need, Needs, Object};
use crate::model::{Quantity, Queue, QueueId, Resources, SharedList, Term, Text, Time, Visibility};

pub const NAME: &str = "quota";
const KIND: Kind = Kind {
    need: Need::Optional,
    scheduler: Some(NAME),
    ..Kind::core(Class::Quota, "ResourceQuota", "resourcequotas")
};
static KINDS: [KindSpec; 1] = [KindSpec::new(KIND, decode)];
const OF_A_STORAGE_CLASS: &str = ".storageclass.storage.k8s.io/";

pub(super) struct ResourceQuota;

impl Scheduler for ResourceQuota {
    fn name(&self) -> &'static str {
        NAME
    }

    fn kinds(&self) -> &'static [KindSpec] {
        &KINDS
    }
}

json_parts! {
    struct Spec {
        hard: Map<'a>,
        scopes: List<Str<'a>>,
        scope_selector: Option<ScopeSelector<'a>>,
    }
    struct ScopeSelector {
        match_expressions: List<Expression<'a>>,
    }
    struct Status {
        used: Map<'a>,
    }
}

fn decode<'a>(json: &'a [u8], Context { pool, .. }: &mut Context) -> Decoded<'a> {
    let (meta, spec, status): (_, Spec, Status) = raw::parts(json)?;
    let hard = spec.hard.iter();
    let hard = hard.filter_map(|(name, amount)| Some((name.into(), amount.parse().ok()?)));
    let scopes = spec.scopes.iter().map(|scope| Term {
        key: (**scope).into(),
        operator: "Exists".into(),
        values: Vec::new(),
    });
    let selector = spec.scope_selector.iter();
    let terms = selector.flat_map(|it| it.match_expressions.iter().map(Expression::term));
    let namespace = meta.namespace.non_empty().unwrap_or("default");
    let queue = Queue {
        id: QueueId::new(NAME, &format!("{namespace}/{}", &*meta.name).into()),
        capacity: Some(hard.collect()),
        reserved: pool.amounts(status.used.iter()),
        selector: chain(scopes, terms).collect(),
        ..Queue::default()
    };
    Ok((meta, Detail::Queue(Box::new(queue))))
}

/// The ResourceQuotas of one namespace, at one moment.
#[derive(Clone, Debug)]
pub struct Quotas {
    objects: SharedList<Arc<Object>>,
    now: Time,
}

impl Quotas {
    pub fn of(namespace: &Namespace, now: Time) -> Self {
        let objects = namespace.of_class(Class::Quota).iter().cloned().collect();
        Self { objects, now }
    }

    pub fn is_empty(&self) -> bool {
        self.objects.is_empty()
    }

    /// What each ResourceQuota charges for the object.
    pub fn charges(&self, object: &Object) -> Holdings {
        let quotas = self.objects.iter().filter_map(|it| it.queue());
        let charges = quotas.filter_map(|quota| {
            let charge = Some(charge(quota, object, self.now)).filter(|it| !it.is_empty())?;
            Some(Holding::new(NAME, &quota.id.name, &Arc::new(charge)))
        });
        charges.collect()
    }

    /// A ResourceQuota that would refuse another pod like this one, and the resource of which it has too little.
    pub fn without_room_for(&self, pod: &Object) -> Option<(Arc<Object>, Text)> {
        self.objects.iter().find_map(|object| {
            let quota = object.queue()?;
            let charge = charge(quota, pod, self.now);
            let is_short = |(name, hard): &(&Text, &Quantity)| {
                let used = quota.reserved.get(name).unwrap_or_default();
                // The pod may be a driver, whose executors need what it does not, such as a GPU or a claim. So a limit on
                // those counts once it is used up.
                let may_be_needed = name.contains("requests.") || name.ends_with("claims");
                match charge.get(name) {
                    Some(amount) => used.plus(amount) > **hard,
                    None => may_be_needed && used >= **hard && used > Quantity::default(),
                }
            };
            let (name, _) = quota.capacity.iter().flatten().find(is_short)?;
            Some((object.clone(), name.clone()))
        })
    }
}

fn charge(quota: &Queue, object: &Object, now: Time) -> Resources {
    let is_in_scope = match &object.detail {
        Detail::Pod(pod) => covers(quota, &pod.needs),
        Detail::Claim(claim) => quota.selector.iter().all(|term| {
            term.key == "VolumeAttributesClass" && term.accepts(non_empty(&claim.attributes_class))
        }),
        _ => quota.selector.is_empty(),
    };
    let mut charge = Resources::default();
    let limits = quota.capacity.iter().flatten().filter(|_| is_in_scope);
    for (name, _) in limits {
        charge.add_one(name, amount(name, object, now).unwrap_or_default());
    }
    charge
}

fn non_empty(text: &str) -> Option<&str> {
    Some(text).filter(|it| !it.is_empty())
}

fn covers(quota: &Queue, pod: &Needs) -> bool {
    quota.selector.iter().all(|term| match &*term.key {
        "Terminating" => pod.has_deadline,
        "NotTerminating" => !pod.has_deadline,
        "BestEffort" => pod.is_best_effort,
        "NotBestEffort" => !pod.is_best_effort,
        "CrossNamespacePodAffinity" => pod.crosses_namespaces,
        "PriorityClass" => term.accepts(non_empty(&pod.priority_class)),
        _ => false,
    })
}

/// What an object counts under one name of `spec.hard`.
fn amount(name: &str, object: &Object, now: Time) -> Option<Quantity> {
    let (kind, one_if) = (object.kind, |is_one: bool| is_one.then_some(Quantity::ONE));
    if let Some(counted) = name.strip_prefix("count/") {
        return one_if(
            counted.split_once('.').unwrap_or((counted, "")) == (kind.plural, kind.group),
        );
    }
    match &object.detail {
        Detail::Pod(pod) => {
            let is_over = pod.is_finished() || pod.needs.counts_until.is_some_and(|end| end < now);
            of_a_pod(name, &pod.needs).filter(|_| !is_over)
        }
        Detail::Service { node_ports, .. } if name == "services.nodeports" => {
            Some(Quantity::ONE.times((*node_ports).into()))
        }
        Detail::Service { balances_load, .. } if name == "services.loadbalancers" => {
            one_if(*balances_load)
        }
        Detail::Claim(claim) => match name.split_once(OF_A_STORAGE_CLASS) {
            Some((class, _)) if claim.storage_class != class => None,
            Some((_, "requests.storage")) => claim.size,
            Some((_, name)) => one_if(name == kind.plural),
            None if name == "requests.storage" => claim.size,
            None => one_if(name == kind.plural),
        },
        _ => one_if(name == kind.plural && kind.group.is_empty()),
    }
}

fn of_a_pod(name: &str, pod: &Needs) -> Option<Quantity> {
    match name.split_once('.') {
        _ if name == "pods" || name == "count/pods" => Some(Quantity::ONE),
        Some(("requests", resource)) => pod.requests.get(resource),
        // Kubernetes counts an extended resource only under `requests.`.
        _ if name.contains('/') => None,
        Some(("limits", resource)) => pod.limits.get(resource),
        _ => pod.requests.get(name),
    }
}

/// Whether the namespace's quotas have room for the pods that a waiter has yet to make. Those that exist count already.
pub fn fit(question: &Question) -> Fit {
    let wish = question.wish;
    let quotas = question.namespace.of_class(Class::Quota).iter();
    let fits = quotas.filter_map(|it| it.queue()).filter_map(|quota| {
        let (hard, mut wanted, mut fit) =
            (quota.capacity.as_ref()?, Resources::default(), Fit::Yes);
        for (count, pod) in &wish.pods_to_come {
            for name in hard.keys().filter(|_| wish.is_rough || covers(quota, pod)) {
                let mut amount = of_a_pod(name, pod);
                // A LimitRange may fill in the limit. All that is known of it is that it is no less than the request.
                if let (None, Some(resource)) = (amount, name.strip_prefix("limits."))
                    && !resource.contains('/')
                {
                    (amount, fit) = (pod.requests.get(resource), Fit::Unknown);
                }
                wanted.add_one(name, amount.unwrap_or_default().times((*count).into()));
            }
        }
        Some(fit.and(match question.within(&quota.id, hard, &wanted) {
            Fit::No(..) if wish.is_rough && !quota.selector.is_empty() => Fit::Unknown,
            fit => fit,
        }))
    });
    let is_unread = question.visibility_of(&KIND) == Visibility::Unreadable;
    let unread = (is_unread && !wish.pods_to_come.is_empty()).then_some(Fit::Unknown);
    fits.chain(unread).fold(Fit::Yes, Fit::and)
}
