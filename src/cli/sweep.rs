//! `sweep`: show, ask, delete, report.

use super::{
    Error, Exit,
    args::{self, Global},
    installed,
    prompt::{Prompt, unread_modes},
    reach,
    session::Session,
    signals::on_signal,
    terminal::{self, say},
};
use crate::{
    archive::Archive,
    cluster::{
        Api, Halt, NamespacedName,
        lease::{LeaseRef, PAUSE_ANNOTATION, pause_of},
    },
    model::Mode,
    plan::{Intent, Request, Reviewed, ReviewedError},
    report::Installed,
    sweep::{Pacer, SweepOptions},
    text,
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
    let unread_pause = refuse_if_paused(&api, &lease).await?;
    let unread = Vec::from_iter(unread_pause.into_iter().chain(unread_modes(&pass)));
    let hint = reach::hint(&session, &api, &pass.listing().snapshot).await;

    let prompt = Prompt {
        session: &session,
        pass: &pass,
        context: &origin.cluster,
        installed: &Installed {
            name: lease.name.clone(),
            config: installed::config(&session, &api, &lease.name).await,
            lease: None,
        },
        lists_all_apps: args.view.all,
    };
    let targets = prompt.show(&unread);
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
        observe: &|_, _| bar.inc(1),
    };
    let swept = Archive::beside(archive.as_ref(), &api, pass.sweep(&api, options));
    let (mut report, _) = swept.await.finish(origin);
    drop(bar);
    report.warnings.extend(unread);
    report.tell_of_rights(hint);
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

/// Returns a warning if the Lease cannot be read, and the sweep may go on all the same.
async fn refuse_if_paused(api: &Api, lease: &LeaseRef) -> Result<Option<String>, Error> {
    let NamespacedName { namespace, name } = &lease.name;
    let found = lease.read(api, |call| call).await;
    match found.map(|found| found.as_ref().and_then(pause_of)) {
        Ok(None) => Ok(None),
        Err(cause) if lease.can_go_on_after(&cause) => Ok(Some(format!(
            "The pause on the Lease {} cannot be read, so this sweep does not obey one. The chart's rbac.readerGroups grants that right.",
            lease.name
        ))),
        Ok(Some(reason)) => Err(Error::refused(format!(
            "nothing was deleted: deletes are paused ({reason}). To lift the pause: kubectl annotate lease {name} -n {namespace} {PAUSE_ANNOTATION}-"
        ))),
        Err(cause) => Err(Error::failed(format!(
            "nothing was deleted: the pause on the Lease {} cannot be read: {cause}",
            lease.name
        ))),
    }
}
