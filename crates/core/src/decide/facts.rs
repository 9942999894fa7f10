//! One namespace at one moment, as the rules see it.
//!
//! The index is private to this file, so the only way from one object to another is a method here. Each notes the
//! question that it answers, and each object that it hands out. That is what makes a verdict's evidence complete.

use std::{collections::BTreeSet, hash::Hash};

use strum::IntoEnumIterator;

use super::apps::{AppId, Apps};
use super::evidence::{Query, Recorder, TooCostly};
use super::index::{Ids, Index, ObjectId, ended_before};
use super::memo::{Memo, Memos};
use super::{clock::Clock, membership::is_sparks};
use crate::config::{AppFacts, AppPolicy, Policy};
use crate::kinds::{NAMESPACE, POD};
use crate::model::{Arc, Class, Coverage, Holdings, Kind, Labels, LauncherRef, Namespace, Object};
use crate::model::{Owner, Readings, Role, Status, Text, Time, Uid, Use, Visibility};
use crate::schedulers::{holdings_in, quota::Quotas};

pub struct Facts<'a> {
    pub policy: &'a Policy,
    pub clock: Clock,
    pub recorder: Recorder,
    pub memos: Memos<'a>,
    /// The namespace's ResourceQuotas. No delete rests on them, so they leave no evidence.
    pub quotas: Quotas,
    namespace: &'a Namespace,
    index: Index<'a>,
    holdings: Box<dyn Fn(&Object) -> Holdings + 'a>,
    apps: Apps,
    /// The kinds of which this namespace may hold more than the snapshot does.
    unseen: Vec<(&'static Kind, Visibility)>,
    /// The kinds that the cluster does not serve, or of which the dump has none.
    absent: Vec<&'static Kind>,
}

impl<'a> Facts<'a> {
    pub fn new(
        namespace: &'a Namespace,
        coverage: &[Coverage],
        policy: &'a Policy,
        now: Time,
        recorder: Recorder,
    ) -> Self {
        let (holdings, index) = (Box::new(holdings_in(namespace)), Index::new(namespace));
        let visibility = |entry: &Coverage| (entry.kind, entry.visibility_in(&namespace.name));
        let unseen = coverage.iter().map(visibility);
        let absent = coverage.iter().filter(|it| it.status == Status::Absent);
        Self {
            policy,
            clock: Clock::new(now),
            recorder,
            memos: Memos::default(),
            quotas: Quotas::of(namespace, now),
            namespace,
            holdings,
            apps: Apps::new(&index),
            index,
            absent: absent.map(|entry| entry.kind).collect(),
            unseen: unseen.filter(|(_, it)| *it != Visibility::Seen).collect(),
        }
    }

    pub fn object(&self, id: ObjectId) -> &'a Arc<Object> {
        self.index.object(id)
    }

    /// What Prometheus says that the pods use. No delete rests on that, so it leaves no evidence.
    pub fn readings(&self) -> Option<&'a Readings> {
        self.namespace.readings.as_deref()
    }

    /// The quota that the object holds. No delete rests on an amount, so this look-up notes no evidence.
    pub fn holdings_of(&self, id: ObjectId) -> Holdings {
        (self.holdings)(self.object(id))
    }

    /// Works a fact out on its first use. Every use has its evidence.
    pub fn remember<K: Copy + Eq + Hash, V: Clone>(
        &self,
        memo: &Memo<K, V>,
        key: K,
        work_out: impl FnOnce() -> V,
    ) -> V {
        memo.get_or(&self.recorder, key, work_out)
    }

    fn note(&self, query: impl FnOnce() -> Query) {
        self.recorder.note(query);
    }

    fn note_pods_with(&self, id: &Text) {
        self.note(|| Query::WithAppId(Class::Pod, id.clone()));
    }

    fn too_costly(&self, question: TooCostly) {
        self.note(|| Query::NotAskedAgain(question));
    }

    /// Notes an object that a look-up hands out.
    fn found(&self, id: ObjectId) -> ObjectId {
        let object = self.object(id);
        self.note(|| Query::Named(object.kind, object.name.clone()));
        id
    }

    /// Notes each object only as it is handed out. A rule that stops at the first match does not rest on the others.
    fn each_found(&self, ids: impl Ids) -> impl Ids {
        ids.map(|id| self.found(id))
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
        Some(self.unseen_kinds().find(|it| it.0.class == class)?.0)
    }

    // Single objects.

    /// The Namespace itself, if it was seen.
    pub fn namespace_object(&self) -> Option<&'a Arc<Object>> {
        self.note(|| Query::Named(NAMESPACE, self.namespace.name.clone()));
        self.namespace.object.as_ref()
    }

    pub fn named(&self, kind: &'static Kind, name: &Text) -> impl Ids + use<> {
        self.note(|| Query::Named(kind, name.clone()));
        self.index.named(kind, name)
    }

    pub fn is_known_missing(&self, kind: &'static Kind, name: &Text) -> bool {
        self.note(|| Query::Awaited(kind, name.clone()));
        self.shows_absence_of(kind) && self.index.named(kind, name).next().is_none()
    }

    /// The pod that an owner reference names, unless it is gone.
    pub fn owner_pod(&self, owner: &Owner) -> Option<ObjectId> {
        self.note(|| Query::Named(POD, owner.name.clone()));
        self.index.pod(&owner.uid).map(|pod| self.found(pod))
    }

    /// The pods that own the object and still exist.
    pub fn owner_pods(&self, object: &'a Object) -> impl Ids {
        object.pod_owners().filter_map(|it| self.owner_pod(it))
    }

    /// The object that is to be judged. It needs no note: the precondition of its delete guards it.
    pub fn subject(&self, kind: &Kind, name: &str, uid: &Uid) -> Option<ObjectId> {
        let mut named = self.index.named(kind, name);
        named.find(|&id| self.object(id).uid == *uid)
    }

    pub fn is_sparks(&self, id: ObjectId) -> bool {
        let object = &**self.object(id);
        let owners = || self.owner_pods(object).map(|pod| &**self.object(pod));
        is_sparks(object, owners)
    }

    /// A driver Service with this app id, or an executor that names one and had not ended when `object` was made.
    pub fn proof_with_id(&self, id: &'a Text, object: &Object) -> Option<ObjectId> {
        let mut proofs = self.index.proof_by_id.get(id);
        let proof = proofs.find(|&proof| !ended_before(self.object(proof), object));
        if proof.is_none() {
            self.note_pods_with(id);
            self.note(|| Query::WithAppId(Class::Service, id.clone()));
        }
        proof.map(|proof| self.found(proof))
    }

    pub fn ingresses_that_route_to(&self, service: &'a Object) -> impl Ids {
        self.note(|| Query::All(Class::Ingress));
        self.each_found(self.index.ingresses_by_backend.get(&service.name))
    }

    /// `None` unless the Volcano group is Completed.
    pub fn newest_pod_of(&self, group: &Object) -> Option<ObjectId> {
        self.too_costly(TooCostly::StrangersPod);
        Some(self.found(*self.index.newest_in_completed_group.get(&group.name)?))
    }

    /// When a daemon last saw a pod go that may have been the object's driver.
    pub fn last_departure(&self, object: &'a Object) -> Option<Time> {
        self.index.departures.last_for(object)
    }

    // Pods that may be drivers.

    pub fn unfinished_drivers_with_id(&self, id: &'a Text) -> impl Ids {
        self.note_pods_with(id);
        self.each_found(self.index.unfinished_drivers_by_id.get(id))
    }

    pub fn finished_drivers_with_id(&self, id: &'a Text) -> impl Ids {
        self.note_pods_with(id);
        self.each_found(self.index.finished_drivers_by_id.get(id))
    }

    pub fn drivers_that_name(&self, kind: &'static Kind, name: &'a Text) -> impl Ids {
        let pods = self.index.drivers_by_launcher.get((kind, name));
        let name = name.clone();
        self.note(|| Query::PodsOfLauncher(LauncherRef { kind, name }));
        self.each_found(pods)
    }

    /// No delete rests on a duplicate, so this look-up notes no evidence.
    pub fn newest_driver_of_run(&self, run: &Text) -> Option<ObjectId> {
        self.index.newest_of_run.get(run).copied()
    }

    /// Empty unless the object is a driver ConfigMap.
    pub fn pods_that_mount(&self, object: &'a Object) -> impl Ids {
        self.too_costly(TooCostly::StrangersPod);
        let pods = self.index.pods_by_conf_map.get(&object.name);
        self.each_found(pods.filter(|_| object.is(Class::ConfigMap)))
    }

    // Pods that may use an object. If one appears after the listing, the second look finds it only if it has the object's
    // app id or launcher.

    fn note_users_of(&self, object: &Object) {
        self.too_costly(TooCostly::StrangersPod);
        object.app_ids.iter().for_each(|id| self.note_pods_with(id));
        for launcher in object.launchers() {
            self.note(|| Query::PodsOfLauncher(launcher.clone()));
        }
    }

    /// The unfinished pods that name the object in their spec, or as their group.
    pub fn pods_that_name(&self, object: &'a Object) -> impl Ids {
        self.note_users_of(object);
        let order = |used: &&Use| (used.kind, &used.name).cmp(&(object.kind, &object.name));
        self.each_found(self.index.unfinished_by_use.get_by(order))
    }

    /// The unfinished pods that a Service selects. An empty selector selects none.
    pub fn pods_selected_by(&self, service: &Object, Labels(selector): &'a Labels) -> impl Ids {
        self.note_users_of(service);
        let with = |label| self.index.unfinished_by_label.get(label);
        let with_rarest_label = selector.iter().map(with).min_by_key(|pods| pods.len());
        let labels = |pod| &self.object(pod).labels.0;
        let has_all = move |&pod: &ObjectId| selector.iter().all(|it| labels(pod).contains(it));
        self.each_found(with_rarest_label.into_iter().flatten().filter(has_all))
    }

    /// The unfinished pods, placeholders aside, that have a placeholder's gang.
    pub fn pods_awaited_by(&self, placeholder: &Object, gang: &'a Text) -> impl Ids {
        self.note_users_of(placeholder);
        self.note_pods_with(gang);
        self.each_found(self.index.unfinished_by_gang.get(gang))
    }

    // Dependents.

    /// What names the object as one of its owners.
    pub fn dependents(&self, id: ObjectId) -> impl Ids {
        let owner = self.object(id);
        // A PVC is the one dependent that may hold a user's data, so a new one must not be missed.
        self.note(|| Query::All(Class::Claim));
        self.too_costly(TooCostly::NewDependent);
        // Kueue adds each pod of a group to its Workload's owners, and a watch that lags may show that without this one.
        let groups = owner.pod().into_iter().flat_map(|pod| pod.uses.iter());
        for group in groups.filter(|it| it.kind.class == Class::Workload) {
            self.note(|| Query::Named(group.kind, group.name.clone()));
        }
        // Secrets are seldom listed, so a pin on one would otherwise go unseen.
        if owner.has_role(Role::Driver) || owner.is(Class::Launcher) {
            self.note(|| Query::All(Class::Secret));
        }
        if owner.has_role(Role::Driver) {
            // A driver's executors share its id, and one list finds them all.
            owner.app_ids.iter().for_each(|id| self.note_pods_with(id));
            // A driver that still runs goes on making things. It is seldom deleted, so here the lists are worth their cost.
            if owner.is_unfinished_pod() {
                let made =
                    Class::iter().filter(|it| (Class::Service..Class::Launcher).contains(it));
                made.for_each(|class| self.note(|| Query::All(class)));
            }
        }
        self.each_found(self.index.dependents.get(&owner.uid))
    }

    // Apps.

    pub fn apps(&self) -> impl Iterator<Item = AppId> + use<> {
        self.apps.all()
    }

    pub fn app_of(&self, id: ObjectId) -> Option<AppId> {
        self.apps.of(id)
    }

    /// The app's objects, for working out which questions to note. It yields none while no evidence is recorded.
    fn unnoted_members(&self, app: AppId) -> impl Iterator<Item = &'a Arc<Object>> {
        let members = self.apps.members.get(app);
        let members = members.take_while(|_| self.recorder.is_on());
        members.map(|id| self.object(id))
    }

    fn note_members(&self, app: AppId, class: Class) {
        for id in BTreeSet::from_iter(self.unnoted_members(app).flat_map(|it| &it.app_ids)) {
            self.note(|| Query::WithAppId(class, id.clone()));
        }
        self.too_costly(TooCostly::NewDependent);
    }

    /// The app's objects of one class.
    pub fn members(&self, app: AppId, class: Class) -> impl Ids {
        self.note_members(app, class);
        let members = self.apps.members.get(app);
        self.each_found(members.filter(move |&id| self.object(id).is(class)))
    }

    pub fn all_members(&self, app: AppId) -> impl Ids {
        for class in Class::iter().filter(|class| *class < Class::Launcher) {
            self.note_members(app, class);
        }
        self.each_found(self.apps.members.get(app))
    }

    /// The pods that the app's drivers run in, Spark's or not.
    pub fn driver_pods(&self, app: AppId) -> impl Ids {
        self.note_members(app, Class::Pod);
        self.each_found(self.apps.driver_pods.get(app))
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
        let has = |&class: &Class| self.members(app, class).any(&test);
        self.remember(&self.memos.of_app, (name, app), || classes.iter().any(has))
    }

    pub fn policy_of(&self, app: AppId) -> AppPolicy<'a> {
        let object = |id| &**self.object(id);
        let subjects = || {
            let drivers = self.driver_pods(app).map(object).collect();
            self.policy
                .subjects(drivers, || self.all_members(app).map(object).collect())
        };
        let has_group_of = |scheduler: &str| {
            // A group that has only a launcher joins that launcher's newest app, so it moves to this app if a newer driver
            // is deleted. The launcher's drivers are looked up here only to put them into the evidence.
            for it in BTreeSet::from_iter(self.unnoted_members(app).flat_map(|it| it.launchers())) {
                self.drivers_that_name(it.kind, &it.name).for_each(drop);
            }
            let groups = Class::iter().filter(|class| class.is_group());
            let mut groups = groups.flat_map(|class| self.members(app, class));
            groups.any(|group| object(group).kind.scheduler == Some(scheduler))
        };
        self.remember(&self.memos.policy_of_app, app, || {
            self.note(|| Query::Named(NAMESPACE, self.namespace.name.clone()));
            self.policy.for_app(&AppFacts {
                namespace: self.namespace,
                namespace_unreadable: self.unseen.contains(&(NAMESPACE, Visibility::Unreadable)),
                subjects: &subjects,
                has_group_of: &has_group_of,
            })
        })
    }
}
