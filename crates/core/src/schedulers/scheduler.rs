//! What the rest of the program asks of a scheduler. Each default is right for one that has no such thing.

use crate::model::{Holding, Namespace, Object, Pod, RarePodFields, Text};
use crate::{kinds::intern::Interner, kinds::raw::Meta, kinds::spec::KindSpec};

/// For any object of one namespace: a queue of this scheduler, and an amount of its quota.
pub type Lookup<'a> = Box<dyn Fn(&Object) -> Option<Holding> + 'a>;

pub trait Scheduler: Sync {
    /// As reports, metrics and `--queue` spell it.
    fn name(&self) -> &'static str;

    /// The kind that it keeps for a group of pods, and the kinds of its queues.
    fn kinds(&self) -> &'static [KindSpec] {
        &[]
    }

    /// The labels and annotations by which a pod names its group.
    fn joined_by(&self) -> &'static [&'static str] {
        &[]
    }

    /// Whether it made this pod only to keep room for another.
    fn is_placeholder(&self, _: &Meta) -> bool {
        false
    }

    /// Adds what its own labels and annotations say to a pod's record.
    fn read_pod(&self, _: &Meta, _: &mut Pod, _: &mut RarePodFields, _: &mut Interner) {}

    /// What objects hold. Within one scheduler, no two objects may hold the same core.
    fn holds<'a>(&self, _: &'a Namespace) -> Option<Lookup<'a>> {
        None
    }

    /// What objects wait for. The queue may be one of [`Self::local_queues`].
    fn wants<'a>(&self, _: &'a Namespace) -> Option<Lookup<'a>> {
        None
    }

    /// The name under which the pods of one job count as one holder, where they are not Spark's.
    fn job_of<'a>(&self, _: &'a Pod) -> Option<&'a Text> {
        None
    }

    /// The names that lead to a queue within one namespace, each with that queue. Of two with one name, the last counts.
    fn local_queues<'a>(&self, _: &'a Namespace) -> Vec<(&'a Text, &'a Text)> {
        Vec::new()
    }

    /// A shorter name by which people know a queue.
    fn short_name<'a>(&self, _queue: &'a str) -> Option<&'a str> {
        None
    }

    /// Whether a queue refuses a resource that its capacity does not name. Otherwise it sets no limit on it.
    fn refuses_unnamed_resources(&self) -> bool {
        false
    }

    /// What a report of its queues cannot show.
    fn caveat(&self) -> Option<&'static str> {
        None
    }
}
