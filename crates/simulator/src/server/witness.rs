//! Follows one batch from outside, to know what the sweeper had been shown when it sent a write.
//!
//! A second look begins with a read of the pause, and reads the Namespace. Other reads, such as the archive's or that of
//! a launcher just before a delete, only add to what has been shown.

use std::collections::{HashMap, HashSet};

use tokio::time::{Duration, Instant};

use crate::model::{Cluster, Revision, Uid};
use crate::truth::{KnownLimit, Observed};

/// How old a look may be at the first attempt of a write, and at a retry, by `docs/safety.md`.
const FIRST_ATTEMPT_WITHIN: Duration = Duration::from_secs(15);
const RETRY_WITHIN: Duration = Duration::from_secs(15 + 30);

#[derive(Default)]
pub struct Witness {
    namespaces: Vec<NamespaceWitness>,
    /// What the latest read of the Lease told the sweeper.
    lease: Option<LeaseAnswer>,
    pause_asked: Option<(Instant, Revision)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum LeaseAnswer {
    GoOn,
    Paused,
    Forbidden,
}

#[derive(Default)]
struct NamespaceWitness {
    observed: Observed,
    shown_at: HashMap<Uid, Instant>,
    look_began: Option<(Instant, Revision)>,
    /// When the look was last renewed. After a slow list, the sweeper reads the pause and each named object once more.
    look_renewed: Option<Instant>,
    /// The paths of the writes since the look.
    attempted: HashSet<String>,
    /// How old the look may be for the write that is being judged.
    allowed_age: Duration,
    look_is_new: bool,
    /// The last answer of the Lease that allowed deletes, unless the writes of a look have relied on it already.
    unused_permission: Option<LeaseAnswer>,
    /// The answer that the writes of the latest look rely on.
    permission: Option<LeaseAnswer>,
}

impl Witness {
    pub fn new(cluster: &Cluster) -> Self {
        let namespaces = cluster.namespaces.iter().map(|_| Default::default());
        Self {
            namespaces: namespaces.collect(),
            ..Self::default()
        }
    }

    pub fn observed(&self, namespace: usize) -> &Observed {
        &self.namespaces[namespace].observed
    }

    pub fn set_listing_began(&mut self, namespace: usize, revision: Revision) {
        self.namespaces[namespace].observed.listing_began = revision;
    }

    pub fn set_secrets_forbidden(&mut self, namespace: usize, are_forbidden: bool) {
        self.namespaces[namespace].observed.secrets_are_forbidden = are_forbidden;
    }

    pub fn set_unannounced(&mut self, namespace: usize, objects: Vec<Uid>) {
        self.namespaces[namespace].observed.unannounced = objects;
    }

    pub fn note_pause_asked(&mut self, revision: Revision) {
        self.pause_asked = Some((Instant::now(), revision));
    }

    pub fn note_look(&mut self, namespace: usize) {
        let witness = &mut self.namespaces[namespace];
        if !std::mem::replace(&mut witness.look_is_new, true) {
            witness.look_began = self.pause_asked;
        }
        witness.look_renewed = self.pause_asked.map(|(at, _)| at);
        witness.attempted.clear();
    }

    pub fn note_attempt(&mut self, namespace: usize, path: &str) -> Result<(), String> {
        let witness = &mut self.namespaces[namespace];
        witness.allowed_age = match witness.attempted.insert(path.into()) {
            true => FIRST_ATTEMPT_WITHIN,
            false => RETRY_WITHIN,
        };
        match witness.look_renewed.map(|at| at.elapsed()) {
            Some(age) if age <= witness.allowed_age => Ok(()),
            Some(age) => Err(format!(
                "{path} is written to on a look that is {age:?} old"
            )),
            None => Err(format!("{path} is written to without a second look")),
        }
    }

    pub fn look_began(&self, namespace: usize) -> Instant {
        let look = self.namespaces[namespace].look_began;
        look.expect("a write without a look is refused").0
    }

    /// Sets the revision after which a change counts as too late to be seen. It is never older than a look is allowed
    /// to be, so a stale look earns no extra excuse.
    pub fn limit_age_of_look(
        &mut self,
        namespace: usize,
        revision_before: impl Fn(Instant) -> Revision,
    ) {
        let witness = &mut self.namespaces[namespace];
        let oldest = revision_before(Instant::now() - witness.allowed_age);
        witness.observed.second_look_began = witness.look_began.map(|(_, it)| it.max(oldest));
    }

    pub fn note_shown(&mut self, namespace: usize, uid: Uid, revision: Revision) {
        let shown = self.namespaces[namespace]
            .observed
            .shown
            .entry(uid)
            .or_default();
        *shown = revision.max(*shown);
        self.namespaces[namespace]
            .shown_at
            .insert(uid, Instant::now());
    }

    pub fn shown_ago(&self, namespace: usize, uid: Uid) -> Option<Duration> {
        Some(self.namespaces[namespace].shown_at.get(&uid)?.elapsed())
    }

    pub fn note_lease(&mut self, answer: LeaseAnswer) {
        self.lease = Some(answer);
        if answer != LeaseAnswer::Paused {
            self.namespaces
                .iter_mut()
                .for_each(|witness| witness.unused_permission = Some(answer));
        }
    }

    pub fn note_write(&mut self, namespace: usize) {
        let witness = &mut self.namespaces[namespace];
        if std::mem::take(&mut witness.look_is_new) {
            witness.permission = witness.unused_permission.take();
        }
    }

    /// The known limit that excuses a write during a pause, if any. With several namespaces, a batch may finish
    /// although another namespace's look has seen the pause.
    pub fn excuse_for_ignoring_the_pause(&self, namespace: usize) -> Option<KnownLimit> {
        match self.namespaces[namespace].permission? {
            _ if self.lease == Some(LeaseAnswer::Paused) && self.namespaces.len() == 1 => None,
            LeaseAnswer::Forbidden => Some(KnownLimit::ForbiddenPause),
            _ => Some(KnownLimit::LastMoment),
        }
    }
}
