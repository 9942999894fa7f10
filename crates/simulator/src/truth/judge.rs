//! Judges a write. Any objection to it fails the history, unless a known limit excuses it, as when the sweeper could
//! not have known.

use std::collections::HashMap;

use super::known_limits::KnownLimit;
use super::objections::{Evidence, Loss};
use crate::model::{Kind, Namespace, Object, Purpose, Revision, Uid};

/// What the sweeper has had the chance to learn of one namespace for this batch.
#[derive(Default)]
pub struct Observed {
    /// The revision up to which the sweeper had been shown the pods, by a list or a watch, when the second look began.
    pub listing_began: Revision,
    /// For a daemon, the objects whose creation their watch has yet to send.
    pub unannounced: Vec<Uid>,
    pub second_look_began: Option<Revision>,
    /// A list of Secrets has been refused with 403.
    pub secrets_are_forbidden: bool,
    /// The newest revision of each object that the sweeper was sent.
    pub shown: HashMap<Uid, Revision>,
}

impl Observed {
    fn has_missed(&self, uid: Uid, since: Revision) -> bool {
        self.shown.get(&uid).is_none_or(|&shown| shown < since)
    }

    /// Whether object `uid` changed after the second look began, and the sweeper was not shown the change. A change to
    /// the target itself never counts, since the write's precondition must fail on it.
    fn came_too_late(&self, target: &Object, uid: Uid, since: Revision) -> bool {
        self.second_look_began.is_some_and(|began| since > began)
            && uid != target.uid
            && self.has_missed(uid, since)
    }
}

/// The known limits that excuse the write, or else the harm that it does.
pub type Judgement = Result<Vec<KnownLimit>, String>;

impl Namespace {
    pub fn judge_delete(&self, target: &Object, observed: &Observed) -> Judgement {
        let mut losses = self.collateral(target);
        losses.insert(0, target);
        self.judge(target, &losses, observed)
    }

    /// A release ends the Workload as a delete would, and costs nothing else. The same goes for a nudge.
    pub fn judge_release(&self, driver: &Object, observed: &Observed) -> Judgement {
        match driver.purpose {
            Purpose::Driver(run) if self.settings.releases_groups && driver.ended.is_some() => {
                self.judge(driver, self.workload_of(run).as_slice(), observed)
            }
            _ => Err(format!(
                "{driver} is no finished driver that may be released"
            )),
        }
    }

    fn judge(&self, target: &Object, losses: &[&Object], observed: &Observed) -> Judgement {
        let mut limits = Vec::new();
        for &lost in losses {
            let loss = Loss { target, lost };
            for objection in self.objections(loss) {
                match self.excuse(loss, objection.evidence, observed) {
                    Some(limit) if limits.contains(&limit) => {}
                    Some(limit) => limits.push(limit),
                    None => return Err(format!("{lost} is lost, but {}", objection.why)),
                }
            }
        }
        Ok(limits)
    }

    fn excuse(&self, loss: Loss, evidence: Evidence, observed: &Observed) -> Option<KnownLimit> {
        let Loss { target, lost } = loss;
        if lost.kind == Kind::Secret
            && !loss.is_direct()
            && !self.settings.all_kinds
            && observed.secrets_are_forbidden
        {
            return Some(KnownLimit::UnlistedSecret);
        }
        if let (Kind::Workload, Purpose::Executor(run)) = (target.kind, lost.purpose)
            && lost.owners.is_empty()
            && !matches!(evidence, Evidence::In(pinned, _) if pinned == lost.uid)
            && self
                .driver_of(run)
                .is_some_and(|driver| driver.deleted.is_some() && driver.ended.is_some())
        {
            return Some(KnownLimit::OrphanedGroup);
        }
        // A UID is the revision at which its object was made.
        if observed.came_too_late(target, lost.uid, lost.adopted.unwrap_or(lost.uid)) {
            return Some(KnownLimit::LastMoment);
        }
        if !loss.is_direct()
            && !matches!(lost.kind, Kind::Pvc | Kind::Pod)
            && observed.unannounced.contains(&lost.uid)
            && observed.has_missed(lost.uid, 0)
        {
            return Some(KnownLimit::LateDependent);
        }
        // Nothing on a ConfigMap without an owner leads to its driver. So a driver that the sweeper has not been shown
        // yet is as hard to find as a stranger's pod.
        if let (Evidence::In(pod, _), Some(run)) = (evidence, lost.purpose.run())
            && lost.name == self.driver_config_name(run)
            && lost.owners.is_empty()
            && self[run].driver == Some(pod)
            && pod > observed.listing_began
            && observed.has_missed(pod, pod)
        {
            return Some(KnownLimit::LateStranger);
        }
        match evidence {
            Evidence::Always => None,
            Evidence::None(limit) => Some(limit),
            Evidence::Stranger(pod) => (pod > observed.listing_began
                && observed.has_missed(pod, pod))
            .then_some(KnownLimit::LateStranger),
            Evidence::In(uid, since) => observed
                .came_too_late(target, uid, since)
                .then_some(KnownLimit::LastMoment),
        }
    }
}
