//! Where an object's pins are and how to remove them, and the shortest commands that pin a whole app.

use std::collections::{BTreeMap, BTreeSet};

use sweeper_core::{
    config::is_label_value,
    decide::{App, Finding},
    model::{KEEP_ANNOTATION, Object, Pin, PinMark, Place},
};

use crate::{Report, advice::kubectl_name};

/// More objects than this are selected by their label.
const NAMES: usize = 5;

/// The words that lead up to the commands.
pub const HOW_TO_PIN: &str = "To pin the app (a date in place of true keeps it through that day)";

/// Names each pin that covers the object, and ends with a command that removes them all. `witness` has one of them.
pub fn what_pins(report: &Report, finding: &Finding, witness: Option<&Object>) -> String {
    let related = [&finding.object]
        .into_iter()
        .chain(&finding.driver)
        .chain(&finding.launcher);
    let mut holders = Vec::from_iter(witness);
    for holder in related {
        if holders.iter().all(|known| known.uid != holder.uid) {
            holders.push(holder);
        }
    }
    let (mut sentences, mut commands) = (String::new(), Vec::new());
    for holder in holders {
        for mark in holder
            .marks()
            .pins_that_hold(|end| end <= report.plan.now())
        {
            let (PinMark { place, key, .. }, length) = (mark, length(&mark.pin));
            sentences += &format!("The {place} {key} on {holder} keeps it, {length}. ");
            let verb = match place {
                Place::Annotation => "annotate",
                Place::Label => "label",
            };
            let arguments = [verb, &kubectl_name(holder), &format!("{key}-")];
            commands.push(report.kubectl(&holder.namespace, &arguments));
        }
    }
    format!("{sentences}To unpin it: {}", commands.join(" && "))
}

fn length(pin: &Pin) -> String {
    match pin {
        Pin::Until(end) => format!("until {end}"),
        Pin::Unreadable(value) => format!("because its value \"{value}\" is unreadable"),
        Pin::StrayKey => format!("because it may have been meant as {KEEP_ANNOTATION}"),
        Pin::Forever | Pin::None => "until someone removes it".to_owned(),
    }
}

pub fn pin_commands(report: &Report, app: &App) -> Vec<String> {
    // A pin on a driver or a launcher covers what belongs to it. Every other object needs its own.
    let holders = app.findings.iter().map(|finding| {
        let cover = finding.driver.as_ref().or(finding.launcher.as_ref());
        cover.unwrap_or(&finding.object)
    });
    let holders = holders.chain(&app.drivers);
    let holders: BTreeMap<_, _> = holders.map(|it| (&it.uid, &**it)).collect();
    let mut by_id = BTreeMap::<_, Vec<&Object>>::new();
    for &holder in holders.values() {
        let id = holder
            .app_ids
            .first()
            .filter(|id| holders.len() > NAMES && holder.has_app_label && is_label_value(id));
        by_id.entry(id).or_default().push(holder);
    }
    let pin = format!("{KEEP_ANNOTATION}=true");
    let annotate = |targets: Vec<&str>| {
        report.kubectl(
            &app.namespace,
            &[vec!["annotate"], targets, vec![&pin, "--overwrite"]].concat(),
        )
    };
    let mut commands = Vec::new();
    for (id, objects) in by_id {
        let Some(id) = id else {
            let names = BTreeSet::from_iter(objects.into_iter().map(kubectl_name));
            commands.push(annotate(names.iter().map(String::as_str).collect()));
            continue;
        };
        let kinds = BTreeSet::from_iter(objects.iter().map(|it| it.kind.resource()));
        let kinds = Vec::from_iter(kinds).join(",");
        // A record does not say which of the app labels gave it its id.
        let selectors = report
            .policy_in(&app.namespace)
            .app_labels()
            .map(|key| format!("{key}={id}"));
        commands.extend(selectors.map(|selector| annotate(vec![&kinds, "-l", &selector])));
    }
    commands
}
