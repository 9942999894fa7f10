//! Draws histories at random. The weights favour what makes the sweeper act, and what races with it.

use proptest::collection::vec;
use proptest::option::weighted as maybe;
use proptest::prelude::*;
use proptest::sample::select;

use super::history::{
    Action, Event, Fault, History, Interruption, Move, Phase, Round, Step, Trouble,
};
use super::job::{GitOpsMark, JobSpec, Launch, Manager, RetentionWish, SETUPS, Scheduler};
use super::settings::{HOUR, MINUTE, Settings};

pub fn histories() -> impl Strategy<Value = History> {
    let jobs = vec((jobs(), [head_starts(), head_starts()]), 1..=3);
    let flags = [0.2, 0.5, 0.15, 0.06].map(sometimes);
    (settings(), jobs, flags, vec(rounds(), 1..=3)).prop_map(
        |(mut settings, mut jobs, flags, mut rounds)| {
            let [
                two_namespaces,
                slow_controllers,
                small_pages,
                all_share_an_id,
            ] = flags;
            for (job, _) in jobs.iter_mut().filter(|_| all_share_an_id) {
                (job.launch, job.reuses) = (Launch::Client, true);
                (job.retention, job.manager) = (None, Manager::Nobody);
                if job.scheduler != Scheduler::Default {
                    job.scheduler = Scheduler::KueueApp;
                }
            }
            settings.denies_client_mode &= jobs.iter().all(|(job, _)| job.launch != Launch::Client);
            let mut opening = Vec::new();
            for namespace in 0..=usize::from(two_namespaces) {
                for (job, (_, head_starts)) in jobs.iter().enumerate() {
                    opening.extend(head_starts[namespace].iter().map(|&action| Step {
                        namespace,
                        what: Move::Job(job, action),
                    }));
                }
            }
            rounds[0].steps.splice(..0, opening);
            History {
                settings,
                jobs: jobs.into_iter().map(|(job, _)| job).collect(),
                two_namespaces,
                slow_controllers,
                small_pages,
                rounds,
            }
        },
    )
}

pub(super) fn sometimes(probability: f64) -> impl Strategy<Value = bool> {
    proptest::bool::weighted(probability)
}

fn settings() -> impl Strategy<Value = Settings> {
    let flags = [0.6, 0.3, 0.3, 0.3, 0.3, 0.6, 0.3, 0.15, 0.2, 0.3].map(sometimes);
    let brakes = (maybe(0.12, select(&[3, 8][..])), maybe(0.25, 0..=1usize));
    (flags, brakes, maybe(0.4, select(&[0, 0, 30][..]))).prop_map(
        |(
            [
                keeps_logs,
                all_kinds,
                deletes_launchers,
                deletes_suspects,
                deletes_finished_executors,
                releases_groups,
                denies_client_mode,
                has_max_age,
                small_batches,
                breaker_per_namespace,
            ],
            (budget, breaker),
            quota_grace,
        )| Settings {
            keeps_logs,
            all_kinds,
            deletes_launchers,
            deletes_suspects,
            deletes_finished_executors,
            releases_groups,
            denies_client_mode,
            has_max_age,
            small_batches,
            quota_grace,
            budget,
            breaker,
            breaker_per_namespace,
        },
    )
}

fn jobs() -> impl Strategy<Value = JobSpec> {
    use RetentionWish::*;
    let flags = [0.5, 0.4, 0.15, 0.15, 0.5, 0.3, 0.25].map(sometimes);
    let wishes = select(&[Seconds(15 * MINUTE), Seconds(12 * HOUR), Never, Unreadable][..]);
    // A pod group has more ways to go wrong than the rest.
    let setups =
        prop_oneof![12 => select(SETUPS), 1 => Just((Launch::Submit, Scheduler::KueueGroup))];
    // With `u32::MAX`, Kueue never notices the release.
    let nudges = select(&[0, 0, 1, 2, u32::MAX][..]);
    (setups, flags, nudges, maybe(0.2, wishes), managers()).prop_map(
        |(
            (launch, scheduler),
            [
                reuses,
                extras,
                checkpoints,
                ephemeral_volumes,
                driver_by_ip,
                busy_queue,
                outlives,
            ],
            nudges_needed,
            retention,
            manager,
        )| JobSpec {
            launch,
            scheduler,
            reuses,
            extras,
            checkpoints,
            ephemeral_volumes,
            driver_by_ip,
            busy_queue,
            nudges_needed,
            retention: retention.filter(|_| launch != Launch::Client),
            manager: match (launch, manager) {
                (Launch::Submit | Launch::Client, _) | (Launch::Apache, Manager::Schedule) => {
                    Manager::Nobody
                }
                _ => manager,
            },
            outlives,
            // These two have no draws of their own, and reuse those of flags that have no bearing on them.
            fixed_executors: !checkpoints,
            from_airflow: driver_by_ip,
        },
    )
}

fn managers() -> impl Strategy<Value = Manager> {
    use GitOpsMark::*;
    let marks = select(
        &[
            Annotation("meta.helm.sh/release-name"),
            Annotation("argocd.argoproj.io/tracking-id"),
            Annotation("kubectl.kubernetes.io/last-applied-configuration"),
            Label("kustomize.toolkit.fluxcd.io/name"),
            Label("app.kubernetes.io/instance"),
            Label("app.kubernetes.io/managed-by"),
            Label("argocd.argoproj.io/instance"),
            ServerSideApply,
        ][..],
    );
    prop_oneof![
        4 => Just(Manager::Nobody),
        1 => Just(Manager::TimeToLive),
        1 => Just(Manager::Schedule),
        2 => marks.prop_map(Manager::GitOps),
    ]
}

/// What a job has been through when the history begins.
fn head_starts() -> impl Strategy<Value = Vec<Action>> {
    use Trouble::*;
    let advances = |count| vec((0..12u8).prop_map(Action::Advance), count);
    let then = |(mut actions, trouble): (Vec<_>, _)| {
        actions.push(Action::GetStuck(trouble));
        actions
    };
    // These leave a driver that still looks alive when its launcher ends, is deleted or starts another driver.
    let misfortunes = [
        vec![Action::LoseNode, Action::Crash],
        vec![Action::DeleteLauncher { orphan: true }],
    ];
    // In cluster mode the driver is pending after three steps, and runs after four.
    prop_oneof![
        14 => advances(0..=7),
        1 => (advances(3..=3), select(&[ImageNeverPulls, ClaimIsMissing][..])).prop_map(then),
        1 => (advances(4..=4), select(&[NoRoomForExecutors, ExecutorsKeepFailing, ContextStops, ExecutorsAreRefused, ExecutorCannotMount][..])).prop_map(then),
        1 => (advances(4..=4), select(misfortunes.to_vec()), advances(0..=4)).prop_map(|parts| <[_; 3]>::from(parts).concat()),
    ]
}

fn rounds() -> impl Strategy<Value = Round> {
    let waits = select(&[0, 4 * MINUTE, 6 * MINUTE, 20 * MINUTE, 2 * HOUR, 4 * HOUR][..]);
    (vec(steps(), 0..8), waits, vec(interruptions(), 0..5)).prop_map(
        |(steps, wait, interruptions)| Round {
            steps,
            wait,
            interruptions,
        },
    )
}

fn steps() -> impl Strategy<Value = Step> {
    (0..2usize, moves()).prop_map(|(namespace, what)| Step { namespace, what })
}

pub fn moves() -> impl Strategy<Value = Move> {
    use {Action::*, Trouble::*};
    let troubles = [
        ImageNeverPulls,
        ClaimIsMissing,
        NoRoomForExecutors,
        ExecutorsKeepFailing,
        ContextStops,
        ExecutorsAreRefused,
        ExecutorCannotMount,
    ];
    let actions = prop_oneof![
        16 => (0..12u8).prop_map(Advance),
        3 => Just(Crash),
        5 => select(&[AddExecutor, LoseExecutor, Idle, LoseNode, Admit][..]),
        2 => select(troubles.to_vec()).prop_map(GetStuck),
        2 => select(&[EditLauncher, EditLauncher, SuspendLauncher][..]),
        2 => any::<bool>().prop_map(|orphan| DeleteDriver { orphan }),
        1 => any::<bool>().prop_map(|orphan| DeleteLauncher { orphan }),
    ];
    prop_oneof![
        24 => (0..6usize, actions).prop_map(|(job, action)| Move::Job(job, action)),
        3 => select(&[MINUTE, 6 * MINUTE][..]).prop_map(Move::Wait),
        2 => Just(Move::CatchUp),
        4 => (0..64usize, proptest::option::of(Just(HOUR))).prop_map(|(object, lasts)| Move::Pin { object, lasts }),
        3 => (0..64usize).prop_map(|object| Move::Borrow { object }),
        1 => select(&[Move::Relent, Move::OptOut, Move::Pause][..]),
    ]
}

fn interruptions() -> impl Strategy<Value = Interruption> {
    use Fault::*;
    let faults = select(
        &[
            ServerError,
            Throttled,
            Forbidden,
            ProxyNotFound,
            Expired,
            Disconnected,
            Stalled,
            CutReply,
            GarbledItem,
            LostReply,
        ][..],
    );
    let events = prop_oneof![
        1 => select(&[400, 2_000, 4_000, 7_000, 12_000][..]).prop_map(Event::SlowReplies),
        8 => (vec(steps(), 1..4), maybe(0.25, faults.clone())).prop_map(|(steps, fault)| Event::Steps(steps, fault)),
        4 => (faults, any::<bool>()).prop_map(|(fault, lasting)| Event::Fault { fault, lasting }),
    ];
    let moments = prop_oneof![
        3 => (Just(Phase::Listing), 0..22u8),
        // Extra weight for the moment just after the listing, since the second look must catch whatever changes then.
        2 => (Just(Phase::SecondLook), Just(0)),
        2 => (Just(Phase::SecondLook), 0..14u8),
        2 => (Just(Phase::Write), 0..5u8),
    ];
    (moments, events).prop_map(|((phase, call), event)| Interruption { phase, call, event })
}
