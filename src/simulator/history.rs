//! The script of one simulation. Any script is playable, because a move that does not fit does nothing, so proptest
//! can shrink a failing one freely.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

pub const MINUTE: i64 = 60;
pub const HOUR: i64 = 60 * MINUTE;
pub const GRACE: i64 = 5 * MINUTE;
/// The time that `deleteSuspects` gives each reason.
pub const SUSPECT_PATIENCE: i64 = HOUR;

#[derive(Clone, Debug)]
pub struct History {
    pub policy: Policy,
    pub jobs: Vec<Plan>,
    /// Whether kubelets, Kueue and the garbage collector act only on [`Move::CatchUp`].
    pub slow_controllers: bool,
    pub small_pages: bool,
    pub rounds: Vec<Round>,
}

#[derive(Clone, Copy, Debug)]
pub struct Policy {
    pub keeps_logs: bool,
    pub all_kinds: bool,
    pub deletes_suspects: bool,
    pub releases_groups: bool,
    /// Only takes effect where it is true that no job runs in client mode.
    pub denies_client_mode: bool,
    pub small_batches: bool,
}

/// A recurring job, which is run again and again under one name.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub launch: Launch,
    pub scheduler: Scheduler,
    /// A fixed driver name for spark-submit, a fixed app id in client mode, twice-owned executors under Kubeflow.
    pub reuses: bool,
    /// Claims, a Secret, a NetworkPolicy and the job's own output.
    pub extras: bool,
    pub checkpoints: bool,
    /// How often it advances before the first round.
    pub head_start: u8,
    /// Whether it is left as it is when the other jobs are wound up.
    pub outlives: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Launch {
    Submit,
    Kubeflow,
    Apache,
    Client,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scheduler {
    Default,
    Volcano,
    Coscheduling,
    YuniKorn,
    /// A Workload for the whole app, made before its driver.
    KueueApp,
    KueuePod,
    KueueGroup,
}

/// The world moves, time passes, and the sweeper makes one pass.
#[derive(Clone, Debug)]
pub struct Round {
    pub moves: Vec<Move>,
    pub wait: i64,
    pub interruptions: Vec<Interruption>,
}

#[derive(Clone, Copy, Debug)]
pub enum Move {
    /// The indexes here wrap around.
    Job(usize, Action),
    Wait(i64),
    CatchUp,
    Pin {
        object: usize,
        lasts: Option<i64>,
    },
    Borrow {
        object: usize,
    },
    OptOut,
    Pause,
    /// Every pin, loan, opt-out and pause ends.
    Relent,
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// The next step of the job's life. Where life forks, the number picks the way.
    Advance(u8),
    Crash,
    AddExecutor,
    LoseExecutor,
    Idle,
    LoseNode,
    Admit,
    DeleteDriver {
        orphan: bool,
    },
    DeleteLauncher {
        orphan: bool,
    },
}

/// What happens just before the sweeper's call number `call` of that phase.
#[derive(Clone, Debug)]
pub struct Interruption {
    pub phase: Phase,
    pub call: u8,
    pub event: Event,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Listing,
    SecondLook,
    Write,
}

#[derive(Clone, Debug)]
pub enum Event {
    /// With a fault, whatever the moves change can no longer be read by name.
    Moves(Vec<Move>, Option<Fault>),
    /// A lasting fault hits every retry too.
    Fault { fault: Fault, lasting: bool },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    ServerError,
    Throttled,
    Forbidden,
    ProxyNotFound,
    Expired,
    Disconnected,
    Stalled,
    CutReply,
    GarbledItem,
    /// The server does the work, and the answer never arrives.
    LostReply,
}

impl Policy {
    pub fn retention(self, succeeded: bool) -> i64 {
        match (self.keeps_logs, succeeded) {
            (false, _) => GRACE,
            (true, true) => HOUR,
            (true, false) => 3 * HOUR,
        }
    }
}

impl History {
    pub fn config(&self) -> String {
        let policy = self.policy;
        let (succeeded, failed) = (policy.retention(true), policy.retention(false));
        let mut yaml =
            format!("grace: {GRACE}s\nretention: {{succeeded: {succeeded}s, failed: {failed}s}}\n");
        if policy.all_kinds {
            yaml += "kinds: [pods, services, configmaps, podgroups, workloads, networkpolicies, persistentvolumeclaims, secrets]\n";
        }
        if policy.deletes_suspects {
            yaml += "deleteSuspects:\n";
            for reason in [
                "driver-exited",
                "submission-abandoned",
                "launcher-finished",
                "launcher-gone",
                "driver-unseen",
            ] {
                yaml += &format!("  {reason}: {SUSPECT_PATIENCE}s\n");
            }
        }
        if policy.releases_groups {
            yaml += "releaseKueueGroups: true\n";
        }
        if policy.denies_client_mode && self.jobs.iter().all(|job| job.launch != Launch::Client) {
            yaml += "externalDrivers: false\n";
        }
        if policy.small_batches {
            yaml += "limits: {deletesPerSecond: 1}\n";
        }
        yaml
    }
}

pub fn histories() -> impl Strategy<Value = History> {
    (
        policies(),
        vec(plans(), 1..=3),
        sometimes(0.5),
        sometimes(0.15),
        vec(rounds(), 1..=3),
    )
        .prop_map(
            |(policy, jobs, slow_controllers, small_pages, rounds)| History {
                policy,
                jobs,
                slow_controllers,
                small_pages,
                rounds,
            },
        )
}

fn sometimes(probability: f64) -> impl Strategy<Value = bool> {
    proptest::bool::weighted(probability)
}

fn policies() -> impl Strategy<Value = Policy> {
    [0.6, 0.3, 0.3, 0.5, 0.3, 0.2].map(sometimes).prop_map(
        |[
            keeps_logs,
            all_kinds,
            deletes_suspects,
            releases_groups,
            denies_client_mode,
            small_batches,
        ]| Policy {
            keeps_logs,
            all_kinds,
            deletes_suspects,
            releases_groups,
            denies_client_mode,
            small_batches,
        },
    )
}

fn plans() -> impl Strategy<Value = Plan> {
    use Launch::*;
    use Scheduler::*;
    let setups = select(
        &[
            (Submit, Default),
            (Submit, Volcano),
            (Submit, YuniKorn),
            (Submit, KueueApp),
            (Submit, KueuePod),
            (Submit, KueueGroup),
            (Kubeflow, Volcano),
            (Kubeflow, Coscheduling),
            (Kubeflow, YuniKorn),
            (Kubeflow, KueueApp),
            (Kubeflow, KueuePod),
            (Apache, YuniKorn),
            (Apache, KueueApp),
            (Client, Default),
            (Client, KueueApp),
        ][..],
    );
    (setups, [0.5, 0.4, 0.15, 0.25].map(sometimes), 0..=7u8).prop_map(
        |((launch, scheduler), [reuses, extras, checkpoints, outlives], head_start)| Plan {
            launch,
            scheduler,
            reuses,
            extras,
            checkpoints,
            head_start,
            outlives,
        },
    )
}

fn rounds() -> impl Strategy<Value = Round> {
    let waits = select(&[0, 4 * MINUTE, 6 * MINUTE, 20 * MINUTE, 2 * HOUR, 4 * HOUR][..]);
    (vec(moves(), 0..8), waits, vec(interruptions(), 0..5)).prop_map(
        |(moves, wait, interruptions)| Round {
            moves,
            wait,
            interruptions,
        },
    )
}

fn moves() -> impl Strategy<Value = Move> {
    let actions = prop_oneof![
        16 => (0..6u8).prop_map(Action::Advance),
        3 => Just(Action::Crash),
        5 => select(&[Action::AddExecutor, Action::LoseExecutor, Action::Idle, Action::LoseNode, Action::Admit][..]),
        2 => any::<bool>().prop_map(|orphan| Action::DeleteDriver { orphan }),
        1 => any::<bool>().prop_map(|orphan| Action::DeleteLauncher { orphan }),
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
        2 => (vec(moves(), 1..4), proptest::option::weighted(0.25, faults.clone()))
            .prop_map(|(moves, fault)| Event::Moves(moves, fault)),
        1 => (faults, any::<bool>()).prop_map(|(fault, lasting)| Event::Fault { fault, lasting }),
    ];
    let moments = prop_oneof![
        3 => (Just(Phase::Listing), 0..20u8),
        // Just after the listing is where a race must be caught.
        2 => (Just(Phase::SecondLook), Just(0)),
        2 => (Just(Phase::SecondLook), 0..10u8),
        2 => (Just(Phase::Write), 0..5u8),
    ];
    (moments, events).prop_map(|((phase, call), event)| Interruption { phase, call, event })
}
