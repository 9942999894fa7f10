//! Whose an app is. It names the app in reports, and no verdict rests on it.

use super::finding::App;
use crate::{
    config::Policy,
    model::{Namespace, Object, Text},
};

/// The first of `teamLabels` that its driver has, else its launcher, else its Namespace.
pub fn team_of(app: &App, namespace: &Namespace, policy: &Policy) -> Option<Text> {
    policy.team_labels().next()?;
    let label_of = |object: &Object| {
        let mut values = policy
            .team_labels()
            .filter_map(|key| object.labels.get(key));
        values.find(|value| !value.is_empty()).cloned()
    };
    let by_age = |driver: &Object| Some((driver.created, label_of(driver)?));
    let newest_driver = app.drivers.iter().filter_map(|it| by_age(it)).max();
    let launchers = app.findings.iter().flat_map(|finding| &finding.launcher);
    let mut others = launchers.chain(&namespace.object);
    (newest_driver.map(|(_, team)| team)).or_else(|| others.find_map(|it| label_of(it)))
}
