//! Amounts and moments as the page words them.

use sweeper_core::model::{Quantity, Resources, Text, Time, is_gpu};

use crate::{queues::with_unit, words::grouped};

/// GPUs, then cores, then the rest, as the ranking weighs them.
pub fn by_weight(resources: &Resources) -> Vec<(&Text, Quantity)> {
    let mut amounts: Vec<_> = resources.iter().collect();
    amounts.sort_by_key(|(name, _)| (!is_gpu(name), *name != "cpu", *name != "memory"));
    amounts
}

/// Such as `1,200 cores`.
pub fn in_words(resource: &str, amount: Quantity) -> String {
    grouped(with_unit(resource, amount))
}

/// Such as `4 GPUs, 8 cores, 16 GiB memory`.
pub fn in_full(resources: &Resources) -> String {
    let amounts = by_weight(resources).into_iter();
    Vec::from_iter(amounts.map(|(name, amount)| in_words(name, amount))).join(", ")
}

/// Such as `4 GPUs`, and `8 cores, 16 GiB memory`.
pub fn foremost_and_rest(resources: &Resources) -> (String, String) {
    let amounts = by_weight(resources).into_iter();
    let mut amounts = amounts.map(|(name, amount)| in_words(name, amount));
    let foremost = amounts.next().unwrap_or_default();
    (foremost, Vec::from_iter(amounts).join(", "))
}

/// Such as `2026-01-15 12:00 UTC`.
pub fn moment(time: Time) -> String {
    time.timestamp().strftime("%Y-%m-%d %H:%M UTC").to_string()
}
