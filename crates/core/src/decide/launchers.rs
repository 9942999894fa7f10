//! The checks that only a launcher has. Deleting one that a tool then creates again runs its job twice.

use super::case::{Case, Ruling};
use crate::model::Reason;

pub fn active(case: &Case) -> Option<Ruling> {
    (case.object.is_active_launcher()).then(|| Ruling::keep(Reason::LauncherActive))
}

pub fn someone_elses(case: &Case) -> Option<Ruling> {
    let object = case.object;
    let expires = object.launcher().is_some_and(|it| it.has_time_to_live);
    (!object.owners.is_empty() || expires || object.manager().is_some())
        .then(|| Ruling::keep(Reason::ForeignOwner))
}

/// A launcher is judged with its newest app, but takes the older ones along, and an override may spare those.
pub fn owns_a_spared_app(case: &Case) -> Option<Ruling> {
    let facts = case.facts;
    let is_spared = |id| {
        let app = facts.app_of(id).filter(|&app| app != case.app);
        app.is_some_and(|app| facts.policy_of(app).mode < case.policy.mode)
    };
    let spared = facts.first_owned(case.id, "anything", |_| true, is_spared)?;
    Some(case.kept_for(Reason::OwnsKept, spared))
}

/// A launcher with a retention of its own waits for its last driver, even one that it does not own. Otherwise the
/// mark would be deleted with the launcher, and the driver would fall back to the configured retention.
pub fn holds_its_drivers_retention(case: &Case) -> Option<Ruling> {
    case.object.marks().retention_wishes().next()?;
    let driver = case.drivers.last_finished?.of;
    let due = Case::new(case.facts, case.facts.app_of(driver)?, driver).due();
    (due > case.due() && !case.facts.clock.is_due(due))
        .then(|| Ruling::wait(Reason::Retention, due.time()).shown_by(case.witness(driver)))
}
