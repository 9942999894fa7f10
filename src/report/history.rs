//! The trail in a daemon's log, for what no longer exists.

use std::io::{self, BufRead, Read};

use super::query::Query;
use crate::{model::CauseOfDeath, trail::Entry};

const LONGEST_LINE: u64 = 1 << 20;

#[derive(Default)]
pub struct History {
    /// The entries about the name that was asked for.
    pub(super) entries: Vec<Entry>,
    /// Names in other entries that look like it.
    pub(super) near: Vec<String>,
}

impl History {
    /// Lines that are not the trail's are passed over. `covers` tells the namespaces of interest.
    pub fn search(
        &mut self,
        mut log: impl BufRead,
        name: &str,
        covers: impl Fn(&str) -> bool,
    ) -> io::Result<()> {
        let query = Query::new(name);
        let mut line = Vec::new();
        while log
            .by_ref()
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut line)?
            > 0
        {
            if let Some(entry) = Entry::parse(&line).filter(|entry| covers(&entry.namespace)) {
                if entry.is_about(&query) {
                    self.entries.push(entry);
                } else {
                    let names = [&entry.name, &entry.app_name].map(String::as_str);
                    self.near
                        .extend(query.near(names.into_iter()).into_iter().map(str::to_owned));
                }
            }
            line.clear();
        }
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }
}

impl Entry {
    fn is_about(&self, query: &Query) -> bool {
        query.names_object(&self.kind, &self.name)
            || query.names_object("Pod", &self.driver)
            || query.names_app(&self.namespace, &[&self.app, &self.app_name, &self.uid])
    }

    pub(super) fn sentence(&self) -> String {
        let Self {
            timestamp,
            namespace,
            kind,
            name,
            uid,
            app,
            app_name,
            reason,
            driver,
            config_hash,
            ..
        } = self;
        let did = match self.outcome.as_str() {
            "deleted" | "released" => self.outcome.clone(),
            "already-gone" => "found already gone".to_owned(),
            "changed" => "left alone, as it had changed,".to_owned(),
            "dry-run" => format!("tried in a dry run to {}", self.event),
            _ => format!("failed to {}", self.event),
        };
        let exit = self
            .driver_exit_code
            .map(|code| format!(" with exit code {code}"))
            .unwrap_or_default();
        let ended = self
            .driver_ended
            .as_ref()
            .map(|time| format!(" at {time}"))
            .unwrap_or_default();
        let cause = CauseOfDeath {
            reason: self.driver_reason.as_deref(),
            exit_code: None,
            message: self.driver_message.as_deref(),
        };
        let cause = match cause.reason.or(cause.message) {
            Some(_) => format!(" ({cause})"),
            None => String::new(),
        };
        let evidence = match self.driver_phase.as_str() {
            "Gone" => "Its driver pod no longer existed".to_owned(),
            "None" | "" => "It had no driver".to_owned(),
            phase => format!("Its driver {driver} was {phase}{exit}{ended}{cause}"),
        };
        let error = self
            .error
            .as_ref()
            .map(|error| format!(" The error: {error}."))
            .unwrap_or_default();
        format!(
            "At {timestamp} spark-sweeper {did} {kind}/{name} in {namespace} (UID {uid}) of app {app_name} ({app}), for reason {reason}. \
             {evidence}. Override: {}. Configuration: {config_hash}.{error}",
            self.r#override
        )
    }
}
