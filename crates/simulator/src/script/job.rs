//! How a recurring job is set up. It is run again and again under one name.

#[derive(Clone, Copy, Debug, Default)]
pub struct JobSpec {
    pub launch: Launch,
    pub scheduler: Scheduler,
    /// Its effect depends on `launch`. With spark-submit, every run's driver has the same name. Under Kubeflow, the
    /// launcher is a second owner of the executors. In client mode, all runs of all such jobs have the same app id.
    pub reuses: bool,
    /// Each run also makes a scratch claim, a Hadoop ConfigMap, a Secret, a NetworkPolicy and a ConfigMap of its own
    /// output. Kubeflow's operator adds an Ingress.
    pub extras: bool,
    /// A claim that the user named, and that Spark labels and gives to the driver.
    pub checkpoints: bool,
    pub ephemeral_volumes: bool,
    /// Executors know their driver by its IP address, as from Spark 4.3 on, and not by its Service.
    pub driver_by_ip: bool,
    /// The queue is full: a run gets no quota and no node until it is admitted.
    pub busy_queue: bool,
    /// Its SparkApplication asks for a number of executors. Otherwise it has dynamic allocation.
    pub fixed_executors: bool,
    /// Its drivers have the labels of a task in an Airflow run. With `reuses` it is the same task for all such jobs.
    pub from_airflow: bool,
    /// How many more changes to a released driver it takes before Kueue notices.
    pub nudges_needed: u32,
    pub retention: Option<RetentionWish>,
    pub manager: Manager,
    /// Whether it is left as it is when the other jobs are wound up.
    pub outlives: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Launch {
    #[default]
    Submit,
    Kubeflow,
    Apache,
    Client,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Scheduler {
    #[default]
    Default,
    Volcano,
    Coscheduling,
    YuniKorn,
    /// A Workload for the whole app, made before its driver.
    KueueApp,
    KueuePod,
    KueueGroup,
}

/// The combinations of launcher and scheduler that people really run.
pub const SETUPS: &[(Launch, Scheduler)] = {
    use {Launch::*, Scheduler::*};
    &[
        (Submit, Default),
        (Submit, Volcano),
        (Submit, YuniKorn),
        (Submit, KueueApp),
        (Submit, KueuePod),
        (Submit, KueueGroup),
        (Kubeflow, Volcano),
        (Kubeflow, Coscheduling),
        (Kubeflow, YuniKorn),
        (Kubeflow, KueueApp),
        (Kubeflow, KueuePod),
        (Apache, YuniKorn),
        (Apache, KueueApp),
        (Client, Default),
        (Client, KueueApp),
    ]
};

/// The annotation `spark-sweeper/retention`: on the launcher if there is one, else on a cluster-mode driver.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RetentionWish {
    Seconds(i64),
    Never,
    Unreadable,
}

/// Who looks after the job's SparkApplication.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Manager {
    /// A person created it, and forgot it.
    #[default]
    Nobody,
    /// It has a time-to-live of its own, which the simulated operator never acts on.
    TimeToLive,
    /// A ScheduledSparkApplication owns it. Only Kubeflow has those.
    Schedule,
    /// A tool creates it again whenever it is missing, which runs the job.
    GitOps(GitOpsMark),
}

/// The one trace that a GitOps tool leaves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GitOpsMark {
    Label(&'static str),
    Annotation(&'static str),
    ServerSideApply,
}
