//! The document of `top`. What is serialized is a contract.

use serde::Serialize;
use sweeper_core::account::Money;
use sweeper_core::model::{Reason, Resources, Time};

use super::Notice;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Top<'a> {
    pub(crate) version: u32,
    pub(crate) generated_at: Time,
    pub(crate) cluster: &'a str,
    pub(crate) complete: bool,
    pub(crate) apps: Vec<TopApp<'a>>,
    /// What the idle, stuck or dead parts of these apps cost.
    #[serde(skip_serializing_if = "Money::is_unpriced")]
    pub(crate) cost: Money,
    pub(crate) warnings: Vec<String>,
    #[serde(skip)]
    pub(crate) preface: &'a [Notice],
    #[serde(skip)]
    pub(crate) headline: String,
    /// Warnings, such as about kinds that could not be read.
    #[serde(skip)]
    pub(crate) notes: Vec<String>,
    #[serde(skip)]
    pub(crate) hint: &'static str,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct TopApp<'a> {
    pub namespace: &'a str,
    pub id: &'a str,
    pub name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub team: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub started: Option<Time>,
    pub holds: Resources,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub uses: Option<Uses>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub idle_since: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suspect: Option<Reason>,
    /// The price of all that the app holds, used or not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost_per_hour: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub currency: Option<&'a str>,
    #[serde(skip)]
    pub remark: String,
    /// Apps are ranked by `waste_per_hour`, and then by this.
    #[serde(skip)]
    pub waste: Resources,
    #[serde(skip)]
    pub waste_per_hour: f64,
    /// The part of `waste` that suspects hold.
    #[serde(skip)]
    pub suspected: Resources,
}

#[derive(Clone, Copy, Serialize)]
pub struct Uses {
    pub cpu: f64,
}
