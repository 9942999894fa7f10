//! Money as people read it.

use itertools::Itertools;
use sweeper_core::account::{Amounts, HOURS_A_MONTH, Money};

use crate::words::{grouped, only_if};

/// Such as `$1,518`, `€0.42` or `310 CHF`.
pub fn price(amount: f64, currency: &str) -> String {
    let number = match amount >= 100.0 {
        true => grouped(format!("{amount:.0}")),
        false => format!("{amount:.2}"),
    };
    match currency {
        "USD" | "$" => format!("${number}"),
        "EUR" | "€" => format!("€{number}"),
        "GBP" | "£" => format!("£{number}"),
        _ => format!("{number} {currency}"),
    }
}

fn in_each_currency(money: &Money, amount: fn(&Amounts) -> f64) -> String {
    let mut prices = (money.0.iter()).map(|(currency, it)| price(amount(it), currency));
    only_if(!money.is_nothing(), prices.join(" plus "))
}

/// Empty if nothing was wasted or nothing has a price, as are [`a_month`] and [`cost_of`].
pub fn so_far(money: &Money) -> String {
    in_each_currency(money, |it| it.so_far)
}

pub fn a_month(money: &Money) -> String {
    in_each_currency(money, |it| it.per_hour * HOURS_A_MONTH)
}

/// Such as ` Waste has cost $310 so far, and costs $1,518 a month.`
pub fn cost_of(subject: &str, money: &Money) -> String {
    let (so_far, rate) = (so_far(money), a_month(money));
    let sentence = format!(" {subject} has cost {so_far} so far, and costs {rate} a month.");
    only_if(!money.is_nothing(), sentence)
}
