//! The last line of a report: what is not a leak, and the next step.

use sweeper_core::{
    model::{Reason, Verdict},
    text::count,
};

use super::{Report, notes::Note, offer::Scope};

impl Report {
    pub(super) fn closing(&self) -> Note {
        let is_next = self.outcomes.as_ref().is_none_or(|swept| swept.dry_run);
        let offer = is_next.then(|| self.offer(Scope::Report)).flatten();
        // The note on the breaker has that command already.
        let offer = offer.filter(|offer| !(offer.overrides_breaker && self.plan.breaker().trips));
        let (goal, command) =
            offer.map_or((None, None), |it| (Some(it.note.text), it.note.command));
        Note {
            text: Vec::from_iter(self.what_is_no_leak().into_iter().chain(goal)).join(" "),
            command,
        }
    }

    /// Such as `3 objects wait for their retention, 1 is kept.`
    pub(super) fn what_is_no_leak(&self) -> Option<String> {
        let of = |verdict| self.count_where(|finding| finding.verdict == verdict);
        let waiting = |reason| self.count_where(|finding| finding.reason == reason);
        let parts = [
            (
                waiting(Reason::Retention),
                "waits for its retention",
                "wait for their retention",
            ),
            (
                waiting(Reason::Grace),
                "is within its grace",
                "are within their grace",
            ),
            (
                waiting(Reason::Terminating),
                "is terminating",
                "are terminating",
            ),
            (
                waiting(Reason::GoesWithOwner),
                "goes with its owner",
                "go with their owners",
            ),
            (of(Verdict::Keep), "is kept", "are kept"),
            (of(Verdict::Suspect), "is a suspect", "are suspects"),
        ];
        let parts = parts
            .into_iter()
            .filter(|(number, ..)| *number > 0)
            .enumerate();
        let parts = parts.map(|(position, (number, one, many))| {
            let subject = if position == 0 {
                count(number, "object")
            } else {
                number.to_string()
            };
            format!("{subject} {}", if number == 1 { one } else { many })
        });
        let parts: Vec<_> = parts.collect();
        (!parts.is_empty()).then(|| parts.join(", ") + ".")
    }
}
