//! Made-up usage metrics of pods, in the form that Prometheus's remote write takes.

use std::{collections::BTreeMap, time::Duration};

use serde_json::Value;

use super::{MINUTE, Object};

/// Samples reach this far into the future, so that the data does not end while a test runs. Prometheus accepts up to
/// ten minutes.
const MINUTES_AHEAD: i64 = 8;

pub struct Series {
    labels: BTreeMap<String, String>,
    /// Milliseconds since 1970, and the value.
    samples: Vec<(i64, f64)>,
}

impl Series {
    /// One sample a minute, starting `age` ago. `value` is given the age of each sample, and returns `None` to leave a
    /// gap.
    pub fn gauge(
        name: &str,
        age: Duration,
        mut value: impl FnMut(Duration) -> Option<f64>,
    ) -> Self {
        let now = jiff::Timestamp::now().as_millisecond();
        let minutes = (-MINUTES_AHEAD..=age.as_secs() as i64 / 60).rev();
        let sample = |ago: i64| Some((now - 60_000 * ago, value(MINUTE * ago.max(0) as u32)?));
        Self {
            labels: [("__name__".into(), name.into())].into(),
            samples: minutes.filter_map(sample).collect(),
        }
    }

    /// The kubelet's counter for a pod that used this many cores at each time.
    pub fn cpu(pod: &Value, age: Duration, cores: impl Fn(Duration) -> Option<f64>) -> Self {
        let mut seconds = 0.0;
        let counter = Self::gauge("container_cpu_usage_seconds_total", age, |ago| {
            seconds += 60.0 * cores(ago)?;
            Some(seconds)
        });
        let counter = counter.with("namespace", pod.namespace());
        counter.with("pod", pod.name()).with("container", "spark")
    }

    pub fn with(mut self, label: &str, value: &str) -> Self {
        self.labels.insert(label.into(), value.into());
        self
    }
}

fn varint(mut number: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
    bytes
}

/// A field of a protobuf message.
fn field(number: u8, content: &[u8]) -> Vec<u8> {
    [
        &[number << 3 | 2][..],
        &varint(content.len() as u64),
        content,
    ]
    .concat()
}

/// The body of a remote write: a protobuf message, wrapped in Snappy's format as one uncompressed literal.
pub(super) fn write_request(mut all: Vec<Series>) -> Vec<u8> {
    // Prometheus refuses what is much older than the first sample that it gets.
    all.sort_by_key(|series| series.samples.first().map(|(time, _)| *time));
    let message = Vec::from_iter(all.iter().flat_map(|series| {
        let labels = series.labels.iter().flat_map(|(name, value)| {
            field(
                1,
                &[field(1, name.as_bytes()), field(2, value.as_bytes())].concat(),
            )
        });
        let samples = series.samples.iter().flat_map(|(time, value)| {
            let (double, integer) = ([1 << 3 | 1], [2 << 3]);
            field(
                2,
                &[
                    &double[..],
                    &value.to_le_bytes(),
                    &integer,
                    &varint(*time as u64),
                ]
                .concat(),
            )
        });
        field(1, &Vec::from_iter(labels.chain(samples)))
    }));
    let (literal, length) = ([63 << 2], (message.len() as u32 - 1).to_le_bytes());
    [
        &varint(message.len() as u64)[..],
        &literal,
        &length,
        &message,
    ]
    .concat()
}
