//! How much a change to one object matters.

use sweeper_core::model::{Class, Object};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// It affects the metrics, and perhaps the time of a later delete.
    Figures,
    /// Something may be due this very moment.
    Deletes,
}

/// `None` if the record says the same as before. Schedulers rewrite their objects all the time, mostly in fields that no
/// rule reads. A wrong guess here only delays a delete, or judges a namespace once more than was needed.
pub fn urgency(before: Option<&Object>, after: Option<&Object>) -> Option<Urgency> {
    let is_over = |object: &Object| {
        object.is_final_launcher() || object.is_finished_pod() && !object.is_worker()
    };
    let is_urgent = match (before, after) {
        (Some(before), Some(after)) if before.says_the_same_as(after) => return None,
        (Some(before), Some(after)) => {
            is_over(before) != is_over(after)
                || before.marks().pins != after.marks().pins
                || after.is(Class::Namespace)
        }
        (None, Some(created)) => is_over(created),
        // A pod or a launcher that goes may have been all that kept something.
        (Some(deleted), None) => {
            deleted.is(Class::Launcher) || deleted.is_unfinished_pod() && !deleted.is_worker()
        }
        (None, None) => return None,
    };
    match is_urgent {
        true => Some(Urgency::Deletes),
        false => Some(Urgency::Figures),
    }
}
