//! The kinds of resource that start drivers: two built-in rows, and those of `launchers:`.

use std::str::FromStr;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    from_text::from_text,
    names::is_dns_name,
    values::{LabelKey, not_empty, or_default},
};
use crate::model::names;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct LauncherKind {
    /// The API group, such as example.com.
    pub group: DnsName,
    /// The kind, such as SparkJob.
    pub kind: String,
    /// The resource's name, for rights and dumps. Default: the usual plural of the kind, in lower case.
    pub plural: Option<DnsName>,
    /// The API versions whose states are known. A launcher of another counts as active. Default: any.
    #[serde(default)]
    pub versions: Vec<DnsName>,
    /// The label by which pods and other objects name their launcher.
    pub name_label: Option<LabelKey>,
    /// Where its state is.
    pub state: FieldPath,
    /// The states after which it starts no more drivers.
    #[serde(rename = "final", deserialize_with = "not_empty")]
    #[schemars(length(min = 1))]
    pub final_states: Vec<String>,
    /// The states in which it rightly has no driver, and so is not stalled.
    #[serde(default, deserialize_with = "or_default")]
    pub resting: Vec<String>,
    /// Where the time of its end is.
    pub end_time: Option<FieldPath>,
}

impl LauncherKind {
    pub fn built_in() -> [Self; 2] {
        let row = |group: &str,
                   versions: &[&str],
                   label: &str,
                   state,
                   finals: &[&str],
                   resting: &str,
                   end| Self {
            group: DnsName(group.to_owned()),
            kind: "SparkApplication".to_owned(),
            plural: None,
            versions: versions
                .iter()
                .map(|&version| DnsName(version.to_owned()))
                .collect(),
            name_label: Some(LabelKey(label.to_owned())),
            state: FieldPath::new(state),
            final_states: finals.iter().map(|&state| state.to_owned()).collect(),
            resting: vec![resting.to_owned()],
            end_time: Some(FieldPath::new(end)),
        };
        [
            row(
                "sparkoperator.k8s.io",
                &["v1beta2"],
                names::KUBEFLOW_NAME_LABEL,
                "status.applicationState.state",
                &["COMPLETED", "FAILED"],
                "SUSPENDED",
                "status.terminationTime",
            ),
            row(
                "spark.apache.org",
                &["v1", "v1beta1"],
                "spark.operator/spark-app-name",
                "status.currentState.currentStateSummary",
                &["ResourceReleased"],
                "TerminatedWithoutReleaseResources",
                "status.currentState.lastTransitionTime",
            ),
        ]
    }

    /// `Kind.group`, since three operators call their kind SparkApplication.
    pub fn key(&self) -> String {
        format!("{}.{}", self.kind, self.group.0)
    }

    pub fn plural(&self) -> String {
        self.plural
            .as_ref()
            .map_or_else(|| usual_plural(&self.kind), |plural| plural.0.clone())
    }
}

/// The chart grants rights by the same rule, and a test holds the two together.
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

impl FromStr for DnsName {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if is_dns_name(text) {
            return Ok(Self(text.to_owned()));
        }
        Err(format!(
            "`{text}` may have only lower-case letters, digits, `-` and `.`"
        ))
    }
}

#[derive(Clone, Debug)]
pub struct FieldPath(pub Vec<String>);

from_text!(
    FieldPath,
    "Field names joined by dots, such as status.phase."
);

impl FieldPath {
    fn new(text: &str) -> Self {
        Self(text.split('.').map(str::to_owned).collect())
    }
}

impl FromStr for FieldPath {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let path = Self::new(text.strip_prefix('.').unwrap_or(text));
        let is_field = |field: &String| {
            !field.is_empty()
                && field
                    .chars()
                    .all(|c| c.is_alphanumeric() || "-_".contains(c))
        };
        if path.0.iter().all(is_field) {
            return Ok(path);
        }
        Err(format!(
            "`{text}` is no path: join field names with dots, like status.phase"
        ))
    }
}
