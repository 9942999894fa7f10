//! The checks that can spare an object of any kind, or make it wait. `rules` puts them in order.

use super::case::{Case, Ruling};
use super::{finding::Witness, index::ObjectId};
use crate::model::{Class, Object, Reason, Role};

pub fn terminating(case: &Case) -> Option<Ruling> {
    let deleted = case.object.deleted()?;
    if case.has_unfinished_driver() && !case.object.has_role(Role::Driver) {
        return None;
    }
    Some(match case.grace_has_passed(deleted) {
        true => Ruling::suspect(Reason::StuckTerminating, Some(deleted)),
        false => Ruling::wait(Reason::Terminating, None),
    })
}

pub fn pinned(case: &Case) -> Option<Ruling> {
    let facts = case.facts;
    let namespace = facts.namespace_object().filter(|it| facts.bears_a_pin(it));
    let holder =
        namespace.or_else(|| Some(facts.object(facts.pin_holder(case.id, &case.drivers)?)))?;
    Some(Ruling::keep(Reason::Pinned).shown_by(Witness::Object(holder.clone())))
}

pub fn foreign_owner(case: &Case) -> Option<Ruling> {
    let object = case.object;
    let managed = !object.is(Class::Pod) && object.owners.is_empty() && object.manager().is_some();
    let witness = if object.foreign_owner().is_some() || managed {
        None
    } else if case.facts.is_named_claim(case.id) {
        Some(Witness::NamedClaim)
    } else if matches!(object.kind.class, Class::Service | Class::ConfigMap)
        && case.may_serve_a_jobs_next_try()
    {
        Some(Witness::JobMayRetry)
    } else {
        return None;
    };
    Some(Ruling::keep(Reason::ForeignOwner).shown_by(witness))
}

pub fn driver_live(case: &Case) -> Option<Ruling> {
    case.drivers.unfinished?;
    Some(Ruling::keep(Reason::DriverLive))
}

/// It has no driver pod, not even a gone one. Launchers are left out, since they start drivers only in pods.
fn may_be_in_client_mode(case: &Case) -> bool {
    case.drivers.is_none() && !case.object.is(Class::Launcher)
}

pub fn unknown(case: &Case) -> Option<Ruling> {
    let has_no_driver = may_be_in_client_mode(case);
    let needed = [
        (Class::Pod, true),
        (Class::Claim, case.object.is(Class::Pod) || has_no_driver),
        (Class::ConfigMap, has_no_driver),
        (Class::Ingress, case.object.is_kubeflow_service()),
    ];
    let mut needed = needed.into_iter().filter(|(_, needed)| *needed);
    let unread = needed.find_map(|(class, _)| case.facts.unread(class));
    let unread = unread.or(case.launchers.unread)?;
    Some(Ruling::unknown(Witness::Unread(unread)))
}

/// No retry has a use for the executors of a dead attempt, so an active launcher does not keep those.
pub fn launcher_active(case: &Case) -> Option<Ruling> {
    let outlived_its_driver = match case.drivers.pod() {
        None => case.drivers.gone,
        Some(_) => case.object.is_unfinished_pod(),
    };
    let exempt = case.object.has_role(Role::Executor) && outlived_its_driver;
    (case.launchers.active.is_some() && !exempt).then(|| Ruling::keep(Reason::LauncherActive))
}

/// With no driver pod and no proof that there was one, the driver may be alive outside the cluster.
pub fn client_mode(case: &Case) -> Option<Ruling> {
    let object = case.object;
    if !may_be_in_client_mode(case) || object.has_role(Role::Executor) && object.is_finished_pod() {
        None
    } else if has_unfinished_executor(case) || has_executor_storage(case) {
        Some(Ruling::keep(Reason::ExternalDriver))
    } else {
        let is_queueing = object.workload()?.queueing;
        is_queueing.then(|| Ruling::keep(Reason::Queued))
    }
}

pub fn has_unfinished_executor(case: &Case) -> bool {
    let is_one = |pod: &Object| pod.has_role(Role::Executor) && pod.is_unfinished_pod();
    case.app_has("unfinished executor", &[Class::Pod], is_one)
}

/// Whether the app has an executors' ConfigMap or PVC. Spark keeps those for as long as its context lives, also while it
/// has no executor.
fn has_executor_storage(case: &Case) -> bool {
    let classes = [Class::ConfigMap, Class::Claim];
    case.app_has("executor storage", &classes, Object::has_executor_label)
}

pub fn in_use(case: &Case) -> Option<Ruling> {
    let user = case.facts.user_of(case.id, |_| true)?;
    Some(case.kept_for(Reason::InUse, user))
}

pub fn owns_kept(case: &Case) -> Option<Ruling> {
    let facts = case.facts;
    let must_stay = |id: ObjectId, user_counts: &dyn Fn(ObjectId) -> bool| {
        let object = facts.object(id);
        object.has_role(Role::Driver) && object.is_unfinished_pod()
            || object.is_active_launcher()
            || facts.is_named_claim(id)
            || facts.is_pinned(id)
            || facts.user_of(id, user_counts).is_some()
    };
    let might_matter = |id| must_stay(id, &|_| true);
    let matters = |id| must_stay(id, &|user| facts.app_of(user) != Some(case.app));
    let owned = facts.first_owned(case.id, "must stay", might_matter, matters)?;
    Some(case.kept_for(Reason::OwnsKept, owned))
}

pub fn kind_disabled(case: &Case) -> Option<Ruling> {
    (!case.facts.policy.may_delete(case.object.kind)).then(|| Ruling::keep(Reason::KindDisabled))
}

pub fn not_due(case: &Case) -> Option<Ruling> {
    if case.object.created.is_none() {
        return Some(Ruling::unknown(Witness::NoCreationTime));
    }
    let reason = match case.object.is_finished_pod() || case.object.is(Class::Launcher) {
        true => Reason::Retention,
        false => Reason::Grace,
    };
    let due = case.due();
    let retaining_namespace = || {
        let namespace = case.facts.namespace_object()?;
        let retains = namespace.marks().retention_wishes().next().is_some();
        (retains && case.object.is_finished_pod())
            .then(|| Witness::RetainingNamespace(namespace.clone()))
    };
    (!case.facts.clock.is_due(due)).then(|| {
        let launcher = case.launcher_that_delays().map(|id| case.witness(id));
        Ruling::wait(reason, due.time()).shown_by(launcher.or_else(retaining_namespace))
    })
}

/// A pod or launcher waits until each finished pod that its delete would take along is due.
pub fn owns_a_waiting_pod(case: &Case) -> Option<Ruling> {
    let facts = case.facts;
    // A launcher waits for more than a pod does: also for a pod that has a second owner, and for an unfinished one that
    // is within its grace.
    let (question, of_launcher) = match case.object.kind.class {
        Class::Pod => ("of a pod", false),
        Class::Launcher => ("of a launcher", true),
        _ => return None,
    };
    let wait_of = |id: ObjectId| {
        let pod = facts.object(id);
        let counts = pod.is(Class::Pod)
            && pod.deleted().is_none()
            && (of_launcher || pod.is_finished_pod() && !facts.has_an_owner_but_pods(id));
        let app = facts.app_of(id).filter(|_| counts && facts.is_sparks(id))?;
        let owned = Case::new(facts, app, id);
        (!owned.has_unfinished_driver()).then(|| (owned.due(), id))
    };
    let memo = &facts.memos.longest_wait_owned;
    let (latest, pod) = facts.sum_owned(memo, question, case.id, wait_of)?;
    let waits_longer = case.has_unfinished_driver() || latest > case.due();
    (waits_longer && !facts.clock.is_due(latest))
        .then(|| Ruling::wait(Reason::Retention, latest.time()).shown_by(case.witness(pod)))
}
