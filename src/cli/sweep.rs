//! `sweep`: show, ask, delete, report.

use sweeper_archive::Archive;
use sweeper_cluster::{Api, Halt};
use sweeper_core::{
    model::{Mode, Snapshot},
    plan::{Intent, Request, Reviewed, ReviewedError},
    text,
};
use sweeper_engine::{Brakes, Setup};
use sweeper_report::{Origin, Report};

use super::{
    Error, Exit,
    args::{self, Global},
    daemons_archive,
    find_policies::Look,
    pauses::Pauses,
    policies::Policies,
    prompt::{Prompt, unread_modes},
    reach,
    reading::as_one,
    session::Session,
    signals::on_signal,
    terminal::{self, say},
};
use crate::pass::Pass;

pub async fn sweep(global: &Global, args: args::Sweep) -> Result<Exit, Error> {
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

    let mut session = Session::new(global, Mode::Enforce);
    let mut policies = Policies::find(&mut session, Look::Thoroughly).await?;
    policies.demand_certainty()?;
    policies.replace_archive(&args.archive);
    for share in &mut policies.shares {
        share.policy.extra_suspects = args.delete_suspect.iter().copied().collect();
    }

    let (api, mut origin) = session.connect().await?;
    origin.policy_flags.extend(flags_to_repeat(&args));
    let request = || Request {
        filter: args.view.filter(),
        intent: Intent::Sweep {
            override_breaker: args.override_breaker,
            reviewed: reviewed.clone(),
        },
        ..Request::default()
    };
    let passes = session.begin_passes(&api, policies.each(), request).await?;
    if let Some(plan) = &reviewed {
        let id = passes
            .iter()
            .find_map(|pass| pass.listing().cluster_id.as_deref());
        plan.cluster.check(&origin.cluster, id).map_err(bad_plan)?;
    }
    let pauses = Pauses::read(&api, &policies, args.lease.clone(), &passes).await?;
    let passes = Vec::from_iter(passes.into_iter().map(|pass| pauses.apply(pass)));
    let has_work = |pass: &Pass| !pass.plan().namespaces_to_sweep().is_empty();
    let is_idle = !passes.iter().any(has_work);
    for (share, pass) in policies.shares.iter().zip(&passes) {
        // An installation with nothing to sweep does not stand in another's way.
        if is_idle || has_work(pass) {
            let reached = daemons_archive::reach(share, &api).await;
            reached.map_err(|cause| Error::refused(format!("nothing was deleted: {cause}")))?;
        }
    }

    let mut warnings = pauses.warnings.clone();
    warnings.extend(passes.iter().filter_map(unread_modes));
    warnings.extend(policies.left_out.iter().cloned());
    let prompt = Prompt {
        session: &session,
        api: &api,
        policies: &policies,
        passes: &passes,
        context: &origin.cluster,
        lists_all_apps: args.view.all,
    };
    let targets = prompt.show(&warnings);
    if !args.yes && !terminal::can_ask() {
        return Err(Error::refused(
            "nothing was deleted: there is no terminal to ask on. Pass --yes to sweep without asking",
        ));
    }
    let question = match (args.dry_run, targets) {
        (true, _) => "Send the dry run?",
        (false, 0) => "Nudge them?",
        (false, _) => "Delete them?",
    };
    if !args.yes && !is_idle && !terminal::confirm(question) {
        say("Nothing was deleted.");
        let reports = passes.into_iter().map(|pass| pass.finish(origin.clone()));
        return Ok(Exit::of(&as_one(reports)?.0));
    }

    let swept = carry_out(passes, &api, &origin, &pauses, &args, targets).await?;
    let (mut report, snapshot) = as_one(swept)?;
    report.warnings.extend(warnings);
    report.tell_of_rights(reach::hint(&session, &policies, &api, &snapshot).await);
    drop(snapshot);
    let was_paused = report.outcomes.as_mut().is_some_and(|outcomes| {
        outcomes.paused = outcomes.paused.take().or(pauses.reason);
        outcomes.paused.is_some()
    });
    args.view.print(&report)?;
    Ok(if was_paused {
        Exit::Refused
    } else {
        Exit::of(&report)
    })
}

/// One after the other, each with its own archive, pause and limits.
async fn carry_out(
    passes: Vec<Pass<'_>>,
    api: &Api,
    origin: &Origin,
    pauses: &Pauses<'_>,
    args: &args::Sweep,
    targets: usize,
) -> Result<Vec<(Report, Snapshot)>, Error> {
    let shutdown = on_signal().map_err(Error::failed)?;
    let bar = terminal::progress(
        "Sweeping {bar:30} {human_pos}/{human_len}, {eta} left",
        targets,
    );
    let mut swept = Vec::new();
    for pass in passes {
        let config = &pass.policy().config;
        let api = api.until(Halt::on(shutdown.clone()).or_after(config.limits.sweep_deadline.0));
        let archive = match Archive::new(&config.archive, &origin.cluster) {
            Some(archive) if !args.dry_run => Some(archive.signed(&api, "sweep").await),
            _ => None,
        };
        let setup = Setup {
            api: &api,
            policy: pass.policy(),
            archive: archive.as_ref(),
            lease: &pauses.lease_for(&pass),
            dry_run: args.dry_run,
            brakes: &Brakes::of_one_sweep(config),
            observe: &|_, _, _| bar.inc(1),
        };
        let pass = Archive::beside(archive.as_ref(), &api, pass.sweep(setup)).await;
        swept.push(pass.finish(origin.clone()));
    }
    Ok(swept)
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
