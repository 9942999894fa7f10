//! Which of the kinds a cluster serves, and where.

use http::StatusCode;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{APIGroup, APIResourceList};
use sweeper_core::{
    config::Policy,
    kinds::kinds_to_read,
    model::{Kind, Scope},
};

use super::{Api, Call, Collection, Failure};

#[derive(Clone, Debug)]
pub struct Endpoint {
    pub kind: &'static Kind,
    /// As the server spells it. That of a configured launcher may differ from the guess in `kind`.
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
    /// As kubectl and `coverage` name it.
    pub fn resource(&self) -> String {
        self.kind.in_group(&self.plural)
    }

    /// The namespace is ignored for a kind that has none.
    pub fn collection(&self, namespace: Option<&str>) -> Collection {
        let (group, version) =
            (self.api_version.split_once('/')).unwrap_or(("", &self.api_version));
        let namespace = namespace.filter(|_| self.kind.scope == Scope::Namespaced);
        Collection::discovered(group, version, &self.plural, namespace)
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
        let groups = match api.json::<Groups>(&Call::api_groups().attempts(4)).await {
            Err(failure)
                if failure
                    .code()
                    .is_none_or(|code| code == StatusCode::UNAUTHORIZED) =>
            {
                return Err(failure);
            }
            groups => groups,
        };
        let mut entries = Vec::new();
        for kind in kinds_to_read(policy) {
            let served = match &groups {
                _ if kind.is_built_in() => Served::At(endpoint(kind, "v1")),
                Ok(list) => find(api, kind, &list.groups)
                    .await
                    .unwrap_or_else(Served::Unknown),
                Err(failure) => Served::Unknown(failure.clone()),
            };
            entries.push((kind, served));
        }
        Ok(Self(entries))
    }

    /// The kinds of which it is not known whether they are served.
    pub fn undiscovered(&self) -> impl Iterator<Item = &'static Kind> {
        let unknown = self
            .0
            .iter()
            .filter(|(_, served)| matches!(served, Served::Unknown(_)));
        unknown.map(|(kind, _)| *kind)
    }

    /// A discovery that fails says nothing new.
    pub fn differs_from(&self, earlier: &Self) -> bool {
        self.0
            .iter()
            .any(|(kind, served)| match (served, earlier.served(kind)) {
                (Served::Unknown(_), _) | (Served::Absent, Served::Absent) => false,
                (Served::At(now), Served::At(before)) => {
                    (&now.api_version, &now.plural) != (&before.api_version, &before.plural)
                }
                _ => true,
            })
    }

    pub fn served(&self, kind: &Kind) -> &Served {
        let entry = self.0.iter().find(|(known, _)| *known == kind);
        entry.map_or(&Served::Absent, |(_, served)| served)
    }

    pub fn endpoint(&self, kind: &Kind) -> Result<&Endpoint, Failure> {
        match self.served(kind) {
            Served::At(endpoint) => Ok(endpoint),
            Served::Absent => Err(Failure::Invalid(
                "the cluster does not serve this kind".to_owned(),
            )),
            Served::Unknown(failure) => Err(failure.clone()),
        }
    }
}

fn endpoint(kind: &'static Kind, version: &str) -> Endpoint {
    let api_version = format!("{}/{version}", kind.group)
        .trim_start_matches('/')
        .to_owned();
    Endpoint {
        kind,
        plural: kind.plural.to_owned(),
        api_version,
    }
}

async fn find(api: &Api, kind: &'static Kind, groups: &[APIGroup]) -> Result<Served, Failure> {
    let Some(group) = groups.iter().find(|group| group.name == kind.group) else {
        return Ok(Served::Absent);
    };
    // A version that is known comes first. The server lists the others in its own order of preference.
    let mut versions: Vec<_> = group
        .versions
        .iter()
        .map(|version| &version.version)
        .collect();
    versions.sort_by_key(|&version| {
        kind.versions
            .iter()
            .position(|known| known == version)
            .unwrap_or(usize::MAX)
    });
    for version in versions {
        let mut endpoint = endpoint(kind, version);
        let list: APIResourceList = api.json(&Call::api_resources(&group.name, version)).await?;
        if list.group_version != endpoint.api_version {
            return Err(Failure::Invalid(format!(
                "the reply does not describe {}",
                endpoint.api_version
            )));
        }
        let mut resources = list
            .resources
            .into_iter()
            .filter(|resource| !resource.name.contains('/'));
        match resources.find(|resource| resource.kind == kind.name) {
            Some(resource) if resource.namespaced == (kind.scope == Scope::Namespaced) => {
                endpoint.plural = resource.name
            }
            Some(_) if kind.scope == Scope::Namespaced => {
                return Err(Failure::Invalid("it is not a namespaced kind".to_owned()));
            }
            Some(_) => {
                return Err(Failure::Invalid(
                    "it is not a cluster-scoped kind".to_owned(),
                ));
            }
            None => continue,
        }
        return Ok(Served::At(endpoint));
    }
    Ok(Served::Absent)
}
