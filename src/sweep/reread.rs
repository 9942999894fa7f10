//! The reads of a second look, laid over the namespace as it was listed.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use futures_util::{StreamExt, stream};
use http::StatusCode;

use super::{Sweep, queue::Job};
use crate::{
    cluster::{Catalog, Endpoint, Failure, IN_FLIGHT, Reader, Served},
    config::is_label_value,
    kinds::{POD, Record},
    model::{Namespace, Object, Sight, Source, Text, Time},
};

/// Something to read by name.
pub type Key = (Source, Text);

pub fn key_of(object: &Object) -> Key {
    (Source::Objects(object.kind), object.name.clone())
}

/// The answers of the second look. `None` is the server's word that a name does not exist.
type Fresh = HashMap<Key, Result<Option<Record>, Failure>>;

pub struct Reread<'a> {
    sweep: &'a Sweep<'a>,
    reader: Reader<'a>,
    listed: &'a Namespace,
    fresh: Fresh,
}

impl<'a> Reread<'a> {
    pub fn new(sweep: &'a Sweep<'a>, listed: &'a Namespace) -> Self {
        Self {
            sweep,
            reader: Reader::new(sweep.api, sweep.policy),
            listed,
            fresh: Fresh::new(),
        }
    }

    pub async fn namespace(&mut self) -> Result<(), Failure> {
        let name = &self.listed.name;
        match self
            .reader
            .get(
                self.sweep.listing.catalog.endpoint(&Source::Namespaces)?,
                name,
                name,
            )
            .await
        {
            Err(failure)
                if failure.is_forbidden() && !self.sweep.policy.needs_namespace_objects() => {}
            record => {
                _ = self
                    .fresh
                    .insert((Source::Namespaces, name.clone()), Ok(record?))
            }
        }
        Ok(())
    }

    /// Each kind that the listing saw in this namespace, pods and launchers aside.
    pub async fn dependents(&mut self) -> Result<(), Failure> {
        let listing = self.sweep.listing;
        for entry in &listing.snapshot.coverage {
            if let Served::At(endpoint) = listing.catalog.served(&entry.source)
                && matches!(entry.source, Source::Objects(kind) if kind != POD)
                && entry.sight_in(&self.listed.name) == Sight::Seen
            {
                self.list(endpoint, None).await?;
            }
        }
        Ok(())
    }

    /// One list for each label, as a list for each app would cost the server apps × pods. Returns the server's time.
    pub async fn pods_by_label(&mut self, batch: &[Job<'_>]) -> Result<Time, Failure> {
        let policy = self.sweep.policy;
        let mut values: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
        for app in batch.iter().map(|job| job.app) {
            let ids = app
                .findings
                .iter()
                .flat_map(|finding| finding.object.app_ids.iter());
            for (key, id) in ids.flat_map(|id| policy.app_labels().map(move |key| (key, id))) {
                values.entry(key).or_default().insert(id);
            }
        }
        // What has no app id is judged by the drivers that share its launcher.
        let without_id = batch
            .iter()
            .flat_map(|job| &job.batch)
            .filter(|finding| finding.object.app_ids.is_empty());
        for launcher in without_id.flat_map(|finding| finding.object.launchers()) {
            let rows = policy
                .launchers
                .iter()
                .filter(|row| row.key() == *launcher.kind);
            for key in rows.flat_map(|row| &row.name_label) {
                values.entry(&key.0).or_default().insert(&launcher.name);
            }
        }

        let endpoint = self.sweep.listing.catalog.endpoint(&Source::Objects(POD))?;
        let mut now = self.sweep.listing.now;
        // No pod can have a value that is not a label value, and it would break the selector.
        let valid = |set: BTreeSet<&'_ str>| {
            set.into_iter()
                .filter(|value| is_label_value(value))
                .map(str::to_owned)
                .collect()
        };
        let mut lists: Vec<(&str, Vec<String>)> = values
            .into_iter()
            .map(|(key, set)| (key, valid(set)))
            .collect();
        lists.retain(|(_, values)| !values.is_empty());
        while let Some((key, mut values)) = lists.pop() {
            let selector = format!("{key} in ({})", values.join(","));
            match self.list(endpoint, Some(&selector)).await {
                Err(failure) if is_too_long(&failure) && values.len() > 1 => {
                    lists.extend([(key, values.split_off(values.len() / 2)), (key, values)]);
                }
                date => now = date?,
            }
        }
        Ok(now)
    }

    /// Returns the server's time.
    async fn list(&mut self, endpoint: &Endpoint, selector: Option<&str>) -> Result<Time, Failure> {
        let namespace = Some(self.listed.name.as_str());
        let list = self
            .reader
            .list(endpoint, namespace, selector, &|_| {})
            .await?;
        if let Some(item) = list.undecodable.first() {
            return Err(Failure::Invalid(item.to_string()));
        }
        for record in list.records {
            let key = (endpoint.listed.source.clone(), record.name().clone());
            self.fresh.insert(key, Ok(Some(record)));
        }
        Ok(list.date)
    }

    /// Launchers come last, as in the listing: one that starts a driver meanwhile shows as active.
    pub async fn by_name(&mut self, mut keys: BTreeSet<&Key>) {
        keys.retain(|key| !self.fresh.contains_key(key));
        let listed = &self.sweep.listing.catalog;
        // A server that has just started may not have listed every CRD yet, and a launcher must not pass for gone.
        let rediscovered = match keys
            .iter()
            .any(|(source, _)| matches!(listed.served(source), Served::Absent))
        {
            true => Some(Catalog::discover(self.sweep.api, self.sweep.policy).await),
            false => None,
        };
        let catalog = rediscovered.as_ref().map_or(Ok(listed), Result::as_ref);
        let (launchers, objects) = keys
            .into_iter()
            .partition(|(source, _)| matches!(source, Source::Launchers(_)));
        for keys in [objects, launchers] as [Vec<_>; 2] {
            let get = async |key: &Key| match catalog.map_err(Failure::clone)?.served(&key.0) {
                Served::At(endpoint) => self.reader.get(endpoint, &self.listed.name, &key.1).await,
                Served::Absent => Ok(None),
                Served::Unknown(failure) => Err(failure.clone()),
            };
            let answers = stream::iter(keys).map(async |key| (key.clone(), get(key).await));
            let answers: Vec<_> = answers.buffer_unordered(IN_FLIGHT).collect().await;
            self.fresh.extend(answers);
        }
    }

    pub fn failure(&self, key: &Key) -> Option<&Failure> {
        self.fresh.get(key)?.as_ref().err()
    }

    pub fn is_missing(&self, key: &Key) -> bool {
        matches!(self.fresh.get(key), Some(Ok(None)))
    }

    /// The namespace as listed, with what was read again in place of the old.
    pub fn merged(&self) -> Namespace {
        let was_reread = |key: Key| self.fresh.get(&key).is_some_and(Result::is_ok);
        let mut namespace = self.listed.clone();
        namespace
            .objects
            .retain(|object| !was_reread(key_of(object)));
        namespace.launchers.retain(|old| {
            !was_reread((Source::Launchers(old.id.kind.clone()), old.id.name.clone()))
        });
        for record in self.fresh.values().flatten().flatten() {
            match record {
                Record::Object(object) => namespace.objects.push(object.clone()),
                Record::Launcher(_, launcher) => namespace.launchers.push(launcher.clone()),
                Record::Namespace(_, meta) => namespace.meta = Some(meta.clone()),
            }
        }
        namespace.normalize();
        namespace
    }
}

/// A proxy in front of the server may allow shorter URLs than the server does.
fn is_too_long(failure: &Failure) -> bool {
    failure.is(StatusCode::URI_TOO_LONG) || failure.is(StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE)
}
