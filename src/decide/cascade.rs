//! What Kubernetes' garbage collector deletes along with an object.

use std::collections::{HashMap, HashSet};

use super::index::{Index, LauncherState};
use crate::model::{LauncherRef, Owner, OwnerKind};

/// All that the object owns, at any depth, through the objects that `follows` accepts. Sorted.
pub fn descendants(index: &Index, at: usize, follows: impl Fn(usize) -> bool) -> Vec<usize> {
    let mut found = HashSet::new();
    let mut pending = vec![at];
    while let Some(owner) = pending.pop() {
        let children = index.owned_by.get(&index.objects[owner].uid);
        pending
            .extend(children.filter(|&child| child != at && follows(child) && found.insert(child)));
    }
    let mut found: Vec<_> = found.into_iter().collect();
    found.sort_unstable();
    found
}

pub fn launcher_of<'a>(index: &Index<'a>, owner: &Owner) -> LauncherState<'a> {
    index.launcher(&LauncherRef {
        kind: owner.kind.clone(),
        name: owner.name.clone(),
    })
}

/// By position: whether an object is left without any owner once `deleted` are gone.
pub fn collected(index: &Index, deleted: impl Iterator<Item = usize>) -> Vec<bool> {
    // The garbage collector goes by UID, so a recreated launcher does not hold its predecessor's objects.
    let is_gone = |owner: &Owner| match owner.is {
        OwnerKind::Pod => index.pod(&owner.uid).is_none(),
        OwnerKind::Launcher => match launcher_of(index, owner) {
            LauncherState::Unread => false,
            state => state
                .record()
                .is_none_or(|launcher| launcher.uid != owner.uid),
        },
        OwnerKind::Foreign => false,
    };
    let mut collected = vec![false; index.objects.len()];
    let mut visited = collected.clone();
    let mut owners_left = HashMap::new();
    let mut pending: Vec<usize> = deleted.collect();
    while let Some(owner) = pending.pop() {
        if std::mem::replace(&mut visited[owner], true) {
            continue;
        }
        for child in index.owned_by.get(&index.objects[owner].uid) {
            let owners = index.objects[child].owners.iter();
            let left = owners_left
                .entry(child)
                .or_insert_with(|| owners.filter(|owner| !is_gone(owner)).count());
            *left = left.saturating_sub(1);
            if *left == 0 {
                collected[child] = true;
                pending.push(child);
            }
        }
    }
    collected
}
