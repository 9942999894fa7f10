//! The apps that a command is limited to.

use crate::decide::App;

/// `--queue` and `--app`.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    pub queue: Option<String>,
    pub app: Option<String>,
}

impl Filter {
    /// Returns a warning if nothing matches, since that is more often a typing mistake than good news.
    pub(super) fn apply(&self, apps: &mut Vec<App>) -> Option<String> {
        if let Some(wanted) = self.app.as_deref() {
            let has_id = |app: &App| {
                app.id == wanted
                    || app
                        .findings
                        .iter()
                        .any(|finding| finding.object.app_ids.iter().any(|id| id == wanted))
            };
            let is_an_id = apps.iter().any(has_id);
            apps.retain(|app| {
                if is_an_id {
                    has_id(app)
                } else {
                    app.name == wanted
                }
            });
            if apps.is_empty() {
                return Some(format!("No Spark app has the id or name {wanted}."));
            }
        }
        let wanted = self.queue.as_deref()?;
        apps.retain(|app| {
            let mut holdings = app
                .findings
                .iter()
                .filter_map(|finding| finding.holds.as_ref());
            holdings.any(|held| {
                held.queue == wanted
                    || wanted.split_once('/') == Some((held.scheduler, &held.queue))
            })
        });
        apps.is_empty()
            .then(|| format!("No Spark app holds quota of the queue {wanted}."))
    }
}
