//! The ground truth: who still has a claim on an object. It reads what the jobs are really doing, never the labels,
//! names and references from which the sweeper has to work that out.

use std::collections::HashMap;

use super::history::{GRACE, Launch, SUSPECT_PATIENCE};
use super::store::{Kind, Object, Part, Revision, Uid};
use super::world::{Stage, World};

/// The ways in which a history may beat the rules. `docs/testing.md` explains each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    /// The claim arose after the second look began, on another object, which was not read again.
    LastMoment,
    /// A pod without an app label began to use the object after the pods were listed.
    LateStranger,
    /// A submission stood still for longer than `grace`, or than its time in `deleteSuspects`.
    SlowSubmitter,
    /// A client-mode session without executors outlived the time of `driver-unseen` in `deleteSuspects`.
    IdleSession,
    /// A driver took along a Secret, while Secrets are not in `kinds` and so are never read.
    UnlistedSecret,
    /// Someone deleted a pod group's driver and orphaned its executors. Kueue deletes the unpinned ones with the Workload.
    OrphanedGroup,
    /// The sweeper may not read the default Lease, and so cannot know of its pause.
    ForbiddenPause,
}

/// What the sweeper has had the chance to learn in this pass.
#[derive(Default)]
pub struct Exposure {
    pub listing_began: Revision,
    pub second_look_began: Option<Revision>,
    pub lease_is_forbidden: bool,
    /// The newest revision of each object that it was sent.
    pub shown: HashMap<Uid, Revision>,
}

struct Claim {
    why: &'static str,
    sign: Sign,
}

/// How the cluster shows a claim.
#[derive(Clone, Copy)]
enum Sign {
    Always,
    /// In this object, from this revision on.
    In(Uid, Revision),
    /// In a new pod that has no app label.
    Stranger(Uid),
    Hidden(Limit),
}

impl Sign {
    fn existence_of(uid: Uid) -> Self {
        Self::In(uid, uid)
    }
}

/// A delete, and one of the objects that it costs.
#[derive(Clone, Copy)]
struct Loss<'a> {
    target: &'a Object,
    lost: &'a Object,
}

impl Loss<'_> {
    fn is_direct(self) -> bool {
        self.target.uid == self.lost.uid
    }
}

impl World {
    /// Judges a delete that is about to succeed: the harm it does, or else the limits that excuse it.
    pub fn judge_delete(&self, target: &Object, exposure: &Exposure) -> Result<Vec<Limit>, String> {
        let mut losses = self.collateral(target);
        losses.insert(0, target);
        self.judge(target, &losses, exposure)
    }

    /// A release ends the Workload as a delete would, and costs nothing else.
    pub fn judge_release(
        &self,
        driver: &Object,
        exposure: &Exposure,
    ) -> Result<Vec<Limit>, String> {
        match driver.part {
            Part::Driver(run) if self.policy.releases_groups && driver.ended.is_some() => {
                self.judge(driver, self.workload_of(run).as_slice(), exposure)
            }
            _ => Err(format!(
                "{driver} is no finished driver that may be released"
            )),
        }
    }

    fn judge(
        &self,
        target: &Object,
        losses: &[&Object],
        exposure: &Exposure,
    ) -> Result<Vec<Limit>, String> {
        let mut limits = Vec::new();
        for &lost in losses {
            let loss = Loss { target, lost };
            for claim in self.claims(loss) {
                match self.excuse(loss, claim.sign, exposure) {
                    Some(limit) if limits.contains(&limit) => {}
                    Some(limit) => limits.push(limit),
                    None => return Err(format!("{lost} is lost, but {}", claim.why)),
                }
            }
        }
        Ok(limits)
    }

    fn excuse(&self, loss: Loss, sign: Sign, exposure: &Exposure) -> Option<Limit> {
        if loss.lost.kind == Kind::Secret && !loss.is_direct() && !self.policy.all_kinds {
            return Some(Limit::UnlistedSecret);
        }
        if let (Kind::Workload, Part::Executor(run)) = (loss.target.kind, loss.lost.part)
            && loss.lost.owners.is_empty()
            && !matches!(sign, Sign::In(pinned, _) if pinned == loss.lost.uid)
            && self
                .driver_of(run)
                .is_some_and(|driver| driver.deleted.is_some() && driver.ended.is_some())
        {
            return Some(Limit::OrphanedGroup);
        }
        let unseen = |uid, since| exposure.shown.get(&uid).is_none_or(|&shown| shown < since);
        let at_the_last_moment = |uid, since| {
            let too_late = exposure
                .second_look_began
                .is_some_and(|began| since > began);
            too_late && uid != loss.target.uid && unseen(uid, since)
        };
        if loss
            .lost
            .adopted
            .is_some_and(|since| at_the_last_moment(loss.lost.uid, since))
        {
            return Some(Limit::LastMoment);
        }
        match sign {
            Sign::Always => None,
            Sign::Hidden(limit) => Some(limit),
            Sign::Stranger(pod) => {
                (unseen(pod, pod) && pod > exposure.listing_began).then_some(Limit::LateStranger)
            }
            Sign::In(uid, since)
                if exposure.lease_is_forbidden
                    && unseen(uid, since)
                    && self
                        .store
                        .get(uid)
                        .is_some_and(|object| object.kind == Kind::Lease) =>
            {
                Some(Limit::ForbiddenPause)
            }
            Sign::In(uid, since) => at_the_last_moment(uid, since).then_some(Limit::LastMoment),
        }
    }

    fn claims(&self, loss: Loss) -> Vec<Claim> {
        let lost = loss.lost;
        let mut claims = Vec::new();
        let mut claim =
            |why, sign: Option<Sign>| claims.extend(sign.map(|sign| Claim { why, sign }));
        let plainly = |holds: bool| holds.then_some(Sign::Always);

        claim(
            "it is a user's data",
            (lost.part == Part::Checkpoints).then_some(Sign::existence_of(lost.uid)),
        );
        if loss.is_direct() {
            claim("it is not Spark's", plainly(lost.part == Part::Stranger));
            claim(
                "its kind is not in `kinds`",
                plainly(!self.may_delete(lost.kind)),
            );
            claim(
                "it is new",
                plainly(self.within(GRACE, lost.admitted.unwrap_or(lost.created))),
            );
        }
        for &(uid, since) in &self.stops {
            claim("the sweeper was told to stop", Some(Sign::In(uid, since)));
        }
        for loan in self
            .loans
            .iter()
            .filter(|loan| loan.kind == lost.kind && loan.name == lost.name)
        {
            claim(
                "a stranger's pod uses it",
                Some(Sign::Stranger(loan.borrower)),
            );
        }
        claim("it is pinned", self.pin_on(Some(lost)));

        match lost.part {
            Part::Stranger | Part::Checkpoints => {}
            Part::OfLauncher(job) => {
                let launcher = self.launcher_of(job);
                claim("its launcher is pinned", self.pin_on(launcher));
                claim(
                    "its operator is not done with it",
                    self.operator_at_work(job),
                );
                claim(
                    "its job is running",
                    self.live_run(job)
                        .and_then(|run| Some(Sign::existence_of(self.driver_of(run)?.uid))),
                );
                let still_kueues = lost.finalizer.is_some()
                    && launcher.is_some_and(|launcher| lost.is_owned_by(launcher.uid));
                claim("Kueue will run the app again", plainly(still_kueues));
            }
            Part::Driver(run) | Part::Executor(run) | Part::Support(run) => {
                let job = self.runs[run].job;
                claim("its app is alive", self.life_of(run, loss));
                if let Some(driver) = self
                    .driver_of(run)
                    .filter(|driver| self.is_tied(run, lost, driver))
                {
                    claim("its driver is pinned", self.pin_on(Some(driver)));
                    claim("its launcher is pinned", self.pin_on(self.launcher_of(job)));
                    let lingers = self.runs[run].stage == Stage::Over
                        && driver.ended.is_none()
                        && !self.given_up(driver);
                    claim(
                        "its driver is not finished",
                        lingers.then_some(Sign::existence_of(driver.uid)),
                    );
                    claim(
                        "its driver ended too recently",
                        self.recent_end(driver, lost),
                    );
                } else if let (Some(ending), true) = (
                    lost.ended.filter(|_| lost.kind == Kind::Pod),
                    loss.is_direct(),
                ) {
                    let first_end = self.runs[run]
                        .over_at
                        .map_or(ending.at, |over| over.min(ending.at));
                    claim(
                        "its logs are too recent",
                        plainly(self.within(self.policy.retention(true), first_end)),
                    );
                }
                if lost.part == Part::Driver(run) && self.jobs[job].latest_run == Some(run) {
                    claim(
                        "its operator is not done with it",
                        self.operator_at_work(job),
                    );
                }
            }
        }
        claims
    }

    pub fn may_delete(&self, kind: Kind) -> bool {
        self.policy.all_kinds || !matches!(kind, Kind::Claim | Kind::Secret)
    }

    fn within(&self, period: i64, start: i64) -> bool {
        self.store.now < start + period
    }

    /// Whether `deleteSuspects` lets the sweeper act on a suspicion about something this old.
    fn given_up(&self, object: &Object) -> bool {
        self.policy.deletes_suspects && !self.within(SUSPECT_PATIENCE, object.created)
    }

    /// In client mode a driver's pod speaks only for itself and for what it owns.
    fn is_tied(&self, run: usize, object: &Object, driver: &Object) -> bool {
        self.plan_of(run).launch != Launch::Client
            || object.uid == driver.uid
            || object.is_owned_by(driver.uid)
    }

    fn pin_on(&self, object: Option<&Object>) -> Option<Sign> {
        let object = object?;
        let pin = object
            .pin
            .filter(|pin| pin.until.is_none_or(|until| self.store.now < until))?;
        Some(Sign::In(object.uid, pin.revision))
    }

    fn operator_at_work(&self, job: usize) -> Option<Sign> {
        let launcher = self.launcher_of(job)?;
        match launcher.ended {
            None => Some(Sign::In(launcher.uid, self.jobs[job].active_since)),
            // A driver that is deleted as a suspect goes by a clock of its own.
            Some(_) if self.policy.deletes_suspects => None,
            Some(ending) => self
                .within(GRACE, ending.at)
                .then_some(Sign::In(launcher.uid, self.jobs[job].active_since)),
        }
    }

    fn recent_end(&self, driver: &Object, object: &Object) -> Option<Sign> {
        let ending = driver.ended?;
        let holds_logs = object.kind == Kind::Pod && object.ended.is_some();
        let period = if holds_logs {
            self.policy.retention(ending.succeeded)
        } else {
            GRACE
        };
        // A driver that appears and ends after the second look is as new to the sweeper as one that only appears.
        self.within(period, ending.at)
            .then_some(Sign::existence_of(driver.uid))
    }

    /// How one can tell that the run is alive, if it is and needs the object.
    fn life_of(&self, run: usize, Loss { target, lost }: Loss) -> Option<Sign> {
        let (stage, job) = (self.runs[run].stage, self.runs[run].job);
        let is_spent_executor = lost.part == Part::Executor(run) && lost.ended.is_some();
        if stage == Stage::Over || self.runs[run].harmed || is_spent_executor {
            return None;
        }
        let driver = self
            .driver_of(run)
            .filter(|pod| pod.part == Part::Driver(run) || lost.is_owned_by(pod.uid));
        let Some(driver) = driver else {
            return Some(match (stage, self.unfinished_executors(run).first()) {
                (Stage::Preparing, _) => Sign::Hidden(Limit::SlowSubmitter),
                (_, Some(&executor)) => Sign::existence_of(executor),
                (_, None) if self.given_up(lost) => Sign::Hidden(Limit::IdleSession),
                (_, None) => Sign::Always,
            });
        };
        if target.uid == driver.uid && self.given_up(driver) {
            if self.jobs[job].launcher.is_some() && self.launcher_of(job).is_none() {
                // `deleteSuspects` asks for the end of a driver whose launcher is gone.
                return None;
            }
            match (
                stage,
                self.store
                    .named(Kind::ConfigMap, &Self::driver_config_name(run)),
            ) {
                (Stage::DriverCreated, _) => return Some(Sign::Hidden(Limit::SlowSubmitter)),
                (Stage::Pending, Some(config)) => return Some(Sign::existence_of(config.uid)),
                _ => {}
            }
        }
        Some(Sign::existence_of(driver.uid))
    }
}
