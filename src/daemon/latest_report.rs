//! The newest report, rendered once for all who are reading it.

use std::io;
use std::sync::{Arc, Weak};

use bytes::Bytes;
use parking_lot::Mutex;
use serde_json::json;
use sweeper_core::{model::Time, trail::Entry};
use sweeper_report::{Banner, Document, Format, Report};
use tokio::time::Instant;

use super::standing::{Blindness, FailedSweep, Role};

/// Limits memory: a slow reader keeps its rendering alive, even after a later sweep has made a new report.
const MAX_RENDERINGS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Route {
    Page,
    Json,
}

#[derive(Debug, thiserror::Error)]
pub enum NoReport {
    #[error("no report: {0}")]
    NotYet(Banner),
    #[error("too many earlier reports are still being read: try again shortly")]
    Busy,
    #[error(transparent)]
    Rendering(#[from] io::Error),
}

#[derive(Default)]
pub struct LatestReport(Mutex<Inner>);

#[derive(Default)]
struct Inner {
    role: Role,
    /// The report, and the moment at which the cluster was as it shows.
    report: Option<(Report, Instant)>,
    /// Set if the last sweep could not even list the cluster.
    failure: Option<FailedSweep>,
    blindness: Option<Blindness>,
    renderings: Vec<Rendering>,
}

/// A rendered report, which is freed when its last reader is done. The route becomes `None` when the report changes, so
/// that no new reader gets the old one.
struct Rendering(Option<Route>, Weak<Vec<u8>>);

/// Lets `Bytes` share a rendering without a copy.
struct Body(Arc<Vec<u8>>);

impl AsRef<[u8]> for Body {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl LatestReport {
    pub fn set(&self, report: Report, began: Instant) {
        let mut inner = self.0.lock();
        inner.report = Some((report, began));
        inner.renderings.iter_mut().for_each(|it| it.0 = None);
    }

    /// Updates the list of recent deletes, which must be current even if the rest of the report is old.
    pub fn set_recent(&self, recent: Option<Vec<Arc<Entry>>>) {
        let inner = &mut *self.0.lock();
        if let Some((report, _)) = inner.report.as_mut().filter(|it| it.0.recent != recent) {
            report.recent = recent;
            inner.renderings.iter_mut().for_each(|it| it.0 = None);
        }
    }

    pub fn note_success(&self) {
        self.0.lock().failure = None;
    }

    pub fn has_failed_wholly(&self) -> bool {
        self.0.lock().failure.is_some()
    }

    /// Notes why pods cannot be read, or with `None` that they can again. The time of the first failure is kept.
    pub fn set_blind(&self, cause: Option<String>, now: Time) {
        let blindness = &mut self.0.lock().blindness;
        let since = blindness.as_ref().map_or(now, |it| it.since);
        *blindness = cause.map(|cause| Blindness { since, cause });
    }

    pub fn note_failure(&self, cause: String) {
        let failure = &mut self.0.lock().failure;
        *failure = Some(FailedSweep {
            at: sweeper_core::local_time(),
            cause,
            in_a_row: failure.as_ref().map_or(1, |earlier| earlier.in_a_row + 1),
            ended: Instant::now(),
        });
    }

    /// Only a leader has a report.
    pub fn set_role(&self, role: Role) {
        let mut inner = self.0.lock();
        if !matches!(role, Role::Leader) {
            (inner.report, inner.failure, inner.blindness) = (None, None, None);
        }
        inner.role = role;
    }

    /// Returns the body in two parts. The first is small, has the report's age and any failure, and is made for each
    /// reader. The second is the report itself, which readers share.
    pub fn render(&self, route: Route) -> Result<[Bytes; 2], NoReport> {
        let inner = &mut *self.0.lock();
        let (failure, blindness) = (inner.failure.as_ref(), inner.blindness.as_ref());
        let Some((report, began)) = &inner.report else {
            let banner = failure.map_or_else(|| inner.role.banner(), |it| it.banner(false, None));
            return Err(NoReport::NotYet(banner));
        };
        let document = report.document();
        let rest = shared_rendering(&document, route, &mut inner.renderings)?;
        if route == Route::Page {
            let failure = failure.map(|it| it.banner(true, blindness));
            let banner = failure.or(blindness.map(Blindness::banner));
            let top = document.top_of_page(Some(began.elapsed()), banner.as_ref());
            return Ok([top.into(), rest]);
        }
        // The failure fields are spliced in at the start of the shared JSON, whose opening brace is cut off.
        let failure = failure.map(|it| format!("\n  \"lastFailure\": {},", json!(it)));
        let blindness = blindness.map(|it| format!("\n  \"podsUnreadable\": {},", json!(it)));
        let start = [Some("{".to_owned()), failure, blindness].into_iter();
        Ok([String::from_iter(start.flatten()).into(), rest.slice(1..)])
    }
}

fn shared_rendering(
    document: &Document,
    route: Route,
    renderings: &mut Vec<Rendering>,
) -> Result<Bytes, NoReport> {
    renderings.retain(|Rendering(_, body)| body.strong_count() > 0);
    let being_read = renderings.iter().find(|it| it.0 == Some(route));
    if let Some(body) = being_read.and_then(|Rendering(_, body)| body.upgrade()) {
        return Ok(Bytes::from_owner(Body(body)));
    } else if renderings.len() >= MAX_RENDERINGS {
        return Err(NoReport::Busy);
    }
    let mut body = Vec::new();
    match route {
        Route::Page => document.write_rest_of_page(&mut body)?,
        Route::Json => document.write(Format::Json, true, &mut body)?,
    }
    let body = Arc::new(body);
    renderings.push(Rendering(Some(route), Arc::downgrade(&body)));
    Ok(Bytes::from_owner(Body(body)))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use sweeper_fixtures as testing;

    fn set_a_report(latest: &LatestReport) {
        let policy = testing::policy("");
        let report = testing::report(&Default::default(), &policy, "2026-02-01T00:00:00Z");
        latest.set(report, Instant::now());
    }

    #[test]
    fn readers_share_a_rendering_and_few_old_ones_are_kept() {
        let latest = LatestReport::default();
        let sweep = || {
            set_a_report(&latest);
            latest.render(Route::Json).map(|[_, shared]| shared)
        };
        let mut readers: Vec<_> = (0..MAX_RENDERINGS).map(|_| sweep().unwrap()).collect();
        let newest = readers[MAX_RENDERINGS - 1].as_ptr();
        assert_ne!(readers[0].as_ptr(), newest);
        assert_eq!(latest.render(Route::Json).unwrap()[1].as_ptr(), newest);

        assert!(matches!(sweep(), Err(NoReport::Busy)));
        readers.pop();
        assert!(sweep().is_ok());
    }

    #[tokio::test(start_paused = true)]
    async fn a_slow_reader_does_not_freeze_the_age_for_the_next() {
        let latest = LatestReport::default();
        set_a_report(&latest);
        let [_, being_read] = latest.render(Route::Page).unwrap();

        tokio::time::advance(Duration::from_mins(90)).await;
        latest.note_failure("<no route>".to_owned());

        let [top, rest] = latest.render(Route::Page).unwrap();
        let top = String::from_utf8_lossy(&top);
        assert!(
            top.contains("1h 30m ago") && top.contains("no route"),
            "{top}"
        );
        assert!(!top.contains("<no route>"));
        assert_eq!(rest.as_ptr(), being_read.as_ptr());
    }
}
