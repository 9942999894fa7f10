//! `audit --compare`: what another configuration would change.

mod json;
mod view;
mod write;

pub use view::Compared;
