//! The parts of a pod's JSON that are read.

use serde::{Deserialize, de::IgnoredAny};
use serde_json::value::RawValue;

use super::raw::{Condition, List, Map, StatusTime, Str};
use crate::model::Time;

/// Declares parts of a pod's JSON, in which every field is optional.
macro_rules! parts {
    ($(struct $name:ident { $($field:ident: $type:ty,)* })*) => {$(
        #[derive(Default, Deserialize)]
        #[serde(default, rename_all = "camelCase", bound = "'de: 'a")]
        pub struct $name<'a> { $(pub $field: $type,)* }
    )*};
}

parts! {
    struct Spec {
        containers: List<Container<'a>>,
        init_containers: List<Container<'a>>,
        ephemeral_containers: List<Container<'a>>,
        volumes: List<Volume<'a>>,
        image_pull_secrets: List<Named<'a>>,
        restart_policy: Str<'a>,
        scheduler_name: Str<'a>,
        node_name: Str<'a>,
        overhead: Map<'a>,
        resources: Option<Requirements<'a>>,
    }
    struct Container {
        name: Str<'a>,
        image: Str<'a>,
        env: List<Env<'a>>,
        env_from: List<Reference<'a>>,
        command: Option<&'a RawValue>,
        args: Option<&'a RawValue>,
        resources: Option<Requirements<'a>>,
        restart_policy: Str<'a>,
        restart_policy_rules: List<RestartRule<'a>>,
    }
    struct RestartRule {
        action: Str<'a>,
    }
    struct Requirements {
        requests: Map<'a>,
        limits: Option<&'a RawValue>,
    }
    struct Env {
        name: Str<'a>,
        value: Str<'a>,
        value_from: Option<Box<Reference<'a>>>,
    }
    struct Reference {
        config_map_ref: Option<Named<'a>>,
        config_map_key_ref: Option<Named<'a>>,
        secret_ref: Option<Named<'a>>,
        secret_key_ref: Option<Named<'a>>,
    }
    struct Volume {
        name: Str<'a>,
        config_map: Option<Named<'a>>,
        secret: Option<Named<'a>>,
        persistent_volume_claim: Option<Named<'a>>,
        projected: Option<Projected<'a>>,
        ephemeral: Option<IgnoredAny>,
    }
    struct Projected {
        sources: List<Volume<'a>>,
    }
    struct Named {
        name: Str<'a>,
        secret_name: Str<'a>,
        claim_name: Str<'a>,
    }
    struct Status {
        phase: Str<'a>,
        reason: Str<'a>,
        message: Str<'a>,
        start_time: StatusTime,
        conditions: List<Condition<'a>>,
        container_statuses: List<ContainerStatus<'a>>,
        init_container_statuses: List<ContainerStatus<'a>>,
    }
    struct ContainerStatus {
        name: Str<'a>,
        image: Str<'a>,
        restart_count: u32,
        state: Option<State<'a>>,
        last_state: Option<State<'a>>,
    }
    struct State {
        waiting: Option<Waiting<'a>>,
        running: Option<IgnoredAny>,
        terminated: Option<Terminated<'a>>,
    }
    struct Waiting {
        reason: Str<'a>,
        message: Str<'a>,
    }
    struct Terminated {
        exit_code: Option<i32>,
        finished_at: StatusTime,
        reason: Str<'a>,
        message: Str<'a>,
    }
}

impl<'a> Status<'a> {
    /// Init containers first.
    pub fn all_containers(&self) -> impl Iterator<Item = &ContainerStatus<'a>> {
        self.init_container_statuses
            .iter()
            .chain(self.container_statuses.iter())
    }
}

impl<'a> ContainerStatus<'a> {
    pub fn waiting(&self) -> Option<&Waiting<'a>> {
        self.state.as_ref()?.waiting.as_ref()
    }

    pub fn is_running(&self) -> bool {
        self.state
            .as_ref()
            .is_some_and(|state| state.running.is_some())
    }

    pub fn terminated(&self) -> Option<&Terminated<'a>> {
        self.state.as_ref()?.terminated.as_ref()
    }

    /// The end of the run before a restart.
    pub fn terminated_before(&self) -> Option<&Terminated<'a>> {
        self.last_state.as_ref()?.terminated.as_ref()
    }

    pub fn finished_at(&self) -> Option<Time> {
        self.terminated()?.finished_at.0
    }
}

impl Container<'_> {
    pub fn variable(&self, name: &str) -> Option<&str> {
        self.env
            .iter()
            .find(|env| &*env.name == name)
            .map(|env| &*env.value)
    }
}

impl Named<'_> {
    pub fn get(&self) -> Option<&str> {
        self.name
            .non_empty()
            .or(self.secret_name.non_empty())
            .or(self.claim_name.non_empty())
    }
}
