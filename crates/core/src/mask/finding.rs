//! Masks the messages of a finding's pods by a regex that only another object of their app sets.
//!
//! The pods' records are shared with the cache, so a pod whose message changes is copied first.

use std::rc::Rc;

use super::{AppRegex, mask_with};
use crate::decide::{Finding, Witness};
use crate::model::{Arc, Detail, Object};

impl Finding {
    /// The `spark.redaction.regex` that the finding's launcher sets, if any.
    pub(crate) fn regex_of_the_launcher(&self) -> Option<Rc<AppRegex>> {
        let launcher = self.launcher.as_ref().unwrap_or(&self.object).launcher()?;
        let sources = launcher.redaction_regexes.iter().map(ToString::to_string);
        (sources.len() > 0).then(|| AppRegex::shared(sources.collect()))
    }

    pub fn masked(mut self, regex: &AppRegex) -> Self {
        let witness = match self.rare.as_mut().and_then(|it| it.witness.as_mut()) {
            Some(Witness::Object(object)) => Some(object),
            _ => None,
        };
        let pods = itertools::chain!([&mut self.object], &mut self.driver, witness);
        pods.for_each(|pod| mask_message(regex, pod));
        self
    }
}

pub(crate) fn mask_message(regex: &AppRegex, object: &mut Arc<Object>) {
    if let Some(trouble) = object.pod().and_then(|pod| pod.rare.trouble.clone())
        && let message = mask_with(regex, &trouble.message)
        && message != *trouble.message
        && let Detail::Pod(pod) = &mut Arc::make_mut(object).detail
        && let Some(trouble) = &mut Arc::make_mut(&mut pod.rare).trouble
    {
        trouble.message = (*message).into();
    }
}
