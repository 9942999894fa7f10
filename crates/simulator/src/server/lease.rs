//! The Lease of a daemon that holds an election. It outlives the daemon's restarts.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::reply::Reply;

const PAUSED: &str = "spark-sweeper/paused";

#[derive(Default)]
pub struct ElectionLease {
    writes: u64,
    spec: Option<Box<RawValue>>,
    /// Every annotation but the pause, which `Cluster::paused` holds.
    annotations: BTreeMap<String, String>,
}

#[derive(Deserialize)]
struct Update {
    metadata: Metadata,
    spec: Box<RawValue>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Metadata {
    resource_version: Option<String>,
    #[serde(default)]
    annotations: BTreeMap<String, String>,
}

/// An entry on the Lease: deletes and runs that count against the budget and the breaker until a given time.
#[derive(Deserialize)]
pub struct Booking {
    until: String,
    pub deletes: usize,
    /// By namespace.
    #[serde(default)]
    pub runs: BTreeMap<String, usize>,
}

impl Booking {
    /// When it stops counting. Two seconds are added, since the Lease and the next leader's clock each round to whole
    /// seconds.
    pub fn end(&self) -> i64 {
        let until = self.until.parse::<jiff::Timestamp>();
        until.expect("the daemon writes a time").as_second() + 2
    }
}

impl ElectionLease {
    pub fn bookings(&self) -> Vec<Booking> {
        let text = self.annotations.get("spark-sweeper/brakes");
        serde_json::from_str(text.map_or("[]", String::as_str)).expect("the daemon writes a list")
    }

    /// The Lease's resourceVersion, which also changes when the pause is set or lifted.
    fn version(&self, paused: bool) -> String {
        (2 * self.writes + u64::from(paused)).to_string()
    }

    pub fn read(&self, paused: bool) -> Reply {
        let mut annotations = self.annotations.clone();
        annotations.extend(paused.then(|| (PAUSED.into(), "incident".into())));
        Reply::ok(format!(
            r#"{{"apiVersion":"coordination.k8s.io/v1","kind":"Lease","metadata":{{"name":"spark-sweeper","resourceVersion":"{}","annotations":{annotations:?}}},"spec":{}}}"#,
            self.version(paused),
            self.spec.as_deref().map_or("{}", RawValue::get),
        ))
    }

    pub fn write(&mut self, body: &[u8], paused: bool) -> Result<Reply, String> {
        let Update { mut metadata, spec } = serde_json::from_slice(body)
            .map_err(|error| format!("a bad Lease is sent: {error}"))?;
        let version = metadata
            .resource_version
            .ok_or("a renewal of the Lease has no version")?;
        if version != self.version(paused) {
            return Ok(Reply::failure(409, "Conflict"));
        }
        if metadata.annotations.remove(PAUSED).is_some() != paused {
            return Err("a renewal of the Lease changes the pause".into());
        }
        (self.spec, self.annotations) = (Some(spec), metadata.annotations);
        self.writes += 1;
        Ok(self.read(paused))
    }
}
