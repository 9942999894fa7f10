//! Fetches whole manifests, which the small records of a listing leave out, and masks and compresses each as it arrives.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet, HashMap, HashSet},
};

use futures_util::{StreamExt, TryStreamExt, stream};
use http::StatusCode;
use kube::api::ListParams;
use serde::Deserialize;
use serde_json::Value;
use sweeper_cluster::{Api, Call, Endpoint, Failure, IN_FLIGHT, PAGE_SIZE, Reply, cache::Cache};
use sweeper_core::{
    mask::{AppRegex, MASK, mask_manifest, may_set_a_regex, regexes_in_manifest},
    model::{Class, Kind, Object, Time, Uid, Version},
};

use super::{
    file::{FileWriter, read_items},
    pod_log::container_names,
};

/// One read by name costs about as much as this many items of a list.
const ITEMS_PER_READ: usize = 8;

pub enum Fetched {
    At(Version),
    /// The server said that it no longer exists. A UID is never used again, so that cannot go stale.
    Gone,
    Refused(Failure),
}

pub struct Manifests {
    pub file: FileWriter,
    pub fetched: HashMap<Uid, Fetched>,
    /// Of each pod.
    pub containers: HashMap<Uid, Vec<String>>,
    /// The `spark.redaction.regex` that each object sets, if any. That of an object that may not be read is masked.
    pub regexes: HashMap<Uid, BTreeSet<String>>,
    /// The server's time.
    pub now: Time,
}

impl Manifests {
    /// An app's regex is known only once all its objects have come, so it takes a second pass. Few batches need one.
    pub fn mask_again(&mut self, regexes: &HashMap<&Uid, &AppRegex>) -> Result<(), Failure> {
        let invalid = |cause: &dyn ToString| Failure::Invalid(cause.to_string());
        let file = std::mem::replace(&mut self.file, FileWriter::new());
        let again = |json: &[u8]| {
            let mut manifest: Value = serde_json::from_slice(json)?;
            let uid = Uid::from(manifest["metadata"]["uid"].as_str().unwrap_or_default());
            if let Some(regex) = regexes.get(&uid) {
                mask_manifest(regex, &mut manifest);
            }
            self.file.add(&manifest).map_err(serde_json::Error::io)?;
            Ok(None::<()>)
        };
        let file = file.finish().map_err(|cause| invalid(&cause))?;
        read_items(&file, again)
            .map(drop)
            .map_err(|cause| invalid(&cause))
    }
}

#[derive(Deserialize)]
struct Identity {
    metadata: Metadata,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Metadata {
    uid: String,
    resource_version: String,
}

type Wanted<'a> = HashMap<&'a Uid, &'a Object>;

/// `objects` are of one namespace. A refusal concerns the objects that it was about; an outage is an error.
/// `also_searched` are read only for the regexes that they set.
pub async fn fetch<'a>(
    api: &Api,
    cache: &RefCell<Cache>,
    objects: &[&'a Object],
    also_searched: &[&'a Object],
) -> Result<Manifests, Failure> {
    let mut by_kind: BTreeMap<&Kind, Wanted> = BTreeMap::new();
    for &object in objects.iter().chain(also_searched) {
        let wanted = by_kind.entry(object.kind).or_default();
        wanted.insert(&object.uid, object);
    }
    let fetcher = Fetcher {
        api,
        recorded: objects.iter().map(|object| &object.uid).collect(),
        manifests: RefCell::new(Manifests {
            file: FileWriter::new(),
            fetched: HashMap::new(),
            containers: HashMap::new(),
            regexes: HashMap::new(),
            now: cache.borrow().now(api),
        }),
    };
    let (mut by_name, sight) = (Vec::new(), cache.borrow().sight());
    for (kind, wanted) in &by_kind {
        let endpoint = sight.catalog.endpoint(kind)?;
        let mut objects = Vec::from_iter(wanted.values().copied());
        objects.sort_by_key(|object| &object.name);
        let namespace = &objects[0].namespace;
        let listed = || cache.borrow().count(namespace, kind.class);
        if wanted.len() > IN_FLIGHT && wanted.len() * ITEMS_PER_READ >= listed() {
            match fetcher.list(endpoint, namespace, wanted).await {
                // The page's token has expired. What the list has not given is read by name.
                Err(failure) if failure.is(StatusCode::GONE) || failure.is_forbidden() => {}
                listed => listed?,
            }
        }
        objects.retain(|object| !fetcher.has(&object.uid));
        by_name.extend(objects.into_iter().map(|object| (endpoint, object, wanted)));
    }
    stream::iter(by_name)
        .map(Ok)
        .try_for_each_concurrent(IN_FLIGHT, |(endpoint, object, wanted)| {
            fetcher.get(endpoint, object, wanted)
        })
        .await?;
    let mut manifests = fetcher.manifests.into_inner();
    manifests
        .fetched
        .retain(|uid, _| fetcher.recorded.contains(uid));
    Ok(manifests)
}

struct Fetcher<'a> {
    api: &'a Api,
    recorded: HashSet<&'a Uid>,
    manifests: RefCell<Manifests>,
}

/// A Secret's data is not even asked for.
fn without_secrets(call: Call, endpoint: &Endpoint) -> Call {
    match endpoint.kind.class {
        Class::Secret => call.metadata_only(),
        _ => call,
    }
}

impl Fetcher<'_> {
    fn has(&self, uid: &Uid) -> bool {
        self.manifests.borrow().fetched.contains_key(uid)
    }

    fn note_unless_fetched(&self, uid: &Uid, fetched: Fetched) {
        let mut manifests = self.manifests.borrow_mut();
        manifests.fetched.entry(uid.clone()).or_insert(fetched);
    }

    fn note_time(&self, reply: &Reply) -> Result<(), Failure> {
        self.manifests.borrow_mut().now = reply.date()?;
        Ok(())
    }

    async fn list(
        &self,
        endpoint: &Endpoint,
        namespace: &str,
        wanted: &Wanted<'_>,
    ) -> Result<(), Failure> {
        let mut params = ListParams::default().limit(PAGE_SIZE);
        loop {
            let call = Call::list(&endpoint.collection(Some(namespace)), &params);
            let read = async |reply| self.page(endpoint, reply, wanted).await;
            let call = without_secrets(call, endpoint);
            match self.api.call(&call, read).await? {
                None => break,
                next if next == params.continue_token => {
                    let cause = "the server sends the same page again";
                    return Err(Failure::Invalid(cause.to_owned()));
                }
                _ if wanted.keys().all(|uid| self.has(uid)) => break,
                next => params.continue_token = next,
            }
        }
        for uid in wanted.keys() {
            self.note_unless_fetched(uid, Fetched::Gone);
        }
        Ok(())
    }

    /// Returns the token of the next page.
    async fn page(
        &self,
        endpoint: &Endpoint,
        mut reply: Reply,
        wanted: &Wanted<'_>,
    ) -> Result<Option<String>, Failure> {
        self.note_time(&reply)?;
        let take = |json: &[u8]| self.keep_if_wanted(endpoint, json, wanted);
        let list = reply.read_page(take).await?;
        Ok(list.next_page().map(str::to_owned))
    }

    async fn get(
        &self,
        endpoint: &Endpoint,
        object: &Object,
        wanted: &Wanted<'_>,
    ) -> Result<(), Failure> {
        let call = Call::get(&endpoint.collection(Some(&object.namespace)), &object.name);
        let read = async |mut reply: Reply| {
            self.note_time(&reply)?;
            self.keep_if_wanted(endpoint, &reply.bytes().await?, wanted)
        };
        let otherwise = match self.api.call(&without_secrets(call, endpoint), read).await {
            // If the reply was not kept, another object has taken the name.
            Ok(()) => Fetched::Gone,
            Err(Failure::NotFound { name: Some(name) }) if name == object.name.as_str() => {
                Fetched::Gone
            }
            Err(refusal) if refusal.is_forbidden() => {
                if matches!(
                    object.kind.class,
                    Class::Pod | Class::ConfigMap | Class::Launcher
                ) {
                    let unknown = BTreeSet::from([MASK.to_owned()]);
                    self.manifests
                        .borrow_mut()
                        .regexes
                        .insert(object.uid.clone(), unknown);
                }
                Fetched::Refused(refusal)
            }
            Err(failure) => return Err(failure),
        };
        self.note_unless_fetched(&object.uid, otherwise);
        Ok(())
    }

    fn keep_if_wanted(
        &self,
        endpoint: &Endpoint,
        json: &[u8],
        wanted: &Wanted,
    ) -> Result<(), Failure> {
        let Identity { metadata } = serde_json::from_slice(json)?;
        let uid = Uid::from(metadata.uid.as_str());
        if !wanted.contains_key(&uid) || self.has(&uid) {
            return Ok(());
        }
        let mut fields: serde_json::Map<String, Value> = serde_json::from_slice(json)?;
        // The items of a list come without these two.
        fields.insert("apiVersion".to_owned(), endpoint.api_version.clone().into());
        fields.insert("kind".to_owned(), endpoint.kind.name.into());
        let mut manifest = Value::Object(fields);

        let mut manifests = self.manifests.borrow_mut();
        if may_set_a_regex(json) {
            manifests
                .regexes
                .insert(uid.clone(), regexes_in_manifest(&manifest));
        }
        if self.recorded.contains(&uid) {
            mask_manifest(&AppRegex::None, &mut manifest);
            let added = manifests.file.add(&manifest);
            added.map_err(|cause| Failure::Invalid(cause.to_string()))?;
        }
        if endpoint.kind.class == Class::Pod {
            let names = container_names(&manifest);
            manifests.containers.insert(uid.clone(), names);
        }
        let version = Version::from(metadata.resource_version.as_str());
        manifests.fetched.insert(uid, Fetched::At(version));
        Ok(())
    }
}
