//! The signs that a tool manages an object, and would create it again if it were deleted.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::raw::{List, Map, Meta, StatusTime, Str};
use crate::model::Time;

pub fn manager(meta: &Meta) -> Option<&'static str> {
    const MARKS: [(&str, &str); 4] = [
        ("meta.helm.sh/release-name", "Helm"),
        ("argocd.argoproj.io/tracking-id", "Argo CD"),
        ("kustomize.toolkit.fluxcd.io/name", "Flux"),
        ("kueue.x-k8s.io/multikueue-origin", "MultiKueue"),
    ];
    MARKS
        .into_iter()
        .find(|(key, _)| meta.label_or_annotation(key).is_some())
        .map(|(_, tool)| tool)
}

/// A launcher that is created again runs its job again, so for a launcher a far weaker sign is enough.
pub fn launcher_manager(meta: &Meta, fields: &ManagedFields) -> Option<&'static str> {
    const LABELS: [(&str, &str); 3] = [
        ("argocd.argoproj.io/instance", "Argo CD"),
        (
            "app.kubernetes.io/managed-by",
            "The label app.kubernetes.io/managed-by",
        ),
        (
            "app.kubernetes.io/instance",
            "The label app.kubernetes.io/instance",
        ),
    ];
    let labelled = LABELS
        .into_iter()
        .find(|(key, _)| meta.labels.get(key).is_some());
    let applied = meta.has_annotation("kubectl.kubernetes.io/last-applied-configuration");
    manager(meta)
        .or(labelled.map(|(_, tool)| tool))
        .or(applied.then_some("kubectl apply"))
        .or(fields
            .0
            .iter()
            .any(Entry::applies_more_than_status)
            .then_some("A server-side apply"))
}

/// `metadata.managedFields`, which is large, and is read only of launchers, and of pods whose status has no end.
#[derive(Default, Deserialize)]
#[serde(bound = "'de: 'a")]
pub struct ManagedFields<'a>(List<Entry<'a>>);

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", bound = "'de: 'a")]
struct Entry<'a> {
    operation: Str<'a>,
    subresource: Str<'a>,
    time: StatusTime,
    fields_v1: Map<'a, &'a RawValue>,
}

impl Entry<'_> {
    /// Before Kubernetes 1.22 an entry does not name its subresource, and only its fields show it.
    fn is_of_status(&self) -> bool {
        &*self.subresource == "status" || self.fields_v1.keys().eq(["f:status"])
    }

    fn applies_more_than_status(&self) -> bool {
        &*self.operation == "Apply" && !self.is_of_status()
    }
}

impl<'a> ManagedFields<'a> {
    pub fn of(json: &'a [u8]) -> serde_json::Result<Self> {
        #[derive(Deserialize)]
        #[serde(bound = "'de: 'a")]
        struct Whole<'a> {
            metadata: Metadata<'a>,
        }
        #[derive(Default, Deserialize)]
        #[serde(default, rename_all = "camelCase", bound = "'de: 'a")]
        struct Metadata<'a> {
            managed_fields: ManagedFields<'a>,
        }
        serde_json::from_slice(json).map(|whole: Whole| whole.metadata.managed_fields)
    }

    pub fn last_status_write(&self) -> Option<Time> {
        let has_status = |it: &&Entry| it.is_of_status() || it.fields_v1.find("f:status").is_some();
        self.0
            .iter()
            .filter(has_status)
            .filter_map(|it| it.time.0)
            .max()
    }

    pub fn last_change(&self) -> Option<Time> {
        self.0.iter().filter_map(|entry| entry.time.0).max()
    }
}
