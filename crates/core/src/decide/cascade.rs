//! What goes with a delete: all that Kubernetes' garbage collector takes, and all that Kueue takes.

use std::collections::{BTreeMap, VecDeque};

use foldhash::{HashMap, HashSet};
use itertools::{Itertools, chain};

use super::summary::{Summary, sum};
use super::{facts::Facts, finding::Remover, index::ObjectId, memo::Memo};
use crate::model::{Owner, OwnerKind};

/// From this depth on, a dependent that is itself deleted lists its own dependents, and its owners do not repeat them.
/// Otherwise the report of a long chain of owners would grow with the square of its length.
const REPEATED_DEPTH: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OwnerState {
    Exists(ObjectId),
    Gone,
    /// It is of a kind that is not read, or could not be.
    Unknown,
}

/// The deletes of one namespace, and what the garbage collector will remove once they are all done.
pub struct Removals {
    deleted: HashSet<ObjectId>,
    pub collected: HashSet<ObjectId>,
}

impl Facts<'_> {
    /// By UID, as the garbage collector sees it: a recreated launcher does not hold its predecessor's objects.
    pub fn owner_state(&self, owner: &Owner) -> OwnerState {
        let found = match owner.kind {
            OwnerKind::Pod => self.owner_pod(owner),
            OwnerKind::Launcher(kind) if self.shows_absence_of(kind) && !kind.is_never_final() => {
                self.named(kind, &owner.name)
                    .find(|&id| self.object(id).uid == owner.uid)
            }
            _ => return OwnerState::Unknown,
        };
        found.map_or(OwnerState::Gone, OwnerState::Exists)
    }

    /// Whether a launcher or another controller owns it too, so that deleting the pods that own it does not remove it.
    pub fn has_an_owner_but_pods(&self, id: ObjectId) -> bool {
        self.object(id).owners.iter().any(|owner| match owner.kind {
            OwnerKind::Pod => false,
            OwnerKind::Launcher(kind) if kind.is_never_final() => true,
            OwnerKind::Launcher(_) => matches!(self.owner_state(owner), OwnerState::Exists(_)),
            OwnerKind::Foreign(_) => true,
        })
    }

    /// The sum over all that `id` owns, at any depth. Each owner's is remembered under `name`.
    pub fn sum_owned<S: Summary>(
        &self,
        memo: &Memo<(&'static str, ObjectId), S>,
        name: &'static str,
        id: ObjectId,
        part: impl Fn(ObjectId) -> S,
    ) -> S {
        memo.sum_from(&self.recorder, (name, id), |(_, owner)| {
            let mut dependents = self.dependents(owner).collect_vec();
            let own = sum(dependents.iter().map(|&id| part(id)));
            dependents.retain(|&id| self.dependents(id).next().is_some());
            (own, dependents.into_iter().map(|id| (name, id)).collect())
        })
    }

    /// The first object that `id` owns, at any depth, and that `matters`.
    ///
    /// `might_matter` must accept all that `matters` does, and give the same answer whichever owner asks. Its answers
    /// are remembered under `name`, so that the owners in a chain do not each walk the rest of it.
    pub fn first_owned(
        &self,
        id: ObjectId,
        name: &'static str,
        might_matter: impl Fn(ObjectId) -> bool,
        matters: impl Fn(ObjectId) -> bool,
    ) -> Option<ObjectId> {
        let candidate = |id| might_matter(id).then_some(id);
        let candidate = self.sum_owned(&self.memos.first_owned, name, id, candidate)?;
        if candidate != id && matters(candidate) {
            return Some(candidate);
        }
        let owned = self.owned(&[id], |_, _| Walk::Into);
        owned.into_iter().find(|&owned| matters(owned))
    }

    /// What `owners` own, at any depth, in ascending order. `walk` is told each dependent and its depth.
    fn owned(&self, owners: &[ObjectId], walk: impl Fn(ObjectId, usize) -> Walk) -> Vec<ObjectId> {
        let mut seen: HashSet<_> = owners.iter().copied().collect();
        let mut pending: VecDeque<_> = owners.iter().map(|&owner| (owner, 1)).collect();
        let mut found = Vec::new();
        while let Some((owner, depth)) = pending.pop_front() {
            for dependent in self.dependents(owner).filter(|&id| seen.insert(id)) {
                let walk = walk(dependent, depth);
                found.extend((walk != Walk::Past).then_some(dependent));
                pending.extend((walk == Walk::Into).then_some((dependent, depth + 1)));
            }
        }
        found.sort_unstable();
        found
    }

    /// The pods that Kueue deletes when this Workload is deleted: while it still runs the Workload, each pod of its job,
    /// finished or not.
    pub fn stopped_by_kueue(&self, id: ObjectId) -> Vec<ObjectId> {
        let object = self.object(id);
        if !object.workload().is_some_and(|group| group.run_by_kueue) {
            return Vec::new();
        }
        let pods = chain(self.owner_pods(object), self.drivers_of(id).pod());
        pods.sorted_unstable().dedup().collect()
    }

    /// An object is collected when its last owner goes.
    pub fn removals(&self, deleted: HashSet<ObjectId>) -> Removals {
        let (mut collected, mut visited) = (HashSet::default(), HashSet::default());
        let mut owners_left = HashMap::default();
        let mut pending: Vec<_> = deleted.iter().copied().collect();
        while let Some(owner) = pending.pop() {
            let mut dependents = self.dependents(owner).peekable();
            if dependents.peek().is_none() || !visited.insert(owner) {
                continue;
            }
            for dependent in dependents {
                let left = owners_left.entry(dependent).or_insert_with(|| {
                    let owners = self.object(dependent).owners.iter();
                    let states = owners.map(|owner| self.owner_state(owner));
                    states.filter(|state| *state != OwnerState::Gone).count()
                });
                *left = left.saturating_sub(1);
                if *left == 0 && collected.insert(dependent) {
                    pending.push(dependent);
                }
            }
        }
        Removals { deleted, collected }
    }

    /// All that goes with one of the deletes, in ascending order, and who removes it.
    pub fn taken_along(&self, id: ObjectId, removals: &Removals) -> BTreeMap<ObjectId, Remover> {
        let walk = |dependent, depth| match removals.collected.contains(&dependent) {
            false => Walk::Past,
            true if depth >= REPEATED_DEPTH && removals.deleted.contains(&dependent) => Walk::UpTo,
            true => Walk::Into,
        };
        let stopped = self.stopped_by_kueue(id);
        let by_kueue = chain(self.owned(&stopped, walk), stopped).filter(|&other| other != id);
        let mut taken = BTreeMap::from_iter(by_kueue.map(|id| (id, Remover::Kueue)));
        taken.extend((self.owned(&[id], walk).into_iter()).map(|id| (id, Remover::Kubernetes)));
        taken
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Walk {
    /// Leave it out.
    Past,
    /// Take it, and nothing that it owns.
    UpTo,
    Into,
}
