//! `check`: is it set up right?

use std::io::{self, Write};

use futures_util::{StreamExt, TryStreamExt, stream};
use itertools::Itertools;
use serde_json::json;
use sweeper_archive::Store;
use sweeper_cluster::{Api, Catalog, IN_FLIGHT, NamespacedName, Served, access::Right};
use sweeper_core::config::{Backend, Config, Policy};
use sweeper_core::model::{Class, Kind, Mode};
use sweeper_core::{plan::Plan, plan::Request, text::printable};
use sweeper_report::{Grid, Notice};

use super::policies::{DEFAULTS, Policies};
use super::rights::{Purpose, needed_rights};
use super::session::{Cluster, Session, Source, read_config};
use super::{Error, Exit, args::Check, namespaces::confirm, share::Share, terminal::print};

pub async fn check(session: &Session, args: Check) -> Result<Exit, Error> {
    if args.offline {
        return check_offline(session).await.map(|()| Exit::Done);
    }
    let policies = Policies::find(session).await.inspect(Policies::announce)?;
    policies.demand_configs(|it| it.installation.is_trusted() && !it.was_not_answered_for())?;
    warn(policies.doubts.iter().chain(&policies.left_out).cloned())?;
    let (cluster, mut is_right) = (session.connect().await?, true);
    confirm(&cluster.api, &session.global.namespaces, |_| false).await?;
    for (index, share) in policies.shares.iter().enumerate() {
        print(|out| write!(out, "{}", if index > 0 { "\n" } else { "" }))?;
        describe(&share.origin, &share.policy)?;
        is_right &= check_rights(cluster, share, &args).await?;
        is_right &= check_archive(&cluster.api, share).await?;
    }
    Ok(if is_right { Exit::Done } else { Exit::Failed })
}

async fn check_offline(session: &Session) -> Result<(), Error> {
    const NO_CLUSTER: &str =
        "--offline reads no cluster, and so no ConfigMap. Give --config a file";
    let source = session.source()?.unwrap_or(Source::Defaults);
    let (origin, config) = match source {
        Source::Defaults => (DEFAULTS, Ok(Config::default())),
        Source::File(path) => {
            let text = read_config(path).map_err(Error::refused)?;
            let in_values = Config::in_helm_values(&text, path);
            (
                path,
                in_values.unwrap_or_else(|| Config::parse(&text, path)),
            )
        }
        Source::Installed | Source::ConfigMap(_) => return Err(Error::refused(NO_CLUSTER)),
    };
    let policy = session.policy(config.map_err(Error::refused)?);
    describe(origin, &policy)?;
    // A failed export leaves an empty file, which is a valid configuration. This line lets the user notice.
    let defaults = Policy::new(Config::default(), Mode::Audit);
    if origin != DEFAULTS && policy.differences(&defaults).is_empty() {
        print(|out| writeln!(out, "Its policy is that of the defaults."))?;
    }
    warn(policy.unmatchable())
}

fn describe(origin: &str, policy: &Policy) -> Result<(), Error> {
    let (origin, mode) = (printable(origin), policy.mode());
    print(|out| writeln!(out, "Configuration: {origin}: valid, mode {mode}."))?;
    warn(policy.warnings())
}

/// Whether the configured mode has all that it needs.
async fn check_rights(cluster: &Cluster, share: &Share, args: &Check) -> Result<bool, Error> {
    let (api, policy, unreachable) = (&cluster.api, &share.policy, |it| cluster.unreachable(it));
    let installed = share.daemon.as_ref().map(|it| it.name().clone());
    let installed = installed.unwrap_or_else(NamespacedName::installed);
    let catalog = Catalog::discover(api, policy).await.map_err(unreachable)?;
    let needed = stream::iter(needed_rights(
        &catalog,
        policy,
        args.lease.clone(),
        installed,
    ));
    let answers = needed.map(async |it| Ok((!it.1.is_granted(api).await?).then_some(it)));
    let answers = answers.buffered(IN_FLIGHT).try_collect::<Vec<_>>().await;
    let missing = Vec::from_iter(answers.map_err(unreachable)?.into_iter().flatten());
    let may_list = missing.iter().all(|it| it.0 != Purpose::Audit);
    warn(unmatched(cluster, policy, may_list).await)?;

    let (context, server) = (&cluster.connection.name, &cluster.connection.server);
    let is_discovered = catalog.undiscovered().next().is_none();
    let is_right = is_discovered && !missing.iter().any(|it| it.0.is_required_by(policy));
    let is_known = |(kind, served): &(&Kind, _)| !matches!(served, Served::At(it) if !kind.knows(&it.api_version));
    let cannot_warn = missing.iter().any(|it| it.0 == Purpose::Warn);
    let is_healthy = is_right && !cannot_warn && catalog.0.iter().all(is_known);
    let rows = catalog.0.iter().map(|(kind, it)| row(kind, it, &missing));
    print(|out| {
        writeln!(out, "Context:       {} ({server})", printable(context))?;
        if is_healthy && !args.all {
            return write_in_brief(&catalog, &missing, out);
        }
        writeln!(out)?;
        Grid::from_iter(rows).write(out)?;
        write_rules(&missing, out)
    })?;
    Ok(is_right)
}

fn write_in_brief(
    catalog: &Catalog,
    missing: &[(Purpose, Right)],
    out: &mut dyn Write,
) -> io::Result<()> {
    let of_others = catalog
        .0
        .iter()
        .filter(|(kind, _)| kind.class.is_group() || kind.class == Class::Launcher);
    let mut served = of_others.filter_map(|(kind, _)| {
        let version = catalog.endpoint(kind).ok()?.version();
        Some(format!("{} {version}", kind.resource()))
    });
    match &*served.join(", ") {
        "" => writeln!(
            out,
            "Integrations:  no operator or batch scheduler is installed"
        )?,
        served => writeln!(out, "Integrations:  {served}")?,
    }
    let (optional, others): (Vec<_>, Vec<_>) =
        missing.iter().partition(|it| it.0 == Purpose::Optional);
    match others.is_empty() {
        true => writeln!(out, "Every right is there, also to delete.")?,
        false => writeln!(
            out,
            "Every right to audit is there. To enforce takes more, which `check --mode enforce` shows."
        )?,
    }
    let mut optional = optional.iter().map(|(_, it)| &it.resource).unique();
    match &*optional.join(", ") {
        "" => Ok(()),
        resources => writeln!(
            out,
            "Optional rights are missing on {resources}. `check --all` shows them."
        ),
    }
}

async fn check_archive(api: &Api, share: &Share) -> Result<bool, Error> {
    let tell = |text: String| print(|out| writeln!(out, "\n{}", printable(&text)));
    let reached = share.reach_the_archive(api).await;
    let url = match (reached, &share.policy.config.archive.url) {
        (Ok(()), Some(url)) => url,
        (Ok(()), None) => return Ok(true),
        (Err(obstacle), url) => {
            tell(format!("A sweep from here would be refused: {obstacle}"))?;
            // No URL means that the archive is a directory in the daemon's pod. That this is out of reach is no fault.
            return Ok(url.is_none());
        }
    };
    let missing_folders = match &url.backend {
        Backend::Directory(path) => Vec::from_iter(path.ancestors().take_while(|it| !it.exists())),
        _ => Vec::new(),
    };
    let proof = async { Store::open_to_write(url)?.prove_writable().await }.await;
    // Removes the folders that the test write has made. `remove_dir` only removes empty ones.
    for folder in &missing_folders {
        _ = std::fs::remove_dir(folder);
    }
    let verdict = match &proof {
        Ok(()) if missing_folders.is_empty() => "can be written.",
        Ok(()) => "does not exist here. It can be written, and a sweep would make it.",
        Err(cause) => &format!("cannot be written: {cause}"),
    };
    tell(format!("The archive {url} {verdict}")).map(|()| proof.is_ok())
}

fn warn(warnings: impl IntoIterator<Item = String>) -> Result<(), Error> {
    let mut notices = warnings.into_iter().map(|it| Notice(vec![it]));
    print(|out| notices.try_for_each(|it| writeln!(out, "{}", it.wrapped("warning: "))))
}

/// Warnings about overrides and `enforceNamespaces` entries that match nothing. Finding those takes a listing of the
/// cluster, so that is made only if the configuration has such entries.
async fn unmatched(cluster: &Cluster, policy: &Policy, may_list: bool) -> Vec<String> {
    if (!policy.config.overrides.is_empty() || !policy.config.enforce_namespaces.is_empty())
        && may_list
        && let Ok(listing) = cluster.list(policy).await
        && let plan = Plan::new(&listing.snapshot, policy, listing.now, Request::default())
        && plan.is_complete()
    {
        return policy.unmatched_in(&listing.snapshot, plan.applied_overrides());
    }
    policy.unmatchable()
}

fn row(kind: &Kind, served: &Served, missing: &[(Purpose, Right)]) -> [(&'static str, String); 3] {
    let plural = served.plural(kind);
    let served = match served {
        Served::At(endpoint) => match endpoint.version() {
            version if kind.knows(version) => version.to_owned(),
            version => format!("{version}, which spark-sweeper does not know: all is kept"),
        },
        Served::Absent => "absent (not installed)".to_owned(),
        Served::Unknown(failure) => format!("unknown: {failure}"),
    };
    let rights = missing.iter().map(|(_, right)| right);
    let rights = rights.filter(|it| it.group == kind.group && it.resource == plural);
    let verbs = rights.map(|it| it.verb).sorted().dedup().join(", ");
    [
        ("Resource", kind.in_group(plural)),
        ("Served", served),
        ("Missing rights", verbs),
    ]
}

/// The missing rights as rules to paste into a role. JSON strings are valid YAML, whatever is in them.
fn write_rules(missing: &[(Purpose, Right)], out: &mut dyn Write) -> io::Result<()> {
    match missing.iter().map(|(purpose, _)| *purpose).min() {
        None => writeln!(out, "\nEvery right is there, also to delete.")?,
        Some(Purpose::Audit | Purpose::Lead) => {}
        Some(_) => writeln!(out, "\nEvery right to audit is there.")?,
    }
    let rules = missing.iter().map(|(purpose, it)| {
        let rule = (&it.group, &it.resource, &it.name);
        (((purpose, &it.namespace), rule), it.verb)
    });
    let mut last_role = None;
    for ((role, (group, resource, name)), verbs) in rules.into_group_map().into_iter().sorted() {
        if last_role.replace(role) != Some(role) {
            let (purpose, of) = (role.0, role.1.as_ref().map(|it| format!("a Role in {it}")));
            let of = of.as_deref().unwrap_or("a ClusterRole");
            writeln!(out, "\n# Missing {purpose}. Add to the rules of {of}:")?;
        }
        writeln!(out, "- apiGroups: {}", json!([group]))?;
        writeln!(out, "  resources: {}", json!([resource]))?;
        if let Some(name) = name {
            writeln!(out, "  resourceNames: {}", json!([name]))?;
        }
        writeln!(out, "  verbs: {}", json!(verbs))?;
    }
    Ok(())
}
