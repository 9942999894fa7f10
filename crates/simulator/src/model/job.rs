//! What the jobs and their runs are really doing. The sweeper never sees this.

use crate::script::JobSpec;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct JobId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RunId(pub usize);

/// Counts every write to the cluster.
pub type Revision = u64;
/// The revision that created the object.
pub type Uid = Revision;

#[derive(Clone)]
pub struct Job {
    pub spec: JobSpec,
    pub name: &'static str,
    pub latest_run: Option<RunId>,
    /// Its newest SparkApplication, which may have been deleted since.
    pub launcher: Option<Uid>,
    /// When the launcher was last created or told to run again.
    pub active_since: Revision,
    /// When the launcher's state was last written.
    pub state_written_at: i64,
    /// When a user edited the finished launcher, if the operator has yet to notice the edit and run the job again.
    pub edited_at: Option<i64>,
    pub suspended: bool,
    /// Counts from zero again when the launcher is recreated.
    pub attempts: usize,
    pub retry_pending: bool,
}

impl Job {
    pub fn new(spec: JobSpec, name: &'static str) -> Self {
        Self {
            spec,
            name,
            latest_run: None,
            launcher: None,
            active_since: 0,
            state_written_at: 0,
            edited_at: None,
            suspended: false,
            attempts: 0,
            retry_pending: false,
        }
    }
}

/// One Spark application.
#[derive(Clone)]
pub struct Run {
    pub job: JobId,
    /// Stands in for the random digits in Spark's names. The nth run of a job has the same serial in both namespaces.
    pub serial: usize,
    pub id: String,
    pub host: Host,
    pub stage: Stage,
    /// The pod that the driver runs in, if it ever had one.
    pub driver: Option<Uid>,
    pub executors_made: usize,
    pub started_at: Option<i64>,
    pub cannot_start_since: Option<i64>,
    /// When Spark's container ended, if a sidecar keeps the pod running.
    pub exited_at: Option<i64>,
    /// Spark cleaned up after itself, and a stray thread keeps the JVM running.
    pub context_stopped: bool,
    pub over_at: Option<i64>,
    /// The sweeper deleted something of this run, and a known limit excused that. The run no longer counts as alive
    /// when later deletes are judged.
    pub harmed: bool,
}

/// Where a driver runs. All but the first are client mode.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Host {
    ClusterMode,
    Laptop,
    /// A pod without Spark's labels, which owns what the session makes.
    Notebook,
    /// A pod with a driver's labels, which owns nothing.
    LabelledPod,
    /// A pod with a driver's labels and a driver Service, which owns what the session makes.
    GatewayPod,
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
