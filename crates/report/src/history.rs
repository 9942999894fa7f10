//! Searches the log of deletes and the archive, so that `explain` can answer for objects that no longer exist.

use std::collections::HashSet;
use std::io::{self, BufRead, Read};

use itertools::{Itertools, chain};
use sweeper_core::trail::{Entry, UNKNOWN_OUTCOME};
use sweeper_core::{mask::AppRegex, model::CauseOfDeath};

use crate::Query;
use crate::wording::{causes_of_executors, phrase_of_code};
use crate::words::{around, framed, only_if};

const LONGEST_LINE: u64 = 1 << 20;

#[derive(Default)]
pub struct History {
    /// The entries about the name that was asked for.
    pub(super) entries: Vec<Entry>,
    /// Similar names from other entries, to suggest if nothing is found.
    pub(super) near: Vec<String>,
}

impl History {
    /// Skips the lines that record no delete or release. `covers` selects the namespaces to search.
    pub fn search(
        &mut self,
        mut log: impl BufRead,
        name: &str,
        covers: impl Fn(&str) -> bool,
    ) -> io::Result<()> {
        let query = Query::new(name);
        let mut line = Vec::new();
        loop {
            line.clear();
            if (&mut log).take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
                return Ok(());
            }
            match Entry::parse(&line).filter(|entry| covers(&entry.namespace)) {
                Some(mut entry) if is_about(&entry, &query) => {
                    entry.mask(&AppRegex::None);
                    self.entries.push(entry);
                }
                Some(entry) => {
                    let near = query.near([&*entry.name, &entry.app_name].into_iter());
                    self.near.extend(near.into_iter().map(str::to_owned));
                }
                None => {}
            }
        }
    }

    /// Adds what the archive has. Where a log has the same write, the archive's entry takes its place, as it says more.
    pub fn add_archived(&mut self, archived: impl Iterator<Item = Entry>) {
        let key = |entry: &Entry| (entry.uid.clone(), entry.event.clone());
        let mut archived = Vec::from_iter(archived);
        let done = self.entries.iter().filter(|it| it.took_effect());
        let done_in_a_log: HashSet<_> = done.map(key).collect();
        archived.retain(|entry| entry.took_effect() || !done_in_a_log.contains(&key(entry)));
        let known: HashSet<_> = archived.iter().map(key).collect();
        self.entries.retain(|entry| !known.contains(&key(entry)));
        self.entries.append(&mut archived);
        self.entries.sort_by(|a, b| a.timestamp.cmp(&b.timestamp));
    }

    /// Drops the entries of other clusters, which may share the archive. An entry without a cluster id is kept.
    pub fn keep_to_cluster(&mut self, id: &str) {
        self.entries
            .retain(|entry| entry.cluster_id.is_empty() || entry.cluster_id == id);
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }
}

pub fn is_about(it: &Entry, query: &Query) -> bool {
    let others = chain(&it.cascades_to, [&it.launcher]).filter_map(|id| id.split_once('/'));
    let mut objects = chain([(&*it.kind, &*it.name), ("Pod", &it.driver)], others);
    let names =
        |(kind, name)| query.names_object(kind, name) || query.names_app(&it.namespace, &[name]);
    objects.any(names) || query.names_app(&it.namespace, &[&it.app, &it.app_name, &it.uid])
}

/// What the entries say of why their apps died, beyond the driver's own exit.
pub(super) fn causes(entries: &[&Entry]) -> Vec<String> {
    let of_driver = entries.iter().filter_map(|it| {
        let verb = if it.driver_phase == "Pending" {
            "could not start"
        } else {
            "failed"
        };
        Some(format!(
            "The driver {} {verb}: {}.",
            it.driver,
            it.driver_trouble.as_ref()?
        ))
    });
    let of_operator = entries.iter().filter_map(|it| it.operator_error.as_ref());
    let of_operator = of_operator.map(|error| format!("The operator said: \"{error}\""));
    let executors = entries
        .iter()
        .unique_by(|it| &it.uid)
        .filter_map(|it| it.cause.clone());
    chain!(of_driver, of_operator, causes_of_executors(executors))
        .unique()
        .collect()
}

pub(super) fn sentence(it: &Entry) -> String {
    let (event, object, namespace) = (&it.event, it.object(), &it.namespace);
    let did = match it.outcome.as_str() {
        done @ ("deleted" | "released") => done,
        "already-gone" => "found already gone",
        "changed" => "left alone, as it had changed,",
        "dry-run" => &format!("tried in a dry run to {event}"),
        UNKNOWN_OUTCOME => &format!("set out, with an outcome that is not known, to {event}"),
        _ => &format!("failed to {event}"),
    };
    let cause = CauseOfDeath {
        reason: it.driver_reason.as_deref(),
        message: it.driver_message.as_deref(),
        ..CauseOfDeath::default()
    };
    let cause = around(" (", cause.reason.or(cause.message).and(Some(cause)), ")");
    let exit = around(" with exit code ", it.driver_exit_code, "");
    let ended = around(" at ", it.driver_ended.as_ref(), "");
    let evidence = match it.driver_phase.as_str() {
        "Gone" => "Its driver pod no longer existed",
        "None" | "" => "It had no driver",
        phase => &format!("Its driver {} was {phase}{exit}{ended}{cause}", it.driver),
    };
    let cascade = only_if(it.may_have_taken_effect(), it.cascades_to.join(", "));
    let cascade = framed(" With it went: ", &cascade, ".");
    let meaning = phrase_of_code(&it.reason);
    let by = framed(" Command: ", &it.swept_by, ".");
    let error = around(" The error: ", it.error.as_ref(), ".");
    format!(
        "At {} spark-sweeper {did} {object} in {namespace} (UID {}) of app {} ({}), for reason {} ({meaning}). {evidence}.{cascade} Override: {}. Configuration: {}.{by}{error}",
        it.timestamp, it.uid, it.app_name, it.app, it.reason, it.r#override, it.config_hash
    )
}
