//! What another policy would change: two plans for one moment, object by object. It is pure.

use std::collections::{HashMap, HashSet};

use serde::{Serialize, Serializer};

use crate::decide::{App, Finding};
use crate::model::{Class, Mode, Object, Reason, Snapshot, Time, Uid, Verdict};
use crate::{config::Policy, plan::Plan};

/// What one policy does with an object.
#[derive(Clone, Copy, Serialize)]
pub struct Fate {
    pub verdict: Verdict,
    pub reason: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub due: Option<Time>,
    pub mode: Mode,
    /// When a sweep that enforces would take it: at the plan's time, later, or at [`Time::LATEST`] for never.
    #[serde(serialize_with = "as_in_a_report", skip_serializing_if = "is_never")]
    pub goes: Time,
    #[serde(skip)]
    enforceable: bool,
}

fn is_never(goes: &Time) -> bool {
    *goes == Time::LATEST
}

fn as_in_a_report<S: Serializer>(goes: &Time, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map([("at", goes)])
}

impl Fate {
    /// For an object that is not in a policy's plan: it is in mode off, its namespace or kind is not read, or it does not
    /// count as Spark's.
    const NOT_REPORTED: Self = Self {
        verdict: Verdict::Keep,
        reason: "not-reported",
        due: None,
        mode: Mode::Off,
        goes: Time::LATEST,
        enforceable: false,
    };

    pub fn new(app: &App, finding: &Finding, now: Time) -> Self {
        let goes_now = finding.verdict.is_leak() || finding.reason == Reason::GoesWithOwner;
        Self {
            verdict: finding.verdict,
            reason: finding.reason.into(),
            due: finding.due,
            mode: app.mode,
            goes: match finding.goes {
                _ if goes_now => now,
                goes => goes.map_or(Time::LATEST, |at| at.max(now)),
            },
            enforceable: app.enforceable,
        }
    }

    pub fn is_reported(&self) -> bool {
        self.mode != Mode::Off
    }
}

/// What the other policy changes for an object, the riskiest change first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Effect {
    /// It becomes a leak at once.
    NewLeak,
    /// Its mode becomes enforce, and it is a leak or has a time to become one.
    Enforced,
    Sooner,
    Later,
    /// It was to go, and now stays for good or is no longer enforced.
    Spared,
    /// It is deleted at the same time under both policies, or kept under both.
    Other,
}

impl Effect {
    fn of(before: &Fate, then: &Fate, now: Time) -> Self {
        let [was_enforced, is_enforced] = [before, then].map(|it| it.mode == Mode::Enforce);
        let (was_to_go, is_to_go) = (before.goes < Time::LATEST, then.goes < Time::LATEST);
        if was_to_go && (was_enforced && !is_enforced || !is_to_go) {
            Self::Spared
        } else if then.goes == now && before.goes > now {
            Self::NewLeak
        } else if is_to_go && is_enforced && !was_enforced {
            Self::Enforced
        } else if then.goes < before.goes {
            Self::Sooner
        } else if then.goes == before.goes {
            Self::Other
        } else {
            Self::Later
        }
    }
}

pub struct Change<'a> {
    /// This and `finding` are from the present policy's plan. If that does not have the object, they are from the other's.
    pub app: &'a App,
    pub finding: &'a Finding,
    pub before: Fate,
    pub then: Fate,
    pub effect: Effect,
}

impl Change<'_> {
    /// Whether the other policy would delete the object sooner, in an app that is enforced or would be with `mode:
    /// enforce`.
    pub fn hastens_a_delete(&self) -> bool {
        self.effect <= Effect::Sooner && self.then.enforceable
    }

    pub fn loses_logs(&self) -> bool {
        self.finding.object.is(Class::Pod) && self.hastens_a_delete()
    }
}

/// A policy, what was read for it, and its plan.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub policy: &'a Policy,
    pub snapshot: &'a Snapshot,
    pub plan: &'a Plan,
}

pub struct Comparison<'a> {
    /// By namespace and app.
    pub changes: Vec<Change<'a>>,
    /// How many changes are left out because their app changed on the cluster between the two listings.
    pub unsettled: usize,
}

impl<'a> Comparison<'a> {
    pub fn new(present: Side<'a>, other: Side<'a>) -> Self {
        let now = present.plan.now();
        let mut theirs: HashMap<_, _> = findings(other.plan)
            .map(|(app, finding)| (&finding.object.uid, Fate::new(app, finding, now)))
            .collect();
        let mut changes = Vec::new();
        let mut note = |app, finding, before: Fate, then: Fate| {
            let fate = |it: &Fate| (it.verdict, it.due, it.goes, it.mode);
            if fate(&before) != fate(&then) {
                let effect = Effect::of(&before, &then, now);
                changes.push(Change {
                    app,
                    finding,
                    before,
                    then,
                    effect,
                });
            }
        };
        for (app, finding) in findings(present.plan) {
            let then = (theirs.remove(&finding.object.uid)).unwrap_or(Fate::NOT_REPORTED);
            note(app, finding, Fate::new(app, finding, now), then);
        }
        for (app, finding) in findings(other.plan) {
            if let Some(then) = theirs.remove(&finding.object.uid) {
                note(app, finding, Fate::NOT_REPORTED, then);
            }
        }
        changes.sort_by_key(|change| (&change.app.namespace, &change.app.id));

        let (all, unsettled) = (changes.len(), unsettled(present, other));
        changes.retain(|change| !unsettled.contains(&change.finding.object.uid));
        Self {
            unsettled: all - changes.len(),
            changes,
        }
    }
}

fn findings(plan: &Plan) -> impl Iterator<Item = (&App, &Finding)> {
    let apps = plan.apps().iter();
    apps.flat_map(|app| app.findings.iter().map(move |finding| (app, finding)))
}

/// The objects of the apps that changed between the two listings, if each policy needed its own. A different verdict for
/// those may not be the policy's doing.
fn unsettled<'a>(one: Side<'a>, other: Side<'a>) -> HashSet<&'a Uid> {
    let mut unsettled = HashSet::new();
    if std::ptr::eq(one.snapshot, other.snapshot) {
        return unsettled;
    }
    for (ours, theirs) in [(one, other), (other, one)] {
        let objects = (theirs.snapshot.namespaces.values()).flat_map(|it| &it.objects);
        let versions: HashMap<_, _> = objects.map(|it| (&it.uid, &it.version)).collect();
        let has_changed = |object: &Object| {
            theirs.policy.covers(&object.namespace)
                && (theirs.snapshot.coverage.iter()).any(|entry| entry.kind == object.kind)
                && versions.get(&object.uid) != Some(&&object.version)
        };
        for app in ours.plan.apps() {
            let objects = || app.findings.iter().map(|finding| &finding.object);
            if objects().chain(&app.drivers).any(|it| has_changed(it)) {
                unsettled.extend(objects().map(|object| &object.uid));
            }
        }
    }
    unsettled
}
