//! Facts about runs that several parts of the ground truth need.

use crate::model::{JobId, Kind, Namespace, Object, Purpose, RunId};

impl Namespace {
    /// The runs that have this one's app id, itself included.
    pub(super) fn namesakes(&self, run: RunId) -> impl Iterator<Item = RunId> {
        self.run_ids()
            .filter(move |&other| self[other].id == self[run].id)
    }

    pub(super) fn shares_its_id(&self, run: RunId) -> bool {
        self.namesakes(run).count() > 1
    }

    /// Its driver pod, unless that is a notebook.
    pub(super) fn spark_driver(&self, run: RunId) -> Option<&Object> {
        self.driver_of(run)
            .filter(|pod| pod.purpose == Purpose::Driver(run))
    }

    /// The driver pods that are left of all the job's runs.
    pub(super) fn drivers_of_job(&self, job: JobId) -> impl Iterator<Item = &Object> {
        self.run_ids()
            .filter(move |&run| self[run].job == job)
            .filter_map(|run| self.spark_driver(run))
    }

    pub(super) fn has_executor_config(&self, run: RunId) -> bool {
        self.store
            .named(Kind::ConfigMap, &self.executor_config_name(run))
            .is_some()
    }

    /// Nothing that is left of the run shows that its driver ever was a pod, so it looks like a session on a laptop.
    pub fn looks_like_client_mode(&self, run: RunId) -> bool {
        let has_service = self
            .objects_for(Purpose::Support(run))
            .any(|object| object.kind == Kind::Service);
        let has_telling_executor = self.executors_name_a_service(run)
            && self.objects_for(Purpose::Executor(run)).next().is_some();
        let id_is_its_own = self[run].id.starts_with("spark-");
        let has_proof = self.spark_driver(run).is_some()
            || (id_is_its_own && (has_service || has_telling_executor));
        !self.settings.denies_client_mode && !has_proof
    }

    /// An unfinished executor that has no pod as its owner and names no driver Service, so nothing on it shows that its
    /// driver ever was a pod.
    pub(super) fn is_driverless_executor(&self, pod: &Object) -> bool {
        matches!(pod.purpose, Purpose::Executor(run) if pod.ended.is_none()
            && !pod.owners.iter().any(|owner| owner.kind == Kind::Pod)
            && !self.executors_name_a_service(run)
            && !self.settings.denies_client_mode
            && self.spark_driver(run).is_none_or(|driver| driver.ended.is_some()))
    }

    pub(super) fn is_pinned(&self, object: &Object) -> bool {
        object
            .pin
            .is_some_and(|pin| pin.until.is_none_or(|until| self.store.now < until))
    }

    pub(super) fn within(&self, period: i64, start: i64) -> bool {
        self.store.now < start + period
    }

    pub(super) fn is_in_kinds(&self, kind: Kind) -> bool {
        match kind {
            Kind::Pvc | Kind::Secret | Kind::Ingress => self.settings.all_kinds,
            Kind::KubeflowApp | Kind::ApacheApp => self.settings.deletes_launchers,
            _ => true,
        }
    }

    /// The Ingress in front of Kubeflow's UI Service.
    pub(super) fn ingress_to(&self, service: &Object) -> Option<&Object> {
        let is_ui_service =
            service.kind == Kind::Service && matches!(service.purpose, Purpose::OfLauncher(_));
        self.objects_for(service.purpose)
            .find(|object| is_ui_service && object.kind == Kind::Ingress)
    }
}
