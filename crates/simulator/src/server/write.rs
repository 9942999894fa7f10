//! The three writes that the sweeper may send, read from a request's body.

use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};

use crate::model::{NUDGE, Object, RETRIABLE};

/// The highest count of nudges that `docs/rules.md` allows for one driver.
const MOST_NUDGES: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verb {
    Delete,
    /// Tells Kueue that a pod group's driver will not be replaced.
    Release,
    /// Changes a released driver once more, so that Kueue looks at it.
    Nudge,
}

/// A write that passed its preconditions.
#[derive(Clone)]
pub struct Write {
    pub verb: Verb,
    pub namespace: usize,
    /// As it was before the write.
    pub object: Arc<Object>,
    /// False if the reply was lost, so that the sweeper cannot know that it worked.
    pub acknowledged: bool,
    /// How long ago the sweeper was last shown the launcher that owns the object. If never, it is `Duration::MAX`.
    pub launcher_read_ago: Option<Duration>,
    /// The object's run had no driver pod.
    pub lacked_a_driver: bool,
    pub at: i64,
    /// When the batch that sent it began. For a daemon that may not watch, it is when the sweep began, since that
    /// daemon has one budget for each sweep.
    pub batch_began: i64,
}

fn preconditions_in<'a>(method: &http::Method, body: &'a Value) -> &'a Value {
    match *method {
        http::Method::DELETE => &body["preconditions"],
        _ => &body["metadata"],
    }
}

pub fn meets_preconditions(method: &http::Method, body: &Value, object: &Object) -> bool {
    let preconditions = preconditions_in(method, body);
    let meets = |key: &str, actual: String| {
        preconditions[key]
            .as_str()
            .is_none_or(|expected| expected == actual)
    };
    meets("uid", object.api_uid()) && meets("resourceVersion", object.revision.to_string())
}

impl Verb {
    pub fn of(method: &http::Method, body: &Value, object: &Object) -> Result<Self, String> {
        let (annotations, next) = (
            &body["metadata"]["annotations"],
            (object.nudges() + 1).to_string(),
        );
        let is_nudge = *annotations == json!({NUDGE: next})
            || *annotations == json!({NUDGE: next, RETRIABLE: "false"});
        let is_released = object.annotations.contains_key(RETRIABLE);
        let preconditions = preconditions_in(method, body);
        if !["uid", "resourceVersion"]
            .iter()
            .all(|it| preconditions[it].is_string())
        {
            return Err(format!(
                "the request for {object} lacks a precondition: {body}"
            ));
        }
        match *method {
            http::Method::DELETE if body["propagationPolicy"] == "Background" => Ok(Self::Delete),
            http::Method::PATCH if !is_released && *annotations == json!({RETRIABLE: "false"}) => {
                Ok(Self::Release)
            }
            http::Method::PATCH if is_released && is_nudge && object.nudges() < MOST_NUDGES => {
                Ok(Self::Nudge)
            }
            _ => Err(format!(
                "the request for {object} is no background delete, first release or next of a few nudges: {body}"
            )),
        }
    }
}
