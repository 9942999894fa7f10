//! What live pods use.

use super::index::{Index, Lookup};
use crate::model::{Class, Detail, Kind, Label, Object, Role};

pub struct Usage<'a> {
    by_use: Lookup<(&'static Kind, &'a str)>,
    by_label: Lookup<&'a Label>,
    by_name: Lookup<&'a str>,
    by_yunikorn_app: Lookup<&'a str>,
}

impl<'a> Usage<'a> {
    pub fn new(index: &Index<'a>, live_pods: impl Iterator<Item = usize>) -> Self {
        let (mut by_use, mut by_label) = (Vec::new(), Vec::new());
        let (mut by_name, mut by_yunikorn_app) = (Vec::new(), Vec::new());
        for at in live_pods {
            let object = &*index.objects[at];
            let Some(pod) = object.pod() else { continue };
            by_use.extend(
                pod.uses
                    .iter()
                    .map(|used| ((used.kind, used.name.as_str()), at)),
            );
            by_label.extend(object.labels.0.iter().map(|label| (label, at)));
            by_name.push((object.name.as_str(), at));
            if pod.role != Role::Placeholder {
                by_yunikorn_app.extend(pod.yunikorn_app.as_deref().map(|id| (id, at)));
            }
        }
        Self {
            by_use: Lookup::new(by_use),
            by_label: Lookup::new(by_label),
            by_name: Lookup::new(by_name),
            by_yunikorn_app: Lookup::new(by_yunikorn_app),
        }
    }

    /// The first live pod that uses the object and that `counts`.
    pub fn user_of(
        &self,
        index: &Index,
        object: &'a Object,
        counts: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        match &object.detail {
            Detail::Service { selector, .. } => {
                let rarest = selector
                    .0
                    .iter()
                    .map(|label| self.by_label.get(label))
                    .min_by_key(|pods| pods.len());
                let selected = |pod: usize| {
                    selector
                        .0
                        .iter()
                        .all(|label| index.objects[pod].labels.0.contains(label))
                };
                rarest?.find(|&pod| selected(pod) && counts(pod))
            }
            Detail::Pod(pod) => {
                let id = pod
                    .yunikorn_app
                    .as_ref()
                    .filter(|_| pod.role == Role::Placeholder)?;
                self.by_yunikorn_app.get(id).find(|&pod| counts(pod))
            }
            Detail::Group(_) | Detail::None => {
                // Older Kueue finds a Workload's job by name, and stops it when the Workload goes.
                let owners = object.owners.iter().filter(|_| object.is(Class::Workload));
                let namesakes = owners.flat_map(|owner| self.by_name.get(&owner.name));
                self.by_use
                    .get((object.kind, &object.name))
                    .chain(namesakes)
                    .find(|&pod| counts(pod))
            }
        }
    }
}
