//! The state of a holding. Each is in exactly one.

use serde::{Serialize, Serializer};
use strum::{EnumCount, EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::decide::Finding;
use crate::model::{Reason, Resources};

/// In the order in which they are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[derive(EnumCount, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum State {
    Working,
    Leaked,
    /// A leftover within its grace.
    Soon,
    /// Its app has a suspect.
    Suspected,
    /// Its drivers are all finished or gone, and yet it stays.
    Kept,
    /// Not Spark's.
    Other,
}

impl State {
    pub(super) fn of(finding: &Finding, app_has_a_suspect: bool) -> Self {
        if finding.leftover {
            Self::Leaked
        } else if app_has_a_suspect || finding.reason == Reason::ExecutorCannotStart {
            Self::Suspected
        } else if finding.reason == Reason::Grace {
            Self::Soon
        } else {
            Self::by_driver(finding)
        }
    }

    /// The state of an object that stays, which depends only on whether its driver is over.
    pub(super) fn by_driver(finding: &Finding) -> Self {
        let driver = finding.driver.as_ref();
        let is_over = finding.driver_gone || finding.object.is_final_launcher();
        match driver.map_or(is_over, |it| it.is_finished_pod()) {
            true => Self::Kept,
            false => Self::Working,
        }
    }

    /// Whether its holder is dead or stuck.
    pub fn is_waste(self) -> bool {
        !matches!(self, Self::Working | Self::Other)
    }
}

/// Amounts by state.
#[derive(Clone, Debug, Default)]
pub struct Held([Resources; State::COUNT]);

impl Held {
    pub fn of(&self, state: State) -> &Resources {
        &self.0[state as usize]
    }

    pub fn add(&mut self, state: State, resources: &Resources) {
        self.0[state as usize].add(resources);
    }

    pub fn iter(&self) -> impl Iterator<Item = (State, &Resources)> {
        State::iter().zip(&self.0)
    }

    pub fn total(&self) -> Resources {
        self.0.iter().sum()
    }
}

impl Serialize for Held {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}
