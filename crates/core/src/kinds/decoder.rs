//! From one item's JSON to its record.

use itertools::{Itertools, chain};
use serde::de::{Error, IgnoredAny};

use super::managers::{ManagedFields, launcher_manager, manager};
use super::raw::{self, Meta};
use super::registry::{launcher_kinds, spec_of};
use super::{intern::Interner, launcher, marks, spec::Context};
use crate::config::{LauncherKind, Policy};
use crate::model::{Arc, Class, Detail, Kind, LauncherRef, Object, Owner, OwnerKind};
use crate::model::{RareFields, Role, Scope, SharedList, Text, names, share, share_list};
use crate::{model::NamespaceDetail, parse_error::in_plain_words, schedulers::SCHEDULERS};

#[derive(Clone, Debug, thiserror::Error)]
#[error("{} cannot be decoded: {cause}", name.as_deref().unwrap_or("an item"))]
pub struct Undecodable {
    /// `None` if not even that could be read.
    pub namespace: Option<Text>,
    pub name: Option<String>,
    cause: String,
}

impl Undecodable {
    fn new(json: &[u8], cause: &serde_json::Error) -> Self {
        let item: serde_json::Value = serde_json::from_slice(json).unwrap_or_default();
        let field = |name| item["metadata"][name].as_str().filter(|it| !it.is_empty());
        let mut cause = in_plain_words(cause);
        // The line and column are those within the item, which would mislead.
        cause.truncate(cause.rfind(" at line ").unwrap_or(cause.len()));
        Self {
            namespace: field("namespace").map(Text::from),
            name: field("name").map(str::to_owned),
            cause,
        }
    }
}

pub struct Decoder<'a> {
    context: Context<'a>,
    launchers: Vec<(&'static Kind, &'a LauncherKind)>,
    /// The labels that are kept of every object.
    label_keys: Vec<&'a str>,
    from_server: bool,
    /// How many values the interner may remember.
    most_shared: usize,
}

impl<'a> Decoder<'a> {
    fn new(policy: &'a Policy, from_server: bool, most_shared: usize) -> Self {
        let keys = [names::APP_NAME_LABEL, names::ROLE_LABEL];
        let pool = Interner::default();
        Self {
            context: Context { policy, pool },
            launchers: launcher_kinds(policy).collect(),
            label_keys: chain!(keys, policy.override_label_keys(), policy.team_labels()).collect(),
            from_server,
            most_shared,
        }
    }

    /// For replies of the API server, where an item without a UID or a version is damaged.
    pub fn for_server(policy: &'a Policy) -> Self {
        Self::new(policy, true, usize::MAX)
    }

    /// A watch never ends, so its interner starts afresh now and then. Records keep what they share.
    pub fn for_watches(policy: &'a Policy) -> Self {
        Self::new(policy, true, 5_000)
    }

    pub fn for_dumps(policy: &'a Policy) -> Self {
        Self::new(policy, false, usize::MAX)
    }

    /// `None` for an item in a namespace that the policy does not cover.
    pub fn decode(
        &mut self,
        kind: &'static Kind,
        api_version: &str,
        json: &[u8],
    ) -> Result<Option<Arc<Object>>, Undecodable> {
        if self.context.pool.size() > self.most_shared {
            self.context.pool = Interner::default();
        }
        let object = self.object(kind, api_version, json);
        let covers = |name: &Text| name.is_empty() || self.context.policy.covers(name);
        match object.map_err(|cause| Undecodable::new(json, &cause)) {
            Ok(object) => Ok(covers(&object.namespace).then(|| Arc::new(object))),
            Err(item) if item.namespace.as_ref().is_some_and(|name| !covers(name)) => Ok(None),
            Err(item) => Err(item),
        }
    }

    fn missing_field(&self, meta: &Meta, scope: Scope) -> Option<&'static str> {
        match &meta.namespace {
            _ if meta.name.is_empty() => Some("metadata.name"),
            _ if !self.from_server => None,
            _ if meta.uid.is_empty() => Some("metadata.uid"),
            _ if meta.resource_version.is_empty() => Some("metadata.resourceVersion"),
            name => (scope == Scope::Namespaced && name.is_empty()).then_some("metadata.namespace"),
        }
    }

    fn object(
        &mut self,
        kind: &'static Kind,
        api_version: &str,
        json: &[u8],
    ) -> serde_json::Result<Object> {
        let (meta, mut detail) = match spec_of(kind).and_then(|spec| spec.decode) {
            Some(decode) => decode(json, &mut self.context)?,
            None => (raw::parts::<IgnoredAny, IgnoredAny>(json)?.0, Detail::None),
        };
        let (mut manager, pool) = (manager(&meta), &mut self.context.pool);
        if let Some((_, row)) = self.launchers.iter().find(|(known, _)| *known == kind) {
            let fields = ManagedFields::of(json)?;
            manager = manager.or_else(|| launcher_manager(&meta, &fields));
            let launcher = launcher::decode(kind, row, api_version, json, &fields, pool)?;
            detail = Detail::Launcher(Box::new(launcher));
        } else if kind.class == Class::Namespace {
            let mode = marks::mode(&meta, pool);
            let queue = SCHEDULERS.iter().find_map(|it| it.read_namespace(&meta));
            let queue = queue.map(Box::new);
            detail = Detail::Namespace(Box::new(NamespaceDetail { mode, queue }));
        }
        if let Some(field) = self.missing_field(&meta, kind.scope) {
            return Err(Error::missing_field(field));
        }
        let (owners, app_ids) = (self.owners(&meta), self.app_ids(kind, &meta, &detail));
        let has_app_label = self.context.app_ids(&meta.labels).next().is_some();
        let (namespace, keeps_every_label) = match &detail {
            Detail::Namespace(_) => (Some(&*meta.name), true),
            Detail::Queue(_) if kind.scope == Scope::Cluster => (Some(""), false),
            Detail::Pod(pod) => (meta.namespace.non_empty(), !pod.is_finished()),
            _ => (meta.namespace.non_empty(), false),
        };
        let (launchers, deleted) = (self.launchers_of(&meta, &owners), meta.deletion_timestamp.0);
        let is_kept = |(key, _): &(&str, _)| keeps_every_label || self.label_keys.contains(key);
        let finalizers = meta.finalizers.iter().filter(|_| deleted.is_some());
        let pool = &mut self.context.pool;
        let rare = RareFields {
            api_version: (api_version != "v1").then(|| pool.text(api_version)),
            marks: marks::marks(&meta, kind.class, pool),
            deleted,
            finalizers: finalizers.map(|name| pool.text(name)).collect(),
            launchers,
            manager,
        };
        Ok(Object {
            kind,
            namespace: pool.text(namespace.unwrap_or("default")),
            name: match kind.class {
                // The pods, which are listed later, name these again.
                Class::ConfigMap | Class::Claim | Class::PodGroup => pool.text(&meta.name),
                _ => pool.name(&meta.name),
            },
            uid: match meta.uid.non_empty() {
                Some(uid) => uid.into(),
                None => (*format!("{}/{}", kind.resource(), &*meta.name)).into(),
            },
            version: (*meta.resource_version).into(),
            created: meta.creation_timestamp.0,
            has_app_label,
            app_ids,
            labels: pool.labels(meta.labels.iter().filter(is_kept)),
            rare: (rare != RareFields::default()).then(|| share(&mut pool.rare, rare)),
            owners,
            detail,
        })
    }

    fn app_ids(&mut self, kind: &Kind, meta: &Meta, detail: &Detail) -> SharedList<Text> {
        let mut found = self.context.app_ids(&meta.labels).collect_vec();
        match detail {
            Detail::Service { selector, .. } => {
                let keys = self.context.policy.app_labels();
                found.extend(keys.filter_map(|key| selector.get(key)).map(Text::as_str));
            }
            Detail::Pod(pod) if pod.role == Role::Placeholder => {
                let gang = pod.gang().map(Text::as_str);
                found.extend(gang.filter(|id| names::is_generated_app_id(id)));
            }
            // Its labels are copied onto its pods. They do not make it a member of one run.
            Detail::Launcher(_) => found.clear(),
            _ if kind.class == Class::PodGroup => {
                found.extend(names::app_id_of_pod_group(&meta.name))
            }
            _ => {}
        }
        let (mut ids, pool) = (Vec::<Text>::new(), &mut self.context.pool);
        for id in found {
            if !id.is_empty() && !ids.iter().any(|known| known == id) {
                ids.push(pool.text(id));
            }
        }
        share_list(&mut pool.app_ids, ids)
    }

    fn owners(&mut self, meta: &Meta) -> SharedList<Owner> {
        let pool = &mut self.context.pool;
        let owners = Vec::from_iter(meta.owner_references.iter().map(|owner| {
            let (group, name) = (group_of(&owner.api_version), &*owner.kind);
            let mut launchers = self.launchers.iter().map(|(kind, _)| *kind);
            let kind = match launchers.find(|kind| (kind.group, kind.name) == (group, name)) {
                Some(launcher) => OwnerKind::Launcher(launcher),
                // A reference without a UID would pass for a driver that is gone.
                None if (group, name) == ("", "Pod") && !owner.uid.is_empty() => OwnerKind::Pod,
                _ => OwnerKind::Foreign(pool.text(format!("{name}.{group}").trim_end_matches('.'))),
            };
            let (name, uid) = (pool.text(&owner.name), (*owner.uid).into());
            Owner { kind, name, uid }
        }));
        share_list(&mut pool.owners, owners)
    }

    fn launchers_of(&mut self, meta: &Meta, owners: &[Owner]) -> Vec<LauncherRef> {
        let by_label = self.launchers.iter().filter_map(|&(kind, row)| {
            let name = meta.labels.find(&row.name_label.as_ref()?.0)?.non_empty()?;
            let mut selector = row.selector.iter();
            selector
                .all(|it| it.accepts(|key| meta.labels.get(key)))
                .then_some(())?;
            let name = self.context.pool.text(name);
            Some(LauncherRef { kind, name })
        });
        let by_owner = owners.iter().filter_map(Owner::launcher);
        let mut launchers = by_owner.chain(by_label).dedup().collect_vec();
        launchers.shrink_to_fit();
        launchers
    }
}

/// The group in an `apiVersion`. The core group's is empty.
pub fn group_of(api_version: &str) -> &str {
    api_version.rsplit_once('/').map_or("", |(group, _)| group)
}
