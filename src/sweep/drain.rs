//! Works through a plan's backlog, batch by batch, until it is empty or a brake holds.

use super::{
    backlog::{AppWork, Backlog},
    context::{Progress, Sweep},
    events,
    second_look::{self, Clearance, Look},
    send::Sender,
};
use crate::{
    model::{Mode, Outcome},
    plan::{Outcomes, Plan},
};

pub async fn run(sweep: &Sweep<'_>, plan: &Plan) -> Outcomes {
    let progress = Progress::new(sweep);
    let work = plan.targets().map(|(app, leaks)| AppWork::new(app, leaks));
    drain(
        sweep,
        Backlog::new(work, &sweep.policy.config.limits),
        &progress,
    )
    .await;

    let outcomes = progress.outcomes.into_inner();
    let enforced = plan.apps().iter().filter(|app| app.mode == Mode::Enforce);
    for leak in enforced.flat_map(|app| app.leaks()) {
        if outcomes.attempt(leak).is_none() {
            (sweep.options.observe)(leak, &Outcome::Deferred.into());
        }
    }
    outcomes
}

async fn drain(sweep: &Sweep<'_>, mut backlog: Backlog<'_>, progress: &Progress<'_>) {
    let sender = Sender::new(sweep, progress);
    let (mut events, mut finished) = (events::Recorder::default(), Vec::new());
    while let Some(mut batch) = backlog.next_batch() {
        // The Events of one batch do not hold up the next.
        tokio::join!(
            look_and_send(&sender, &mut batch, &mut backlog),
            events.record(sweep, &finished)
        );
        finished = backlog.put_back(batch);
        if progress.outcomes.borrow().paused.is_some() || sweep.api.halt.reason().is_some() {
            break;
        }
    }
    progress.outcomes.borrow_mut().budget_spent = backlog.ran_out_of_budget();
    progress.outcomes.borrow_mut().halted = sweep.api.halt.reason();
    finished.extend(backlog.into_unfinished());
    events.record(sweep, &finished).await;
}

async fn look_and_send(sender: &Sender<'_>, batch: &mut [AppWork<'_>], backlog: &mut Backlog<'_>) {
    let progress = sender.progress;
    let attempts_before = progress.attempts();
    match second_look::take(sender.sweep, batch, progress).await {
        Look::Paused(reason) => {
            progress.outcomes.borrow_mut().paused = Some(reason);
            return;
        }
        Look::Taken(clearance) => sender.send_batch(batch, &clearance).await,
    }
    // Nothing was sent, so the look was too old to act on by the time it was done. A smaller batch needs fewer reads.
    if progress.attempts() == attempts_before && !backlog.halve(batch) {
        let too_slow = Clearance::refusing(batch, "the second look takes too long to act on");
        sender.send_batch(batch, &too_slow).await;
    }
}
