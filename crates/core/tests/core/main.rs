//! The core through its public names, from files and from objects that the tests build.

mod account;
mod config;
mod differences;
mod dump;
mod parse_errors;
mod plan;
mod rules;
mod scenarios;
