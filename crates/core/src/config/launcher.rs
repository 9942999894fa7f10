//! The kinds of resource that start drivers: three that are built in, and those that `launchers:` adds.

use schemars::JsonSchema;
use serde::Deserialize;

use super::values::{LabelKey, from_text, not_empty, or_default};
use super::{names::is_dns_name, selector::Selector};
use crate::model::names;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct LauncherKind {
    /// The API group, such as `example.com`.
    pub group: DnsName,
    /// The kind, such as `SparkJob`.
    pub kind: String,
    /// The resource's name, for the chart's rights. Default: the kind's usual plural, such as `sparkjobs`.
    pub plural: Option<DnsName>,
    /// The API versions for which this row is right. In any other, no state is final. Default: all.
    #[serde(default)]
    pub versions: Vec<DnsName>,
    /// The label by which pods and other objects name the resource. Owner references always count.
    pub name_label: Option<LabelKey>,
    /// A label selector that limits `nameLabel` to the objects that it selects, so that a generic label can be used.
    pub selector: Option<Selector>,
    /// The path to its state, such as `status.phase`.
    pub state: FieldPath,
    /// The states after which it starts no more drivers. Any other state, or none, keeps its objects.
    #[serde(rename = "final", deserialize_with = "not_empty")]
    #[schemars(length(min = 1))]
    pub final_states: Vec<String>,
    /// The states in which it is meant to have no driver, such as a suspension. It is not called stalled in those.
    #[serde(default, deserialize_with = "or_default")]
    pub resting: Vec<String>,
    /// The path to the time of its end. Without it, neither the resource nor a `launcher-finished` suspect is ever deleted.
    pub end_time: Option<FieldPath>,
}

impl LauncherKind {
    pub fn built_in() -> [Self; 3] {
        let name = |text: &str| DnsName(text.to_owned());
        let kubeflow = Self {
            group: name("sparkoperator.k8s.io"),
            kind: "SparkApplication".into(),
            plural: None,
            versions: vec![name("v1beta2")],
            name_label: Some(LabelKey(names::KUBEFLOW_NAME_LABEL.into())),
            selector: None,
            state: FieldPath::new("status.applicationState.state"),
            final_states: vec!["COMPLETED".into(), "FAILED".into()],
            resting: vec!["SUSPENDED".into()],
            end_time: Some(FieldPath::new("status.terminationTime")),
        };
        let apache = Self {
            group: name("spark.apache.org"),
            versions: vec![name("v1"), name("v1beta1")],
            name_label: Some(LabelKey("spark.operator/spark-app-name".into())),
            state: FieldPath::new("status.currentState.currentStateSummary"),
            final_states: vec!["ResourceReleased".into()],
            resting: vec![names::APACHE_RETAINED_STATE.into()],
            end_time: Some(FieldPath::new("status.currentState.lastTransitionTime")),
            ..kubeflow.clone()
        };
        let connect = Self {
            kind: "SparkConnect".into(),
            versions: vec![name("v1alpha1")],
            name_label: Some(LabelKey("sparkoperator.k8s.io/connect-name".into())),
            state: FieldPath::new("status.state"),
            final_states: Vec::new(),
            resting: Vec::new(),
            end_time: None,
            ..kubeflow.clone()
        };
        [kubeflow, apache, connect]
    }

    /// `Kind.group`, since three operators call their kind SparkApplication.
    pub fn key(&self) -> String {
        format!("{}.{}", self.kind, self.group.0)
    }

    pub fn plural(&self) -> String {
        let given = self.plural.as_ref().map(|plural| plural.0.clone());
        given.unwrap_or_else(|| usual_plural(&self.kind))
    }
}

/// The chart derives plurals by the same rule for its RBAC, and a test checks that the two agree.
fn usual_plural(kind: &str) -> String {
    let kind = kind.to_lowercase();
    let ends_in_consonant = |stem: &str| stem.ends_with(|last| !"aeiou".contains(last));
    match kind.strip_suffix('y') {
        Some(stem) if ends_in_consonant(stem) => format!("{stem}ies"),
        _ if ["s", "x", "ch", "sh"].iter().any(|end| kind.ends_with(end)) => kind + "es",
        _ => kind + "s",
    }
}

#[derive(Clone, Debug)]
pub struct DnsName(pub String);

from_text!(DnsName, "Lower-case letters, digits, dashes and dots.");

impl DnsName {
    fn parse(text: &str) -> Result<Self, String> {
        let name = is_dns_name(text).then(|| Self(text.to_owned()));
        name.ok_or_else(|| {
            format!("`{text}` may have only lower-case letters, digits, `-` and `.`")
        })
    }
}

#[derive(Clone, Debug)]
pub struct FieldPath(pub Vec<String>);

from_text!(
    FieldPath,
    "Field names joined by dots, such as status.phase."
);

impl FieldPath {
    fn parse(text: &str) -> Result<Self, String> {
        let path = Self::new(text.strip_prefix('.').unwrap_or(text));
        let is_allowed = |c: char| c.is_alphanumeric() || "-_".contains(c);
        let is_field = |field: &String| !field.is_empty() && field.chars().all(is_allowed);
        let fault =
            || format!("`{text}` is no path: join field names with dots, like status.phase");
        let is_valid = path.0.iter().all(is_field);
        is_valid.then_some(path).ok_or_else(fault)
    }

    fn new(text: &str) -> Self {
        Self(text.split('.').map(str::to_owned).collect())
    }
}
