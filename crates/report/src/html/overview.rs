//! The head of the report: how it stands, in one colour and a few figures, and the steps that it offers.

use serde::Serialize;
use sweeper_core::{decide::App, text::printable};

use super::amounts::{foremost_and_rest, in_full};
use crate::{Report, notes::Note, offer::Offer, words};

pub struct Figure {
    pub name: &'static str,
    pub value: String,
    pub more: String,
}

/// Words, the commands that they lead up to, and what those will do.
#[derive(Serialize)]
pub struct Step {
    pub text: String,
    pub commands: Vec<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub effect: String,
}

impl From<Note> for Step {
    fn from(note: Note) -> Self {
        Self {
            text: printable(&note.text).into_owned(),
            commands: Vec::from_iter(note.command),
            effect: String::new(),
        }
    }
}

impl From<Offer> for Step {
    fn from(offer: Offer) -> Self {
        let frees = match offer.frees.is_empty() {
            true => String::new(),
            false => format!(", which frees {}", printable(&in_full(&offer.frees))),
        };
        let effect = offer.note.command.as_ref().map(|_| {
            format!(
                "It asks, then sweeps {} of {}{frees}.",
                words::many(offer.objects, "object"),
                words::many(offer.apps, "app")
            )
        });
        Self {
            effect: effect.unwrap_or_default(),
            ..offer.note.into()
        }
    }
}

/// A class of the style. Only a report that has seen everything, and found nothing left, is `good`.
pub fn tone(report: &Report) -> &'static str {
    let apps = report.plan.apps();
    if report.blindness().is_some() {
        "unknown"
    } else if apps
        .iter()
        .any(|app| report.remaining_leaks(app).next().is_some())
    {
        "bad"
    } else if report.has_failures() || !report.what_stays().is_empty() {
        "warning"
    } else {
        "good"
    }
}

pub fn figures(report: &Report) -> Vec<Figure> {
    if report.blindness().is_some() {
        return Vec::new();
    }
    let relief = report.relief_of(report.plan.apps());
    let held = relief.parts().map(|(name, cost)| {
        let (value, more) = foremost_and_rest(&cost.resources());
        let name = if relief.is_untouched() {
            "Held by leaks"
        } else {
            name
        };
        Figure { name, value, more }
    });
    let mut figures: Vec<_> = held.collect();
    let hours = [
        (relief.whole.gpu_hours, "GPU-hour"),
        (relief.whole.core_hours, "core-hour"),
    ];
    let hours = hours.into_iter().filter(|(hours, _)| *hours > 0.0);
    let mut hours = hours.map(|(hours, unit)| match hours < 10.0 {
        true => format!("{} {unit}s", words::number(hours)),
        false => words::many(hours.round() as usize, unit),
    });
    figures.extend(hours.next().map(|value| Figure {
        name: "Wasted so far",
        value,
        more: hours.next().unwrap_or_default(),
    }));
    let is_suspect = |app: &&App| app.suspects().next().is_some();
    let suspects = report.plan.apps().iter().filter(is_suspect).count();
    figures.extend((suspects > 0).then(|| Figure {
        name: "For a person to look at",
        value: words::many(suspects, "app"),
        more: "may be stuck or dead".to_owned(),
    }));
    figures
}
