//! The jobs, their runs and the people around them, and what each move does to them.

use serde_json::json;

use super::history::{Action, History, Launch, Move, Plan, Policy};
use super::store::{Kind, NAMESPACE, Object, Part, Pin, Revision, Store, Uid};

/// 2026-01-15T00:00:00Z.
const START: i64 = 1_768_435_200;
pub const APP_LABEL: &str = "spark-app-selector";
pub const VOLCANO_GROUP: &str = "scheduling.k8s.io/group-name";

#[derive(Clone)]
pub struct World {
    pub store: Store,
    pub policy: Policy,
    pub jobs: Vec<Job>,
    pub runs: Vec<Run>,
    pub loans: Vec<Loan>,
    /// The Namespace or Lease that tells the sweeper to stop, and since when.
    pub stops: Vec<(Uid, Revision)>,
    pub slow_controllers: bool,
    story: Vec<(i64, String)>,
}

#[derive(Clone)]
pub struct Job {
    pub plan: Plan,
    pub name: String,
    pub latest_run: Option<usize>,
    pub launcher: Option<Uid>,
    /// When the launcher was last created or told to run again.
    pub active_since: Revision,
    /// Counts from zero again when the launcher is recreated.
    pub attempts: usize,
    pub retry_pending: bool,
}

/// One Spark application.
#[derive(Clone)]
pub struct Run {
    pub job: usize,
    pub id: String,
    pub stage: Stage,
    /// The pod that the driver runs in, if it ever had one.
    pub driver: Option<Uid>,
    pub executors_made: usize,
    pub over_at: Option<i64>,
    /// It lost something through a known limit, so what happens to it afterwards proves nothing.
    pub harmed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// The submitter is at work, and there is no driver pod yet.
    Preparing,
    /// The driver pod exists, and its ConfigMap does not yet.
    DriverCreated,
    Pending,
    Running,
    Over,
}

/// A stranger's pod that uses an object.
#[derive(Clone)]
pub struct Loan {
    pub borrower: Uid,
    pub kind: Kind,
    pub name: String,
}

impl World {
    pub fn new(history: &History) -> Self {
        let jobs = history
            .jobs
            .iter()
            .zip(["ant", "bee", "cat"])
            .map(|(&plan, name)| Job {
                plan,
                name: name.into(),
                latest_run: None,
                launcher: None,
                active_since: 0,
                attempts: 0,
                retry_pending: false,
            });
        let mut world = Self {
            store: Store::default(),
            policy: history.policy,
            jobs: jobs.collect(),
            runs: Vec::new(),
            loans: Vec::new(),
            stops: Vec::new(),
            slow_controllers: history.slow_controllers,
            story: Vec::new(),
        };
        world.store.now = START;
        for neighbour in neighbours() {
            world.store.create(neighbour);
        }
        for (job, plan) in history.jobs.iter().enumerate() {
            for _ in 0..plan.head_start {
                world.play(Move::Job(job, Action::Advance(0)));
            }
        }
        world
    }

    pub fn tell(&mut self, line: String) {
        self.story.push((self.store.now - START, line));
    }

    pub fn tell_of(&mut self, job: usize, what: &str) {
        let Job { name, plan, .. } = &self.jobs[job];
        self.tell(format!(
            "{name} ({:?}, {:?}): {what}",
            plan.launch, plan.scheduler
        ));
    }

    pub fn story(&self) -> String {
        let line = |(at, line): &(i64, String)| {
            format!(
                "{:3}:{:02}:{:02}  {line}\n",
                at / 3600,
                at / 60 % 60,
                at % 60
            )
        };
        self.story.iter().map(line).collect()
    }

    pub fn driver_of(&self, run: usize) -> Option<&Object> {
        self.store.get(self.runs[run].driver?)
    }

    pub fn launcher_of(&self, job: usize) -> Option<&Object> {
        self.store.get(self.jobs[job].launcher?)
    }

    pub fn plan_of(&self, run: usize) -> Plan {
        self.jobs[self.runs[run].job].plan
    }

    pub fn live_run(&self, job: usize) -> Option<usize> {
        self.jobs[job]
            .latest_run
            .filter(|&run| self.runs[run].stage != Stage::Over)
    }

    /// The job that an object of Spark's belongs to.
    pub fn job_of(&self, object: &Object) -> Option<usize> {
        match object.part {
            Part::Stranger | Part::Checkpoints => None,
            Part::Driver(run) | Part::Executor(run) | Part::Support(run) => {
                Some(self.runs[run].job)
            }
            Part::OfLauncher(job) => Some(job),
        }
    }

    pub fn play(&mut self, step: Move) {
        self.store.now += 1;
        match step {
            Move::Job(job, action) => self.act(job % self.jobs.len(), action),
            Move::Wait(seconds) => self.store.now += seconds,
            Move::CatchUp => {
                self.tell("the controllers catch up".into());
                self.catch_up();
            }
            Move::Pin { object, lasts } => self.pin(object, lasts),
            Move::Borrow { object } => self.lend(object),
            Move::OptOut => self.stop(Kind::Namespace, "spark-sweeper/mode", "audit"),
            Move::Pause => self.stop(Kind::Lease, "spark-sweeper/paused", "incident"),
            Move::Relent => self.relent(),
        }
        self.react();
    }

    fn act(&mut self, job: usize, action: Action) {
        let running = self
            .live_run(job)
            .filter(|&run| self.runs[run].stage == Stage::Running);
        match (action, running) {
            (Action::Advance(way), _) => match (self.live_run(job), self.jobs[job].plan.launch) {
                (Some(run), _) => self.advance(run, way),
                (None, Launch::Submit) => self.submit(job),
                (None, Launch::Client) => self.open_session(job, way),
                (None, Launch::Kubeflow | Launch::Apache) => self.operate(job, way),
            },
            (Action::Crash, _) => self.crash(job),
            (Action::AddExecutor, Some(run)) => self.add_executor(run),
            (Action::LoseExecutor, Some(run)) => self.lose_executor(run),
            (Action::Idle, Some(run)) => self.release_executors(run),
            (Action::LoseNode, Some(run)) => self.lose_node(run),
            (
                Action::AddExecutor | Action::LoseExecutor | Action::Idle | Action::LoseNode,
                None,
            ) => {}
            (Action::Admit, _) => self.admit(job),
            (Action::DeleteDriver { orphan }, _) => {
                let driver = self.jobs[job]
                    .latest_run
                    .and_then(|run| self.runs[run].driver);
                self.delete_by_hand(driver, orphan);
            }
            (Action::DeleteLauncher { orphan }, _) => {
                self.delete_by_hand(self.jobs[job].launcher, orphan)
            }
        }
    }

    fn delete_by_hand(&mut self, uid: Option<Uid>, orphan: bool) {
        let Some(object) = uid.and_then(|uid| self.store.get(uid)) else {
            return;
        };
        let uid = object.uid;
        self.tell(format!(
            "a user deletes {object}{}",
            if orphan {
                " and orphans what it owns"
            } else {
                ""
            }
        ));
        if orphan {
            self.store.orphan_dependents(uid);
        }
        self.store.delete(uid);
    }

    /// Some object of a job, the users' own included.
    pub fn pick(&self, index: usize, fits: impl Fn(&Object) -> bool) -> Option<&Object> {
        let is_launcher =
            |object: &Object| self.jobs.iter().any(|job| job.launcher == Some(object.uid));
        let of_a_job = |object: &&Object| {
            object.part != Part::Stranger || !object.owners.is_empty() || is_launcher(object)
        };
        let candidates: Vec<_> = self
            .store
            .all()
            .filter(of_a_job)
            .filter(|object| fits(object))
            .collect();
        candidates
            .get(index.checked_rem(candidates.len())?)
            .copied()
    }

    fn pin(&mut self, index: usize, lasts: Option<i64>) {
        let Some(object) = self.pick(index, |object| object.pin.is_none()) else {
            return;
        };
        let (uid, until) = (object.uid, lasts.map(|seconds| self.store.now + seconds));
        self.tell(format!(
            "a user pins {object}{}",
            lasts.map_or(String::new(), |seconds| format!(" for {seconds}s"))
        ));
        self.store.edit(uid, |object| {
            object.pin = Some(Pin {
                until,
                revision: object.revision,
            })
        });
    }

    fn lend(&mut self, index: usize) {
        let usable = |object: &Object| {
            matches!(
                object.kind,
                Kind::ConfigMap | Kind::Secret | Kind::Claim | Kind::VolcanoGroup
            )
        };
        let Some(object) = self.pick(index, usable) else {
            return;
        };
        let (kind, name) = (object.kind, object.name.clone());
        self.tell(format!("a stranger's pod starts to use {object}"));
        let mut pod =
            Object::running_pod(format!("borrower-{}", self.store.revision), Part::Stranger);
        match kind {
            Kind::ConfigMap => {
                pod.spec["volumes"] = json!([{"name": "v", "configMap": {"name": name}}])
            }
            Kind::Secret => {
                pod.spec["containers"][0]["envFrom"] = json!([{"secretRef": {"name": name}}])
            }
            Kind::Claim => {
                pod.spec["volumes"] =
                    json!([{"name": "v", "persistentVolumeClaim": {"claimName": name}}])
            }
            _ => pod = pod.annotation(VOLCANO_GROUP, &name),
        }
        let borrower = self.store.create(pod);
        self.loans.push(Loan {
            borrower,
            kind,
            name,
        });
    }

    fn stop(&mut self, kind: Kind, key: &'static str, value: &str) {
        self.tell(format!("an admin sets {key}={value}"));
        for uid in self.store.uids(|object| object.kind == kind) {
            self.store.edit(uid, |object| {
                object.annotations = [(key, value.into())].into()
            });
            self.stops.push((uid, self.store.revision));
        }
    }

    fn relent(&mut self) {
        let before = self.store.revision;
        for uid in self.store.uids(|object| object.pin.is_some()) {
            self.store.edit(uid, |object| object.pin = None);
        }
        for loan in std::mem::take(&mut self.loans) {
            self.store.finish_pod(loan.borrower, true);
        }
        for (uid, _) in std::mem::take(&mut self.stops) {
            self.store.edit(uid, |object| object.annotations.clear());
        }
        if self.store.revision != before {
            self.tell("all pins, loans and stops end".into());
        }
    }

    /// Ends every job that does not outlive the history, so that all it left is a leak.
    pub fn wind_up(&mut self) {
        self.relent();
        self.slow_controllers = false;
        for job in 0..self.jobs.len() {
            if !self.jobs[job].plan.outlives {
                self.crash(job);
                self.conclude(job);
                self.admit(job);
                self.time_out_client_executors(job);
            }
        }
        self.react();
    }
}

/// What shares the cluster with Spark, and in part looks like it.
fn neighbours() -> [Object; 10] {
    let stranger = |kind, name: &str| Object::new(kind, name, Part::Stranger);
    [
        stranger(Kind::Namespace, NAMESPACE),
        stranger(Kind::Lease, "spark-sweeper").spec(json!({})),
        stranger(Kind::ConfigMap, "kube-root-ca.crt"),
        stranger(Kind::ConfigMap, "tuning")
            .label(APP_LABEL, "defaults")
            .annotation("meta.helm.sh/release-name", "spark"),
        Object::running_pod("shuffle", Part::Stranger)
            .label(APP_LABEL, "shuffle")
            .label("spark-role", "shuffle-service"),
        Object::running_pod("history", Part::Stranger)
            .label("spark-role", "driver")
            .status(json!({"phase": "Failed"})),
        stranger(Kind::Service, "jupyter-driver-svc")
            .spec(json!({"selector": {APP_LABEL: "jupyter", "spark-role": "driver"}})),
        stranger(Kind::VolcanoGroup, "spark-team-podgroup").spec(json!({"queue": "team"})),
        stranger(Kind::KubeflowApp, "unsubmitted"),
        stranger(Kind::ApacheApp, "unsubmitted"),
    ]
}
