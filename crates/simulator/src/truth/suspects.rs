//! What is really stuck, and since when.

use crate::model::{Host, JobId, Kind, Namespace, Object, Purpose, RunId};
use crate::script::{DELETABLE_SUSPECTS, GRACE, MAX_AGE, MINUTE, STUCK_AFTER, SUSPECT_PATIENCE};

/// A reason for which an object may be reported as a suspect: it really is stuck, or it looks just like one that is.
#[derive(Clone, Copy, Debug)]
pub struct Suspicion {
    pub reason: &'static str,
    /// The earliest moment from which it may be counted.
    since: i64,
    /// How long it must last before it is raised.
    delay: i64,
    /// From when on the cluster shows it beyond doubt, if it does.
    plain_since: Option<i64>,
}

impl Suspicion {
    fn plain(reason: &'static str, since: i64, delay: i64) -> Self {
        Self {
            reason,
            since,
            delay,
            plain_since: Some(since),
        }
    }

    fn possible(reason: &'static str, since: i64, delay: i64) -> Self {
        Self {
            reason,
            since,
            delay,
            plain_since: None,
        }
    }

    fn plain_if(self, is_plain: bool) -> Self {
        Self {
            plain_since: self.plain_since.filter(|_| is_plain),
            ..self
        }
    }

    pub fn may_be_raised(self, now: i64) -> bool {
        now >= self.since + self.delay
    }

    pub fn must_be_raised(self, now: i64) -> bool {
        self.plain_since
            .is_some_and(|since| now > since + self.delay)
    }

    /// Whether `deleteSuspects` would allow the delete by now. The caller checks that it is set.
    pub fn may_be_deleted(self, now: i64) -> bool {
        DELETABLE_SUSPECTS.contains(&self.reason) && now >= self.since + SUSPECT_PATIENCE
    }
}

impl Namespace {
    pub fn suspicions(&self, object: &Object) -> Vec<Suspicion> {
        let Some(job) = self.job_of(object) else {
            return Vec::new();
        };
        if let Some(deadline) = object.deleted {
            let is_driver = matches!(object.purpose, Purpose::Driver(_));
            let hangs = Suspicion::plain("stuck-terminating", deadline, GRACE).plain_if(is_driver);
            return [hangs]
                .into_iter()
                .chain(self.old_executor(object))
                .chain(self.unstarted_executor(object))
                .collect();
        }
        let mut suspicions = match object.purpose {
            _ if self.is_pinned(object) => Vec::new(),
            Purpose::Driver(run) if object.ended.is_none() => self.of_driver(run, object),
            Purpose::Driver(_) => Vec::new(),
            Purpose::Launcher(_) => self.stalled(job, object).into_iter().collect(),
            _ => [
                self.unseen_driver(object),
                self.unfinished_workload(job, object),
                self.old_executor(object),
                self.unstarted_executor(object),
            ]
            .into_iter()
            .flatten()
            .collect(),
        };
        if matches!(object.purpose, Purpose::Driver(_))
            && self
                .launcher_of(job)
                .is_some_and(|launcher| self.is_pinned(launcher))
        {
            suspicions.clear();
        }
        suspicions
    }

    pub(super) fn has_consent(&self, object: &Object) -> bool {
        self.settings.deletes_suspects
            && self
                .suspicions(object)
                .iter()
                .any(|suspicion| suspicion.may_be_deleted(self.store.now))
    }

    fn of_driver(&self, run: RunId, driver: &Object) -> Vec<Suspicion> {
        let (state, job) = (&self[run], self[run].job);
        let lacks_its_config = state.host == Host::ClusterMode
            && self
                .store
                .named(Kind::ConfigMap, &self.driver_config_name(run))
                .is_none();
        let launcher_ended = self.launcher_of(job).and_then(|launcher| launcher.ended);
        let clocks = [
            ("driver-exited", state.exited_at, GRACE),
            (
                "submission-abandoned",
                lacks_its_config.then_some(driver.created),
                GRACE,
            ),
            (
                "launcher-finished",
                launcher_ended.map(|ending| ending.at),
                GRACE,
            ),
            (
                "launcher-gone",
                self.launcher_is_gone(job).then_some(driver.created),
                GRACE,
            ),
            ("duplicate", self.start_of_a_newer_driver(driver), GRACE),
            ("driver-cannot-start", state.cannot_start_since, STUCK_AFTER),
            (
                "over-max-age",
                self.settings.has_max_age.then_some(driver.created),
                MAX_AGE,
            ),
        ];
        let own = clocks
            .into_iter()
            .filter_map(|(reason, since, delay)| Some(Suspicion::plain(reason, since?, delay)));

        // These depend on the app's other objects. If another run has the same id, the sweeper cannot tell whose those
        // are, and so need not raise them.
        let stopped = state
            .started_at
            .filter(|_| state.context_stopped)
            .map(|since| {
                Suspicion::plain("context-stopped", since, STUCK_AFTER)
                    .plain_if(self.unfinished_executors(run).is_empty())
            });
        let is_alone = !self.shares_its_id(run);
        let shared = [
            stopped,
            self.starved_driver(run, driver),
            self.without_executors(run, driver),
        ]
        .into_iter()
        .flatten();
        let shared = shared.chain(self.lacking_executors(run, driver));
        own.chain(shared.map(|suspicion| suspicion.plain_if(is_alone)))
            .collect()
    }

    fn start_of_a_newer_driver(&self, driver: &Object) -> Option<i64> {
        let task = driver.labels.get("task_id")?;
        let drivers = self
            .store
            .all()
            .filter(|it| it.kind == Kind::Pod && it.labels.get("task_id") == Some(task));
        let at_work = drivers.filter(|it| it.ended.is_none() && it.deleted.is_none());
        let newest = at_work.max_by_key(|it| (it.created, &it.name))?;
        (newest.uid != driver.uid).then_some(newest.created)
    }

    /// The driver's launcher asks for a fixed number of executors, and the driver has none.
    fn without_executors(&self, run: RunId, driver: &Object) -> Option<Suspicion> {
        let launcher = self.launcher_of(self[run].job)?;
        let ends = self
            .objects_for(Purpose::Executor(run))
            .map(|it| Some(it.ended?.at));
        let since = ends
            .chain([self[run].started_at])
            .collect::<Option<Vec<_>>>()?;
        let lacks_them = self.spec_of(run).fixed_executors
            && launcher.ended.is_none()
            && driver.is_running_pod()
            && self.has_executor_config(run);
        let since = since.into_iter().max().filter(|_| lacks_them)?;
        Some(Suspicion::plain("no-executors", since, STUCK_AFTER))
    }

    fn unstarted_executor(&self, pod: &Object) -> Option<Suspicion> {
        let Purpose::Executor(run) = pod.purpose else {
            return None;
        };
        let has_a_driver = self.driver_of(run).is_some_and(Object::is_unfinished_pod);
        let is_stuck = pod.status["phase"] == "Pending" && pod.is_on_a_node();
        let suspicion = Suspicion::plain("executor-cannot-start", pod.created, STUCK_AFTER);
        // A pin on the driver or the launcher covers the whole app.
        let holders = [self.driver_of(run), self.launcher_of(self[run].job)];
        let is_pinned = (holders.into_iter().flatten().chain([pod])).any(|it| self.is_pinned(it));
        // If a later run has the same id, the sweeper may take that run's driver for this executor's.
        (is_stuck && (has_a_driver || self.shares_its_id(run)))
            .then(|| suspicion.plain_if(has_a_driver && !pod.owners.is_empty() && !is_pinned))
    }

    /// The driver has no node although its app holds quota. Without quota it would only be waiting its turn.
    fn starved_driver(&self, run: RunId, driver: &Object) -> Option<Suspicion> {
        let (job, unscheduled) = (self[run].job, driver.unscheduled_since?);
        let reservation = self.store.all().find(|object| {
            [Purpose::Support(run), Purpose::OfLauncher(job)].contains(&object.purpose)
                && object.admitted.is_some()
                && object.ended.is_none()
        });
        let Some(reservation) = reservation else {
            // The sweeper may take quota that an earlier run with the same id still holds for this run's.
            let possible = Suspicion::possible("starved", unscheduled, STUCK_AFTER);
            return self.shares_its_id(run).then_some(possible);
        };
        let held_since = unscheduled.max(reservation.admitted?);
        // Only Kueue records when it gave the quota.
        let since = if reservation.kind == Kind::Workload {
            held_since
        } else {
            unscheduled
        };
        // The suspect is certain only if the quota is this run's. A launcher's reservation may be used up by the pods
        // of an earlier attempt, or may have lost its owner reference.
        let is_its_own = reservation.purpose == Purpose::Support(run)
            || (!reservation.owners.is_empty()
                && self
                    .run_ids()
                    .all(|other| other == run || self[other].job != job));
        let is_borrowed = self.borrowers.iter().any(|it| it.name == reservation.name);
        Some(Suspicion {
            reason: "starved",
            since,
            delay: STUCK_AFTER,
            plain_since: (is_its_own && !is_borrowed && reservation.deleted.is_none())
                .then_some(held_since),
        })
    }

    /// The driver runs, and has no executor that does.
    fn lacking_executors(&self, run: RunId, driver: &Object) -> Vec<Suspicion> {
        let executors = || self.objects_for(Purpose::Executor(run));
        if !driver.is_running_pod()
            || executors().any(|pod| pod.is_running_pod() && pod.deleted.is_none())
        {
            return Vec::new();
        }
        let mut quick_failures: Vec<_> = executors()
            .filter_map(|pod| {
                pod.ended
                    .filter(|ending| !ending.succeeded && ending.at <= pod.created + 10 * MINUTE)
            })
            .map(|ending| ending.at)
            .collect();
        quick_failures.sort_unstable();
        let clocks = [
            (
                "starved",
                executors().filter_map(|pod| pod.unscheduled_since).min(),
            ),
            ("executors-failing", quick_failures.get(9).copied()),
        ];
        let none_is_terminating = executors().all(|pod| pod.deleted.is_none());
        clocks
            .into_iter()
            .filter_map(|(reason, since)| {
                Some(Suspicion::plain(reason, since?, STUCK_AFTER).plain_if(none_is_terminating))
            })
            .collect()
    }

    fn stalled(&self, job: JobId, launcher: &Object) -> Option<Suspicion> {
        let queueing = |object: &&Object| {
            object.kind == Kind::Workload
                && object.waits_for_quota()
                && self.job_of(object) == Some(job)
        };
        let queued: Vec<_> = self.store.all().filter(queueing).collect();
        let waits_its_turn = queued
            .iter()
            .any(|workload| workload.is_owned_by(launcher.uid));
        let mut since = self[job].state_written_at;
        for driver in self.drivers_of_job(job) {
            since = since.max(driver.ended?.at);
        }
        let is_stalled = launcher.ended.is_none() && !self[job].suspended && !waits_its_turn;
        // A pin on a driver covers its app, and so the launcher.
        let is_plain = queued.is_empty()
            && !self
                .drivers_of_job(job)
                .any(|driver| self.is_pinned(driver));
        // Time spent waiting in a queue does not count as stalled.
        let of_job = self.store.all().filter(|it| self.job_of(it) == Some(job));
        let admitted = of_job.filter_map(|it| it.admitted.filter(|_| it.kind == Kind::Workload));
        is_stalled.then(|| Suspicion {
            reason: "launcher-stalled",
            since,
            delay: STUCK_AFTER,
            plain_since: is_plain.then(|| admitted.fold(since, i64::max)),
        })
    }

    /// A session with neither a driver pod nor an executor. Nobody can tell whether it is idle or dead.
    fn unseen_driver(&self, object: &Object) -> Option<Suspicion> {
        let Purpose::Support(run) = object.purpose else {
            return None;
        };
        // A pod group's Workload has no app id, so no other object can prove that it had a driver.
        let lost_its_driver =
            object.kind == Kind::Workload && object.anonymous && self.spark_driver(run).is_none();
        let is_unseen = (lost_its_driver
            || object.owners.is_empty() && self.looks_like_client_mode(run))
            && self.unfinished_executors(run).is_empty()
            && self.namesakes(run).any(|run| self.has_executor_config(run));
        is_unseen.then(|| Suspicion::possible("driver-unseen", object.created, GRACE))
    }

    /// Kueue still runs the Workload of an app that is over.
    fn unfinished_workload(&self, job: JobId, workload: &Object) -> Option<Suspicion> {
        if workload.kind != Kind::Workload || workload.finalizer.is_none() {
            return None;
        }
        let over_at = match workload.purpose.run() {
            Some(run) => self
                .driver_of(run)
                .map_or(Some(workload.created), |driver| Some(driver.ended?.at))?,
            None => self.launcher_of(job)?.ended?.at,
        };
        Some(Suspicion::possible(
            "kueue-unfinished",
            over_at.max(workload.admitted.unwrap_or(0)),
            GRACE,
        ))
    }

    /// If the app has no driver pod of Spark's, `over-max-age` is raised on its executors instead.
    fn old_executor(&self, pod: &Object) -> Option<Suspicion> {
        let Purpose::Executor(run) = pod.purpose else {
            return None;
        };
        let notebook = self
            .driver_of(run)
            .filter(|host| host.purpose == Purpose::Stranger && host.ended.is_none());
        let of_its_app = |object: &&Object| match object.purpose.run() {
            Some(other) => self[other].id == self[run].id,
            None => self.job_of(object) == Some(self[run].job),
        };
        let oldest = notebook
            .into_iter()
            .chain(self.store.all().filter(of_its_app))
            .map(|object| object.created)
            .min()?;
        let looks_alive =
            pod.ended.is_none() && (notebook.is_some() || self.is_driverless_executor(pod));
        (self.settings.has_max_age && looks_alive)
            .then(|| Suspicion::possible("over-max-age", oldest, MAX_AGE))
    }
}
