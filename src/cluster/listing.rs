//! Lists a cluster into a snapshot.

use std::cell::{Cell, RefCell};

use futures_util::{StreamExt, stream};
use k8s_openapi::api::core::v1::Namespace;
use serde_json::Value;

use super::{Api, Call, Catalog, Collection, Endpoint, Failure, Reader, Served};
use crate::{
    config::Policy,
    model::{Class, Coverage, Snapshot, Status, Text, Time},
};

const LISTS_AT_ONCE: usize = 4;

pub struct Listing {
    pub snapshot: Snapshot,
    pub catalog: Catalog,
    /// The server's time when the listing began.
    pub now: Time,
    /// The UID of `kube-system`, which tells clusters apart whatever a kubeconfig calls them.
    pub cluster_id: Option<Text>,
}

/// Lists of different kinds are not one moment. Say that pods were listed first: a driver and its PodGroup that are made
/// just afterwards would show as a PodGroup whose owner is gone. With owners read after what they own, that cannot happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Turn {
    Dependents,
    Pods,
    Launchers,
}

impl Turn {
    pub const ALL: [Self; 3] = [Self::Dependents, Self::Pods, Self::Launchers];

    pub fn of(class: Class) -> Self {
        match class {
            Class::Pod => Self::Pods,
            Class::Launcher => Self::Launchers,
            _ => Self::Dependents,
        }
    }
}

/// A kind that cannot be read is noted in the coverage. An error means that nothing could be.
pub async fn list_cluster(
    api: &Api,
    policy: &Policy,
    progress: &dyn Fn(usize),
) -> Result<Listing, Failure> {
    let catalog = Catalog::discover(api, policy).await?;
    let mut snapshot = Snapshot::default();
    let mut lists = Vec::new();
    let scopes = policy
        .named_namespaces()
        .map_or(vec![None], |names| names.into_iter().map(Some).collect());
    for (at, (kind, served)) in catalog.0.iter().enumerate() {
        let mut coverage = Coverage::new(kind, Status::Read, policy.can_do_without(kind));
        coverage.resource = kind.in_group(served.plural(kind));
        match served {
            Served::At(endpoint) => {
                coverage.note_version(&endpoint.api_version);
                // A queue serves every namespace. A Namespace, though, is read by its name.
                let scopes = match kind.class {
                    Class::Queue => &[None][..],
                    _ => &scopes,
                };
                lists.extend(scopes.iter().map(|scope| (at, endpoint, scope.as_ref())))
            }
            Served::Absent => coverage.status = Status::Absent,
            Served::Unknown(failure) => {
                coverage.mark_unreadable(None, failure.status(), failure.to_string())
            }
        }
        snapshot.coverage.push(coverage);
    }

    let lister = Lister {
        reader: Reader::new(api, policy),
        policy,
        progress,
        snapshot: snapshot.into(),
        now: Cell::new(None),
    };
    lists.sort_by_key(|(_, endpoint, _)| Turn::of(endpoint.kind.class));
    for lists in lists.chunk_by(|a, b| Turn::of(a.1.kind.class) == Turn::of(b.1.kind.class)) {
        let read = |&(at, endpoint, scope)| lister.read(at, endpoint, scope);
        stream::iter(lists)
            .for_each_concurrent(LISTS_AT_ONCE, read)
            .await;
    }
    let (mut snapshot, now) = (lister.snapshot.into_inner(), lister.now.get());
    snapshot.normalize();
    // With `-n`, a forbidden Namespace is no fault. But if none was read, the coverage must not list them as read.
    if !policy.needs_namespace_objects()
        && snapshot
            .namespaces
            .values()
            .all(|namespace| namespace.object.is_none())
    {
        snapshot
            .coverage
            .retain(|entry| entry.kind.class != Class::Namespace || entry.is_fault());
    }
    let cluster_id = cluster_id(api, &snapshot).await;
    if let Some(stop) = api.halt.reason() {
        return Err(Failure::Halted(stop));
    }
    // The local clock stands in only if every list failed. Nothing is judged then, and it merely dates the report.
    Ok(Listing {
        snapshot,
        catalog,
        now: now.unwrap_or_else(crate::local_time),
        cluster_id,
    })
}

struct Lister<'a> {
    reader: Reader<'a>,
    policy: &'a Policy,
    progress: &'a dyn Fn(usize),
    snapshot: RefCell<Snapshot>,
    now: Cell<Option<Time>>,
}

impl Lister<'_> {
    async fn read(&self, at: usize, endpoint: &Endpoint, scope: Option<&Text>) {
        let read = match (scope, endpoint.kind.class) {
            (Some(name), Class::Namespace) => self.read_namespace(endpoint, name).await,
            _ => self.read_list(at, endpoint, scope).await,
        };
        if let Err(failure) = read {
            let coverage = &mut self.snapshot.borrow_mut().coverage[at];
            coverage.mark_unreadable(scope.cloned(), failure.status(), failure.to_string());
        }
    }

    async fn read_list(
        &self,
        at: usize,
        endpoint: &Endpoint,
        scope: Option<&Text>,
    ) -> Result<(), Failure> {
        let list = self
            .reader
            .list(endpoint, scope.map(Text::as_str), None, self.progress)
            .await?;
        self.now
            .update(|now| Some(now.map_or(list.date, |now| now.min(list.date))));
        let mut snapshot = self.snapshot.borrow_mut();
        list.objects
            .into_iter()
            .for_each(|object| snapshot.add(object));
        for item in list.undecodable {
            let namespace = item.namespace.clone().or(scope.cloned());
            snapshot.coverage[at].mark_unreadable(namespace, Status::Failed, item.to_string());
        }
        Ok(())
    }

    async fn read_namespace(&self, endpoint: &Endpoint, name: &str) -> Result<(), Failure> {
        match self.reader.get(endpoint, name, name).await {
            Ok(Some(object)) => self.snapshot.borrow_mut().add(object),
            Ok(None) => tracing::warn!(namespace = name, "this namespace does not exist"),
            Err(failure) if failure.is_forbidden() && !self.policy.needs_namespace_objects() => {}
            Err(failure) => return Err(failure),
        }
        Ok(())
    }
}

async fn cluster_id(api: &Api, snapshot: &Snapshot) -> Option<Text> {
    if let Some(object) = snapshot
        .namespaces
        .get("kube-system")
        .and_then(|namespace| namespace.object.as_ref())
    {
        return Some(object.uid.to_string().into());
    }
    let call = Call::get(&Collection::of::<Namespace>(None), "kube-system").briefly();
    api.json::<Value>(&call).await.ok()?["metadata"]["uid"]
        .as_str()
        .map(Text::from)
}
