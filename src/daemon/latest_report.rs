//! The report of the last sweep, rendered once for all who are reading it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use bytes::Bytes;

use crate::report::{Format, Report};

/// A slow reader keeps its rendering in memory, even after a later sweep has made a new report.
const MAX_RENDERINGS: usize = 4;

#[derive(Debug, thiserror::Error)]
pub enum NoReport {
    #[error("no report: the first sweep has not ended, or this is a standby")]
    NotYet,
    #[error("too many earlier reports are still being read: try again shortly")]
    Busy,
    #[error(transparent)]
    Rendering(#[from] std::io::Error),
}

#[derive(Default)]
pub struct LatestReport(Mutex<Inner>);

#[derive(Default)]
struct Inner {
    report: Option<Report>,
    renderings: Vec<Rendering>,
}

struct Rendering {
    format: Format,
    is_current: bool,
    /// Freed when its last reader is done.
    body: Weak<Vec<u8>>,
}

/// Lets `Bytes` share a rendering without a copy.
struct Body(Arc<Vec<u8>>);

impl AsRef<[u8]> for Body {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl LatestReport {
    fn inner(&self) -> MutexGuard<'_, Inner> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn set(&self, report: Option<Report>) {
        let mut inner = self.inner();
        inner.report = report;
        for rendering in &mut inner.renderings {
            rendering.is_current = false;
        }
    }

    pub fn render(&self, format: Format) -> Result<Bytes, NoReport> {
        let Inner { report, renderings } = &mut *self.inner();
        let report = report.as_ref().ok_or(NoReport::NotYet)?;
        renderings.retain(|rendering| rendering.body.strong_count() > 0);
        let being_read = renderings
            .iter()
            .find(|rendering| rendering.is_current && rendering.format == format);
        let body = match being_read.and_then(|rendering| rendering.body.upgrade()) {
            Some(body) => body,
            None if renderings.len() >= MAX_RENDERINGS => return Err(NoReport::Busy),
            None => {
                let mut body = Vec::new();
                report.write(format, true, &mut body)?;
                let body = Arc::new(body);
                renderings.push(Rendering {
                    format,
                    is_current: true,
                    body: Arc::downgrade(&body),
                });
                body
            }
        };
        Ok(Bytes::from_owner(Body(body)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing;

    #[test]
    fn readers_share_a_rendering_and_few_old_ones_are_kept() {
        let (latest, policy) = (LatestReport::default(), testing::policy(""));
        let sweep = || {
            let report = testing::report(&Default::default(), &policy, "2026-02-01T00:00:00Z");
            latest.set(Some(report));
            latest.render(Format::Json)
        };
        let mut readers: Vec<_> = (0..MAX_RENDERINGS).map(|_| sweep().unwrap()).collect();
        let newest = readers[MAX_RENDERINGS - 1].as_ptr();
        assert_ne!(readers[0].as_ptr(), newest);
        assert_eq!(latest.render(Format::Json).unwrap().as_ptr(), newest);

        assert!(matches!(sweep(), Err(NoReport::Busy)));
        readers.pop();
        assert!(sweep().is_ok());
    }
}
