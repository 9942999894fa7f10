//! The ways in which a history may beat the rules, and how often. `docs/safety.md` states each to users.

use strum::IntoEnumIterator;

use crate::tally::Tally;

/// The ceiling for objects that are left as `Excuse::Held`, for each 10,000 deletes. That excuse is not a known limit,
/// but it could hide a leak in the same way.
const HELD_CEILING: u64 = 1200;

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumIter)]
pub enum KnownLimit {
    /// Another object changed after the second look began, and was not read again before the write.
    LastMoment,
    /// A pod began to use the object after the pods were listed, and nothing on the object leads to that pod.
    LateStranger,
    /// A watch lags so far that it has not yet shown a dependent, other than a PVC, of what is deleted.
    LateDependent,
    /// A submission stood still for longer than `grace`, or than its time in `deleteSuspects`.
    SlowSubmitter,
    /// A client-mode session without executors outlived the time of `driver-unseen` in `deleteSuspects`.
    IdleSession,
    /// A client-mode session had no executors while the driver pod of another run with its id had just ended.
    IdleNamesake,
    /// A driver took along a Secret, while Secrets are not in `kinds` and may not be listed.
    UnlistedSecret,
    /// Someone deleted a pod group's driver and orphaned its executors. Kueue deletes the unpinned ones with the Workload.
    OrphanedGroup,
    /// The sweeper may not read the default Lease, and so cannot know of its pause.
    ForbiddenPause,
    /// A leak has lost the owner that alone showed it to be Spark's.
    Untraceable,
    /// A dead app's executor has lost its owner, and nothing that is left tells it from one in client mode.
    UnprovenOrphan,
}

impl KnownLimit {
    pub fn label(self) -> String {
        format!("known limit: {self:?}")
    }

    /// How often this limit may excuse something for each 10,000 deletes, set just above how often it does. An excuse
    /// is meant for rare histories, so a bug that makes it common must fail the run.
    fn ceiling(self) -> u64 {
        match self {
            Self::LastMoment => 24,
            Self::LateStranger => 15,
            Self::LateDependent => 1,
            Self::SlowSubmitter => 65,
            Self::IdleSession => 7,
            Self::IdleNamesake => 2,
            Self::UnlistedSecret => 1,
            Self::OrphanedGroup => 1,
            Self::ForbiddenPause => 4,
            Self::Untraceable => 65,
            Self::UnprovenOrphan => 3,
        }
    }

    /// A complaint about the first excuse that was used too often, if there is one.
    pub fn over_its_ceiling(tally: &Tally) -> Option<String> {
        // One history can use an excuse once for each object of its apps, so the counts come in clumps. The allowance
        // for chance is therefore large in a short run, and a small share of a long one.
        const ONE_BAD_HISTORY: u64 = 20;
        const ROOM_FOR_CHANCE: u64 = 8;
        let deletes = tally.count("deletes");
        let limits = Self::iter().map(|limit| (limit.label(), limit.ceiling()));
        let held = ("left: Held".to_owned(), HELD_CEILING);
        limits.chain([held]).find_map(|(excuse, ceiling)| {
            let count = tally.count(&excuse);
            let share = ceiling * deletes / 10_000;
            let allowed = share + ONE_BAD_HISTORY.max(ROOM_FOR_CHANCE * share.isqrt());
            (count > allowed).then(|| {
                format!(
                    "`{excuse}` was pleaded {count} times, and {deletes} deletes allow {allowed}"
                )
            })
        })
    }
}

#[test]
fn an_excuse_that_is_pleaded_too_often_fails() {
    let mut tally = Tally::default();
    (0..1000).for_each(|_| tally.add("deletes"));
    (0..20).for_each(|_| tally.add(&KnownLimit::LastMoment.label()));
    assert_eq!(KnownLimit::over_its_ceiling(&tally), None);
    (0..80).for_each(|_| tally.add(&KnownLimit::LastMoment.label()));
    assert!(
        KnownLimit::over_its_ceiling(&tally)
            .is_some_and(|complaint| complaint.contains("LastMoment"))
    );
}
