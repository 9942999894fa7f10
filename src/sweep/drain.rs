//! Works through a plan's backlog, a few namespaces at a time, until it is empty or a brake holds.

use std::{collections::HashMap, time::Duration};

use futures_util::{StreamExt, stream::FuturesUnordered};
use tokio::{
    sync::mpsc::unbounded_channel,
    time::{Instant, timeout},
};

use super::{
    app_work::AppWork,
    backlog::{Backlog, Batch},
    context::{Progress, Sweep},
    events,
    health::NamespaceHealth,
    nudge::{self, ReleasedGroup},
    recording,
    second_look::{self, Look, Purpose},
    send::Sender,
};
use crate::{
    archive::{Archive, Record, Recorder},
    cluster::IN_FLIGHT,
    model::{Mode, Outcome, Text, Verdict},
    plan::{Outcomes, Plan},
};

/// Apps that hold no capacity wait for those that do, but not for a namespace that has been slow for this long.
const PATIENCE_WITH_A_SLOW_NAMESPACE: Duration = Duration::from_secs(2);

pub async fn run<'p>(sweep: &Sweep<'_>, plan: &'p Plan) -> Outcomes {
    let limits = &sweep.policy.config.limits;
    let (progress, pacer) = (Progress::new(sweep), sweep.options.pacer);
    let (to_events, for_events) = unbounded_channel();
    let (to_nudges, for_nudges) = unbounded_channel();
    let may_nudge = !sweep.options.dry_run && limits.deletes_per_sweep > 0;

    // This closure owns both senders. So the Events and the nudges learn of the end of the deletes when it is dropped.
    let pass_on = move |apps: Vec<AppWork<'p>>| {
        for work in &apps {
            let AppWork { app, removed, .. } = work;
            let released = removed
                .iter()
                .filter(|it| may_nudge && it.verdict == Verdict::Release);
            released.for_each(|workload| _ = to_nudges.send(ReleasedGroup::new(app, workload)));
        }
        _ = to_events.send(apps);
    };
    let nudger = Sender {
        sweep,
        progress: &progress,
        slots: pacer.slots(1),
        health: &NamespaceHealth::default(),
    };
    let released_before = plan.groups_to_nudge().filter(|_| may_nudge);
    let released_before = released_before.map(|(app, workload)| ReleasedGroup::new(app, workload));
    tokio::join!(
        drain(sweep, plan, &progress, pass_on),
        nudge::follow_up(&nudger, released_before.collect(), for_nudges),
        events::record(sweep, for_events),
    );

    let outcomes = progress.outcomes.take();
    let enforced = plan.apps().iter().filter(|app| app.mode == Mode::Enforce);
    for leak in enforced.flat_map(|app| app.leaks()) {
        if outcomes.attempt(leak).is_none() {
            (sweep.options.observe)(leak, &Outcome::Deferred.into());
        }
    }
    outcomes
}

/// `pass_on` gets each app once, when this sweep has nothing more to send for it.
async fn drain<'p>(
    sweep: &Sweep<'_>,
    plan: &'p Plan,
    progress: &Progress<'_>,
    pass_on: impl Fn(Vec<AppWork<'p>>),
) {
    let work = plan.targets().map(|(app, leaks)| AppWork::new(app, leaks));
    let archive = sweep.options.archive.filter(|_| !sweep.options.dry_run);
    let takes_logs = archive.is_some_and(Archive::takes_logs);
    let mut backlog =
        Backlog::new(work, &sweep.policy.config.limits, takes_logs).within(sweep.options.budget);
    let recorder =
        archive.map(|it| Recorder::new(it, sweep.api, sweep.listing, sweep.policy.hash()));
    let health: HashMap<Text, NamespaceHealth> = backlog
        .namespaces()
        .map(|name| (name.clone(), NamespaceHealth::default()))
        .collect();
    let pacer = sweep.options.pacer;
    // At a low rate, much time passes between the writes of a healthy namespace too.
    let patience = PATIENCE_WITH_A_SLOW_NAMESPACE + pacer.interval * IN_FLIGHT as u32;
    let mut under_way = FuturesUnordered::new();
    loop {
        while !progress.is_paused()
            && sweep.api.halt.reason().is_none()
            && let Some(batch) = backlog.next_batch(|name| health[name].slow_for() > patience)
        {
            let sender = Sender {
                sweep,
                progress,
                slots: pacer.slots(batch.slots),
                health: &health[&batch.namespace],
            };
            sender.health.begin_batch();
            under_way.push(record_look_and_send(sender, recorder.as_ref(), batch));
        }
        // The time-out lets the loop notice that a namespace has become slow.
        let batch = match timeout(patience / 4, under_way.next()).await {
            Ok(Some(batch)) => batch,
            Ok(None) => break,
            Err(_) => continue,
        };
        let namespace = batch.namespace.clone();
        pass_on(backlog.put_back(batch));
        if health[&namespace].is_given_up() {
            pass_on(backlog.give_up(&namespace));
            progress.outcomes.borrow_mut().given_up.push(namespace);
        }
    }
    progress.outcomes.borrow_mut().budget_spent = backlog.ran_out_of_budget();
    progress.outcomes.borrow_mut().halted = sweep.api.halt.reason();
    pass_on(backlog.into_unfinished());
}

/// The record comes first: a store may be slow, and the second look must be fresh when the deletes are sent.
async fn record_look_and_send<'p, 'r>(
    sender: Sender<'_>,
    recorder: Option<&'r Recorder<'r>>,
    mut batch: Batch<'p>,
) -> Batch<'p> {
    let _place = match batch.is_small() {
        true => None,
        false => Some(sender.sweep.options.pacer.place_for_a_batch().await),
    };
    // A batch that fails writes lines too, and they would pile up behind a blocked log.
    sender.sweep.api.halt.wait_for_trail().await;
    let Some(recorder) = recorder else {
        return look_and_send(&sender, batch, None).await;
    };
    let Some(record) = recording::record(&sender, recorder, &mut batch.apps).await else {
        return batch;
    };
    if batch.apps.iter().any(|work| !work.batch.is_empty()) {
        batch = look_and_send(&sender, batch, Some(&record)).await;
    }
    record.finish(&sender.progress.outcomes).await;
    batch
}

async fn look_and_send<'p>(
    sender: &Sender<'_>,
    mut batch: Batch<'p>,
    record: Option<&Record<'_>>,
) -> Batch<'p> {
    let (sweep, progress, started) = (sender.sweep, sender.progress, Instant::now());
    match second_look::take(sweep, progress, &sender.slots, &batch.apps, Purpose::Plan).await {
        Look::Paused(reason) => progress.outcomes.borrow_mut().paused = Some(reason),
        Look::Failed { message, cause } => {
            sender.fail_batch(&mut batch.apps, &message);
            if let Some(work) = batch.apps.first() {
                sender.health.note_failure(work.app, &cause);
            }
        }
        Look::Taken(clearance) => {
            let (look_took, steps_before) = (started.elapsed(), batch.steps_taken());
            sender.send_batch(&mut batch.apps, &clearance, record).await;
            // If nothing was sent, the look was too old to act on by the time it was done. A smaller batch needs fewer reads.
            if batch.steps_taken() > steps_before {
                batch.let_the_next_grow(look_took);
            } else if !sender.must_stop() && !batch.halve_the_next() {
                sender.fail_batch(&mut batch.apps, "the second look takes too long to act on");
            }
        }
    }
    batch
}
