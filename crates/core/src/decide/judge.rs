//! The two ways in: judge a whole namespace, or judge some objects again and say what their verdicts rest on.

use std::collections::{BTreeSet, HashMap};

use super::evidence::{Evidence, Recorder};
use super::finding::{App, Finding, RareFindings, TakenAlong};
use super::idle::idle_since;
use super::{apps::AppId, case::Case, facts::Facts, index::ObjectId, rules::ruling};
use crate::model::{Class, Coverage, Mode, Namespace, Object, Reason, Role};
use crate::model::{Text, Time, Uid, Verdict, names};
use crate::{config::Policy, mask::mask_message};

pub struct Decision {
    pub apps: Vec<App>,
    /// When a verdict may next change though nothing else does.
    pub wake_at: Option<Time>,
}

/// Gives each Spark object of a namespace its verdict, grouped by app.
pub fn decide(
    namespace: &Namespace,
    coverage: &[Coverage],
    policy: &Policy,
    now: Time,
) -> Decision {
    let facts = Facts::new(namespace, coverage, policy, now, Recorder::off());
    let judge = |app| judge_app(&facts, &namespace.name, app);
    let mut apps: Vec<App> = facts.apps().map(judge).collect();
    let ids = facts.apps().flat_map(|app| facts.all_members(app));
    let findings = apps.iter_mut().flat_map(|app| &mut app.findings);
    add_cascades(&facts, ids.zip(findings));
    let wake_at = facts.clock.next_moment();
    // The index is freed first, since the sort allocates.
    drop(facts);
    apps.sort_by(|a, b| a.id.cmp(&b.id));
    for app in &mut apps {
        app.team = team_of(app, namespace, policy);
    }
    Decision { apps, wake_at }
}

/// The verdicts of some objects, and all that they rest on.
pub struct Review {
    /// An object that no longer exists, or is no longer Spark's, has none.
    pub findings: HashMap<Uid, (Mode, Finding)>,
    /// It leaves out each object itself, unless another verdict of the review rests on it.
    pub evidence: Evidence,
}

/// Judges each of several sets of objects by the same rules as [`decide`].
pub fn review<'o>(
    namespace: &Namespace,
    coverage: &[Coverage],
    policy: &Policy,
    now: Time,
    sets: impl Iterator<Item = impl Iterator<Item = &'o Object>>,
) -> Vec<Review> {
    let facts = Facts::new(namespace, coverage, policy, now, Recorder::on());
    let judge = |subject: &Object| {
        let id = facts.subject(subject.kind, &subject.name, &subject.uid)?;
        let app = facts.app_of(id).filter(|_| facts.is_sparks(id))?;
        let case = Case::new(&facts, app, id);
        Some((id, case.policy.mode, finding(&case)))
    };
    let reviews = sets.map(|set| {
        let judge_all = || Vec::from_iter(set.filter_map(judge));
        let (mut judged, trace) = facts.recorder.trace(judge_all);
        add_cascades(&facts, judged.iter_mut().map(|(id, _, it)| (*id, it)));
        let by_uid =
            |(_, mode, finding): (_, _, Finding)| (finding.object.uid.clone(), (mode, finding));
        Review {
            findings: judged.into_iter().map(by_uid).collect(),
            evidence: facts.recorder.evidence(trace),
        }
    });
    reviews.collect()
}

fn finding(case: &Case) -> Finding {
    let (facts, ruling) = (case.facts, ruling(case));
    let driver = case.drivers.pod();
    let pods_were_read = facts.unread(Class::Pod).is_none();
    let terminating =
        case.object.deleted().is_some() && !case.has_unfinished_driver() && pods_were_read;
    let consent = ruling.consent.filter(|_| case.object.is_unfinished_pod());
    let finding = Finding {
        object: facts.object(case.id).clone(),
        verdict: ruling.verdict,
        reason: ruling.reason,
        due: ruling.due,
        since: ruling.clock.or(match driver {
            Some(_) => case.last_use(),
            None => case.last_event(),
        }),
        leftover: ruling.verdict.is_leak() || terminating,
        holds: facts.holdings_of(case.id),
        driver: driver.map(|id| facts.object(id).clone()),
        driver_gone: case.drivers.gone && pods_were_read,
        launcher: case.launchers.object().map(|id| facts.object(id).clone()),
        rare: (ruling.witness.is_some() || consent.is_some()).then(|| {
            Box::new(RareFindings {
                witness: ruling.witness,
                consent: consent.map(Box::new),
                ..RareFindings::default()
            })
        }),
        goes: None,
        stays_as: ruling.reason,
    };
    match finding.regex_of_the_launcher() {
        Some(regex) => finding.masked(&regex),
        None => finding,
    }
}

/// What a delete takes along depends on the other deletes, since an object stays until its last owner goes.
fn add_cascades<'f>(facts: &Facts, findings: impl Iterator<Item = (ObjectId, &'f mut Finding)>) {
    // These two say that we will not delete the object ourselves. They do not keep it from going with its owner.
    let is_left_to_others =
        |it: &Finding| matches!(it.reason, Reason::KindDisabled | Reason::KueueUnfinished);
    let may_take_something = |id, finding: &Finding| {
        finding.is_delete()
            && (finding.object.is(Class::Workload) || facts.dependents(id).next().is_some())
    };
    let findings = findings
        .filter(|(id, finding)| may_take_something(*id, finding) || is_left_to_others(finding));
    let (deletes, mut others): (Vec<_>, Vec<_>) =
        findings.partition(|(_, finding)| finding.is_delete());
    let removals = facts.removals(deletes.iter().map(|(id, _)| *id).collect());
    others.retain(|(id, _)| removals.collected.contains(id));
    for (_, finding) in others {
        (finding.verdict, finding.reason) = (Verdict::Wait, Reason::GoesWithOwner);
        finding.leftover = true;
    }
    for (id, finding) in deletes {
        let taken = facts.taken_along(id, &removals).into_iter();
        let taken = taken.map(|(id, by)| (facts.object(id).clone(), by));
        finding.set_takes_along(Vec::from_iter(
            taken.map(|(object, by)| TakenAlong { object, by }),
        ));
    }
}

fn judge_app(facts: &Facts, namespace: &Text, app: AppId) -> App {
    let mut drivers: BTreeSet<_> = facts.driver_pods(app).collect();
    let judge = |id| {
        let case = Case::new(facts, app, id);
        drivers.extend(case.drivers.pod());
        finding(&case)
    };
    let findings: Vec<_> = facts.all_members(app).map(judge).collect();
    let mut drivers = Box::<[_]>::from_iter(drivers.iter().map(|&id| facts.object(id).clone()));
    if let Some(regex) = findings.iter().find_map(Finding::regex_of_the_launcher) {
        drivers.iter_mut().for_each(|pod| mask_message(&regex, pod));
    }
    let objects = findings.iter().map(|it| &it.object).chain(&drivers);
    let launchers: BTreeSet<_> = objects.flat_map(|object| object.launchers()).collect();
    let (id, name) = identity(&findings);
    let policy = facts.policy_of(app);
    // An idle app may be a suspect for another reason, which comes first. A pinned app has no suspect, and is not called idle.
    let is_suspect =
        |it: &Finding| it.verdict == Verdict::Suspect && !it.leftover && it.object.is_spark_pod();
    let idle_since = findings
        .iter()
        .any(is_suspect)
        .then(|| idle_since(facts, app));
    facts.memos.forget_the_app();
    App {
        namespace: namespace.clone(),
        id,
        name,
        team: None,
        idle_since: idle_since.flatten(),
        mode: policy.mode,
        mode_source: policy.mode_source,
        enforceable: policy.enforceable,
        spared_by: policy.spared_by,
        override_index: policy.override_index,
        launchers: launchers.into_iter().cloned().collect(),
        drivers,
        findings,
        quotas: facts.quotas.clone(),
    }
}

/// An app's id and name, from its newest driver if it has one. An app with no id goes by its launcher, owner or object.
fn identity(findings: &[Finding]) -> (Text, Text) {
    let objects = || findings.iter().map(|finding| &*finding.object);
    let drivers = objects().filter(|object| object.has_role(Role::Driver));
    let newest_driver = drivers.max_by_key(|pod| pod.created);
    let first = |find: fn(&Object) -> Option<&Text>| {
        newest_driver.into_iter().chain(objects()).find_map(find)
    };
    let launcher = first(|object| match object.is(Class::Launcher) {
        true => Some(&object.name),
        false => Some(&object.launchers().first()?.name),
    });
    let id = first(|object| object.app_ids.first())
        .or(launcher)
        .or_else(|| first(|object| Some(&object.pod_owners().next()?.name)))
        .or_else(|| first(|object| Some(&object.name)))
        .cloned()
        .unwrap_or_default();
    let name = first(|object| object.labels.get(names::APP_NAME_LABEL)).or(launcher);
    let name = name.unwrap_or(&id).clone();
    (id, name)
}

/// The first of `teamLabels` that its driver has, else its launcher, else its Namespace. No verdict rests on it.
fn team_of(app: &App, namespace: &Namespace, policy: &Policy) -> Option<Text> {
    policy.team_labels().next()?;
    let label_of = |object: &Object| {
        let mut values = policy.team_labels().filter_map(|it| object.labels.get(it));
        values.find(|value| !value.is_empty()).cloned()
    };
    let by_age = |driver: &Object| Some((driver.created, label_of(driver)?));
    let newest_driver = app.drivers.iter().filter_map(|it| by_age(it)).max();
    let launchers = app.findings.iter().flat_map(|finding| &finding.launcher);
    let mut others = launchers.chain(&namespace.object);
    (newest_driver.map(|(_, team)| team)).or_else(|| others.find_map(|it| label_of(it)))
}
