//! Turns a run's recorded manifests into ones that `kubectl create` accepts.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use sweeper_core::mask::{AppRegex, mask_manifest, masked_places};
use sweeper_core::model::KEEP_ANNOTATION;
use sweeper_core::model::names::{is_driver_conf_map, is_driver_service};
use sweeper_core::schedulers::kueue::{NUDGE_ANNOTATION, RETRIABLE_ANNOTATION};

use crate::manifests::{id_of, kind_of};
use crate::pod_log::items;
use crate::{Reader, Run, Source, StoreError};

/// In the order in which they are to be created.
const RESTORED_KINDS: [&str; 4] = ["ConfigMap", "NetworkPolicy", "Service", "Ingress"];

#[derive(Default)]
pub struct Restoration {
    pub manifests: Vec<Value>,
    /// What a person must know before creating them.
    pub notes: Vec<String>,
    /// Each manifest that has a masked value, and where.
    pub masked: Vec<String>,
    /// One of the manifests runs the job.
    pub reruns: bool,
}

impl Restoration {
    pub async fn of(
        reader: &Reader,
        run: &Run<Source>,
        regex: &AppRegex,
        rerun: bool,
    ) -> Result<Self, StoreError> {
        let driver = format!("Pod/{}", run.with_driver().driver);
        let launchers = run.entries.iter().map(|(entry, _)| &entry.launcher);
        let launchers = BTreeSet::from_iter(launchers.filter(|id| !id.is_empty()));
        let is_wanted = |id: &String| {
            let kind = id.split('/').next().unwrap_or_default();
            RESTORED_KINDS.contains(&kind) || rerun && (*id == driver || launchers.contains(id))
        };
        let mut restoration = Self::default();
        let (mut deleted, mut found) = (BTreeSet::new(), BTreeMap::new());
        for batch in run.entries.chunk_by(|a, b| a.1 == b.1) {
            let entries = batch.iter().map(|(entry, _)| entry);
            let ids = BTreeSet::from_iter(entries.flat_map(|entry| entry.removed()));
            let is_ours = |it: &Value| it["metadata"]["namespace"] == *run.last().namespace;
            if ids.iter().any(is_wanted) {
                let pick = |json: &[u8]| {
                    let manifest = Some(serde_json::from_slice(json)?).filter(is_ours);
                    let manifest = manifest.map(|it| (id_of(&it), it));
                    Ok(manifest.filter(|(id, _)| ids.contains(id) && is_wanted(id)))
                };
                found.extend(reader.manifests(&batch[0].1, pick).await?);
            }
            deleted.extend(ids);
        }

        let launcher = launchers.iter().find_map(|id| found.remove(*id));
        let runner = launcher.or(found.remove(&driver));
        for id in &deleted {
            let kind = id.split('/').next().unwrap_or_default();
            let note = match kind {
                "Secret" => "is not restored: the archive never has a Secret's data",
                "PersistentVolumeClaim" => "is not restored: the archive has no volume's data",
                "PodGroup" if rerun => "is not restored, and a pod that names it waits for it",
                _ if RESTORED_KINDS.contains(&kind) && !found.contains_key(id) => {
                    "is not restored: the archive has no manifest of it"
                }
                _ => continue,
            };
            restoration.notes.push(format!("{id} {note}"));
        }
        let mut manifests = Vec::from_iter(found.into_values());
        manifests.retain(|it| RESTORED_KINDS.contains(&kind_of(it)));
        manifests.sort_by_key(|it| RESTORED_KINDS.iter().position(|kind| *kind == kind_of(it)));
        restoration.reruns = runner.is_some();
        let lacking = runner
            .iter()
            .flat_map(|it| what_a_driver_lacks(it, &manifests));
        restoration.notes.extend(lacking.collect::<Vec<_>>());
        for mut manifest in manifests.into_iter().chain(runner) {
            // Masked again, since earlier versions masked less when they stored it.
            mask_manifest(regex, &mut manifest);
            make_creatable(&mut manifest);
            let (id, places) = (id_of(&manifest), masked_places(&manifest, "").join(", "));
            if !places.is_empty() {
                (restoration.masked).push(format!("{id} is masked at {places}"));
            }
            restoration.manifests.push(manifest);
        }
        Ok(restoration)
    }
}

/// Warnings about what a restored driver pod needs and the archive lacks. Spark deletes some of its own objects as it
/// stops, so no sweep ever records those. A restored launcher lacks nothing, since its operator makes them all anew.
fn what_a_driver_lacks(runner: &Value, restored: &[Value]) -> Vec<String> {
    if kind_of(runner) != "Pod" {
        return Vec::new();
    }
    let of_kind = |kind| restored.iter().filter(move |it| kind_of(it) == kind);
    let mut notes = Vec::new();
    let mounted =
        items(&runner["spec"]["volumes"]).filter_map(|it| it["configMap"]["name"].as_str());
    for name in mounted.filter(|name| is_driver_conf_map(name)) {
        if !of_kind("ConfigMap").any(|it| it["metadata"]["name"] == name) {
            notes.push(format!("the job cannot start without ConfigMap/{name}, which the archive does not have. Submit it again instead"));
        }
    }
    let files = of_kind("ConfigMap").filter_map(|it| it["data"]["spark.properties"].as_str());
    let hosts = files
        .flat_map(str::lines)
        .filter_map(|it| it.strip_prefix("spark.driver.host="));
    let services = hosts.filter_map(|host| host.split('.').next());
    for name in BTreeSet::from_iter(services.filter(|name| is_driver_service(name))) {
        if !of_kind("Service").any(|it| it["metadata"]["name"] == name) {
            notes.push(format!("the job cannot run without Service/{name}, by which executors find their driver. Spark deleted that itself as it stopped, so the archive does not have it. Submit the job again instead"));
        }
    }
    notes
}

fn remove(value: &mut Value, place: &str, keys: &[&str]) {
    if let Some(Value::Object(fields)) = value.pointer_mut(place) {
        fields.retain(|key, _| !keys.contains(&key.as_str()));
    }
}

fn make_creatable(manifest: &mut Value) {
    remove(manifest, "", &["status"]);
    // The owner references go too: the archive cannot tell which owners still exist, and the garbage collector would at
    // once delete an object whose owner is gone. The pin keeps the next sweep from deleting it again.
    if let Some(Value::Object(metadata)) = manifest.get_mut("metadata") {
        metadata.retain(|key, _| ["name", "namespace", "labels", "annotations"].contains(&&**key));
        let annotations = metadata.entry("annotations").or_insert(Value::Null);
        let mut pinned = annotations.as_object().cloned().unwrap_or_default();
        pinned.insert(KEEP_ANNOTATION.to_owned(), "true".into());
        *annotations = pinned.into();
    }
    match kind_of(manifest) {
        "Service" => {
            // The address and the ports may have gone to another Service since.
            if manifest["spec"]["clusterIP"] != "None" {
                remove(manifest, "/spec", &["clusterIP", "clusterIPs"]);
            }
            remove(manifest, "/spec", &["healthCheckNodePort"]);
            if let Some(Value::Array(ports)) = manifest.pointer_mut("/spec/ports") {
                (ports.iter_mut()).for_each(|port| remove(port, "", &["nodePort"]));
            }
        }
        "Pod" => {
            // The scheduler and admission set these, and admission refuses a pod that brings its own.
            let set_by_admission = ["priority", "preemptionPolicy", "overhead"];
            remove(manifest, "/spec", &set_by_admission);
            remove(manifest, "/spec", &["nodeName", "ephemeralContainers"]);
            let for_kueue = [RETRIABLE_ANNOTATION, NUDGE_ANNOTATION];
            remove(manifest, "/metadata/annotations", &for_kueue);
        }
        _ => {}
    }
}
