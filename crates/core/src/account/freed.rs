//! What a sweep's writes free. A report's "Freed" and the daemon's counter both go by this.

use crate::decide::Finding;
use crate::model::{Outcome, Uid};

/// The objects that let go of what they hold because of this outcome: the one that was deleted or released, and what a
/// delete takes along. Each is being freed until it is seen to be gone or to hold nothing, and is freed from then on.
/// What someone else removed first was freed by no sweep.
pub fn freed_by(finding: &Finding, outcome: Outcome) -> impl Iterator<Item = &Uid> {
    let taken = match outcome {
        Outcome::Deleted => &finding.takes_along[..],
        _ => &[],
    };
    let own = matches!(outcome, Outcome::Deleted | Outcome::Released).then_some(&finding.object);
    let objects = taken.iter().map(|taken| &taken.object).chain(own);
    objects.map(|object| &object.uid)
}
