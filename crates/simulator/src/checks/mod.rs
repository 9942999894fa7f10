//! The tests, and what they check beyond each single write.

mod brakes;
mod daemon;
mod decision;
mod explore;
mod fates;
mod histories;
mod increments;
mod process;
mod quiet;
mod records;
mod report;
mod scene;
mod second_look;
mod stuck_apps;
mod suspects;
mod tampering;
mod undisturbed;
