//! Checks the sweeper's reports, since a fast wrong answer is worth nothing.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;

use crate::shape::Shape;

#[derive(Deserialize)]
pub struct Report {
    apps: Vec<App>,
}

#[derive(Deserialize)]
struct App {
    objects: Vec<Row>,
}

#[derive(Deserialize)]
struct Row {
    verdict: String,
    reason: String,
    outcome: Option<String>,
}

impl Report {
    /// Panics unless it has the apps and the verdicts that `shape` calls for.
    pub fn checked(path: &Path, shape: Shape) -> Self {
        let report: Self = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
        let mut verdicts = BTreeMap::new();
        for Row {
            verdict, reason, ..
        } in report.rows()
        {
            *verdicts.entry(format!("{verdict} {reason}")).or_default() += 1;
        }
        assert_eq!(verdicts, shape.verdicts(), "the verdicts on {shape}");
        assert_eq!(report.apps.len(), shape.apps, "the apps of {shape}");
        report
    }

    pub fn deleted(&self) -> usize {
        let outcomes = self.rows().filter_map(|row| row.outcome.as_deref());
        outcomes.filter(|outcome| *outcome == "deleted").count()
    }

    fn rows(&self) -> impl Iterator<Item = &Row> {
        self.apps.iter().flat_map(|app| &app.objects)
    }
}
