//! Lists a cluster into a snapshot.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use futures_util::{StreamExt, stream};
use k8s_openapi::api::core::v1::Namespace;
use sweeper_core::model::{Class, Coverage, Object, Snapshot, Status, Text, Time};
use sweeper_core::{config::Policy, kinds::Undecodable};

use super::{Api, Call, Catalog, Collection, Endpoint, Failure, Reader, Reuse, Served};

const LISTS_AT_ONCE: usize = 4;

#[derive(Clone)]
pub struct Listing {
    pub snapshot: Snapshot,
    pub catalog: Rc<Catalog>,
    pub lists: Vec<ListState>,
    /// The server's time when the listing began.
    pub now: Time,
    /// The UID of `kube-system`, which tells clusters apart whatever a kubeconfig calls them.
    pub cluster_id: Option<Text>,
}

/// How one kind's list went, in one namespace or in all.
#[derive(Clone)]
pub struct ListState {
    pub endpoint: Endpoint,
    pub scope: Option<Text>,
    /// The resourceVersion to start a watch from, so that it misses nothing.
    pub version: Option<String>,
    pub failure: Option<Failure>,
    pub undecodable: Vec<Undecodable>,
}

impl ListState {
    pub fn covers(&self, object: &Object) -> bool {
        let is_in_scope = self.scope.as_ref().is_none_or(|it| *it == object.namespace);
        object.kind == self.endpoint.kind && is_in_scope
    }

    fn note_faults_in(&self, coverage: &mut Coverage) {
        if let Some(failure) = &self.failure {
            coverage.mark_unreadable(self.scope.clone(), failure.status(), failure.to_string());
        }
        for item in &self.undecodable {
            let namespace = item.namespace.clone().or(self.scope.clone());
            coverage.mark_unreadable(namespace, Status::Failed, item.to_string());
        }
    }
}

pub(super) fn coverage_of(
    catalog: &Catalog,
    lists: &[ListState],
    policy: &Policy,
    records: &Snapshot,
) -> Vec<Coverage> {
    let entries = catalog.0.iter().map(|(kind, served)| {
        let mut coverage = Coverage::new(kind, Status::Read, policy.can_do_without(kind));
        coverage.resource = kind.in_group(served.plural(kind));
        match served {
            Served::At(endpoint) => coverage.note_version(&endpoint.api_version),
            Served::Absent => coverage.status = Status::Absent,
            Served::Unknown(failure) => {
                coverage.mark_unreadable(None, failure.status(), failure.to_string())
            }
        }
        let lists = lists.iter().filter(|list| list.endpoint.kind == *kind);
        lists.for_each(|list| list.note_faults_in(&mut coverage));
        coverage
    });
    // With `-n`, a forbidden Namespace is no fault. But if none was read, the coverage must not list them as read.
    let has_a_namespace = records.namespaces.values().any(|it| it.object.is_some());
    let lists_namespaces = policy.needs_namespace_objects() || has_a_namespace;
    let is_listed = |entry: &Coverage| {
        lists_namespaces || entry.kind.class != Class::Namespace || entry.is_fault()
    };
    entries.filter(is_listed).collect()
}

/// The order in which kinds are listed, since lists are not taken at one moment. If pods came first, a driver and its
/// PodGroup that were made just afterwards would look like a PodGroup whose owner is gone. So owners come last.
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

/// A kind that cannot be read is only noted in the coverage. An error means that the server cannot be reached, or that
/// the listing was halted.
pub async fn list_cluster(
    api: &Api,
    policy: &Policy,
    progress: &dyn Fn(usize),
    reuse: &Reuse<'_>,
) -> Result<Listing, Failure> {
    let catalog = Catalog::discover(api, policy).await?;
    let mut lists = lists_of(&catalog, policy);
    let reader = Reader::new(api, policy).reusing(reuse);
    let (snapshot, now) = (RefCell::new(Snapshot::default()), Cell::new(Time::LATEST));
    let read = async |list: &mut ListState| {
        let items = reader.list_in_scope(&list.endpoint, list.scope.as_ref(), progress);
        match items.await {
            Ok(items) => {
                now.update(|now| now.min(items.date));
                for object in items.objects {
                    snapshot.borrow_mut().add(object);
                }
                (list.version, list.undecodable) = (items.version, items.undecodable);
            }
            Err(failure) => list.failure = Some(failure),
        }
    };
    let turn = |list: &ListState| Turn::of(list.endpoint.kind.class);
    lists.sort_by_key(turn);
    for lists in lists.chunk_by_mut(|a, b| turn(a) == turn(b)) {
        stream::iter(lists)
            .for_each_concurrent(LISTS_AT_ONCE, &read)
            .await;
    }
    drop(reader);
    let mut snapshot = snapshot.into_inner();
    snapshot.normalize();
    let system = snapshot.namespaces.get("kube-system");
    let cluster_id = match system.and_then(|it| it.object.as_ref()) {
        Some(object) => Some(object.uid.to_string().into()),
        None => cluster_id(api).await,
    };
    if let Some(stop) = api.halt.reason() {
        return Err(Failure::Halted(stop));
    }
    snapshot.coverage = coverage_of(&catalog, &lists, policy, &snapshot);
    // The local clock stands in only if every list failed. Nothing is judged then, and it merely dates the report.
    let now = Some(now.get()).filter(|now| *now != Time::LATEST);
    Ok(Listing {
        snapshot,
        catalog: catalog.into(),
        lists,
        now: now.unwrap_or_else(sweeper_core::local_time),
        cluster_id,
    })
}

fn lists_of(catalog: &Catalog, policy: &Policy) -> Vec<ListState> {
    let scopes = match policy.named_namespaces() {
        Some(names) => names.into_iter().map(Some).collect(),
        None => vec![None],
    };
    let endpoints = (catalog.0.iter()).filter_map(|(kind, _)| catalog.endpoint(kind).ok());
    let lists = endpoints.flat_map(|endpoint| {
        // A queue serves every namespace.
        let scopes = match endpoint.kind.class {
            Class::Queue => &[None][..],
            _ => &scopes,
        };
        scopes.iter().map(|scope| ListState {
            endpoint: endpoint.clone(),
            scope: scope.clone(),
            version: None,
            failure: None,
            undecodable: Vec::new(),
        })
    });
    lists.collect()
}

/// See [`Listing::cluster_id`].
pub async fn cluster_id(api: &Api) -> Option<Text> {
    let call = Call::get(&Collection::of::<Namespace>(None), "kube-system").briefly();
    let namespace: Namespace = api.json(&call).await.ok()?;
    namespace.metadata.uid.map(Text::from)
}
