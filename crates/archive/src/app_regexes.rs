//! Learns each app's own `spark.redaction.regex` before anything of that app is stored.
//!
//! The object that sets it may go days before the rest of its app, in another process. So it is kept in the archive too.

use std::{
    cell::RefCell,
    collections::{BTreeSet, HashMap},
    rc::Rc,
    time::Duration,
};

use futures_util::{StreamExt, stream};
use object_store::path::Path;
use serde::{Deserialize, Serialize};
use sweeper_cluster::IN_FLIGHT;
use sweeper_core::{
    decide::App,
    mask::{AppRegex, MASK},
    model::{Class, Object, Role, Text, Time},
};
use tokio::time::sleep;

use super::{
    file::FileWriter,
    layout::{ClusterFolder, FileName, Part},
    writer::Writer,
};

/// A store that is slower than this will fail the batch's own files, and say why.
const PATIENCE: Duration = Duration::from_secs(10);
/// So that expiry does not take the regex of an app that lives on.
const RENEW_AFTER: Duration = Duration::from_hours(24);

#[derive(Default)]
pub struct Redaction {
    pub sources: BTreeSet<String>,
    pub regex: AppRegex,
}

impl Redaction {
    pub fn new(sources: BTreeSet<String>) -> Self {
        let regex = AppRegex::new(&sources);
        Self { sources, regex }
    }
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Stored {
    timestamp: String,
    namespace: String,
    app: String,
    /// Runs may share an id, and a later one need not have the regex of an earlier one.
    driver_uids: BTreeSet<String>,
    regexes: BTreeSet<String>,
}

/// What one batch has learned.
#[derive(Default)]
pub struct AppRegexes {
    by_app: RefCell<HashMap<(Text, Text), Rc<Redaction>>>,
    /// A company's thousands of apps have one regex.
    compiled: RefCell<HashMap<BTreeSet<String>, Rc<Redaction>>>,
}

pub fn key(app: &App) -> (Text, Text) {
    (app.namespace.clone(), app.id.clone())
}

fn path(cluster: &ClusterFolder, app: &App) -> Path {
    let name = FileName::of_key(Time::EARLIEST, &format!("{}/{}", app.namespace, app.id));
    cluster.file(Part::Regexes, &name)
}

/// The objects in which an app may set its regex. All its executors have the same settings.
pub fn sources(app: &App) -> impl Iterator<Item = &Object> {
    let objects = || app.findings.iter().map(|finding| &*finding.object);
    let launchers = app.findings.iter().filter_map(|it| it.launcher.as_deref());
    let drivers = app.drivers.iter().map(|it| &**it);
    objects()
        .filter(|it| it.is(Class::ConfigMap) || it.is(Class::Launcher))
        .chain(objects().find(|it| it.has_role(Role::Executor)))
        .chain(drivers.filter(|it| it.has_role(Role::Driver)))
        .chain(launchers)
}

/// What earlier sweeps have stored for these apps, in their order.
pub async fn recall(
    writer: &Writer,
    cluster: &ClusterFolder,
    apps: &[&App],
) -> Vec<Option<Stored>> {
    let mut reads = stream::iter(apps)
        .map(async |app| writer.read_note(&path(cluster, app)).await)
        .buffered(IN_FLIGHT);
    let mut stored = Vec::new();
    while let Ok(Some(note)) = tokio::time::timeout(PATIENCE, reads.next()).await {
        stored.push(note);
    }
    stored.resize_with(apps.len(), || None);
    stored
}

impl AppRegexes {
    pub fn knows(&self, app: &App) -> bool {
        self.by_app.borrow().contains_key(&key(app))
    }

    pub fn of(&self, app: &App) -> Rc<Redaction> {
        self.by_app
            .borrow()
            .get(&key(app))
            .cloned()
            .unwrap_or_default()
    }

    /// `seen` is what the app's objects set now. Returns a note to store, if the archive lacks it.
    pub fn learn(
        &self,
        app: &App,
        seen: BTreeSet<String>,
        stored: Option<Stored>,
        now: Time,
    ) -> Option<Stored> {
        let drivers = BTreeSet::from_iter(app.drivers.iter().map(|it| it.uid.to_string()));
        let stored = stored.filter(|it| {
            drivers.is_empty() || it.driver_uids.is_empty() || !it.driver_uids.is_disjoint(&drivers)
        });
        let mut sources = self.of(app).sources.clone();
        let is_new = !self.knows(app) || !seen.is_subset(&sources);
        sources.extend(seen);
        sources.extend(stored.iter().flat_map(|it| it.regexes.clone()));

        let mut compiled = self.compiled.borrow_mut();
        let redaction = compiled.entry(sources.clone());
        let redaction = redaction.or_insert_with_key(|it| Rc::new(Redaction::new(it.clone())));
        self.by_app.borrow_mut().insert(key(app), redaction.clone());

        // An object that could not be read this time may be readable the next.
        sources.remove(MASK);
        let is_stored = stored.is_some_and(|it| {
            it.regexes == sources
                && it
                    .timestamp
                    .parse()
                    .is_ok_and(|at| now.since(at) < RENEW_AFTER)
        });
        (is_new && !is_stored && !sources.is_empty()).then(|| Stored {
            timestamp: now.to_string(),
            namespace: app.namespace.to_string(),
            app: app.id.to_string(),
            driver_uids: drivers,
            regexes: sources,
        })
    }
}

/// A failure is left to the batch's own files to tell of. Some stores only refuse to replace a file.
pub async fn remember(writer: &Writer, cluster: &ClusterFolder, notes: Vec<(&App, Stored)>) {
    let writes = stream::iter(notes).for_each_concurrent(IN_FLIGHT, async |(app, note)| {
        _ = writer
            .put(&path(cluster, app), FileWriter::of([note]))
            .await;
    });
    tokio::select! { () = writes => {}, () = sleep(PATIENCE) => {} }
}
