//! A batch's manifests, each masked by the regex of its own app.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet, HashMap},
};

use sweeper_cluster::{Api, Failure, cache::Cache};
use sweeper_core::{
    decide::App,
    model::{Object, Uid},
};

use super::{
    app_regexes::{AppRegexes, key, recall, remember, sources},
    layout::ClusterFolder,
    manifests::{self, Fetched, Manifests},
    writer::Writer,
};

pub struct MaskedBatch<'a> {
    pub api: &'a Api,
    pub cache: &'a RefCell<Cache>,
    pub writer: &'a Writer,
    pub cluster: &'a ClusterFolder,
    pub regexes: &'a AppRegexes,
}

impl MaskedBatch<'_> {
    /// Afterwards `regexes` knows each of these apps.
    pub async fn fetch(
        &self,
        objects: Vec<(&App, &Object)>,
        saw_go: impl Fn(&Uid) -> bool,
    ) -> Result<Manifests, Failure> {
        let apps = BTreeMap::from_iter(objects.iter().map(|(app, _)| (key(app), *app)));
        let new_apps = Vec::from_iter(
            apps.values()
                .copied()
                .filter(|app| !self.regexes.knows(app)),
        );
        // What sets an app's regex may stay for days after this batch.
        let searched = new_apps
            .iter()
            .flat_map(|app| sources(app).map(move |it| (*app, it)));
        let searched = Vec::from_iter(searched);
        let (gone, wanted): (Vec<_>, Vec<_>) = objects
            .iter()
            .map(|it| it.1)
            .partition(|it| saw_go(&it.uid));
        let also = Vec::from_iter(searched.iter().map(|it| it.1).filter(|it| !saw_go(&it.uid)));
        let (manifests, stored) = tokio::join!(
            manifests::fetch(self.api, self.cache, &wanted, &also),
            recall(self.writer, self.cluster, &new_apps),
        );
        let mut manifests = manifests?;
        manifests
            .fetched
            .extend(gone.iter().map(|it| (it.uid.clone(), Fetched::Gone)));

        let mut seen: HashMap<_, BTreeSet<String>> = HashMap::new();
        for (app, object) in objects.iter().chain(&searched) {
            if let Some(regexes) = manifests.regexes.get(&object.uid) {
                seen.entry(key(app))
                    .or_default()
                    .extend(regexes.iter().cloned());
            }
        }
        let mut stored: HashMap<_, _> = new_apps.iter().map(|app| key(app)).zip(stored).collect();
        let notes = apps.iter().filter_map(|(key, app)| {
            let (seen, stored) = (
                seen.remove(key).unwrap_or_default(),
                stored.remove(key).flatten(),
            );
            Some((*app, self.regexes.learn(app, seen, stored, manifests.now)?))
        });
        remember(self.writer, self.cluster, notes.collect()).await;

        let redactions = objects
            .iter()
            .map(|(app, object)| (&object.uid, self.regexes.of(app)));
        let redactions = Vec::from_iter(redactions.filter(|(_, it)| !it.regex.is_none()));
        if !redactions.is_empty() {
            manifests.mask_again(
                &redactions
                    .iter()
                    .map(|(uid, it)| (*uid, &it.regex))
                    .collect(),
            )?;
        }
        Ok(manifests)
    }
}
