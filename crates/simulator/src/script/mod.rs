//! What a simulation is told to do: the jobs, the configuration, the moves and the faults, all drawn at random.

mod backlog;
mod daemon;
mod history;
mod job;
mod random;
mod settings;

pub use backlog::{Backlog, backlogs};
pub use daemon::{DaemonSpec, Misfortune, StoreHealth, Watched, daemons};
pub use history::{Action, Event, Fault, History, Interruption, Move, Phase, Round, Step, Trouble};
pub use job::{GitOpsMark, JobSpec, Launch, Manager, RetentionWish, SETUPS, Scheduler};
pub use random::{histories, moves};
pub use settings::*;
