//! One namespace at one moment, with what several rules ask of each object worked out once.

use super::{
    apps::Apps,
    drivers::{Drivers, drivers_of},
    index::Index,
    usage::Usage,
};
use crate::{
    config::Policy,
    model::{Coverage, Namespace, Time},
};

pub struct World<'a> {
    pub index: Index<'a>,
    pub apps: Apps<'a>,
    pub policy: &'a Policy,
    pub now: Time,
    /// By position.
    pub traits: Vec<Traits>,
    usage: Usage<'a>,
}

#[derive(Clone, Copy)]
pub struct Traits {
    /// By its own annotation, its driver's or its launcher's.
    pub pinned: bool,
    pub has_unfinished_driver: bool,
    /// An unfinished pod, unless it is an unpinned worker whose drivers are all finished or gone.
    pub live: bool,
}

impl<'a> World<'a> {
    pub fn new(
        namespace: &'a Namespace,
        coverage: &'a [Coverage],
        policy: &'a Policy,
        now: Time,
    ) -> Self {
        let index = Index::new(namespace, coverage);
        let apps = Apps::new(&index, policy);
        let traits: Vec<_> = (0..index.objects.len())
            .map(|at| Traits::new(&index, at, &drivers_of(&index, &apps, at), now))
            .collect();
        let usage = Usage::new(&index, (0..traits.len()).filter(|&at| traits[at].live));
        Self {
            index,
            apps,
            policy,
            now,
            traits,
            usage,
        }
    }

    /// The first live pod that uses the object and that `counts`.
    pub fn user_of(&self, at: usize, counts: impl Fn(usize) -> bool) -> Option<usize> {
        self.usage
            .user_of(&self.index, &self.index.objects[at], counts)
    }
}

impl Traits {
    fn new(index: &Index, at: usize, drivers: &Drivers, now: Time) -> Self {
        let object = &*index.objects[at];
        let launchers = drivers.launchers(index, object);
        let mut launchers = launchers
            .into_iter()
            .filter_map(|id| index.launcher(id).record());
        let pinned = object.pin().holds_at(now)
            || drivers
                .pods
                .iter()
                .any(|&driver| index.objects[driver].pin().holds_at(now))
            || launchers.any(|launcher| launcher.pin.holds_at(now));
        let has_unfinished_driver = drivers.unfinished(index).is_some();
        let orphaned =
            object.is_worker() && !pinned && !drivers.is_none() && !has_unfinished_driver;
        Self {
            pinned,
            has_unfinished_driver,
            live: object.is_unfinished_pod() && !orphaned,
        }
    }
}
