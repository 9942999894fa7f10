//! The promises to users of the last release: all that it offered is still there, and means the same.
//! `tests/released/README.md` says what is frozen, and what may be added.

mod archive;
mod chart;
mod commands;
mod installed;
mod lease;
mod recording;
mod superset;
