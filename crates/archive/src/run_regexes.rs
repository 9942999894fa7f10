//! Finds a run's own `spark.redaction.regex` in its stored manifests. Earlier releases stored what that regex covers.

use std::collections::{BTreeSet, HashMap, HashSet};

use serde_json::Value;
use sweeper_core::mask::{AppRegex, may_set_a_regex, regexes_in_manifest};

use sweeper_core::runs::Run;

use super::{
    reader::{Reader, Source},
    restore::id_of,
    store::StoreError,
};

/// The namespace and `Kind/name` of a manifest, and the regexes that it sets.
type Found = (String, String, BTreeSet<String>);

/// Runs share files, and a regex, so it remembers both.
#[derive(Default)]
pub struct RunRegexes {
    by_file: HashMap<Source, Vec<Found>>,
    compiled: HashMap<BTreeSet<String>, AppRegex>,
}

impl RunRegexes {
    pub async fn of(
        &mut self,
        reader: &Reader,
        run: &Run<Source>,
    ) -> Result<&AppRegex, StoreError> {
        let objects: HashSet<_> = run
            .entries
            .iter()
            .flat_map(|(entry, _)| entry.objects())
            .collect();
        let mut sources = BTreeSet::new();
        for source in HashSet::<_>::from_iter(run.entries.iter().map(|(_, source)| source)) {
            if !self.by_file.contains_key(source) {
                self.by_file
                    .insert(source.clone(), reader.manifests(source, pick).await?);
            }
            for (namespace, id, regexes) in &self.by_file[source] {
                if *namespace == run.last().namespace && objects.contains(id) {
                    sources.extend(regexes.iter().cloned());
                }
            }
        }
        Ok(self
            .compiled
            .entry(sources)
            .or_insert_with_key(AppRegex::new))
    }
}

fn pick(json: &[u8]) -> serde_json::Result<Option<Found>> {
    if !may_set_a_regex(json) {
        return Ok(None);
    }
    let manifest: Value = serde_json::from_slice(json)?;
    let namespace = manifest["metadata"]["namespace"]
        .as_str()
        .unwrap_or_default();
    Ok(Some((
        namespace.to_owned(),
        id_of(&manifest),
        regexes_in_manifest(&manifest),
    )))
}
