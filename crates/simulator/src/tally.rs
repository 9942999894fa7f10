//! Counts of what the histories exercised, since a simulation in which nothing happens proves nothing.

use std::collections::BTreeMap;
use std::fmt;

#[derive(Default)]
pub struct Tally(BTreeMap<String, u64>);

impl Tally {
    pub fn add(&mut self, what: &str) {
        match self.0.get_mut(what) {
            Some(count) => *count += 1,
            None => self.0.extend([(what.into(), 1)]),
        }
    }

    pub fn absorb(&mut self, other: Self) {
        for (what, count) in other.0 {
            *self.0.entry(what).or_default() += count;
        }
    }

    pub fn count(&self, what: &str) -> u64 {
        self.0.get(what).copied().unwrap_or(0)
    }

    #[track_caller]
    pub fn assert_seen(&self, what: &str) {
        assert!(
            self.0.contains_key(what),
            "no history had any `{what}`:\n{self}"
        );
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|(what, count)| writeln!(formatter, "{count:>10}  {what}"))
    }
}
