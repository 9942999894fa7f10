//! Amounts and ages, as people read them.

use std::time::Duration;

use sweeper_core::{
    decide::Finding,
    model::{Class, Kind, Phase, Pod, Quantity, Resources, Time},
    text::count,
};

/// The two largest units, such as `2d 4h`.
pub fn duration(span: Duration) -> String {
    const UNITS: [(u64, &str); 4] = [(86_400, "d"), (3600, "h"), (60, "m"), (1, "s")];
    let mut left = span.as_secs();
    let from_largest = UNITS
        .into_iter()
        .skip_while(|(size, _)| *size > span.as_secs().max(1));
    let parts = from_largest
        .take(2)
        .enumerate()
        .filter_map(|(position, (size, unit))| {
            let number = left / size;
            left %= size;
            (position == 0 || number > 0).then(|| format!("{number}{unit}"))
        });
    parts.collect::<Vec<_>>().join(" ")
}

pub fn ago(then: Time, now: Time) -> String {
    format!("{} ago", duration(now.since(then)))
}

/// With up to two decimals, and none on a large number.
pub fn number(value: f64) -> String {
    if value >= 100.0 {
        return format!("{value:.0}");
    }
    format!("{value:.2}")
        .trim_end_matches('0')
        .trim_end_matches('.')
        .to_owned()
}

/// For a cell of a table, which is empty if there are none.
pub fn hours(hours: f64) -> String {
    match hours > 0.0 {
        true => number(hours),
        false => String::new(),
    }
}

/// Such as `1,500 pods`.
pub fn many(number: usize, noun: &str) -> String {
    grouped(count(number, noun))
}

/// Puts commas into the number that the text begins with.
pub fn grouped(mut text: String) -> String {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    (1..digits)
        .rev()
        .filter(|at| (digits - at).is_multiple_of(3))
        .for_each(|at| text.insert(at, ','));
    text
}

/// Such as ` (40 GiB)` for what the PVCs among them request, or nothing.
pub fn storage<'a>(findings: impl Iterator<Item = &'a Finding>) -> String {
    let (name, mut sum) = ("storage".into(), Resources::default());
    findings
        .filter_map(|finding| finding.object.size())
        .for_each(|size| sum.add_one(&name, size));
    let size = sum
        .get(&name)
        .map(|size| format!(" ({})", amount(&name, size)));
    size.unwrap_or_default()
}

pub fn amount(resource: &str, amount: Quantity) -> String {
    let mut value = amount.as_f64();
    if !["memory", "storage", "hugepages"]
        .iter()
        .any(|bytes| resource.contains(bytes))
    {
        return amount.to_string();
    }
    let mut unit = "B";
    for larger in ["KiB", "MiB", "GiB", "TiB", "PiB"] {
        if value >= 1024.0 {
            (value, unit) = (value / 1024.0, larger);
        }
    }
    format!("{} {unit}", number(value))
}

/// Such as `8 cpu, 16 GiB memory`.
pub fn resources<'a>(
    amounts: impl Iterator<Item = (&'a sweeper_core::model::Text, Quantity)>,
) -> String {
    amounts
        .map(|(name, value)| format!("{} {name}", amount(name, value)))
        .collect::<Vec<_>>()
        .join(", ")
}

/// Empty if there is none of it.
pub fn amount_in(resources: &Resources, name: &str) -> String {
    resources
        .get(name)
        .map(|value| amount(name, value))
        .unwrap_or_default()
}

/// A kind as people ask kubectl for it, or for a launcher as its operator calls it.
pub fn kind(kind: &Kind) -> String {
    match kind.class {
        Class::Launcher => kind.qualified_name(),
        _ => kind.resource(),
    }
}

/// The start of a failed driver's termination message, for the last column of a table.
pub fn driver_message(finding: &Finding) -> String {
    const WIDTH: usize = 60;
    let cause = finding
        .driver
        .as_ref()
        .and_then(|it| it.pod()?.cause_of_death());
    let message = cause.and_then(|cause| cause.message).unwrap_or_default();
    match message.char_indices().nth(WIDTH) {
        Some((cut, _)) => format!("{}…", &message[..cut]),
        None => message.to_owned(),
    }
}

/// How a finished pod ended.
pub fn ending(pod: &Pod) -> &'static str {
    match pod.phase {
        Phase::Deleted => "deleted",
        _ if pod.succeeded() => "succeeded",
        _ => "failed",
    }
}

/// Such as `failed 1h ago (OOMKilled, exit code 137)`.
pub fn driver_state(finding: &Finding, now: Time) -> String {
    let Some(pod) = finding.driver.as_ref().and_then(|driver| driver.pod()) else {
        return if finding.driver_gone { "gone" } else { "none" }.to_owned();
    };
    let state = match pod.ended {
        Some(ended) => format!("{} {}", ending(pod), ago(ended, now)),
        None => <&str>::from(pod.phase).to_lowercase(),
    };
    match pod.cause_of_death().map(|cause| cause.brief()) {
        Some(cause) if !cause.is_empty() => format!("{state} ({cause})"),
        _ => state,
    }
}
