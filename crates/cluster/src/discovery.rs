//! Which of the kinds a cluster serves, and where.

use std::cell::RefCell;

use http::StatusCode;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{APIGroup, APIResource, APIResourceList};
use sweeper_core::config::Policy;
use sweeper_core::kinds::{Decoder, Undecodable, kinds_to_read};
use sweeper_core::model::{Arc, Kind, Object, Scope};

use super::{Api, Call, Collection, Failure};

/// `None` for an item in a namespace that the policy does not cover.
pub type Decoded = Result<Option<Arc<Object>>, Undecodable>;

#[derive(Clone, Debug, PartialEq)]
pub struct Endpoint {
    pub kind: &'static Kind,
    /// As the server spells it. For a launcher from the configuration, the plural in `kind` is only a guess.
    pub plural: String,
    pub api_version: String,
}

#[derive(Clone, Debug)]
pub enum Served {
    At(Endpoint),
    Absent,
    Unknown(Failure),
}

#[derive(Default)]
pub struct Catalog(pub Vec<(&'static Kind, Served)>);

impl Endpoint {
    pub fn new(kind: &'static Kind, version: &str) -> Self {
        let api_version = format!("{}/{version}", kind.group);
        Self {
            kind,
            plural: kind.plural.to_owned(),
            api_version: api_version.trim_start_matches('/').to_owned(),
        }
    }

    /// The resource's name for kubectl and the report's coverage, such as `workloads.kueue.x-k8s.io`.
    pub fn resource(&self) -> String {
        self.kind.in_group(&self.plural)
    }

    /// Without the group, such as `v1beta2`.
    pub fn version(&self) -> &str {
        self.api_version.rsplit('/').next().unwrap_or_default()
    }

    /// The namespace is ignored for a kind that has none.
    pub fn collection(&self, namespace: Option<&str>) -> Collection {
        let (group, version) =
            (self.api_version.split_once('/')).unwrap_or(("", &self.api_version));
        let namespace = namespace.filter(|_| self.kind.scope == Scope::Namespaced);
        Collection::discovered(group, version, &self.plural, namespace)
    }

    pub(super) fn decode(&self, decoder: &RefCell<Decoder>, json: &[u8]) -> Decoded {
        let mut decoder = decoder.borrow_mut();
        decoder.decode(self.kind, &self.api_version, json)
    }
}

impl Served {
    /// The kind's plural, as the server spells it if it is served.
    pub fn plural<'a>(&'a self, kind: &Kind) -> &'a str {
        match self {
            Self::At(endpoint) => &endpoint.plural,
            _ => kind.plural,
        }
    }
}

/// The reply of `/apis`. `groups` is required: k8s-openapi would read any other JSON as an empty list, and every
/// custom resource would then seem not to be installed.
#[derive(serde::Deserialize)]
struct Groups {
    groups: Vec<APIGroup>,
}

impl Catalog {
    /// Asks only for the groups that matter, so that a broken aggregated API, such as metrics, fails no sweep.
    /// Fails only if the server cannot be talked to at all.
    pub async fn discover(api: &Api, policy: &Policy) -> Result<Self, Failure> {
        let groups = api.json::<Groups>(&Call::api_groups().attempts(4)).await;
        if let Err(failure) = &groups
            && matches!(failure.code(), None | Some(StatusCode::UNAUTHORIZED))
        {
            return Err(failure.clone());
        }
        let mut entries = Vec::new();
        for kind in kinds_to_read(policy) {
            let served = match &groups {
                _ if kind.is_built_in() => Served::At(Endpoint::new(kind, "v1")),
                Ok(list) => find(api, kind, &list.groups)
                    .await
                    .unwrap_or_else(Served::Unknown),
                Err(failure) => Served::Unknown(failure.clone()),
            };
            entries.push((kind, served));
        }
        Ok(Self(entries))
    }

    /// The kinds whose discovery failed, so that it is not known whether the cluster serves them.
    pub fn undiscovered(&self) -> impl Iterator<Item = &'static Kind> {
        let is_unknown = |(_, served): &&(_, Served)| matches!(served, Served::Unknown(_));
        self.0.iter().filter(is_unknown).map(|(kind, _)| *kind)
    }

    /// Whether a kind has come, gone or changed its version. A kind whose discovery failed now counts as unchanged.
    pub fn differs_from(&self, earlier: &Self) -> bool {
        let differs = |(kind, served): &(&Kind, Served)| match (served, earlier.served(kind)) {
            (Served::Unknown(_), _) | (Served::Absent, Served::Absent) => false,
            (Served::At(now), Served::At(before)) => now != before,
            _ => true,
        };
        self.0.iter().any(differs)
    }

    pub fn served(&self, kind: &Kind) -> &Served {
        let entry = self.0.iter().find(|(known, _)| *known == kind);
        entry.map_or(&Served::Absent, |(_, served)| served)
    }

    pub fn endpoint(&self, kind: &Kind) -> Result<&Endpoint, Failure> {
        match self.served(kind) {
            Served::At(endpoint) => Ok(endpoint),
            Served::Absent => Err(Failure::invalid("the cluster does not serve this kind")),
            Served::Unknown(failure) => Err(failure.clone()),
        }
    }
}

async fn find(api: &Api, kind: &'static Kind, groups: &[APIGroup]) -> Result<Served, Failure> {
    let Some(group) = groups.iter().find(|group| group.name == kind.group) else {
        return Ok(Served::Absent);
    };
    // Versions that spark-sweeper knows are tried first. The others stay in the server's order of preference.
    let mut versions = Vec::from_iter(group.versions.iter().map(|it| it.version.as_str()));
    let rank = |version| kind.versions.iter().position(|known| *known == version);
    versions.sort_by_key(|&version| rank(version).unwrap_or(usize::MAX));
    for version in versions {
        let mut endpoint = Endpoint::new(kind, version);
        let list: APIResourceList = api.json(&Call::api_resources(&group.name, version)).await?;
        if list.group_version != endpoint.api_version {
            let cause = format!("the reply does not describe {}", endpoint.api_version);
            return Err(Failure::Invalid(cause));
        }
        let is_it = |it: &APIResource| it.kind == kind.name && !it.name.contains('/');
        let Some(resource) = list.resources.into_iter().find(is_it) else {
            continue;
        };
        endpoint.plural = resource.name;
        return match (kind.scope == Scope::Namespaced, resource.namespaced) {
            (true, false) => Err(Failure::invalid("it is not a namespaced kind")),
            (false, true) => Err(Failure::invalid("it is not a cluster-scoped kind")),
            _ => Ok(Served::At(endpoint)),
        };
    }
    Ok(Served::Absent)
}
