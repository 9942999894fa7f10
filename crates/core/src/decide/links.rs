//! The ways in which one object can matter to another's verdict, as keys that the two have in common.
//!
//! Each look-up in `facts` has its link here. A link too many only costs time. A link too few fails the test that
//! compares judging circle by circle with judging the whole namespace.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;

use crate::kinds::{CONFIG_MAP, POD, SERVICE, specs};
use crate::model::{Class, Detail, Kind, Label, Object, OwnerKind, Text, Uid, names};
use crate::schedulers::volcano;

#[derive(Hash)]
enum Subject<'a> {
    AppId(&'a str),
    Uid(&'a Uid),
    Name(&'static Kind, &'a str),
    Label(&'a Label),
    Run(&'a str),
}

/// A hash of a subject, and in its last two bits what the object has to do with it. Two subjects with one hash merely
/// link some objects needlessly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Link(u32);

const SHARED: u32 = 0;
const OFFERED: u32 = 1;
const SOUGHT: u32 = 2;
const ROLE_BITS: u32 = 3;
/// Room for the links of an ordinary running pod.
const USUAL_LINKS: usize = 32;

impl Link {
    fn new(subject: Subject, role: u32) -> Self {
        Self((FixedState::default().hash_one(subject) as u32) << 2 | role)
    }

    /// Links all objects that have it.
    fn shared(subject: Subject) -> Self {
        Self::new(subject, SHARED)
    }

    fn offered(subject: Subject) -> Self {
        Self::new(subject, OFFERED)
    }

    /// Links an object to those that offer it, but not to others that seek it. All apps may mount one ConfigMap.
    fn sought(subject: Subject) -> Self {
        Self::new(subject, SOUGHT)
    }

    pub fn is_shared(self) -> bool {
        self.0 & ROLE_BITS == SHARED
    }

    pub fn is_sought(self) -> bool {
        self.0 & ROLE_BITS == SOUGHT
    }

    /// The link that the object at the other end has: offered for sought, and sought for offered.
    pub fn counterpart(self) -> Self {
        match self.is_shared() {
            true => self,
            false => Self(self.0 ^ ROLE_BITS),
        }
    }

    pub fn of_itself(object: &Object) -> Self {
        Self::offered(Subject::Uid(&object.uid))
    }

    pub fn of_app(id: &str) -> Self {
        Self::shared(Subject::AppId(id))
    }

    /// The link of the objects that name this one, and so care whether it exists.
    pub fn of_those_that_name(object: &Object) -> Self {
        Self::sought(Subject::Name(object.kind, &object.name))
    }
}

/// Whether a rule may ask who uses the object: it is Spark's, or could go with the delete of something that is.
pub fn users_matter(object: &Object) -> bool {
    let is_read = |name: &str| specs().any(|spec| name.split('.').next() == Some(spec.kind.name));
    let may_cascade = object.owners.iter().any(|owner| match &owner.kind {
        OwnerKind::Foreign(kind) => is_read(kind),
        _ => true,
    });
    may_cascade
        || matches!(
            object.kind.class,
            Class::Pod | Class::PodGroup | Class::Workload | Class::Launcher
        )
        || object.has_app_label
        || !object.app_ids.is_empty()
        || !object.launchers().is_empty()
        || names::is_driver_conf_map(&object.name)
}

/// Empty for an object of which the rules ask at most whether it exists.
pub fn links_of(object: &Object) -> Vec<Link> {
    let users_matter = users_matter(object);
    if object.is(Class::Quota)
        || !users_matter && object.owners.is_empty() && object.backends().is_empty()
    {
        return Vec::new();
    }
    let mut links = Vec::with_capacity(USUAL_LINKS);
    links.push(Link::of_itself(object));
    let name = |kind, name| Subject::Name(kind, name);
    for owner in object.owners.iter() {
        links.push(Link::sought(Subject::Uid(&owner.uid)));
        // What one driver owned is one app, also once that driver is gone.
        if owner.kind == OwnerKind::Pod {
            links.push(Link::shared(Subject::Uid(&owner.uid)));
        }
        if object.is(Class::Workload) {
            links.push(Link::sought(name(POD, &owner.name)));
        }
    }
    let (ids, backends) = (object.app_ids.iter(), object.backends().iter());
    links.extend(ids.map(|id| Link::shared(Subject::AppId(id))));
    links.extend(backends.map(|it| Link::sought(name(SERVICE, it))));
    for launcher in object.launchers() {
        links.push(Link::shared(name(launcher.kind, &launcher.name)));
    }
    if object.is(Class::Launcher) {
        links.push(Link::shared(name(object.kind, &object.name)));
    } else if users_matter && !object.is_finished_pod() {
        links.push(Link::offered(name(object.kind, &object.name)));
    }
    match &object.detail {
        Detail::Pod(pod) => {
            // A finished pod uses nothing. But it still leads to its driver ConfigMap, and counts in its Volcano group.
            let used = pod.uses.iter().filter(|&used| {
                !pod.is_finished()
                    || names::is_driver_conf_map(&used.name)
                    || volcano::group_of(pod) == Some(used)
            });
            links.extend(used.map(|used| Link::sought(name(used.kind, &used.name))));
            if let Some(conf_map) = &pod.conf_map {
                links.push(Link::sought(name(CONFIG_MAP, conf_map)));
            }
            links.extend(pod.gang().map(|id| Link::shared(Subject::AppId(id))));
            links.extend(
                pod.rare
                    .runs
                    .iter()
                    .map(|run| Link::shared(Subject::Run(run))),
            );
            let labels = object.labels.0.iter().filter(|_| !pod.is_finished());
            links.extend(labels.map(|label| Link::offered(Subject::Label(label))));
        }
        // A pod that the Service selects has all these labels, so any one would link the two. A label with the app's
        // name links the fewest other pods.
        Detail::Service { selector, .. } if users_matter => {
            let is_the_apps = |value: &Text| {
                object.app_ids.contains(value)
                    || object.launchers().iter().any(|it| it.name == *value)
            };
            let rarity = |label: &&Label| (is_the_apps(&label.1), label.0 != names::ROLE_LABEL);
            let rarest = selector.0.iter().max_by_key(rarity);
            links.extend(rarest.map(|label| Link::sought(Subject::Label(label))));
        }
        _ => {}
    }
    links
}
