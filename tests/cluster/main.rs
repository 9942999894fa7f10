//! Real Spark jobs and the real chart on a real node. `scripts/check-cluster` starts that, and runs these tests there.

mod deployment;
mod endings;
mod idle;
mod installation;
mod job;
mod lingering;
mod node;
mod team;
