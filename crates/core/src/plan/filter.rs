//! The apps that a command is limited to.

use super::queue_names::QueueNames;
use crate::{decide::App, model::Snapshot};

/// `--queue` and `--app`.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    pub queue: Option<String>,
    pub app: Option<String>,
}

impl Filter {
    /// An id wins over an app that merely has it as a name.
    pub fn names_the_id_of(&self, app: &App) -> bool {
        let mut ids = app.findings.iter().flat_map(|it| it.object.app_ids.iter());
        (self.app.as_deref()).is_some_and(|wanted| app.id == wanted || ids.any(|id| id == wanted))
    }

    /// Returns a warning if nothing matches, since that is more often a typing mistake than good news.
    pub(super) fn apply(&self, apps: &mut Vec<App>, snapshot: &Snapshot) -> Option<String> {
        // Before `--app` narrows the apps, so that it does not change what a queue's name means.
        let names = || QueueNames::new(snapshot, apps.iter().flat_map(App::queues));
        let queue = self.queue.as_deref().map(|wanted| (wanted, names()));
        if let Some(wanted) = self.app.as_deref() {
            match apps.iter().any(|app| self.names_the_id_of(app)) {
                true => apps.retain(|app| self.names_the_id_of(app)),
                false => apps.retain(|app| app.name == wanted),
            }
            if apps.is_empty() {
                return Some(format!("No Spark app has the id or name {wanted}."));
            }
        }
        let (wanted, names) = queue?;
        let meant = names.resolve(wanted);
        apps.retain(|app| !app.queues().is_disjoint(&meant));
        let suggestion = meant.is_empty().then(|| names.suggestion(wanted));
        let suggestion = suggestion.unwrap_or_default();
        let warning = || format!("No Spark app holds quota of the queue {wanted}.{suggestion}");
        apps.is_empty().then(warning)
    }
}
