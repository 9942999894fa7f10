//! The shortest commands that pin a whole app.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    config::is_label_value,
    decide::App,
    model::{KEEP_ANNOTATION, Object},
    report::{Report, advice::kubectl_name},
};

/// More objects than this are selected by their label.
const NAMES: usize = 5;

/// The words that lead up to the commands.
pub const HOW_TO_PIN: &str = "To pin the app (a date in place of true keeps it through that day)";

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
        let selectors = report.policy.app_labels().map(|key| format!("{key}={id}"));
        commands.extend(selectors.map(|selector| annotate(vec![&kinds, "-l", &selector])));
    }
    commands
}
