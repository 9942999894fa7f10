//! An amount with the word that people use for its resource.

use sweeper_core::model::{Quantity, Resources, Text, is_gpu};

use crate::words::amount;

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
