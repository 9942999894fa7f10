//! The state of one namespace: its objects, and the jobs behind them.

use std::ops::{Index, IndexMut};

use super::job::{Job, JobId, Revision, Run, RunId, Stage, Uid};
use super::kind::Kind;
use super::object::{Object, Purpose};
use super::store::Store;
use crate::script::{History, JobSpec, Settings};

pub const APP_LABEL: &str = "spark-app-selector";

#[derive(Clone)]
pub struct Namespace {
    pub store: Store,
    pub settings: Settings,
    pub jobs: Vec<Job>,
    pub runs: Vec<Run>,
    pub borrowers: Vec<Borrower>,
    /// The Namespace object, and the revision at which it began to ask for audits only.
    pub opted_out: Option<(Uid, Revision)>,
    pub slow_controllers: bool,
    /// Lines for the story, each with its time. `Cluster::change` collects them.
    pub news: Vec<(i64, String)>,
}

/// A stranger's pod, and the object that it uses.
#[derive(Clone)]
pub struct Borrower {
    pub pod: Uid,
    pub kind: Kind,
    pub name: String,
}

impl Namespace {
    pub fn new(store: Store, history: &History) -> Self {
        let jobs = history.jobs.iter().zip(["ant", "bee", "cat"]);
        Self {
            store,
            settings: history.settings,
            jobs: jobs.map(|(&spec, name)| Job::new(spec, name)).collect(),
            runs: Vec::new(),
            borrowers: Vec::new(),
            opted_out: None,
            slow_controllers: history.slow_controllers,
            news: Vec::new(),
        }
    }

    pub fn name(&self) -> &'static str {
        self.store.namespace
    }

    pub fn tell(&mut self, line: String) {
        self.news.push((self.store.now, line));
    }

    pub fn tell_of(&mut self, job: JobId, what: &str) {
        let Job { name, spec, .. } = &self[job];
        self.tell(format!(
            "{name} ({:?}, {:?}): {what}",
            spec.launch, spec.scheduler
        ));
    }

    pub fn job_ids(&self) -> impl Iterator<Item = JobId> + use<> {
        (0..self.jobs.len()).map(JobId)
    }

    pub fn run_ids(&self) -> impl Iterator<Item = RunId> + use<> {
        (0..self.runs.len()).map(RunId)
    }

    pub fn spec_of(&self, run: RunId) -> JobSpec {
        self[self[run].job].spec
    }

    /// The pod that the run's driver is in, while it exists. That may be a notebook.
    pub fn driver_of(&self, run: RunId) -> Option<&Object> {
        self.store.get(self[run].driver?)
    }

    pub fn launcher_of(&self, job: JobId) -> Option<&Object> {
        self.store.get(self[job].launcher?)
    }

    pub fn launcher_is_gone(&self, job: JobId) -> bool {
        self[job].launcher.is_some() && self.launcher_of(job).is_none()
    }

    pub fn live_run(&self, job: JobId) -> Option<RunId> {
        self[job]
            .latest_run
            .filter(|&run| self[run].stage != Stage::Over)
    }

    /// The job that an object of Spark's belongs to.
    pub fn job_of(&self, object: &Object) -> Option<JobId> {
        match object.purpose {
            Purpose::Launcher(job) | Purpose::OfLauncher(job) => Some(job),
            other => Some(self[other.run()?].job),
        }
    }

    pub fn objects_for(&self, purpose: Purpose) -> impl Iterator<Item = &Object> {
        self.store
            .all()
            .filter(move |object| object.purpose == purpose)
    }

    pub fn unfinished_executors(&self, run: RunId) -> Vec<Uid> {
        self.store
            .uids(|pod| pod.purpose == Purpose::Executor(run) && pod.ended.is_none())
    }

    /// Picks one of the jobs' objects that `fits`, by an index that wraps around. A user's object counts if it has an
    /// owner.
    pub fn pick(&self, index: usize, fits: impl Fn(&Object) -> bool) -> Option<&Object> {
        let of_a_job =
            |object: &Object| object.purpose != Purpose::Stranger || !object.owners.is_empty();
        let candidates = self.store.uids(|object| of_a_job(object) && fits(object));
        self.store
            .get(candidates[index.checked_rem(candidates.len())?])
    }
}

impl Index<JobId> for Namespace {
    type Output = Job;

    fn index(&self, job: JobId) -> &Job {
        &self.jobs[job.0]
    }
}

impl IndexMut<JobId> for Namespace {
    fn index_mut(&mut self, job: JobId) -> &mut Job {
        &mut self.jobs[job.0]
    }
}

impl Index<RunId> for Namespace {
    type Output = Run;

    fn index(&self, run: RunId) -> &Run {
        &self.runs[run.0]
    }
}

impl IndexMut<RunId> for Namespace {
    fn index_mut(&mut self, run: RunId) -> &mut Run {
        &mut self.runs[run.0]
    }
}
