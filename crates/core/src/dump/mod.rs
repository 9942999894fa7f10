//! A snapshot from the saved output of `kubectl get`, in the shapes that people really save it.

mod collector;
mod files;
mod lines;
mod problem;
mod yaml;

pub use files::Dumps;
pub use problem::DumpError;
use problem::Problem;
