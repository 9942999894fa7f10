//! `sweep`: show, ask, delete, report.

use sweeper_archive::Archive;
use sweeper_cluster::{Api, Halt, Installation};
use sweeper_core::plan::{Intent, Plan, Request, Reviewed, ReviewedError};
use sweeper_core::text;
use sweeper_engine::{Brakes, Setup};

use super::session::{Session, words};
use super::terminal::{self, say};
use super::{Error, Exit, pauses::Pauses, policies::Policies, prompt, reach};
use super::{args, namespaces::confirm, reading::as_one, signals::on_signal};
use crate::pass::Pass;

pub async fn sweep(session: &Session, mut args: args::Sweep) -> Result<Exit, Error> {
    args.view.app = args.view.app.take().or(args.name.take());
    let plan = args.plan.clone().unwrap_or_default();
    let bad_plan = |it: ReviewedError| Error::refused(format!("the plan {}: {it}", plan.display()));
    let reviewed = (args.plan.as_ref()).map(|path| Reviewed::read(text::open(path)));
    let reviewed = reviewed.transpose().map_err(bad_plan)?;

    let policies = policies_for(session, &args).await?;
    let cluster = session.connect().await?;
    let (api, context) = (&cluster.api, &cluster.connection.name);
    let request = || Request {
        filter: args.view.filter(),
        intent: Intent::Sweep {
            override_breaker: args.override_breaker,
            reviewed: reviewed.clone(),
        },
        ..Request::default()
    };
    let passes = cluster.begin_passes(policies.each(), request).await?;
    if let Some(plan) = &reviewed {
        let id = (passes.iter()).find_map(|pass| pass.listing.cluster_id.as_deref());
        plan.cluster.check(context, id).map_err(bad_plan)?;
    }
    let was_seen =
        |name: &_| (passes.iter()).any(|it| it.listing.snapshot.namespaces.contains_key(name));
    let doubts = confirm(api, &session.global.namespaces, was_seen).await?;
    let pauses = Pauses::read(api, &policies, args.lease.clone(), &passes).await?;
    let pause = |plan: Plan| plan.paused_in(pauses.paused_in.clone());
    let passes = Vec::from_iter(passes.into_iter().map(|pass| pass.restrict(pause)));
    let has_work = |pass: &Pass| !pass.plan.namespaces_to_sweep().is_empty();
    let is_idle = !passes.iter().any(has_work);
    for (share, pass) in policies.shares.iter().zip(&passes) {
        // If one installation has nothing to sweep, its unreachable archive must not stop the sweep of another.
        if is_idle || has_work(pass) {
            let reached = share.reach_the_archive(api).await;
            reached.map_err(|cause| Error::refused(format!("nothing was deleted: {cause}")))?;
        }
    }

    let mut warnings = pauses.warnings.clone();
    warnings.extend(passes.iter().filter_map(prompt::unread_modes));
    warnings.extend(policies.left_out.iter().cloned());
    warnings.extend(doubts.iter().map(ToString::to_string));
    let targets = prompt::summarize(&cluster.connection, &policies, &passes, args.view.all);
    prompt::warn(session, cluster, &policies, &passes, &warnings);
    let asks = !args.yes && !args.dry_run;
    if asks && !terminal::can_ask() {
        return Err(Error::refused(
            "nothing was deleted: there is no terminal to ask on. Pass --yes to sweep without asking",
        ));
    }
    let question = if targets == 0 {
        "Annotate their drivers, so that Kueue looks at them again?"
    } else {
        "Delete them?"
    };
    let mut origin = session.origin(context);
    origin.policy_flags.extend(flags_to_repeat(&args));
    let finish = |passes: Vec<Pass>| as_one(passes.into_iter().map(|it| it.finish(origin.clone())));
    if asks && !is_idle && !terminal::confirm(question) {
        say("Nothing was deleted.");
        return Ok(Exit::of(&finish(passes)?.0));
    }

    let swept = carry_out(passes, api, context, &pauses, args.dry_run, targets).await?;
    let (mut report, snapshot) = finish(swept)?;
    report.warnings.extend(warnings);
    report.tell_of_rights(reach::hint(cluster, &report.origin, &policies, &snapshot).await);
    drop(snapshot);
    let was_paused = report.outcomes.as_mut().is_some_and(|outcomes| {
        outcomes.paused = outcomes.paused.take().or(pauses.reason);
        outcomes.paused.is_some()
    });
    args.view.print(session, &report)?;
    Ok(match was_paused {
        true => Exit::Refused,
        false => Exit::of(&report),
    })
}

/// The sweep's policies, together with every daemon whose pause it may have to obey.
async fn policies_for(session: &Session, args: &args::Sweep) -> Result<Policies, Error> {
    let mut policies = Policies::find(session).await?;
    let cluster = session.connect().await?;
    if let Err(cause) = policies.add_daemons(session, &cluster.api, |it| it).await {
        return Err(match Installation::server_answers(&cluster.api).await {
            false => cluster.unreachable(cause),
            true => Error::failed(format!(
                "nothing was deleted: the pause cannot be read, as the search for installed daemons failed: {cause}"
            )),
        });
    }
    policies.demand_certainty()?;
    policies.replace_archive(&args.archive);
    for share in &mut policies.shares {
        share.policy.extra_suspects = args.delete_suspect.iter().copied().collect();
    }
    Ok(policies)
}

/// Sweeps the passes one after the other, each with its own archive, pause and limits.
async fn carry_out<'p>(
    passes: Vec<Pass<'p>>,
    api: &Api,
    context: &str,
    pauses: &Pauses<'_>,
    dry_run: bool,
    targets: usize,
) -> Result<Vec<Pass<'p>>, Error> {
    let shutdown = on_signal().map_err(Error::failed)?;
    let template = "Sweeping {bar:30} {human_pos}/{human_len}, {eta} left";
    let (bar, mut swept) = (terminal::progress(template, targets), Vec::new());
    for pass in passes {
        let config = &pass.policy.config;
        let api = api.until(Halt::on(shutdown.clone()).or_after(config.limits.sweep_deadline.0));
        let archive = match Archive::new(&config.archive, context) {
            Some(archive) if !dry_run => Some(archive.signed(&api, "sweep").await),
            _ => None,
        };
        let setup = Setup {
            api: &api,
            policy: pass.policy,
            archive: archive.as_ref(),
            lease: &pauses.lease_for(&pass),
            dry_run,
            brakes: &Brakes::of_one_sweep(config),
            observe: &|_, _, _| bar.inc(1),
        };
        swept.push(Archive::beside(archive.as_ref(), &api, pass.sweep(setup)).await);
    }
    Ok(swept)
}

/// The report prints follow-up `sweep` commands. With these flags, they delete no more than this one may.
fn flags_to_repeat(args: &args::Sweep) -> Vec<String> {
    let suspects = args.delete_suspect.iter().map(|(suspect, wait)| {
        let wait = wait.map(|wait| format!("={}", humantime::format_duration(wait.0)));
        let value = format!("{suspect}{}", wait.unwrap_or_default());
        ("--delete-suspect", Some(value))
    });
    let plan = args.plan.as_ref().map(|plan| plan.display().to_string());
    let lease = args.lease.as_ref().map(ToString::to_string);
    let archive = args.archive.archive.as_ref().map(ToString::to_string);
    let flags = [("--plan", plan), ("--lease", lease), ("--archive", archive)];
    words(flags.into_iter().chain(suspects))
}
