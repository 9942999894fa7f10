//! The checks that only a launcher has. Deleting one that a tool then creates again runs its job twice.

use super::case::{Case, Ruling};
use crate::model::Reason;

pub fn active(case: &Case) -> Option<Ruling> {
    case.object
        .is_active_launcher()
        .then(|| Ruling::keep(Reason::LauncherActive))
}

pub fn someone_elses(case: &Case) -> Option<Ruling> {
    let object = case.object;
    let expires = object
        .launcher()
        .is_some_and(|launcher| launcher.has_time_to_live);
    (!object.owners.is_empty() || expires || object.manager().is_some())
        .then(|| Ruling::keep(Reason::ForeignOwner))
}
