//! The pauses that bind a `sweep`, whatever its configuration.

use std::collections::{BTreeMap, BTreeSet};

use sweeper_cluster::{Api, NamespacedName, Pause, Standing, lease::LeaseRef};
use sweeper_core::{model::Text, text::some_of};

use super::{Error, policies::Policies};
use crate::pass::Pass;

pub struct Pauses<'a> {
    policies: &'a Policies,
    /// `--lease`.
    named: Option<NamespacedName>,
    /// Where the sweep had something to send, and may not.
    paused_in: BTreeSet<Text>,
    /// Of a pause that holds back a part of the sweep.
    pub reason: Option<String>,
    pub warnings: Vec<String>,
}

impl<'a> Pauses<'a> {
    /// Fails if they leave the sweep nothing to do.
    pub async fn read(
        api: &Api,
        policies: &'a Policies,
        named: Option<NamespacedName>,
        passes: &[Pass<'_>],
    ) -> Result<Self, Error> {
        if let Some(cause) = &policies.failed_search {
            return Err(Error::failed(format!(
                "nothing was deleted: the pause cannot be read, as the search for installed daemons failed: {cause}"
            )));
        }
        let mut pauses = Self {
            policies,
            named,
            paused_in: BTreeSet::new(),
            reason: None,
            warnings: Vec::new(),
        };
        let to_sweep =
            BTreeSet::from_iter(passes.iter().flat_map(|it| it.plan().namespaces_to_sweep()));
        // A paused sweep says so though it has nothing to do.
        let leases = match (to_sweep.is_empty(), &policies.first().only_namespaces[..]) {
            (false, _) => pauses.leases_of(&to_sweep),
            (true, []) => {
                pauses.with_the_general(policies.daemons.iter().map(|it| it.name().clone()))
            }
            (true, named) => pauses.leases_of(named),
        };
        let mut set = BTreeMap::new();
        for name in leases {
            if let Some(pause) = pauses.read_one(api, &name).await? {
                set.insert(name, pause);
            }
        }
        let is_paused = |namespace: &&Text| {
            pauses
                .leases_of([*namespace])
                .iter()
                .any(|it| set.contains_key(it))
        };
        let paused_in = BTreeSet::from_iter(to_sweep.iter().filter(is_paused).cloned());
        let told = set.iter().map(|(lease, pause)| {
            format!(
                "deletes are paused ({}). To lift the pause: {}",
                pause.reason,
                pause.how_to_lift(lease)
            )
        });
        let told = Vec::from_iter(told).join("; ");
        if !set.is_empty() {
            if paused_in == to_sweep {
                return Err(Error::refused(format!("nothing was deleted: {told}")));
            }
            pauses.warnings.push(format!(
                "Nothing is deleted in {}: {told}",
                some_of(&paused_in, 10)
            ));
        }
        pauses.reason = set.into_values().next().map(|pause| pause.reason);
        Ok(Self {
            paused_in,
            ..pauses
        })
    }

    async fn read_one(&mut self, api: &Api, name: &NamespacedName) -> Result<Option<Pause>, Error> {
        let lease = match self.named.as_ref() == Some(name) {
            true => LeaseRef::new(self.named.clone()),
            false => LeaseRef::optional(name.clone()),
        };
        match lease.read(api, |call| call).await {
            Ok(found) => Ok(found.as_ref().and_then(Pause::on)),
            Err(cause) if lease.can_go_on_after(&cause) => {
                // The default Lease is no loss to someone who is known to have another.
                let daemons = || self.policies.daemons.iter();
                let is_known = daemons()
                    .any(|it| it.name() == name && it.installation.standing == Standing::Vouched);
                let has_another = self.named.is_some() || daemons().any(|it| it.name() != name);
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

    fn leases_of<'n>(
        &self,
        namespaces: impl IntoIterator<Item = &'n Text>,
    ) -> BTreeSet<NamespacedName> {
        let daemons = namespaces
            .into_iter()
            .flat_map(|name| self.policies.binding(name));
        self.with_the_general(daemons.map(|it| it.name().clone()))
    }

    /// Adds those that bind everywhere: that of `--lease`, and the default one unless it is a known installation's.
    fn with_the_general(
        &self,
        leases: impl Iterator<Item = NamespacedName>,
    ) -> BTreeSet<NamespacedName> {
        let mut installed = self
            .policies
            .daemons
            .iter()
            .filter(|it| it.installation.is_trusted());
        let default =
            Some(NamespacedName::installed()).filter(|name| installed.all(|it| it.name() != name));
        leases.chain(default).chain(self.named.clone()).collect()
    }

    pub fn apply<'p>(&self, pass: Pass<'p>) -> Pass<'p> {
        pass.restrict(|plan| plan.paused_in(self.paused_in.clone()))
    }

    /// What the pass reads again before each batch.
    pub fn lease_for(&self, pass: &Pass) -> LeaseRef {
        let leases = self.leases_of(&pass.plan().namespaces_to_sweep());
        let first = match (&self.named, leases.first()) {
            (None, Some(first)) => LeaseRef::optional(first.clone()),
            (named, _) => LeaseRef::new(named.clone()),
        };
        first.and(leases.into_iter())
    }
}
