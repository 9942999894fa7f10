//! The signs that a tool manages an object, and would create it again if it were deleted.

use serde_json::value::RawValue;

use super::raw::{List, Map, Meta, StatusTime, Str, json_parts};
use crate::model::Time;

pub fn manager(meta: &Meta) -> Option<&'static str> {
    const MARKS: [(&str, &str); 4] = [
        ("meta.helm.sh/release-name", "Helm"),
        ("argocd.argoproj.io/tracking-id", "Argo CD"),
        ("kustomize.toolkit.fluxcd.io/name", "Flux"),
        ("kueue.x-k8s.io/multikueue-origin", "MultiKueue"),
    ];
    let has = |key| meta.label_or_annotation(key).is_some();
    Some(MARKS.iter().find(|(key, _)| has(key))?.1)
}

/// A launcher that is created again runs its job again, so for a launcher a far weaker sign is enough.
pub fn launcher_manager(meta: &Meta, fields: &ManagedFields) -> Option<&'static str> {
    let has = |label| meta.labels.get(label).is_some();
    let is_an_apply = |entry: &&Entry| entry.operation == "Apply" && !entry.is_of_status();
    if has("argocd.argoproj.io/instance") {
        Some("Argo CD")
    } else if has("app.kubernetes.io/managed-by") {
        Some("The label app.kubernetes.io/managed-by")
    } else if has("app.kubernetes.io/instance") {
        Some("The label app.kubernetes.io/instance")
    } else if meta.has_annotation("kubectl.kubernetes.io/last-applied-configuration") {
        Some("kubectl apply")
    } else {
        fields.entries().find(is_an_apply)?;
        Some("A server-side apply")
    }
}

json_parts! {
    // They are large, and are read only of launchers, and of pods whose status has no end.
    struct ManagedFields {
        metadata: Metadata<'a>,
    }
    struct Metadata {
        managed_fields: List<Entry<'a>>,
    }
    struct Entry {
        operation: Str<'a>,
        subresource: Str<'a>,
        time: StatusTime,
        fields_v1: Map<'a, &'a RawValue>,
    }
}

impl Entry<'_> {
    /// Before Kubernetes 1.22 an entry does not name its subresource, and only its fields show it.
    fn is_of_status(&self) -> bool {
        self.subresource == "status" || self.fields_v1.keys().eq(["f:status"])
    }
}

impl<'a> ManagedFields<'a> {
    pub fn of(json: &'a [u8]) -> serde_json::Result<Self> {
        serde_json::from_slice(json)
    }

    fn entries(&self) -> impl Iterator<Item = &Entry<'a>> {
        self.metadata.managed_fields.iter()
    }

    pub fn last_status_write(&self) -> Option<Time> {
        let has_status = |it: &&Entry| it.is_of_status() || it.fields_v1.find("f:status").is_some();
        let writes = self.entries().filter(has_status);
        writes.filter_map(|entry| entry.time.0).max()
    }

    pub fn last_change(&self) -> Option<Time> {
        self.entries().filter_map(|entry| entry.time.0).max()
    }
}
