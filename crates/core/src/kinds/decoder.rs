//! From one item's JSON to its record.

use serde::de::IgnoredAny;

use super::{
    intern::Interner,
    launcher,
    managers::{ManagedFields, launcher_manager, manager},
    marks,
    raw::{self, Meta},
    registry::{launcher_kinds, spec_of},
    spec::Context,
};
use crate::{
    config::{LauncherKind, Policy},
    model::{
        Arc, Class, Detail, Kind, LauncherRef, Object, Owner, OwnerKind, RareFields, Role, Scope,
        SharedList, Text, names, share, share_list,
    },
};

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
        let field = |name| {
            item["metadata"][name]
                .as_str()
                .filter(|text| !text.is_empty())
        };
        let cause = crate::parse_error::in_plain_words(cause);
        Self {
            namespace: field("namespace").map(Text::from),
            name: field("name").map(str::to_owned),
            // The line and column are those within the item, which would mislead.
            cause: cause
                .rsplit_once(" at line ")
                .map_or(&*cause, |(cause, _)| cause)
                .to_owned(),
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
    /// For replies of the API server, where an item without a UID or a version is damaged.
    pub fn for_server(policy: &'a Policy) -> Self {
        let keys = [names::APP_NAME_LABEL, names::ROLE_LABEL].into_iter();
        Self {
            context: Context {
                policy,
                pool: Interner::default(),
            },
            launchers: launcher_kinds(policy).collect(),
            label_keys: keys
                .chain(policy.override_label_keys())
                .chain(policy.team_labels())
                .collect(),
            from_server: true,
            most_shared: usize::MAX,
        }
    }

    /// A watch never ends, so its interner starts afresh now and then. Records keep what they share.
    pub fn for_watches(policy: &'a Policy) -> Self {
        Self {
            most_shared: 20_000,
            ..Self::for_server(policy)
        }
    }

    pub fn for_dumps(policy: &'a Policy) -> Self {
        Self {
            from_server: false,
            ..Self::for_server(policy)
        }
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
        let covers =
            |namespace: &Text| namespace.is_empty() || self.context.policy.covers(namespace);
        match object.map_err(|cause| Undecodable::new(json, &cause)) {
            Ok(object) => Ok(covers(&object.namespace).then(|| Arc::new(object))),
            Err(item) if item.namespace.as_ref().is_some_and(|name| !covers(name)) => Ok(None),
            Err(item) => Err(item),
        }
    }

    fn check(&self, meta: &Meta, scope: Scope) -> serde_json::Result<()> {
        let required = [
            ("metadata.name", &meta.name, true),
            ("metadata.uid", &meta.uid, self.from_server),
            (
                "metadata.resourceVersion",
                &meta.resource_version,
                self.from_server,
            ),
            (
                "metadata.namespace",
                &meta.namespace,
                self.from_server && scope == Scope::Namespaced,
            ),
        ];
        match required
            .iter()
            .find(|(_, value, needed)| *needed && value.is_empty())
        {
            Some((field, ..)) => Err(serde::de::Error::missing_field(field)),
            None => Ok(()),
        }
    }

    /// The metadata, what is particular to the kind, and the tool that manages the object.
    fn detail<'j>(
        &mut self,
        kind: &'static Kind,
        api_version: &str,
        json: &'j [u8],
    ) -> serde_json::Result<(Meta<'j>, Detail, Option<&'static str>)> {
        if let Some(decode) = spec_of(kind).and_then(|spec| spec.decode) {
            let (meta, detail) = decode(json, &mut self.context)?;
            let manager = manager(&meta);
            return Ok((meta, detail, manager));
        }
        let (meta, IgnoredAny, IgnoredAny) = raw::parts(json)?;
        let pool = &mut self.context.pool;
        let mut manager = manager(&meta);
        let detail = match self.launchers.iter().find(|(known, _)| *known == kind) {
            Some((_, row)) => {
                let fields = ManagedFields::of(json)?;
                manager = launcher_manager(&meta, &fields);
                let launcher = launcher::decode(kind, row, api_version, json, &fields, pool)?;
                Detail::Launcher(Box::new(launcher))
            }
            None if kind.class == Class::Namespace => Detail::Namespace {
                mode: marks::mode(&meta, pool),
            },
            None => Detail::None,
        };
        Ok((meta, detail, manager))
    }

    fn object(
        &mut self,
        kind: &'static Kind,
        api_version: &str,
        json: &[u8],
    ) -> serde_json::Result<Object> {
        let (meta, detail, manager) = self.detail(kind, api_version, json)?;
        self.check(&meta, kind.scope)?;
        let owners = self.owners(&meta);
        let (namespace, keeps_every_label) = match &detail {
            Detail::Namespace { .. } => (Some(&*meta.name), true),
            Detail::Queue(_) => (Some(""), false),
            Detail::Pod(pod) => (meta.namespace.non_empty(), !pod.is_finished()),
            _ => (meta.namespace.non_empty(), false),
        };
        let labels = meta
            .labels
            .iter()
            .filter(|(key, _)| keeps_every_label || self.label_keys.contains(key));
        let labels = self.context.pool.labels(labels);
        let has_app_label = self.context.app_ids(&meta.labels).next().is_some();
        Ok(Object {
            kind,
            namespace: self.context.pool.text(namespace.unwrap_or("default")),
            name: match kind.class {
                // The pods, which are listed later, name these again.
                Class::ConfigMap | Class::Claim | Class::PodGroup => {
                    self.context.pool.text(&meta.name)
                }
                _ => self.context.pool.name(&meta.name),
            },
            uid: match meta.uid.non_empty() {
                Some(uid) => uid.into(),
                None => format!("{}/{}", kind.resource(), &*meta.name)
                    .as_str()
                    .into(),
            },
            version: (*meta.resource_version).into(),
            created: meta.creation_timestamp.0,
            has_app_label,
            app_ids: self.app_ids(kind, &meta, &detail),
            labels,
            rare: self.rare_fields(kind.class, api_version, &meta, &owners, manager),
            owners,
            detail,
        })
    }

    fn app_ids(&mut self, kind: &Kind, meta: &Meta, detail: &Detail) -> SharedList<Text> {
        let mut found: Vec<&str> = self.context.app_ids(&meta.labels).collect();
        match detail {
            Detail::Service { selector, .. } => {
                let keys = self.context.policy.app_labels();
                found.extend(keys.filter_map(|key| selector.get(key)).map(Text::as_str));
            }
            Detail::Pod(pod) if pod.role == Role::Placeholder => {
                found.extend(
                    pod.gang()
                        .map(Text::as_str)
                        .filter(|id| names::is_generated_app_id(id)),
                );
            }
            // Its labels are copied onto its pods. They do not make it a member of one run.
            Detail::Launcher(_) => found.clear(),
            _ if kind.class == Class::PodGroup => {
                found.extend(names::app_id_of_pod_group(&meta.name))
            }
            _ => {}
        }
        let mut ids: Vec<Text> = Vec::new();
        for id in found {
            if !id.is_empty() && !ids.iter().any(|known| known == id) {
                ids.push(self.context.pool.text(id));
            }
        }
        share_list(&mut self.context.pool.app_ids, ids)
    }

    fn owners(&mut self, meta: &Meta) -> SharedList<Owner> {
        let pool = &mut self.context.pool;
        let owners = meta.owner_references.iter().map(|owner| {
            let (group, name) = (group_of(&owner.api_version), &*owner.kind);
            let mut launchers = self.launchers.iter().map(|(kind, _)| *kind);
            let kind = match launchers.find(|kind| (kind.group, kind.name) == (group, name)) {
                Some(launcher) => OwnerKind::Launcher(launcher),
                // A reference without a UID would pass for a driver that is gone.
                None if (group, name) == ("", "Pod") && !owner.uid.is_empty() => OwnerKind::Pod,
                None => {
                    OwnerKind::Foreign(pool.text(format!("{name}.{group}").trim_end_matches('.')))
                }
            };
            Owner {
                kind,
                name: pool.text(&owner.name),
                uid: (*owner.uid).into(),
            }
        });
        let owners = owners.collect();
        share_list(&mut pool.owners, owners)
    }

    fn rare_fields(
        &mut self,
        class: Class,
        api_version: &str,
        meta: &Meta,
        owners: &[Owner],
        manager: Option<&'static str>,
    ) -> Option<Arc<RareFields>> {
        let pool = &mut self.context.pool;
        let mut launchers: Vec<_> = owners.iter().filter_map(Owner::launcher).collect();
        for &(kind, row) in &self.launchers {
            let name = row.name_label.as_ref();
            let name = name.and_then(|key| meta.labels.get(&key.0));
            if let Some(name) = name.filter(|name| !name.is_empty()) {
                let name = pool.text(name);
                launchers.push(LauncherRef { kind, name });
            }
        }
        launchers.dedup();
        launchers.shrink_to_fit();
        let deleted = meta.deletion_timestamp.0;
        let finalizers = meta.finalizers.iter().filter(|_| deleted.is_some());
        let fields = RareFields {
            api_version: (api_version != "v1").then(|| pool.text(api_version)),
            marks: marks::marks(meta, class, pool),
            deleted,
            finalizers: finalizers.map(|name| pool.text(name)).collect(),
            launchers,
            manager,
        };
        (fields != RareFields::default()).then(|| share(&mut pool.rare, fields))
    }
}

/// The group in an `apiVersion`. The core group's is empty.
pub fn group_of(api_version: &str) -> &str {
    api_version.rsplit_once('/').map_or("", |(group, _)| group)
}
