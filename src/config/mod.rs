//! The configuration file, its checks, and the policy that results for an app.

mod delete_scope;
mod file;
mod launcher;
mod load;
mod policy;
mod schedule;
mod selector;
mod values;

pub use file::{Config, DeletableSuspect, Limits};
pub use launcher::LauncherKind;
pub use load::{ConfigError, nearest};
pub use policy::{AppFacts, AppPolicy, ModeSource, Policy};
pub use schedule::Schedule;
pub use selector::{is_dns_name, is_label_value};
pub use values::{Span, is_namespace_name};

#[cfg(test)]
mod tests;
