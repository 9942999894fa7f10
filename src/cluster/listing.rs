//! Lists a cluster into a snapshot.

use std::cell::{Cell, RefCell};

use futures_util::{StreamExt, stream};
use k8s_openapi::api::core::v1::Namespace;
use serde_json::Value;

use super::{Api, Call, Catalog, Collection, Endpoint, Failure, Reader, Served};
use crate::{
    config::Policy,
    model::{Class, Coverage, Snapshot, Source, Status, Text, Time},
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

/// Lists of different kinds are not one moment. In this order, the owner of a new object is never missing.
fn turn(source: &Source) -> u8 {
    match source {
        Source::Objects(kind) if kind.class == Class::Pod => 1,
        Source::Namespaces | Source::Objects(_) => 0,
        Source::Launchers(_) => 2,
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
    for (at, (listed, served)) in catalog.0.iter().enumerate() {
        let mut coverage = Coverage::new(listed.source.clone(), listed.resource(), Status::Read);
        match served {
            Served::At(endpoint) => {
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
    lists.sort_by_key(|(_, endpoint, _)| turn(&endpoint.listed.source));
    for lists in lists.chunk_by(|a, b| turn(&a.1.listed.source) == turn(&b.1.listed.source)) {
        let read = |&(at, endpoint, scope)| lister.read(at, endpoint, scope);
        stream::iter(lists)
            .for_each_concurrent(LISTS_AT_ONCE, read)
            .await;
    }
    let (mut snapshot, now) = (lister.snapshot.into_inner(), lister.now.get());
    snapshot.normalize();
    // Where `-n` excuses Namespaces and none could be read, the coverage must not say that they were.
    if !policy.needs_namespace_objects()
        && snapshot
            .namespaces
            .values()
            .all(|namespace| namespace.meta.is_none())
    {
        snapshot
            .coverage
            .retain(|entry| entry.source != Source::Namespaces || entry.status.is_fault());
    }
    let cluster_id = cluster_id(api, &snapshot).await;
    if let Some(stop) = api.halt.reason() {
        return Err(Failure::Halted(stop));
    }
    // With no list read there is nothing to judge, and the time only dates the report.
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
        let read = match (scope, &endpoint.listed.source) {
            (Some(name), Source::Namespaces) => self.read_namespace(endpoint, name).await,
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
        list.records
            .into_iter()
            .for_each(|record| record.add_to(&mut snapshot));
        for item in list.undecodable {
            let namespace = item.namespace.clone().or(scope.cloned());
            snapshot.coverage[at].mark_unreadable(namespace, Status::Failed, item.to_string());
        }
        Ok(())
    }

    async fn read_namespace(&self, endpoint: &Endpoint, name: &str) -> Result<(), Failure> {
        match self.reader.get(endpoint, name, name).await {
            Ok(Some(record)) => record.add_to(&mut self.snapshot.borrow_mut()),
            Ok(None) => tracing::warn!(namespace = name, "this namespace does not exist"),
            Err(failure) if failure.is_forbidden() && !self.policy.needs_namespace_objects() => {}
            Err(failure) => return Err(failure),
        }
        Ok(())
    }
}

async fn cluster_id(api: &Api, snapshot: &Snapshot) -> Option<Text> {
    if let Some(meta) = snapshot
        .namespaces
        .get("kube-system")
        .and_then(|namespace| namespace.meta.as_ref())
    {
        return Some(meta.uid.clone());
    }
    let call = Call::get(&Collection::of::<Namespace>(None), "kube-system").briefly();
    api.json::<Value>(&call).await.ok()?["metadata"]["uid"]
        .as_str()
        .map(Text::from)
}
