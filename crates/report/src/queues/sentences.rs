//! What there is to say of one queue. A scheduler has more to weigh than quota, so a waiter "would fit", and no more.

use sweeper_core::{
    account::{QueueAccount, State, Waiter},
    model::{Text, Time},
};

use super::{
    units::{foremost, with_unit},
    view::Queues,
};
use crate::words;

/// How many waiters that would fit, or borrowers, a sentence names.
const NAMED: usize = 3;

/// A sentence, and perhaps the command that follows from it.
pub type Remark = (String, Option<String>);

/// Such as `32 of 32 GPUs`.
pub fn usage(queue: &QueueAccount, resource: &str) -> String {
    let taken = queue.taken().get(resource).unwrap_or_default();
    match queue.limit(resource) {
        Some(limit) => format!(
            "{} of {}",
            words::amount(resource, taken),
            with_unit(resource, limit)
        ),
        None => with_unit(resource, taken),
    }
}

pub fn headline(queue: &QueueAccount, scarcest: Option<&Text>, now: Time) -> String {
    let used = scarcest.map_or("nothing".to_owned(), |resource| usage(queue, resource));
    let capacity = match (&queue.capacity, queue.is_defined) {
        (Some(_), _) => "",
        (None, true) => ", no capacity set",
        (None, false) => ", capacity unknown",
    };
    let oldest = queue.waiting.first().and_then(|waiter| waiter.since);
    let waiting = match (
        queue.waiting.len(),
        oldest.map(|since| words::duration(now.since(since))),
    ) {
        (0, _) => String::new(),
        (number, None) => format!(", {number} waiting"),
        (1, Some(age)) => format!(", 1 waiting (for {age})"),
        (number, Some(age)) => format!(", {number} waiting (the oldest for {age})"),
    };
    format!("{used} used{capacity}{waiting}")
}

pub fn remarks(view: &Queues, queue: &QueueAccount, resources: &[&Text]) -> Vec<Remark> {
    let report = view.report;
    let mut remarks = Vec::new();
    let unenforced = view.unenforced(&queue.id);
    let sweepable = (queue.held.of(State::Leaked).less(&queue.terminating)).less(&unenforced);
    if let Some(freed) = foremost(&sweepable, resources) {
        // What would fit was worked out for all the leaks.
        let effect = match unenforced.is_empty() {
            true => effect_on_waiters(queue, resources),
            false => String::new(),
        };
        let subject = match (view.is_paused(&queue.id), report.sweep_raises_the_mode()) {
            (true, _) => "After the pause, a sweep",
            _ if view.trips_breaker(&queue.id) => "Past the breaker, a sweep",
            (false, true) => "In mode enforce, a sweep",
            (false, false) => "A sweep",
        };
        let command = view.sweep_command(&queue.id);
        remarks.push((format!("{subject} frees {freed}{effect}."), command));
    } else if !queue.waiting.is_empty() && queue.terminating.is_empty() && unenforced.is_empty() {
        let fitting = queue
            .waiting
            .iter()
            .filter(|it| it.fits_after_sweep == Some(true))
            .count();
        let already = match fitting {
            0 => String::new(),
            _ => format!(
                " {fitting} of those waiting would fit as it is, so look at the nodes and the scheduler."
            ),
        };
        remarks.push((format!("A sweep frees nothing here.{already}"), None));
    }
    if let Some(held) = foremost(&queue.terminating, resources) {
        remarks.push((
            format!("Deleted objects hold {held} until their finalizers are done."),
            None,
        ));
    }
    let mut undecided = queue.held.of(State::Suspected).clone();
    undecided.add(queue.held.of(State::Kept));
    if let Some(held) = foremost(&undecided, resources) {
        remarks.push((
            format!("Stuck or dead apps that no sweep takes hold {held}. To see why:"),
            Some(report.command_for("audit", &["--queue", &queue.id.to_string()])),
        ));
    }
    remarks.extend(cohort(view, queue, resources));
    remarks
}

/// Such as `: ranker-7 (4) would fit, but not the oldest, pretrain (8)`.
fn effect_on_waiters(queue: &QueueAccount, resources: &[&Text]) -> String {
    let Some((oldest, oldest_fits)) = queue
        .waiting
        .first()
        .and_then(|it| Some((it, it.fits_after_sweep?)))
    else {
        return String::new();
    };
    let describe = |waiter: &Waiter| {
        let name = waiter.app.as_ref().unwrap_or(&waiter.name);
        wanted(waiter, resources).map_or(name.to_string(), |wants| format!("{name} ({wants})"))
    };
    let fitting = || {
        queue
            .waiting
            .iter()
            .filter(|it| it.fits_after_sweep == Some(true))
    };
    let mut names: Vec<_> = fitting().take(NAMED).map(describe).collect();
    let unnamed = fitting().count() - names.len();
    names.extend((unnamed > 0).then(|| format!("any of {unnamed} more")));
    match (names.join(" or "), oldest_fits) {
        (none, _) if none.is_empty() && queue.waiting.len() == 1 => {
            format!(": {} would still not fit", describe(oldest))
        }
        (none, _) if none.is_empty() => {
            format!(": still none would fit. The oldest is {}", describe(oldest))
        }
        (some, true) => format!(": {some} would fit"),
        (some, false) => format!(
            ": {some} would fit, but not the oldest, {}",
            describe(oldest)
        ),
    }
}

/// How much a waiter wants of what it lacks, or else of the scarcest resource.
pub fn wanted(waiter: &Waiter, resources: &[&Text]) -> Option<String> {
    match &waiter.lacks {
        Some(lacks) => foremost(&waiter.wants, &[lacks]),
        None => foremost(&waiter.wants, resources),
    }
}

fn cohort(view: &Queues, queue: &QueueAccount, resources: &[&Text]) -> Vec<Remark> {
    let Some(cohort) = &queue.cohort else {
        return Vec::new();
    };
    let borrowed = foremost(&queue.borrowed, resources);
    let own = borrowed.map(|amount| (format!("It borrows {amount} in the cohort {cohort}."), None));
    let others = queue.borrowers.iter().take(NAMED).map(|borrower| {
        let amount = foremost(&borrower.borrowed, resources).unwrap_or_default();
        let lent = format!(
            "It lends to the cohort {cohort}, where {} borrows {amount}",
            borrower.id
        );
        match foremost(&borrower.leaked, resources) {
            Some(leaked) => (
                format!("{lent}. That queue has {leaked} leaked."),
                view.sweep_command(&borrower.id).filter(|_| {
                    let sweepable = borrower.leaked.less(&view.unenforced(&borrower.id));
                    !sweepable.is_empty() && !view.trips_breaker(&borrower.id)
                }),
            ),
            None => (format!("{lent}."), None),
        }
    });
    let rest: Vec<_> = queue
        .borrowers
        .iter()
        .skip(NAMED)
        .map(|it| it.id.to_string())
        .collect();
    let rest =
        (!rest.is_empty()).then(|| (format!("These borrow too: {}.", rest.join(", ")), None));
    let mut remarks: Vec<_> = own.into_iter().chain(others).chain(rest).collect();
    if remarks.is_empty() && !queue.waiting.is_empty() {
        remarks.push((
            format!("What would fit depends on its cohort, {cohort}."),
            None,
        ));
    }
    remarks
}
