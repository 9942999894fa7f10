//! Checks that Kueue finished the pod groups that were released, and nudges the drivers of those that it did not.
//!
//! Kueue looks at a group whenever one of its pods changes. It picks one pod to stand for the group, and does nothing if
//! it does not manage that one, as with a failed executor that has lost its label. So it can overlook a release. Each
//! further change to the driver makes it pick again.

use std::{cell::Cell, time::Duration};

use tokio::{
    sync::mpsc::UnboundedReceiver,
    time::{Instant, sleep, timeout},
};

use super::{
    app_work::AppWork,
    second_look::{self, Clearance, Look, Purpose},
    send::{NotWritten, Sender},
};
use crate::{
    archive::Receipt,
    decide::{App, Finding},
    kinds::kueue::MAX_NUDGES,
};

/// Kueue needs about this long to act on a change.
const BETWEEN_LOOKS: Duration = Duration::from_secs(1);
/// One after each write, and two to spare for executors that are still terminating.
const LOOKS: u8 = MAX_NUDGES + 3;
/// How long a sweep goes on for its groups after its last delete. The next sweep takes up the count on the driver.
const OVERTIME: Duration = Duration::from_secs(15);
const GROUPS_PER_LOOK: usize = 100;

/// The Workload of a pod group that was released, in this sweep or an earlier one.
pub struct ReleasedGroup<'a> {
    app: &'a App,
    workload: &'a Finding,
    looks_left: u8,
}

impl<'a> ReleasedGroup<'a> {
    pub fn new(app: &'a App, workload: &'a Finding) -> Self {
        Self {
            app,
            workload,
            looks_left: LOOKS,
        }
    }

    fn was_released_in_this_sweep(&self) -> bool {
        self.workload.verdict.is_leak()
    }
}

enum Next {
    LookAgain,
    /// Kueue still runs the group, and this sweep can do no more about it.
    GiveUp,
    Forget,
}

/// Runs beside the deletes, which send it each release and close the channel when they are done.
pub async fn follow_up<'a>(
    sender: &Sender<'_>,
    mut groups: Vec<ReleasedGroup<'a>>,
    mut released: UnboundedReceiver<ReleasedGroup<'a>>,
) {
    let api = sender.sweep.api;
    let deletes_ended = Cell::new(None);
    loop {
        if groups.is_empty() {
            let Some(group) = released.recv().await else {
                return;
            };
            groups.push(group);
        }
        groups.extend(std::iter::from_fn(|| released.try_recv().ok()));
        tokio::select! {
            biased;
            _ = api.halt.engaged() => return,
            () = sleep(BETWEEN_LOOKS) => {}
        }
        let is_over = || {
            deletes_ended.update(|at| at.or(released.is_closed().then(Instant::now)));
            sender.must_stop() || (deletes_ended.get()).is_some_and(|at| at.elapsed() > OVERTIME)
        };
        groups.sort_by_key(|group| &group.app.namespace);
        let by_namespace = groups.chunk_by_mut(|a, b| a.app.namespace == b.app.namespace);
        for batch in by_namespace.flat_map(|groups| groups.chunks_mut(GROUPS_PER_LOOK)) {
            if is_over() {
                return;
            }
            look_and_nudge(sender, batch, &is_over).await;
        }
        groups.retain(|group| group.looks_left > 0);
    }
}

async fn look_and_nudge(
    sender: &Sender<'_>,
    groups: &mut [ReleasedGroup<'_>],
    is_over: &impl Fn() -> bool,
) {
    let batch: Vec<_> = groups
        .iter()
        .map(|group| AppWork::in_one_batch(group.app, group.workload))
        .collect();
    let (sweep, progress) = (sender.sweep, sender.progress);
    let look = second_look::take(sweep, progress, &sender.slots, &batch, Purpose::Nudge);
    let clearance = match timeout(OVERTIME, look).await {
        Ok(Look::Taken(clearance)) => Some(clearance),
        Ok(Look::Paused(reason)) => {
            progress.outcomes.borrow_mut().paused = Some(reason);
            None
        }
        // The release stands, so this is no failure. The next sweep looks again.
        Ok(Look::Failed { .. }) | Err(_) => None,
    };
    for group in groups {
        let next = match &clearance {
            Some(clearance) if !is_over() => nudge(sender, group, clearance).await,
            _ => Next::Forget,
        };
        let gives_up = match next {
            Next::LookAgain => group.looks_left == 1,
            Next::GiveUp => true,
            Next::Forget => false,
        };
        group.looks_left = match next {
            Next::LookAgain => group.looks_left - 1,
            Next::GiveUp | Next::Forget => 0,
        };
        if gives_up && group.was_released_in_this_sweep() {
            let mut outcomes = progress.outcomes.borrow_mut();
            (outcomes.unfinished_groups).push(group.workload.object.clone());
        }
    }
}

async fn nudge(sender: &Sender<'_>, group: &ReleasedGroup<'_>, clearance: &Clearance) -> Next {
    let Ok(cleared) = clearance.of(group.workload) else {
        return Next::Forget;
    };
    let workload = &group.workload.object;
    let nudges = cleared.finding().nudges_since_release();
    let Some(nudges) = nudges.filter(|&nudges| nudges < MAX_NUDGES) else {
        return Next::GiveUp;
    };
    // Kueue finishes no group while one of its pods is still shutting down, so a nudge would be wasted.
    if clearance.has_unfinished_member(workload) {
        return match group.was_released_in_this_sweep() {
            true => Next::LookAgain,
            false => Next::GiveUp,
        };
    }
    let Some(receipt) = Receipt::for_nudge(cleared.finding()) else {
        return Next::Forget;
    };
    let error = match sender.write(&cleared, &receipt, clearance).await {
        Ok(_) => None,
        Err(NotWritten::Conflict | NotWritten::TooLate) => return Next::LookAgain,
        Err(NotWritten::Failed(failure)) => Some(failure),
    };
    tracing::info!(
        event = "nudge",
        namespace = workload.namespace.as_str(),
        kind = workload.kind.name,
        name = workload.name.as_str(),
        nudge = nudges + 1,
        error = error.as_ref().map(ToString::to_string),
        "Kueue has not finished a pod group that was released",
    );
    match error {
        None => Next::LookAgain,
        Some(_) => Next::GiveUp,
    }
}
