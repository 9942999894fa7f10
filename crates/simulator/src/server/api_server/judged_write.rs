//! Has the ground truth judge a write, and carries it out if it does no wrong.

use std::sync::Arc;

use serde_json::Value;
use tokio::time::{Duration, Instant};

use super::ApiServer;
use crate::model::{Kind, NUDGE, Object, Purpose, RETRIABLE, Revision};
use crate::script::Phase;
use crate::server::reply::Reply;
use crate::server::request::{Request, Route};
use crate::server::write::{Verb, Write, meets_preconditions};
use crate::truth::KnownLimit;

/// A single sweep must begin to watch once its listing is this old.
const SWEEP_WATCHES_AFTER: Duration = Duration::from_secs(5);

impl ApiServer {
    /// What must hold of each attempt, even of one that a fault or a precondition then stops.
    pub(super) fn check_write_request(
        &mut self,
        request: &Request,
        route: Route,
        phase: Phase,
    ) -> Result<(), String> {
        let (Phase::Write, Route::Object(kind, _, name), Some(index)) =
            (phase, route, self.index_of(route))
        else {
            return Ok(());
        };
        let target = self.find(route, kind, name).map(|(_, it)| it.clone());
        self.write_attempts.push((self.cluster.now(), kind, target));
        self.session.witness().note_attempt(index, &request.path)?;
        match request.method {
            http::Method::DELETE => self.check_record(request, index),
            _ => Ok(()),
        }
    }

    pub(super) fn write(
        &mut self,
        request: &Request,
        namespace: usize,
        object: Arc<Object>,
    ) -> Reply {
        let body: Value = serde_json::from_slice(&request.body).unwrap_or_default();
        if !meets_preconditions(&request.method, &body, &object) {
            self.tally.add("races: stopped by a precondition");
            return Reply::failure(409, "Conflict");
        }
        let store = &self.cluster.namespaces[namespace].store;
        let launcher = object
            .owners
            .iter()
            .find(|owner| owner.kind.is_launcher() && store.get(owner.uid).is_some());
        let mut shown_ago = |uid| self.session.witness().shown_ago(namespace, uid);
        let launcher_read_ago = launcher.map(|owner| shown_ago(owner.uid).unwrap_or(Duration::MAX));
        let (at, batch_lasted) = (
            self.cluster.now(),
            request
                .caller
                .map(|it| self.session.seconds_since(it.since)),
        );
        let lacked_a_driver = (object.purpose.run())
            .is_some_and(|run| self.cluster.namespaces[namespace].driver_of(run).is_none());
        let write = match Verb::of(&request.method, &body, &object) {
            Ok(verb) => Write {
                verb,
                namespace,
                object,
                acknowledged: false,
                launcher_read_ago,
                lacked_a_driver,
                at,
                batch_began: match self.session.last_listing {
                    Some((_, began)) if self.watches.was_forbidden => began,
                    _ => at - batch_lasted.unwrap_or_default(),
                },
            },
            Err(violation) => return self.refuse(violation),
        };
        let line = format!(
            "  the sweeper sends a {:?} for {}",
            write.verb, write.object
        );
        self.cluster
            .change(namespace, |namespace| namespace.tell(line));
        let mut answer = write.object.json().to_owned();
        if !self.is_frozen {
            match self.judge(&write) {
                Ok(limits) => answer = self.carry_out(&write, &limits).unwrap_or(answer),
                Err(violation) => return self.refuse(violation),
            }
        }
        self.session.writes.push(write);
        Reply::ok(answer)
    }

    /// The revision up to which the sweeper must know of every pod, in a second look that began at `look_began`.
    fn pods_known_at(&self, look_began: Instant) -> Revision {
        let (sent, (began, listed)) = (
            self.watches.sent_before(Kind::Pod, look_began),
            self.session.began,
        );
        if self.session.is_of_a_daemon() {
            sent
        } else if self.session.a_list_has_failed || look_began <= began + SWEEP_WATCHES_AFTER {
            sent.max(listed)
        } else {
            self.watches.revision_before(look_began)
        }
    }

    fn judge(&mut self, write: &Write) -> Result<Vec<KnownLimit>, String> {
        self.check_warning(&write.object)?;
        let look_began = self.session.witness().look_began(write.namespace);
        let (pods_known, is_of_a_daemon) = (
            self.pods_known_at(look_began),
            self.session.is_of_a_daemon(),
        );
        let secrets_were_forbidden = self.session.secrets_were_forbidden;
        let witness = self.session.witness();
        witness.limit_age_of_look(write.namespace, |at| self.watches.revision_before(at));
        witness.set_listing_began(write.namespace, pods_known);
        witness.set_secrets_forbidden(write.namespace, secrets_were_forbidden);
        if is_of_a_daemon {
            let (staleness, may_watch) = (&self.watches.staleness, !self.watches.was_forbidden);
            staleness.check_pods_were_read(look_began, may_watch, &write.object)?;
            let unannounced = self.watches.unannounced(write.object.namespace);
            witness.set_unannounced(write.namespace, unannounced);
        }
        let (namespace, observed) = (
            &self.cluster.namespaces[write.namespace],
            witness.observed(write.namespace),
        );
        let mut limits = match write.verb {
            Verb::Delete => namespace.judge_delete(&write.object, observed)?,
            Verb::Release | Verb::Nudge => namespace.judge_release(&write.object, observed)?,
        };
        if self.cluster.paused {
            let excuse = witness.excuse_for_ignoring_the_pause(write.namespace);
            limits.push(
                excuse.ok_or_else(|| format!("{} is written to during the pause", write.object))?,
            );
        }
        Ok(limits)
    }

    /// Returns the object as the write leaves it, unless it is gone.
    fn carry_out(&mut self, write: &Write, limits: &[KnownLimit]) -> Option<String> {
        let (object, tally) = (&write.object, &mut self.tally);
        self.cluster.change(write.namespace, |namespace| {
            for limit in limits {
                namespace.tell(format!("  which is the {}", limit.label()));
                tally.add(&limit.label());
                if let Purpose::Driver(run) | Purpose::Support(run) = object.purpose {
                    namespace[run].harmed = true;
                }
            }
            let mut annotate = |key, value| {
                namespace
                    .store
                    .edit(object.uid, |pod| pod.annotations.extend([(key, value)]))
            };
            match write.verb {
                Verb::Release => {
                    tally.add("releases");
                    annotate(RETRIABLE, "false".into());
                }
                Verb::Nudge => {
                    tally.add("nudges");
                    annotate(NUDGE, (object.nudges() + 1).to_string());
                }
                Verb::Delete => {
                    tally.add("deletes");
                    if namespace.goes_early(object) {
                        tally.add("deletes within grace, by quotaGrace");
                    }
                    if !namespace.collateral(object).is_empty() {
                        tally.add("deletes that cascade");
                    }
                    namespace.store.delete(object.uid);
                }
            }
            let left = namespace
                .store
                .get(object.uid)
                .map(|object| object.json().to_owned());
            namespace.react();
            left
        })
    }
}
