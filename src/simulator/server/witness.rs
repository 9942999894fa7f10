//! Follows one pass from outside, to know what the sweeper had been shown when it sent a write.
//!
//! A second look is a namespace's reads between two of its writes, if the Namespace itself is among them. Other reads
//! between writes, such as that of a launcher just before a delete, only add to what has been shown.

use std::collections::HashMap;

use tokio::time::{Duration, Instant};

use crate::simulator::model::{Cluster, Revision, Uid};
use crate::simulator::truth::{KnownLimit, Observed};

#[derive(Default)]
pub struct Witness {
    namespaces: Vec<NamespaceWitness>,
    /// What the latest read of the Lease told the sweeper.
    lease: Option<LeaseAnswer>,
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
    /// The revision at the first read since the last write.
    reads_began: Option<Revision>,
    look_is_new: bool,
    /// An answer of the Lease that lets deletes go on, and that came since the latest look's first write.
    unused_permission: Option<LeaseAnswer>,
    /// The answer that the writes of the latest look rely on.
    permission: Option<LeaseAnswer>,
}

impl Witness {
    pub fn new(cluster: &Cluster) -> Self {
        let namespaces = cluster.namespaces.iter().map(|namespace| NamespaceWitness {
            observed: Observed {
                listing_began: namespace.store.revision,
                ..Observed::default()
            },
            ..NamespaceWitness::default()
        });
        Self {
            namespaces: namespaces.collect(),
            lease: None,
        }
    }

    pub fn observed(&self, namespace: usize) -> &Observed {
        &self.namespaces[namespace].observed
    }

    pub fn set_listing_began(&mut self, namespace: usize, revision: Revision) {
        self.namespaces[namespace].observed.listing_began = revision;
    }

    pub fn set_unannounced(&mut self, namespace: usize, objects: Vec<Uid>) {
        self.namespaces[namespace].observed.unannounced = objects;
    }

    pub fn note_read(&mut self, namespace: usize, revision: Revision, is_of_the_namespace: bool) {
        let witness = &mut self.namespaces[namespace];
        let began = *witness.reads_began.get_or_insert(revision);
        if is_of_the_namespace {
            witness.observed.second_look_began = Some(began);
            witness.look_is_new = true;
        }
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
        witness.reads_began = None;
        if std::mem::take(&mut witness.look_is_new) {
            witness.permission = witness.unused_permission.take();
        }
    }

    /// Why a write may come in spite of a pause. A batch may end although another namespace's look has seen the pause.
    pub fn excuse_for_ignoring_the_pause(&self, namespace: usize) -> Option<KnownLimit> {
        match self.namespaces[namespace].permission? {
            _ if self.lease == Some(LeaseAnswer::Paused) && self.namespaces.len() == 1 => None,
            LeaseAnswer::Forbidden => Some(KnownLimit::ForbiddenPause),
            _ => Some(KnownLimit::LastMoment),
        }
    }
}
