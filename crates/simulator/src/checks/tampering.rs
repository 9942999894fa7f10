//! Changes that no simulated actor makes, but that anyone with write access could: any object gains or loses an owner
//! or a pin, appears or vanishes. The truth cannot follow these, so only a fresh audit can judge them.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;

use crate::model::{APP_LABEL, Kind, Namespace, Object, Pin, Purpose, Uid};
use crate::script::{Move, moves};

/// One change, to the object that [`Namespace::pick`] finds for an index.
#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
pub enum Tampering {
    /// An ordinary move of a history.
    Ordinary(Move),
    GainsOwner {
        object: usize,
        owner: usize,
        replaces: bool,
    },
    /// The owner is new too: an active launcher, a running pod, or a controller of another kind.
    GainsNewOwner {
        object: usize,
        kind: Kind,
    },
    LosesOwner {
        object: usize,
    },
    GainsPin {
        object: usize,
    },
    /// The pin is set before the listing, and removed after it.
    LosesPin {
        object: usize,
    },
    /// It is held back from the listing, and then created.
    Appears {
        object: usize,
    },
    Vanishes {
        object: usize,
    },
    /// A PVC that a user named, and that was there all along, gets this pod as its owner.
    AdoptsUsersClaim {
        pod: usize,
    },
    /// A new object turns up, which this one owns.
    GainsDependent {
        owner: usize,
        kind: Kind,
        pinned: bool,
    },
    /// A new object with the app's id turns up, as a client-mode session would make it.
    GainsNamesake {
        object: usize,
        kind: Kind,
        role: &'static str,
    },
    /// Its app label, or the label that names its launcher, changes to that of another object.
    TakesLabels {
        object: usize,
        from: usize,
    },
}

pub fn tamperings() -> impl Strategy<Value = Tampering> {
    use {Kind::*, Tampering::*};
    let index = || 0..64usize;
    let new_owners = select(&[KubeflowApp, ApacheApp, Pod, KubeflowSchedule][..]);
    let dependents = select(&[Pvc, Pvc, ConfigMap, Pod, VolcanoGroup][..]);
    let namesakes = select(
        &[
            (ConfigMap, "executor"),
            (Pvc, "executor"),
            (Pod, "executor"),
            (Pod, "driver"),
            (Pod, "helper"),
        ][..],
    );
    prop_oneof![
        4 => moves().prop_map(Ordinary),
        3 => (index(), index(), any::<bool>()).prop_map(|(object, owner, replaces)| GainsOwner { object, owner, replaces }),
        2 => (index(), new_owners).prop_map(|(object, kind)| GainsNewOwner { object, kind }),
        2 => index().prop_map(|object| LosesOwner { object }),
        2 => index().prop_map(|object| GainsPin { object }),
        1 => index().prop_map(|object| LosesPin { object }),
        4 => index().prop_map(|object| Appears { object }),
        3 => index().prop_map(|object| Vanishes { object }),
        1 => index().prop_map(|pod| AdoptsUsersClaim { pod }),
        2 => (index(), dependents, any::<bool>()).prop_map(|(owner, kind, pinned)| GainsDependent { owner, kind, pinned }),
        3 => (index(), namesakes).prop_map(|(object, (kind, role))| GainsNamesake { object, kind, role }),
        1 => (index(), index()).prop_map(|(object, from)| TakesLabels { object, from }),
    ]
}

const PIN: Option<Pin> = Some(Pin {
    until: None,
    revision: 0,
});

impl Tampering {
    pub fn can_join_two_apps(self) -> bool {
        matches!(self, Self::GainsOwner { .. } | Self::TakesLabels { .. })
    }

    /// Readies the namespace for the listing. Returns the object that [`Self::apply`] must be given.
    pub fn prepare(self, namespace: &mut Namespace) -> Option<Object> {
        let (Self::Appears { object } | Self::LosesPin { object }) = self else {
            return None;
        };
        let object = namespace.pick(object, |_| true)?.clone();
        if let Self::Appears { .. } = self {
            namespace.tell(format!("suppose that {object} has not been made yet"));
            namespace.store.remove(object.uid);
        } else {
            namespace.tell(format!("{object} is pinned"));
            namespace.store.edit(object.uid, |object| object.pin = PIN);
        }
        Some(object)
    }

    /// Returns `None`, with the namespace unchanged, if the change does not apply to it.
    pub fn apply(self, namespace: &mut Namespace, prepared: Option<Object>) -> Option<()> {
        let pick = |index, fits: fn(&Object) -> bool| namespace.pick(index, fits).cloned();
        let can_own = |object: &Object| object.kind == Kind::Pod || object.kind.is_launcher();
        let has_id = |object: &Object| object.labels.contains_key(APP_LABEL);
        let news = match self {
            Self::Ordinary(what) => {
                namespace.play(what);
                return Some(());
            }
            Self::GainsOwner {
                object,
                owner,
                replaces,
            } => {
                let (object, owner) = (pick(object, |_| true)?, pick(owner, can_own)?);
                if replaces {
                    namespace
                        .store
                        .edit(object.uid, |object| object.owners.clear());
                }
                adopt(namespace, object.uid, owner.uid)?
            }
            Self::GainsNewOwner { object, kind } => {
                let object = pick(object, |_| true)?;
                let owner = namespace.store.create(newcomer(namespace, kind));
                adopt(namespace, object.uid, owner)?
            }
            Self::LosesOwner { object } => {
                let object = pick(object, |object| !object.owners.is_empty())?;
                namespace
                    .store
                    .edit(object.uid, |object| drop(object.owners.remove(0)));
                format!("{object} loses its owner {}", object.owners[0].name)
            }
            Self::GainsPin { object } => {
                let object = pick(object, |_| true)?;
                namespace.store.edit(object.uid, |object| object.pin = PIN);
                format!("{object} is pinned")
            }
            Self::LosesPin { .. } => {
                let object = prepared?;
                namespace.store.edit(object.uid, |object| object.pin = None);
                format!("{object} loses its pin")
            }
            Self::Appears { .. } => {
                let object = prepared?;
                let news = format!("{object} appears");
                namespace.store.create(object);
                news
            }
            Self::Vanishes { object } => {
                let object = pick(object, |_| true)?;
                namespace.store.remove(object.uid);
                format!("{object} vanishes")
            }
            Self::AdoptsUsersClaim { pod } => {
                let (pod, claim) = (
                    pick(pod, can_own)?,
                    namespace.store.named(Kind::Pvc, "datasets")?.uid,
                );
                adopt(namespace, claim, pod.uid)?
            }
            Self::GainsDependent {
                owner,
                kind,
                pinned,
            } => {
                let owner = pick(owner, can_own)?;
                let mut dependent = newcomer(namespace, kind).owned_by(Some(&owner.as_owner()));
                dependent.pin = PIN.filter(|_| pinned);
                let news = format!("{dependent} appears (pinned: {pinned}), which {owner} owns");
                namespace.store.create(dependent);
                news
            }
            Self::GainsNamesake { object, kind, role } => {
                let id = pick(object, has_id)?.labels.remove(APP_LABEL)?;
                let namesake = newcomer(namespace, kind)
                    .label(APP_LABEL, &id)
                    .label("spark-role", role);
                let news = format!("{namesake} appears, with the role {role} and the id {id}");
                namespace.store.create(namesake);
                news
            }
            Self::TakesLabels { object, from } => {
                let (object, from) = (pick(object, |_| true)?, pick(from, has_id)?);
                let labels = from
                    .labels
                    .clone()
                    .into_iter()
                    .filter(|(key, _)| *key == APP_LABEL || key.contains("operator"));
                namespace
                    .store
                    .edit(object.uid, |object| object.labels.extend(labels));
                format!("{object} takes the app and launcher labels of {from}")
            }
        };
        namespace.tell(news);
        Some(())
    }
}

fn newcomer(namespace: &Namespace, kind: Kind) -> Object {
    let name = format!("newcomer-{}", namespace.store.revision);
    match kind {
        Kind::Pod => Object::running_pod(name, Purpose::Stranger),
        Kind::VolcanoGroup => {
            Object::new(kind, name, Purpose::Stranger).spec(json!({"queue": "team"}))
        }
        _ => Object::new(kind, name, Purpose::Stranger),
    }
}

/// Refuses to make a cycle of owners, which the model's garbage collector could not follow.
fn adopt(namespace: &mut Namespace, dependent: Uid, owner: Uid) -> Option<String> {
    let (owner, object) = (namespace.store.get(owner)?, namespace.store.get(dependent)?);
    if object.is_owned_by(owner.uid) || dependents_of(namespace, &[dependent]).contains(&owner.uid)
    {
        return None;
    }
    let (news, owner) = (format!("{object} gets the owner {owner}"), owner.as_owner());
    namespace
        .store
        .edit(dependent, |object| object.owners.push(owner));
    Some(news)
}

/// These objects, and all that they own directly or not.
pub fn dependents_of(namespace: &Namespace, roots: &[Uid]) -> Vec<Uid> {
    let mut found = roots.to_vec();
    while let Some(next) = namespace.store.all().find(|it| {
        !found.contains(&it.uid) && it.owners.iter().any(|owner| found.contains(&owner.uid))
    }) {
        found.push(next.uid);
    }
    found
}
