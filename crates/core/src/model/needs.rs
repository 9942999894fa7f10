//! What a pod or a claim asks for, and all else by which a limit counts it or passes it over.

use super::{Arc, Quantity, Resources, Text, Time};

/// Many pods have equal needs, and share one copy.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Needs {
    /// This and `limits` are empty once the pod has finished.
    pub requests: Arc<Resources>,
    pub limits: Resources,
    pub priority_class: Text,
    /// It has `activeDeadlineSeconds`.
    pub has_deadline: bool,
    pub is_best_effort: bool,
    /// Its affinity is to pods of other namespaces.
    pub crosses_namespaces: bool,
    /// For a terminating pod: when a ResourceQuota stops waiting for it to end.
    pub counts_until: Option<Time>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Claim {
    pub size: Option<Quantity>,
    pub storage_class: Text,
    pub attributes_class: Text,
}

/// One term of a selector, as the API writes it: of labels, or of a ResourceQuota's scopes.
#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    pub key: Text,
    pub operator: Text,
    pub values: Vec<Text>,
}

impl Term {
    /// `value` is what the object has under the key.
    pub fn accepts(&self, value: Option<&str>) -> bool {
        let is_listed = value.is_some_and(|value| self.values.iter().any(|it| it == value));
        match &*self.operator {
            "In" => is_listed,
            "NotIn" => !is_listed,
            "DoesNotExist" => value.is_none(),
            _ => value.is_some(),
        }
    }
}
