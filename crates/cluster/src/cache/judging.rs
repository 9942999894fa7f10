//! Hands the records out to be judged: what has changed or come due, what a batch rests on, or everything.

use std::{collections::HashSet, time::Duration};

use sweeper_core::decide::{CircleId, Members};
use sweeper_core::kinds::POD;
use sweeper_core::model::{
    Arc, Departure, Namespace, Object, Readings, SchedulerView, Snapshot, Text, Time,
};
use tokio::time::Instant;

use super::records::{Cache, Urgency};
use super::sight::Sight;

/// A circle is a set of objects that are judged together, usually one app. One of up to this many objects is judged at
/// each change. A larger one waits in proportion to its size, so that one judgement covers many changes and it cannot
/// take up the whole thread.
const SMALL_CIRCLE: usize = 500;
const URGENT_WAIT_FOR_EACH_OBJECT: Duration = Duration::from_micros(20);
const OTHER_WAIT_FOR_EACH_OBJECT: Duration = Duration::from_millis(1);
const LONGEST_WAIT: Duration = Duration::from_secs(30);

/// A part of a namespace that is to be judged.
pub struct Part {
    pub members: Members,
    /// The members as a namespace for `decide`, without the records of kinds that cannot be read.
    pub namespace: Namespace,
    circles: Vec<CircleId>,
}

impl Cache {
    pub fn next_due(&self) -> Option<Instant> {
        self.circles.next_due()
    }

    /// Takes the part that has waited longest to be judged, if it was due at `by` or earlier.
    pub fn take_due(
        &mut self,
        by: Instant,
        now: Time,
        api_time: impl Fn(Time) -> Option<Instant>,
    ) -> Option<Part> {
        // A driver's departure is remembered for the longest grace period, after which no object can still wait on it.
        let grace = self.policy.longest_grace();
        let end = |departure: &Departure| departure.at.after(grace + Duration::from_secs(1));
        let (members, circles) = self.circles.take_due(by, |it| now < end(it))?;
        let forget_at = members.departures.iter().map(end).min();
        let part = Part {
            namespace: self.namespace_of(&members, &self.sight()),
            members,
            circles,
        };
        if let Some(at) = forget_at.and_then(api_time) {
            self.judge_at(&part, at);
        }
        Some(part)
    }

    /// Has the part judged again at `at`, but never at once, since the caller's loop would then not end.
    pub fn judge_at(&mut self, part: &Part, at: Instant) {
        let at = at.max(Instant::now() + Duration::from_millis(1));
        for &id in &part.circles {
            self.circles.judge_at(id, at);
        }
    }

    /// Has these objects judged again although they have not changed, since they may now go into the queue.
    pub fn judge_again<'a>(&mut self, objects: impl Iterator<Item = &'a Object>) {
        let circles = Vec::from_iter(objects.filter_map(|object| self.circles.holding(object)));
        self.judge_soon(circles, Urgency::Deletes);
    }

    /// Stores YuniKorn's answer. Apps that it now places in another queue are judged again, to correct the sums.
    pub fn set_view(&mut self, view: Result<Arc<SchedulerView>, String>) {
        let before = self
            .snapshot
            .view
            .take()
            .and_then(Result::ok)
            .unwrap_or_default();
        let after = view.clone().unwrap_or_default();
        self.snapshot.set_view(view);
        let ids = before.queue_of_app.keys().chain(after.queue_of_app.keys());
        let moved = ids.filter(|&id| before.queue_of_app.get(id) != after.queue_of_app.get(id));
        let circles = Vec::from_iter(moved.flat_map(|id| self.circles.with_app_id(id)));
        self.judge_soon(circles, Urgency::Figures);
    }

    /// Stores Prometheus's answer. Pods that have become quiet, or are no longer quiet, are judged again.
    pub fn set_readings(&mut self, readings: Result<Arc<Readings>, String>) {
        let before = self.snapshot.readings.take().and_then(Result::ok);
        let (before, after) = (
            before.unwrap_or_default(),
            readings.clone().unwrap_or_default(),
        );
        self.snapshot.set_readings(readings);
        let [before, after] = [&before, &after].map(|it| HashSet::<_>::from_iter(it.quiet()));
        let changed = before.symmetric_difference(&after);
        let pods =
            changed.filter_map(|(namespace, name)| self.snapshot.named(POD, namespace, name));
        let circles = Vec::from_iter(pods.filter_map(|pod| self.circles.holding(pod)));
        self.judge_soon(circles, Urgency::Figures);
    }

    pub fn judge_all_now(&mut self) {
        let now = Instant::now();
        for id in Vec::from_iter(self.circles.all().map(|(id, _)| id)) {
            self.circles.judge_at(id, now);
        }
        self.on_change.notify_one();
    }

    pub(super) fn judge_soon(&mut self, ids: impl IntoIterator<Item = CircleId>, urgency: Urgency) {
        let for_each_object = match urgency {
            Urgency::Deletes => URGENT_WAIT_FOR_EACH_OBJECT,
            Urgency::Figures => OTHER_WAIT_FOR_EACH_OBJECT,
        };
        for id in ids {
            let beyond = self.circles.size_of(id).saturating_sub(SMALL_CIRCLE);
            let wait = for_each_object.saturating_mul(beyond.try_into().unwrap_or(u32::MAX));
            let at = Instant::now() + wait.min(LONGEST_WAIT);
            self.circles.judge_at(id, at);
            self.on_change.notify_one();
        }
    }

    /// The part of a namespace that the verdicts of these objects depend on.
    pub fn around<'a>(
        &self,
        namespace: &Text,
        objects: impl Iterator<Item = &'a Object>,
        sight: &Sight,
    ) -> Namespace {
        self.namespace_of(&self.circles.around(namespace, objects), sight)
    }

    fn namespace_of(&self, members: &Members, sight: &Sight) -> Namespace {
        let mut namespace = members.namespace_in(&self.snapshot);
        namespace.object.take_if(|object| sight.hides(object));
        namespace.objects.retain(|object| !sight.hides(object));
        namespace.departures.take_if(|_| !self.is_watched);
        namespace
    }

    /// A snapshot of the whole cluster, without the records that `sight` hides.
    pub fn copy(&self, sight: &Sight) -> Snapshot {
        let mut copy = Snapshot {
            namespaces: self.snapshot.namespaces.clone(),
            cluster_scoped: self.snapshot.cluster_scoped.clone(),
            coverage: sight.coverage.clone(),
            view: self.snapshot.view.clone(),
            readings: self.snapshot.readings.clone(),
        };
        copy.retain(|object| !sight.hides(object));
        for departure in self.circles.all().flat_map(|(_, it)| &it.departures) {
            let departures = &mut copy.namespace(&departure.pod.namespace).departures;
            departures.get_or_insert_default().push(departure.clone());
        }
        copy
    }
}
