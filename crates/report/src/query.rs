//! The name that a command was given: `NAME`, `KIND/NAME` as kubectl spells it, or `NAMESPACE/NAME`.

use sweeper_core::{config::nearest, decide::App, kinds::specs, model::Object};

pub struct Query<'a> {
    /// What comes before the slash, in lower case.
    prefix: Option<String>,
    /// Without the kind or the namespace.
    pub name: &'a str,
}

impl<'a> Query<'a> {
    pub fn new(text: &'a str) -> Self {
        let parts = text.rsplit_once('/');
        Self {
            prefix: parts.map(|(prefix, _)| prefix.to_lowercase()),
            name: parts.map_or(text, |(_, name)| name),
        }
    }

    pub fn fits(&self, app: &App) -> bool {
        let objects = || app.findings.iter().map(|finding| &finding.object);
        let mut ids = objects().flat_map(|object| object.app_ids.iter());
        self.names_app(&app.namespace, &[&app.id, &app.name])
            || ids.any(|id| self.names_app(&app.namespace, &[id]))
            || objects().chain(&app.drivers).any(|it| self.fits_object(it))
            || (app.launchers.iter()).any(|it| self.names_object(it.kind.name, &it.name))
    }

    pub fn fits_object(&self, object: &Object) -> bool {
        self.names_object(object.kind.name, &object.name)
            || self.names_app(&object.namespace, &[&object.name])
    }

    pub fn names_app(&self, namespace: &str, names: &[&str]) -> bool {
        let is_there = self.prefix.as_ref().is_none_or(|it| it == namespace);
        !self.name.is_empty() && names.contains(&self.name) && is_there
    }

    pub fn names_object(&self, kind: &str, name: &str) -> bool {
        let is_of_the_kind = || self.prefix.as_ref().is_none_or(|it| spells(it, kind));
        !name.is_empty() && self.name == name && is_of_the_kind()
    }

    /// The names that contain this one, then those that look like it.
    pub fn near<'n>(&self, names: impl Iterator<Item = &'n str>) -> Vec<&'n str> {
        let (mut containing, others): (Vec<_>, Vec<_>) =
            names.partition(|name| self.name.len() > 2 && name.contains(self.name));
        containing.sort_by_key(|name| (name.len(), *name));
        containing.dedup();
        containing.extend(nearest(self.name, others.into_iter()));
        containing
    }
}

fn spells(spelling: &str, kind: &str) -> bool {
    const SHORT: [(&str, &str); 9] = [
        ("po", "Pod"),
        ("svc", "Service"),
        ("cm", "ConfigMap"),
        ("pvc", "PersistentVolumeClaim"),
        ("netpol", "NetworkPolicy"),
        ("ing", "Ingress"),
        ("pg", "PodGroup"),
        ("wl", "Workload"),
        ("sparkapp", "SparkApplication"),
    ];
    let word = spelling.split('.').next().unwrap_or_default();
    word.eq_ignore_ascii_case(kind)
        || word.trim_end_matches('s').eq_ignore_ascii_case(kind)
        || SHORT.contains(&(word, kind))
        || specs().any(|spec| spec.kind.plural == word && spec.kind.name == kind)
}
