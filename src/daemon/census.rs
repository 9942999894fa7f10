//! Counts the apps of a scheduled sweep, and picks those that its plan needs. A plan of all would add a sixth to the
//! daemon's memory.

use std::collections::BTreeSet;

use sweeper_core::decide::App;
use sweeper_core::model::{Mode, Text};
use sweeper_report::holders_of_marks;

#[derive(Default)]
pub struct Census {
    pub apps: usize,
    pub leaks: usize,
    pub suspects: usize,
    /// A namespace, an override, and whether the mode is off.
    settings_seen: BTreeSet<(Text, Option<usize>, bool)>,
}

impl Census {
    /// Returns whether the sweep may act on the app, or may have a warning about it.
    pub fn count(&mut self, app: &App) -> bool {
        let (leaks, suspects) = (app.leaks().count(), app.suspects().count());
        let is_off = app.mode == Mode::Off;
        if !is_off {
            self.apps += 1;
            self.leaks += leaks;
            self.suspects += suspects;
        }
        // For the warnings about a namespace or an override, any one of its apps will do.
        let settings = (app.namespace.clone(), app.override_index, is_off);
        self.settings_seen.insert(settings)
            || app.mode == Mode::Enforce && leaks + suspects > 0
            || holders_of_marks(app).next().is_some()
    }
}
