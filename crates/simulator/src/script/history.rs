//! The script of one simulation. Any script is playable, because a move that does not fit does nothing, so proptest
//! can shrink a failing one freely.

use super::job::JobSpec;
use super::settings::Settings;

#[derive(Clone, Debug, Default)]
pub struct History {
    pub settings: Settings,
    pub jobs: Vec<JobSpec>,
    /// A second namespace has the same jobs, whose objects have the same names and ids.
    pub two_namespaces: bool,
    /// Whether kubelets, schedulers and the garbage collector act only on [`Move::CatchUp`].
    pub slow_controllers: bool,
    pub small_pages: bool,
    pub rounds: Vec<Round>,
}

impl History {
    /// One job's actions, then a wait and one pass.
    pub fn of_one_job(job: JobSpec, actions: &[Action], wait: i64) -> Self {
        let steps = actions.iter().map(|&action| Step {
            namespace: 0,
            what: Move::Job(0, action),
        });
        Self {
            jobs: vec![job],
            rounds: vec![Round {
                steps: steps.collect(),
                wait,
                ..Round::default()
            }],
            ..Self::default()
        }
    }
}

/// The cluster moves, time passes, and the sweeper makes one pass.
#[derive(Clone, Debug, Default)]
pub struct Round {
    pub steps: Vec<Step>,
    pub wait: i64,
    pub interruptions: Vec<Interruption>,
}

/// A move, and the namespace in which it is made. Every index here and in [`Move`] wraps around, so any value is valid.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub namespace: usize,
    pub what: Move,
}

#[derive(Clone, Copy, Debug)]
pub enum Move {
    Job(usize, Action),
    Wait(i64),
    CatchUp,
    Pin {
        object: usize,
        lasts: Option<i64>,
    },
    /// A stranger's pod starts to use the object.
    Borrow {
        object: usize,
    },
    OptOut,
    Pause,
    /// The namespace's pins, borrowers and opt-out end, and so does the pause.
    Relent,
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// The next step of the job's life. Where several are possible, the number picks one.
    Advance(u8),
    Crash,
    GetStuck(Trouble),
    AddExecutor,
    LoseExecutor,
    /// Dynamic allocation gives up all executors.
    Idle,
    LoseNode,
    Admit,
    EditLauncher,
    SuspendLauncher,
    DeleteDriver {
        orphan: bool,
    },
    DeleteLauncher {
        orphan: bool,
    },
}

/// The first two befall a pending driver, and the others a running one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    ImageNeverPulls,
    ClaimIsMissing,
    NoRoomForExecutors,
    ExecutorsKeepFailing,
    ContextStops,
    ExecutorsAreRefused,
    ExecutorCannotMount,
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
    /// The cluster moves. With a fault, each later read by name of an object that the steps changed fails in that way.
    Steps(Vec<Step>, Option<Fault>),
    /// A lasting fault hits every retry too.
    Fault { fault: Fault, lasting: bool },
    /// From now on each reply to a second look or a write takes this many milliseconds to arrive.
    SlowReplies(u64),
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
