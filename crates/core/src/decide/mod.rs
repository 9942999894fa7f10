//! The decision: one pure function of a snapshot, a policy and a time. No I/O, no clock, no async.
//!
//! It has three layers. `index`, `membership` and `apps` arrange a namespace. `facts` is the only way to look into that
//! arrangement, and notes each look-up as `evidence`; `drivers`, `usage` and `cascade` build on it. `rules` is
//! the table of docs/rules.md, and its rows ask those facts. `judge` runs the table, and is the only way in.
//! `forecast` runs it again at later moments.

mod apps;
mod cascade;
mod case;
mod caution;
mod checks;
mod circles;
mod clock;
mod departures;
mod disjoint_sets;
mod division;
mod drivers;
mod evidence;
mod executors;
mod facts;
mod finding;
mod forecast;
mod idle;
mod index;
mod judge;
mod launchers;
mod links;
mod membership;
mod memo;
mod rules;
mod summary;
mod suspects;
mod usage;

pub use circles::{CircleId, Circles, Members};
pub use evidence::{Evidence, Query};
pub use finding::{App, Consent, Finding, Goes, Remover, Witness, tally};
pub use forecast::{Forecast, Prospect, Warned};
pub use judge::{Review, decide, review};
