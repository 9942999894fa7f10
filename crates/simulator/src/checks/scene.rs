//! The cluster that a history leaves behind when nothing sweeps it, and the configuration to judge it by.

use serde_json::Value;

use crate::model::{Cluster, Kind, Object, timestamp};
use crate::product::{audit_dump, audit_once};
use crate::script::{Fault, History, Move, Settings};
use crate::server::Connector;

pub fn dump_of(items: &[&str]) -> String {
    format!(
        r#"{{"apiVersion":"v1","kind":"List","items":[{}]}}"#,
        items.join(",")
    )
}

#[derive(Clone)]
pub struct Scene {
    pub cluster: Cluster,
    pub config: String,
}

impl Scene {
    /// Plays the history's moves without any sweep. The scene has no pause, opt-out, budget or breaker, and its
    /// controllers no longer act by themselves.
    pub fn after(history: &History) -> Self {
        let mut cluster = Cluster::new(history);
        for round in &history.rounds {
            let mut round = round.clone();
            round
                .steps
                .retain(|step| !matches!(step.what, Move::OptOut | Move::Pause));
            cluster.play_round(&round);
        }
        cluster
            .namespaces
            .iter_mut()
            .for_each(|namespace| namespace.slow_controllers = true);
        let settings = Settings {
            small_batches: false,
            budget: None,
            breaker: None,
            ..history.settings
        };
        Self {
            cluster,
            config: settings.yaml(),
        }
    }

    /// Adds overrides that match on the scheduler, so that an object's policy depends on the other objects of its app.
    pub fn with_overrides(mut self) -> Self {
        self.config += "overrides: [{match: {scheduler: volcano}, grace: 1h}, {match: {scheduler: kueue}, retention: {succeeded: never}}]\n";
        self
    }

    pub fn items(&self) -> Vec<&str> {
        self.cluster.objects().map(Object::json).collect()
    }

    pub fn audit_items(&self, items: &[&str]) -> Result<Value, String> {
        let dump = dump_of(items);
        audit_dump(
            dump.as_bytes(),
            &self.config,
            &timestamp(self.cluster.now()),
        )
    }

    pub fn audit(&self) -> Result<Value, String> {
        self.audit_items(&self.items())
    }

    pub async fn audit_live(&self, unreadable: Option<(Kind, Fault)>) -> Result<Value, String> {
        let connector = Connector::new(self.cluster.clone(), true);
        connector.server().unreadable = unreadable;
        let report = audit_once(connector.connect(&[]), &self.config).await;
        connector.server().check_for_a_violation()?;
        match connector.server().write_requests() {
            0 => report,
            _ => Err("an audit sent a write".into()),
        }
    }

    pub fn tell_failure(&self, complaint: &str) -> String {
        format!("{complaint}\n\n{}\n{}", self.config, self.cluster.story())
    }
}
