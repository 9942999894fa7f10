//! A report's summary: the headline on leaks, suspects and objects that pile up, and the last line with the next step.

use itertools::{Itertools, chain};
use sweeper_core::model::{Outcome, Reason, Resources, Verdict};
use sweeper_core::text::count;

use super::offer::Scope;
use crate::Report;
use crate::document::{Step, Summary};
use crate::wording::{cost_of, when};
use crate::words::{self, around, only_if};

impl Report {
    pub(super) fn summary(&self) -> Summary {
        let (piled, piles): (Vec<_>, Vec<_>) = self.piles().into_iter().unzip();
        let found = match self.blindness() {
            Some(blindness) => format!("nothing could be judged, as {}", blindness.cause),
            None => self.what_was_found(piled.iter().sum()),
        };
        let enforced = self.notices.enforced_leaks.clone();
        let (done, no_leaks) = (self.what_was_done(), self.what_is_no_leak());
        let mut closing = self.next_step().unwrap_or_default();
        closing.text = words::join([no_leaks.clone(), closing.text], " ");
        Summary {
            headline: format!(
                "{}: {found}. {done}.{}",
                self.origin.cluster,
                cost_of("Waste", &self.money())
            ),
            freed: self.what_was_freed(),
            enforced: enforced.filter(|_| self.has_leaks()).map(|(_, text)| text),
            staying: chain(self.suspects_by_setting(), piles).collect(),
            problems: self.problems(),
            no_leaks,
            closing,
        }
    }

    fn what_was_found(&self, piled: usize) -> String {
        let apps = count(self.plan.apps().len(), "Spark app");
        let filter = self.plan.filter();
        let apps = apps
            + &around(" of the team ", filter.team.as_ref(), "")
            + &around(" with quota in ", filter.queue.as_ref(), "")
            + &around(
                " with something due within ",
                filter.due_within.map(words::duration),
                "",
            );
        let (found, link) = match self.count_where(|it| it.verdict.is_leak()) {
            0 => (format!("no leaked objects in {apps}"), ", but "),
            leaks => {
                let (leaks, leaking) = (
                    count(leaks, "leaked object"),
                    words::grouped(self.leaking_apps().count()),
                );
                (format!("{leaks} in {leaking} of {apps}"), ", with ")
            }
        };
        let suspects = self.count_where(|it| it.verdict == Verdict::Suspect);
        let suspects = only_if(suspects > 0, count(suspects, "suspect"));
        let piled = only_if(piled > 0, count(piled, "object") + " piling up");
        let partly = only_if(!self.plan.is_complete(), ", as far as it could be read");
        let leaving = words::weightiest(&self.held_by_what_is_leaving());
        let leaving = words::framed("", &leaving, " held by what is being deleted");
        words::join(
            [found, words::join([suspects, piled, leaving], " and ")],
            link,
        ) + partly
    }

    /// What terminating objects still hold. Empty if the report has leaks, since the two are summed together.
    pub(super) fn held_by_what_is_leaving(&self) -> Resources {
        match self.has_leaks() {
            true => Resources::default(),
            false => self.relief_of(self.plan.apps()).held.resources(),
        }
    }

    fn what_was_done(&self) -> String {
        let outcomes = || self.plan.findings().filter_map(|it| self.outcome_of(it));
        if let Some(last_hour) = self.last_hour().in_words() {
            let left = words::counts(outcomes().filter(|it| !it.is_settled()));
            return words::join([last_hour, left], ". Still there: ");
        }
        let removed = outcomes().any(|it| matches!(it, Outcome::Deleted | Outcome::Released));
        let nothing = match self.recent {
            Some(_) => "Nothing was deleted in the last hour",
            None => "Nothing was deleted",
        };
        let counts = words::counts(outcomes());
        words::join([only_if(!removed, nothing).into(), counts], ": ")
    }

    fn what_was_freed(&self) -> Option<String> {
        self.outcomes.as_ref()?;
        let relief = self.relief_of(self.plan.apps());
        let parts = relief.parts();
        let mut parts = parts.map(|(name, it)| format!("{name}: {}.", words::resources(&it)));
        (!relief.is_untouched()).then(|| parts.join(" "))
    }

    fn what_is_no_leak(&self) -> String {
        let with = |verdict| self.count_where(|it| it.verdict == verdict);
        let waiting = |reason| self.count_where(|it| it.reason == reason);
        let mut parts = Vec::new();
        let mut add = |number, one, many| {
            let subject = parts
                .first()
                .map_or(count(number, "object"), |_| words::grouped(number));
            let verb = if number == 1 { one } else { many };
            parts.extend((number > 0).then(|| format!("{subject} {verb}")));
        };
        let [retained, in_grace] = [Reason::Retention, Reason::Grace].map(waiting);
        let [going, owned] = [Reason::Terminating, Reason::GoesWithOwner].map(waiting);
        add(
            retained,
            "waits for its retention",
            "wait for their retention",
        );
        add(in_grace, "is within its grace", "are within their grace");
        add(going, "is terminating", "are terminating");
        add(owned, "goes with its owner", "go with their owners");
        add(with(Verdict::Keep), "is kept", "are kept");
        add(with(Verdict::Suspect), "is a suspect", "are suspects");
        let now = self.plan.now();
        let going = self.plan.findings().filter_map(|it| it.goes);
        let next = going.filter(|at| *at > now).min().map(|at| when(at, now));
        only_if(!parts.is_empty(), parts.join(", ") + ".") + &around(" The next goes ", next, ".")
    }

    fn next_step(&self) -> Option<Step> {
        let is_next = self.outcomes.as_ref().is_none_or(|swept| swept.dry_run);
        let offer = self.offer(Scope::Report).filter(|_| is_next)?;
        // The list of problems may already show the same command, under the breaker. It is not printed twice.
        let known = self.breaker_problem().unwrap_or_default().commands;
        (known.is_empty() || known != offer.commands).then_some(offer)
    }
}
