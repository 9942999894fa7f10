//! A start for a history that keeps the sweeper busy: many finished runs in the first namespace, and then an executor
//! that outlives its driver (the orphan) in the second.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::history::{Action, Event, History, Interruption, Move, Phase, Round, Step};
use super::job::{JobSpec, Scheduler};
use super::random::sometimes;
use super::settings::{HOUR, MINUTE};

/// From a submission to a running driver with one executor.
const STEPS_TO_RUN: usize = 4;
const SUCCEED: Action = Action::Advance(0);
const FAIL_AND_LEAVE_EXECUTORS: Action = Action::Advance(3);

#[derive(Clone, Debug, Default)]
pub struct Backlog {
    pub finished_runs: usize,
    pub scheduler: Scheduler,
    /// Replaces the history's own budget.
    pub budget: Option<usize>,
    pub small_batches: bool,
    /// For how many seconds a daemon has worked on the backlog when the orphan appears.
    pub orphan_after: i64,
    /// The objects, by index, that strangers' pods begin to use during the backlog.
    pub borrowed: Vec<usize>,
}

impl Backlog {
    pub fn put_before(&self, history: &History, is_for_a_daemon: bool) -> History {
        let mut history = history.clone();
        history.two_namespaces = true;
        history.settings.budget = self.budget;
        history.settings.small_batches = self.small_batches;
        history.jobs.truncate(2);
        let job = history.jobs.len();
        history.jobs.push(JobSpec {
            scheduler: self.scheduler,
            ..JobSpec::default()
        });
        let step = |namespace, what| Step { namespace, what };
        let act = |namespace, action| step(namespace, Move::Job(job, action));
        let mut steps = vec![act(0, SUCCEED); self.finished_runs * (STEPS_TO_RUN + 1)];
        steps.extend([act(1, SUCCEED); STEPS_TO_RUN]);
        let mut meanwhile =
            Vec::from_iter((self.borrowed.iter()).map(|&object| step(0, Move::Borrow { object })));
        meanwhile.push(act(1, FAIL_AND_LEAVE_EXECUTORS));
        // The daemon is stopped during a wait this long, so it finds all the runs due at once when it starts again.
        let mut opening = vec![Round {
            steps,
            wait: 4 * HOUR,
            interruptions: Vec::new(),
        }];
        if is_for_a_daemon {
            meanwhile.insert(0, step(0, Move::Wait(self.orphan_after)));
            opening.push(Round {
                steps: meanwhile,
                wait: 6 * MINUTE,
                interruptions: Vec::new(),
            });
        } else {
            opening[0].interruptions.push(Interruption {
                phase: Phase::Write,
                call: 1,
                event: Event::Steps(meanwhile, None),
            });
        }
        history.rounds.splice(..0, opening);
        history
    }
}

pub fn backlogs() -> impl Strategy<Value = Backlog> {
    use Scheduler::{Default, KueueApp, Volcano};
    (
        3..=7usize,
        select(&[Default, Volcano, KueueApp][..]),
        // A run has five objects, so with a budget of five a batch uses up all of it.
        select(&[None, Some(4), Some(5), Some(5), Some(8)][..]),
        sometimes(0.6),
        select(&[0, 3, 12, 12, 100][..]),
        vec(0..64usize, 0..3),
    )
        .prop_map(
            |(finished_runs, scheduler, budget, small_batches, orphan_after, borrowed)| Backlog {
                finished_runs,
                scheduler,
                budget,
                small_batches,
                orphan_after,
                borrowed,
            },
        )
}
