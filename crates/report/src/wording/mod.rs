//! The sentences and the commands for one object or one app.

mod advice;
mod alike;
mod drivers;
mod fate;
mod keeping;
mod money;
mod reasons;
mod retained;
mod settings;
mod waiters;
mod why;

pub use advice::{advice_for_owners, on_nodes, what_is_wrong};
pub use alike::{alike, fold};
pub use drivers::{causes_of_executors, driver_message, driver_state, foremost_finding};
pub use fate::{prospect, when};
pub use money::{a_month, cost_of, price, so_far};
pub use reasons::{SOME_RESOURCE, phrase, phrase_of_code, remedy, resource_of};
pub use waiters::{any_of, effect_on_waiters, refusal, waiter_in_words, wanted};
pub use why::{Story, why_not_sparks};
