//! One file for each kind and scheduler: where it is served, and how its JSON becomes a record.

pub mod builtin;
mod coscheduling;
mod decoder;
mod intern;
pub mod kueue;
mod launcher;
mod pod;
mod raw;
mod volcano;
mod yunikorn;

pub use decoder::{Decoder, Record, Undecodable};

use crate::{
    config::Policy,
    model::{Detail, Kind, Source},
};
use decoder::Context;
use raw::Meta;

type DecodeDetail = for<'a> fn(&'a [u8], &mut Context) -> serde_json::Result<(Meta<'a>, Detail)>;

pub struct KindSpec {
    pub kind: Kind,
    /// `None` where the metadata says it all, and so nothing else is asked of the server.
    decode: Option<DecodeDetail>,
    /// The labels and annotations by which a pod names an object of this kind as its group.
    joined_by: &'static [&'static str],
}

/// Every kind that can be Spark's.
pub static KINDS: [&KindSpec; 9] = [
    &pod::PODS,
    &builtin::SERVICES,
    &builtin::CONFIG_MAPS,
    &builtin::SECRETS,
    &builtin::CLAIMS,
    &builtin::NETWORK_POLICIES,
    &volcano::POD_GROUPS,
    &coscheduling::POD_GROUPS,
    &kueue::WORKLOADS,
];

pub static POD: &Kind = &pod::PODS.kind;

fn spec_of(kind: &Kind) -> Option<&'static KindSpec> {
    KINDS.into_iter().find(|spec| spec.kind == *kind)
}

/// A source of a snapshot, with the names by which the API and dumps know it.
#[derive(Clone, Debug)]
pub struct Listed {
    pub source: Source,
    pub group: String,
    pub kind: String,
    pub plural: String,
    /// The known versions, best first. Empty is any.
    pub versions: Vec<String>,
    pub metadata_only: bool,
}

impl Listed {
    /// All that a policy needs to see.
    pub fn all(policy: &Policy) -> Vec<Self> {
        let namespaces = Self {
            source: Source::Namespaces,
            group: String::new(),
            kind: "Namespace".to_owned(),
            plural: "namespaces".to_owned(),
            versions: vec!["v1".to_owned()],
            metadata_only: true,
        };
        let objects = KINDS
            .into_iter()
            .filter(|spec| policy.lists(&spec.kind))
            .map(|spec| Self {
                source: Source::Objects(&spec.kind),
                group: spec.kind.group.to_owned(),
                kind: spec.kind.name.to_owned(),
                plural: spec.kind.plural.to_owned(),
                versions: spec
                    .kind
                    .versions
                    .iter()
                    .map(|&version| version.to_owned())
                    .collect(),
                metadata_only: spec.decode.is_none(),
            });
        let launchers = policy.launchers.iter().map(|launcher| Self {
            source: Source::Launchers(launcher.key().into()),
            group: launcher.group.0.clone(),
            kind: launcher.kind.clone(),
            plural: launcher.plural(),
            versions: launcher
                .versions
                .iter()
                .map(|version| version.0.clone())
                .collect(),
            metadata_only: false,
        });
        objects.chain(launchers).chain([namespaces]).collect()
    }

    /// Every cluster serves these, so they need no discovery.
    pub fn is_built_in(&self) -> bool {
        !matches!(self.source, Source::Launchers(_))
            && matches!(self.group.as_str(), "" | "networking.k8s.io")
    }

    pub fn resource(&self) -> String {
        format!("{}.{}", self.plural, self.group)
            .trim_end_matches('.')
            .to_owned()
    }
}

/// The group in an `apiVersion`. The core group's is empty.
pub fn group_of(api_version: &str) -> &str {
    api_version.rsplit_once('/').map_or("", |(group, _)| group)
}
