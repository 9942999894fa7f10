//! Has a batch recorded in the archive, and takes out of it what could not be.

use super::{app_work::AppWork, send::Sender};
use crate::archive::{Record, Recorder};

/// `None` if nothing of the batch may be sent.
pub async fn record<'r>(
    sender: &Sender<'_>,
    recorder: &'r Recorder<'r>,
    batch: &mut [AppWork<'_>],
) -> Option<Record<'r>> {
    let (sweep, progress) = (sender.sweep, sender.progress);
    // The second look reads the pause too. But without this, each sweep of a long pause would record the same objects.
    if let Ok(Some(reason)) = sweep.options.lease.pause(sweep.api).await {
        progress.outcomes.borrow_mut().paused = Some(reason);
        return None;
    }
    let targets = batch
        .iter()
        .flat_map(|work| work.batch.iter().map(|finding| (work.app, *finding)));
    let targets = Vec::from_iter(targets);
    let record = match recorder.record(&targets, |uid| progress.saw_go(uid)).await {
        Ok(record) => record,
        Err(cause) => {
            sender.fail_batch(
                batch,
                &format!("its manifests cannot be read for the archive: {cause}"),
            );
            sender.health.note_failure(batch.first()?.app, &cause);
            return None;
        }
    };
    for work in batch {
        for finding in std::mem::take(&mut work.batch) {
            match record.refusal(finding) {
                Some(attempt) => sender.conclude(work, finding, attempt),
                None => work.batch.push(finding),
            }
        }
    }
    Some(record)
}
