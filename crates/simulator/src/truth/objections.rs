//! Who would object to the loss of an object, and how the cluster shows that.

use super::known_limits::KnownLimit;
use crate::model::{Host, JobId, Kind, Namespace, Object, Purpose, Revision, RunId, Stage, Uid};
use crate::script::{FINISHED_EXECUTORS_AFTER, LAUNCHER_RETENTION, Manager, SUSPECT_PATIENCE};

/// The target of a write, and one object that is lost by it: the target itself, or something that goes along.
#[derive(Clone, Copy)]
pub struct Loss<'a> {
    pub target: &'a Object,
    pub lost: &'a Object,
}

impl Loss<'_> {
    pub fn is_direct(self) -> bool {
        self.target.uid == self.lost.uid
    }
}

pub struct Objection {
    pub why: &'static str,
    pub evidence: Evidence,
}

/// Where the sweeper could have seen an objection.
#[derive(Clone, Copy)]
pub enum Evidence {
    /// At any time.
    Always,
    /// In this object, from this revision on.
    In(Uid, Revision),
    /// In a new pod that has no app label.
    Stranger(Uid),
    /// Nowhere.
    None(KnownLimit),
}

fn existence_of(object: &Object) -> Evidence {
    Evidence::In(object.uid, object.uid)
}

#[derive(Default)]
struct Objections(Vec<Objection>);

impl Objections {
    fn add(&mut self, why: &'static str, evidence: Option<Evidence>) {
        self.0
            .extend(evidence.map(|evidence| Objection { why, evidence }));
    }

    fn add_if(&mut self, why: &'static str, holds: bool) {
        self.add(why, holds.then_some(Evidence::Always));
    }
}

impl Namespace {
    pub(super) fn objections(&self, loss: Loss) -> Vec<Objection> {
        let (lost, mut all) = (loss.lost, Objections::default());
        all.add(
            "it is a user's data",
            (lost.purpose == Purpose::UserData).then(|| existence_of(lost)),
        );
        if loss.is_direct() {
            all.add_if("it is not Spark's", lost.purpose == Purpose::Stranger);
            all.add_if("its kind is not in `kinds`", !self.is_in_kinds(lost.kind));
            all.add("it is new", self.too_soon(lost, lost.in_use_since()));
            all.add(
                "an Ingress routes to it",
                self.ingress_to(lost).map(existence_of),
            );
        }
        all.add(
            "its namespace has opted out",
            self.opted_out.map(|(uid, since)| Evidence::In(uid, since)),
        );
        for borrower in self
            .borrowers
            .iter()
            .filter(|it| it.kind == lost.kind && it.name == lost.name)
        {
            all.add(
                "a stranger's pod uses it",
                Some(Evidence::Stranger(borrower.pod)),
            );
        }
        all.add("it is pinned", self.pin_on(Some(lost)));

        match lost.purpose {
            Purpose::Stranger | Purpose::UserData => {}
            Purpose::Launcher(job) => self.object_for_launcher(job, lost, &mut all),
            Purpose::OfLauncher(job) => self.object_for_attempts(job, loss, &mut all),
            Purpose::Driver(run) | Purpose::Executor(run) | Purpose::Support(run) => {
                self.object_for_run(run, loss, &mut all)
            }
        }
        all.0
    }

    fn object_for_launcher(&self, job: JobId, launcher: &Object, all: &mut Objections) {
        match self[job].spec.manager {
            Manager::Nobody => {}
            Manager::GitOps(_) => all.add_if(
                "GitOps will create it again, and the job will run twice",
                true,
            ),
            Manager::Schedule => all.add_if("its schedule keeps it as history", true),
            Manager::TimeToLive => all.add_if("it has a time-to-live of its own", true),
        }
        all.add_if(
            "a user has edited it, and counts on another run",
            self[job].edited_at.is_some(),
        );
        all.add_if("its operator is not done with it", launcher.ended.is_none());
        all.add_if(
            "it ended too recently",
            launcher
                .ended
                .is_some_and(|ending| self.within(LAUNCHER_RETENTION, ending.at)),
        );
        let unfinished = self
            .drivers_of_job(job)
            .find(|driver| driver.ended.is_none());
        all.add(
            "a driver of it is not finished",
            unfinished.map(existence_of),
        );
    }

    fn object_for_attempts(&self, job: JobId, loss: Loss, all: &mut Objections) {
        let launcher = self.launcher_of(job);
        all.add("its launcher is pinned", self.pin_on(launcher));
        all.add(
            "its operator is not done with it",
            self.operator_at_work(job, loss.lost),
        );
        all.add(
            "its job is running",
            self.live_run(job)
                .and_then(|run| self.driver_of(run))
                .map(existence_of),
        );
        let kueue_runs_it = loss.lost.finalizer.is_some()
            && launcher.is_some_and(|launcher| loss.lost.is_owned_by(launcher.uid));
        all.add_if(
            "Kueue will run the app again",
            kueue_runs_it && loss.is_direct(),
        );
    }

    fn object_for_run(&self, run: RunId, loss: Loss, all: &mut Objections) {
        let (job, lost) = (self[run].job, loss.lost);
        let holds_logs = lost.is_finished_pod();
        all.add("its app is alive", self.sign_of_life(run, loss));

        // In client mode, the state of the driver's pod protects only that pod and what it owns.
        let speaks_for_it = |driver: &&Object| {
            self[run].host == Host::ClusterMode
                || lost.uid == driver.uid
                || lost.is_owned_by(driver.uid)
        };
        let driver = self.driver_of(run).filter(speaks_for_it);
        if let Some(driver) = driver {
            all.add("its driver is pinned", self.pin_on(Some(driver)));
            all.add("its launcher is pinned", self.pin_on(self.launcher_of(job)));
            all.add(
                "its driver is not finished",
                self.unfinished_driver(run, driver, loss),
            );
            all.add(
                "its driver ended too recently",
                self.recent_end(run, driver, loss),
            );
        } else if holds_logs && loss.is_direct() {
            all.add_if("its logs are too recent", self.has_recent_logs(run, lost));
        }
        if holds_logs && driver.is_none_or(|driver| driver.ended.is_some()) {
            let wish = self
                .launcher_keeps_logs_until(run)
                .filter(|&(until, _)| self.store.now < until);
            // `finishedExecutors` allowed this delete while the driver ran, so the change that the sweeper had to see
            // is the driver's end.
            let drivers_end = driver
                .filter(|_| loss.is_direct() && self.is_surplus_executor(lost))
                .and_then(|driver| Some(Evidence::In(driver.uid, driver.ended?.revision)));
            let evidence = wish.map(|(_, launcher)| {
                drivers_end.unwrap_or(Evidence::In(launcher.uid, self[job].active_since))
            });
            all.add("its launcher asks for its logs to stay", evidence);
        }
        // `deleteSuspects` allows the delete of a driver that never started, even under an active launcher. The
        // operator then counts a failed run.
        let never_ran = self.settings.deletes_suspects
            && self[run]
                .cannot_start_since
                .is_some_and(|since| !self.within(SUSPECT_PATIENCE, since));
        if lost.purpose == Purpose::Driver(run)
            && self[job].latest_run == Some(run)
            && !(never_ran && lost.ended.is_none())
        {
            all.add(
                "its operator is not done with it",
                self.operator_at_work(job, lost),
            );
        }
    }

    fn pin_on(&self, object: Option<&Object>) -> Option<Evidence> {
        let object = object.filter(|object| self.is_pinned(object))?;
        Some(Evidence::In(object.uid, object.pin?.revision))
    }

    fn operator_at_work(&self, job: JobId, lost: &Object) -> Option<Evidence> {
        let launcher = self.launcher_of(job)?;
        let activity = Evidence::In(launcher.uid, self[job].active_since);
        match launcher.ended {
            None => Some(activity),
            // A driver that is deleted as a suspect waits for its time in `deleteSuspects`, and not for `grace` after
            // its launcher's end.
            Some(_) if self.settings.deletes_suspects => None,
            Some(ending) => match self.too_soon(lost, ending.at)? {
                Evidence::In(uid, since) if since > self[job].active_since => {
                    Some(Evidence::In(uid, since))
                }
                _ => Some(activity),
            },
        }
    }

    /// Nothing of an app may go while its driver pod is unfinished, except what `finishedExecutors` or `deleteSuspects`
    /// allows.
    fn unfinished_driver(&self, run: RunId, driver: &Object, loss: Loss) -> Option<Evidence> {
        if driver.ended.is_some() || (loss.is_direct() && self.is_surplus_executor(loss.lost)) {
            return None;
        }
        if loss.target.uid != driver.uid {
            return Some(existence_of(driver));
        }
        if self.has_consent(driver) {
            return None;
        }
        // The driver may have been a deletable suspect until its ConfigMap appeared, or its launcher came back or was
        // pinned. The newest of those changes is the evidence.
        let job = self[run].job;
        let config = self
            .store
            .named(Kind::ConfigMap, &self.driver_config_name(run))
            .map(|config| (config.uid, config.uid));
        let launcher = self.launcher_of(job).map(|launcher| {
            (
                launcher.uid,
                launcher
                    .pin
                    .map_or(0, |pin| pin.revision)
                    .max(self[job].active_since),
            )
        });
        let newest = [config, launcher]
            .into_iter()
            .flatten()
            .max_by_key(|&(_, since)| since);
        let could_have_had_consent =
            self.settings.deletes_suspects && !self.within(SUSPECT_PATIENCE, driver.created);
        Some(match newest {
            Some((uid, since)) if could_have_had_consent => Evidence::In(uid, since),
            _ => existence_of(driver),
        })
    }

    fn recent_end(&self, run: RunId, driver: &Object, loss: Loss) -> Option<Evidence> {
        let (ending, lost) = (driver.ended?, loss.lost);
        let holds_logs = lost.is_finished_pod();
        let is_too_soon = match holds_logs {
            true => self.within(self.retention(run, ending.succeeded), ending.at),
            false => self.too_soon(lost, ending.at).is_some(),
        };
        if !is_too_soon {
            return None;
        }
        // The launcher may have asked for a shorter retention, which applied until the launcher was deleted.
        let launcher = self[self[run].job].launcher;
        if let Some(removal) = launcher.and_then(|uid| self.store.removal_of(uid))
            && holds_logs
            && self.spec_of(run).retention.is_some()
            && removal.revision > ending.revision
        {
            return Some(Evidence::In(removal.object.uid, removal.revision));
        }
        let is_only_by_wish =
            holds_logs && !self.within(self.settings.retention(ending.succeeded), ending.at);
        Some(match self.wished_retention(run) {
            // `finishedExecutors` allowed this delete while the driver ran, so the change that the sweeper had to see
            // is the driver's end.
            _ if loss.is_direct() && self.is_surplus_executor(lost) => {
                Evidence::In(driver.uid, ending.revision)
            }
            // `quotaGrace` stopped applying when the Workload was admitted after its driver's end.
            _ if self.settings.quota_grace.is_some()
                && lost.kind == Kind::Workload
                && lost.admitted > Some(ending.at) =>
            {
                match self.too_soon(lost, ending.at) {
                    Some(limit @ Evidence::None(_)) => limit,
                    _ => Evidence::In(lost.uid, lost.revision),
                }
            }
            Some((_, bearer)) if is_only_by_wish => existence_of(bearer),
            // The evidence is the driver's creation: if it both appeared and ended after the second look, the sweeper
            // saw neither.
            _ => existence_of(driver),
        })
    }

    /// For a finished executor whose driver pod is gone or does not own it. The sweeper may count its retention from
    /// the end of any run with the same app id.
    fn has_recent_logs(&self, run: RunId, pod: &Object) -> bool {
        let ends = self
            .namesakes(run)
            .filter_map(|run| self[run].over_at)
            .filter(|&at| at >= pod.created);
        let first_end = ends
            .chain(pod.ended.map(|ending| ending.at))
            .min()
            .unwrap_or(0);
        let mut period = self.retention(run, true).min(self.settings.retention(true));
        let may_have_a_live_driver = self.namesakes(run).any(|run| {
            self[run].driver.is_some()
                && (self[run].host == Host::LabelledPod || self.shares_its_id(run))
        });
        if self.settings.deletes_finished_executors && may_have_a_live_driver {
            period = period.min(FINISHED_EXECUTORS_AFTER);
        }
        self.within(period, first_end)
    }

    /// How one can tell that the run is alive, if it is and needs the object.
    fn sign_of_life(&self, run: RunId, Loss { target, lost }: Loss) -> Option<Evidence> {
        let is_spent_executor = lost.purpose == Purpose::Executor(run) && lost.ended.is_some();
        if self[run].stage == Stage::Over || self[run].harmed || is_spent_executor {
            return None;
        }
        match self
            .driver_of(run)
            .filter(|pod| pod.purpose == Purpose::Driver(run) || lost.is_owned_by(pod.uid))
        {
            None => Some(self.sign_of_life_without_a_pod(run, lost)),
            Some(driver) if driver.uid != target.uid => Some(existence_of(driver)),
            // The driver itself is deleted. `unfinished_driver` judges whether `deleteSuspects` allows that.
            Some(driver) => {
                let still_submitting = self[run].stage == Stage::DriverCreated
                    && !self.launcher_is_gone(self[run].job);
                (still_submitting && self.has_consent(driver))
                    .then_some(Evidence::None(KnownLimit::SlowSubmitter))
            }
        }
    }

    fn sign_of_life_without_a_pod(&self, run: RunId, lost: &Object) -> Evidence {
        // With `externalDrivers: false` the lack of a driver is all the proof that the rules ask for.
        let is_queued = lost.kind == Kind::Workload
            && lost.waits_for_quota()
            && !self.settings.denies_client_mode;
        let executor = self
            .unfinished_executors(run)
            .first()
            .and_then(|&uid| self.store.get(uid));
        let namesake_ended = self.namesakes(run).any(|other| {
            matches!(self[other].host, Host::LabelledPod | Host::GatewayPod)
                && self[other].over_at.is_some_and(|at| at >= lost.created)
        });
        match (self[run].stage, executor) {
            (Stage::Preparing, _) if is_queued => Evidence::Always,
            (Stage::Preparing, _) => Evidence::None(KnownLimit::SlowSubmitter),
            (_, Some(executor)) => existence_of(executor),
            _ if namesake_ended => Evidence::None(KnownLimit::IdleNamesake),
            _ if self.settings.deletes_suspects && !self.within(SUSPECT_PATIENCE, lost.created) => {
                Evidence::None(KnownLimit::IdleSession)
            }
            _ => Evidence::Always,
        }
    }
}
