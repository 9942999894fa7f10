//! Which rights a policy needs, where, and what for.

use sweeper_cluster::{Catalog, NamespacedName, Served, access::Right};
use sweeper_core::{
    config::Policy,
    model::{Class, Scope, Text},
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum Purpose {
    #[strum(to_string = "to audit")]
    Audit,
    #[strum(to_string = "to elect a leader")]
    Lead,
    #[strum(to_string = "to delete, in mode enforce and for `sweep`")]
    Enforce,
    #[strum(to_string = "to archive logs, without which drivers stay a day longer")]
    Logs,
    #[strum(to_string = "to warn, without which `run` deletes no unfinished driver")]
    Warn,
    #[strum(to_string = "for features that are optional here")]
    Optional,
}

impl Purpose {
    /// Whether the configured mode cannot do without a right of this purpose.
    pub fn is_required_by(self, policy: &Policy) -> bool {
        match self {
            Self::Audit | Self::Lead => true,
            Self::Enforce | Self::Logs => policy.may_enforce(),
            Self::Warn | Self::Optional => false,
        }
    }
}

/// `lease` is one to elect a leader by. Without it, the pause is read on that of the `installed` daemon.
pub fn needed_rights(
    catalog: &Catalog,
    policy: &Policy,
    lease: Option<NamespacedName>,
    installed: NamespacedName,
) -> Vec<(Purpose, Right)> {
    // A scope of `None` is the whole cluster.
    let scopes = |names: Option<Vec<Text>>| match names {
        None => vec![None],
        Some(names) => names.iter().map(|name| Some(name.to_string())).collect(),
    };
    let named = policy.named_namespaces();
    let (read_in, write_in) = (scopes(named.clone()), scopes(policy.delete_scope()));

    let mut rights = Vec::new();
    let mut need = |purpose,
                    verbs: &[&'static str],
                    (group, resource): (&str, &str),
                    scopes: &[Option<String>],
                    name: Option<&String>| {
        for (namespace, verb) in scopes
            .iter()
            .flat_map(|scope| verbs.iter().map(move |verb| (scope.clone(), *verb)))
        {
            rights.push((
                purpose,
                Right {
                    verb,
                    group: group.to_owned(),
                    resource: resource.to_owned(),
                    namespace,
                    name: name.cloned(),
                },
            ));
        }
    };
    for (kind, served) in catalog
        .0
        .iter()
        .filter(|(_, served)| !matches!(served, Served::Absent))
    {
        let resource = (kind.group, served.plural(kind));
        if kind.class == Class::Namespace {
            let purpose = if policy.needs_namespace_objects() {
                Purpose::Audit
            } else {
                Purpose::Optional
            };
            need(
                purpose,
                if named.is_some() {
                    &["get"]
                } else {
                    &["get", "list"]
                },
                resource,
                &[None],
                None,
            );
            continue;
        }
        let (to_list, to_get) = match policy.can_do_without(kind) {
            true => (Purpose::Optional, Purpose::Optional),
            false => (Purpose::Audit, Purpose::Enforce),
        };
        let watch: &[_] = if policy.config.watch { &["watch"] } else { &[] };
        if kind.scope == Scope::Cluster {
            need(to_list, &["list"], resource, &[None], None);
            need(Purpose::Optional, watch, resource, &[None], None);
            continue;
        }
        need(to_list, &["list"], resource, &read_in, None);
        need(Purpose::Optional, watch, resource, &read_in, None);
        need(to_get, &["get"], resource, &write_in, None);
        if policy.may_delete(kind) {
            need(Purpose::Enforce, &["delete"], resource, &write_in, None);
        }
    }
    if policy.config.archive.url.is_some() && policy.config.archive.log_lines > 0 {
        need(Purpose::Logs, &["get"], ("", "pods/log"), &write_in, None);
    }
    if policy.config.release_kueue_groups {
        need(Purpose::Enforce, &["patch"], ("", "pods"), &write_in, None);
    }
    let for_events = match policy.deletes_any_suspect() {
        true => Purpose::Warn,
        false => Purpose::Optional,
    };
    need(for_events, &["create"], ("", "events"), &write_in, None);

    const LEASES: (&str, &str) = ("coordination.k8s.io", "leases");
    let elects = lease.is_some();
    let NamespacedName { namespace, name } = lease.unwrap_or(installed);
    let scope = [Some(namespace)];
    if elects {
        need(
            Purpose::Lead,
            &["get", "update"],
            LEASES,
            &scope,
            Some(&name),
        );
        need(Purpose::Lead, &["create"], LEASES, &scope, None);
    } else {
        need(Purpose::Optional, &["get"], LEASES, &scope, Some(&name));
    }
    rights
}
