//! A healthy daemon gives dead quota back at once, and no sooner than it may.

use super::{PROMPT, Play, RECOVERS_WITHIN};
use crate::simulator::script::GRACE;

/// A pass keeps its apps in hand for this long while it waits for Kueue.
const NUDGES_LAST: i64 = 10;

impl Play<'_> {
    /// Returns when to check again.
    pub(super) fn check_promptness(&mut self) -> Result<Option<i64>, String> {
        let (server, settings) = (&*self.connector.server(), self.history.settings);
        let now = server.cluster.now();
        let is_hindered = server.watches.lags()
            || server.watches.was_forbidden
            || server.watches.has_garbled_item
            || server.cluster.paused;
        let last_trouble = server.last_disturbed.max(is_hindered.then_some(now));
        self.healthy_from = self
            .healthy_from
            .max(last_trouble.map_or(0, |at| at + RECOVERS_WITHIN));
        if settings.budget.or(settings.breaker).is_some() {
            return Ok(None);
        }
        // At one write a second, quota may have to queue behind other writes, even such as find their object gone.
        // The server sees nothing of one that has its turn and is then called off, hence the extra time.
        if settings.small_batches {
            let last_write = server.last_write_request.map_or(0, |at| at + PROMPT);
            self.healthy_from = self.healthy_from.max(last_write);
        }
        let slack = PROMPT
            + if settings.releases_groups {
                NUDGES_LAST
            } else {
                0
            };
        let mut deadlines = Vec::new();
        for namespace in &server.cluster.namespaces {
            for object in namespace.store.all() {
                let Some(due) = namespace.dead_quota_due(object) else {
                    continue;
                };
                let deadline = due.max(self.healthy_from).max(server.watches.last_change) + slack;
                if deadline > now {
                    deadlines.push(deadline);
                } else if namespace.may_go_now(object) {
                    return Err(format!(
                        "{object} in {} has been due for {}s, and the daemon is idle",
                        namespace.name(),
                        now - due
                    ));
                }
            }
        }
        Ok(deadlines.into_iter().min())
    }

    /// Only a daemon with healthy watches is sure to have seen a driver go.
    pub(super) fn check_new_writes(&mut self) -> Result<(), String> {
        let server = &mut *self.connector.server();
        let (writes, mut on_time) = (server.writes(), 0);
        for write in &writes[std::mem::replace(&mut self.writes_checked, writes.len())..] {
            let (namespace, object) = (&server.cluster.namespaces[write.namespace], &write.object);
            let is_own_doing = || {
                let driver = object.purpose.run().and_then(|run| namespace[run].driver);
                let mut own = writes.iter().filter(|it| it.namespace == write.namespace);
                own.any(|it| Some(it.object.uid) == driver)
            };
            if let Some(at) = namespace.driver_was_taken_at(object)
                && (self.healthy_from..write.at).contains(&at)
                && write.at < at + GRACE - 1
                && !is_own_doing()
            {
                return Err(format!(
                    "{object} is deleted {}s after its driver was seen to go",
                    write.at - at
                ));
            }
            let is_on_time = |due| (due..=due + PROMPT).contains(&write.at);
            on_time += usize::from(namespace.dead_quota_due(object).is_some_and(is_on_time));
        }
        (0..on_time).for_each(|_| server.tally.add("daemon: quota back on time"));
        Ok(())
    }
}
