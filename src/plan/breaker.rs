//! The brake against a mistake that makes many live apps look dead at once.

use serde::Serialize;

use crate::decide::App;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Breaker {
    /// The apps that would lose unfinished pods are left alone. In an audit: they would be.
    pub trips: bool,
    pub apps: usize,
    pub limit: u32,
}

impl Breaker {
    /// `approved`: a person has seen the deletes, or has said to go on.
    pub fn new<'a>(enforced: impl Iterator<Item = &'a App>, limit: u32, approved: bool) -> Self {
        let apps = enforced.filter(|app| app.would_stop_pods()).count();
        Self {
            trips: !approved && apps > limit as usize,
            apps,
            limit,
        }
    }

    pub fn spares(&self, app: &App) -> bool {
        self.trips && app.would_stop_pods()
    }
}
