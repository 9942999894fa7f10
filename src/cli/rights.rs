//! Which rights a policy needs, where, and what for.

use sweeper_cluster::{Catalog, NamespacedName, Served, access::Right};
use sweeper_core::config::Policy;
use sweeper_core::model::{Class, Scope, Text};

use Purpose::{Audit, Enforce, Lead, Logs, Optional, Warn};

const LEASES: (&str, &str) = ("coordination.k8s.io", "leases");

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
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
    let (config, mut rights) = (&policy.config, Vec::new());
    let elects = lease.is_some();
    let lease = lease.unwrap_or(installed);
    // `None` is the whole cluster.
    let mut need = |purpose, verb, (group, resource): (&str, &str), within: &Option<Vec<Text>>| {
        let namespaces = within.iter().flatten().map(|name| Some(name.to_string()));
        // A right to create cannot be limited to one name.
        let is_by_name = (group, resource) == LEASES && verb != "create";
        for namespace in namespaces.chain(within.is_none().then_some(None)) {
            let right = Right {
                verb,
                group: group.to_owned(),
                resource: resource.to_owned(),
                namespace,
                name: is_by_name.then(|| lease.name.clone()),
            };
            rights.push((purpose, right));
        }
    };
    let optional_unless = |is_needed, purpose| if is_needed { purpose } else { Optional };
    let (read_in, write_in) = (&policy.named_namespaces(), &policy.delete_scope());
    for (kind, served) in (catalog.0.iter()).filter(|(_, it)| !matches!(it, Served::Absent)) {
        let resource = (kind.group, served.plural(kind));
        let is_needed = !policy.can_do_without(kind);
        if kind.class == Class::Namespace {
            let purpose = optional_unless(policy.needs_namespace_objects(), Audit);
            need(purpose, "get", resource, &None);
            if read_in.is_none() {
                need(purpose, "list", resource, &None);
            }
            if read_in.is_none() && config.watch {
                need(Optional, "watch", resource, &None);
            }
            continue;
        }
        let is_namespaced = kind.scope != Scope::Cluster;
        let read_in = if is_namespaced { read_in } else { &None };
        need(optional_unless(is_needed, Audit), "list", resource, read_in);
        if config.watch {
            need(Optional, "watch", resource, read_in);
        }
        if is_namespaced {
            let purpose = optional_unless(is_needed, Enforce);
            need(purpose, "get", resource, write_in);
        }
        if is_namespaced && policy.may_delete(kind) {
            need(Enforce, "delete", resource, write_in);
        }
    }
    if config.archive.keeps_logs() {
        need(Logs, "get", ("", "pods/log"), write_in);
    }
    if config.release_kueue_groups {
        need(Enforce, "patch", ("", "pods"), write_in);
    }
    let for_events = optional_unless(policy.deletes_any_suspect(), Warn);
    need(for_events, "create", ("", "events"), write_in);
    let at_the_lease = &Some(vec![lease.namespace.as_str().into()]);
    need(optional_unless(elects, Lead), "get", LEASES, at_the_lease);
    if elects {
        need(Lead, "update", LEASES, at_the_lease);
        need(Lead, "create", LEASES, at_the_lease);
    }
    rights
}
