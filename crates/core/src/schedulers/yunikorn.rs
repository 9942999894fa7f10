//! YuniKorn has no resource of its own. It marks pods, and the marks have changed between releases.

use super::scheduler::{Lookup, Scheduler};
use crate::model::{Holding, Namespace, Pod, QueueId, RarePodFields, Role, Text, names};
use crate::{kinds::intern::Interner, kinds::raw::Meta};

const NAME: &str = "yunikorn";
const APP_ID: &str = "yunikorn.apache.org/app-id";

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
        if pod.is_on_a_node() && (rare.scheduler == NAME || pod.role == Role::Placeholder) {
            let queue = match first_of(&["yunikorn.apache.org/queue", "queue"]).as_deref() {
                // YuniKorn's placement rules choose the queue then, and the pod does not show which.
                None => pool.text("unknown"),
                Some(name) if name == "root" || name.starts_with("root.") => pool.text(name),
                Some(name) => pool.text(&format!("root.{name}")),
            };
            rare.queue = Some(Box::new(QueueId::new(NAME, &queue)));
        }
    }

    fn holds<'a>(&self, _: &'a Namespace) -> Option<Lookup<'a>> {
        Some(Box::new(|object| {
            let pod = object.pod()?;
            let queue = pod.queue().filter(|queue| queue.scheduler == NAME)?;
            Some(Holding::new(NAME, &queue.name, &pod.requests))
        }))
    }

    fn job_of<'a>(&self, pod: &'a Pod) -> Option<&'a Text> {
        pod.gang()
    }

    fn short_name<'a>(&self, queue: &'a str) -> Option<&'a str> {
        queue.strip_prefix("root.")
    }

    fn caveat(&self) -> Option<&'static str> {
        Some("YuniKorn's pods show who holds its queues, but no capacity and no waiters.")
    }
}
