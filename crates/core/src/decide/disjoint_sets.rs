//! Sets of numbers that can be joined: union-find.

/// Each number points to another of its set, and the set's root to itself.
pub struct DisjointSets(Vec<u32>);

impl DisjointSets {
    /// A set of its own for each number below `size`.
    pub fn new(size: usize) -> Self {
        Self((0..size as u32).collect())
    }

    pub fn root(&mut self, number: impl Into<u32>) -> u32 {
        let mut at = number.into() as usize;
        while self.0[at] as usize != at {
            self.0[at] = self.0[self.0[at] as usize];
            at = self.0[at] as usize;
        }
        at as u32
    }

    pub fn join<N: Into<u32>>(&mut self, one: N, other: N) {
        let (one, other) = (self.root(one), self.root(other));
        self.0[one as usize] = other;
    }
}
