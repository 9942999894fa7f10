//! The Lease. Replicas elect a leader on it, and a person pauses deletes on it. The leader also stores the state of its
//! budget and breaker there, for the next leader and for commands such as `status`.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc, time::Duration};

use k8s_openapi::api::coordination::v1::{Lease, LeaseSpec};
use serde::{Deserialize, Serialize};
use sweeper_core::model::{Activity, LeaseState, Text, Time};

use super::{Api, Call, Collection, Failure, NamespacedName, Patience, Pause, vouchers::mark};

/// Identifies the daemon's bucket. With another endpoint or account, the same URL leads to another bucket.
pub const ARCHIVE_ANNOTATION: &str = "spark-sweeper/archive-id";

#[derive(Clone, Debug)]
pub struct LeaseRef {
    pub name: NamespacedName,
    /// True if it was named with `--lease`, and so must be readable. Any other Lease is skipped if RBAC forbids reading
    /// it.
    required: bool,
    /// Further Leases whose pause is obeyed too, unless RBAC forbids reading them.
    others: Vec<NamespacedName>,
    archive_id: Rc<RefCell<Option<String>>>,
}

impl LeaseRef {
    pub fn new(named: Option<NamespacedName>) -> Self {
        Self {
            required: named.is_some(),
            ..Self::optional(named.unwrap_or_else(NamespacedName::installed))
        }
    }

    /// A Lease whose pause is obeyed unless RBAC forbids reading it.
    pub fn optional(name: NamespacedName) -> Self {
        Self {
            name,
            required: false,
            others: Vec::new(),
            archive_id: Rc::default(),
        }
    }

    /// Adds Leases that [`Self::pause`] checks too.
    pub fn and(self, others: impl Iterator<Item = NamespacedName>) -> Self {
        let others = others.filter(|other| *other != self.name).collect();
        Self { others, ..self }
    }

    /// Each later write of the Lease sets [`ARCHIVE_ANNOTATION`] to this id.
    pub fn publish_archive_id(&self, id: String) {
        self.archive_id.replace(Some(id));
    }

    pub(super) fn collection(&self) -> Collection {
        Collection::of::<Lease>(Some(&self.name.namespace))
    }

    pub async fn read(&self, api: &Api, patience: Patience) -> Result<Option<Lease>, Failure> {
        let call = patience(Call::get(&self.collection(), &self.name.name));
        match api.json::<Lease>(&call).await {
            Ok(lease) if lease.metadata.name.as_ref() == Some(&self.name.name) => Ok(Some(lease)),
            Ok(_) => Err(Failure::invalid("the reply is not that Lease")),
            Err(Failure::NotFound { .. }) => Ok(None),
            Err(failure) => Err(failure),
        }
    }

    /// Creates the Lease, or replaces the one that was `found`. Its metadata goes back as it was read, with its
    /// version, so that a pause which someone sets meanwhile is never erased. Only the given annotations are set, or removed.
    pub async fn write(
        &self,
        api: &Api,
        found: Option<Lease>,
        spec: LeaseSpec,
        changes: impl IntoIterator<Item = (&str, Option<String>)>,
    ) -> Result<(), Failure> {
        let exists = found.is_some();
        let mut lease = Lease {
            spec: Some(spec),
            ..found.unwrap_or_default()
        };
        lease.metadata.name = Some(self.name.name.clone());
        let annotations = lease.metadata.annotations.get_or_insert_default();
        for (key, value) in changes {
            annotations.remove(key);
            annotations.extend(value.map(|value| (key.to_owned(), value)));
        }
        let archive_id = self.archive_id.borrow().clone();
        annotations.extend(archive_id.map(|id| (ARCHIVE_ANNOTATION.to_owned(), id)));
        let call = match exists {
            true => Call::update(&self.collection(), &self.name.name, &lease),
            false => Call::create(&self.collection(), &lease),
        };
        api.json::<Lease>(&call.briefly()).await.map(drop)
    }

    /// The reason of the pause, if there is one.
    pub async fn pause(&self, api: &Api) -> Result<Option<String>, Failure> {
        let others = Vec::from_iter(self.others.iter().cloned().map(Self::optional));
        for lease in [self].into_iter().chain(&others) {
            let pause = match lease.read(api, |call| call).await {
                // Without the right to read an optional Lease, deletes go on.
                Err(failure) if failure.is_forbidden() && !lease.required => None,
                found => found?.as_ref().and_then(pause_of),
            };
            if pause.is_some() {
                return Ok(pause);
            }
        }
        Ok(None)
    }
}

pub fn annotation_of<'a>(lease: &'a Lease, key: &str) -> Option<&'a str> {
    mark(&lease.metadata.annotations, key)
}

pub fn pause_of(lease: &Lease) -> Option<String> {
    Pause::on(lease).map(|pause| pause.reason)
}

/// A JSON list of [`StoredCharge`].
pub const BRAKES_ANNOTATION: &str = "spark-sweeper/brakes";
/// The namespaces where the breaker is open, joined by commas, or `*`.
pub const BREAKER_ANNOTATION: &str = "spark-sweeper/breaker-open";

/// An [`Activity`] as JSON.
pub const STATUS_ANNOTATION: &str = "spark-sweeper/status";

pub fn activity_of(lease: &Lease) -> Option<Activity> {
    serde_json::from_str(annotation_of(lease, STATUS_ANNOTATION)?).ok()
}

/// A holder's identity is its host's name, which in a cluster is its pod's, then `_` and a random id.
pub fn host_of(holder: &str) -> &str {
    holder.split_once('_').map_or(holder, |(host, _)| host)
}

pub fn renewed(lease: &Lease) -> Option<Time> {
    Time::from_seconds(lease.spec.as_ref()?.renew_time.as_ref()?.0.as_second())
}

/// A Lease that was not renewed for this long has no live leader. The limit is generous, since the leader writes the
/// time by its own clock, which may differ from the server's.
const LONGEST_SILENCE: Duration = Duration::from_mins(5);

/// Deletes that count against the budget and the breaker until the server's clock reaches `until`.
#[derive(Serialize, Deserialize)]
pub struct StoredCharge {
    pub until: String,
    pub deletes: u32,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub runs: BTreeMap<Text, u32>,
}

pub fn lease_state(lease: &Lease, now: Time) -> LeaseState {
    let mut state = LeaseState {
        pause: pause_of(lease),
        silent_since: renewed(lease).filter(|renewed| now.since(*renewed) > LONGEST_SILENCE),
        ..LeaseState::default()
    };
    if let Some(names) =
        annotation_of(lease, BREAKER_ANNOTATION).filter(|_| state.silent_since.is_none())
    {
        state.breaker_open_in = names.split_terminator(',').map(str::to_owned).collect();
    }
    let charges = annotation_of(lease, BRAKES_ANNOTATION)
        .and_then(|json| serde_json::from_str::<Vec<StoredCharge>>(json).ok());
    for charge in charges.into_iter().flatten() {
        if charge.until.parse::<Time>().is_ok_and(|until| until > now) {
            state.deletes += charge.deletes as usize;
            for (name, runs) in charge.runs {
                *state.runs.entry(name).or_default() += runs as usize;
            }
        }
    }
    state
}
