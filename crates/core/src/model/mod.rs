//! Small owned records of what the rules need to know. Nothing here reads or writes anything.

mod coverage;
mod hindsight;
mod identity;
mod kind;
mod launcher;
mod lease;
mod marks;
pub mod names;
mod needs;
mod object;
mod pod;
mod quantity;
mod queue;
mod readings;
mod shared_list;
mod snapshot;
mod time;
mod verdict;

/// A shared string, one pointer wide. A large cluster repeats the same few thousand of them.
pub use arcstr::ArcStr as Text;
pub use coverage::{Coverage, Status, Visibility};
pub use identity::{Uid, Version};
pub use kind::{Class, Kind, Need, Scope};
pub use launcher::{Launcher, LauncherRef};
pub use lease::{Activity, EVERYWHERE, LastSweep, LeaseState};
pub use marks::{KEEP_ANNOTATION, Marks, Pin, PinMark, Place, RETENTION_ANNOTATION, RetentionWish};
pub use needs::{Claim, Needs, Term};
pub use object::{Detail, Label, Labels, NamespaceDetail, Object, Owner, OwnerKind, RareFields};
pub use pod::{CauseOfDeath, Phase, Pod, RarePodFields, Role, Trouble, Unstarted, Use};
pub use quantity::{APPLICATIONS, PODS, Quantity, Resources, is_gpu, rank};
pub use queue::{Capacity, FlavorQuota, Holding, Holdings, PodGroup, PodGroupPhase, Queue};
pub use queue::{QueueId, SchedulerView, Wait, Wish, Workload};
pub use readings::{Reading, Readings};
pub use shared_list::{SharedList, share, share_list};
pub use snapshot::{Departure, MODE_ANNOTATION, Namespace, Snapshot};
pub use time::Time;
/// It has no weak count, which saves a word on each record.
pub use triomphe::Arc;
pub use verdict::{Mode, Outcome, Reason, Verdict};
