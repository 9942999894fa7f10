//! A reviewed `audit -o json`, which limits a sweep to what a person saw.

use std::collections::{HashMap, HashSet};
use std::io::{self, Read};

use serde::Deserialize;

use crate::decide::{App, Finding};
use crate::model::{Class, Uid, Verdict};

/// The name of a cluster that is reached through a pod's service account.
pub const IN_CLUSTER: &str = "in-cluster";

#[derive(Debug, thiserror::Error)]
pub enum ReviewedError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is not the output of `audit -o json`: {}", crate::parse_error::in_plain_words(.0))]
    Invalid(#[from] serde_json::Error),
    #[error("it has format version {0}, and only version 1 can be read")]
    Version(u64),
    #[error("it was made for another cluster: `{planned}`, and this is `{actual}`")]
    OtherName { planned: String, actual: String },
    #[error(
        "it was made for another cluster, which is also called `{0}`: the UIDs of their kube-system differ"
    )]
    OtherId(String),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct File {
    version: u64,
    cluster: String,
    cluster_id: Option<String>,
    apps: Vec<FileApp>,
}

#[derive(Deserialize)]
struct FileApp {
    objects: Vec<FileObject>,
}

#[derive(Deserialize)]
struct FileObject {
    uid: String,
    verdict: String,
}

/// The cluster that a plan was made for.
#[derive(Clone)]
pub struct PlannedCluster {
    name: String,
    id: Option<String>,
}

impl PlannedCluster {
    pub fn check(&self, name: &str, id: Option<&str>) -> Result<(), ReviewedError> {
        let same_id = self.id.as_deref().zip(id).map(|ids| ids.0 == ids.1);
        // The daemon has no name for its cluster, so its reports go by the id alone.
        let unnamed = [name, &self.name].contains(&IN_CLUSTER) && same_id == Some(true);
        if self.name != name && !unnamed {
            let (planned, actual) = (self.name.clone(), name.to_owned());
            return Err(ReviewedError::OtherName { planned, actual });
        }
        match same_id {
            Some(false) => Err(ReviewedError::OtherId(name.to_owned())),
            _ => Ok(()),
        }
    }
}

#[derive(Clone)]
pub struct Reviewed {
    pub cluster: PlannedCluster,
    verdicts: HashMap<Uid, String>,
}

impl Reviewed {
    pub fn read(input: io::Result<impl Read>) -> Result<Self, ReviewedError> {
        let file: File = serde_json::from_reader(input?)?;
        if file.version != 1 {
            return Err(ReviewedError::Version(file.version));
        }
        let objects = file.apps.into_iter().flat_map(|app| app.objects);
        let verdicts = HashMap::from_iter(objects.map(|it| (it.uid.as_str().into(), it.verdict)));
        let (name, id) = (file.cluster, file.cluster_id);
        let cluster = PlannedCluster { name, id };
        Ok(Self { cluster, verdicts })
    }

    /// The app's leaks that were marked, less those that would take along one that the reviewer struck out.
    pub fn allowed<'a>(&self, app: &'a App) -> Vec<&'a Finding> {
        let leaks = || app.leaks().map(|leak| &leak.object);
        let services = leaks().filter(|leak| leak.is(Class::Service));
        let services: HashMap<_, _> = services.map(|it| (&it.name, &it.uid)).collect();
        let mut refused_with: HashMap<&Uid, Vec<&Uid>> = HashMap::new();
        for leak in app.leaks() {
            let uid = &leak.object.uid;
            for taken in leak.takes_along() {
                refused_with.entry(&taken.object.uid).or_default().push(uid);
            }
            // If an Ingress is struck out, the Services that it routes to must stay too.
            let backends = leak.object.backends().iter();
            let routed = backends.filter_map(|name| services.get(name));
            refused_with.entry(uid).or_default().extend(routed);
        }
        // A reviewed release is no consent to a delete.
        let struck = app.leaks().filter(|leak| !self.marks(leak, leak.verdict));
        let mut pending: Vec<_> = struck.map(|finding| &finding.object.uid).collect();
        let mut refused = HashSet::new();
        while let Some(uid) = pending.pop() {
            if refused.insert(uid) {
                pending.extend(refused_with.get(uid).into_iter().flatten());
            }
        }
        Vec::from_iter(app.leaks().filter(|it| !refused.contains(&it.object.uid)))
    }

    pub fn has_release_of(&self, workload: &Finding) -> bool {
        self.marks(workload, Verdict::Release)
    }

    fn marks(&self, finding: &Finding, verdict: Verdict) -> bool {
        let marked = self.verdicts.get(&finding.object.uid);
        marked.is_some_and(|marked| marked == <&str>::from(verdict))
    }
}
