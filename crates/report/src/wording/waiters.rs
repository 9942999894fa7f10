//! What a sweep would do for those that wait, and what else keeps them waiting.

use itertools::{Itertools, chain};
use sweeper_core::account::Waiter;
use sweeper_core::model::{QueueId, Text};
use sweeper_core::schedulers::Obstacle;

use crate::words::{self, around, first_of};

/// How many waiters a sentence names.
const NAMED: usize = 3;

/// How much the waiter asks for: of the resource that it lacks, or else of the first of `resources` that it wants.
pub fn wanted(waiter: &Waiter, resources: &[&Text]) -> Option<String> {
    first_of(
        &waiter.wants,
        &Vec::from_iter(chain(&waiter.lacks, resources.iter().copied())),
    )
}

/// Such as `ranker-7 (4 GPUs)`.
pub fn waiter_in_words(waiter: &Waiter, resources: &[&Text]) -> String {
    let name = waiter.app.as_ref().unwrap_or(&waiter.name).to_string();
    name + &around(" (", wanted(waiter, resources), ")")
}

/// Such as `a (4 GPUs) or b (2 GPUs)`.
pub fn any_of(waiters: &[&Waiter], resources: &[&Text]) -> String {
    let names = waiters.iter().map(|it| waiter_in_words(it, resources));
    let names = names.unique().collect_vec();
    let unnamed = names.len().saturating_sub(NAMED);
    let unnamed = (unnamed > 0).then(|| format!("any of {unnamed} more"));
    chain(names.into_iter().take(NAMED), unnamed).join(" or ")
}

/// Such as `ranker-7 (4 GPUs) would fit, but not the oldest, pretrain (8 GPUs)`.
/// Waiters that fit without a sweep are left out.
pub fn effect_on_waiters(
    waiters: &[&Waiter],
    is_helped: impl Fn(&Waiter) -> bool,
    resources: &[&Text],
) -> Option<String> {
    let stuck = waiters
        .iter()
        .copied()
        .filter(|it| it.fits_now != Some(true));
    let stuck = stuck.sorted_by_key(|it| it.since).collect_vec();
    let (&oldest, helped) = (
        stuck.first()?,
        stuck.iter().copied().filter(|it| is_helped(it)),
    );
    let (name, is_known) = (
        waiter_in_words(oldest, resources),
        oldest.fits_after_sweep.is_some(),
    );
    Some(match &*any_of(&helped.collect_vec(), resources) {
        "" if stuck.iter().any(|it| it.fits_after_sweep.is_none()) => return None,
        "" if stuck.len() == 1 => format!("{name} would still not fit"),
        "" => format!("still none would fit. The oldest is {name}"),
        some if is_helped(oldest) || !is_known => format!("{some} would fit"),
        some => format!("{some} would fit, but not the oldest, {name}"),
    })
}

/// Why the waiter would not fit. `None` if the cause is only too little quota in `own`, the queue that it waits in.
pub fn refusal(waiter: &Waiter, own: &QueueId) -> Option<String> {
    let limit = waiter.refused_by.as_ref()?;
    Some(match waiter.obstacle.as_ref() {
        Some(Obstacle::Closed) if limit == own => "its queue takes no jobs".into(),
        Some(Obstacle::Closed) => format!("{limit} takes no jobs"),
        Some(Obstacle::Backoff) => "it is in a backoff after an eviction".into(),
        Some(Obstacle::Namespace) => "the queue is not for its namespace".into(),
        Some(Obstacle::Order) => {
            "the queue keeps a strict order, and a job ahead of it would not fit".into()
        }
        _ if limit == own => return None,
        _ => format!(
            "{limit} has too little {}",
            words::or_empty(waiter.lacks.as_ref())
        ),
    })
}
