//! One namespace at one moment, as the rules see it.
//!
//! The index is private to this file, so the only way from one object to another is a method here. Each notes the
//! question that it answers, and each object that it hands out. That is what makes a verdict's evidence complete.

use std::{
    collections::{BTreeSet, HashMap},
    rc::Rc,
};

use strum::IntoEnumIterator;

use super::{
    apps::{AppId, Apps},
    clock::Clock,
    evidence::{Query, Recorder, TooCostly},
    index::{Index, ObjectId, ended_before},
    membership::is_sparks,
    memo::Memo,
    summary::{Drivers, Due, Executors},
};
use crate::{
    config::{AppFacts, AppPolicy, Policy},
    kinds::{NAMESPACE, POD},
    model::{
        Arc, Class, Coverage, Holdings, Kind, Labels, LauncherRef, Namespace, Object, Owner, Role,
        Status, Text, Time, Uid, Visibility,
    },
    schedulers::holdings_in,
};

pub struct Facts<'a> {
    pub policy: &'a Policy,
    pub clock: Clock,
    pub recorder: Recorder,
    pub memos: Memos<'a>,
    namespace: &'a Namespace,
    index: Index<'a>,
    holdings: Box<dyn Fn(&Object) -> Holdings + 'a>,
    apps: Apps,
    /// The kinds of which this namespace may hold more than the snapshot does.
    unseen: Vec<(&'static Kind, Visibility)>,
    /// The kinds that the cluster does not serve, or of which the dump has none.
    absent: Vec<&'static Kind>,
}

type DriversByEnd = Rc<[(Option<Time>, Drivers)]>;

/// What would cost too much to work out for each object anew.
#[derive(Default)]
pub struct Memos<'a> {
    policy_of_app: Memo<AppId, AppPolicy<'a>>,
    /// By the name of a question about a whole app.
    pub of_app: Memo<(&'static str, AppId), bool>,
    /// By the name of a question about a whole app.
    pub time_of_app: Memo<(&'static str, AppId), Option<Time>>,
    pub executors_of_app: Memo<AppId, Rc<HashMap<ObjectId, Executors>>>,
    /// The earliest to end of those that `finishedExecutors` keeps.
    pub first_kept_executor: Memo<AppId, Option<(Option<Time>, ObjectId)>>,
    pub drivers_of_worker: Memo<ObjectId, Drivers>,
    pub unfinished_drivers_of_id: Memo<&'a str, Drivers>,
    /// In the order of their ends. Each entry sums up that driver and all that ended later.
    pub finished_drivers_of_id: Memo<&'a str, DriversByEnd>,
    pub last_driver_of_id: Memo<&'a str, Option<ObjectId>>,
    pub longest_wait_owned: Memo<(&'static str, ObjectId), Option<(Due, ObjectId)>>,
    pub drivers_of_launcher: Memo<(&'static Kind, &'a str), Drivers>,
    /// By the name of what is searched for among all that an object owns.
    pub first_owned: Memo<(&'static str, ObjectId), Option<ObjectId>>,
}

impl Memos<'_> {
    /// Once an app is judged, what is known of it and its ids would only take memory.
    pub fn forget_the_app(&self) {
        self.policy_of_app.forget();
        self.of_app.forget();
        self.time_of_app.forget();
        self.executors_of_app.forget();
        self.first_kept_executor.forget();
        self.drivers_of_worker.forget();
        self.unfinished_drivers_of_id.forget();
        self.finished_drivers_of_id.forget();
        self.last_driver_of_id.forget();
    }
}

impl<'a> Facts<'a> {
    pub fn new(
        namespace: &'a Namespace,
        coverage: &[Coverage],
        policy: &'a Policy,
        now: Time,
        recorder: Recorder,
    ) -> Self {
        let holdings = Box::new(holdings_in(namespace));
        let index = Index::new(namespace);
        let visibilities = coverage
            .iter()
            .map(|entry| (entry.kind, entry.visibility_in(&namespace.name)));
        Self {
            policy,
            clock: Clock::new(now),
            recorder,
            memos: Memos::default(),
            namespace,
            holdings,
            apps: Apps::new(&index),
            index,
            absent: coverage
                .iter()
                .filter(|entry| entry.status == Status::Absent)
                .map(|entry| entry.kind)
                .collect(),
            unseen: visibilities
                .filter(|(_, it)| *it != Visibility::Seen)
                .collect(),
        }
    }

    pub fn object(&self, id: ObjectId) -> &'a Arc<Object> {
        self.index.object(id)
    }

    /// The quota that the object holds. No delete rests on an amount, so this look-up notes no evidence.
    pub fn holdings_of(&self, id: ObjectId) -> Holdings {
        (self.holdings)(self.object(id))
    }

    /// Notes an object that a look-up hands out.
    fn found(&self, id: ObjectId) -> ObjectId {
        let object = self.object(id);
        self.recorder
            .note(|| Query::Named(object.kind, object.name.clone()));
        id
    }

    fn too_costly(&self, question: TooCostly) {
        self.recorder.note(|| Query::NotAskedAgain(question));
    }

    // What could be read.

    pub fn unseen_kinds(&self) -> impl Iterator<Item = (&'static Kind, Visibility)> {
        self.unseen.iter().copied()
    }

    pub fn is_seen(&self, kind: &Kind) -> bool {
        self.unseen_kinds().all(|(unseen, _)| unseen != kind)
    }

    pub fn is_absent(&self, kind: &Kind) -> bool {
        self.absent.contains(&kind)
    }

    /// Whether a missing object of this kind is known not to exist. Not if the kind is absent as a whole: a dump without
    /// a single Service, say, was most likely made without asking for any.
    pub fn shows_absence_of(&self, kind: &Kind) -> bool {
        self.is_seen(kind) && !self.is_absent(kind)
    }

    /// A kind of this class whose objects may exist unseen.
    pub fn unread(&self, class: Class) -> Option<&'static Kind> {
        self.unseen_kinds()
            .map(|(kind, _)| kind)
            .find(|kind| kind.class == class)
    }

    // Single objects.

    /// The Namespace itself, if it was seen.
    pub fn namespace_object(&self) -> Option<&'a Arc<Object>> {
        self.recorder
            .note(|| Query::Named(NAMESPACE, self.namespace.name.clone()));
        self.namespace.object.as_ref()
    }

    pub fn named(
        &self,
        kind: &'static Kind,
        name: &Text,
    ) -> impl Iterator<Item = ObjectId> + use<> {
        self.recorder.note(|| Query::Named(kind, name.clone()));
        self.index.named(kind, name)
    }

    pub fn is_known_missing(&self, kind: &'static Kind, name: &Text) -> bool {
        self.recorder.note(|| Query::Awaited(kind, name.clone()));
        self.shows_absence_of(kind) && self.index.named(kind, name).next().is_none()
    }

    /// The pod that an owner reference names, unless it is gone.
    pub fn owner_pod(&self, owner: &Owner) -> Option<ObjectId> {
        self.recorder.note(|| Query::Named(POD, owner.name.clone()));
        self.index.pod(&owner.uid).map(|pod| self.found(pod))
    }

    /// The pods that own the object and still exist.
    pub fn owner_pods(&self, object: &'a Object) -> impl Iterator<Item = ObjectId> {
        object
            .pod_owners()
            .filter_map(|owner| self.owner_pod(owner))
    }

    /// The object that is to be judged. It needs no note: the precondition of its delete guards it.
    pub fn subject(&self, kind: &Kind, name: &str, uid: &Uid) -> Option<ObjectId> {
        self.index
            .named(kind, name)
            .find(|&id| self.object(id).uid == *uid)
    }

    pub fn is_sparks(&self, id: ObjectId) -> bool {
        let object = &**self.object(id);
        is_sparks(object, || {
            self.owner_pods(object).map(|pod| &**self.object(pod))
        })
    }

    /// A driver Service with this app id, or an executor that names one and had not ended when `object` was made.
    pub fn proof_with_id(&self, id: &'a Text, object: &Object) -> Option<ObjectId> {
        let mut proofs = self.index.proof_by_id.get(id);
        let proof = proofs.find(|&proof| !ended_before(self.object(proof), object));
        if proof.is_none() {
            self.recorder
                .note(|| Query::WithAppId(Class::Pod, id.clone()));
            self.recorder
                .note(|| Query::WithAppId(Class::Service, id.clone()));
        }
        proof.map(|proof| self.found(proof))
    }

    pub fn ingresses_that_route_to(&self, service: &'a Object) -> impl Iterator<Item = ObjectId> {
        self.recorder.note(|| Query::All(Class::Ingress));
        self.index
            .ingresses_by_backend
            .get(&service.name)
            .map(|ingress| self.found(ingress))
    }

    /// `None` unless the Volcano group is Completed.
    pub fn newest_pod_of(&self, group: &Object) -> Option<ObjectId> {
        self.too_costly(TooCostly::StrangersPod);
        let newest = self
            .index
            .newest_in_completed_group
            .get(group.name.as_str());
        newest.map(|&pod| self.found(pod))
    }

    /// When a daemon last saw a pod go that may have been the object's driver.
    pub fn last_departure(&self, object: &'a Object) -> Option<Time> {
        self.index.departures.last_for(object)
    }

    // Pods that may be drivers.

    pub fn unfinished_drivers_with_id(&self, id: &'a Text) -> impl Iterator<Item = ObjectId> {
        self.recorder
            .note(|| Query::WithAppId(Class::Pod, id.clone()));
        self.index
            .unfinished_drivers_by_id
            .get(id)
            .map(|pod| self.found(pod))
    }

    pub fn finished_drivers_with_id(&self, id: &'a Text) -> impl Iterator<Item = ObjectId> {
        self.recorder
            .note(|| Query::WithAppId(Class::Pod, id.clone()));
        self.index
            .finished_drivers_by_id
            .get(id)
            .map(|pod| self.found(pod))
    }

    pub fn drivers_that_name(
        &self,
        kind: &'static Kind,
        name: &'a Text,
    ) -> impl Iterator<Item = ObjectId> {
        self.recorder.note(|| {
            Query::PodsOfLauncher(LauncherRef {
                kind,
                name: name.clone(),
            })
        });
        self.index
            .drivers_by_launcher
            .get((kind, name))
            .map(|pod| self.found(pod))
    }

    /// Empty unless the object is a driver ConfigMap.
    pub fn pods_that_mount(&self, object: &'a Object) -> impl Iterator<Item = ObjectId> {
        self.too_costly(TooCostly::StrangersPod);
        let pods = self.index.pods_by_conf_map.get(&object.name);
        pods.filter(|_| object.is(Class::ConfigMap))
            .map(|pod| self.found(pod))
    }

    // Pods that may use an object. If one appears after the listing, the second look finds it only if it has the object's
    // app id or launcher.

    fn note_users_of(&self, object: &Object) {
        self.too_costly(TooCostly::StrangersPod);
        for id in object.app_ids.iter() {
            self.recorder
                .note(|| Query::WithAppId(Class::Pod, id.clone()));
        }
        for launcher in object.launchers() {
            self.recorder
                .note(|| Query::PodsOfLauncher(launcher.clone()));
        }
    }

    /// The unfinished pods that name the object in their spec, or as their group.
    pub fn pods_that_name(&self, object: &'a Object) -> impl Iterator<Item = ObjectId> {
        self.note_users_of(object);
        let pods = self
            .index
            .unfinished_by_use
            .get_by(|used| (used.kind, &used.name).cmp(&(object.kind, &object.name)));
        pods.map(|pod| self.found(pod))
    }

    /// The unfinished pods that a Service selects. An empty selector selects none.
    pub fn pods_selected_by(
        &self,
        service: &Object,
        selector: &'a Labels,
    ) -> impl Iterator<Item = ObjectId> {
        self.note_users_of(service);
        let by_label = selector
            .0
            .iter()
            .map(|label| self.index.unfinished_by_label.get(label));
        let with_rarest_label = by_label.min_by_key(|pods| pods.len()).into_iter().flatten();
        let has_all = |&pod: &ObjectId| {
            let labels = &self.object(pod).labels.0;
            selector.0.iter().all(|label| labels.contains(label))
        };
        with_rarest_label.filter(has_all).map(|pod| self.found(pod))
    }

    /// The unfinished pods, placeholders aside, that have a placeholder's gang.
    pub fn pods_awaited_by(
        &self,
        placeholder: &Object,
        gang: &'a Text,
    ) -> impl Iterator<Item = ObjectId> {
        self.note_users_of(placeholder);
        self.recorder
            .note(|| Query::WithAppId(Class::Pod, gang.clone()));
        self.index
            .unfinished_by_gang
            .get(gang)
            .map(|pod| self.found(pod))
    }

    // Dependents.

    /// What names the object as one of its owners.
    pub fn dependents(&self, id: ObjectId) -> impl Iterator<Item = ObjectId> {
        let owner = self.object(id);
        // A PVC is the one dependent that may hold a user's data, so a new one must not be missed.
        self.recorder.note(|| Query::All(Class::Claim));
        self.too_costly(TooCostly::NewDependent);
        // A driver's executors share its id, and one list finds them all.
        for id in owner
            .app_ids
            .iter()
            .filter(|_| owner.has_role(Role::Driver))
        {
            self.recorder
                .note(|| Query::WithAppId(Class::Pod, id.clone()));
        }
        // A driver that still runs goes on making things. It is seldom deleted, so here the lists are worth their cost.
        if owner.has_role(Role::Driver) && owner.is_unfinished_pod() {
            for class in
                Class::iter().filter(|class| (Class::Service..Class::Launcher).contains(class))
            {
                self.recorder.note(|| Query::All(class));
            }
        }
        self.index
            .dependents
            .get(&owner.uid)
            .map(|dependent| self.found(dependent))
    }

    /// Those that have dependents of their own.
    pub fn owners_among(&self, mut objects: Vec<ObjectId>) -> Vec<ObjectId> {
        objects.retain(|&id| self.dependents(id).next().is_some());
        objects
    }

    // Apps.

    pub fn apps(&self) -> impl Iterator<Item = AppId> + use<> {
        self.apps.all()
    }

    pub fn app_of(&self, id: ObjectId) -> Option<AppId> {
        self.apps.of(id)
    }

    fn note_members(&self, app: AppId, class: Class) {
        if !self.recorder.is_on() {
            return;
        }
        let members = self
            .apps
            .members(app)
            .objects
            .iter()
            .map(|&id| self.object(id));
        let ids: BTreeSet<_> = members.flat_map(|object| object.app_ids.iter()).collect();
        for id in ids {
            self.recorder.note(|| Query::WithAppId(class, id.clone()));
        }
        self.too_costly(TooCostly::NewDependent);
    }

    /// The app's objects of one class.
    pub fn members(&self, app: AppId, class: Class) -> impl Iterator<Item = ObjectId> {
        self.note_members(app, class);
        let members = self.apps.members(app).objects.iter().copied();
        members
            .filter(move |&id| self.object(id).is(class))
            .map(|id| self.found(id))
    }

    pub fn all_members(&self, app: AppId) -> impl Iterator<Item = ObjectId> {
        for class in Class::iter().filter(|class| *class < Class::Launcher) {
            self.note_members(app, class);
        }
        self.apps
            .members(app)
            .objects
            .iter()
            .map(|&id| self.found(id))
    }

    /// The pods that the app's drivers run in, Spark's or not.
    pub fn driver_pods(&self, app: AppId) -> impl Iterator<Item = ObjectId> {
        self.note_members(app, Class::Pod);
        self.apps
            .members(app)
            .driver_pods
            .iter()
            .map(|&pod| self.found(pod))
    }

    /// Whether any of the app's objects of these classes passes a test. The answer is remembered under `name`, so no two
    /// tests may share one.
    pub fn app_has(
        &self,
        app: AppId,
        name: &'static str,
        classes: &[Class],
        test: impl Fn(ObjectId) -> bool,
    ) -> bool {
        self.memos.of_app.get_or(&self.recorder, (name, app), || {
            classes
                .iter()
                .any(|&class| self.members(app, class).any(&test))
        })
    }

    pub fn policy_of(&self, app: AppId) -> AppPolicy<'a> {
        let subjects = || {
            let mut subjects: Vec<_> = self.driver_pods(app).collect();
            if subjects.is_empty() {
                subjects.extend(self.all_members(app));
                // Unless launchers are deleted, their labels must not change the policy for what else is left of an app.
                let counts = |&id: &ObjectId| {
                    let kind = self.object(id).kind;
                    kind.class != Class::Launcher || self.policy.may_delete(kind)
                };
                if subjects.iter().any(counts) {
                    subjects.retain(counts);
                }
            }
            subjects.into_iter().map(|id| &**self.object(id)).collect()
        };
        let has_group_of = |scheduler: &str| {
            // A group that has only a launcher joins that launcher's newest app, so it moves to this app if a newer driver
            // is deleted. The launcher's drivers are looked up here only to put them into the evidence.
            let members = self
                .apps
                .members(app)
                .objects
                .iter()
                .filter(|_| self.recorder.is_on());
            let launchers: BTreeSet<_> = members
                .flat_map(|&id| self.object(id).launchers())
                .collect();
            launchers
                .into_iter()
                .flat_map(|launcher| self.drivers_that_name(launcher.kind, &launcher.name))
                .for_each(drop);

            let groups = Class::iter().filter(|class| class.is_group());
            let mut groups = groups.flat_map(|class| self.members(app, class));
            groups.any(|group| self.object(group).kind.scheduler == Some(scheduler))
        };
        self.memos.policy_of_app.get_or(&self.recorder, app, || {
            self.recorder
                .note(|| Query::Named(NAMESPACE, self.namespace.name.clone()));
            self.policy.for_app(&AppFacts {
                namespace: self.namespace,
                namespace_unreadable: self.unseen.contains(&(NAMESPACE, Visibility::Unreadable)),
                subjects: &subjects,
                has_group_of: &has_group_of,
            })
        })
    }
}
