//! Asks Prometheus what pods use, in at most five queries for the whole cluster.
//!
//! The first query is cheap, and tells what each pod uses now. The costly queries about the past cover only the pods
//! that are old enough to count as idle, and quiet now.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sweeper_core::config::{ServiceUrl, UsageSettings};
use sweeper_core::model::{Arc, Class, Object, Reading, Readings, Snapshot, Text, Time};
use sweeper_core::promql::{ByPod, Queries, by_pod, family_of};

use super::client::{Neighbour, answer_to};

/// The timeout of the queries about the past. It can be long, since Prometheus has just answered the first query.
const SEARCH_WITHIN: Duration = Duration::from_secs(30);
/// How far back a pod's last work is looked for. An app that has been idle for longer counts as idle for this long.
const LONGEST_REACH: Duration = Duration::from_hours(30 * 24);

/// The pods to ask about. It borrows nothing from the snapshot, so a daemon's cache can change during the queries.
pub struct Survey {
    pods: Vec<Arc<Object>>,
    earlier: Arc<Readings>,
    now: Time,
}

impl Survey {
    /// The unfinished pods that are Spark's, or may be a client-mode driver.
    pub fn of(snapshot: &Snapshot, now: Time) -> Self {
        let pods = snapshot.namespaces.values().flat_map(|namespace| {
            let pods = || namespace.of_class(Class::Pod).iter();
            let owners = pods().filter(|it| it.is_worker() && it.is_unfinished_pod());
            let owners =
                HashSet::<_>::from_iter(owners.flat_map(|it| it.pod_owners()).map(|it| &it.uid));
            let pods = pods().filter(|it| it.is_unfinished_pod());
            pods.filter(move |it| it.is_spark_pod() || it.has_app_label || owners.contains(&it.uid))
        });
        let earlier = snapshot.readings.clone().and_then(Result::ok);
        Self {
            pods: pods.cloned().collect(),
            earlier: earlier.unwrap_or_default(),
            now,
        }
    }
}

/// The error says what was asked, and what went wrong.
pub async fn ask_prometheus(
    url: &ServiceUrl,
    settings: &UsageSettings,
    survey: Survey,
) -> Result<Arc<Readings>, String> {
    let ask = async {
        let inquiry = Inquiry {
            prometheus: Neighbour::new(url, settings.access())?,
            settings,
            survey: &survey,
        };
        inquiry.readings().await.map(Arc::new)
    };
    (ask.await).map_err(|cause| format!("Prometheus at {url} could not be read: {cause}"))
}

struct Inquiry<'a> {
    prometheus: Neighbour<'a>,
    settings: &'a UsageSettings,
    survey: &'a Survey,
}

fn key(pod: &Object) -> (Text, Text) {
    (pod.namespace.clone(), pod.name.clone())
}

/// Returns a look-up of the greatest value in a pod's family: a driver and its executors, matched by their names.
fn by_family(values: &ByPod) -> impl Fn(&Object) -> Option<f64> {
    let mut families = HashMap::<_, f64>::new();
    for ((namespace, pod), &value) in values {
        let known = families
            .entry((&**namespace, family_of(pod)))
            .or_insert(value);
        *known = known.max(value);
    }
    move |pod| {
        families
            .get(&(&*pod.namespace, family_of(&pod.name)))
            .copied()
    }
}

impl Inquiry<'_> {
    async fn readings(&self) -> Result<Readings, String> {
        let (pods, settings) = (&self.survey.pods, self.settings);
        let cores = self.ask(Queries::about_all(settings).cores(), None).await?;
        let mut readings = HashMap::from_iter(pods.iter().filter_map(|pod| {
            let (cores, quiet_since) = (*cores.get(&key(pod))?, None);
            Some((key(pod), Reading { cores, quiet_since }))
        }));
        let runs = |pod: &Arc<Object>| pod.pod().is_some_and(|it| it.is_on_a_node());
        if cores.is_empty() && pods.iter().any(runs) {
            return Err("it has no container_cpu_usage_seconds_total of the last five minutes. Check that it scrapes the kubelets, and usage.matchers".into());
        }
        let Some(start) = self.survey.now.before(settings.idle_after.0) else {
            return Ok(Readings(readings));
        };
        let cores_now = by_family(&cores);
        let may_be_quiet = |pod: &&Object| {
            let started = pod.created.max(pod.pod().and_then(|it| it.started));
            started.is_some_and(|at| at <= start) && self.is_little(cores_now(pod))
        };
        let candidates = pods.iter().map(|it| &**it).filter(may_be_quiet);
        let quiet = self.quiet_among(candidates.collect()).await?;
        for (pod, since) in self.ends_of_work(quiet, start).await {
            let reading = readings.entry(key(pod));
            reading.and_modify(|it| it.quiet_since = Some(since));
        }
        Ok(Readings(readings))
    }

    fn is_little(&self, cores: Option<f64>) -> bool {
        cores.is_some_and(|cores| cores <= self.settings.idle_cores.0)
    }

    async fn quiet_among<'p>(&self, mut pods: Vec<&'p Object>) -> Result<Vec<&'p Object>, String> {
        if pods.is_empty() {
            return Ok(pods);
        }
        let queries = Queries::about(self.settings, pods.iter().map(|it| &*it.name));
        let search = |query| self.ask(query, Some(SEARCH_WITHIN));
        let (peaks, whole, gpus) = tokio::try_join!(
            search(queries.peak_cores()),
            search(queries.without_a_gap()),
            search(queries.gpu_work()),
        )?;
        let (peak, gpu) = (by_family(&peaks), by_family(&gpus));
        pods.retain(|it| {
            self.is_little(peak(it)) && whole.contains_key(&key(it)) && gpu(it).is_none()
        });
        Ok(pods)
    }

    /// Since when each pod has been quiet. That query is costly, so a pod's earlier answer is reused. If the query
    /// fails, the answer is `start`, from which the pod is already known to be quiet.
    async fn ends_of_work<'p>(
        &self,
        pods: Vec<&'p Object>,
        start: Time,
    ) -> Vec<(&'p Object, Time)> {
        let known = |pod: &Object| self.survey.earlier.of(pod)?.quiet_since;
        let new = || pods.iter().filter(|pod| known(pod).is_none());
        let mut last_work = ByPod::new();
        if let Some(oldest) = new().filter_map(|pod| pod.created).min() {
            let queries = Queries::about(self.settings, new().map(|it| &*it.name));
            let query = queries.last_work(self.survey.now.since(oldest).min(LONGEST_REACH));
            last_work = self
                .ask(query, Some(SEARCH_WITHIN))
                .await
                .unwrap_or_default();
        }
        let last_work = by_family(&last_work);
        let found = |pod: &Object| Time::from_seconds(last_work(pod)? as i64).max(pod.created);
        let since = |pod| known(pod).or(found(pod)).map_or(start, |it| it.min(start));
        pods.iter().map(|&pod| (pod, since(pod))).collect()
    }

    async fn ask(&self, query: String, patience: Option<Duration>) -> Result<ByPod, String> {
        let query = utf8_percent_encode(&query, NON_ALPHANUMERIC);
        // Without `partial_response=false`, Thanos may leave out series, and a busy GPU would then look idle.
        let form = format!(
            "query={query}&time={}&partial_response=false",
            self.survey.now.seconds()
        );
        let mut request =
            (self.prometheus).post("api/v1/query", "application/x-www-form-urlencoded", form);
        if let Some(patience) = patience {
            request = request.timeout(patience);
        }
        by_pod(&answer_to(request).await?)
    }
}
