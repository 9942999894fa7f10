//! Amounts and ages as people read them, and the small parts that sentences are made of.

use std::{fmt::Display, time::Duration};

use itertools::Itertools;
use sweeper_core::model::{Class, Coverage, Kind, Quantity, Resources, Text, Time, rank};

pub use sweeper_core::plan::NO_TEAM;
pub use sweeper_core::text::{count, grouped};

pub fn or_empty(value: Option<impl Display>) -> String {
    around("", value, "")
}

/// The value between `before` and `after`, or an empty string if there is no value.
pub fn around(before: &str, value: Option<impl Display>, after: &str) -> String {
    value.map_or_else(String::new, |value| format!("{before}{value}{after}"))
}

/// The text between `before` and `after`, or an empty string if the text is empty.
pub fn framed(before: &str, text: &str, after: &str) -> String {
    around(before, Some(text).filter(|it| !it.is_empty()), after)
}

/// `text` if the condition holds, and else the empty value of its type.
pub fn only_if<T: Default>(condition: bool, text: T) -> T {
    if condition { text } else { T::default() }
}

/// Joins the parts that are not empty.
pub fn join(parts: impl IntoIterator<Item = String>, separator: &str) -> String {
    let mut parts = parts.into_iter().filter(|part| !part.is_empty());
    parts.join(separator)
}

/// Such as `3 deleted, 1 changed`.
pub fn counts(items: impl IntoIterator<Item = impl Ord + Display>) -> String {
    let counts = items.into_iter().sorted().dedup_with_count();
    counts
        .map(|(n, item)| format!("{} {item}", grouped(n)))
        .join(", ")
}

/// The two largest units, such as `2d 4h`.
pub fn duration(span: Duration) -> String {
    let both = |large, unit, small, small_unit| match small {
        0 => format!("{large}{unit}"),
        _ => format!("{large}{unit} {small}{small_unit}"),
    };
    match span.as_secs() {
        s @ ..60 => format!("{s}s"),
        s @ ..3600 => both(s / 60, "m", s % 60, "s"),
        s @ ..86_400 => both(s / 3600, "h", s / 60 % 60, "m"),
        s => both(s / 86_400, "d", s / 3600 % 24, "h"),
    }
}

pub fn age(since: Option<Time>, now: Time) -> Option<String> {
    since.map(|since| duration(now.since(since)))
}

pub fn ago(then: Time, now: Time) -> String {
    format!("{} ago", duration(now.since(then)))
}

/// Such as `2026-01-15 12:00 UTC`.
pub fn moment(time: Time) -> String {
    time.timestamp().strftime("%Y-%m-%d %H:%M UTC").to_string()
}

/// With up to two decimals, and none on a large number.
pub fn number(value: f64) -> String {
    if value >= 100.0 {
        return grouped(format!("{value:.0}"));
    }
    let text = format!("{value:.2}");
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// Hours for a table's cell. Zero gives an empty cell.
pub fn hours(hours: f64) -> String {
    only_if(hours > 0.0, number(hours))
}

/// Such as ` (40 GiB)` for the sum of some PVCs' sizes, or nothing.
pub fn storage(sizes: impl IntoIterator<Item = Quantity>) -> String {
    let (name, mut sum) = ("storage".into(), Resources::default());
    sizes.into_iter().for_each(|size| sum.add_one(&name, size));
    around(" (", sum.get(&name).map(|size| amount(&name, size)), ")")
}

pub fn amount(resource: &str, amount: Quantity) -> String {
    let last_part = resource.rsplit('/').next().unwrap_or_default();
    let in_bytes = ["memory", "storage", "hugepages"];
    if resource.starts_with("count/") || !in_bytes.iter().any(|it| last_part.contains(it)) {
        return grouped(amount);
    }
    let (mut value, mut unit) = (amount.as_f64(), "B");
    for larger in ["KiB", "MiB", "GiB", "TiB", "PiB"] {
        if value >= 1024.0 {
            (value, unit) = (value / 1024.0, larger);
        }
    }
    format!("{} {unit}", number(value))
}

/// Such as `4 GPUs`, `1 core` or `16 GiB memory`.
pub fn with_unit(resource: &str, quantity: Quantity) -> String {
    let number = amount(resource, quantity);
    let plural = only_if(number != "1", "s");
    match resource {
        "cpu" => format!("{number} core{plural}"),
        "pods" => format!("{number} pod{plural}"),
        _ if resource.ends_with("/gpu") => format!("{number} GPU{plural}"),
        _ => format!("{number} {resource}"),
    }
}

/// The amount and unit of the first of `resources` that is in `amounts`.
pub fn first_of(amounts: &Resources, resources: &[&Text]) -> Option<String> {
    let mut resources = resources.iter();
    resources.find_map(|name| Some(with_unit(name, amounts.get(name)?)))
}

/// GPUs, then cores, then the rest, as the ranking weighs them.
pub fn by_weight(resources: &Resources) -> impl Iterator<Item = (&Text, Quantity)> {
    let amounts = resources.iter();
    amounts.sorted_by_key(|(name, _)| rank(name))
}

/// Such as `4 GPUs`, `1,200 cores` and `16 GiB memory`.
pub fn weightiest_first(resources: &Resources) -> impl Iterator<Item = String> {
    by_weight(resources).map(|(name, amount)| with_unit(name, amount))
}

pub fn weightiest(resources: &Resources) -> String {
    or_empty(weightiest_first(resources).next())
}

/// Such as `8 cores, 16 GiB memory`.
pub fn resources(resources: &Resources) -> String {
    weightiest_first(resources).join(", ")
}

/// A kind as people ask kubectl for it, or for a launcher as its operator calls it.
pub fn kind(kind: &Kind) -> String {
    match kind.class {
        Class::Launcher => kind.qualified_name(),
        _ => kind.resource(),
    }
}

/// The warning about a kind that could not be read. `effect` is a clause on what follows from that.
pub fn incomplete(it: &Coverage, effect: &str) -> String {
    let (resource, cause) = (&it.resource, or_empty(it.error.as_ref()));
    format!("Incomplete: {resource} {}{effect}. {cause}", it.status)
}
