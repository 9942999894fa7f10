//! Small owned records of what the rules need to know. Nothing here reads or writes anything.

mod kind;
pub mod names;
mod object;
mod pin;
mod pod;
mod quantity;
mod snapshot;
mod time;
mod verdict;

pub use kind::{Class, Kind};
pub use object::{
    Detail, Group, Holding, Labels, Launcher, LauncherRef, Marks, Object, Owner, OwnerKind, Uid,
};
pub use pin::{KEEP_ANNOTATION, Pin};
pub use pod::{Phase, Pod, Role, Use};
pub use quantity::{Quantity, Resources};
pub use snapshot::{
    Coverage, MODE_ANNOTATION, Namespace, NamespaceMeta, Sight, Snapshot, Source, Status,
};
pub use time::Time;
pub use verdict::{Mode, Outcome, Reason, Verdict};

/// A shared string, one pointer wide. A large cluster repeats the same few thousand of them.
pub type Text = arcstr::ArcStr;
