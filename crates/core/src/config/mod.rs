//! The configuration file, its checks, and the policy that results for an app.

mod app_policy;
mod archive;
mod difference;
mod file;
mod launcher;
mod load;
mod matchers;
mod names;
mod policy;
mod prices;
mod schedule;
mod selector;
mod service_url;
mod services;
mod unmatched;
mod values;

pub use app_policy::{AppFacts, AppPolicy, ModeSource, run_of};
pub use archive::{ArchiveSettings, ArchiveUrl, Backend};
pub use file::{
    BreakerScope, Config, DeletableSuspect, FinishedExecutors, KindName, Limits, Namespaces,
};
pub use launcher::LauncherKind;
pub use load::{ConfigError, nearest};
pub use names::{NamespacedName, is_label_value, is_namespace_name};
pub use policy::{DaemonFlags, Policy};
pub use prices::Prices;
pub use schedule::Schedule;
pub use selector::Selector;
pub use service_url::ServiceUrl;
pub use services::{Access, UsageSettings};
pub use values::{Keep, Span};
