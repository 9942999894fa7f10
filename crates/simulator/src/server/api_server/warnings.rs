//! A daemon deletes an unfinished driver only an hour after it has warned of that.

use serde_json::Value;

use super::ApiServer;
use crate::model::{Object, Purpose};
use crate::script::HOUR;
use crate::server::reply::Reply;
use crate::server::request::Request;

impl ApiServer {
    pub fn expect_warnings(&mut self) {
        self.session.warnings = Some(Vec::new());
    }

    pub(super) fn take_event(&mut self, request: &Request) -> Reply {
        let event: Value = serde_json::from_slice(&request.body).unwrap_or_default();
        let text = |pointer| {
            event
                .pointer(pointer)
                .and_then(Value::as_str)
                .unwrap_or_default()
        };
        if let Some(warnings) = &mut self.session.warnings
            && let Some((_, pin)) = text("/message").split_once("kubectl annotate pod ")
            && text("/message").contains("will delete this driver at")
        {
            let driver = pin.split(' ').next().unwrap_or_default();
            let namespace = text("/involvedObject/namespace");
            warnings.push((namespace.to_owned(), driver.to_owned(), self.cluster.now()));
            self.tally.add("daemon: warnings");
        }
        Reply {
            code: 201,
            body: event.to_string(),
        }
    }

    /// The earliest time at which the driver may be deleted: an hour after the last warning about it.
    pub fn end_of_warning(&self, driver: &Object) -> Option<i64> {
        let mut warnings = self.session.warnings.iter().flatten();
        let last = warnings.rfind(|(namespace, name, at)| {
            (&**namespace, name) == (driver.namespace, &driver.name) && *at >= driver.created
        });
        last.map(|(.., at)| at + HOUR)
    }

    pub(super) fn check_warning(&self, deleted: &Object) -> Result<(), String> {
        let needs_one = self.session.is_of_a_daemon()
            && deleted.is_unfinished_pod()
            && matches!(deleted.purpose, Purpose::Driver(_));
        match needs_one
            && self
                .end_of_warning(deleted)
                .is_none_or(|end| end > self.cluster.now())
        {
            true => Err(format!("{deleted} is deleted without an hour's warning")),
            false => Ok(()),
        }
    }
}
