//! The pauses that a `sweep` must obey, whichever configuration it uses.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use sweeper_cluster::{Api, NamespacedName, Pause, Standing, lease::LeaseRef};
use sweeper_core::{model::Text, text::some_of};

use super::{Error, policies::Policies};
use crate::pass::Pass;

type Leases = BTreeSet<NamespacedName>;

pub struct Pauses<'a> {
    policies: &'a Policies,
    /// The Lease of `--lease`.
    named: Option<NamespacedName>,
    /// The namespaces in which the sweep has work, but is paused.
    pub paused_in: BTreeSet<Text>,
    /// The reason of a pause that holds back only a part of the sweep.
    pub reason: Option<String>,
    pub warnings: Vec<String>,
}

impl<'a> Pauses<'a> {
    /// Reads the pauses. Fails if they hold back the whole sweep.
    pub async fn read(
        api: &Api,
        policies: &'a Policies,
        named: Option<NamespacedName>,
        passes: &[Pass<'_>],
    ) -> Result<Self, Error> {
        let mut pauses = Self {
            policies,
            named,
            paused_in: BTreeSet::new(),
            reason: None,
            warnings: Vec::new(),
        };
        let to_sweep = passes.iter().flat_map(|it| it.plan.namespaces_to_sweep());
        let to_sweep = BTreeSet::from_iter(to_sweep);
        // Even with nothing to delete, the Leases are read, so that the user learns of a pause.
        let leases = match (to_sweep.is_empty(), &policies.first().only_namespaces[..]) {
            (false, _) => pauses.leases_of(&to_sweep),
            (true, []) => pauses.with_the_general(policies.daemons.iter().map(|it| it.name())),
            (true, named) => pauses.leases_of(named),
        };
        let mut set = BTreeMap::new();
        for name in &leases {
            set.extend(pauses.read_one(api, name).await?.map(|pause| (name, pause)));
        }
        let has_a_pause = |leases: Leases| leases.iter().any(|it| set.contains_key(it));
        let is_paused = |it: &&Text| has_a_pause(pauses.leases_of([*it]));
        pauses.paused_in = to_sweep.iter().filter(is_paused).cloned().collect();
        let mut told = set.iter().map(|(lease, pause)| {
            let (reason, command) = (&pause.reason, pause.how_to_lift(lease));
            format!("deletes are paused ({reason}). To lift the pause: {command}")
        });
        let (told, place) = (told.join("; "), some_of(&pauses.paused_in, 10));
        if let Some((_, first)) = set.pop_first() {
            if pauses.paused_in == to_sweep {
                return Err(Error::refused(format!("nothing was deleted: {told}")));
            }
            (pauses.warnings).push(format!("Nothing is deleted in {place}: {told}"));
            pauses.reason = Some(first.reason);
        }
        Ok(pauses)
    }

    async fn read_one(&mut self, api: &Api, name: &NamespacedName) -> Result<Option<Pause>, Error> {
        match LeaseRef::optional(name.clone()).read(api, |it| it).await {
            Ok(found) => Ok(found.as_ref().and_then(Pause::on)),
            Err(cause) if cause.is_forbidden() && self.named.as_ref() != Some(name) => {
                // The default Lease is only a guess, so it gets no warning if the user's daemon is known to use
                // another.
                let all = || self.policies.daemons.iter().map(|it| &it.installation);
                let is_known = all().any(|it| it.name == *name && it.standing == Standing::Vouched);
                let has_another = self.named.is_some() || all().any(|it| it.name != *name);
                if is_known || *name != NamespacedName::installed() || !has_another {
                    self.warnings.push(format!(
                        "The pause on the Lease {name} cannot be read, so this sweep does not obey one. The chart's rbac.readerGroups grants that right."
                    ));
                }
                Ok(None)
            }
            Err(cause) => Err(Error::failed(format!(
                "nothing was deleted: the pause on the Lease {name} cannot be read: {cause}"
            ))),
        }
    }

    fn leases_of<'n>(&self, namespaces: impl IntoIterator<Item = &'n Text>) -> Leases {
        let daemons = (namespaces.into_iter()).flat_map(|name| self.policies.binding(name));
        self.with_the_general(daemons.map(|it| it.name()))
    }

    /// Adds the Leases whose pause applies in every namespace: that of `--lease`, and the default one unless it belongs
    /// to a known installation.
    fn with_the_general<'n>(&self, leases: impl Iterator<Item = &'n NamespacedName>) -> Leases {
        let default = Some(NamespacedName::installed());
        let default = default.filter(|name| self.policies.trusted().all(|it| it.name() != name));
        let general = default.into_iter().chain(self.named.clone());
        leases.cloned().chain(general).collect()
    }

    /// The Leases that the pass checks for a pause again before each batch.
    pub fn lease_for(&self, pass: &Pass) -> LeaseRef {
        let leases = self.leases_of(&pass.plan.namespaces_to_sweep());
        let first = match (&self.named, leases.first()) {
            (None, Some(first)) => LeaseRef::optional(first.clone()),
            (named, _) => LeaseRef::new(named.clone()),
        };
        first.and(leases.into_iter())
    }
}
