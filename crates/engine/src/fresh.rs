//! Asks the API server the questions in a verdict's evidence, and lays the answers over what the cache has.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap, HashSet},
    time::Duration,
};

use futures_util::{StreamExt, stream};
use http::StatusCode;
use sweeper_cluster::{Catalog, Endpoint, Failure, IN_FLIGHT, Reader, Served, Turn};
use sweeper_core::{
    config::is_label_value,
    decide::{Evidence, Query},
    kinds::{NAMESPACE, has_ids_outside_labels, launcher_kinds},
    model::{Arc, Class, Departure, Kind, LauncherRef, Namespace, Object, Text, Time, Visibility},
};
use tokio::time::Instant;

use super::{
    launchers::{LauncherReads, good_until},
    reconcile::Reconciler,
};

/// One read by name costs about as much as this many items of a list.
const ITEMS_PER_READ: usize = 8;
/// Up to here names are read one by one anyway, so that a read that fails holds back only the app that needs it.
const FEW_NAMES: usize = 32;

pub struct Fresh<'a> {
    batch: &'a Reconciler<'a>,
    reader: Reader<'a>,
    /// What the targets' verdicts rest on, as the cache had it before the first read. It does not follow the cache from
    /// then on: a target's version guards its delete only if all that was read is newer.
    cached: Namespace,
    /// What was read again, by kind and name. `None` is the server's word that there is no such object.
    objects: HashMap<(&'static Kind, Text), Option<Arc<Object>>>,
    /// The kinds that were listed again in full. Nothing of the first listing counts for them.
    relisted: HashSet<&'static Kind>,
    answers: HashMap<Query, Result<(), Failure>>,
    /// Where each launcher was read by name, and until when a write may rest on that read.
    launcher_reads: HashMap<LauncherRef, (Endpoint, Instant)>,
    /// The server's time.
    pub now: Time,
    pub slowest_list: Duration,
}

fn class_of(query: &Query) -> Option<Class> {
    match query {
        Query::Named(kind, _) | Query::Awaited(kind, _) => Some(kind.class),
        Query::WithAppId(class, _) | Query::All(class) => Some(*class),
        Query::PodsOfLauncher(_) => Some(Class::Pod),
        Query::NotAskedAgain(_) => None,
    }
}

fn turn_of(query: &Query) -> Option<Turn> {
    match query {
        Query::Awaited(..) => Some(Turn::Launchers),
        _ => class_of(query).map(Turn::of),
    }
}

impl<'a> Fresh<'a> {
    pub fn new(batch: &'a Reconciler<'a>, targets: impl Iterator<Item = &'a Object>) -> Self {
        Self {
            batch,
            cached: batch
                .engine
                .cache
                .borrow()
                .around(&batch.namespace, targets, &batch.sight),
            launcher_reads: HashMap::new(),
            reader: Reader::new(&batch.api, batch.policy),
            objects: HashMap::new(),
            relisted: HashSet::new(),
            answers: HashMap::new(),
            now: batch.engine.cache.borrow().now(&batch.api),
            slowest_list: Duration::ZERO,
        }
    }

    pub fn has_asked(&self, query: &Query) -> bool {
        class_of(query).is_none_or(|class| {
            let is_in_a_list = || self.answers.contains_key(&Query::All(class));
            self.answers.contains_key(query)
                || !matches!(query, Query::Awaited(..)) && is_in_a_list()
        })
    }

    pub fn failure(&self, query: &Query) -> Option<&Failure> {
        self.answers.get(query)?.as_ref().err()
    }

    pub fn is_missing(&self, object: &Object) -> bool {
        match self.objects.get(&(object.kind, object.name.clone())) {
            Some(found) => found.is_none(),
            None => {
                self.relisted.contains(object.kind)
                    || self.cached.named(object.kind, &object.name).is_none()
            }
        }
    }

    /// Asks what has not been asked yet. A failed list is an error; a failed read by name is kept as its answer.
    pub async fn ask(&mut self, evidence: &Evidence) -> Result<(), Failure> {
        let open = evidence.iter().filter(|query| !self.has_asked(query));
        let Some(first) = open.filter_map(turn_of).min() else {
            return Ok(());
        };
        // Owners must be read after what they own. Say that the pods were read in the round before. Then a new driver
        // starts and adopts a PodGroup, which this round reads. The group names an owner that is not among the pods,
        // so a live driver would pass for gone. That is why all that comes after this turn is read once more.
        self.answers
            .retain(|query, _| turn_of(query) <= Some(first));
        for turn in Turn::ALL {
            let open = |fresh: &Self| -> Vec<&Query> {
                let in_turn = evidence.iter().filter(|query| turn_of(query) == Some(turn));
                in_turn.filter(|query| !fresh.has_asked(query)).collect()
            };
            self.list_by_label(&open(self)).await?;
            self.list_whole_kinds(&open(self)).await?;
            self.read_by_name(&open(self)).await;
        }
        self.widen();
        Ok(())
    }

    /// An object that has changed may now lead to others, which the cache has.
    fn widen(&mut self) {
        let (batch, cache) = (self.batch, self.batch.engine.cache.borrow());
        let is_known = |it: &Object| {
            let known = self
                .cached
                .named(it.kind, &it.name)
                .or_else(|| cache.find(it));
            known.is_some_and(|known| known.says_the_same_as(it))
        };
        let changed = self
            .objects
            .values()
            .flatten()
            .map(|it| &**it)
            .filter(|it| !is_known(it));
        let mut more = cache
            .around(&batch.namespace, changed, &batch.sight)
            .objects;
        more.retain(|it| self.cached.named(it.kind, &it.name).is_none());
        self.cached.objects.extend(more);
        self.cached.normalize();
    }

    /// Reads each object of the evidence once more, by its name. That takes no list.
    pub async fn read_again(&mut self, evidence: &Evidence) {
        for turn in Turn::ALL {
            let in_turn = evidence.iter().filter(|query| turn_of(query) == Some(turn));
            self.read_by_name(&Vec::from_iter(in_turn)).await;
        }
    }

    /// A kind that the listing could not read is left out: the verdicts have allowed for its being unknown.
    fn endpoints(&self, class: Class) -> Vec<&'a Endpoint> {
        let sight = &self.batch.sight;
        let seen = sight.coverage.iter().filter(|entry| {
            entry.kind.class == class
                && entry.visibility_in(&self.batch.namespace) == Visibility::Seen
        });
        seen.filter_map(|entry| sight.catalog.endpoint(entry.kind).ok())
            .collect()
    }

    /// One list for each label, as a list for each app would cost the server apps × pods.
    async fn list_by_label(&mut self, queries: &[&Query]) -> Result<(), Failure> {
        let policy = self.batch.policy;
        let mut wanted: BTreeMap<(Class, &str), BTreeSet<&str>> = BTreeMap::new();
        for &query in queries {
            let (class, keys, value): (_, Vec<_>, _) = match query {
                Query::WithAppId(class, id) if !has_ids_outside_labels(*class) => {
                    (*class, policy.app_labels().collect(), id)
                }
                Query::PodsOfLauncher(launcher) => {
                    let rows = launcher_kinds(policy).filter(|(kind, _)| *kind == launcher.kind);
                    let keys = rows.flat_map(|(_, row)| &row.name_label);
                    (
                        Class::Pod,
                        keys.map(|key| &*key.0).collect(),
                        &launcher.name,
                    )
                }
                _ => continue,
            };
            // No object can have a value that is not a label value, and it would break the selector.
            for key in keys.into_iter().filter(|_| is_label_value(value)) {
                wanted.entry((class, key)).or_default().insert(value);
            }
            self.answers.insert(query.clone(), Ok(()));
        }
        let mut lists = Vec::new();
        for ((class, key), values) in wanted {
            let values = Vec::from_iter(values);
            lists.extend(
                self.endpoints(class)
                    .into_iter()
                    .map(|at| (at, key, values.clone())),
            );
        }
        while let Some((endpoint, key, mut values)) = lists.pop() {
            let selector = format!("{key} in ({})", values.join(","));
            match self.list(endpoint, Some(&selector)).await {
                Err(failure) if is_too_long(&failure) && values.len() > 1 => {
                    let second_half = values.split_off(values.len() / 2);
                    lists.extend([(endpoint, key, second_half), (endpoint, key, values)]);
                }
                listed => listed?,
            }
        }
        Ok(())
    }

    /// For what no selector can find, and where one list costs less than many reads by name.
    async fn list_whole_kinds(&mut self, queries: &[&Query]) -> Result<(), Failure> {
        let mut by_class: BTreeMap<Class, Vec<&Query>> = BTreeMap::new();
        for (class, query) in queries
            .iter()
            .filter_map(|&query| Some((class_of(query)?, query)))
        {
            by_class.entry(class).or_default().push(query);
        }
        for (class, queries) in by_class {
            let only_names = queries.iter().all(|query| query.name().is_some());
            let listed = || {
                self.batch
                    .engine
                    .cache
                    .borrow()
                    .count(&self.batch.namespace, class)
            };
            // A launcher kind may have appeared since the listing, which only a read by name finds out.
            let by_name = queries.len() <= FEW_NAMES
                || class == Class::Launcher
                || queries.len() * ITEMS_PER_READ < listed();
            if only_names && by_name {
                continue;
            }
            for endpoint in self.endpoints(class) {
                self.objects.retain(|(kind, _), _| *kind != endpoint.kind);
                self.relisted.insert(endpoint.kind);
                self.list(endpoint, None).await?;
            }
            self.answers.insert(Query::All(class), Ok(()));
        }
        Ok(())
    }

    async fn list(&mut self, endpoint: &Endpoint, selector: Option<&str>) -> Result<(), Failure> {
        let namespace = Some(self.batch.namespace.as_str());
        let _slot = self.batch.slots.acquire().await;
        let asked = Instant::now();
        let list = self
            .reader
            .list(endpoint, namespace, selector, &|_| {})
            .await?;
        self.slowest_list = self.slowest_list.max(asked.elapsed());
        if let Some(item) = list.undecodable.first() {
            return Err(Failure::Invalid(item.to_string()));
        }
        if endpoint.kind.class == Class::Pod {
            self.now = list.date;
        }
        for object in list.objects {
            self.accept(
                Query::Named(object.kind, object.name.clone()),
                Ok(Some(object)),
            );
        }
        Ok(())
    }

    async fn read_by_name(&mut self, queries: &[&Query]) {
        let names = || {
            queries
                .iter()
                .filter_map(|&query| Some((query, query.name()?)))
        };
        let listed = &*self.batch.sight.catalog;
        // A server that has just started may not have listed every CRD yet, and a launcher must not pass for gone.
        let rediscovered =
            match names().any(|(_, (kind, _))| matches!(listed.served(kind), Served::Absent)) {
                true => Some(Catalog::discover(&self.batch.api, self.batch.policy).await),
                false => None,
            };
        let catalog = rediscovered.as_ref().map_or(Ok(listed), Result::as_ref);
        let answers = stream::iter(names()).map(async |(query, (kind, name))| {
            let mut launcher_read = None;
            let answer = match catalog.map(|catalog| catalog.served(kind)) {
                Ok(Served::At(endpoint)) => {
                    let _slot = self.batch.slots.acquire().await;
                    let started = Instant::now();
                    let answer = self.reader.get(endpoint, &self.batch.namespace, name).await;
                    if kind.class == Class::Launcher {
                        let launcher = LauncherRef {
                            kind,
                            name: name.clone(),
                        };
                        launcher_read = Some((launcher, (endpoint.clone(), good_until(started))));
                    }
                    answer
                }
                Ok(Served::Absent) => Ok(None),
                Ok(Served::Unknown(failure)) | Err(failure) => Err(failure.clone()),
            };
            (query, kind, answer, launcher_read)
        });
        let answers: Vec<_> = answers.buffer_unordered(IN_FLIGHT).collect().await;
        for (query, kind, answer, launcher_read) in answers {
            self.launcher_reads.extend(launcher_read);
            let is_excused = kind == NAMESPACE
                && !self.batch.policy.needs_namespace_objects()
                && answer.as_ref().is_err_and(Failure::is_forbidden);
            self.accept(query.clone(), if is_excused { Ok(None) } else { answer });
        }
    }

    fn accept(&mut self, query: Query, answer: Result<Option<Arc<Object>>, Failure>) {
        if let (Some((kind, name)), Ok(object)) = (query.name(), &answer) {
            self.objects.insert((kind, name.clone()), object.clone());
        }
        self.answers.insert(query, answer.map(drop));
    }

    /// What this look saw of these launchers. One that came with a list counts as read too long ago.
    pub fn launcher_reads<'l>(
        &self,
        launchers: impl Iterator<Item = &'l LauncherRef>,
    ) -> LauncherReads {
        let mut reads = LauncherReads::default();
        for launcher in launchers {
            let from_a_list = || {
                let endpoint = self.batch.sight.catalog.endpoint(launcher.kind).ok()?;
                Some((endpoint.clone(), Instant::now()))
            };
            if let Some((endpoint, until)) = self
                .launcher_reads
                .get(launcher)
                .cloned()
                .or_else(from_a_list)
            {
                let seen = self.objects.get(&(launcher.kind, launcher.name.clone()));
                reads.add(
                    launcher.clone(),
                    endpoint,
                    seen.and_then(Option::as_deref),
                    until,
                );
            }
        }
        reads
    }

    /// The names of the Workloads that have an unfinished pod, among the pods that were read again.
    pub fn workloads_with_unfinished_pods(&self) -> HashSet<Text> {
        let pods = self.objects.values().flatten().filter_map(|it| it.pod());
        let used = pods
            .filter(|pod| !pod.is_finished())
            .flat_map(|pod| pod.uses.iter());
        used.filter(|used| used.kind.class == Class::Workload)
            .map(|used| used.name.clone())
            .collect()
    }

    /// What the cache had, with what was read again in place of the old.
    pub fn namespace(&self) -> Namespace {
        let mut namespace = self.cached.clone();
        if self.answers.is_empty() {
            return namespace;
        }
        namespace.objects.retain(|old| {
            !self.relisted.contains(old.kind)
                && !self.objects.contains_key(&(old.kind, old.name.clone()))
        });
        for object in self.objects.values().flatten().cloned() {
            match object.is(Class::Namespace) {
                true => namespace.object = Some(object),
                false => namespace.objects.push(self.with_hindsight(object)),
            }
        }
        namespace.normalize();
        if let Some(departures) = &mut namespace.departures {
            departures.extend(self.departed().map(|pod| Departure {
                pod: pod.clone(),
                at: self.now,
            }));
        }
        namespace
    }

    /// A new read of a pod must not lose what a watch saw of its end.
    fn with_hindsight(&self, object: Arc<Object>) -> Arc<Object> {
        match self.cached.named(object.kind, &object.name) {
            Some(listed) => Object::in_the_light_of(object, listed, self.now),
            None => object,
        }
    }

    /// The pods that may have been drivers, and that this look found gone before a watch said so.
    fn departed(&self) -> impl Iterator<Item = &Arc<Object>> {
        let pods = self
            .cached
            .objects
            .iter()
            .filter(|it| it.is(Class::Pod) && !it.is_worker());
        pods.filter(
            |pod| match self.objects.get(&(pod.kind, pod.name.clone())) {
                Some(found) => found.as_ref().is_none_or(|found| found.uid != pod.uid),
                None => self.relisted.contains(pod.kind),
            },
        )
    }
}

/// A proxy in front of the server may allow shorter URLs than the server does.
fn is_too_long(failure: &Failure) -> bool {
    failure.is(StatusCode::URI_TOO_LONG) || failure.is(StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE)
}
