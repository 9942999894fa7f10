//! `usage.matchers`: label matchers that are checked, so that none can change the query around it.

use std::{collections::BTreeMap, sync::LazyLock};

use regex::Regex;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

/// Each as PromQL has it, such as `cluster="prod"`.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(try_from = "Written")]
pub struct Matchers(pub Vec<String>);

#[derive(Deserialize, JsonSchema)]
#[serde(
    untagged,
    expecting = "write the matchers like {cluster: prod}, with a number in quotes"
)]
enum Written {
    Labels(BTreeMap<String, String>),
    Selector(String),
    Selectors(Vec<String>),
}

static MATCHER: LazyLock<Regex> = LazyLock::new(|| {
    let pattern =
        r#"^\s*([a-zA-Z_][a-zA-Z0-9_]*\s*(?:=~|!~|!=|=)\s*"(?:[^"\\\n]|\\.)*")\s*(?:,\s*|$)"#;
    Regex::new(pattern).expect("the pattern is valid")
});

impl TryFrom<Written> for Matchers {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        let equals = |(label, value): (String, String)| format!("{label}={}", json!(value));
        let selectors = match written {
            Written::Labels(labels) => labels.into_iter().map(equals).collect(),
            Written::Selector(selector) => vec![selector],
            Written::Selectors(selectors) => selectors,
        };
        let mut matchers = Vec::new();
        for selector in &selectors {
            let inside = selector.trim().strip_prefix('{');
            let mut rest = inside
                .and_then(|it| it.strip_suffix('}'))
                .unwrap_or(selector);
            while !rest.is_empty() {
                let found = MATCHER.captures(rest).ok_or_else(|| {
                    format!("`{rest}` is no label matcher: write it like cluster=\"prod\"")
                })?;
                matchers.push(found[1].to_owned());
                rest = &rest[found[0].len()..];
            }
        }
        Ok(Self(matchers))
    }
}
