//! How a history is played against the daemon, and what befalls the daemon and its watches meanwhile.

use proptest::collection::vec;
use proptest::option::weighted as maybe;
use proptest::prelude::*;
use proptest::sample::select;

use super::history::{Event, History, Move};
use super::random::sometimes;
use super::settings::{GRACE, MINUTE};

#[derive(Clone, Debug, Default)]
pub struct DaemonSpec {
    /// The daemon's `schedule`, in seconds.
    pub period: i64,
    /// Takes effect only with a budget or a breaker, since renewing the Lease makes a history much slower to play.
    pub has_lease: bool,
    pub has_archive: bool,
    /// The daemon keeps running for over an hour of each long wait, and so gets to its hourly new listing.
    pub stays_up: bool,
    /// No call is interrupted, so that only the mishaps can delay it.
    pub has_clean_calls: bool,
    /// These three apply only where the history's own settings have no value.
    pub quota_grace: Option<i64>,
    pub budget: Option<usize>,
    pub breaker: Option<usize>,
    pub mishaps: Vec<Mishap>,
}

/// A misfortune that comes just before step `step` of round `round`. Both indexes wrap around, and the winding up of
/// the jobs counts as the last round.
#[derive(Clone, Copy, Debug)]
pub struct Mishap {
    pub round: usize,
    pub step: usize,
    pub what: Misfortune,
}

#[derive(Clone, Copy, Debug)]
pub enum Misfortune {
    /// From now on each event comes this many seconds late.
    Lag(Watched, u64),
    /// The open watches send nothing more, and never end.
    Silence(Watched),
    /// The server forgets its history, and says 410 to each watch that needs it.
    Expiry(Watched),
    /// The connection is reset in the middle of an event.
    Break(Watched),
    Restart {
        is_killed: bool,
    },
    /// The archive's store changes its health. This has no effect without an archive.
    Store(StoreHealth),
}

/// How the archive's store takes a write.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum StoreHealth {
    #[default]
    Sound,
    /// Each write takes this many seconds. The sweeper gives up after twenty.
    Slow(u64),
    Refusing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Watched {
    Pods,
    Launchers,
    Reservations,
    TheRest,
    All,
}

impl DaemonSpec {
    pub fn adapt(&self, history: &History) -> History {
        let mut history = history.clone();
        let settings = &mut history.settings;
        settings.quota_grace = settings.quota_grace.or(self.quota_grace);
        settings.budget = settings.budget.or(self.budget);
        settings.breaker = settings.breaker.or(self.breaker);
        for round in &mut history.rounds {
            // With this wait, the next round's moves come just before the leaks are due, so a lagging watch can hide
            // them.
            if round.wait == 4 * MINUTE {
                round.wait = GRACE - 15;
            }
            round.interruptions.retain(|_| !self.has_clean_calls);
            for interruption in &mut round.interruptions {
                // A wait within one call would move the cluster's clock but not the daemon's.
                if let Event::Steps(steps, _) = &mut interruption.event {
                    steps.retain(|step| !matches!(step.what, Move::Wait(_)));
                }
            }
        }
        history
    }
}

pub fn daemons() -> impl Strategy<Value = DaemonSpec> {
    let periods = select(&[2 * MINUTE, 5 * MINUTE][..]);
    let flags = [0.25, 0.3, 0.01, 0.5].map(sometimes);
    let settings = (
        maybe(0.6, Just(0)),
        maybe(0.15, select(&[2, 4][..])),
        maybe(0.1, Just(1)),
    );
    // Many histories begin with a slow or refusing store, since one that fails at a random step seldom meets a write.
    let health = [
        StoreHealth::Slow(3),
        StoreHealth::Slow(12),
        StoreHealth::Refusing,
    ];
    let store_at_first = maybe(0.4, select(health.to_vec())).prop_map(|health| {
        health.map(|it| Mishap {
            round: 0,
            step: 0,
            what: Misfortune::Store(it),
        })
    });
    let mishaps = (store_at_first, vec(mishaps(), 0..6))
        .prop_map(|(first, others)| Vec::from_iter(first.into_iter().chain(others)));
    (periods, flags, settings, mishaps).prop_map(
        |(
            period,
            [has_lease, has_archive, stays_up, has_clean_calls],
            (quota_grace, budget, breaker),
            mishaps,
        )| DaemonSpec {
            period,
            has_lease,
            has_archive,
            stays_up,
            has_clean_calls,
            quota_grace,
            budget,
            breaker,
            mishaps,
        },
    )
}

fn mishaps() -> impl Strategy<Value = Mishap> {
    use {Misfortune::*, StoreHealth::*, Watched::*};
    let watched = || select(&[Pods, Pods, Pods, Launchers, Reservations, TheRest, All][..]);
    let misfortunes = prop_oneof![
        4 => (watched(), select(&[2, 10, 40, 90, 400][..])).prop_map(|(kinds, lag)| Lag(kinds, lag)),
        3 => watched().prop_map(Silence),
        2 => watched().prop_map(Expiry),
        1 => watched().prop_map(Break),
        3 => select(&[Slow(3), Slow(12), Slow(60), Refusing, Sound][..]).prop_map(Store),
        3 => any::<bool>().prop_map(|is_killed| Restart { is_killed }),
    ];
    (0..12usize, 0..60usize, misfortunes).prop_map(|(round, step, what)| Mishap {
        round,
        step,
        what,
    })
}
