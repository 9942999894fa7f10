//! Pure sums over a plan and its snapshot, for reports and metrics alike. The decision never sees them.
//!
//! `item` says what each object of a namespace holds or waits for, and in which state. `totals` adds those up,
//! and `queues` puts names and capacities beside those totals.

mod cost;
mod holders;
mod item;
mod money;
mod queues;
mod state;
mod totals;
mod waiters;

pub use cost::{Accrued, Cost, accrue, freed_by, rounded};
pub use holders::Holder;
pub use item::{Item, SharedAmounts, items, items_in_local_queues, items_of_app};
pub use money::{Amounts, HOURS_A_MONTH, Money};
pub use queues::{QueueAccount, queue_accounts};
pub use state::State;
pub use totals::{Account, NamespaceTotal, QueueTotal, Sums, TeamTotal, Usage};
pub use waiters::Waiter;
