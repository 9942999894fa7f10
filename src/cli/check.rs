//! `check`: is it set up right?

use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use futures_util::{StreamExt, TryStreamExt, stream};
use sweeper_cluster::{Api, Catalog, IN_FLIGHT, NamespacedName, Served, access::Right};
use sweeper_core::{
    config::{Config, Policy},
    model::{Kind, Mode},
    plan::{Plan, Request},
    text::printable,
};
use sweeper_report::{Notice, columns};

use super::{
    Error, Exit,
    args::{Check, Global},
    check_archive::check_archive,
    daemons_archive,
    find_policies::Look,
    policies::{DEFAULTS, Policies},
    rights::{Purpose, needed_rights},
    session::{Session, Source},
    share::Share,
    terminal::print,
};

pub async fn check(global: &Global, args: Check) -> Result<Exit, Error> {
    let mut session = Session::new(global, Mode::Audit);
    if args.offline {
        return check_offline(session).await;
    }
    let policies = Policies::find(&mut session, Look::OnlyForAPolicy).await?;
    policies.announce();
    policies.demand_valid()?;
    warn(policies.doubts.iter().chain(&policies.left_out).cloned())?;
    let mut exit = Exit::Done;
    for (index, share) in policies.shares.iter().enumerate() {
        print(|out| write!(out, "{}", if index > 0 { "\n" } else { "" }))?;
        describe(&share.origin, &share.policy)?;
        if check_on_the_cluster(&mut session, share, &args).await? != Exit::Done {
            exit = Exit::Failed;
        }
    }
    Ok(exit)
}

async fn check_offline(mut session: Session<'_>) -> Result<Exit, Error> {
    let source = session.source()?.unwrap_or(Source::Defaults);
    let origin = match source {
        Source::Defaults => DEFAULTS,
        Source::File(path) => path,
        Source::Installed | Source::ConfigMap(_) => {
            return Err(Error::refused(
                "--offline reads no cluster, and so no ConfigMap. Give --config a file",
            ));
        }
    };
    let policy = session.load(source).await?;
    describe(origin, &policy)?;
    // An export that failed leaves an empty file, which is valid.
    let defaults = Policy::new(Config::default(), Mode::Audit);
    if origin != DEFAULTS && policy.differences(&defaults).is_empty() {
        print(|out| writeln!(out, "Its policy is that of the defaults."))?;
    }
    warn(policy.unmatchable()).map(|()| Exit::Done)
}

fn describe(origin: &str, policy: &Policy) -> Result<(), Error> {
    let (origin, mode) = (printable(origin), policy.mode());
    print(|out| writeln!(out, "Configuration: {origin}: valid, mode {mode}."))?;
    warn(policy.warnings())
}

async fn check_on_the_cluster(
    session: &mut Session<'_>,
    share: &Share,
    args: &Check,
) -> Result<Exit, Error> {
    let (api, origin) = session.connect().await?;
    let policy = &share.policy;
    let installed = share
        .daemon
        .as_ref()
        .map_or_else(NamespacedName::installed, |it| it.name().clone());
    let catalog = Catalog::discover(&api, policy)
        .await
        .map_err(|failure| session.unreachable(failure))?;
    let ask = async |(purpose, right): (Purpose, Right)| {
        Ok((!right.is_granted(&api).await?).then_some((purpose, right)))
    };
    let answers = stream::iter(needed_rights(
        &catalog,
        policy,
        args.lease.clone(),
        installed,
    ))
    .map(ask)
    .buffered(IN_FLIGHT);
    let answers: Vec<_> = answers
        .try_collect()
        .await
        .map_err(|failure| session.unreachable(failure))?;
    let missing: Vec<_> = answers.into_iter().flatten().collect();
    let may_list = missing
        .iter()
        .all(|(purpose, _)| *purpose != Purpose::Audit);
    warn(unmatched(session, policy, &api, may_list).await)?;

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
    let archive_answers = match daemons_archive::reach(share, &api).await {
        Ok(()) => check_archive(policy).await?,
        Err(obstacle) => {
            print(|out| {
                writeln!(
                    out,
                    "\nA sweep from here would be refused: {}",
                    printable(&obstacle)
                )
            })?;
            // A volume is not meant to be reached from outside the pod.
            policy.config.archive.url.is_none()
        }
    };
    let undiscovered = catalog
        .0
        .iter()
        .any(|(_, served)| matches!(served, Served::Unknown(_)));
    Ok(
        if undiscovered
            || !archive_answers
            || missing
                .iter()
                .any(|(purpose, _)| purpose.is_required_by(policy))
        {
            Exit::Failed
        } else {
            Exit::Done
        },
    )
}

fn warn(warnings: impl IntoIterator<Item = String>) -> Result<(), Error> {
    let mut notices = warnings.into_iter().map(|it| Notice(vec![it]));
    print(|out| notices.try_for_each(|notice| notice.write_after("warning: ", out)))
}

/// To see what matches nothing takes a listing, so it is made only for a configuration that has such entries.
async fn unmatched(
    session: &Session<'_>,
    policy: &Policy,
    api: &Api,
    may_list: bool,
) -> Vec<String> {
    let has_entries =
        !policy.config.overrides.is_empty() || !policy.config.enforce_namespaces.is_empty();
    if has_entries
        && may_list
        && let Ok(listing) = session.list(api, policy).await
        && let plan = Plan::new(&listing.snapshot, policy, listing.now, Request::default())
        && plan.is_complete()
    {
        return policy.unmatched_in(&listing.snapshot, plan.applied_overrides());
    }
    policy.unmatchable()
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
                format!("{version}, which spark-sweeper does not know: all is kept")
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
