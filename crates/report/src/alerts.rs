//! What the daemon tells an app's owners through Alertmanager.

use std::collections::BTreeMap;

use itertools::Itertools;
use sweeper_core::decide::{App, Finding};
use sweeper_core::model::{Mode, Reason, Role, Verdict};
use sweeper_core::{plan::IN_CLUSTER, text::printable};

use crate::Report;
use crate::wording::{Story, cost_of, phrase, remedy, resource_of};
use crate::words::{self, around, only_if};

pub type AlertLabels = BTreeMap<&'static str, String>;

pub struct Alert {
    pub labels: AlertLabels,
    /// The suspect's reason, or `None` if the alert warns that a failed driver's log is about to be deleted.
    pub suspect: Option<Reason>,
    pub summary: String,
    pub description: String,
}

impl Report {
    /// One alert for each app and reason of its suspects, and one for each app that is about to lose a failed driver's log.
    pub fn alerts(&self) -> Vec<Alert> {
        let alerts = self.plan.apps().iter().flat_map(|app| {
            // `deleteSuspects` turns a suspect into a leak. Its alert must keep firing until the object is really gone.
            let is_suspect = |it: &&Finding| {
                it.verdict == Verdict::Suspect || it.consent().is_some() && it.verdict.is_leak()
            };
            let suspects = app
                .findings
                .iter()
                .filter(is_suspect)
                .unique_by(|it| it.reason);
            let log = app.findings.iter().find(|it| self.loses_its_log(app, it));
            let suspects = suspects.map(move |it| self.about_a_suspect(app, it));
            suspects.chain(log.map(|driver| self.about_a_log(app, driver)))
        });
        alerts.collect()
    }

    fn loses_its_log(&self, app: &App, finding: &Finding) -> bool {
        let config = &self.policy_in(&app.namespace).config;
        let end = config
            .notify
            .logs_before
            .map(|it| self.plan.now().after(it.0));
        let pod = finding.object.pod();
        finding.goes.zip(end).is_some_and(|(goes, end)| goes <= end)
            && pod.is_some_and(|it| it.role == Role::Driver && it.is_finished() && !it.succeeded())
            && app.mode == Mode::Enforce
            && !config.archive.keeps_logs()
    }

    fn about_a_suspect(&self, app: &App, suspect: &Finding) -> Alert {
        let is_only_audited = app.mode != Mode::Enforce && suspect.goes.is_some();
        let text = format!(
            "{} {}.{} {}{} {}",
            suspect.object,
            self.fate_in_brief(suspect),
            only_if(
                is_only_audited,
                " But the daemon only audits it, so it stays until someone sweeps."
            ),
            Story::new(self, app).seen(suspect),
            cost_of("This app", &self.money_of(app)),
            remedy(suspect.reason),
        );
        let end = self
            .step_for(suspect)
            .unwrap_or_else(|| self.end_the_app(suspect));
        let lines = [text, self.how_to_pin(app).to_string(), end.to_string()];
        let trouble = phrase(suspect.reason, resource_of(suspect));
        self.alert(app, Some(suspect.reason), &trouble, lines)
    }

    fn about_a_log(&self, app: &App, driver: &Finding) -> Alert {
        let (pod, fate) = (&driver.object, self.fate(driver));
        let cause = around(" (", pod.pod().and_then(|it| it.cause_of_death()), ")");
        let text = format!("{pod} failed{cause}. It {fate}, and no archive keeps its log.");
        let read = format!(
            "To read it: {}",
            self.kubectl(&app.namespace, &["logs", &format!("pod/{}", pod.name)])
        );
        let keep = self.how_to_keep(app).into_iter().map(|it| it.to_string());
        let lines = [text, read].into_iter().chain(keep);
        self.alert(app, None, &format!("its failed driver's log {fate}"), lines)
    }

    fn alert(
        &self,
        app: &App,
        suspect: Option<Reason>,
        trouble: &str,
        lines: impl IntoIterator<Item = String>,
    ) -> Alert {
        let (origin, notify) = (&self.origin, &self.policy_in(&app.namespace).config.notify);
        // Inside a pod every cluster is called `in-cluster`, so the id is used to tell clusters apart.
        let id = origin
            .cluster_id
            .as_deref()
            .filter(|_| origin.cluster == IN_CLUSTER);
        let cluster = notify.cluster.as_deref().or(id).unwrap_or(&origin.cluster);
        let (name, reason) = match suspect {
            Some(reason) => ("SparkAppSuspect", reason.into()),
            None => ("SparkAppLogExpires", "log-expires"),
        };
        let labels = [
            ("alertname", name),
            ("cluster", cluster),
            ("namespace", &app.namespace),
            ("app", &app.id),
            ("team", app.team.as_deref().unwrap_or_default()),
            ("reason", reason),
        ];
        let labels = labels.into_iter().filter(|(_, value)| !value.is_empty());
        let summary = format!("Spark app {} in {}: {trouble}", app.name, app.namespace);
        Alert {
            labels: labels
                .map(|(name, value)| (name, value.to_owned()))
                .collect(),
            suspect,
            summary: printable(&summary).into_owned(),
            description: words::join(
                lines.into_iter().map(|it| printable(&it).into_owned()),
                "\n",
            ),
        }
    }
}
