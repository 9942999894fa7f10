//! Which objects a pass must leave alone, because another pass has them in hand or has just had.

use std::{collections::HashMap, time::Duration};

use tokio::time::Instant;

use crate::{
    model::{Arc, Object, Text, Uid},
    plan::{Busy, Outcomes},
};

/// The cache shows a deleted object for a moment longer. Without this wait it would be deleted, and logged, twice.
const CACHE_CATCHES_UP_WITHIN: Duration = Duration::from_secs(10);
const FIRST_BACKOFF: Duration = Duration::from_secs(1);
const LONGEST_BACKOFF: Duration = Duration::from_secs(5 * 60);

#[derive(Default)]
pub struct Claims(HashMap<Text, HashMap<Uid, Claim>>);

struct Claim {
    busy: Busy,
    /// `None` while its pass is under way.
    until: Option<Instant>,
    /// The passes in a row that tried it and did not get it done.
    misses: u32,
}

impl Claims {
    /// A scheduled sweep tries everything again, so it does not heed a backoff.
    pub fn busy(&self, only: Option<&Text>) -> HashMap<Uid, Busy> {
        let namespaces = self
            .0
            .iter()
            .filter(|(name, _)| only.is_none_or(|only| only == *name));
        let claims = namespaces.flat_map(|(_, claims)| claims);
        let holds = |claim: &Claim| {
            claim.until.is_none_or(|until| until > Instant::now())
                && (only.is_some() || claim.busy != Busy::BackingOff)
        };
        claims
            .filter(|(_, claim)| holds(claim))
            .map(|(uid, claim)| (uid.clone(), claim.busy.clone()))
            .collect()
    }

    /// When the first claim in this namespace runs out.
    pub fn next_end(&self, namespace: &Text) -> Option<Instant> {
        let ends = self
            .0
            .get(namespace)?
            .values()
            .filter_map(|claim| claim.until);
        ends.filter(|until| *until > Instant::now()).min()
    }

    pub fn take(&mut self, objects: &[Arc<Object>]) {
        for object in objects {
            let claims = self.0.entry(object.namespace.clone()).or_default();
            let misses = claims.get(&object.uid).map_or(0, |claim| claim.misses);
            claims.insert(
                object.uid.clone(),
                Claim {
                    busy: Busy::UnderWay,
                    until: None,
                    misses,
                },
            );
        }
    }

    /// Returns when to try again, and in which namespace, for each object that was not dealt with.
    pub fn release(
        &mut self,
        objects: &[Arc<Object>],
        outcomes: &Outcomes,
    ) -> Vec<(Text, Instant)> {
        let mut to_retry = Vec::new();
        for object in objects {
            let Some(claim) = self
                .0
                .get_mut(&object.namespace)
                .and_then(|it| it.get_mut(&object.uid))
            else {
                continue;
            };
            let wait = if outcomes
                .attempts
                .get(&object.uid)
                .is_some_and(|it| it.outcome.is_settled())
            {
                claim.busy = Busy::Done(object.version.clone());
                CACHE_CATCHES_UP_WITHIN
            } else {
                claim.busy = Busy::BackingOff;
                claim.misses += 1;
                FIRST_BACKOFF
                    .saturating_mul(8u32.saturating_pow(claim.misses - 1))
                    .min(LONGEST_BACKOFF)
            };
            let until = *claim.until.insert(Instant::now() + wait);
            to_retry.extend(
                (claim.busy == Busy::BackingOff).then(|| (object.namespace.clone(), until)),
            );
        }
        to_retry
    }

    /// A backoff that has run out is remembered for a while, so that the next one is longer.
    pub fn forget_old(&mut self) {
        let is_of_use = |claim: &Claim| match (claim.until, &claim.busy) {
            (None, _) => true,
            (Some(until), Busy::BackingOff) => until.elapsed() < LONGEST_BACKOFF,
            (Some(until), _) => until > Instant::now(),
        };
        self.0
            .values_mut()
            .for_each(|claims| claims.retain(|_, claim| is_of_use(claim)));
        self.0.retain(|_, claims| !claims.is_empty());
    }
}
