//! What the server keeps for one client: a single sweep, or a daemon's process.

use tokio::time::Instant;

use super::disturbances::Disturbances;
use super::witness::Witness;
use super::write::Write;
use crate::model::{Cluster, Revision, Uid};
use crate::script::Interruption;
use sweeper_cluster::Caller;

pub struct Session {
    pub disturbances: Disturbances,
    /// One witness for each batch. The last is that of the request being answered.
    witnesses: Vec<(Option<Caller>, Witness)>,
    /// The rest of each paged list, as it was at the first page. A continue token is an index.
    pub remainders: Vec<(Vec<Item>, Revision)>,
    /// The object versions in the reply that is being built.
    pub sending: Vec<Version>,
    /// When the client connected, and the cluster's revision then.
    pub began: (Instant, Revision),
    pub clock: Instant,
    /// When an interruption set the cluster's clock ahead of the sweeper's, and by how many seconds.
    pub skips: Vec<(Instant, i64)>,
    pub a_list_has_failed: bool,
    pub secrets_were_forbidden: bool,
    /// Who last began to list the cluster, and when.
    pub last_listing: Option<(Option<Caller>, i64)>,
    pub write_requests: usize,
    pub writes: Vec<Write>,
    /// Only for a daemon: the namespace and name of each driver whose delete it has announced, and when.
    pub warnings: Option<Vec<(String, String, i64)>>,
}

/// A namespace's index, an object, and its revision.
pub type Version = (usize, Uid, Revision);

#[derive(Clone)]
pub struct Item {
    pub version: Version,
    pub json: String,
}

impl Session {
    pub fn new(interruptions: &[Interruption], cluster: &Cluster) -> Self {
        Self {
            disturbances: Disturbances::new(interruptions),
            witnesses: vec![(None, Witness::new(cluster))],
            remainders: Vec::new(),
            sending: Vec::new(),
            began: (Instant::now(), cluster.revision()),
            clock: Instant::now(),
            skips: Vec::new(),
            a_list_has_failed: false,
            secrets_were_forbidden: false,
            last_listing: None,
            write_requests: 0,
            writes: Vec::new(),
            warnings: None,
        }
    }

    pub fn is_of_a_daemon(&self) -> bool {
        self.warnings.is_some()
    }

    pub fn turn_to(&mut self, caller: Option<Caller>, cluster: &Cluster) {
        match self.witnesses.iter().rposition(|it| it.0 == caller) {
            Some(index) => self.witnesses[index..].rotate_left(1),
            None => self.witnesses.push((caller, Witness::new(cluster))),
        }
    }

    /// The seconds since `start` by the cluster's clock, which interruptions can set ahead of tokio's.
    pub fn seconds_since(&self, start: Instant) -> i64 {
        let skips = self.skips.iter().filter(|(at, _)| *at >= start);
        start.elapsed().as_secs().cast_signed() + skips.map(|(_, seconds)| seconds).sum::<i64>()
    }

    pub fn witness(&mut self) -> &mut Witness {
        &mut self.witnesses.last_mut().expect("it begins with one").1
    }
}
