//! When each namespace is judged next.

use std::{
    collections::{BTreeSet, HashMap},
    time::Duration,
};

use tokio::time::Instant;

use crate::{cache::Urgency, model::Text};

/// After a namespace was judged it rests this many times as long as that took. So however fast it changes, and however
/// large it is, it gets a bounded share of the one thread, and holds up no other.
const URGENT_REST: u32 = 5;
/// A change that only affects the metrics waits this many times as long as the last judgement took, within the two
/// limits below. One judgement then covers many changes.
const FIGURES_DELAY: u32 = 300;
const SHORTEST_FIGURES_DELAY: Duration = Duration::from_millis(200);
const LONGEST_FIGURES_DELAY: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Agenda {
    namespaces: HashMap<Text, Entry>,
    by_time: BTreeSet<(Instant, Text)>,
}

#[derive(Default)]
struct Entry {
    next: Option<Instant>,
    /// When it was last judged, and how long that took.
    last: Option<(Instant, Duration)>,
}

impl Agenda {
    pub fn note_change(&mut self, namespace: &Text, urgency: Urgency) {
        let cost = self
            .namespaces
            .get(namespace)
            .and_then(|entry| entry.last)
            .map(|(_, cost)| cost);
        let delay = match urgency {
            Urgency::Deletes => Duration::ZERO,
            Urgency::Figures => (cost.unwrap_or_default() * FIGURES_DELAY)
                .clamp(SHORTEST_FIGURES_DELAY, LONGEST_FIGURES_DELAY),
        };
        self.wake_at(namespace, Instant::now() + delay);
    }

    /// Asks for a judgement at `wish`, or once the namespace has rested. Only the earliest time is kept, since each
    /// judgement asks again for the later ones that still matter.
    pub fn wake_at(&mut self, namespace: &Text, wish: Instant) {
        let entry = self.namespaces.entry(namespace.clone()).or_default();
        let at = entry
            .last
            .map_or(wish, |(judged, cost)| wish.max(judged + cost * URGENT_REST));
        if entry.next.is_some_and(|next| next <= at) {
            return;
        }
        if let Some(later) = entry.next.replace(at) {
            self.by_time.remove(&(later, namespace.clone()));
        }
        self.by_time.insert((at, namespace.clone()));
    }

    pub fn next_time(&self) -> Option<Instant> {
        self.by_time.first().map(|(at, _)| *at)
    }

    /// The namespace that has been due for longest.
    pub fn take_due(&mut self) -> Option<Text> {
        self.next_time().filter(|at| *at <= Instant::now())?;
        let (_, namespace) = self.by_time.pop_first()?;
        self.namespaces.remove(&namespace);
        Some(namespace)
    }

    pub fn note_judged(&mut self, namespace: &Text, cost: Duration) {
        self.namespaces.entry(namespace.clone()).or_default().last = Some((Instant::now(), cost));
    }

    /// So that namespaces which come and go take no memory for good.
    pub fn forget_idle(&mut self, still_exists: impl Fn(&Text) -> bool) {
        self.namespaces
            .retain(|name, entry| entry.next.is_some() || still_exists(name));
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::advance;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_costly_namespace_rests_and_a_cheap_one_does_not_wait_for_it() {
        let (mut agenda, large, small) =
            (Agenda::default(), Text::from("large"), Text::from("small"));
        agenda.note_judged(&large, Duration::from_secs(1));
        agenda.note_change(&large, Urgency::Deletes);
        agenda.note_change(&small, Urgency::Deletes);
        assert_eq!([agenda.take_due(), agenda.take_due()], [Some(small), None]);
        advance(Duration::from_secs(URGENT_REST.into())).await;
        assert_eq!(agenda.take_due(), Some(large));
    }

    #[tokio::test(start_paused = true)]
    async fn changes_that_keep_coming_neither_put_a_judgement_off_nor_add_one() {
        let (mut agenda, name) = (Agenda::default(), Text::from("etl"));
        for _ in 0..4 {
            agenda.note_change(&name, Urgency::Figures);
            assert_eq!(agenda.take_due(), None);
            advance(SHORTEST_FIGURES_DELAY / 4).await;
        }
        assert_eq!([agenda.take_due(), agenda.take_due()], [Some(name), None]);
    }
}
