//! The commands that pin an app or keep its logs longer, and those that remove its pins.

use std::{collections::BTreeMap, time::Duration};

use itertools::{Itertools, chain};
use sweeper_core::config::{Keep, is_label_value};
use sweeper_core::decide::{App, Finding};
use sweeper_core::model::{KEEP_ANNOTATION, Object, Pin, PinMark, Place};
use sweeper_core::model::{RETENTION_ANNOTATION, Reason, RetentionWish, Verdict};

use super::{advice::kubectl_name, reasons::witness};
use crate::{Report, document::Step};

/// More objects than this are selected by their label.
const NAMES: usize = 5;

/// A pin or a retention on a driver or a launcher covers what belongs to it.
fn cover_of(finding: &Finding) -> Option<&Object> {
    finding.driver.as_deref().or(finding.launcher.as_deref())
}

impl Report {
    /// Names each pin that covers a pinned object, and the command that removes them all.
    pub(crate) fn what_pins(&self, finding: &Finding) -> Option<(String, Step)> {
        let object = Some(&*finding.object).filter(|_| finding.reason == Reason::Pinned)?;
        let related = chain(finding.driver.as_deref(), finding.launcher.as_deref());
        let (mut sentences, mut commands) = (String::new(), Vec::new());
        for holder in chain([witness(finding), object], related).unique_by(|it| &it.uid) {
            let pins = holder.marks().pins_that_hold(|end| end <= self.plan.now());
            for PinMark { place, key, pin } in pins {
                let length = match pin {
                    Pin::Until(end) => format!("until {end}"),
                    Pin::Unreadable(it) => format!("because its value \"{it}\" is unreadable"),
                    Pin::StrayKey => format!("because it may have been meant as {KEEP_ANNOTATION}"),
                    Pin::Forever | Pin::None => "until someone removes it".into(),
                };
                sentences += &format!("The {place} {key} on {holder} keeps it, {length}. ");
                let verb = match place {
                    Place::Annotation => "annotate",
                    Place::Label => "label",
                };
                let arguments = [verb, &kubectl_name(holder), &format!("{key}-")];
                commands.push(self.kubectl(&holder.namespace, &arguments));
            }
        }
        Some((
            sentences.trim_end().to_owned(),
            Step::new("To unpin it", [commands.join(" && ")]),
        ))
    }

    fn annotate(&self, app: &App, targets: &[String], annotation: &str) -> String {
        let targets = targets.iter().map(String::as_str);
        let arguments = chain!(["annotate"], targets, [annotation, "--overwrite"]);
        self.kubectl(&app.namespace, &arguments.collect_vec())
    }

    /// For an app that is pinned as a whole, how to unpin it. For any other, how to pin it.
    pub(crate) fn how_to_pin_or_unpin(&self, app: &App) -> Step {
        let pins = app
            .findings
            .iter()
            .filter(|it| it.reason != Reason::Terminating);
        let pins: Option<Vec<_>> = pins.map(|it| self.what_pins(it)).collect();
        let commands = pins
            .into_iter()
            .flatten()
            .flat_map(|(_, step)| step.commands);
        let commands = commands.unique().collect_vec();
        match commands.is_empty() {
            true => self.how_to_pin(app),
            false => Step::new("To unpin the app", commands),
        }
    }

    /// The shortest commands that pin a whole app.
    pub(crate) fn how_to_pin(&self, app: &App) -> Step {
        let holders = app.findings.iter();
        let holders = holders.map(|finding| cover_of(finding).unwrap_or(&finding.object));
        let holders = holders.chain(app.drivers.iter().map(|it| &**it));
        let holders = holders.unique_by(|it| &it.uid).collect_vec();
        let mut by_id = BTreeMap::<_, Vec<&Object>>::new();
        for &holder in &holders {
            let id = holder.app_ids.first().filter(|id| is_label_value(id));
            let id = id.filter(|_| holders.len() > NAMES && holder.has_app_label);
            by_id.entry(id).or_default().push(holder);
        }
        let (pin, mut commands) = (format!("{KEEP_ANNOTATION}=true"), Vec::new());
        for (id, objects) in by_id {
            let Some(id) = id else {
                let names = objects.into_iter().map(kubectl_name).sorted().dedup();
                commands.push(self.annotate(app, &names.collect_vec(), &pin));
                continue;
            };
            let kinds = objects.iter().map(|it| it.kind.resource());
            let kinds = kinds.sorted().dedup().join(",");
            // It is not recorded which of the app labels gave an object its id, so there is a command for each label.
            for key in self.policy_in(&app.namespace).app_labels() {
                let selection = [kinds.clone(), "-l".into(), format!("{key}={id}")];
                commands.push(self.annotate(app, &selection, &pin));
            }
        }
        let text = "To pin the app (a date in place of true keeps it through that day)";
        Step::new(text, commands)
    }

    /// The commands that pin the app and lengthen its retention. There are none once the sweep
    /// has deleted an object that they would annotate.
    pub(crate) fn how_to_keep(&self, app: &App) -> Vec<Step> {
        let is_deleted = |leak: &&Finding| self.is_settled(leak) && leak.verdict == Verdict::Delete;
        let is_cover = |it: &Finding| cover_of(it).is_none_or(|cover| cover.uid == it.object.uid);
        match app.leaks().filter(is_deleted).any(is_cover) {
            true => Vec::new(),
            false => chain([self.how_to_pin_or_unpin(app)], self.how_to_retain(app)).collect(),
        }
    }

    fn how_to_retain(&self, app: &App) -> Option<Step> {
        let pods = app.findings.iter().filter(|it| it.object.pod().is_some());
        // A retention counts from the driver's end. It cannot save a pod that goes while its driver
        // is unfinished, or whose driver is being deleted.
        let goes_early = |it: &Finding| {
            let driver = it.driver.as_deref();
            let is_leaving = driver.is_some_and(|driver| driver.deleted().is_some());
            is_leaving || it.goes.is_some() && driver.is_some_and(Object::is_unfinished_pod)
        };
        if pods.clone().any(goes_early) {
            return None;
        }
        let mut holders = Vec::from_iter(pods.filter_map(cover_of).unique_by(|it| &it.uid));
        holders.sort_unstable_by_key(|it| (it.kind.name, &it.name));
        let (value, length) = match self.days_that_keep_longer(app, &holders) {
            Some(days) => (format!("{days}d"), format!("for {days} days from its end")),
            None => ("never".to_owned(), "for ever".to_owned()),
        };
        let names = holders.into_iter().map(kubectl_name).collect_vec();
        let command = self.annotate(app, &names, &format!("{RETENTION_ANNOTATION}={value}"));
        let text = format!("To keep only its finished pods and their logs, {length}");
        (!names.is_empty()).then(|| Step::new(text, [command]))
    }

    /// A retention in days that is longer than any that applies now, or `None` for "never". The annotation can also
    /// shorten a retention, which a command that promises to keep logs must not do.
    fn days_that_keep_longer(&self, app: &App, holders: &[&Object]) -> Option<u64> {
        let configured = self.policy_in(&app.namespace).config.retention.0;
        let (now, mut longest) = (self.plan.now(), Duration::ZERO);
        for retention in chain(configured.succeeded, configured.failed) {
            let Keep::For(span) = retention else {
                return None;
            };
            longest = longest.max(span);
        }
        let launchers = app.findings.iter().filter_map(|it| it.launcher.as_deref());
        let holders = holders.iter().copied().chain(launchers);
        for wish in holders.flat_map(|holder| holder.marks().retention_wishes()) {
            let RetentionWish::For(span) = wish else {
                return None;
            };
            longest = longest.max(*span);
        }
        for pod in app.findings.iter().filter(|it| it.object.is_finished_pod()) {
            match pod.driver.as_ref().and_then(|it| it.ended()) {
                Some(_) if pod.reason == Reason::Retention && pod.due.is_none() => return None,
                Some(ended) => longest = longest.max(pod.due.unwrap_or(now).max(now).since(ended)),
                None => {}
            }
        }
        // A day more at least, so that the command is worth running.
        let is_longer = |days: &u64| Duration::from_hours(24 * (days - 1)) >= longest;
        [7, 30, 90, 365].into_iter().find(is_longer)
    }
}
