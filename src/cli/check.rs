//! `check`: is it set up right?

use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use futures_util::{StreamExt, TryStreamExt, stream};

use super::{
    Error, Exit,
    args::{Check, Global},
    session::Session,
    terminal::print,
};
use crate::{
    cluster::{Catalog, IN_FLIGHT, NamespacedName, Served, access::Right},
    config::Policy,
    model::{Class, Kind, Mode},
    report::columns,
    text::printable,
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
enum Purpose {
    #[strum(to_string = "to audit")]
    Audit,
    #[strum(to_string = "to elect a leader")]
    Lead,
    #[strum(to_string = "to delete, in mode enforce and for `sweep`")]
    Enforce,
    #[strum(to_string = "for Events, the pause and a Namespace's mode, which are optional here")]
    Optional,
}

pub async fn check(global: &Global, args: Check) -> Result<Exit, Error> {
    let mut session = Session::open(global, Mode::Audit).await?;
    let origin = session.config_origin().unwrap_or("the defaults");
    print(|out| {
        writeln!(
            out,
            "Configuration: {}: valid, mode {}.",
            printable(origin),
            session.policy.mode()
        )
    })?;
    for warning in session.policy.warnings() {
        print(|out| writeln!(out, "warning: {warning}"))?;
    }

    let (api, origin) = session.connect().await?;
    let policy = &session.policy;
    let catalog = Catalog::discover(&api, policy)
        .await
        .map_err(|failure| session.unreachable(failure))?;
    let ask = async |(purpose, right): (Purpose, Right)| {
        Ok((!right.is_granted(&api).await?).then_some((purpose, right)))
    };
    let answers = stream::iter(needed_rights(&catalog, policy, args.lease))
        .map(ask)
        .buffered(IN_FLIGHT);
    let answers: Vec<_> = answers
        .try_collect()
        .await
        .map_err(|failure| session.unreachable(failure))?;
    let missing: Vec<_> = answers.into_iter().flatten().collect();

    print(|out| {
        writeln!(
            out,
            "Context:       {} ({})\n",
            printable(&origin.cluster),
            session.server()
        )?;
        columns(
            ["Resource", "Served", "Missing rights"],
            catalog
                .0
                .iter()
                .map(|(kind, served)| row(kind, served, &missing)),
            out,
        )?;
        write_rules(&missing, out)
    })?;
    let is_needed = |purpose: Purpose| {
        purpose < Purpose::Enforce || purpose == Purpose::Enforce && policy.may_enforce()
    };
    let undiscovered = catalog
        .0
        .iter()
        .any(|(_, served)| matches!(served, Served::Unknown(_)));
    Ok(
        if undiscovered || missing.iter().any(|(purpose, _)| is_needed(*purpose)) {
            Exit::Failed
        } else {
            Exit::Done
        },
    )
}

fn needed_rights(
    catalog: &Catalog,
    policy: &Policy,
    lease: Option<NamespacedName>,
) -> Vec<(Purpose, Right)> {
    let scopes = |names: Option<Vec<String>>| {
        names.map_or(vec![None], |names| names.into_iter().map(Some).collect())
    };
    let named = policy
        .named_namespaces()
        .map(|names| names.iter().map(ToString::to_string).collect::<Vec<_>>());
    let enforced = policy
        .config
        .enforce_namespaces
        .iter()
        .map(|pattern| pattern.literal())
        .collect::<Option<Vec<_>>>();
    let enforced = enforced.filter(|names| !names.is_empty()).map(|names| {
        names
            .into_iter()
            .filter(|name| policy.covers(name))
            .collect()
    });
    let (read_in, write_in) = (scopes(named.clone()), scopes(enforced.or(named.clone())));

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
        need(Purpose::Audit, &["list"], resource, &read_in, None);
        need(Purpose::Enforce, &["get"], resource, &write_in, None);
        if policy.may_delete(kind) {
            need(Purpose::Enforce, &["delete"], resource, &write_in, None);
        }
    }
    if policy.config.release_kueue_groups {
        need(Purpose::Enforce, &["patch"], ("", "pods"), &write_in, None);
    }
    need(
        Purpose::Optional,
        &["create"],
        ("", "events"),
        &write_in,
        None,
    );

    const LEASES: (&str, &str) = ("coordination.k8s.io", "leases");
    let elects = lease.is_some();
    let NamespacedName { namespace, name } = lease.unwrap_or_else(NamespacedName::installed);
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

fn row(kind: &Kind, served: &Served, missing: &[(Purpose, Right)]) -> [String; 3] {
    let plural = served.plural(kind);
    let served = match served {
        Served::At(endpoint) => {
            let version = endpoint
                .api_version
                .rsplit('/')
                .next()
                .unwrap_or_default()
                .to_owned();
            if kind.knows(&version) {
                version
            } else {
                format!("{version}, which this release does not know: all is kept")
            }
        }
        Served::Absent => "absent (not installed)".to_owned(),
        Served::Unknown(failure) => format!("unknown: {failure}"),
    };
    let rights = missing
        .iter()
        .filter(|(_, right)| right.group == kind.group && right.resource == plural);
    let verbs: std::collections::BTreeSet<_> = rights.map(|(_, right)| right.verb).collect();
    [
        kind.in_group(plural),
        served,
        Vec::from_iter(verbs).join(", "),
    ]
}

/// The missing rights as rules to paste into a role. JSON strings are valid YAML, whatever is in them.
fn write_rules(missing: &[(Purpose, Right)], out: &mut dyn Write) -> io::Result<()> {
    if missing.is_empty() {
        return writeln!(out, "\nEvery right is there, also to delete.");
    }
    if missing
        .iter()
        .all(|(purpose, _)| *purpose >= Purpose::Enforce)
    {
        writeln!(out, "\nEvery right to audit is there.")?;
    }
    let mut roles: BTreeMap<_, BTreeMap<_, Vec<_>>> = BTreeMap::new();
    for (purpose, right) in missing {
        let rules = roles.entry((purpose, &right.namespace)).or_default();
        rules
            .entry((&right.group, &right.resource, &right.name))
            .or_default()
            .push(right.verb);
    }
    for ((purpose, namespace), rules) in roles {
        let role = namespace
            .as_ref()
            .map_or("a ClusterRole".to_owned(), |name| {
                format!("a Role in {name}")
            });
        writeln!(out, "\n# Missing {purpose}. Add to the rules of {role}:")?;
        for ((group, resource, name), verbs) in rules {
            writeln!(
                out,
                "- apiGroups: {}\n  resources: {}",
                serde_json::json!([group]),
                serde_json::json!([resource])
            )?;
            name.iter().try_for_each(|name| {
                writeln!(out, "  resourceNames: {}", serde_json::json!([name]))
            })?;
            writeln!(out, "  verbs: {}", serde_json::json!(verbs))?;
        }
    }
    Ok(())
}
