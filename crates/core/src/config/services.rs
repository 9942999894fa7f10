//! The keys for YuniKorn, Prometheus and Alertmanager. A command never takes these from an installed daemon's
//! configuration: whoever can edit that must not choose the addresses that a user's machine calls.

use std::{collections::BTreeMap, path::PathBuf};

use schemars::JsonSchema;
use serde::Deserialize;
use smart_default::SmartDefault;

use super::values::{Amount, Span, from_text, not_zero, or_default};
use super::{matchers::Matchers, service_url::ServiceUrl};

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct YuniKornSettings {
    /// YuniKorn's REST API, for its true queues and their capacities, such as `http://yunikorn-service.yunikorn:9080`. Default: it is not asked.
    pub url: Option<ServiceUrl>,
}

#[derive(Clone, Debug, SmartDefault, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct UsageSettings {
    /// The URL of a Prometheus that has the kubelet's `container_cpu_usage_seconds_total`, by which idle apps are found. Default: none.
    pub prometheus: Option<ServiceUrl>,
    /// A pod that uses no more cores than this does no work. Default: `0.05`.
    #[default(Amount(0.05))]
    pub idle_cores: Amount,
    /// An app is idle once none of its pods has worked for this long. Default: `12h`.
    #[serde(deserialize_with = "not_zero")]
    #[default(Span::minutes(12 * 60))]
    pub idle_after: Span,
    /// The labels of this cluster's series, in a Prometheus that holds several.
    #[serde(deserialize_with = "or_default")]
    pub matchers: Matchers,
    /// A file with a bearer token.
    pub token_file: Option<PathBuf>,
    /// Further HTTP headers, as a map from each name to the file that has its value.
    #[serde(deserialize_with = "or_default")]
    pub header_files: BTreeMap<HeaderName, PathBuf>,
    /// A PEM file with the certificates to trust, in place of the system's.
    pub ca_file: Option<PathBuf>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct NotifySettings {
    /// The URL of an Alertmanager to which the daemon sends each suspect. Default: nothing is sent.
    pub alertmanager: Option<ServiceUrl>,
    /// Also sends a notice this long before a failed driver is deleted, unless an archive keeps its log. Default: no such notice.
    pub logs_before: Option<Span>,
    /// The label `cluster` of each notice. Default: the context's name, or in a pod the cluster's id.
    pub cluster: Option<String>,
    /// A file with a bearer token.
    pub token_file: Option<PathBuf>,
    /// Further HTTP headers, as a map from each name to the file that has its value.
    #[serde(deserialize_with = "or_default")]
    pub header_files: BTreeMap<HeaderName, PathBuf>,
    /// A PEM file with the certificates to trust, in place of the system's.
    pub ca_file: Option<PathBuf>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct HeaderName(pub String);

from_text!(
    HeaderName,
    "The name of an HTTP header.",
    "^[-_A-Za-z0-9]+$"
);

impl HeaderName {
    fn parse(text: &str) -> Result<Self, String> {
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
        match !text.is_empty() && text.chars().all(is_allowed) {
            true => Ok(Self(text.to_owned())),
            // The message does not quote the text, since someone may have pasted the header's secret value too.
            false => Err("a header's name has only letters, digits, `-` and `_`".into()),
        }
    }
}

/// The files with the credentials and certificates for calls to a service.
#[derive(Default)]
pub struct Access<'a> {
    pub token_file: Option<&'a PathBuf>,
    pub header_files: Option<&'a BTreeMap<HeaderName, PathBuf>>,
    pub ca_file: Option<&'a PathBuf>,
}

impl UsageSettings {
    pub fn access(&self) -> Access<'_> {
        Access {
            token_file: self.token_file.as_ref(),
            header_files: Some(&self.header_files),
            ca_file: self.ca_file.as_ref(),
        }
    }

    /// For `--prometheus`. The configured credentials are dropped, since they are meant for another server.
    pub fn redirect_to(&mut self, url: ServiceUrl) {
        (self.prometheus, self.token_file) = (Some(url), None);
        self.header_files.clear();
    }
}

impl NotifySettings {
    pub fn access(&self) -> Access<'_> {
        Access {
            token_file: self.token_file.as_ref(),
            header_files: Some(&self.header_files),
            ca_file: self.ca_file.as_ref(),
        }
    }
}
