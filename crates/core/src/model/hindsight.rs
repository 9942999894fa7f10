//! What only an earlier record of a pod can tell about its end.

use super::{Arc, Detail, Object, Phase, Time};

impl Object {
    /// The record, with what the `earlier` one of the same pod adds to it. `now` is when the later one was read.
    ///
    /// A status may not say when the pod ended, and the kubelet's last write wipes out when it was deleted.
    pub fn in_the_light_of(record: Arc<Self>, earlier: &Self, now: Time) -> Arc<Self> {
        let (Some(pod), Some(before)) = (record.pod(), earlier.pod()) else {
            return record;
        };
        if record.uid != earlier.uid || !pod.is_finished() {
            return record;
        }
        let mut known = pod.clone();
        if !before.is_finished() && pod.end_is_estimated {
            known.ended = known.ended.max(Some(now));
        }
        if pod.end_is_estimated || before.deleted_unfinished {
            known.ended = known.ended.max(before.ended);
        }
        if before.deleted_unfinished {
            known.deleted_unfinished = true;
            let spark_ran = !before.is_finished() && before.exit_code.is_none();
            if spark_ran || before.phase == Phase::Deleted {
                known.put_its_end_down_to_the_delete();
            }
        }
        if pod.end_is_estimated && known.ended != pod.ended {
            let rare = Arc::make_mut(&mut known.rare);
            rare.last_sign_of_life = pod.earliest_end().or(Some(Time::EARLIEST));
        }
        if known == *pod {
            return record;
        }
        let mut record = Self::clone(&record);
        record.detail = Detail::Pod(Box::new(known));
        Arc::new(record)
    }
}
