//! Takes credentials out of whatever leaves the process. It does no I/O.
//!
//! A value is masked for the words of its key (`keys`), for its shape (`shapes`), or because its app's own regex says so
//! (`app_regex`). `settings` finds the keys and values in a text, `text` puts the three rules together, and `manifest`
//! applies them to each string of an object.

mod app_regex;
mod finding;
mod keys;
mod manifest;
mod settings;
mod shapes;
mod text;

pub use app_regex::{AppRegex, may_set_a_regex, regexes_in_manifest, regexes_in_setting};
pub(crate) use finding::mask_message;
pub use manifest::{mask_manifest, masked_places};
pub use settings::MASK;
pub use text::{mask, mask_json_line, mask_with};

#[cfg(test)]
mod tests;
