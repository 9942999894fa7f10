//! The time, as the rules see it. They can only ask whether a moment has come, so the clock knows when an answer could
//! next be different. A daemon judges the namespace again at that moment, and need not poll.

use std::cell::Cell;

use super::summary::Due;
use crate::model::Time;

pub struct Clock {
    now: Time,
    next: Cell<Option<Time>>,
}

impl Clock {
    pub fn new(now: Time) -> Self {
        let next = Cell::new(None);
        Self { now, next }
    }

    pub fn has_reached(&self, moment: Time) -> bool {
        if self.now < moment && self.next.get().is_none_or(|next| moment < next) {
            self.next.set(Some(moment));
        }
        self.now >= moment
    }

    pub fn has_passed(&self, moment: Time) -> bool {
        self.has_reached(moment.after(std::time::Duration::from_secs(1)))
    }

    pub fn is_due(&self, due: Due) -> bool {
        due.time().is_some_and(|moment| self.has_reached(moment))
    }

    /// The earliest of the moments that were asked about, and have not come yet.
    pub fn next_moment(&self) -> Option<Time> {
        self.next.get()
    }
}
