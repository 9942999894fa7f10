//! Scripted histories in which a backlog of deletes must neither delay the freeing of quota nor make the daemon miss a
//! change.

use crate::checks::explore::run_case;
use crate::checks::histories::check_history;
use crate::script::{
    Action, Backlog, DaemonSpec, History, JobSpec, MINUTE, Scheduler, Settings, Trouble,
};
use crate::tally::Tally;

fn play_with_a_daemon(history: &History) -> Tally {
    let daemon = DaemonSpec {
        period: 2 * MINUTE,
        ..DaemonSpec::default()
    };
    run_case(async || check_history(history, Some(&daemon)).await)
}

fn play(breaker: Option<usize>, backlog: Backlog) -> Tally {
    let history = History {
        settings: Settings {
            quota_grace: Some(0),
            breaker,
            ..Settings::default()
        },
        ..History::default()
    };
    play_with_a_daemon(&backlog.put_before(&history, true))
}

#[test]
fn budget_that_comes_back_goes_to_a_running_orphan_before_another_namespaces_finished_pods() {
    let tally = play(
        None,
        Backlog {
            finished_runs: 6,
            // A run has five objects, so a batch uses up the whole budget.
            budget: Some(5),
            orphan_after: 12,
            ..Backlog::default()
        },
    );
    tally.assert_seen("daemon: quota waited for the budget");
}

#[test]
fn a_config_map_stays_that_a_pod_mounts_while_the_daemon_works_through_a_backlog() {
    let tally = play(
        None,
        Backlog {
            finished_runs: 7,
            small_batches: true,
            borrowed: Vec::from_iter(3..17),
            ..Backlog::default()
        },
    );
    tally.assert_seen("deletes");
}

#[test]
fn a_running_orphan_waits_while_the_breaker_is_open() {
    let tally = play(
        Some(0),
        Backlog {
            finished_runs: 1,
            ..Backlog::default()
        },
    );
    tally.assert_seen("daemon: quota waited for the breaker");
}

#[test]
fn an_apps_quota_does_not_wait_for_the_batch_of_its_own_finished_executors() {
    let job = JobSpec {
        scheduler: Scheduler::KueueApp,
        ..JobSpec::default()
    };
    let mut actions = vec![Action::Advance(0); 4];
    actions.push(Action::GetStuck(Trouble::ExecutorsKeepFailing));
    // The daemon is down while the executors come due, and the driver ends a second after it is back.
    let mut history = History::of_one_job(job, &actions, 20 * MINUTE);
    history.settings = Settings {
        quota_grace: Some(0),
        deletes_finished_executors: true,
        small_batches: true,
        ..Settings::default()
    };

    let tally = play_with_a_daemon(&history);

    tally.assert_seen("daemon: quota back on time");
}
