//! `sweep`: show, ask, delete, report.

use super::{
    Error, Exit,
    args::{self, Global},
    session::{Session, config_map_call},
    signals::on_signal,
    terminal::{self, say},
};
use crate::{
    archive::Archive,
    cluster::{
        Api, Halt, NamespacedName,
        lease::{LeaseRef, PAUSE_ANNOTATION},
    },
    decide::tally,
    model::Mode,
    plan::{Intent, Plan, Request, Reviewed, ReviewedError},
    sweep::{Pacer, SweepOptions},
    text::{self, count, printable},
};

pub async fn sweep(global: &Global, args: args::Sweep) -> Result<Exit, Error> {
    let mut session = Session::open(global, Mode::Enforce).await?;
    session.replace_archive(&args.archive);
    session.policy.extra_suspects = args.delete_suspect.iter().copied().collect();
    let bad_plan = |cause: ReviewedError| {
        Error::refused(format!(
            "the plan {}: {cause}",
            args.plan.clone().unwrap_or_default().display()
        ))
    };
    let reviewed = args
        .plan
        .as_ref()
        .map(|path| Reviewed::read(text::open(path)))
        .transpose()
        .map_err(bad_plan)?;

    let (api, mut origin) = session.connect().await?;
    origin.policy_flags.extend(flags_to_repeat(&args));
    let planned_for = reviewed.as_ref().map(|plan| plan.cluster.clone());
    let request = Request {
        filter: args.view.filter(),
        now: None,
        intent: Intent::Sweep {
            override_breaker: args.override_breaker,
            reviewed,
        },
        ..Request::default()
    };
    let pass = session.begin_pass(&api, request).await?;
    if let Some(cluster) = planned_for {
        let id = pass.listing().cluster_id.as_deref();
        cluster.check(&origin.cluster, id).map_err(bad_plan)?;
    }
    let lease = LeaseRef::new(args.lease.clone());
    refuse_if_paused(&api, &lease).await?;

    let targets = announce(&session, &api, pass.plan(), &origin.cluster).await;
    if !args.yes && !terminal::can_ask() {
        return Err(Error::refused(
            "nothing was deleted: there is no terminal to ask on. Pass --yes to sweep without asking",
        ));
    }
    if !args.yes
        && (targets > 0 || pass.plan().groups_to_nudge().next().is_some())
        && !terminal::confirm(if args.dry_run {
            "Send the dry run?"
        } else if targets == 0 {
            "Nudge them?"
        } else {
            "Delete them?"
        })
    {
        say("Nothing was deleted.");
        return Ok(Exit::of(&pass.finish(origin).0));
    }

    let halt = Halt::on(on_signal().map_err(Error::failed)?)
        .or_after(session.policy.config.limits.sweep_deadline.0);
    let bar = terminal::progress(
        "Sweeping {bar:30} {human_pos}/{human_len}, {eta} left",
        targets,
    );
    let api = api.until(halt);
    let archive = match Archive::new(&session.policy.config.archive, &origin.cluster) {
        Some(archive) if !args.dry_run => Some(archive.signed(&api, "sweep").await),
        _ => None,
    };
    let options = SweepOptions {
        archive: archive.as_ref(),
        lease: &lease,
        dry_run: args.dry_run,
        pacer: &Pacer::new(&session.policy.config.limits),
        budget: session.policy.config.limits.deletes_per_sweep as usize,
        refused_nudges: &Default::default(),
        observe: &|_, _| bar.inc(1),
    };
    let swept = Archive::beside(archive.as_ref(), &api, pass.sweep(&api, options));
    let (report, _) = swept.await.finish(origin);
    drop(bar);
    let was_paused = report
        .outcomes
        .as_ref()
        .is_some_and(|it| it.paused.is_some());
    args.view.print(&report)?;
    Ok(if was_paused {
        Exit::Refused
    } else {
        Exit::of(&report)
    })
}

/// The report prints follow-up `sweep` commands. With these flags, they delete no more than this one may.
fn flags_to_repeat(args: &args::Sweep) -> Vec<String> {
    let plan = args
        .plan
        .iter()
        .map(|plan| ("--plan", plan.display().to_string()));
    let lease = args
        .lease
        .iter()
        .map(|lease| ("--lease", lease.to_string()));
    let suspects = args.delete_suspect.iter().map(|(suspect, wait)| {
        let wait = wait.map(|wait| format!("={}", humantime::format_duration(wait.0)));
        (
            "--delete-suspect",
            format!("{}{}", suspect.reason(), wait.unwrap_or_default()),
        )
    });
    let archive = args
        .archive
        .archive
        .iter()
        .map(|url| ("--archive", url.to_string()));
    plan.chain(lease)
        .chain(archive)
        .chain(suspects)
        .flat_map(|(flag, value)| [flag.to_owned(), value])
        .collect()
}

async fn refuse_if_paused(api: &Api, lease: &LeaseRef) -> Result<(), Error> {
    let NamespacedName { namespace, name } = &lease.name;
    match lease.pause(api).await {
        Ok(None) => Ok(()),
        Ok(Some(reason)) => Err(Error::refused(format!(
            "nothing was deleted: deletes are paused ({reason}). To lift the pause: kubectl annotate lease {name} -n {namespace} {PAUSE_ANNOTATION}-"
        ))),
        Err(cause) => Err(Error::failed(format!(
            "nothing was deleted: the pause on the Lease {} cannot be read: {cause}",
            lease.name
        ))),
    }
}

/// Prints the cluster and what is to be deleted, before anything is asked or sent. Returns the number of objects.
async fn announce(session: &Session<'_>, api: &Api, plan: &Plan, context: &str) -> usize {
    let by_app: Vec<_> = plan.targets().map(|(_, targets)| targets).collect();
    let targets = by_app.concat();

    let config = session.config_origin().unwrap_or("the defaults");
    let mut lines = vec![
        format!("Context:       {context} ({})", session.server()),
        format!("Configuration: {config}"),
    ];
    let archive = &session.policy.config.archive.url;
    lines.extend(archive.iter().map(|url| format!("Archive:       {url}")));
    lines.push(match targets.len() {
        0 => "Nothing is to be deleted.".to_owned(),
        number => format!(
            "To sweep:      {} of {}: {}",
            count(number, "object"),
            count(by_app.len(), "app"),
            tally(targets.iter().copied())
        ),
    });
    let running = targets
        .iter()
        .filter(|finding| finding.object.is_unfinished_pod())
        .count();
    if running > 0 {
        lines.push(format!(
            "Not finished:  {} among them",
            count(running, "pod")
        ));
    }
    let nudged = plan.groups_to_nudge().count();
    if nudged > 0 {
        lines.push(format!(
            "To nudge:      {} that Kueue has not finished",
            count(nudged, "released pod group")
        ));
    }
    let installed = NamespacedName::installed();
    if session.config_origin().is_none()
        && api
            .json::<serde::de::IgnoredAny>(&config_map_call(&installed).briefly())
            .await
            .is_ok()
    {
        lines.push(format!(
            "warning: this sweep uses the defaults, but the daemon here has its own configuration. To use that: --config configmap:{installed}"
        ));
    }
    lines.iter().for_each(|line| say(&printable(line)));
    targets.len()
}
