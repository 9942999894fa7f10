//! From the LocalQueue in which a Workload waits to its ClusterQueue.

use std::collections::BTreeMap;

use super::item::Item;
use crate::model::{Arc, Class, Coverage, Holding, Namespace, Status, Text};

pub struct LocalQueues<'a> {
    cluster_queues: BTreeMap<&'a Text, &'a Text>,
    were_read: bool,
}

impl<'a> LocalQueues<'a> {
    pub fn new(namespace: &'a Namespace, coverage: &[Coverage]) -> Self {
        Self {
            cluster_queues: namespace.local_queues(),
            were_read: (coverage.iter())
                .any(|it| it.kind.class == Class::LocalQueue && it.status == Status::Read),
        }
    }

    pub fn resolve(&self, mut item: Item) -> Item {
        if let Some(wants) = item
            .wants
            .as_mut()
            .filter(|_| item.object.is(Class::Workload))
        {
            let queue = match self.cluster_queues.get(&wants.queue) {
                Some(&cluster_queue) => cluster_queue.clone(),
                // No such LocalQueue exists, so it must not pass for a waiter of a ClusterQueue with that name.
                None if self.were_read => {
                    format!("{}/{}", item.object.namespace, wants.queue).into()
                }
                None => return item,
            };
            *wants = Arc::new(Holding {
                scheduler: wants.scheduler,
                queue,
                resources: wants.resources.clone(),
            });
        }
        item
    }
}
