//! From one item's JSON to its record.

use super::{
    group_of,
    intern::Interner,
    launcher,
    raw::{self, Meta},
    spec_of,
};
use crate::{
    config::Policy,
    model::{
        Arc, Class, Detail, KEEP_ANNOTATION, Kind, Launcher, LauncherRef, MODE_ANNOTATION, Marks,
        NamespaceMeta, Object, Owner, OwnerKind, Pin, Role, Shared, Snapshot, Source, Text, names,
    },
};

pub enum Record {
    Object(Arc<Object>),
    Launcher(Text, Arc<Launcher>),
    Namespace(Text, NamespaceMeta),
}

impl Record {
    pub fn namespace(&self) -> &Text {
        match self {
            Self::Object(object) => &object.namespace,
            Self::Launcher(namespace, _) | Self::Namespace(namespace, _) => namespace,
        }
    }

    pub fn name(&self) -> &Text {
        match self {
            Self::Object(object) => &object.name,
            Self::Launcher(_, launcher) => &launcher.id.name,
            Self::Namespace(name, _) => name,
        }
    }

    pub fn add_to(self, snapshot: &mut Snapshot) {
        let namespace = snapshot.namespace(self.namespace());
        match self {
            Self::Object(object) => namespace.objects.push(object),
            Self::Launcher(_, launcher) => namespace.launchers.push(launcher),
            // Of two copies in a dump, one with a mode counts, as that can only hold back.
            Self::Namespace(_, meta) => {
                namespace.meta = namespace
                    .meta
                    .take()
                    .filter(|known| known.mode > meta.mode)
                    .or(Some(meta))
            }
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{} cannot be decoded: {cause}", name.as_deref().unwrap_or("an item"))]
pub struct Undecodable {
    /// `None` if not even that could be read.
    pub namespace: Option<Text>,
    name: Option<String>,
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
        let cause = cause.to_string();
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

/// What the decoding of a kind may use.
pub struct Context<'a> {
    pub policy: &'a Policy,
    pub pool: Interner,
}

impl Context<'_> {
    /// The values of the app labels among `labels`.
    pub fn app_ids<'m>(&self, labels: &'m raw::Map) -> impl Iterator<Item = &'m str> {
        self.policy
            .app_labels()
            .filter_map(|key| labels.get(key))
            .filter(|id| !id.is_empty())
    }
}

pub struct Decoder<'a> {
    context: Context<'a>,
    /// The labels that are kept of every object.
    label_keys: Vec<&'a str>,
    from_server: bool,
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
            label_keys: keys.chain(policy.override_label_keys()).collect(),
            from_server: true,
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
        source: &Source,
        api_version: &str,
        json: &[u8],
    ) -> Result<Option<Record>, Undecodable> {
        let record = match source {
            Source::Objects(kind) => self.object(kind, api_version, json),
            Source::Launchers(kind) => self.launcher(kind, api_version, json),
            Source::Namespaces => self.namespace(json),
        };
        let covers = |namespace: &Text| self.context.policy.covers(namespace);
        match record.map_err(|cause| Undecodable::new(json, &cause)) {
            Ok(record) => Ok(covers(record.namespace()).then_some(record)),
            Err(item) if item.namespace.as_ref().is_some_and(|name| !covers(name)) => Ok(None),
            Err(item) => Err(item),
        }
    }

    fn check(&self, meta: &Meta, namespaced: bool) -> serde_json::Result<()> {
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
                self.from_server && namespaced,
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

    fn namespace_of(&mut self, meta: &Meta) -> Text {
        self.context
            .pool
            .text(meta.namespace.non_empty().unwrap_or("default"))
    }

    fn namespace(&mut self, json: &[u8]) -> serde_json::Result<Record> {
        let meta = raw::metadata(json)?;
        self.check(&meta, false)?;
        let pool = &mut self.context.pool;
        let record = NamespaceMeta {
            uid: Text::from(&*meta.uid),
            labels: pool.labels(meta.labels.iter()),
            mode: meta
                .annotation(MODE_ANNOTATION)
                .map(|mode| pool.text(&mode)),
        };
        Ok(Record::Namespace(pool.text(&meta.name), record))
    }

    fn launcher(
        &mut self,
        kind: &Text,
        api_version: &str,
        json: &[u8],
    ) -> serde_json::Result<Record> {
        let meta = raw::metadata(json)?;
        self.check(&meta, true)?;
        let row = self
            .context
            .policy
            .launchers
            .iter()
            .find(|row| row.key() == **kind);
        let progress = row
            .map(|row| launcher::progress(row, api_version, json))
            .transpose()?;
        let progress = progress.unwrap_or_default();
        let record = Launcher {
            id: LauncherRef {
                kind: kind.clone(),
                name: self.context.pool.name(&meta.name),
            },
            uid: (*meta.uid).into(),
            version: (*meta.resource_version).into(),
            state: self.context.pool.text(&progress.state),
            is_final: progress.is_final,
            ended: progress.ended,
            pin: pin(&meta),
        };
        Ok(Record::Launcher(self.namespace_of(&meta), Arc::new(record)))
    }

    fn object(
        &mut self,
        kind: &'static Kind,
        api_version: &str,
        json: &[u8],
    ) -> serde_json::Result<Record> {
        let (meta, detail) = match spec_of(kind).and_then(|spec| spec.decode) {
            Some(decode) => decode(json, &mut self.context)?,
            None => (raw::metadata(json)?, Detail::None),
        };
        self.check(&meta, true)?;
        let owners = self.owners(&meta);
        let selectable = matches!(&detail, Detail::Pod(pod) if !pod.is_finished());
        let labels = meta
            .labels
            .iter()
            .filter(|(key, _)| selectable || self.label_keys.contains(key));
        let labels = self.context.pool.labels(labels);
        let has_app_label = self.context.app_ids(&meta.labels).next().is_some();
        Ok(Record::Object(Arc::new(Object {
            kind,
            api_version: self.context.pool.text(api_version),
            namespace: self.namespace_of(&meta),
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
            marks: self.marks(&meta, &owners),
            owners,
            detail,
        })))
    }

    fn app_ids(&mut self, kind: &Kind, meta: &Meta, detail: &Detail) -> Shared<Text> {
        let mut found: Vec<&str> = self.context.app_ids(&meta.labels).collect();
        match detail {
            Detail::Service { selector, .. } => {
                let keys = self.context.policy.app_labels();
                found.extend(keys.filter_map(|key| selector.get(key)).map(Text::as_str));
            }
            Detail::Pod(pod) if pod.role == Role::Placeholder => {
                found.extend(
                    pod.yunikorn_app
                        .as_deref()
                        .filter(|id| names::is_generated_app_id(id)),
                );
            }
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
        self.context.pool.ids.share(ids)
    }

    fn owners(&mut self, meta: &Meta) -> Shared<Owner> {
        let Context { policy, pool } = &mut self.context;
        let owners = meta.owner_references.iter().map(|owner| {
            let (group, kind) = (group_of(&owner.api_version), &*owner.kind);
            let is_launcher = policy
                .launchers
                .iter()
                .any(|row| row.group.0 == group && row.kind == kind);
            let is = match (group, kind) {
                // A reference without a UID would pass for a driver that is gone.
                ("", "Pod") if !owner.uid.is_empty() => OwnerKind::Pod,
                _ if is_launcher => OwnerKind::Launcher,
                _ => OwnerKind::Foreign,
            };
            Owner {
                is,
                kind: pool.text(format!("{kind}.{group}").trim_end_matches('.')),
                name: pool.text(&owner.name),
                uid: (*owner.uid).into(),
            }
        });
        let owners = owners.collect();
        pool.owners.share(owners)
    }

    fn marks(&mut self, meta: &Meta, owners: &[Owner]) -> Option<Box<Marks>> {
        let Context { policy, pool } = &mut self.context;
        let owning = owners
            .iter()
            .filter(|owner| owner.is == OwnerKind::Launcher);
        let mut launchers: Vec<_> = owning
            .map(|owner| LauncherRef {
                kind: owner.kind.clone(),
                name: owner.name.clone(),
            })
            .collect();
        for row in &policy.launchers {
            let name = row
                .name_label
                .as_ref()
                .and_then(|key| meta.labels.get(&key.0));
            if let Some(name) = name.filter(|name| !name.is_empty()) {
                launchers.push(LauncherRef {
                    kind: pool.text(&row.key()),
                    name: pool.text(name),
                });
            }
        }
        launchers.dedup();
        launchers.shrink_to_fit();
        let deleted = meta.deletion_timestamp.0;
        let finalizers = meta.finalizers.iter().filter(|_| deleted.is_some());
        let marks = Marks {
            pin: pin(meta),
            deleted,
            finalizers: finalizers.map(|name| pool.text(name)).collect(),
            launchers,
            manager: manager(meta),
        };
        (marks != Marks::default()).then(|| Box::new(marks))
    }
}

fn pin(meta: &Meta) -> Pin {
    meta.annotation(KEEP_ANNOTATION)
        .map_or(Pin::None, |value| Pin::parse(&value))
}

fn manager(meta: &Meta) -> Option<&'static str> {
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
