//! The parts of a pod's JSON that are read.

use itertools::chain;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::raw::{Condition, List, Map, Meta, StatusTime, Str, json_parts};
use crate::model::Time;

json_parts! {
    struct Spec {
        containers: List<Container<'a>>,
        init_containers: List<Container<'a>>,
        ephemeral_containers: List<Container<'a>>,
        volumes: List<Volume<'a>>,
        image_pull_secrets: List<Named<'a>>,
        restart_policy: Str<'a>,
        scheduler_name: Str<'a>,
        node_name: Str<'a>,
        scheduling_gates: List<IgnoredAny>,
        priority_class_name: Str<'a>,
        active_deadline_seconds: Option<IgnoredAny>,
        affinity: Option<&'a RawValue>,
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
        qos_class: Str<'a>,
        start_time: StatusTime,
        conditions: List<Condition<'a>>,
        container_statuses: List<ContainerStatus<'a>>,
        init_container_statuses: List<ContainerStatus<'a>>,
    }
    struct ContainerStatus {
        name: Str<'a>,
        image: Str<'a>,
        restart_count: u32,
        allocated_resources: Option<&'a RawValue>,
        resources: Option<&'a RawValue>,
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

/// A whole pod, for the questions that span its parts.
#[derive(Clone, Copy)]
pub struct PodJson<'a> {
    pub meta: &'a Meta<'a>,
    pub spec: &'a Spec<'a>,
    pub status: &'a Status<'a>,
    /// The container that Spark runs in, and its status.
    pub container: Option<&'a Container<'a>>,
    pub spark: Option<&'a ContainerStatus<'a>>,
}

impl<'a> Spec<'a> {
    /// Init containers last.
    pub fn all_containers(&self) -> impl Iterator<Item = &Container<'a>> {
        chain(&*self.containers, &*self.init_containers)
    }
}

impl<'a> Status<'a> {
    /// Init containers first.
    pub fn all_containers(&self) -> impl Iterator<Item = &ContainerStatus<'a>> {
        chain(&*self.init_container_statuses, &*self.container_statuses)
    }
}

impl<'a> ContainerStatus<'a> {
    pub fn waiting(&self) -> Option<&Waiting<'a>> {
        self.state.as_ref()?.waiting.as_ref()
    }

    pub fn is_running(&self) -> bool {
        self.state.as_ref().is_some_and(|it| it.running.is_some())
    }

    pub fn terminated(&self) -> Option<&Terminated<'a>> {
        self.state.as_ref()?.terminated.as_ref()
    }

    /// Its end, and that of the run before a restart.
    pub fn ends(&self) -> impl Iterator<Item = &Terminated<'a>> {
        chain(&self.state, &self.last_state).flat_map(|state| &state.terminated)
    }

    pub fn finished_at(&self) -> Option<Time> {
        self.terminated()?.finished_at.0
    }
}

impl Container<'_> {
    pub fn variable(&self, name: &str) -> Option<&str> {
        Some(&self.env.iter().find(|env| env.name == name)?.value)
    }
}

impl Named<'_> {
    pub fn name(&self) -> Option<&str> {
        let names = [&self.name, &self.secret_name, &self.claim_name];
        names.into_iter().find_map(Str::non_empty)
    }

    pub fn get(named: &Option<Self>) -> Option<&str> {
        named.as_ref()?.name()
    }
}
