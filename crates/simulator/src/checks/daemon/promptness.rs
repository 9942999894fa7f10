//! A healthy daemon gives dead quota back at once, and no sooner than it may.

use std::cell::LazyCell;

use super::allowance::Allowance;
use super::{PROMPT, Play, RECOVERS_WITHIN};
use crate::model::{Cluster, Kind, Namespace, Object};
use crate::script::{GRACE, StoreHealth};
use crate::server::{ApiServer, Write};

const LONGEST_BATCH: i64 = 15;

/// Why dead quota that is due may still be there.
enum Wait {
    Until(i64),
    ForTheBudget,
    ForTheBreaker,
}

/// Whether a write to this object may go ahead of other dead quota: it frees capacity itself, or must precede a write
/// that does.
fn is_urgent(object: &Object) -> bool {
    object.holds_capacity()
        || object.is_unfinished_pod()
        // The driver of a pod group is written to for the sake of its Workload.
        || object.kind == Kind::Pod && object.finalizer.is_some()
}

/// Whether the object is deleted in one batch with its run's quota. That is so for a run without a driver pod, since
/// what held the quota may have been the only proof that the run has ended.
fn goes_with_its_quota(server: &ApiServer, object: &Object) -> bool {
    let (cluster, run) = (&server.cluster, object.purpose.run());
    let mut home = (cluster.namespaces.iter()).filter(|it| it.name() == object.namespace);
    let attempts = server.write_attempts.iter().rev();
    let of_a_batch = attempts.take_while(|(at, ..)| at + LONGEST_BATCH >= cluster.now());
    let mut targets = of_a_batch.filter_map(|(.., target)| target.as_deref());
    run.is_some_and(|run| home.any(|it| it.driver_of(run).is_none()))
        && targets
            .any(|it| is_urgent(it) && (it.namespace, it.purpose.run()) == (object.namespace, run))
}

/// The same for a write that has been sent: its batch has also deleted a running pod of its run, which had no driver.
/// What a launcher holds for all its runs goes with any of them.
fn went_with_its_proof<'a>(
    cluster: &Cluster,
    write: &Write,
    all: impl Iterator<Item = &'a Write>,
) -> bool {
    let (home, run) = (
        &cluster.namespaces[write.namespace],
        write.object.purpose.run(),
    );
    let mut batch = all.filter(|it| {
        it.namespace == write.namespace && it.batch_began.abs_diff(write.batch_began) <= 1
    });
    batch.any(|it| {
        it.lacked_a_driver
            && it.object.is_unfinished_pod()
            && home.job_of(&it.object) == home.job_of(&write.object)
            && run.is_none_or(|run| it.object.purpose.run() == Some(run))
    })
}

impl Play<'_> {
    /// Returns when to check again.
    pub(super) fn check_promptness(&mut self) -> Result<Option<i64>, String> {
        let server = &mut *self.connector.server();
        let now = server.cluster.now();
        let is_hindered = server.watches.lags()
            || server.watches.was_forbidden
            || server.watches.has_garbled_item
            || server.cluster.paused
            || (server.vault.iter()).any(|it| it.contents().health != StoreHealth::Sound);
        let last_trouble = server.last_disturbed.max(is_hindered.then_some(now));
        self.healthy_from = self
            .healthy_from
            .max(last_trouble.map_or(0, |at| at + RECOVERS_WITHIN));
        let allowance = LazyCell::new(|| {
            let (settings, period) = (self.history.settings, self.spec.period);
            Allowance::new(settings, period, &self.earlier_writes, server.writes())
                .with_bookings(&self.left_by_a_kill)
        });
        let (mut looks, mut waits) = (Vec::new(), Vec::new());
        for namespace in &server.cluster.namespaces {
            for object in namespace.store.all() {
                let Some(due) = namespace.dead_quota_due(object) else {
                    continue;
                };
                let ready = due.max(self.healthy_from).max(self.last_move);
                if ready + PROMPT > now {
                    looks.push(ready + PROMPT);
                } else if namespace.may_go_now(object) {
                    let wait = self.reason_to_wait(server, &allowance, namespace, object, ready);
                    let wait = wait.map_err(|complaint| {
                        let (name, late) = (namespace.name(), now - due);
                        format!("{object} in {name} has been due for {late}s, and {complaint}")
                    })?;
                    let relief = allowance.next_relief_after(now - PROMPT);
                    looks.extend(match wait {
                        Wait::Until(time) => Some(time),
                        _ => relief.map(|at| at + PROMPT),
                    });
                    waits.push(wait);
                }
            }
        }
        drop(allowance);
        for wait in waits {
            server.tally.add(match wait {
                Wait::Until(_) => "daemon: quota waited for its turn",
                Wait::ForTheBudget => "daemon: quota waited for the budget",
                Wait::ForTheBreaker => "daemon: quota waited for the breaker",
            });
        }
        Ok(looks.into_iter().min())
    }

    /// Why dead quota that could have gone at `ready` is still there. Only the budget, the breaker and
    /// `deletesPerSecond` are valid reasons, so anything else is an error.
    fn reason_to_wait(
        &self,
        server: &ApiServer,
        allowance: &Allowance,
        namespace: &Namespace,
        object: &Object,
        ready: i64,
    ) -> Result<Wait, String> {
        let (settings, cluster) = (self.history.settings, &server.cluster);
        let lately = cluster.now() - PROMPT;
        if allowance.breaker_may_hold(cluster, object, lately) {
            return Ok(Wait::ForTheBreaker);
        }
        let is_of_its_job = |other: &Object| {
            other.namespace == object.namespace
                && namespace.job_of(other) == namespace.job_of(object)
        };
        if let Some(budget) = settings.budget {
            let spent = allowance.spent_since(lately);
            // An object that only waits for capacity is not deleted until the budget covers its whole app.
            if !object.holds_capacity() && spent > 0 {
                return Ok(Wait::ForTheBudget);
            }
            if spent >= budget {
                let has_overtaken = |write: &&Write| {
                    !is_urgent(&write.object)
                        && write.batch_began > ready + 1
                        && !went_with_its_proof(cluster, write, allowance.counted_since(lately))
                        && !allowance.breaker_may_hold(cluster, object, write.batch_began - PROMPT)
                };
                return match allowance.counted_since(lately).find(has_overtaken) {
                    Some(write) => Err(format!(
                        "the budget went to {} in {}, which holds nothing",
                        write.object, write.object.namespace
                    )),
                    None => Ok(Wait::ForTheBudget),
                };
            }
        }
        // A recent write to the same job may be what made the object deletable. And at one write a second, it may have
        // to wait behind other writes that are just as urgent.
        let comes_first = |kind: Kind, target: Option<&Object>| match target {
            Some(target) if is_urgent(target) && is_of_its_job(target) => true,
            Some(target) if is_of_its_job(target) && !settings.small_batches => true,
            _ if !settings.small_batches => false,
            _ if !object.holds_capacity() => true,
            Some(target) => is_urgent(target) || goes_with_its_quota(server, target),
            None => matches!(kind, Kind::Pod | Kind::Workload | Kind::VolcanoGroup),
        };
        let attempts = server.write_attempts.iter().rev();
        attempts
            .take_while(|(at, ..)| *at > lately)
            .find(|(_, kind, target)| comes_first(*kind, target.as_deref()))
            .map(|(at, ..)| Wait::Until(at + PROMPT))
            .ok_or_else(|| "no brake holds it".into())
    }

    /// Checks that the new writes waited the whole `grace` after someone deleted a running driver, and counts the quota
    /// that was freed on time. Only a daemon with healthy watches is sure to have seen the driver go.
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
