//! How the values of flags are read.

use std::net::SocketAddr;

use clap::builder::TypedValueParser;
use strum::VariantNames;
use sweeper_core::config::{DeletableSuspect, Span, is_namespace_name};
use sweeper_core::model::{Mode, Text, Time};

pub fn mode() -> impl TypedValueParser<Value = Mode> {
    clap::builder::PossibleValuesParser::new(["off", "audit", "enforce"])
        .try_map(|name| name.parse::<Mode>())
}

pub fn namespace(text: &str) -> Result<Text, &'static str> {
    let name = is_namespace_name(text).then(|| text.into());
    name.ok_or("a namespace's name has only lower-case letters, digits and `-`")
}

pub fn suspect(text: &str) -> Result<(DeletableSuspect, Option<Span>), String> {
    let (reason, wait) = match text.split_once('=') {
        Some((reason, wait)) => (reason, Some(wait.parse()?)),
        None => (text, None),
    };
    let reasons = DeletableSuspect::VARIANTS.join(", ");
    let unknown = |_| format!("only these can be deleted: {reasons}");
    Ok((reason.parse().map_err(unknown)?, wait))
}

pub fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let address = match text.split_once(':') {
        Some(("", port)) => format!("0.0.0.0:{port}").parse(),
        Some(("localhost", port)) => format!("127.0.0.1:{port}").parse(),
        _ => text.parse(),
    };
    address.map_err(|_| "expected an address and a port, such as 0.0.0.0:8080")
}

/// A calendar month in UTC.
#[derive(Clone, Copy)]
pub struct Month {
    pub start: Time,
    pub end: Time,
}

pub fn month(text: &str) -> Result<Month, &'static str> {
    let month = || {
        let first: jiff::civil::Date = format!("{text}-01").parse().ok()?;
        let next = first.last_of_month().tomorrow().ok()?;
        let [start, end] = [first, next].map(|day| format!("{day}T00:00:00Z").parse().ok());
        start.zip(end).map(|(start, end)| Month { start, end })
    };
    month().ok_or("expected a year and a month, such as 2026-11")
}
