//! An amount with the word that people use for its resource.

use sweeper_core::model::{Quantity, Resources, Text, is_gpu};

use crate::words::{amount, grouped};

/// Such as `4 GPUs`, `1 core` or `16 GiB memory`.
pub fn with_unit(resource: &str, quantity: Quantity) -> String {
    let number = amount(resource, quantity);
    let plural = if number == "1" { "" } else { "s" };
    match resource {
        "cpu" => format!("{number} core{plural}"),
        _ if is_gpu(resource) => format!("{number} GPU{plural}"),
        _ => format!("{number} {resource}"),
    }
}

/// The first of `resources` that it has any of.
pub fn foremost(amounts: &Resources, resources: &[&Text]) -> Option<String> {
    resources
        .iter()
        .find_map(|name| Some(with_unit(name, amounts.get(name)?)))
}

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
