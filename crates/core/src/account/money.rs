//! Waste in money.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::{cost::rounded, item::items_of_app};
use crate::decide::{App, Finding};
use crate::{config::Config, model::Time};

/// A twelfth of a year, as cloud bills count it.
pub const HOURS_A_MONTH: f64 = 730.0;

/// By currency, as each installation and each cluster has its own. Empty without prices.
#[derive(Clone, Debug, Default)]
pub struct Money(pub BTreeMap<String, Amounts>);

#[derive(Clone, Copy, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Amounts {
    #[serde(serialize_with = "rounded")]
    pub so_far: f64,
    #[serde(serialize_with = "rounded")]
    pub per_hour: f64,
}

impl Money {
    /// Of all that a dead or stuck app holds, its PVCs too. What `is_gone` has cost money, but costs no more.
    pub fn wasted_by(
        app: &App,
        config: &Config,
        now: Time,
        is_gone: impl Fn(&Finding) -> bool,
    ) -> Self {
        let (prices, mut sum) = (&config.prices, Amounts::default());
        if prices.is_empty() {
            return Self::default();
        }
        let items = items_of_app(app).zip(&app.findings);
        for (item, finding) in items.filter(|(item, _)| item.state.is_waste()) {
            let storage = item.object.size().unwrap_or_default().as_f64();
            let rate = item.waste().map_or(0.0, |it| prices.an_hour_of_all(it))
                + prices.an_hour_of("storage", storage);
            sum.so_far += rate * now.since(item.since.unwrap_or(now)).as_secs_f64() / 3600.0;
            sum.per_hour += if is_gone(finding) { 0.0 } else { rate };
        }
        Self([(config.currency.clone(), sum)].into())
    }

    pub fn plus(mut self, other: Self) -> Self {
        for (currency, amounts) in other.0 {
            let sum = self.0.entry(currency).or_default();
            sum.so_far += amounts.so_far;
            sum.per_hour += amounts.per_hour;
        }
        self
    }

    pub fn is_unpriced(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_nothing(&self) -> bool {
        (self.0.values()).all(|it| it.so_far == 0.0 && it.per_hour == 0.0)
    }
}

impl std::iter::Sum for Money {
    fn sum<Parts: Iterator<Item = Self>>(parts: Parts) -> Self {
        parts.fold(Self::default(), Self::plus)
    }
}

impl Serialize for Money {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct InOne<'a> {
            currency: &'a str,
            #[serde(flatten)]
            amounts: Amounts,
        }
        let each = self.0.iter();
        serializer.collect_seq(each.map(|(currency, &amounts)| InOne { currency, amounts }))
    }
}
