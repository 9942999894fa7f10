//! YuniKorn has no custom resources. It marks pods with labels and annotations, which differ between its versions.

use std::collections::HashMap;

use super::scheduler::{Lookup, Scheduler};
use super::yunikorn_api::NAME;
use crate::kinds::intern::Interner;
use crate::kinds::raw::{Map, Meta};
use crate::model::{Arc, Holding, Namespace, Object, Pod, Queue, QueueId, RarePodFields};
use crate::model::{Resources, Role, Text, Wish, names};

const APP_ID: &str = "yunikorn.apache.org/app-id";
/// For a pod without a queue label. YuniKorn's placement rules choose its queue, and the pod does not show which.
const UNKNOWN: &str = "unknown";

pub struct YuniKorn;

impl Scheduler for YuniKorn {
    fn name(&self) -> &'static str {
        NAME
    }

    fn is_placeholder(&self, meta: &Meta) -> bool {
        meta.annotation_is("internal.yunikorn.apache.org/placeholder", "true")
            || meta.annotation_is("yunikorn.apache.org/placeholder", "true")
            || meta.labels.get("placeholder") == Some("true")
    }

    fn read_pod(&self, meta: &Meta, pod: &mut Pod, rare: &mut RarePodFields, pool: &mut Interner) {
        let first_of = |keys: &[&str]| {
            let mut values = keys.iter().filter_map(|key| meta.label_or_annotation(key));
            values.find(|value| !value.is_empty())
        };
        if let Some(id) = first_of(&[APP_ID, "applicationId", names::APP_SELECTOR_LABEL]) {
            rare.gang = Some(pool.text(&id));
        }
        if !pod.is_finished() && (rare.scheduler == NAME || pod.role == Role::Placeholder) {
            let label = first_of(&["yunikorn.apache.org/queue", "queue"]);
            let queue = match label.map(|it| it.to_lowercase()).as_deref() {
                None => pool.text(UNKNOWN),
                Some(name) if name == "root" || name.starts_with("root.") => pool.text(name),
                Some(name) => pool.text(&format!("root.{name}")),
            };
            rare.queue = Some(Box::new(QueueId::new(NAME, &queue)));
        }
    }

    fn read_namespace(&self, meta: &Meta) -> Option<Queue> {
        let quota = meta.annotation("yunikorn.apache.org/namespace.quota")?;
        let quota: Map = serde_json::from_str(&quota).ok()?;
        let limits = quota.iter();
        let limits = limits.filter_map(|(name, amount)| Some((name.into(), amount.parse().ok()?)));
        Some(Queue {
            id: QueueId::new(NAME, &format!("root.{}", &*meta.name).into()),
            capacity: Some(limits.collect()),
            ..Queue::default()
        })
    }

    fn holds<'a>(&self, namespace: &'a Namespace) -> Option<Lookup<'a, Holding>> {
        Some(Box::new(|object| {
            let pod = object.pod().filter(|pod| pod.node.is_some())?;
            share_of(pod, namespace)
        }))
    }

    /// Each unscheduled pod waits. YuniKorn starts a gang only if all its placeholders fit.
    fn wants<'a>(&self, namespace: &'a Namespace) -> Option<Lookup<'a, Wish>> {
        let mut gangs = HashMap::<&Text, (u32, Resources)>::new();
        let placeholders = namespace.objects.iter().filter_map(|it| unscheduled(it));
        for pod in placeholders.filter(|pod| pod.role == Role::Placeholder) {
            if let Some((pods, requests)) = pod.gang().map(|id| gangs.entry(id).or_default()) {
                *pods += 1;
                requests.add(&pod.needs.requests);
            }
        }
        Some(Box::new(move |object| {
            let pod = unscheduled(object)?;
            let wants = share_of(pod, namespace)?;
            let with_its_gang = pod.gang().and_then(|id| gangs.get(id)).map(|(pods, sum)| {
                Holding::new(NAME, &wants.queue, &Arc::new(sum.clone())).of_pods(*pods)
            });
            let message = pod.rare.trouble.as_ref().map(|it| it.message.clone());
            Some(Wish {
                with_its_gang,
                ..Wish::new(wants, message.unwrap_or_default())
            })
        }))
    }

    fn job_of<'a>(&self, pod: &'a Pod) -> Option<&'a Text> {
        pod.gang()
    }

    fn is_called(&self, queue: &str, name: &str) -> bool {
        [Some(queue), queue.strip_prefix("root.")].contains(&Some(&name.to_lowercase()))
    }
}

/// A pod that waits for YuniKorn to place it. One with a scheduling gate does not wait yet, since no scheduler considers
/// it.
fn unscheduled(object: &Object) -> Option<&Pod> {
    let pod = object
        .pod()
        .filter(|it| it.node.is_none() && it.queue().is_some())?;
    Some(pod).filter(|_| object.deleted().is_none() && !pod.rare.is_gated)
}

/// What a pod takes of its queue. The queue that YuniKorn's API gives for the app wins over the pod's label, since a
/// placement rule can overrule the label.
fn share_of(pod: &Pod, namespace: &Namespace) -> Option<Holding> {
    let labelled = &pod.queue().filter(|queue| queue.scheduler == NAME)?.name;
    let placed = namespace.view.as_ref().and_then(|view| match pod.gang() {
        Some(id) => view.queue_of_app.get(id),
        None => (view.queue_of_app).get(&*format!("yunikorn-{}-autogen", namespace.name)),
    });
    let annotated = namespace.own_queue().filter(|_| labelled == UNKNOWN);
    let queue = placed.or(annotated.map(|it| &it.id.name));
    Some(Holding::new(NAME, queue.unwrap_or(labelled), &pod.needs.requests).of_pods(1))
}
