//! What will become of each object if nothing else changes.
//!
//! It has no rules of its own. It asks for the verdicts, removes what a sweep would, moves the clock to the next moment
//! at which a verdict can change, and asks again.

use std::{cmp::Reverse, iter, time::Duration};

use foldhash::{HashMap, HashSet};

use super::finding::{App, Consent, Finding, Goes};
use super::{
    circles::Members,
    division::circles_of,
    judge::{Decision, decide},
    membership::is_sparks,
};
use crate::model::{Arc, Class, Coverage, Departure, Detail, Namespace, Object};
use crate::model::{Reason, Time, Uid, Verdict, share_list};
use crate::{config::Policy, kinds::POD};

/// A circle is played second by second until this many verdicts have been asked for, and ten more for each of its objects.
/// Thousands of executors that each come due in another second would otherwise cost the square of their number.
const EXACT_VERDICTS: usize = 20_000;
/// After that, each step of the clock is this many times as long as the one before, and an object is dated by its `due`.
const STRIDE_GROWTH: u32 = 8;
const MOST_STRIDES: usize = 100;

/// The unfinished drivers whose owners a daemon has warned, and from when each may go.
pub type Warned = std::collections::HashMap<Uid, (Consent, Time)>;

#[derive(Clone, Copy)]
pub struct Forecast<'a> {
    pub coverage: &'a [Coverage],
    pub policy: &'a Policy,
    pub now: Time,
    /// Only a daemon warns, and waits after that.
    pub warned: Option<&'a Warned>,
}

pub enum Prospect {
    Goes(Goes),
    /// With the last reason that it will have.
    Stays(Reason),
}

type Tell<'a> = dyn FnMut(&Object, Prospect) + 'a;

impl Forecast<'_> {
    /// The namespace's apps as they are judged at `now`, with the prospect of each object, and in no order.
    /// It goes circle by circle, since the index of a whole namespace would be large, and slow to search.
    pub fn apps_of(self, namespace: &Namespace) -> impl Iterator<Item = App> {
        // What is Spark's through its owner is in that owner's circle.
        let has_an_app = |it: &Members| it.objects.iter().any(|it| is_sparks(it, iter::empty));
        let mut holdings = HashSet::default();
        circles_of(namespace)
            .filter(has_an_app)
            .flat_map(move |members| {
                let (circle, decision) = self.start(&members, namespace);
                let mut apps = decision.apps.clone();
                let key = |it: &Object| (it.uid.clone(), it.kind, it.name.clone());
                let findings = apps.iter_mut().flat_map(|app| &mut app.findings);
                let mut findings =
                    HashMap::<_, _>::from_iter(findings.map(|it| (key(&it.object), it)));
                self.play(circle, decision, &mut |object, prospect| {
                    if let Some(finding) = findings.get_mut(&key(object)) {
                        finding.foresee(prospect);
                    }
                });
                // Most apps hold the same as many others, so equal lists share their memory.
                for finding in apps.iter_mut().flat_map(|app| &mut app.findings) {
                    finding.holds = share_list(&mut holdings, finding.holds.to_vec());
                }
                apps
            })
    }

    /// Tells the prospect of each wanted object, and of the others in its circle.
    pub fn tell_of(
        &self,
        namespace: &Namespace,
        is_wanted: impl Fn(&Object) -> bool,
        mut tell: impl FnMut(&Object, Prospect),
    ) {
        let circles = circles_of(namespace).filter(|it| it.objects.iter().any(|it| is_wanted(it)));
        for (circle, decision) in circles.map(|it| self.start(&it, namespace)) {
            self.play(circle, decision, &mut tell);
        }
    }

    /// The circle as a namespace of its own, and its verdicts at `now`.
    fn start(&self, members: &Members, whole: &Namespace) -> (Namespace, Decision) {
        let mut circle = members.as_part_of(Some(whole));
        circle.departures.take_if(|_| whole.departures.is_none());
        let decision = decide(&circle, self.coverage, self.policy, self.now);
        (circle, decision)
    }

    fn play(&self, mut circle: Namespace, first: Decision, tell: &mut Tell) {
        let mut first = Some(first);
        let mut verdicts_left = EXACT_VERDICTS + 10 * circle.objects.len();
        let (mut stride, mut strides) = (Duration::from_secs(1), 0);
        // What is found due at `time` came due no sooner than `earliest`.
        let (mut earliest, mut time) = (Time::EARLIEST, self.now);
        let (mut warned, mut released) = (Warned::new(), Vec::new());
        while !circle.objects.is_empty() {
            verdicts_left = verdicts_left.saturating_sub(circle.objects.len());
            strides += usize::from(verdicts_left == 0);
            let decision =
                (first.take()).unwrap_or_else(|| decide(&circle, self.coverage, self.policy, time));
            let findings = || decision.apps.iter().flat_map(|app| &app.findings);
            let (mut leaks, mut next) = (Vec::new(), decision.wake_at);
            for finding in findings() {
                match self.end_of_warning(finding, time, &mut warned) {
                    Some(end) if end > time => next = next.into_iter().chain([end]).min(),
                    end if finding.verdict.is_leak() => {
                        let due = finding.due.max(end).unwrap_or(time);
                        leaks.push((finding, due.clamp(earliest, time)));
                    }
                    _ => {}
                }
            }
            let next = next.filter(|next| *next < Time::LATEST);
            match next {
                _ if strides > MOST_STRIDES || leaks.is_empty() && next.is_none() => {
                    return findings().for_each(|it| tell(&it.object, Prospect::Stays(it.reason)));
                }
                Some(next) if leaks.is_empty() && strides > 0 => {
                    stride = stride.saturating_mul(STRIDE_GROWTH);
                    (earliest, time) = (next, next.after(stride));
                }
                Some(next) if leaks.is_empty() => (earliest, time) = (next, next),
                _ => {
                    sweep(&mut circle, &leaks, time, tell);
                    let releases = leaks
                        .iter()
                        .filter(|(it, _)| it.verdict == Verdict::Release);
                    released.extend(releases.map(|&(it, _)| it.clone()));
                    released.retain(|it| !finish_if_it_can(&mut circle, it));
                    earliest = leaks.iter().map(|(_, at)| *at).fold(earliest, Time::max);
                }
            }
        }
    }

    /// When a daemon may delete an unfinished driver. It warns the owners as soon as `deleteSuspects` applies, and then waits.
    fn end_of_warning(&self, finding: &Finding, time: Time, warned: &mut Warned) -> Option<Time> {
        let (consent, uid) = (*finding.consent()?, &finding.object.uid);
        let earlier = warned.get(uid).or(self.warned?.get(uid));
        let earlier = earlier.filter(|(told, _)| *told == consent);
        let end = earlier.map_or_else(|| consent.end_of_warning(time), |(_, end)| *end);
        warned.insert(uid.clone(), (consent, end));
        Some(end)
    }
}

/// Removes from the circle what these leaks' deletes will, with all that Kubernetes and Kueue then take along.
fn sweep(circle: &mut Namespace, leaks: &[(&Finding, Time)], time: Time, tell: &mut Tell) {
    let mut going = HashMap::<&Uid, (_, &Finding, Time)>::default();
    let deletes = || leaks.iter().filter(|(leak, _)| leak.is_delete());
    let held = held_by_kueue(
        circle,
        deletes().map(|(leak, _)| &leak.object.uid).collect(),
    );
    for &(leak, at) in deletes() {
        let takes_now = |_: &_| !held.contains(&leak.object.uid);
        let taken = leak
            .takes_along()
            .iter()
            .map(|it| &it.object)
            .filter(takes_now);
        for object in taken.chain([&leak.object]) {
            let claim = (claim_on(object, leak), leak, at);
            let best = going.entry(&object.uid).or_insert(claim);
            if claim.0 > best.0 {
                *best = claim;
            }
        }
    }
    let mut let_go = Vec::new();
    circle.objects.retain_mut(|object| {
        let Some(&(_, leak, at)) = going.get(&object.uid) else {
            return true;
        };
        // No sweep removes what is terminating, and it may well be stuck. But Kueue lets go of a deleted Workload's pods.
        if object.deleted().is_some() {
            let was_held = leak.object.workload().is_some_and(|it| it.run_by_kueue)
                && object.is_finished_pod();
            let_go.extend(was_held.then(|| (object.clone(), at)));
            return !was_held;
        }
        let with = (leak.object.uid != object.uid).then(|| leak.object.clone());
        tell(object, Prospect::Goes(Goes { at, with }));
        if held.contains(&object.uid) {
            Arc::make_mut(object).stop_and_linger(time);
            return true;
        }
        if object.is_unfinished_pod() && !object.is_worker() {
            let (pod, at) = (object.clone(), time);
            circle.departures.iter_mut().for_each(|it| {
                it.push(Departure {
                    pod: pod.clone(),
                    at,
                })
            });
        }
        false
    });
    while let Some((owner, at)) = let_go.pop() {
        let has_no_other =
            |it: &mut Arc<Object>| it.owners.iter().map(|it| &it.uid).eq([&owner.uid]);
        for object in circle.objects.extract_if(.., has_no_other) {
            if object.deleted().is_none() {
                tell(
                    &object,
                    Prospect::Goes(Goes {
                        at,
                        with: Some(owner.clone()),
                    }),
                );
            }
            let_go.push((object, at));
        }
    }
}

/// Kueue finishes a pod group whose driver was released once no pod of it is unfinished. Returns whether it did.
fn finish_if_it_can(circle: &mut Namespace, release: &Finding) -> bool {
    let (group, driver) = (&release.object, release.driver.as_ref().map(|it| &it.uid));
    let pods = circle.objects.iter().filter_map(|it| it.pod());
    let mut used = pods.filter(|it| !it.is_finished()).flat_map(|it| &it.uses);
    let can = !used.any(|it| it.kind == group.kind && it.name == group.name);
    let concerned = circle.objects.iter_mut();
    for object in concerned.filter(|it| it.uid == group.uid || Some(&it.uid) == driver) {
        match &mut Arc::make_mut(object).detail {
            Detail::Workload(it) if can => (it.run_by_kueue, it.holds) = (false, None),
            Detail::Pod(it) => it.released = true,
            _ => {}
        }
    }
    can
}

/// The drivers that stay after their delete, under Kueue's finalizer, until their pod group's Workload is deleted too.
fn held_by_kueue(circle: &Namespace, deletes: HashSet<&Uid>) -> HashSet<Uid> {
    let holds_its_pods = |it: &&Arc<Object>| {
        it.workload()
            .is_some_and(|it| it.run_by_kueue && it.of_pod_group)
            && !deletes.contains(&it.uid)
    };
    let members = circle
        .objects
        .iter()
        .filter(holds_its_pods)
        .flat_map(|it| it.pod_owners());
    let drivers =
        members.filter_map(|it| circle.named(POD, &it.name).filter(|pod| !pod.is_worker()));
    drivers.map(|it| it.uid.clone()).collect()
}

impl Object {
    /// What a pod's record will say once it has been deleted and stopped.
    fn stop_and_linger(&mut self, time: Time) {
        Arc::make_mut(self.rare.get_or_insert_default()).deleted = Some(time);
        if let Detail::Pod(pod) = &mut self.detail
            && !pod.is_finished()
        {
            (pod.ended, pod.deleted_unfinished) = (Some(time), true);
            pod.put_its_end_down_to_the_delete();
        }
    }
}

/// Ranks the deletes that would take an object along, to name one. Its own comes first, then that of the owner which
/// goes last, and then the one with the smallest cascade.
fn claim_on(object: &Object, leak: &Finding) -> (bool, Option<bool>, Reverse<usize>) {
    let is_an_owner = object.owners.iter().any(|it| it.uid == leak.object.uid);
    let goes_last = is_an_owner.then(|| leak.object.is(Class::Launcher));
    let is_its_own = object.uid == leak.object.uid;
    (is_its_own, goes_last, Reverse(leak.takes_along().len()))
}

impl Finding {
    fn foresee(&mut self, prospect: Prospect) {
        let is_for_a_while = self.reason == Reason::Pinned
            || self.verdict == Verdict::Wait && self.reason != Reason::Terminating;
        match prospect {
            Prospect::Goes(Goes { at, with }) => {
                self.goes = Some(at);
                if with.is_some() {
                    self.rare.get_or_insert_default().goes_with = with;
                }
            }
            Prospect::Stays(reason) if is_for_a_while => self.stays_as = reason,
            Prospect::Stays(_) => {}
        }
    }
}
