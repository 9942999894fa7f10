//! Asks the API server the questions in a verdict's evidence, and lays the answers over what the cache has.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::time::Duration;

use futures_util::{StreamExt, stream};
use http::StatusCode;
use sweeper_cluster::{Catalog, Endpoint, Failure, IN_FLIGHT, Reader, Served, Turn};
use sweeper_core::config::is_label_value;
use sweeper_core::decide::{Evidence, Query};
use sweeper_core::kinds::{NAMESPACE, SECRET, has_ids_outside_labels, launcher_kinds};
use sweeper_core::model::{Arc, Class, Departure, Kind, LauncherRef};
use sweeper_core::model::{Namespace, Object, Text, Time, Visibility};
use tokio::time::Instant;

use super::engine::Reconciler;
use super::launchers::{LauncherRead, LauncherReads, good_until};
use super::secrets::{is_unlisted, owned_secrets};

/// One read by name costs about as much as this many items of a list.
const ITEMS_PER_READ: usize = 8;
/// Up to here names are read one by one anyway, so that a read that fails holds back only the app that needs it.
const FEW_NAMES: usize = 32;

type Name = (&'static Kind, Text);

pub struct Fresh<'a> {
    reconciler: &'a Reconciler<'a>,
    namespace: &'a Text,
    reader: Reader<'a>,
    /// What the targets' verdicts rest on, as the cache had it before the first read. It does not follow the cache from
    /// then on: a target's version guards its delete only if all that was read is newer.
    cached: Namespace,
    /// What was read again. `None` is the server's word that there is no such object.
    objects: HashMap<Name, Option<Arc<Object>>>,
    /// The kinds that were listed again in full. Nothing of the first listing counts for them.
    relisted: HashSet<&'static Kind>,
    answers: HashMap<Query, Result<(), Failure>>,
    /// Where each launcher was read by name, and until when a write may rest on that read.
    launcher_reads: HashMap<Name, (Endpoint, Instant)>,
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
    pub fn new(reconciler: &'a Reconciler<'a>, targets: impl Iterator<Item = &'a Object>) -> Self {
        let (cache, namespace) = (
            reconciler.engine.cache.borrow(),
            &reconciler.batch.namespace,
        );
        Self {
            reconciler,
            namespace,
            reader: Reader::new(&reconciler.api, reconciler.policy),
            cached: cache.around(namespace, targets, &reconciler.sight),
            objects: HashMap::new(),
            relisted: HashSet::new(),
            answers: HashMap::new(),
            launcher_reads: HashMap::new(),
            now: reconciler.engine.now(),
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

    /// What this look has found under the object's name. `None` if it has not read that.
    fn read_for(&self, object: &Object) -> Option<Option<&Arc<Object>>> {
        let found = self.objects.get(&(object.kind, object.name.clone()));
        let is_unlisted = self.relisted.contains(object.kind);
        found.map(Option::as_ref).or(is_unlisted.then_some(None))
    }

    fn cached_for(&self, object: &Object) -> Option<&Arc<Object>> {
        self.cached.named(object.kind, &object.name)
    }

    /// It asks the cache itself, since `cached` also leaves out the kinds that cannot be read just now.
    pub fn is_missing(&self, object: &Object) -> bool {
        let cache = self.reconciler.engine.cache.borrow();
        let latest = self.read_for(object).unwrap_or(cache.find(object));
        latest.is_none()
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
        let (cache, sight) = (
            self.reconciler.engine.cache.borrow(),
            &self.reconciler.sight,
        );
        let has_changed = |it: &&Object| {
            let known = self.cached_for(it).or_else(|| cache.find(it));
            known.is_none_or(|known| !known.says_the_same_as(it))
        };
        let read = self.objects.values().filter_map(Option::as_deref);
        let mut more = (cache.around(self.namespace, read.filter(has_changed), sight)).objects;
        more.retain(|it| self.cached_for(it).is_none());
        self.cached.objects.extend(more);
        self.cached.normalize();
    }

    /// Reads each object of the evidence once more, by its name. That takes no list.
    pub async fn read_again(&mut self, evidence: &Evidence) {
        let policy = self.reconciler.policy;
        let has_an_endpoint =
            |query: &&Query| query.name().is_none_or(|it| !is_unlisted(it.0, policy));
        for turn in Turn::ALL {
            let in_turn = evidence.iter().filter(|query| turn_of(query) == Some(turn));
            self.read_by_name(&Vec::from_iter(in_turn.filter(has_an_endpoint)))
                .await;
        }
    }

    /// A kind that the listing could not read is left out: the verdicts have allowed for its being unknown.
    fn endpoints(&self, class: Class) -> Vec<&'a Endpoint> {
        let sight = &self.reconciler.sight;
        let of_class = sight.coverage.iter().filter(|it| it.kind.class == class);
        let seen = of_class.filter(|it| it.visibility_in(self.namespace) == Visibility::Seen);
        Vec::from_iter(seen.filter_map(|it| sight.catalog.endpoint(it.kind).ok()))
    }

    /// One list for each label, as a list for each app would cost the server apps × pods.
    async fn list_by_label(&mut self, queries: &[&Query]) -> Result<(), Failure> {
        let policy = self.reconciler.policy;
        let mut wanted: BTreeMap<(Class, &str), BTreeSet<&str>> = BTreeMap::new();
        for &query in queries {
            let (class, keys, value): (_, Vec<_>, _) = match query {
                Query::WithAppId(class, id) if !has_ids_outside_labels(*class) => {
                    (*class, policy.app_labels().collect(), id)
                }
                Query::PodsOfLauncher(launcher) => {
                    let rows = launcher_kinds(policy).filter(|(kind, _)| *kind == launcher.kind);
                    let keys = rows.flat_map(|(_, row)| &row.name_label).map(|key| &*key.0);
                    (Class::Pod, keys.collect(), &launcher.name)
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
            let (values, endpoints) = (Vec::from_iter(values), self.endpoints(class));
            lists.extend(endpoints.into_iter().map(|at| (at, key, values.clone())));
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
        for class in BTreeSet::from_iter(queries.iter().filter_map(|it| class_of(it))) {
            let queries = Vec::from_iter(queries.iter().filter(|it| class_of(it) == Some(class)));
            let only_names = queries.iter().all(|query| query.name().is_some());
            let cache = self.reconciler.engine.cache;
            // A launcher kind may have appeared since the listing, which only a read by name finds out.
            let by_name = queries.len() <= FEW_NAMES
                || class == Class::Launcher
                || queries.len() * ITEMS_PER_READ < cache.borrow().count(self.namespace, class);
            if only_names && by_name {
                continue;
            }
            for endpoint in self.endpoints(class) {
                self.objects.retain(|(kind, _), _| *kind != endpoint.kind);
                self.relisted.insert(endpoint.kind);
                self.list(endpoint, None).await?;
            }
            if class == Class::Secret && is_unlisted(SECRET, self.reconciler.policy) {
                let secrets = owned_secrets(self.reconciler, &self.cached).await?;
                secrets.into_iter().for_each(|it| self.accept_listed(it));
            }
            self.answers.insert(Query::All(class), Ok(()));
        }
        Ok(())
    }

    async fn list(&mut self, endpoint: &Endpoint, selector: Option<&str>) -> Result<(), Failure> {
        let _slot = self.reconciler.slots.acquire().await;
        let (asked, namespace) = (Instant::now(), Some(self.namespace.as_str()));
        let list = (self.reader.list(endpoint, namespace, selector, &|_| {})).await?;
        self.slowest_list = self.slowest_list.max(asked.elapsed());
        if let Some(item) = list.undecodable.first() {
            return Err(Failure::Invalid(item.to_string()));
        }
        if endpoint.kind.class == Class::Pod {
            self.now = list.date;
        }
        list.objects
            .into_iter()
            .for_each(|it| self.accept_listed(it));
        Ok(())
    }

    fn accept_listed(&mut self, object: Arc<Object>) {
        self.accept(
            Query::Named(object.kind, object.name.clone()),
            Ok(Some(object)),
        );
    }

    async fn read_by_name(&mut self, queries: &[&Query]) {
        let names = Vec::from_iter(queries.iter().filter_map(|&it| Some((it, it.name()?))));
        let (reconciler, policy) = (self.reconciler, self.reconciler.policy);
        let listed = &*reconciler.sight.catalog;
        // A server that has just started may not have listed every CRD yet, and a launcher must not pass for gone.
        let is_absent = |kind| matches!(listed.served(kind), Served::Absent);
        let rediscovered = match names.iter().any(|(_, (kind, _))| is_absent(kind)) {
            true => Some(Catalog::discover(&reconciler.api, policy).await),
            false => None,
        };
        let catalog = rediscovered.as_ref().map_or(Ok(listed), Result::as_ref);
        let answers = stream::iter(names).map(async |(query, (kind, name))| {
            let (answer, read) = match catalog.map(|catalog| catalog.served(kind)) {
                Ok(Served::At(endpoint)) => {
                    let (_slot, started) = (reconciler.slots.acquire().await, Instant::now());
                    let answer = self.reader.get(endpoint, self.namespace, name).await;
                    (answer, Some((endpoint, good_until(started))))
                }
                Ok(Served::Absent) => (Ok(None), None),
                Ok(Served::Unknown(failure)) | Err(failure) => (Err(failure.clone()), None),
            };
            (query, kind, name, answer, read)
        });
        let answers: Vec<_> = answers.buffer_unordered(IN_FLIGHT).collect().await;
        for (query, kind, name, answer, read) in answers {
            if let Some((endpoint, until)) = read.filter(|_| kind.class == Class::Launcher) {
                (self.launcher_reads).insert((kind, name.clone()), (endpoint.clone(), until));
            }
            let is_excused = kind == NAMESPACE
                && !policy.needs_namespace_objects()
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
    pub fn launcher_reads(&self, launchers: HashSet<LauncherRef>) -> LauncherReads {
        let catalog = &self.reconciler.sight.catalog;
        let read_of = |launcher: LauncherRef| {
            let name = (launcher.kind, launcher.name.clone());
            let (endpoint, until) = match self.launcher_reads.get(&name) {
                Some(read) => read.clone(),
                None => (catalog.endpoint(name.0).ok()?.clone(), Instant::now()),
            };
            let read = LauncherRead {
                endpoint,
                seen: self.objects.get(&name).cloned().flatten(),
                good_until: until.into(),
            };
            Some((launcher, read))
        };
        LauncherReads(launchers.into_iter().filter_map(read_of).collect())
    }

    /// The names of the Workloads that have an unfinished pod, among the pods that were read again.
    pub fn workloads_with_unfinished_pods(&self) -> HashSet<Text> {
        let pods = self.objects.values().flatten().filter_map(|it| it.pod());
        let unfinished = pods.filter(|pod| !pod.is_finished());
        let used = unfinished.flat_map(|pod| pod.uses.iter());
        let workloads = used.filter(|used| used.kind.class == Class::Workload);
        workloads.map(|used| used.name.clone()).collect()
    }

    /// What the cache had, with what was read again in place of the old.
    pub fn namespace(&self) -> Namespace {
        let mut namespace = self.cached.clone();
        if self.answers.is_empty() {
            return namespace;
        }
        namespace.objects.retain(|old| self.read_for(old).is_none());
        for object in self.objects.values().flatten().cloned() {
            let objects = &mut namespace.objects;
            match self.cached_for(&object) {
                _ if object.is(Class::Namespace) => namespace.object = Some(object),
                // A new read of a pod must not lose what a watch saw of its end.
                Some(old) => objects.push(Object::in_the_light_of(object, old, self.now)),
                None => objects.push(object),
            }
        }
        namespace.normalize();
        if let Some(departures) = &mut namespace.departures {
            let departed = self
                .cached
                .objects
                .iter()
                .filter(|it| self.has_departed(it));
            let at = self.now;
            departures.extend(departed.cloned().map(|pod| Departure { pod, at }));
        }
        namespace
    }

    /// Whether it is a pod that may have been a driver, and that this look found gone before a watch said so.
    fn has_departed(&self, old: &Object) -> bool {
        let is_gone = |found: Option<&Arc<Object>>| found.is_none_or(|it| it.uid != old.uid);
        old.is(Class::Pod) && !old.is_worker() && self.read_for(old).is_some_and(is_gone)
    }
}

/// A proxy in front of the server may allow shorter URLs than the server does.
fn is_too_long(failure: &Failure) -> bool {
    failure.is(StatusCode::URI_TOO_LONG) || failure.is(StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE)
}
