//! The report as one page that needs nothing else. Its templates, style and script are in `../page`.
//!
//! `frame` is the top, which a daemon makes anew for each reader. `overview` and `queues` are plain HTML. `apps` and
//! `details` make the data through which a script pages.

mod amounts;
mod apps;
mod details;
mod frame;
mod overview;
mod page;
mod queues;

pub use frame::{Banner, Served};
pub use page::write;
