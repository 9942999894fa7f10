//! Small owned records of what the rules need to know. Nothing here reads or writes anything.

mod kind;
pub mod names;
mod object;
mod pin;
mod pod;
mod quantity;
mod shared;
mod snapshot;
mod time;
mod verdict;

pub use kind::{Class, Kind};
pub use object::{
    Detail, Group, Holding, Label, Labels, Launcher, LauncherRef, Marks, Object, Owner, OwnerKind,
    Uid,
};
pub use pin::{KEEP_ANNOTATION, Pin};
pub use pod::{Phase, Pod, Role, Use};
pub use quantity::{Quantity, Resources};
pub use shared::Shared;
pub use snapshot::{
    Coverage, MODE_ANNOTATION, Namespace, NamespaceMeta, Sight, Snapshot, Source, Status,
};
pub use time::Time;
/// It has no weak count, which saves a word on each record.
pub use triomphe::Arc;
pub use verdict::{Mode, Outcome, Reason, Verdict};

/// A shared string, one pointer wide. A large cluster repeats the same few thousand of them.
pub type Text = arcstr::ArcStr;
