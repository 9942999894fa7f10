//! What the rest of the program asks of a scheduler. Each method's default is right for a scheduler without that feature.

use super::fit::{Fit, Question};
use super::hierarchy::Hierarchy;
use crate::model::{Holding, Namespace, Object, Pod, Queue, RarePodFields, Resources, Text, Wish};
use crate::{kinds::intern::Interner, kinds::raw::Meta, kinds::spec::KindSpec};

/// An answer for any object of one namespace.
pub type Lookup<'a, T> = Box<dyn Fn(&Object) -> Option<T> + 'a>;

pub trait Scheduler: Sync {
    /// As reports, metrics and `--queue` spell it.
    fn name(&self) -> &'static str;

    /// The kinds to read for it: that of its pod groups, and those of its queues.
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

    /// The queue that a Namespace's annotations define.
    fn read_namespace(&self, _: &Meta) -> Option<Queue> {
        None
    }

    /// What objects hold. Within one scheduler, no two objects may hold the same core.
    fn holds<'a>(&self, _: &'a Namespace) -> Option<Lookup<'a, Holding>> {
        None
    }

    /// What objects wait for. The queue may be one of [`Self::local_queues`].
    fn wants<'a>(&self, _: &'a Namespace) -> Option<Lookup<'a, Wish>> {
        None
    }

    /// The name of a pod's job, so that the pods of a job that is not Spark's are shown as one holder of quota.
    fn job_of<'a>(&self, _: &'a Pod) -> Option<&'a Text> {
        None
    }

    /// The namespace's own names for queues, each with the queue that it leads to. If a name comes twice, the last counts.
    fn local_queues<'a>(&self, _: &'a Namespace) -> Vec<(&'a Text, &'a Text)> {
        Vec::new()
    }

    /// Whether `--queue` may also give the queue by this other name, such as YuniKorn's `etl` for `root.etl`.
    fn is_called(&self, _queue: &str, _name: &str) -> bool {
        false
    }

    /// The queue, with the capacity that it inherits from its parent or sums up from its children.
    fn in_its_hierarchy(&self, queue: &Queue, _: &Hierarchy) -> Queue {
        queue.clone()
    }

    /// What an object holds, split into the parts that [`Self::fit`] counts separately. For Kueue these are the flavors.
    fn in_parts(&self, _: &Object, _: &Holding, _: &Queue) -> Resources {
        Resources::default()
    }

    /// Whether a waiter would get its quota. `queue` is the one that it waits in, if that is defined.
    fn fit(&self, question: &Question, queue: Option<&Queue>) -> Fit {
        let room = |level: &Queue| level.capacity.clone().unwrap_or_default();
        queue.map_or(Fit::Unknown, |it| question.at_each_level(it, room))
    }
}
