//! The trail in a daemon's log or the archive, for what no longer exists.

use std::{
    collections::HashSet,
    io::{self, BufRead, Read},
};

use sweeper_core::{
    mask::AppRegex,
    model::CauseOfDeath,
    trail::{Entry, UNKNOWN_OUTCOME},
};

use super::query::Query;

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
            if let Some(mut entry) = Entry::parse(&line).filter(|entry| covers(&entry.namespace)) {
                if is_about(&entry, &query) {
                    entry.mask(&AppRegex::None);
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

    /// Adds what the archive has. Where a log has the same write, the archive's entry takes its place, as it says more.
    pub fn add_archived(&mut self, archived: impl Iterator<Item = Entry>) {
        let key = |entry: &Entry| (entry.uid.clone(), entry.event.clone());
        let mut archived = Vec::from_iter(archived);
        let done_in_a_log: HashSet<_> = self
            .entries
            .iter()
            .filter(|it| it.took_effect())
            .map(key)
            .collect();
        archived.retain(|entry| entry.took_effect() || !done_in_a_log.contains(&key(entry)));
        let known: HashSet<_> = archived.iter().map(key).collect();
        self.entries.retain(|entry| !known.contains(&key(entry)));
        self.entries.append(&mut archived);
        self.entries.sort_by(|a, b| a.timestamp.cmp(&b.timestamp));
    }

    /// An archive can be shared. An entry that does not say its cluster stays.
    pub fn keep_to_cluster(&mut self, id: &str) {
        self.entries
            .retain(|entry| entry.cluster_id.is_empty() || entry.cluster_id == id);
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }
}

pub fn is_about(entry: &Entry, query: &Query) -> bool {
    let others = entry.cascades_to.iter().chain([&entry.launcher]);
    let mut others = others.filter_map(|id| id.split_once('/'));
    query.names_object(&entry.kind, &entry.name)
        || others.any(|(kind, name)| {
            query.names_object(kind, name) || query.names_app(&entry.namespace, &[name])
        })
        || query.names_object("Pod", &entry.driver)
        || query.names_app(
            &entry.namespace,
            &[
                &entry.app,
                &entry.app_name,
                &entry.uid,
                &entry.name,
                &entry.driver,
            ],
        )
}

pub(super) fn sentence(entry: &Entry) -> String {
    let Entry {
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
    } = entry;
    let did = match entry.outcome.as_str() {
        "deleted" | "released" => entry.outcome.clone(),
        "already-gone" => "found already gone".to_owned(),
        "changed" => "left alone, as it had changed,".to_owned(),
        "dry-run" => format!("tried in a dry run to {}", entry.event),
        UNKNOWN_OUTCOME => format!(
            "set out, with an outcome that is not known, to {}",
            entry.event
        ),
        _ => format!("failed to {}", entry.event),
    };
    let exit = entry
        .driver_exit_code
        .map(|code| format!(" with exit code {code}"))
        .unwrap_or_default();
    let ended = entry
        .driver_ended
        .as_ref()
        .map(|time| format!(" at {time}"))
        .unwrap_or_default();
    let cause = CauseOfDeath {
        reason: entry.driver_reason.as_deref(),
        exit_code: None,
        message: entry.driver_message.as_deref(),
    };
    let cause = match cause.reason.or(cause.message) {
        Some(_) => format!(" ({cause})"),
        None => String::new(),
    };
    let cascade = match entry.cascades_to.is_empty() || !entry.may_have_taken_effect() {
        true => String::new(),
        false => format!(" With it went: {}.", entry.cascades_to.join(", ")),
    };
    let by = match entry.swept_by.as_str() {
        "" => String::new(),
        by => format!(" Command: {by}."),
    };
    let evidence = match entry.driver_phase.as_str() {
        "Gone" => "Its driver pod no longer existed".to_owned(),
        "None" | "" => "It had no driver".to_owned(),
        phase => format!("Its driver {driver} was {phase}{exit}{ended}{cause}"),
    };
    let error = entry
        .error
        .as_ref()
        .map(|error| format!(" The error: {error}."))
        .unwrap_or_default();
    format!(
        "At {timestamp} spark-sweeper {did} {kind}/{name} in {namespace} (UID {uid}) of app {app_name} ({app}), for reason {reason}. \
             {evidence}.{cascade} Override: {}. Configuration: {config_hash}.{by}{error}",
        entry.r#override
    )
}
