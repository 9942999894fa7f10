//! Fetches whole manifests, which the small records of a listing leave out, and masks and compresses each as it arrives.

use std::collections::{HashMap, HashSet};
use std::{cell::RefCell, rc::Rc};

use futures_util::{StreamExt, TryStreamExt, stream};
use http::StatusCode;
use itertools::Itertools;
use kube::api::ListParams;
use serde::Deserialize;
use serde_json::Value;
use sweeper_cluster::cache::Cache;
use sweeper_cluster::{Api, Call, Endpoint, Failure, IN_FLIGHT, PAGE_SIZE, Reply, turn_page};
use sweeper_core::mask::{AppRegex, MASK, mask_manifest, may_set_a_regex, regexes_in_manifest};
use sweeper_core::model::{Class, Object, Time, Uid, Version};

use crate::file::{FileWriter, read_items};
use crate::{app_regexes::Regexes, pod_log::container_names};

/// One read by name costs about as much as this many items of a list.
const ITEMS_PER_READ: usize = 8;

pub enum Fetched {
    At(Version),
    /// The server said that it no longer exists. A UID is never used again, so that cannot go stale.
    Gone,
    Refused(Failure),
}

#[derive(Default)]
pub struct Manifests {
    pub file: FileWriter,
    pub fetched: HashMap<Uid, Fetched>,
    /// The names of each pod's containers.
    pub containers: HashMap<Uid, Vec<String>>,
    /// The `spark.redaction.regex` that each object sets, if any.
    pub regexes: HashMap<Uid, Regexes>,
    /// The API server's time, from its last reply. `None` if no call had one.
    pub now: Option<Time>,
}

pub fn kind_of(manifest: &Value) -> &str {
    manifest["kind"].as_str().unwrap_or_default()
}

/// Such as `Pod/pi-driver`, as an entry names it.
pub fn id_of(manifest: &Value) -> String {
    let name = manifest["metadata"]["name"].as_str().unwrap_or_default();
    format!("{}/{name}", kind_of(manifest))
}

/// Masks each manifest by its app's own regex. That takes a second pass, since the regex is known only once all of the
/// app's objects have been fetched. Most batches have no such regex, and skip it.
pub fn mask_again(
    file: FileWriter,
    regexes: HashMap<&Uid, Rc<AppRegex>>,
) -> std::io::Result<FileWriter> {
    if regexes.values().all(|regex| regex.is_none()) {
        return Ok(file);
    }
    let mut masked = FileWriter::default();
    let again = |json: &[u8]| {
        let mut manifest: Value = serde_json::from_slice(json)?;
        let uid = Uid::from(manifest["metadata"]["uid"].as_str().unwrap_or_default());
        if let Some(regex) = regexes.get(&uid).filter(|it| !it.is_none()) {
            mask_manifest(regex, &mut manifest);
        }
        masked.add(&manifest);
        Ok(None::<()>)
    };
    read_items(&file.finish()?, again).map_err(|bad| std::io::Error::other(bad.to_string()))?;
    Ok(masked)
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

/// Fetches the manifests of `recorded`, and reads `searched` only for the regexes that they set. All are of one namespace.
/// A 403 is noted for its object alone, while any other failure is an error for the whole batch.
pub async fn fetch<'a>(
    api: &Api,
    cache: &RefCell<Cache>,
    recorded: &[&'a Object],
    searched: &[&'a Object],
) -> Result<Manifests, Failure> {
    let all = || recorded.iter().chain(searched).copied();
    let fetcher = Fetcher {
        api,
        recorded: recorded.iter().map(|object| &object.uid).collect(),
        wanted: all().map(|object| &object.uid).collect(),
        manifests: RefCell::default(),
    };
    let (mut by_name, sight) = (Vec::new(), cache.borrow().sight());
    let sorted = all().sorted_by_key(|it| (it.kind, &it.name));
    let sorted = sorted.unique_by(|it| &it.uid).collect_vec();
    for objects in sorted.chunk_by(|a, b| a.kind == b.kind) {
        let (kind, namespace) = (objects[0].kind, &objects[0].namespace);
        let endpoint = sight.catalog.endpoint(kind)?;
        let listed = || cache.borrow().count(namespace, kind.class);
        if objects.len() > IN_FLIGHT && objects.len() * ITEMS_PER_READ >= listed() {
            match fetcher.list(endpoint, objects).await {
                // The page's token has expired, or listing is forbidden. The objects that are still missing are read by
                // name.
                Err(failure) if failure.is(StatusCode::GONE) || failure.is_forbidden() => {}
                listed => listed?,
            }
        }
        let missing = objects.iter().filter(|object| !fetcher.has(&object.uid));
        by_name.extend(missing.map(|object| (endpoint, object)));
    }
    let reads = stream::iter(by_name).map(|(endpoint, object)| fetcher.get(endpoint, object));
    let () = reads.buffer_unordered(IN_FLIGHT).try_collect().await?;
    let mut manifests = fetcher.manifests.take();
    (manifests.fetched).retain(|uid, _| fetcher.recorded.contains(uid));
    Ok(manifests)
}

struct Fetcher<'a> {
    api: &'a Api,
    wanted: HashSet<&'a Uid>,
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

    async fn list(&self, endpoint: &Endpoint, wanted: &[&Object]) -> Result<(), Failure> {
        let collection = endpoint.collection(Some(&wanted[0].namespace));
        let mut params = ListParams::default().limit(PAGE_SIZE);
        let read = async |mut reply: Reply| {
            self.manifests.borrow_mut().now = Some(reply.date()?);
            let page = reply.read_page(|json| self.keep(endpoint, json)).await?;
            Ok(page.next_page().map(str::to_owned))
        };
        while !wanted.iter().all(|it| self.has(&it.uid)) {
            let call = without_secrets(Call::list(&collection, &params), endpoint);
            if !turn_page(&mut params, self.api.call(&call, read).await?)? {
                break;
            }
        }
        for object in wanted {
            self.note_unless_fetched(&object.uid, Fetched::Gone);
        }
        Ok(())
    }

    async fn get(&self, endpoint: &Endpoint, object: &Object) -> Result<(), Failure> {
        let call = Call::get(&endpoint.collection(Some(&object.namespace)), &object.name);
        let read = async |mut reply: Reply| {
            self.manifests.borrow_mut().now = Some(reply.date()?);
            self.keep(endpoint, &reply.bytes().await?)
        };
        let otherwise = match self.api.call(&without_secrets(call, endpoint), read).await {
            // This counts only if `keep` passed the reply over, which means that an object with another UID has the name
            // now.
            Ok(()) => Fetched::Gone,
            Err(Failure::NotFound { name: Some(name) }) if name == *object.name => Fetched::Gone,
            Err(refusal) if refusal.is_forbidden() => {
                if let Class::Pod | Class::ConfigMap | Class::Launcher = object.kind.class {
                    let regexes = &mut self.manifests.borrow_mut().regexes;
                    regexes.insert(object.uid.clone(), [MASK.to_owned()].into());
                }
                Fetched::Refused(refusal)
            }
            Err(failure) => return Err(failure),
        };
        self.note_unless_fetched(&object.uid, otherwise);
        Ok(())
    }

    /// Takes in one manifest of a reply, unless its UID is not wanted or has been fetched already.
    fn keep(&self, endpoint: &Endpoint, json: &[u8]) -> Result<(), Failure> {
        let Identity { metadata } = serde_json::from_slice(json)?;
        let uid = Uid::from(metadata.uid.as_str());
        if !self.wanted.contains(&uid) || self.has(&uid) {
            return Ok(());
        }
        let mut manifest = Value::Object(serde_json::from_slice(json)?);
        // The items of a list have no `apiVersion` and `kind`.
        manifest["apiVersion"] = endpoint.api_version.clone().into();
        manifest["kind"] = endpoint.kind.name.into();

        let mut manifests = self.manifests.borrow_mut();
        if may_set_a_regex(json) {
            (manifests.regexes).insert(uid.clone(), regexes_in_manifest(&manifest));
        }
        if endpoint.kind.class == Class::Pod {
            (manifests.containers).insert(uid.clone(), container_names(&manifest));
        }
        if self.recorded.contains(&uid) {
            mask_manifest(&AppRegex::None, &mut manifest);
            manifests.file.add(&manifest);
        }
        let version = Version::from(metadata.resource_version.as_str());
        manifests.fetched.insert(uid, Fetched::At(version));
        Ok(())
    }
}
