//! Label selectors, in kubectl's syntax.

use std::{collections::BTreeSet, fmt};

use itertools::Itertools;

use super::names::{is_label_key, is_label_value};
use super::values::from_text;
use crate::model::{Labels, Text};

#[derive(Clone, Debug, derive_more::Display)]
#[display("{}", self.terms().iter().join(","))]
pub struct Selector(Vec<Requirement>);

from_text!(
    Selector,
    "A label selector as kubectl takes it, such as team=ml,tier in (a,b)."
);

#[derive(Clone, Debug)]
struct Requirement {
    key: String,
    /// `None` asks only whether the label is there.
    values: Option<Vec<String>>,
    negated: bool,
}

impl Selector {
    fn parse(text: &str) -> Result<Self, String> {
        let mut in_set = false;
        let between_terms = |c| {
            in_set = c == '(' || in_set && c != ')';
            c == ',' && !in_set
        };
        let terms = text.split(between_terms).map(str::trim);
        let requirements: Result<_, _> = terms.map(|term| requirement(term).ok_or(term)).collect();
        requirements.map(Self).map_err(|term| {
            format!("`{term}` in the selector `{text}` is none of key=value, key!=value, key in (a,b), key notin (a,b), key, !key")
        })
    }

    pub fn matches(&self, labels: &Labels) -> bool {
        self.accepts(|key| labels.get(key).map(Text::as_str))
    }

    pub fn accepts<'a>(&self, label: impl Fn(&str) -> Option<&'a str>) -> bool {
        self.0.iter().all(|it| {
            let mut listed = it.values.iter().flatten();
            let is_wanted = |value: &str| it.values.is_none() || listed.any(|it| value == it);
            label(&it.key).is_some_and(is_wanted) != it.negated
        })
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|requirement| requirement.key.as_str())
    }

    /// Each requirement in one spelling, whichever it was written in.
    pub fn terms(&self) -> BTreeSet<String> {
        self.0.iter().map(Requirement::to_string).collect()
    }
}

impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let values = BTreeSet::from_iter(self.values.iter().flatten().map(String::as_str));
        let (key, not) = (&self.key, if self.negated { "!" } else { "" });
        match &Vec::from_iter(values)[..] {
            [] => write!(f, "{not}{key}"),
            [value] => write!(f, "{key}{not}={value}"),
            values if self.negated => write!(f, "{key} notin ({})", values.join(",")),
            values => write!(f, "{key} in ({})", values.join(",")),
        }
    }
}

fn requirement(term: &str) -> Option<Requirement> {
    let (key, values, negated) = if let Some((head, set)) = term.split_once('(') {
        let (key, operator) = head.split_whitespace().collect_tuple()?;
        let is_known = ["in", "notin"].contains(&operator);
        let set = set.strip_suffix(')').filter(|_| is_known)?;
        (key, Some(set.split(',').collect()), operator == "notin")
    } else if let Some((key, value)) = term.split_once("!=") {
        (key, Some(vec![value]), true)
    } else if let Some((key, value)) = term.split_once("==").or(term.split_once('=')) {
        (key, Some(vec![value]), false)
    } else {
        let absent = term.strip_prefix('!');
        (absent.unwrap_or(term), None, absent.is_some())
    };
    let key = key.trim().to_owned();
    let values = values.map(|all| all.iter().map(|it| it.trim().to_owned()).collect_vec());
    let valid = is_label_key(&key) && values.iter().flatten().all(|value| is_label_value(value));
    valid.then_some(Requirement {
        key,
        values,
        negated,
    })
}
