//! How far a launcher has come, read from the two fields that its row names and no others.

use serde_json::value::RawValue;

use super::{
    intern::Interner,
    raw::{Map, Str},
};
use crate::{config::LauncherKind, model::Launcher};

/// With a version that is not known, a launcher is never final: its states may mean something else.
pub fn decode(
    row: &LauncherKind,
    version_is_known: bool,
    json: &[u8],
    pool: &mut Interner,
) -> serde_json::Result<Launcher> {
    let top: Map<&RawValue> = serde_json::from_slice(json)?;
    let state = field(&top, &row.state.0).unwrap_or_default();
    let is_final = version_is_known && row.final_states.contains(&state);
    // An operator may leave the end of an earlier attempt in place while it retries.
    let end_time = row.end_time.as_ref().filter(|_| is_final);
    Ok(Launcher {
        state: pool.text(&state),
        is_final,
        ended: end_time.and_then(|path| field(&top, &path.0)?.parse().ok()),
    })
}

/// The scalar at a path. Any other shape is no value, and so no final state.
fn field(top: &Map<&RawValue>, path: &[String]) -> Option<String> {
    let (first, rest) = path.split_first()?;
    let mut value = *top.find(first)?;
    for name in rest {
        value = *serde_json::from_str::<Map<&RawValue>>(value.get())
            .ok()?
            .find(name)?;
    }
    serde_json::from_str::<Str>(value.get())
        .ok()?
        .non_empty()
        .map(str::to_owned)
}
