//! The queries that Prometheus is asked, and its replies. Each query is about many pods at once.

use std::{borrow::Cow, collections::HashMap, time::Duration};

use itertools::{Itertools, chain, iproduct};
use serde::Deserialize;
use serde_json::json;

use crate::{config::UsageSettings, model::Text};

/// The time over which a pod's use is averaged.
const AVERAGE_OVER: Duration = Duration::from_mins(5);
/// The series of NVIDIA's DCGM exporter, each with the value above which a GPU is at work. MIG devices have only the
/// second.
const GPU_SERIES: [(&str, f64); 2] = [
    ("DCGM_FI_DEV_GPU_UTIL", 0.0),
    ("DCGM_FI_PROF_GR_ENGINE_ACTIVE", 0.01),
];

/// A value for each namespace and pod.
pub type ByPod = HashMap<(Text, Text), f64>;

/// A pod's family: its name without `-driver` or `-exec-N`. Asking by family also finds the executors that have come and
/// gone.
pub fn family_of(pod: &str) -> &str {
    let executor = pod.rsplit_once("-exec-");
    let executor = executor.filter(|(_, number)| number.parse::<u64>().is_ok());
    let family = executor.map(|(family, _)| family);
    family.or(pod.strip_suffix("-driver")).unwrap_or(pod)
}

pub struct Queries<'a> {
    settings: &'a UsageSettings,
    /// A quoted regex for the names of the pods that are asked about.
    pods: String,
}

impl<'a> Queries<'a> {
    pub fn about_all(settings: &'a UsageSettings) -> Self {
        let pods = json!(".+").to_string();
        Self { settings, pods }
    }

    /// About these pods, and their families.
    pub fn about<'p>(settings: &'a UsageSettings, pods: impl Iterator<Item = &'p str>) -> Self {
        let families = pods.map(family_of).sorted().dedup().map(regex::escape);
        let pattern = format!("({})(-driver|-exec-[0-9]+)?", { families }.join("|"));
        let pods = json!(pattern).to_string();
        Self { settings, pods }
    }

    fn window(&self) -> u64 {
        self.settings.idle_after.0.as_secs().max(1)
    }

    fn span(&self) -> u64 {
        AVERAGE_OVER.as_secs().min(self.window())
    }

    fn step(&self) -> u64 {
        (self.span() / 5).max(1)
    }

    fn selector(&self, own: &str) -> String {
        let configured = self.settings.matchers.0.iter().map(String::as_str);
        format!("{{{}}}", chain([own], configured).join(","))
    }

    /// The cores that each pod uses now. `max` counts a container once even if two jobs scrape it. Series without a
    /// container are sums for whole pods, and are left out.
    pub fn cores(&self) -> String {
        let (pods, span) = (&self.pods, self.span());
        let selector = self.selector(&format!(r#"container!="",container!="POD",pod=~{pods}"#));
        format!(
            "sum by (namespace, pod) (max by (namespace, pod, container) (rate(container_cpu_usage_seconds_total{selector}[{span}s])))"
        )
    }

    /// The most cores that each pod has used within `idleAfter`. Each average covers the `span` before it, so the range is
    /// that much shorter than the window.
    pub fn peak_cores(&self) -> String {
        let (cores, step) = (self.cores(), self.step());
        let range = (self.window() - self.span()).max(step);
        format!("max_over_time(({cores})[{range}s:{step}s])")
    }

    /// Selects the pods whose data has no gap within `idleAfter`.
    pub fn without_a_gap(&self) -> String {
        let (cores, window, step) = (self.cores(), self.window(), self.step());
        let steps = window / step;
        format!("count_over_time(({cores})[{window}s:{step}s]) >= {steps}")
    }

    /// Selects the pods whose GPU has worked within `idleAfter`.
    pub fn gpu_work(&self) -> String {
        self.gpu_work_within(self.window())
    }

    /// Unless DCGM's exporter is scraped with `honor_labels`, the labels of the GPU's pod begin with `exported_`.
    fn gpu_work_within(&self, seconds: u64) -> String {
        let terms = iproduct!(GPU_SERIES, ["pod", "exported_pod"]);
        let mut terms = terms.map(|((series, at_rest), label)| {
            let selector = self.selector(&format!("{label}=~{}", self.pods));
            format!("max by (namespace, pod, exported_namespace, exported_pod) (max_over_time({series}{selector}[{seconds}s])) > {at_rest}")
        });
        terms.join(" or ")
    }

    /// When each pod last worked. For a pod that has not worked within `reach`, the time of its first data in that range.
    pub fn last_work(&self, reach: Duration) -> String {
        let (cores, span, most) = (self.cores(), self.span(), self.settings.idle_cores.0);
        let (gpus, range) = (self.gpu_work_within(span), reach.as_secs().max(span));
        format!(
            "max_over_time(timestamp({cores} > {most} or {gpus})[{range}s:{span}s]) or min_over_time(timestamp({cores})[{range}s:{span}s])"
        )
    }
}

#[derive(Deserialize)]
struct Reply<'a> {
    #[serde(borrow)]
    data: Data<'a>,
}

#[derive(Deserialize)]
struct Data<'a> {
    #[serde(borrow)]
    result: Vec<Sample<'a>>,
}

#[derive(Deserialize)]
struct Sample<'a> {
    #[serde(borrow)]
    metric: Labels<'a>,
    #[serde(borrow)]
    value: (f64, Cow<'a, str>),
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Labels<'a> {
    #[serde(borrow)]
    namespace: Cow<'a, str>,
    #[serde(borrow)]
    pod: Cow<'a, str>,
    exported_namespace: Option<String>,
    exported_pod: Option<String>,
}

/// The greatest value of each pod in a reply. No error quotes the reply, which may come from a proxy and echo a header
/// with a token.
pub fn by_pod(reply: &[u8]) -> Result<ByPod, String> {
    let reply: Reply = serde_json::from_slice(reply)
        .map_err(|_| "its reply is not the result of a query".to_owned())?;
    let mut values = ByPod::new();
    for Sample { metric, value } in reply.data.result {
        let namespace = metric
            .exported_namespace
            .as_deref()
            .unwrap_or(&metric.namespace);
        let pod = metric.exported_pod.as_deref().unwrap_or(&metric.pod);
        if let Some(value) = value.1.parse().ok().filter(|it: &f64| it.is_finite()) {
            let known = values
                .entry((namespace.into(), pod.into()))
                .or_insert(value);
            *known = known.max(value);
        }
    }
    Ok(values)
}
