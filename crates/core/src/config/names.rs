//! Kubernetes' rules for names and labels.

use std::str::FromStr;

pub fn is_namespace_name(text: &str) -> bool {
    let is_allowed = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
    !text.is_empty() && text.bytes().all(is_allowed) && is_label_value(text)
}

pub fn is_label_value(text: &str) -> bool {
    let alphanumeric = |c: char| c.is_ascii_alphanumeric();
    text.is_empty()
        || text.len() <= 63
            && text.starts_with(alphanumeric)
            && text.ends_with(alphanumeric)
            && text.chars().all(|c| alphanumeric(c) || "-_.".contains(c))
}

pub fn is_dns_name(text: &str) -> bool {
    text.len() <= 253 && text.split('.').all(is_namespace_name)
}

pub fn is_label_key(text: &str) -> bool {
    let name = match text.split_once('/') {
        Some((prefix, name)) if is_dns_name(prefix) => name,
        _ => text,
    };
    !name.is_empty() && is_label_value(name)
}

/// `NAMESPACE/NAME`, as flags name a Lease or a ConfigMap.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, derive_more::Display)]
#[display("{namespace}/{name}")]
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
        let parts = text.split_once('/');
        let parts =
            parts.filter(|(namespace, name)| is_namespace_name(namespace) && is_dns_name(name));
        let (namespace, name) =
            parts.ok_or("expected NAMESPACE/NAME, such as spark-sweeper/spark-sweeper")?;
        let (namespace, name) = (namespace.to_owned(), name.to_owned());
        Ok(Self { namespace, name })
    }
}
