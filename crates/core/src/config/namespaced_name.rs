//! `NAMESPACE/NAME`, as flags name a Lease or a ConfigMap.

use std::{fmt, str::FromStr};

use super::{is_dns_name, is_namespace_name};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NamespacedName {
    pub namespace: String,
    pub name: String,
}

impl NamespacedName {
    /// The ConfigMap and the Lease of a default installation.
    pub fn installed() -> Self {
        Self {
            namespace: "spark-sweeper".to_owned(),
            name: "spark-sweeper".to_owned(),
        }
    }
}

impl FromStr for NamespacedName {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split_once('/') {
            Some((namespace, name)) if is_namespace_name(namespace) && is_dns_name(name) => {
                Ok(Self {
                    namespace: namespace.to_owned(),
                    name: name.to_owned(),
                })
            }
            _ => Err("expected NAMESPACE/NAME, such as spark-sweeper/spark-sweeper".to_owned()),
        }
    }
}

impl fmt::Display for NamespacedName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.namespace, self.name)
    }
}
