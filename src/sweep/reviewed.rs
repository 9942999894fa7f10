//! A reviewed `audit -o json`, which limits a sweep to what a person saw.

use std::{
    collections::{HashMap, HashSet},
    io::{self, Read},
};

use serde::Deserialize;

use crate::{
    cluster::IN_CLUSTER,
    decide::{App, Finding},
    model::Uid,
};

#[derive(Debug, thiserror::Error)]
pub enum ReviewedError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is not the output of `audit -o json`: {0}")]
    Invalid(#[from] serde_json::Error),
    #[error("it has format version {0}, and this release reads version 1")]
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

pub struct Reviewed {
    cluster: String,
    cluster_id: Option<String>,
    verdicts: HashMap<Uid, String>,
}

impl Reviewed {
    pub fn read(input: io::Result<impl Read>) -> Result<Self, ReviewedError> {
        let file: File = serde_json::from_reader(input?)?;
        if file.version != 1 {
            return Err(ReviewedError::Version(file.version));
        }
        let objects = file.apps.into_iter().flat_map(|app| app.objects);
        let verdicts = objects
            .map(|object| (object.uid.as_str().into(), object.verdict))
            .collect();
        Ok(Self {
            cluster: file.cluster,
            cluster_id: file.cluster_id,
            verdicts,
        })
    }

    pub fn check_cluster(&self, name: &str, id: Option<&str>) -> Result<(), ReviewedError> {
        let same_id = self
            .cluster_id
            .as_deref()
            .zip(id)
            .map(|(planned, actual)| planned == actual);
        // The daemon has no name for its cluster, so its reports go by the id alone.
        let unnamed = [name, &self.cluster].contains(&IN_CLUSTER) && same_id == Some(true);
        if self.cluster != name && !unnamed {
            return Err(ReviewedError::OtherName {
                planned: self.cluster.clone(),
                actual: name.to_owned(),
            });
        }
        match same_id {
            Some(false) => Err(ReviewedError::OtherId(name.to_owned())),
            _ => Ok(()),
        }
    }

    /// The app's leaks that were marked, less those that would take along one that the reviewer struck out.
    pub fn allowed<'a>(&self, app: &'a App) -> Vec<&'a Finding> {
        let (mut marked, struck): (Vec<_>, Vec<_>) =
            app.leaks().partition(|finding| self.has(finding));
        let struck: HashSet<_> = struck.iter().map(|finding| &finding.object.uid).collect();
        marked.retain(|finding| {
            let under_kueue = finding.is_deleted()
                && finding
                    .object
                    .group()
                    .is_some_and(|group| group.run_by_kueue);
            let taken_by_kueue = finding.driver.iter().filter(|_| under_kueue);
            !finding
                .cascades_to
                .iter()
                .chain(taken_by_kueue)
                .any(|taken| struck.contains(&taken.uid))
        });
        marked
    }

    /// A reviewed release is no consent to a delete.
    fn has(&self, finding: &Finding) -> bool {
        self.verdicts
            .get(&finding.object.uid)
            .is_some_and(|verdict| verdict == <&str>::from(finding.verdict))
    }
}
