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
    /// A user edited the finished launcher then, and the operator has yet to notice and run it again.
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
    /// What stands in for Spark's random digits. The nth run of a job has the same in both namespaces.
    pub serial: usize,
    pub id: String,
    pub host: Host,
    pub stage: Stage,
    /// The pod that the driver runs in, if it ever had one.
    pub driver: Option<Uid>,
    pub executors_made: usize,
    pub started_at: Option<i64>,
    pub cannot_start_since: Option<i64>,
    /// Spark's container ended then, and a sidecar keeps the pod running.
    pub exited_at: Option<i64>,
    /// Spark cleaned up after itself, and a stray thread keeps the JVM running.
    pub context_stopped: bool,
    pub over_at: Option<i64>,
    /// It lost something through a known limit, so what happens to it afterwards proves nothing.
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
